//! What each pattern of four shapes is worth.

use std::sync::LazyLock;

use crate::classic::position::shape::Shape::{self, *};
use crate::classic::position::shape::{Pattern, Threat};
use crate::classic::position::weights::{self, Weights};

/// What a pattern is worth, and how forcing it is.
#[derive(Clone, Copy)]
pub(crate) struct PatternValue {
    pub(crate) weights: Weights,
    pub(crate) threat: Threat,
}

impl PatternValue {
    fn of(shapes: [Shape; 4]) -> Self {
        let (mut first, mut second) = (Nothing, Nothing);
        for shape in shapes {
            (first, second) = (first.max(shape), second.max(first.min(shape)));
        }
        let threat = match (first, second) {
            (Five, _) => Threat::Five,
            (OpenFour, _) | (Four, Four) => Threat::DoubleFour,
            (Four, OpenThree | WideThree) => Threat::FourThree,
            (Four, Nothing | Two) => Threat::LoneFour,
            (Four, _) => Threat::Four,
            (_, OpenThree | WideThree) => Threat::DoubleThree,
            (OpenThree | WideThree, _) => Threat::OpenThree,
            _ => Threat::None,
        };
        Self { weights: weights::of(shapes), threat }
    }
}

/// The merit of every pattern.
#[derive(Clone, Copy)]
pub(crate) struct PatternValues(&'static [PatternValue]);

impl PatternValues {
    /// They are worked out on first use, which keeps them out of the program's size.
    pub(crate) fn shared() -> Self {
        static ALL: LazyLock<Vec<PatternValue>> = LazyLock::new(|| {
            (0..10_000).map(|code| PatternValue::of(Pattern(code).shapes())).collect()
        });
        Self(&ALL)
    }

    pub(crate) fn of(self, pattern: Pattern) -> &'static PatternValue {
        &self.0[usize::from(pattern.0)]
    }
}
