//! The one way in which two copies of a game become one.
//!
//! Each fact merges by taking the larger of two values in some fixed order. That is why the order of
//! merging doesn't matter, and merging again changes nothing.

use qttt_engine::ROOT;

use crate::facts::Facts;
use crate::{BySide, Error, Game, Holder, Live, Side};

impl Game {
    /// Adds the facts of another copy of this game.
    ///
    /// One thing is not shared: if the two copies are held by opposite players, each keeps its side.
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        if self.id != other.id || self.tree().setup() != other.tree().setup() {
            return Err(Error::AnotherGame);
        }
        // Two visitors may both have played as the guest before the host chose one of them, or a seat
        // may have been handed out again. A copy that has the wrong holder gives only variations.
        let mut unseated;
        let mut other = other;
        let is_outdated = self.has_replaced_holder(other);
        if other.has_replaced_holder(self) {
            unseated = other.clone();
            unseated.unseat();
            other = &unseated;
        }
        if is_outdated {
            self.unseat();
        }

        // After an agreed takeback, what was played before it counts only if it is played again.
        if other.facts.round > self.facts.round {
            self.paths.forget_played();
        }
        let here = self.paths.merge(&other.paths, other.facts.round >= self.facts.round);
        for side in Side::BOTH {
            let theirs = &other.seats[side];
            self.seats[side].merge(theirs.with_path(here[theirs.path]), &self.paths);
        }
        self.facts.merge(&other.facts);
        self.derive();
        Ok(())
    }

    /// Merges a copy that the person has opened or imported. A deletion holds only where it was made,
    /// so any path that either copy shows is shown afterwards.
    pub fn import(&mut self, other: &Self) -> Result<(), Error> {
        let mut shown: Vec<_> = self.tree().turns_with_ids().iter().map(|(id, _)| *id).collect();
        self.merge(other)?;
        let mut theirs = Vec::new();
        for each in other.tree().turns() {
            let parent = each.parent.map_or(ROOT, |index| theirs[index]);
            theirs.push(self.paths.add(parent, each.turn.action)?);
        }
        shown.extend(theirs);
        for node in shown {
            self.paths.facts(node).deleted.set(false);
        }
        self.derive();
        Ok(())
    }

    fn has_replaced_holder(&self, other: &Self) -> bool {
        Holder::is_replaced(self.facts.host.as_ref(), other.facts.host.as_ref())
            || Holder::is_replaced(self.facts.guest.as_ref(), other.facts.guest.as_ref())
    }

    fn unseat(&mut self) {
        self.paths.forget_played();
        for node in self.tree().ids() {
            self.paths.facts(node).timeouts = BySide::default();
        }
        self.seats = BySide::default();
        self.facts.round = 0;
        self.facts.ended = None;
        self.facts.stopwatch = None;
        self.facts.coin.commitments = BySide::default();
        // From now on, only a key shows which seat is this copy's.
        self.facts.side = None;
        if let Some(live) = &mut self.facts.live {
            live.posted = 0;
        }
    }
}

impl Facts {
    fn merge(&mut self, other: &Self) {
        self.opponent = self.opponent.max(other.opponent);
        self.side = self.side.or(other.side);
        self.started = self.started.min(other.started);
        self.changed = self.changed.max(other.changed);
        self.ended = self.ended.into_iter().chain(other.ended).min();
        self.scored |= other.scored;
        self.took_back |= other.took_back;
        self.round = self.round.max(other.round);
        self.draw_agreed |= other.draw_agreed;
        self.by_links = self.by_links.max(other.by_links);
        self.link_sent = self.link_sent.max(other.link_sent);
        keep_larger(&mut self.series, &other.series);
        keep_larger(&mut self.note, &other.note);
        self.clock = self.clock.max(other.clock);
        keep_larger(&mut self.stopwatch, &other.stopwatch);
        self.arena = self.arena.max(other.arena);
        self.reading = self.reading.max(other.reading);
        self.coin.merge(&other.coin);
        keep_larger(&mut self.host, &other.host);
        keep_larger(&mut self.guest, &other.guest);
        match (&mut self.live, &other.live) {
            (Some(mine), Some(theirs)) => mine.merge(theirs),
            (mine @ None, theirs) => mine.clone_from(theirs),
            (Some(_), None) => {}
        }
    }
}

impl Live {
    fn merge(&mut self, other: &Self) {
        keep_larger(&mut self.invitation, &other.invitation);
        for (public, private) in &other.keys {
            self.keys.entry(public.clone()).or_insert_with(|| private.clone());
        }
        self.loading = self.loading.max(other.loading);
        keep_larger(&mut self.ticket, &other.ticket);
        self.posted = self.posted.max(other.posted);
        keep_larger(&mut self.next, &other.next);
        keep_larger(&mut self.replaced_by, &other.replaced_by);
    }
}

fn keep_larger<T: Ord + Clone>(mine: &mut T, theirs: &T) {
    if *theirs > *mine {
        mine.clone_from(theirs);
    }
}
