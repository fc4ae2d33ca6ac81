//! The puzzles. The example `find_puzzles` writes each collection.

use std::fmt;

use qttt_engine::{Action, Game, Square};

/// A line for each puzzle, easiest first: its difficulty and theme, and the actions that lead to it.
const COLLECTIONS: [(&str, &str); 5] = [
    ("3x3", include_str!("3x3.txt")),
    ("5x5 k4", include_str!("5x5.txt")),
    ("wave q1", include_str!("wave-q1.txt")),
    ("wave q2", include_str!("wave-q2.txt")),
    ("wave q3", include_str!("wave-q3.txt")),
];

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Close a loop that wins however it is collapsed, or in a wave game put a line on every board.
    WinNow,
    /// Only one collapse keeps the win, and the move after it must be found too.
    PickTheCollapse,
    /// The opponent gets a line as well, so yours must be the older.
    WinOnTheTieBreak,
    /// Nearly every move loses.
    SaveTheDraw,
    /// The win takes two moves.
    WinInTwo,
    /// The win takes three moves.
    WinInThree,
    /// In a wave game, only a turn that starts with a mix is sure to win.
    WinByInterference,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::WinNow,
        Self::PickTheCollapse,
        Self::WinOnTheTieBreak,
        Self::SaveTheDraw,
        Self::WinInTwo,
        Self::WinInThree,
        Self::WinByInterference,
    ];

    const fn name(self) -> &'static str {
        match self {
            Self::WinNow => "Win now",
            Self::PickTheCollapse => "Pick the collapse",
            Self::WinOnTheTieBreak => "Win on the tie-break",
            Self::SaveTheDraw => "Save the draw",
            Self::WinInTwo => "Win in two",
            Self::WinInThree => "Win in three",
            Self::WinByInterference => "Win by interference",
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A position in which few actions [keep the outcome](crate::Analysis::keeps_outcome). The
/// value of every one of its actions is soon proven.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// What it asks for.
    pub theme: Theme,
    /// From 1 to 3: the moves that must be foreseen. A mix counts as one.
    pub difficulty: u8,
    /// The game so far. The player to act is the solver.
    pub game: Game,
}

impl Puzzle {
    /// Every puzzle: those on 3x3, those on 5x5 with four in a row and then those of the wave game
    /// at each level, each easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        COLLECTIONS.into_iter().flat_map(|(setup, lines)| {
            lines.lines().filter_map(move |line| {
                let (label, actions) = line.split_once(':')?;
                let (difficulty, name) = label.split_once(' ')?;
                Some(Self {
                    theme: *Theme::ALL.iter().find(|theme| theme.name() == name)?,
                    difficulty: difficulty.parse().ok()?,
                    game: format!("{setup}:{actions}").parse().ok()?,
                })
            })
        })
    }

    /// A name for links. It is made from the actions, so it holds wherever the puzzle is listed.
    pub fn id(&self) -> String {
        // One character names a square: a digit on 3x3, and otherwise a letter.
        let small = self.game.position().setup().area() <= 9;
        let (first, collapse) = if small { (b'1', 'c') } else { (b'a', '0') };
        let name = |square: Square| char::from(first + square.index() as u8);
        let level = self.game.position().setup().wave_level();
        let actions = self.game.played().iter().map(|turn| match turn.action {
            Action::Spooky(a, b) => String::from_iter([name(a), name(b)]),
            Action::Collapse(square) | Action::Classic(square) => {
                String::from_iter([collapse, name(square)])
            }
            Action::Measure(board) => board.to_string(),
        });
        level.map(|level| level.to_string()).unwrap_or_default() + &actions.collect::<String>()
    }
}
