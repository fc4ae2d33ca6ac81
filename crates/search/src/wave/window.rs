use super::guess::{Rating, WIN};

/// Only a rating strictly between the two matters. Of any other, a bound is enough.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: Rating,
    pub(super) beta: Rating,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -WIN, beta: WIN };

    pub(super) fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
