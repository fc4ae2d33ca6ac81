use qttt_engine::{IllegalAction, RecordError, RecordFault};

use crate::CoinFault;

/// Why a game could not be read or changed. The game is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A record can't be read.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// An action is illegal, a path is on another board, or the tree would be too large to write.
    #[error(transparent)]
    Refused(#[from] RecordFault),
    /// A copy is not JSON of the right shape.
    #[error("the game is damaged: {0}")]
    Malformed(#[from] serde_json::Error),
    /// A copy has the right shape, but this part of it makes no sense.
    #[error("the game is damaged: {0}")]
    Damaged(&'static str),
    /// A link or an action would cheat at the coin, or might.
    #[error(transparent)]
    Coin(#[from] CoinFault),
    /// Two games that were to be merged have different IDs or boards.
    #[error("these are two different games")]
    AnotherGame,
}

impl From<IllegalAction> for Error {
    fn from(illegal: IllegalAction) -> Self {
        Self::Refused(illegal.into())
    }
}
