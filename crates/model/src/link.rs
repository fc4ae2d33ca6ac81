//! Play by link. A turn link is a small copy of the game, as its sender has it.

use qttt_engine::NodeId;
use serde::{Deserialize, Serialize};

use crate::{EndedBy, Error, Flip, Game, NewGame, Opponent, SeatState, Side, Toggle};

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
    /// Whether the sender says that the player to act has lost on time.
    pub out_of_time: bool,
    /// The sender's share of the coin.
    pub coin: Option<String>,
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
        if let Some(share) = &link.coin {
            game.add_coin_share(link.side.other(), game.head, share);
        }
        Ok(game)
    }

    /// Merges a link that the person has opened. One that cheats at the coin is refused, and so is one
    /// whose flips can't be checked, unless the person has `consented` to that.
    pub fn open_link(&mut self, link: &TurnLink, consented: bool) -> Result<(), Error> {
        // Anyone can write a link that seems to be the person's own, so its calls are not taken for theirs.
        let is_from_friend = self.side() == Some(link.side);
        let link = TurnLink {
            round: link.round.or(Some(self.facts.round)),
            coin: link.coin.clone().filter(|_| is_from_friend || consented),
            ..link.clone()
        };
        let mut copy = Self::from_link(&link, self.facts.started)?;
        // A spectator who is sent a player's link goes on watching.
        copy.facts.side = self.side();
        // A link is not signed, so it is taken to be from whoever has the seat now.
        (copy.facts.host, copy.facts.guest) = (self.facts.host.clone(), self.facts.guest.clone());
        (copy.facts.clock, copy.facts.coin.checked) = (self.facts.clock, self.facts.coin.checked);
        if link.out_of_time {
            copy.declare_timeout(link.side.other(), copy.head);
        }
        match self.coin_fault(&copy).filter(|fault| fault.stands(consented)) {
            Some(fault) => Err(fault.into()),
            None => self.import(&copy),
        }
    }

    /// The link to send now, if the game goes by links and the friend has something to be told.
    pub fn link_to_send(&self) -> Option<TurnLink> {
        self.turn_link().filter(|_| self.is_by_links() && self.owes_link())
    }

    /// The game as it stands, as a link for the friend. Sending it makes a live game go on by links.
    pub fn turn_link(&self) -> Option<TurnLink> {
        let side = self.side().filter(|_| self.is_between_friends())?;
        let was_live = self.facts.guest.is_some() || self.facts.round > 0;
        Some(TurnLink {
            id: self.id.clone(),
            side: side.other(),
            record: self.record(self.head),
            resigned: self.seats[side].resigned,
            draw_agreed: self.is_draw_agreed(),
            out_of_time: self.has_declared_timeout(side, self.head),
            coin: self.coin_share(side, self.head),
            round: was_live.then_some(self.facts.round),
            by_links: self.links_switched_on(),
            series: self.facts.series.clone(),
        })
    }

    /// Notes that a link is on its way, after which its moves can't be undone.
    pub fn note_link_sent(&mut self, link: &TurnLink) -> Result<(), Error> {
        let is_current = self.turn_link().as_ref() == Some(link);
        self.open_link(link, true)?;
        if is_current {
            let side = link.side.other();
            self.say(side, |_| {});
            self.facts.link_sent = Some((self.facts.by_links, self.seats[side].counter));
        }
        Ok(())
    }

    /// Makes a live game go on by links, or go back to its relays.
    pub fn set_by_links(&mut self, by_links: bool) {
        let before = self.facts.by_links;
        self.facts.by_links.set(by_links);
        if let Some(side) = self.side().filter(|_| self.facts.by_links != before) {
            self.seats[side].counter = self.seats[side].counter.saturating_add(1);
        }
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
        self.is_between_friends() && self.side().is_some() && !self.is_live()
    }

    /// Whether two distant players settle the game between them, with no arbiter.
    pub(crate) fn is_between_friends(&self) -> bool {
        self.facts.opponent == Opponent::Friend && self.facts.arena.is_none()
    }

    /// Brings a seat's state up to date with the game, after some `change` to it. Its counter rises if
    /// that says anything new.
    pub(crate) fn say(&mut self, side: Side, change: impl FnOnce(&mut SeatState)) {
        let before = self.seats[side].clone();
        change(&mut self.seats[side]);
        let (over, path) = (self.result().is_some(), self.path_to_say(side));
        let seat = &mut self.seats[side];
        if seat.round != self.facts.round {
            (seat.round, seat.takeback_to) = (self.facts.round, None);
        }
        seat.path = path;
        seat.over |= over;
        if *seat != before || seat.counter == 0 {
            seat.counter = seat.counter.saturating_add(1);
        }
    }

    /// Whether the game has moved on since a seat last said where it stands.
    pub(crate) fn has_news(&self, side: Side) -> bool {
        let seat = &self.seats[side];
        let moved = (seat.round, seat.path) != (self.facts.round, self.path_to_say(side));
        seat.counter == 0 || moved || (self.result().is_some() && !seat.over)
    }

    /// A loss on time takes the game back to its position, but what a seat has said stays said.
    fn path_to_say(&self, side: Side) -> NodeId {
        let seat = &self.seats[side];
        let is_cut_short = seat.round == self.facts.round && self.is_timeout(self.head);
        if is_cut_short { self.paths.further(seat.path, self.head, true) } else { self.head }
    }

    /// Whether the next step is the friend's, who needs a link for it.
    pub(crate) fn owes_link(&self) -> bool {
        let Some(side) = self.side().filter(|_| !self.is_arriving()) else { return false };
        let is_stuck = matches!(self.flip(), Some(Flip::Waiting | Flip::OtherBrowser));
        match self.result().map(|result| result.by) {
            None => self.tree()[self.head].data.to_act != side || is_stuck,
            Some(EndedBy::Play) => self.player_of(self.head) == Some(side),
            Some(EndedBy::Time) => self.has_declared_timeout(side, self.head),
            Some(EndedBy::Resignation | EndedBy::BothResigning) => self.seats[side].resigned,
            Some(EndedBy::Agreement) => true,
            Some(EndedBy::Forfeit | EndedBy::Stopped) => false,
        }
    }

    /// A live game that was imported without its key can go on only by links, and its link says so.
    fn links_switched_on(&self) -> Toggle {
        let mut by_links = self.facts.by_links;
        by_links.set(true);
        by_links
    }
}
