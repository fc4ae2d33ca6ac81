//! The rule sets. Each says who acts, what is legal, what an action does and how the game ends.
//!
//! Everything else in the engine reaches them through [`Position`](crate::Position), and so works
//! for all of them.

mod classic;
pub(crate) mod quantum;
pub(crate) mod wave;

use std::ops::{Deref, DerefMut};

use crate::board::Board;
use crate::mark::MarkCounter;
use crate::{
    Action, CompletedLine, IllegalAction, Landing, Phase, Player, Score, Setup, Square, Variant,
};
use classic::Classic;
use quantum::Quantum;
use wave::Wave;

/// The state of a game under one rule set.
pub(crate) trait Rules {
    /// The marks whose squares are certain.
    fn board(&self) -> &Board;

    /// The phase, if a decision is due that is not a player's move.
    fn interruption(&self) -> Option<Phase> {
        None
    }

    /// The outcomes of a draw with their weights, in ascending order. Empty unless chance acts.
    fn odds(&self) -> Vec<(Action, u32)> {
        Vec::new()
    }

    /// Every legal action, in ascending order. The game is not over.
    fn legal_actions(&self) -> Vec<Action>;

    /// The action in canonical form, or why it can't be played. The game is not over.
    fn check(&self, action: Action) -> Result<Action, IllegalAction>;

    /// Whether a legal action makes a mark, and so ends the turn.
    fn is_move(&self, action: Action) -> bool;

    /// Plays an action that [`check`](Self::check) returned, and gives the marks that it landed.
    fn play(&mut self, action: Action, marks: &mut MarkCounter) -> Vec<Landing>;

    /// Undoes the latest action and returns true, if that is quicker than replaying the game.
    fn take_back(&mut self, _latest: Action, _marks: &mut MarkCounter) -> bool {
        false
    }

    /// Ends the turn without a move.
    fn pass(&mut self) {}

    /// The result, once the game is over.
    fn score(&self) -> Option<Score> {
        self.board().score()
    }

    /// Both players' lines, once the game is over.
    fn lines(&self) -> &[CompletedLine] {
        self.board().lines()
    }

    /// The age of a player's oldest line, if the marks have ages.
    fn line_age(&self, player: Player) -> Option<u16> {
        self.board().line_age(player)
    }

    /// Whether the game can only be drawn.
    fn is_dead(&self) -> bool {
        self.board().is_dead()
    }

    /// What a square holds, as text.
    fn square_text(&self, square: Square) -> String;
}

/// The state under whichever rule set applies. Unlike a boxed [`Rules`], it can be cloned and
/// compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyRules {
    Quantum(Quantum),
    Classic(Classic),
    Wave(Wave),
}

impl AnyRules {
    pub(crate) fn new(setup: Setup) -> Self {
        match setup.variant() {
            Variant::Quantum => Self::Quantum(Quantum::new(setup)),
            Variant::Classic => Self::Classic(Classic::new(setup)),
            Variant::Wave => Self::Wave(Wave::new(setup)),
        }
    }
}

impl Deref for AnyRules {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Quantum(rules) => rules,
            Self::Classic(rules) => rules,
            Self::Wave(rules) => rules,
        }
    }
}

impl DerefMut for AnyRules {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Quantum(rules) => rules,
            Self::Classic(rules) => rules,
            Self::Wave(rules) => rules,
        }
    }
}
