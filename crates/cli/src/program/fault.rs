//! The ways in which a program forfeits a game.

use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

use qttt_engine::IllegalAction;

const MAX_QUOTED_CHARS: usize = 40;

pub enum Fault {
    NoStart(io::Error),
    /// It ended, or with no status only closed its output, and gave no answer.
    Stopped(Option<ExitStatus>),
    TimedOut(Duration),
    /// The start of a line that is too long to be an answer.
    EndlessLine(String),
    NotAnAction(String),
    Illegal(String, IllegalAction),
}

impl Fault {
    /// Its name for programs. One that can't start ends the match, so that name is in no report.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoStart(_) => "start",
            Self::Stopped(_) => "exit",
            Self::TimedOut(_) => "timeout",
            Self::EndlessLine(_) | Self::NotAnAction(_) => "unreadable",
            Self::Illegal(..) => "illegal",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStart(error) => write!(f, "it could not be started ({error})"),
            Self::Stopped(Some(status)) => write!(f, "it ended without answering ({status})"),
            Self::Stopped(None) => write!(f, "it closed its output without answering"),
            Self::TimedOut(limit) => write!(
                f,
                "it timed out after {} ms (it must read each line, and end and flush each answer)",
                limit.as_millis()
            ),
            Self::EndlessLine(start) => write!(f, "its answer {} is too long", quote(start)),
            Self::NotAnAction(answer) => write!(f, "its answer {} is not an action", quote(answer)),
            Self::Illegal(answer, cause) => {
                write!(f, "its answer {} is illegal ({cause})", quote(answer))
            }
        }
    }
}

/// Cuts a program's text short, and escapes whatever a terminal would act on.
fn quote(text: &str) -> String {
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
    shown.extend(chars.next().map(|_| '…'));
    format!("{shown:?}")
}
