//! Clocks, for live games and for two players at one screen.
//!
//! Each device times only its own player, and a node keeps the time that was left after its action.
//! So no time on the network is charged, and two devices' clocks are never compared.

use std::cmp::Ordering;

use qttt_engine::NodeId;
use serde::{Deserialize, Serialize};

use crate::{BySide, Flip, Game, Opponent, Side};

/// Each side's first action is not timed, since the other player may not be there yet.
pub(crate) const UNTIMED_ACTIONS: usize = 2;
/// How far past their time a friend must be silent before the game can be claimed. It allows for a
/// move that a busy relay has made to wait.
pub const CLAIM_GRACE_MILLIS: u64 = 120_000;

/// The time that each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TimeControl {
    /// The seconds that they start with.
    pub base: u16,
    /// The seconds that each move adds.
    pub increment: u16,
}

/// How long the current turn has lasted on this device. Of two, the larger is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stopwatch {
    /// Rises with every change.
    number: u32,
    /// The number of actions that had been played.
    depth: usize,
    /// Changes with a takeback, and when the game goes over to links or back.
    epoch: u32,
    /// Whether it times a distant friend, from when their device had the move.
    delivered: bool,
    /// The milliseconds that it had run before `since`.
    spent: u64,
    /// When it was last started, if it is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    since: Option<u64>,
}

/// The clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    /// In milliseconds. During a distant friend's turn, theirs is an estimate.
    pub left: BySide<u64>,
    /// Whose clock is running.
    pub running: Option<Side>,
    /// The milliseconds for which that clock has run in this turn.
    pub spent: Option<u64>,
    /// Whether the player to act has had the turn for all that time. A distant friend may not have.
    pub has_turn: bool,
    /// During a distant friend's turn, the milliseconds until the game can be claimed.
    pub claim_in: Option<u64>,
    /// In an arena, the milliseconds that the player to act has for their first move.
    pub forfeit_in: Option<u64>,
}

impl Stopwatch {
    fn elapsed(&self, now: u64) -> u64 {
        self.spent.saturating_add(self.since.map_or(0, |since| now.saturating_sub(since)))
    }
}

impl Game {
    /// The clocks, if the game has them.
    pub fn clocks(&self, now: u64) -> Option<ClockView> {
        self.facts.clock?;
        if self.facts.arena.is_some() {
            return self.arena_clocks(now);
        }
        let to_act = self.tree()[self.head].data.to_act;
        let mut left = BySide::from_fn(|side| self.time_left(side, self.head));
        let stopwatch = self.stopwatch().filter(|_| self.is_against_the_clock());
        let elapsed = stopwatch.map_or(0, |stopwatch| stopwatch.elapsed(now));
        let running = stopwatch.and_then(|stopwatch| stopwatch.since).map(|_| to_act);
        let claim_in = (running.is_some() && self.side() == Some(to_act.other()) && self.is_live())
            .then(|| (left[to_act] + CLAIM_GRACE_MILLIS).saturating_sub(elapsed));
        left[to_act] =
            if self.is_timeout(self.head) { 0 } else { left[to_act].saturating_sub(elapsed) };
        let has_turn = self.is_timed_here(to_act) || self.is_delivered();
        let spent = running.map(|_| elapsed);
        Some(ClockView { left, running, spent, has_turn, claim_in, forfeit_in: None })
    }

    /// Charges an action that has just been made here, starts the clock of whoever acts next, and
    /// ends the game if a player here has run out of time.
    pub fn keep_time(&mut self, now: u64) {
        if self.facts.arena.is_some() {
            self.keep_arena_time(now);
            return;
        }
        self.charge_action(now);
        if !self.is_against_the_clock() {
            return;
        }
        self.run_stopwatch(self.should_run(), now);
        let to_act = self.tree()[self.head].data.to_act;
        let elapsed = self.stopwatch().map_or(0, |stopwatch| stopwatch.elapsed(now));
        if self.is_timed_here(to_act) && elapsed >= self.time_left(to_act, self.head) {
            self.declare_timeout(to_act, self.head);
            self.derive();
        }
    }

    /// Corrects how long the turn after so many actions has lasted, if its clock is running. Another
    /// device may have timed its start, or this one's clock may have been set.
    pub fn set_turn_time(&mut self, played: usize, spent: u64, now: u64) {
        let running = self.stopwatch().filter(|it| it.depth == played && it.since.is_some());
        if let Some(running) = running {
            let number = running.number.saturating_add(1);
            self.facts.stopwatch =
                Some(Stopwatch { number, spent, since: Some(now), ..running.clone() });
        }
    }

    /// Stops the clock of two players at one screen, until [`Self::keep_time`] is called again.
    pub fn pause_clock(&mut self, now: u64) {
        if self.facts.opponent == Opponent::Here && self.is_against_the_clock() {
            self.run_stopwatch(false, now);
        }
    }

    /// Claims the game from a friend who has been silent well past their time. The caller must first
    /// make sure that the relays hold no move of theirs.
    pub fn claim_timeout(&mut self, now: u64) {
        let is_due = self.clocks(now).is_some_and(|clocks| clocks.claim_in == Some(0));
        if let Some(side) = self.side().filter(|_| is_due) {
            self.declare_timeout(side, self.head);
            self.derive();
        }
    }

    /// Notes that a seat says that the player to act at a node lost on time there.
    pub(crate) fn declare_timeout(&mut self, by: Side, node: NodeId) {
        if self.is_timed(node) {
            self.paths.facts(node).timeouts[by] = self.facts.round.saturating_add(1);
        }
    }

    /// Whether a seat's word that time ran out at a node still holds. It falls if that seat has itself
    /// resigned, agreed a takeback or played on, as it may have in another browser.
    pub(crate) fn has_declared_timeout(&self, by: Side, node: NodeId) -> bool {
        let seat = &self.seats[by];
        let has_played_on = || {
            seat.round == self.facts.round
                && self.paths.further(seat.path, node, true) == seat.path
                && self.acts_between(by, seat.path, node)
        };
        self.facts_of(node).timeouts[by] > self.facts.round && !seat.resigned && !has_played_on()
    }

    pub(crate) fn is_timeout(&self, node: NodeId) -> bool {
        Side::BOTH.into_iter().any(|by| self.has_declared_timeout(by, node))
    }

    /// The earliest position in which a player lost on time, or an arena's host has ruled.
    pub(crate) fn first_stop(&self) -> Option<NodeId> {
        let depth = |node: NodeId| self.tree()[node].depth();
        let is_stop =
            |&node: &NodeId| self.is_timeout(node) || self.facts_of(node).ruling.is_some();
        self.tree().ids().filter(is_stop).reduce(|a, b| match depth(a).cmp(&depth(b)) {
            Ordering::Less => a,
            Ordering::Equal => self.paths.further(a, b, false),
            Ordering::Greater => b,
        })
    }

    /// A side's time when a position is reached. A message tells only the latest, which can't be more
    /// than if every action had been made at once.
    fn time_left(&self, side: Side, end: NodeId) -> u64 {
        let Some(TimeControl { base, increment }) = self.facts.clock else { return 0 };
        let own = || self.tree().ancestors(end).filter(|&node| self.player_of(node) == Some(side));
        let said = own().find_map(|node| self.facts_of(node).time_left);
        let most = millis(base) + millis(increment) * own().count().saturating_sub(1) as u64;
        said.map_or(millis(base), |said| most.min(said.into()))
    }

    /// Notes what a side had left after their latest action up to `end`, unless less is known.
    pub(crate) fn note_time_left(&mut self, side: Side, end: NodeId, left: Option<u32>) {
        if let Some(node) = self.latest_turn(side, end) {
            let known = &mut self.paths.facts(node).time_left;
            *known = known.iter().copied().chain(left).min();
        }
    }

    fn charge_action(&mut self, now: u64) -> Option<()> {
        let (clock, node) = (self.facts.clock?, &self.tree()[self.head]);
        let (before, turn) = node.parent().zip(node.turn())?;
        let player = turn.player.into();
        let stopwatch = self.facts.stopwatch.as_ref()?;
        let is_its_turn = (stopwatch.depth + 1, stopwatch.epoch) == (node.depth(), self.epoch());
        // An action that the seat has sent already was made and timed on another device.
        if !is_its_turn || !self.is_timed_here(player) || self.has_receipt_from(player) {
            return None;
        }
        // A collapse and the move after it are one turn, which earns one increment.
        let gain = if turn.mark.is_some() { millis(clock.increment) } else { 0 };
        match self.time_left(player, before).checked_sub(stopwatch.elapsed(now)) {
            Some(left @ 1..) => {
                self.note_time_left(player, self.head, u32::try_from(left + gain).ok())
            }
            _ => {
                self.declare_timeout(player, before);
                self.derive();
            }
        }
        // The turn is paid for, even if the game ends here and no other turn's stopwatch starts.
        self.run_stopwatch(false, now);
        Some(())
    }

    fn run_stopwatch(&mut self, runs: bool, now: u64) {
        let current = self.stopwatch();
        if current.is_some_and(|current| current.since.is_some() == runs) {
            return;
        }
        self.facts.stopwatch = Some(Stopwatch {
            number: self.facts.stopwatch.as_ref().map_or(0, |old| old.number.saturating_add(1)),
            depth: self.tree()[self.head].depth(),
            epoch: self.epoch(),
            delivered: self.is_delivered(),
            spent: current.map_or(0, |current| current.elapsed(now)),
            since: runs.then_some(now),
        });
    }

    /// The stopwatch, if it belongs to the turn that is being taken.
    fn stopwatch(&self) -> Option<&Stopwatch> {
        let turn = (self.tree()[self.head].depth(), self.epoch(), self.is_delivered());
        self.facts.stopwatch.as_ref().filter(|it| (it.depth, it.epoch, it.delivered) == turn)
    }

    /// Both of these only rise, so their sum changes whenever one of them does.
    fn epoch(&self) -> u32 {
        self.facts.round.wrapping_add(self.facts.by_links.0)
    }

    /// A friend's own clock starts only when their device has the move, so the count here starts again.
    fn is_delivered(&self) -> bool {
        let to_act = self.tree()[self.head].data.to_act;
        !self.is_timed_here(to_act) && self.has_receipt_from(to_act)
    }

    fn should_run(&self) -> bool {
        let to_act = self.tree()[self.head].data.to_act;
        if self.is_timed_here(to_act) {
            return !self.waits_for_chance(self.head);
        }
        // A friend is not counted against until they can have all that they need to act.
        let is_out = |side| self.is_full() && (self.is_delivered() || self.is_posted(side));
        self.side().is_none_or(is_out) && self.flip() != Some(Flip::FriendMoved)
    }

    fn is_timed(&self, node: NodeId) -> bool {
        let node = &self.tree()[node];
        self.facts.clock.is_some() && node.depth() >= UNTIMED_ACTIONS && node.data.score.is_none()
    }

    /// By links nobody can tell when a move arrived, so the clocks stand still.
    fn is_against_the_clock(&self) -> bool {
        let has_clocks = self.facts.opponent == Opponent::Here || self.is_live();
        has_clocks && self.is_timed(self.head) && self.result().is_none()
    }

    fn is_timed_here(&self, side: Side) -> bool {
        self.facts.opponent == Opponent::Here || (self.side() == Some(side) && !self.is_arriving())
    }
}

pub(crate) fn millis(seconds: u16) -> u64 {
    u64::from(seconds) * 1000
}
