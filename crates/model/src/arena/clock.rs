//! The clocks of an arena's game. The host times both players, and their own devices only show that.

use serde::{Deserialize, Serialize};

use super::Ruling;
use crate::clock::{UNTIMED_ACTIONS, millis};
use crate::{BySide, ClockView, EndedBy, Game};

/// A player who has not made their first move in this time forfeits.
pub const FIRST_MOVE_MILLIS: u64 = 30_000;
/// No clock runs while the page shows a flip or a measurement.
const DRAW_MILLIS: u64 = 3000;

/// The clocks at the start of a turn. Of two, the larger is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Reading {
    /// Rises with every change.
    number: u32,
    /// The number of actions that had been played.
    depth: usize,
    left: BySide<u64>,
    /// When the turn began.
    since: u64,
}

impl Game {
    /// The ruling against a player who has let their time pass, if one is due. A bot is never late.
    pub fn due_ruling(&self, now: u64) -> Option<Ruling> {
        let (clocks, to_act) = (self.arena_clocks(now)?, self.tree()[self.head].data.to_act);
        let by = match (clocks.forfeit_in, clocks.running) {
            _ if self.facts.arena?.bot == Some(to_act) => return None,
            (Some(0), _) => EndedBy::Forfeit,
            (None, Some(side)) if clocks.left[side] == 0 => EndedBy::Time,
            _ => return None,
        };
        Some(Ruling { by, winner: Some(to_act.other()) })
    }

    pub(crate) fn arena_clocks(&self, now: u64) -> Option<ClockView> {
        let (Reading { mut left, since, .. }, head) =
            (self.facts.reading?, &self.tree()[self.head]);
        let (to_act, spent) = (head.data.to_act, now.saturating_sub(since));
        let is_due = self.result().is_none() && !head.data.waits_for_chance;
        let is_first_move = head.depth() < UNTIMED_ACTIONS;
        let running = (is_due && !is_first_move).then_some(to_act);
        if running.is_some() {
            left[to_act] = left[to_act].saturating_sub(spent);
        } else if self.result().is_some_and(|result| result.by == EndedBy::Time) {
            left[to_act] = 0;
        }
        Some(ClockView {
            left,
            running,
            spent: running.map(|_| spent),
            has_turn: true,
            claim_in: None,
            forfeit_in: (is_due && is_first_move).then(|| FIRST_MOVE_MILLIS.saturating_sub(spent)),
        })
    }

    /// Starts the clocks, or charges an action that has just been played.
    pub(crate) fn keep_arena_time(&mut self, now: u64) -> Option<()> {
        let (clock, head) = (self.facts.clock?, &self.tree()[self.head]);
        let Some(Reading { depth, mut left, since, .. }) = self.facts.reading else {
            self.set_reading(BySide::from_fn(|_| millis(clock.base)), now);
            return Some(());
        };
        let turn = head.turn().filter(|_| head.depth() > depth)?;
        if !turn.by_chance && head.depth() > UNTIMED_ACTIONS {
            let left = &mut left[turn.player.into()];
            // A collapse and the move after it are one turn, which earns one increment.
            let gain = if turn.mark.is_some() { millis(clock.increment) } else { 0 };
            *left = left.saturating_sub(now.saturating_sub(since)).saturating_add(gain);
        }
        self.set_reading(left, now.saturating_add(if turn.by_chance { DRAW_MILLIS } else { 0 }));
        Some(())
    }

    /// Each side's time when the current turn began, and how long ago that was.
    pub(super) fn turn_so_far(&self, now: u64) -> (BySide<u64>, i64) {
        let so_far = |it: Reading| (it.left, now.wrapping_sub(it.since).cast_signed());
        self.facts.reading.map(so_far).unwrap_or_default()
    }

    pub(super) fn set_reading(&mut self, left: BySide<u64>, since: u64) {
        let number = self.facts.reading.map_or(0, |old| old.number.saturating_add(1));
        let depth = self.tree()[self.head].depth();
        self.facts.reading = Some(Reading { number, depth, left, since });
    }
}
