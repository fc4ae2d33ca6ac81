//! Play by link. A turn link is a small copy of the game, as its sender has it.

use serde::{Deserialize, Serialize};

use crate::{EndedBy, Error, Game, NewGame, Opponent, SeatState, Side, Toggle};

/// What a link made by "Send your move" says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TurnLink {
    /// The game's ID.
    pub id: String,
    /// The receiver's side.
    pub side: Side,
    /// The path that has been played.
    pub record: String,
    /// Whether the sender has resigned.
    pub resigned: bool,
    /// Whether a draw was agreed.
    pub draw_agreed: bool,
    /// The number of agreed takebacks. A link may leave it out, and then it is the receiver's.
    pub round: Option<u32>,
    /// How often the game has changed between live play and links.
    pub by_links: Toggle,
    /// For a rematch, the ID of the first game between the two.
    pub series: Option<String>,
}

impl Game {
    /// The game as a link has it, for its receiver.
    pub fn from_link(link: &TurnLink, now: u64) -> Result<Self, Error> {
        let mut game = Self::new(NewGame {
            id: link.id.clone(),
            record: link.record.clone(),
            opponent: Opponent::Friend,
            side: Some(link.side),
            now,
            series: link.series.clone(),
            ..NewGame::default()
        })?;
        game.facts.round = link.round.unwrap_or(0);
        game.facts.by_links = link.by_links;
        game.facts.draw_agreed = link.draw_agreed;
        game.say(link.side.other(), |sender| sender.resigned = link.resigned);
        Ok(game)
    }

    /// Merges a link that the person has opened.
    pub fn open_link(&mut self, link: &TurnLink) -> Result<(), Error> {
        let link = TurnLink { round: link.round.or(Some(self.facts.round)), ..link.clone() };
        let mut copy = Self::from_link(&link, self.facts.started)?;
        // A spectator who is sent a player's link goes on watching.
        copy.facts.side = self.side();
        self.import(&copy)
    }

    /// The link to send now, if the game goes by links and the friend has something to be told.
    pub fn link_to_send(&self) -> Option<TurnLink> {
        let side = self.side().filter(|&side| self.is_by_links() && self.owes_link(side))?;
        let was_live = self.facts.guest.is_some() || self.facts.round > 0;
        Some(TurnLink {
            id: self.id.clone(),
            side: side.other(),
            record: self.record(self.head),
            resigned: self.seats[side].resigned,
            draw_agreed: self.is_draw_agreed(),
            round: was_live.then_some(self.facts.round),
            by_links: self.links_switched_on(),
            series: self.facts.series.clone(),
        })
    }

    /// Notes that a link is on its way, after which its moves can't be undone.
    pub fn note_link_sent(&mut self, link: &TurnLink) -> Result<(), Error> {
        let is_current = self.link_to_send().as_ref() == Some(link);
        self.open_link(link)?;
        if is_current {
            let side = link.side.other();
            self.say(side, |_| {});
            self.facts.link_sent = Some((self.facts.by_links, self.seats[side].counter));
        }
        Ok(())
    }

    /// Makes a live game go on by links, or go back to its relays.
    pub fn set_by_links(&mut self, by_links: bool) {
        self.facts.by_links.set(by_links);
    }

    /// Whether there is a link to send that has not been sent.
    pub(crate) fn has_unsent_link(&self) -> bool {
        let Some(side) = self.link_to_send().map(|link| link.side.other()) else { return false };
        let now = Some((self.facts.by_links, self.seats[side].counter));
        let known_draw = self.facts.draw_agreed && self.seats[side.other()].over;
        (self.facts.link_sent < now || self.has_news(side))
            && (self.seats[side].resigned || !known_draw)
    }

    pub(crate) fn is_by_links(&self) -> bool {
        self.facts.opponent == Opponent::Friend && self.side().is_some() && !self.is_live()
    }

    /// Brings a seat's state up to date with the game, after some `change` to it. Its counter rises if
    /// that says anything new.
    pub(crate) fn say(&mut self, side: Side, change: impl FnOnce(&mut SeatState)) {
        let before = self.seats[side].clone();
        change(&mut self.seats[side]);
        let over = self.result().is_some();
        let seat = &mut self.seats[side];
        if seat.round != self.facts.round {
            (seat.round, seat.takeback_to) = (self.facts.round, None);
        }
        seat.path = self.head;
        seat.over |= over;
        if *seat != before || seat.counter == 0 {
            seat.counter = seat.counter.saturating_add(1);
        }
    }

    /// Whether the game has moved on since a seat last said where it stands.
    pub(crate) fn has_news(&self, side: Side) -> bool {
        let seat = &self.seats[side];
        let moved = (seat.round, seat.path) != (self.facts.round, self.head);
        seat.counter == 0 || moved || (self.result().is_some() && !seat.over)
    }

    fn owes_link(&self, side: Side) -> bool {
        let head = &self.tree()[self.head];
        match self.result().map(|result| result.by) {
            None => head.data.to_act != side,
            Some(EndedBy::Play) => head.turn().is_some_and(|turn| Side::from(turn.player) == side),
            Some(EndedBy::Resignation | EndedBy::BothResigning) => self.seats[side].resigned,
            Some(EndedBy::Agreement) => true,
        }
    }

    /// A live game that was imported without its key can go on only by links, and its link says so.
    fn links_switched_on(&self) -> Toggle {
        let mut by_links = self.facts.by_links;
        by_links.set(true);
        by_links
    }
}
