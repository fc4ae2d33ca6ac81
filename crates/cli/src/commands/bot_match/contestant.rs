//! Who plays in a match: a level of the built-in bot, or a program.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, ensure};
use qttt_engine::{Action, Game, Player};
use qttt_search::{Engine, Level};

use crate::bots::Bots;
use crate::program::{Fault, Launcher, Patience, Program};

const COMMAND_PREFIX: &str = "cmd:";

#[derive(Clone)]
pub(super) enum Contestant {
    Level(Level),
    Command(String),
}

impl FromStr for Contestant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let Some(command) = name.strip_prefix(COMMAND_PREFIX) else {
            let explain = |error| anyhow!("{error}; a program is given as cmd:COMMAND");
            return name.parse().map(Self::Level).map_err(explain);
        };
        ensure!(!command.trim().is_empty(), "give a command, as in \"cmd:python3 bot.py\"");
        Ok(Self::Command(command.to_owned()))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            // A command may span lines, but a record's comment may not.
            Self::Command(command) => {
                write!(f, "{COMMAND_PREFIX}{}", command.replace(char::is_control, " "))
            }
        }
    }
}

/// A contestant for the length of a match.
pub(super) enum Entrant<'a> {
    Level(Level, Bots),
    Program(Launcher<'a>),
}

impl<'a> Entrant<'a> {
    pub(super) fn new(contestant: &'a Contestant, bots: Bots, patience: Patience) -> Self {
        match contestant {
            Contestant::Level(level) => Self::Level(*level, bots),
            Contestant::Command(command) => {
                Self::Program(Launcher::new(command, bots.millis(), patience))
            }
        }
    }

    /// Whether it stays alive between games. That is unknown until a program has been asked once.
    pub(super) fn stays_alive(&self) -> Option<bool> {
        match self {
            Self::Level(..) => Some(false),
            Self::Program(launcher) => launcher.stays_alive(),
        }
    }

    pub(super) fn take_seat(&self) -> Seat<'_> {
        match self {
            &Self::Level(level, bots) => Seat::Level { level, bots, engine: Engine::new() },
            Self::Program(launcher) => Seat::Program(launcher.program()),
        }
    }
}

/// A contestant in one game. A level starts with an empty table.
pub(super) enum Seat<'a> {
    Level { level: Level, bots: Bots, engine: Engine },
    Program(Program<'a>),
}

impl Seat<'_> {
    /// Its next action. There is none in a finished game.
    pub(super) fn act(&mut self, game: &Game, seed: u64) -> Result<Option<Action>, Fault> {
        match self {
            Self::Level { level, bots, engine } => {
                Ok(bots.choose(engine, game.position(), *level, seed).ok())
            }
            Self::Program(program) => program.act(game, seed).map(Some),
        }
    }

    /// Ends the game with this number, from 1, in which it played `side`.
    pub(super) fn leave(self, game: &Game, ordinal: u32, side: Player) {
        if let Self::Program(program) = self {
            program.end_game(game, ordinal, side);
        }
    }
}
