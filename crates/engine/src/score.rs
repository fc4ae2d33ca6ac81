use crate::Player;

/// How a game ends, ordered from O's best to X's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Score {
    /// Only O has a line: 0–1.
    OWins,
    /// Both have a line and O's is older: ½–1.
    OWinsTieBreak,
    /// A full board with no line, or in a wave game a line for both: 0–0.
    Draw,
    /// Both have a line and X's is older: 1–½.
    XWinsTieBreak,
    /// Only X has a line: 1–0.
    XWins,
}

impl Score {
    /// An outright win for `player`.
    pub const fn win(player: Player) -> Self {
        match player {
            Player::X => Self::XWins,
            Player::O => Self::OWins,
        }
    }

    /// A win on the tie-break for `player`.
    pub const fn tie_break_win(player: Player) -> Self {
        match player {
            Player::X => Self::XWinsTieBreak,
            Player::O => Self::OWinsTieBreak,
        }
    }

    /// Who won, outright or on the tie-break.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::XWins | Self::XWinsTieBreak => Some(Player::X),
            Self::OWins | Self::OWinsTieBreak => Some(Player::O),
            Self::Draw => None,
        }
    }

    /// What `player` earns: 1 for any win, ½ for losing a tie-break, otherwise 0.
    pub fn points(self, player: Player) -> f64 {
        if self.winner() == Some(player) {
            1.0
        } else if self == Self::tie_break_win(player.opponent()) {
            0.5
        } else {
            0.0
        }
    }

    /// X's points less O's: 1, 0.5, 0, -0.5 or -1.
    pub fn margin(self) -> f64 {
        self.points(Player::X) - self.points(Player::O)
    }
}
