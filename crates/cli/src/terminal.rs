//! Printing that, unlike `println!`, never panics when the reader has gone.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Whether anyone still reads standard output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pipe {
    Open,
    /// As after `qttt replay | head`. It is a reason to stop, not an error.
    Closed,
}

/// Writes `text` and a line end to standard output, and flushes them.
pub fn print(text: impl Display) -> Result<Pipe> {
    prompt(format_args!("{text}\n"))
}

/// As [`print`], with no line end.
pub fn prompt(text: impl Display) -> Result<Pipe> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Pipe::Closed),
        written => written.map(|()| Pipe::Open).context("can't write the answer"),
    }
}

/// Writes a message to standard error.
pub fn complain(message: impl Display) {
    // If this fails there is nowhere left to say so. The exit status still tells.
    let _ = writeln!(io::stderr(), "qttt: {}", printable(message));
}

/// Spells out the control characters in a text that may hold input or a file's name, since a terminal
/// would act on them. They are spelled as in JSON, so a line of JSON keeps its meaning.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        match character.is_control() {
            true => shown += &format!("\\u{:04x}", u32::from(character)),
            false => shown.push(character),
        }
    }
    shown
}
