//! Gathers a source's lines into records: one a line, or all the lines of a `.psq` file.

use std::io;
use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use qttt_engine::{MAX_RECORD_BYTES, RecordError, RecordFault, is_blank_record, is_psq};

/// The text of one record, not yet read.
pub(super) struct Record {
    /// The number of its first line.
    pub(super) line: usize,
    bytes: Vec<u8>,
    /// Whether it is the first line of a `.psq` file amid other records, which alone would read as
    /// an empty game.
    is_stray_psq: bool,
}

impl Record {
    /// Its game or tree.
    pub(super) fn read<R: FromStr<Err = RecordError>>(&self) -> Result<R> {
        ensure!(!self.is_stray_psq, "line {}: a .psq game must be a file of its own", self.line);
        // Decoding is lossy so that a comment may be in any encoding. In a token, the replacement
        // character is refused.
        String::from_utf8_lossy(&self.bytes).parse().map_err(|mut error: RecordError| {
            error.line += self.line - 1;
            if error.fault == RecordFault::InvalidUnicode && str::from_utf8(&self.bytes).is_err() {
                anyhow!("{error} (the line is not valid UTF-8)")
            } else {
                error.into()
            }
        })
    }
}

/// The records in some lines. Only in a `.psq` file does it read past a record's first line.
pub(super) struct Records<L: Iterator> {
    lines: Peekable<Zip<RangeFrom<usize>, L>>,
    /// Whether the source is a `.psq` file, which its first record tells.
    is_psq: Option<bool>,
}

impl<L: Iterator<Item = io::Result<Vec<u8>>>> Records<L> {
    pub(super) fn new(lines: L) -> Self {
        Self { lines: (1..).zip(lines).peekable(), is_psq: None }
    }

    /// Adds the lines up to the end, or to the next of several files that were joined.
    fn complete_psq(&mut self, mut record: Record) -> io::Result<Record> {
        while let Some((_, line)) =
            self.lines.next_if(|(_, line)| !line.as_deref().is_ok_and(starts_psq))
        {
            let line = line?;
            if record.bytes.len() <= MAX_RECORD_BYTES {
                record.bytes.push(b'\n');
                record.bytes.extend(line);
            }
        }
        Ok(record)
    }
}

impl<L: Iterator<Item = io::Result<Vec<u8>>>> Iterator for Records<L> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, bytes) = self.lines.find(|(_, line)| !line.as_deref().is_ok_and(is_skipped))?;
        Some(bytes.and_then(|bytes| {
            let starts_psq = starts_psq(&bytes);
            let is_psq = *self.is_psq.get_or_insert(starts_psq);
            let record = Record { line, bytes, is_stray_psq: starts_psq && !is_psq };
            if is_psq { self.complete_psq(record) } else { Ok(record) }
        }))
    }
}

fn is_skipped(line: &[u8]) -> bool {
    line.len() <= MAX_RECORD_BYTES && is_blank_record(&String::from_utf8_lossy(line))
}

fn starts_psq(line: &[u8]) -> bool {
    is_psq(&String::from_utf8_lossy(line))
}
