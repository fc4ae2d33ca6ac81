//! A game in a room's arena. The room's host is its arbiter, and holds the copy that counts.
//!
//! A player sends the host a [`Submission`], and the host sends each player a [`Report`]. Both hold
//! only the end of the path, so a game on any board fits in a message.

mod clock;

use qttt_engine::{Action, NodeId, ROOT};
use serde::{Deserialize, Serialize};

pub use clock::FIRST_MOVE_MILLIS;
pub(crate) use clock::Reading;

use crate::facts::Facts;
use crate::paths::Paths;
use crate::{BySide, EndedBy, Error, Game, Side};

/// The most actions in one message. A player who lacks more gets them in several reports.
const MAX_ACTIONS: usize = 100;

/// What makes a game an arena's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ArenaTerms {
    /// The side that the host's bot plays, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Side>,
}

/// The host's word that a game has ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ruling {
    /// Why.
    pub by: EndedBy,
    /// None if the game was stopped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
}

/// What a player asks of the host.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Submission {
    /// The number of actions that the host has confirmed to them.
    pub from: usize,
    /// Their own actions since.
    pub actions: Vec<String>,
    /// Whether they resign.
    pub resigns: bool,
}

/// How a game stands, by the host's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    /// The number of actions that are left out, since the player has them.
    pub from: usize,
    /// The actions after those.
    pub actions: Vec<String>,
    /// The number of actions in the whole game.
    pub length: usize,
    /// The ruling at its end, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    /// The milliseconds that each side had when the current turn began.
    pub left: BySide<u64>,
    /// How long that turn has lasted. It is negative while a flip is still being shown.
    pub spent: i64,
}

/// The host's part.
impl Game {
    /// Takes what is legal of a player's submission: their own actions, made in time, and their
    /// resignation. Giving it again changes nothing.
    pub fn take_submission(&mut self, side: Side, submission: &Submission, now: u64) {
        for (index, action) in submission.actions.iter().take(MAX_ACTIONS).enumerate() {
            let Ok(action) = action.parse() else { break };
            let at = submission.from.saturating_add(index);
            let is_known = self.action_at(at) == Some(action);
            if !is_known && !self.take_action(side, at, action, now) {
                break;
            }
        }
        if submission.resigns {
            self.rule(Ruling { by: EndedBy::Resignation, winner: Some(side.other()) });
        }
    }

    /// Plays an action that is the host's to make: a bot's, or what chance picks.
    pub fn play_as_host(&mut self, action: Action, now: u64) -> Result<(), Error> {
        if self.result().is_none() {
            self.play(self.head, action)?;
            self.keep_time(now);
        }
        Ok(())
    }

    /// Ends the game where it stands, unless it is over.
    pub fn rule(&mut self, ruling: Ruling) {
        if self.facts.arena.is_some() && self.result().is_none() {
            self.paths.facts(self.head).ruling = Some(ruling);
            self.derive();
        }
    }

    /// What to tell a player who has the first `known` actions.
    pub fn report(&self, known: usize, now: u64) -> Report {
        let length = self.tree()[self.head].depth();
        let from = known.min(length);
        let (left, spent) = self.turn_so_far(now);
        let ruling = self.facts_of(self.head).ruling;
        Report { from, actions: self.actions_after(from), length, ruling, left, spent }
    }

    /// Whether the next action is chance's, which the host draws.
    pub fn awaits_draw(&self) -> bool {
        self.result().is_none() && self.waits_for_chance(self.head)
    }

    fn take_action(&mut self, side: Side, at: usize, action: Action, now: u64) -> bool {
        let head = &self.tree()[self.head];
        if at != head.depth() || side != head.data.to_act || head.data.waits_for_chance {
            return false;
        }
        if let Some(ruling) = self.due_ruling(now) {
            self.rule(ruling);
        }
        self.result().is_none() && self.play_as_host(action, now).is_ok()
    }

    fn action_at(&self, index: usize) -> Option<Action> {
        self.tree().turns_to(self.head).get(index).map(|turn| turn.action)
    }

    fn actions_after(&self, count: usize) -> Vec<String> {
        let turns = self.tree().turns_to(self.head).into_iter().skip(count);
        turns.take(MAX_ACTIONS).map(|turn| turn.action.to_string()).collect()
    }
}

/// A player's part.
impl Game {
    /// What this player has done that the host has yet to confirm.
    pub fn submission(&self) -> Submission {
        let from = self.tree()[self.confirmed()].depth();
        let resigns = self.side().is_some_and(|side| self.seats[side].resigned);
        Submission { from, actions: self.actions_after(from), resigns }
    }

    /// Merges the host's report. Tells whether this copy then has all of the game.
    pub fn take_report(&mut self, report: &Report, now: u64) -> Result<bool, Error> {
        let confirmed = self.tree().turns_to(self.confirmed());
        let Some(known) = confirmed.get(..report.from) else { return Ok(false) };
        let mut actions: Vec<Action> = known.iter().map(|turn| turn.action).collect();
        for action in &report.actions {
            actions.push(action.parse()?);
        }
        let is_whole = actions.len() == report.length;
        self.merge(&self.hosts_copy(&actions, report.ruling.filter(|_| is_whole))?)?;

        // The host has taken another move of this player's, which was made in another tab.
        if !self.tree().continues(self.head, self.confirmed()) {
            self.mark_played(self.confirmed());
            self.derive();
        }
        if is_whole && self.tree()[self.head].depth() == report.length {
            self.set_reading(report.left, now.saturating_add_signed(report.spent.saturating_neg()));
        }
        Ok(is_whole)
    }

    /// The end of the path that the host has confirmed. It is kept as what the other seat has said.
    fn confirmed(&self) -> NodeId {
        self.side().map_or(self.head, |side| self.seats[side.other()].path)
    }

    fn hosts_copy(&self, actions: &[Action], ruling: Option<Ruling>) -> Result<Self, Error> {
        let facts = Facts { started: self.facts.started, ..Facts::default() };
        let mut copy = Self::empty(self.id.clone(), Paths::new(self.tree().setup()), facts);
        let mut end = ROOT;
        for &action in actions {
            end = copy.paths.add(end, action)?;
            copy.paths.facts(end).played.set(true);
        }
        copy.paths.facts(end).ruling = ruling;
        copy.seats[self.side().unwrap_or_default().other()].path = end;
        Ok(copy)
    }
}
