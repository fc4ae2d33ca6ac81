use std::ops::Neg;

use qttt_engine::{Player, Score};

/// The worth of a position to one player. A finished game lies beyond every guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Eval(pub(crate) i16);

/// The rating of half a point of score.
const HALF_POINT: i16 = 15_000;
const SUREST_GUESS: i16 = 10_000;
/// The rating of a lead of 1.
const LEAD: f32 = 1_000.0;

impl Eval {
    pub(crate) const EVEN: Self = Self(0);
    pub(crate) const INFINITY: Self = Self(2 * HALF_POINT + 1);

    /// Under chance rules ratings are averaged, so there they are expected scores, on this scale.
    pub(crate) const POINT: Self = Self(1024);
    /// The most that there is on that scale: a point, and a little for winning it at once.
    pub(crate) const SOONEST: Self = Self(Self::POINT.0 + 40);

    /// A game's end, under chance rules.
    pub(crate) fn of_points(score: Score, player: Player) -> Self {
        let for_x = Self((score as i16 - Score::Draw as i16) * Self::POINT.0 / 2);
        if player == Player::X { for_x } else { -for_x }
    }

    /// The same, but the sooner a win comes, the higher it is rated.
    pub(crate) fn of_timed_points(score: Score, player: Player, last_mark: usize) -> Self {
        let Self(points) = Self::of_points(score, player);
        Self(points + points.signum() * (Self::SOONEST.0 - Self::POINT.0 - last_mark as i16))
    }

    /// A guess, as an expected score. It stays below a certain win.
    pub(crate) fn as_points(self) -> Self {
        Self((squash(self.lead()) * f32::from(Self::POINT.0 - 1)) as i16)
    }

    /// A game that ends at a certain mark. The sooner a win comes, the higher it is rated.
    pub(crate) fn of_score(score: Score, player: Player, last_mark: usize) -> Self {
        let margin = score as i16 - Score::Draw as i16;
        let for_x = Self(margin * HALF_POINT - margin.signum() * last_mark as i16);
        if player == Player::X { for_x } else { -for_x }
    }

    /// A lead is the inverse hyperbolic tangent of the wins less the losses to expect.
    pub(crate) fn of_lead(lead: f32) -> Self {
        Self(((lead * LEAD) as i16).clamp(-SUREST_GUESS, SUREST_GUESS))
    }

    pub(crate) fn lead(self) -> f32 {
        f32::from(self.0) / LEAD
    }

    /// Moves a guess, and leaves a result as it is.
    pub(crate) fn plus(self, bonus: i16) -> Self {
        if self.0.abs() <= SUREST_GUESS {
            Self((self.0 + bonus).clamp(-SUREST_GUESS, SUREST_GUESS))
        } else {
            self
        }
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub(crate) fn is_lost(self) -> bool {
        self.0 < -SUREST_GUESS
    }

    /// The margin to show, between -1 and 1. It is modest, since many wins are on the tie-break.
    pub(crate) fn margin(self) -> f32 {
        self.lead() / (self.lead().abs() + 1.0)
    }
}

/// The hyperbolic tangent, to within 0.03. The library's own differs between platforms, and a seeded
/// game must not.
fn squash(lead: f32) -> f32 {
    let lead = lead.clamp(-3.0, 3.0);
    lead * (27.0 + lead * lead) / (27.0 + 9.0 * lead * lead)
}

impl Neg for Eval {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
