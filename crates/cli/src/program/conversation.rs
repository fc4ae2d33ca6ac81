//! Trades lines with a program, which may stall, flood or die at any point.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use super::{Fault, shell};

const MAX_ANSWER_BYTES: usize = 1024;
/// How long a program has to exit by itself, once its input or output has ended.
pub(super) const GRACE: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(2);
/// The line with which a program, before its first answer, asks to stay alive between games.
const KEEP_ALIVE: &str = "keep-alive";

/// What the thread that owns the pipes is to do.
enum Request {
    Write(String),
    ReadLine,
}

/// Dropping it kills the program.
pub(super) struct Conversation {
    /// First, so that the program is dead before it can complain of its closed pipes.
    tree: ProcessTree,
    requests: Sender<Request>,
    answers: Receiver<Vec<u8>>,
    /// Unknown until it has written a line.
    stays_alive: Option<bool>,
    /// Its result keeps the output open, so that last words are no error for the program.
    _relay: JoinHandle<BufReader<ChildStdout>>,
}

impl Conversation {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        let (tree, input, output) = ProcessTree::spawn(command)?;
        let (requests, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let _relay = thread::Builder::new().spawn(|| relay(asked, input, output, answered))?;
        Ok(Self { tree, requests, answers, stays_alive: None, _relay })
    }

    /// Sends one line, and waits for one.
    pub(super) fn ask(&mut self, question: impl Display, limit: Duration) -> Result<String, Fault> {
        self.tell(question);
        let line = self.read_line(limit)?;
        if self.stays_alive.is_none() {
            self.stays_alive = Some(trimmed(&line) == KEEP_ALIVE);
            if self.stays_alive() {
                return self.read_line(limit);
            }
        }
        Ok(line)
    }

    /// Sends a line that needs no answer. If the relay has gone, that shows at the next question.
    pub(super) fn tell(&self, message: impl Display) {
        let _ = self.requests.send(Request::Write(format!("{message}\n")));
    }

    pub(super) fn stays_alive(&self) -> bool {
        self.stays_alive == Some(true)
    }

    fn read_line(&self, limit: Duration) -> Result<String, Fault> {
        let _ = self.requests.send(Request::ReadLine);
        let line = self.await_line(limit)?;
        let text = String::from_utf8_lossy(&line).into_owned();
        if line.len() > MAX_ANSWER_BYTES { Err(Fault::EndlessLine(text)) } else { Ok(text) }
    }

    /// Ends the program's input, and lets it tidy up.
    pub(super) fn end(self, grace: Duration) {
        drop(self.requests);
        await_exit(&self.tree, grace);
    }

    fn await_line(&self, limit: Duration) -> Result<Vec<u8>, Fault> {
        // Polls are counted, and not the clock, so that time spent suspended is not charged.
        for _ in 0..limit.as_millis().div_ceil(POLL.as_millis()) {
            match self.answers.recv_timeout(POLL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(stopped(await_exit(&self.tree, GRACE)));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            // A child of the program can hold the output open after it. An answer may be on its way.
            if let Some(status) = self.tree.exit_status() {
                return self.answers.recv_timeout(GRACE).map_err(|_| stopped(Some(status)));
            }
        }
        Err(Fault::TimedOut(limit))
    }
}

/// A line without its white space or byte-order mark.
pub(super) fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// Runs on a thread of its own, since either pipe can block for ever.
fn relay(
    requests: Receiver<Request>,
    mut input: ChildStdin,
    output: ChildStdout,
    answers: Sender<Vec<u8>>,
) -> BufReader<ChildStdout> {
    let mut output = BufReader::new(output);
    for request in requests {
        if let Request::Write(text) = request {
            // A program that has closed its input is still judged by its output.
            let _ = input.write_all(text.as_bytes());
            continue;
        }
        let mut line = Vec::new();
        let read = output.by_ref().take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if !matches!(read, Ok(1..)) || answers.send(line).is_err() {
            break;
        }
    }
    output
}

fn await_exit(tree: &ProcessTree, grace: Duration) -> Option<ExitStatus> {
    let start = Instant::now();
    loop {
        let status = tree.exit_status();
        if status.is_some() || start.elapsed() >= grace {
            return status;
        }
        thread::sleep(POLL);
    }
}

fn stopped(status: Option<ExitStatus>) -> Fault {
    status.and_then(shell::refusal).map_or(Fault::Stopped(status), Fault::NoStart)
}
