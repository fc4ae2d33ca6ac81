//! How the prover orders its moves. The order decides the size of a proof, and never a value.
//!
//! The numbers were tuned one at a time, for the fewest nodes over positions from bots' games.

use crate::quantum::prover::claim::Aim;

/// What one player's lines count for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineWeights {
    /// What any live line counts for, however unlikely.
    base: f32,
    linear: f32,
    squared: f32,
    /// Multiplies the chance of a line that runs through no more than two groups.
    near: f32,
}

impl LineWeights {
    pub(crate) fn of(&self, chance: f32, is_near: bool) -> f32 {
        let chance = if is_near { self.near * chance } else { chance };
        self.base + chance * (self.linear + self.squared * chance)
    }
}

/// What the mover values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Priorities {
    pub(crate) own: LineWeights,
    pub(crate) opposing: LineWeights,
    /// The bonus for closing a loop, as a share of all lines' weight. It leaves fewer open squares,
    /// and so a smaller proof.
    pub(crate) closing: f32,
}

impl Priorities {
    /// For a claim whose aim is `AnyLine` if the defender has no line left.
    pub(crate) fn of(aim: Aim, attacking: bool) -> &'static Self {
        match (aim, attacking) {
            (Aim::Outright, true) => &WIN_OUTRIGHT,
            (Aim::Outright, false) => &GET_A_LINE_TOO,
            (Aim::Win | Aim::AnyLine, true) => &WIN,
            (Aim::Win, false) => &AVOID_LOSING,
            (Aim::AnyLine, false) => &BLOCK_EVERY_LINE,
        }
    }
}

const WIN: Priorities = Priorities {
    own: LineWeights { base: 0.0, linear: 1.0, squared: 2.2, near: 3.9 },
    opposing: LineWeights { base: 0.0, linear: 0.5, squared: 0.55, near: 3.9 },
    closing: 0.1,
};

const AVOID_LOSING: Priorities = Priorities {
    own: LineWeights { base: 0.0, linear: 1.0, squared: 0.9, near: 1.6 },
    opposing: LineWeights { base: 0.2, linear: 1.25, squared: 0.6, near: 1.3 },
    closing: 0.18,
};

const WIN_OUTRIGHT: Priorities = Priorities {
    own: LineWeights { base: 0.0, linear: 1.0, squared: 7.2, near: 4.9 },
    opposing: LineWeights { base: 0.0, linear: 0.35, squared: 0.7, near: 4.9 },
    closing: 0.08,
};

/// One line of the defender's own spoils an outright win, so building it comes before blocking.
const GET_A_LINE_TOO: Priorities = Priorities {
    own: LineWeights { base: 0.0, linear: 1.0, squared: 7.2, near: 3.6 },
    opposing: LineWeights { base: 0.01, linear: 0.64, squared: 0.32, near: 1.2 },
    closing: 0.03,
};

/// Each line that is left multiplies the positions to search, so an unlikely one counts nearly as much.
const BLOCK_EVERY_LINE: Priorities = Priorities {
    own: LineWeights { base: 0.0, linear: 0.0, squared: 0.0, near: 1.0 },
    opposing: LineWeights { base: 0.58, linear: 1.25, squared: 0.5, near: 1.0 },
    closing: 0.14,
};
