use std::fmt;
use std::str::FromStr;

/// How well a bot plays. It is written and parsed as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Any legal action, each as likely as the next. A yardstick for the others.
    Random,
    /// Builds its own lines, and often overlooks the opponent's.
    Easy,
    /// Takes and stops a win in one, but overlooks what leads up to one.
    Normal,
    /// Looks some way ahead, seldom overlooks a threat, and can be outplanned.
    Hard,
    /// Plays perfectly wherever that can be proven, and otherwise searches until it is stopped.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Normal, Self::Hard, Self::Best];

    const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL.into_iter().find(|level| level.name() == name).ok_or(UnknownLevel)
    }
}

/// A name that no [`Level`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such level (the levels are {})", Level::ALL.map(Level::name).join(", "))]
pub struct UnknownLevel;
