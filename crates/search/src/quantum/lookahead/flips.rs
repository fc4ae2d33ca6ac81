//! The worth of a loop that a coin collapses: the mean of two landings, each searched no more closely
//! than the mean needs.

use crate::quantum::evaluation::eval::Eval;
use crate::quantum::lookahead::window::Window;
use crate::quantum::position::node::Gap;
use crate::quantum::position::sets::BySquare;

/// The least and the most that each landing of a node can be worth. Its loops share them.
#[derive(Clone, Copy)]
pub(crate) struct Flips(BySquare<[i16; 2]>);

impl Flips {
    pub(crate) const UNKNOWN: Self = Self([[-Eval::SOONEST.0, Eval::SOONEST.0]; 64]);

    /// The loop's rating as the window asks for it, or else the landing to search next, and how.
    pub(crate) fn rate(&self, gaps: [Gap; 2], window: Window) -> Result<Eval, (Gap, Window)> {
        let [alpha, beta] = [window.alpha, window.beta].map(|it| it.0.clamp(-4096, 4096));
        let known = gaps.map(|gap| self.0[gap.index()]);
        let [least, most] = [0, 1].map(|end| known[0][end] + known[1][end]);
        if most <= 2 * alpha || least == most {
            return Ok(Eval((most + 1) >> 1));
        } else if least >= 2 * beta {
            return Ok(Eval(least >> 1));
        }
        // Most often both landings fall on one side of the window, which is cheap to show.
        let undecided = |&[least, most]: &[i16; 2]| least < most && most > alpha && least < beta;
        if let Some(place) = known.iter().position(undecided) {
            return Err((gaps[place], window));
        }
        let place = usize::from(known[0][0] == known[0][1]);
        let [least, most] = known[1 - place];
        let (alpha, beta) = (Eval(2 * alpha - most), Eval(2 * beta - least));
        Err((gaps[place], Window { alpha, beta, ..window }))
    }

    /// Takes in a search's answer. That of a deeper search may contradict what was known.
    pub(crate) fn learn(&mut self, gap: Gap, asked: Window, Eval(rating): Eval) {
        let [least, most] = self.0[gap.index()];
        self.0[gap.index()] = match rating {
            _ if rating <= asked.alpha.0 => [least.min(rating), most.min(rating)],
            _ if rating >= asked.beta.0 => [least.max(rating), most.max(rating)],
            _ => [rating; 2],
        };
    }
}
