//! Refusals as codes and data, for the page to put into its own language.

use qttt_engine::{IllegalAction, RecordError, RecordFault, SetupError};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::{JsError, JsValue};

/// Thrown as an `Error` with the English message, and with a [`Fault`] as its `fault`.
pub struct Refusal(JsValue);

/// A refused record or tree.
#[derive(Serialize, Tsify)]
pub struct Fault {
    place: Option<FaultPlace>,
    cause: Cause,
}

/// The token at fault, and where it stands.
#[derive(Serialize, Tsify)]
pub struct FaultPlace {
    token: String,
    line: usize,
    column: usize,
}

/// Why something is refused. Only some codes come with data.
#[derive(Serialize, Tsify)]
pub struct Cause {
    code: CauseCode,
    /// A mark or a player.
    mark: Option<String>,
    /// A limit, a move's number or a square.
    number: Option<usize>,
    /// The square that a record wrongly names.
    claimed: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CauseCode {
    GameOver,
    NoSuchSquare,
    SameSquare,
    SquareCollapsed,
    SquareTaken,
    CollapsePending,
    NoLoop,
    NotClosingSquare,
    NeedsTwoSquares,
    NeedsOneSquare,
    SquareNotFree,
    NeedsFreeSquares,
    NoMixes,
    SecondMix,
    MeasurementPending,
    NoMeasurement,
    ImpossibleBoard,
    NeedsBoard,
    BoardTooSmall,
    BoardTooLarge,
    LineTooShort,
    LineTooLong,
    ChanceInClassic,
    LevelOutsideWave,
    NoSuchLevel,
    WrongPlayer,
    WrongNumber,
    NotInSquare,
    LandsElsewhere,
    TooLong,
    NotAMove,
    NotASetupPart,
    RepeatedSetupPart,
    MissingColon,
    NotOnLoop,
    DoesNotLand,
    AfterResult,
    NothingToVary,
    EmptyVariation,
    UnclosedVariation,
    NoVariation,
    NestedTooDeep,
    AnotherSetup,
    BrokenLink,
    TwoLinks,
    MovesAfterLink,
    OneGameOrSeveral,
    SecondGame,
    Sgf,
    TooManyRecords,
    InvalidUnicode,
    TooManySquaresForLetters,
    TooManyColumnsForLetters,
    /// A cause that the engine has gained and this list lacks.
    Other,
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        let RecordError { token, line, column, fault, .. } = error;
        Self { place: Some(FaultPlace { token, line, column }), cause: fault.into() }
    }
}

impl Refusal {
    fn new(message: &str, fault: Fault) -> Self {
        let thrown = JsValue::from(JsError::new(message));
        if let Ok(fault) = fault.into_ts() {
            // Setting a property on a new `Error` can't fail.
            let _ = js_sys::Reflect::set(&thrown, &"fault".into(), &fault.js_value());
        }
        Self(thrown)
    }
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self::new(&error.to_string(), error.into())
    }
}

impl From<RecordFault> for Refusal {
    fn from(fault: RecordFault) -> Self {
        Self::new(&fault.to_string(), Fault { place: None, cause: fault.into() })
    }
}

impl From<qttt_model::Error> for Refusal {
    fn from(error: qttt_model::Error) -> Self {
        match error {
            qttt_model::Error::Record(error) => error.into(),
            qttt_model::Error::Refused(fault) => fault.into(),
            other => Self(JsError::from(other).into()),
        }
    }
}

impl From<JsError> for Refusal {
    fn from(error: JsError) -> Self {
        Self(error.into())
    }
}

impl From<tsify::Error> for Refusal {
    fn from(error: tsify::Error) -> Self {
        Self(JsError::from(error).into())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}

impl Cause {
    fn new(code: CauseCode, number: Option<usize>) -> Self {
        Self { code, mark: None, number, claimed: None }
    }

    fn with_mark(self, mark: impl ToString) -> Self {
        Self { mark: Some(mark.to_string()), ..self }
    }
}

impl From<IllegalAction> for Cause {
    fn from(illegal: IllegalAction) -> Self {
        let code = match illegal {
            IllegalAction::GameOver => CauseCode::GameOver,
            IllegalAction::NoSuchSquare => CauseCode::NoSuchSquare,
            IllegalAction::SameSquare => CauseCode::SameSquare,
            IllegalAction::SquareCollapsed => CauseCode::SquareCollapsed,
            IllegalAction::SquareTaken => CauseCode::SquareTaken,
            IllegalAction::CollapsePending => CauseCode::CollapsePending,
            IllegalAction::NoLoop => CauseCode::NoLoop,
            IllegalAction::NotClosingSquare => CauseCode::NotClosingSquare,
            IllegalAction::NeedsTwoSquares => CauseCode::NeedsTwoSquares,
            IllegalAction::NeedsOneSquare => CauseCode::NeedsOneSquare,
            IllegalAction::SquareNotFree => CauseCode::SquareNotFree,
            IllegalAction::NeedsFreeSquares => CauseCode::NeedsFreeSquares,
            IllegalAction::NoMixes => CauseCode::NoMixes,
            IllegalAction::SecondMix => CauseCode::SecondMix,
            IllegalAction::MeasurementPending => CauseCode::MeasurementPending,
            IllegalAction::NoMeasurement => CauseCode::NoMeasurement,
            IllegalAction::ImpossibleBoard => CauseCode::ImpossibleBoard,
            IllegalAction::NeedsBoard => CauseCode::NeedsBoard,
            _ => CauseCode::Other,
        };
        Self::new(code, None)
    }
}

impl From<SetupError> for Cause {
    fn from(error: SetupError) -> Self {
        let (code, limit) = match error {
            SetupError::BoardTooSmall(rules) => (CauseCode::BoardTooSmall, Some(rules.min_side())),
            SetupError::BoardTooLarge(rules) => (CauseCode::BoardTooLarge, Some(rules.max_side())),
            SetupError::LineTooShort(rules) => (CauseCode::LineTooShort, Some(rules.min_side())),
            SetupError::LineTooLong => (CauseCode::LineTooLong, None),
            SetupError::ChanceInClassic => (CauseCode::ChanceInClassic, None),
            SetupError::LevelOutsideWave => (CauseCode::LevelOutsideWave, None),
            SetupError::NoSuchLevel => (CauseCode::NoSuchLevel, None),
            _ => (CauseCode::Other, None),
        };
        Self::new(code, limit)
    }
}

impl From<RecordFault> for Cause {
    fn from(fault: RecordFault) -> Self {
        let plain = |code| Self::new(code, None);
        match fault {
            RecordFault::Setup(error) => error.into(),
            RecordFault::Illegal(illegal) => illegal.into(),
            RecordFault::WrongPlayer(player) => plain(CauseCode::WrongPlayer).with_mark(player),
            RecordFault::WrongNumber(right) => {
                Self::new(CauseCode::WrongNumber, Some(right.into()))
            }
            RecordFault::NotInSquare(mark, square) => {
                Self::new(CauseCode::NotInSquare, Some(square.number())).with_mark(mark)
            }
            RecordFault::LandsElsewhere { mark, actual, claimed } => Self {
                claimed: Some(claimed.number()),
                ..Self::new(CauseCode::LandsElsewhere, Some(actual.number())).with_mark(mark)
            },
            RecordFault::TooLong => plain(CauseCode::TooLong),
            RecordFault::NotAMove => plain(CauseCode::NotAMove),
            RecordFault::NotASetupPart => plain(CauseCode::NotASetupPart),
            RecordFault::RepeatedSetupPart => plain(CauseCode::RepeatedSetupPart),
            RecordFault::MissingColon => plain(CauseCode::MissingColon),
            RecordFault::NotOnLoop => plain(CauseCode::NotOnLoop),
            RecordFault::DoesNotLand => plain(CauseCode::DoesNotLand),
            RecordFault::AfterResult => plain(CauseCode::AfterResult),
            RecordFault::NothingToVary => plain(CauseCode::NothingToVary),
            RecordFault::EmptyVariation => plain(CauseCode::EmptyVariation),
            RecordFault::UnclosedVariation => plain(CauseCode::UnclosedVariation),
            RecordFault::NoVariation => plain(CauseCode::NoVariation),
            RecordFault::NestedTooDeep => plain(CauseCode::NestedTooDeep),
            RecordFault::AnotherSetup => plain(CauseCode::AnotherSetup),
            RecordFault::BrokenLink => plain(CauseCode::BrokenLink),
            RecordFault::TwoLinks => plain(CauseCode::TwoLinks),
            RecordFault::MovesAfterLink => plain(CauseCode::MovesAfterLink),
            RecordFault::OneGameOrSeveral => plain(CauseCode::OneGameOrSeveral),
            RecordFault::Sgf => plain(CauseCode::Sgf),
            RecordFault::SecondGame => plain(CauseCode::SecondGame),
            RecordFault::TooManyRecords => plain(CauseCode::TooManyRecords),
            RecordFault::InvalidUnicode => plain(CauseCode::InvalidUnicode),
            RecordFault::TooManySquaresForLetters => plain(CauseCode::TooManySquaresForLetters),
            RecordFault::TooManyColumnsForLetters => plain(CauseCode::TooManyColumnsForLetters),
            _ => plain(CauseCode::Other),
        }
    }
}
