use std::fmt;

use crate::{Line, Square, line};

/// Which rules apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// A move is a spooky mark in two squares.
    #[default]
    Quantum,
    /// A move is a mark in one square.
    Classic,
    /// Marks have amplitudes, and a measurement picks one ordinary board.
    Wave,
}

impl Variant {
    /// The shortest side of a board, and the shortest line.
    pub const fn min_side(self) -> usize {
        match self {
            Self::Quantum | Self::Wave => 3,
            Self::Classic => 2,
        }
    }

    /// The longest side of a board.
    pub const fn max_side(self) -> usize {
        match self {
            Self::Quantum => 6,
            Self::Classic => 100,
            Self::Wave => 3,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Quantum => "quantum",
            Self::Classic => "classic",
            Self::Wave => "wave",
        })
    }
}

/// How much of the wave rules applies. Each level adds to the one before. It prints as `q1`, `q2`
/// or `q3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WaveLevel {
    /// A mark may be split between two free squares.
    Superposition = 1,
    /// The second square of a split may be any.
    Entanglement = 2,
    /// A player may mix two squares before moving.
    #[default]
    Interference = 3,
}

impl WaveLevel {
    /// The levels, lowest first.
    pub const ALL: [Self; 3] = [Self::Superposition, Self::Entanglement, Self::Interference];

    /// Its number, from 1.
    pub const fn number(self) -> usize {
        self as usize
    }

    /// The level with a number from 1 to 3.
    pub fn from_number(number: usize) -> Result<Self, SetupError> {
        Self::ALL.into_iter().find(|it| it.number() == number).ok_or(SetupError::NoSuchLevel)
    }
}

impl fmt::Display for WaveLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "q{}", self.number())
    }
}

/// Why a board can't be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is under [`Variant::min_side`].
    #[error("the board is too small (a {} board has sides of at least {})", .0, .0.min_side())]
    BoardTooSmall(Variant),
    /// A side is over [`Variant::max_side`].
    #[error("the board is too large (a {} board has sides of at most {})", .0, .0.max_side())]
    BoardTooLarge(Variant),
    /// The line is shorter than [`Variant::min_side`].
    #[error("the line is too short (a {} line has at least {} squares)", .0, .0.min_side())]
    LineTooShort(Variant),
    /// The line is longer than both sides.
    #[error("no line of that length fits")]
    LineTooLong,
    /// Only a quantum game has a collapse for a coin to pick.
    #[error("chance is only for quantum boards")]
    ChanceInClassic,
    /// A level such as `q2` is given for other rules than the wave game's.
    #[error("a level is only for the wave game")]
    LevelOutsideWave,
    /// A level is not one of the three.
    #[error("the levels are q1, q2 and q3")]
    NoSuchLevel,
}

/// The rules, the board's size and the length of a line. Every value is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    variant: Variant,
    width: u8,
    height: u8,
    line_length: u8,
    coin: bool,
    wave_level: Option<WaveLevel>,
}

impl Setup {
    /// Checks a setup against the variant's limits. A wave game starts at its highest level.
    pub fn new(
        variant: Variant,
        width: usize,
        height: usize,
        line_length: usize,
    ) -> Result<Self, SetupError> {
        if width.max(height) > variant.max_side() {
            Err(SetupError::BoardTooLarge(variant))
        } else if width.min(height) < variant.min_side() {
            Err(SetupError::BoardTooSmall(variant))
        } else if line_length < variant.min_side() {
            Err(SetupError::LineTooShort(variant))
        } else if line_length > width.max(height) {
            Err(SetupError::LineTooLong)
        } else {
            let [width, height, line_length] = [width, height, line_length].map(|n| n as u8);
            let wave_level = (variant == Variant::Wave).then(WaveLevel::default);
            Ok(Self { variant, width, height, line_length, coin: false, wave_level })
        }
    }

    /// The wave game, which is always on 3x3.
    pub fn wave(level: WaveLevel) -> Self {
        Self { variant: Variant::Wave, wave_level: Some(level), ..Self::default() }
    }

    /// The same board under chance rules, where a fair coin picks each collapse.
    ///
    /// The engine flips no coin. Both collapses stay legal, and the caller plays the one that came up.
    pub const fn with_chance(self) -> Result<Self, SetupError> {
        match self.variant {
            Variant::Quantum => Ok(Self { coin: true, ..self }),
            Variant::Classic | Variant::Wave => Err(SetupError::ChanceInClassic),
        }
    }

    /// Whether chance picks some actions: the collapses under chance rules, or the measurements of
    /// a wave game.
    pub const fn has_chance(self) -> bool {
        self.coin || self.wave_level.is_some()
    }

    /// The level of a wave game. None under other rules.
    pub const fn wave_level(self) -> Option<WaveLevel> {
        self.wave_level
    }

    /// Which rules apply.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks in a row, column or diagonal make a line.
    pub const fn line_length(self) -> usize {
        self.line_length as usize
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.area() as u16).map(Square::from_index)
    }

    /// Every line that fits on the board.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        line::families(self).into_iter().flat_map(line::Family::lines)
    }
}

/// Goff's game: quantum, 3x3, three in a row.
impl Default for Setup {
    fn default() -> Self {
        Self {
            variant: Variant::Quantum,
            width: 3,
            height: 3,
            line_length: 3,
            coin: false,
            wave_level: None,
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}x{} k{}", self.variant, self.width, self.height, self.line_length)?;
        match self.wave_level {
            Some(level) => write!(f, " {level}"),
            None => f.write_str(if self.coin { " chance" } else { "" }),
        }
    }
}
