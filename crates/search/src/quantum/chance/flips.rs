//! The worth of a loop that a coin collapses: the mean of two landings, each searched no more closely
//! than the mean needs.

use crate::quantum::node::Gap;
use crate::quantum::rating::Rating;
use crate::quantum::sets::BySquare;
use crate::quantum::window::Window;

/// The least and the most that each landing of a node can be worth. Its loops share them.
#[derive(Clone, Copy)]
pub(in crate::quantum) struct Flips(BySquare<[i16; 2]>);

impl Flips {
    pub(in crate::quantum) const UNKNOWN: Self =
        Self([[-Rating::SOONEST.0, Rating::SOONEST.0]; 64]);

    /// The loop's rating as the window asks for it, or else the landing to search next, and how.
    pub(in crate::quantum) fn rate(
        &self,
        gaps: [Gap; 2],
        window: Window,
    ) -> Result<Rating, (Gap, Window)> {
        let [alpha, beta] = [window.alpha, window.beta].map(|it| it.0.clamp(-4096, 4096));
        let known = gaps.map(|gap| self.0[gap.index()]);
        let [least, most] = [0, 1].map(|end| known[0][end] + known[1][end]);
        if most <= 2 * alpha || least == most {
            return Ok(Rating((most + 1) >> 1));
        } else if least >= 2 * beta {
            return Ok(Rating(least >> 1));
        }
        // Most often both landings fall on one side of the window, which is cheap to show.
        let undecided = |&[least, most]: &[i16; 2]| least < most && most > alpha && least < beta;
        if let Some(place) = known.iter().position(undecided) {
            return Err((gaps[place], window));
        }
        let place = usize::from(known[0][0] == known[0][1]);
        let [least, most] = known[1 - place];
        let (alpha, beta) = (Rating(2 * alpha - most), Rating(2 * beta - least));
        Err((gaps[place], Window { alpha, beta, ..window }))
    }

    /// Takes in a search's answer. That of a deeper search may contradict what was known.
    pub(in crate::quantum) fn learn(&mut self, gap: Gap, asked: Window, Rating(rating): Rating) {
        let [least, most] = self.0[gap.index()];
        self.0[gap.index()] = match rating {
            _ if rating <= asked.alpha.0 => [least.min(rating), most.min(rating)],
            _ if rating >= asked.beta.0 => [least.max(rating), most.max(rating)],
            _ => [rating; 2],
        };
    }
}
