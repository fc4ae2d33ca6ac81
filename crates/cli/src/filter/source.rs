//! Opens a file or standard input as UTF-8, or as UTF-16 if its byte-order mark says so.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::iter;
use std::path::Path;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use qttt_engine::Game;

use super::lines::Lines;

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Stdin,
    File(&'a Path),
}

impl<'a> Source<'a> {
    pub(super) fn new(path: &'a Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path) }
    }

    /// Its lines, or the error that keeps it from being opened.
    pub(super) fn lines(self) -> Box<dyn Iterator<Item = io::Result<Vec<u8>>>> {
        match self.open() {
            Ok(reader) => Box::new(Lines::new(reader)),
            Err(error) => Box::new(iter::once(Err(error))),
        }
    }

    fn open(self) -> io::Result<Box<dyn BufRead>> {
        let mut bytes: Box<dyn BufRead> = match self {
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::File(path) => Box::new(BufReader::new(File::open(path)?)),
        };
        // The decoder waits for three bytes, which would hold up the answer to a shorter first line.
        // So it is used only where there is a mark to follow.
        if Encoding::for_bom(bytes.fill_buf()?).is_none() {
            return Ok(bytes);
        }
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes);
        Ok(Box::new(BufReader::new(decoder)))
    }

    /// Puts the file's name before a message about its contents.
    pub(super) fn locate(self, message: impl Display) -> String {
        match self {
            Self::Stdin => message.to_string(),
            Self::File(path) => format!("{}: {message}", path.display()),
        }
    }

    /// Says why the source can't be read.
    pub(super) fn explain(self, error: &io::Error) -> String {
        let Self::File(path) = self else { return format!("can't read standard input: {error}") };
        let name = path.to_string_lossy();
        let is_record = error.kind() == ErrorKind::NotFound && name.parse::<Game>().is_ok();
        let hint = if is_record { "; give a record on standard input, or in a file" } else { "" };
        format!("can't read {name}: {error}{hint}")
    }
}
