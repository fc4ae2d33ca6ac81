//! The system's shell, which gives a command the quoting, pipes and variables that people expect.

use std::io;
use std::process::{Command, ExitStatus};

#[cfg(not(windows))]
pub(super) fn command(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
pub(super) fn command(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    // With /S, cmd drops the outer quotes and leaves the rest as typed.
    let mut shell = Command::new("cmd");
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    shell
}

/// Why the shell could not run a command, if that is what its exit status means.
pub(super) fn refusal(status: ExitStatus) -> Option<io::Error> {
    match status.code()? {
        126 if cfg!(unix) => Some(io::Error::other("the command is not executable")),
        127 if cfg!(unix) => Some(io::Error::other("the command was not found")),
        _ => None,
    }
}
