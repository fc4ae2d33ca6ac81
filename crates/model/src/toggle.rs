use serde::{Deserialize, Serialize};

/// A switch that merges. It counts how often it has been flipped, and is on when the count is odd.
/// Of two copies the larger count wins, since that copy has seen more of the switch's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Toggle(pub u32);

impl Toggle {
    /// A switch that has been turned on once.
    pub const ON: Self = Self(1);

    /// Whether it is on.
    pub const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn set(&mut self, on: bool) {
        if self.is_on() != on {
            self.0 = self.0.saturating_add(1);
        }
    }
}
