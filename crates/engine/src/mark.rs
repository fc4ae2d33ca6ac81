use std::fmt;
use std::num::NonZeroU16;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Makes the odd moves.
    X,
    /// Makes the even moves.
    O,
}

impl Player {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// The mark of one move, such as `X3`. Older marks sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark(NonZeroU16);

impl Mark {
    /// The mark that follows `moves` earlier ones.
    const fn after(moves: u16) -> Self {
        Self(NonZeroU16::MIN.saturating_add(moves))
    }

    /// The number of the move that made it, from 1.
    pub const fn subscript(self) -> u16 {
        self.0.get()
    }

    /// Whose mark it is.
    pub const fn player(self) -> Player {
        if self.subscript() % 2 == 1 { Player::X } else { Player::O }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.player(), self.subscript())
    }
}

/// Numbers the marks of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MarkCounter {
    made: u16,
}

impl MarkCounter {
    pub(crate) const fn next(self) -> Mark {
        Mark::after(self.made)
    }

    pub(crate) const fn take(&mut self) -> Mark {
        self.made += 1;
        Mark::after(self.made - 1)
    }

    pub(crate) const fn give_back(&mut self) {
        self.made -= 1;
    }

    /// The latest mark of a player who has made one.
    pub(crate) fn latest_of(self, player: Player) -> Mark {
        Mark::after(self.made.saturating_sub(if self.next().player() == player { 2 } else { 1 }))
    }
}
