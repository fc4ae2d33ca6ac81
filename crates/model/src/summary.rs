use serde::Serialize;

use crate::{BotLevel, BySide, Ending, Game, OfferKind, Opponent, Side, TimeControl};

/// The last moment that JavaScript's `Date` can hold.
pub(crate) const FOREVER: u64 = 8_640_000_000_000_000;
/// How long a friend's receipt of the end, or answer to a rematch, is listened for: a week.
const PATIENCE_MILLIS: u64 = 7 * 24 * 3_600_000;
/// How long after the end an offer of a rematch is listened for: a day.
const AFTERMATH_MILLIS: u64 = 24 * 3_600_000;

/// How a game stands. It is stored beside the game, so that lists and scores need not replay any.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The name that all its copies share.
    pub id: String,
    /// The record of its empty board.
    pub setup: String,
    /// Its main line. While it is unfinished, that includes what was undone and can be redone.
    pub record: String,
    /// The number of actions that stand.
    pub played: usize,
    /// Who acts next.
    pub turn: Side,
    /// Who has each side.
    pub seats: BySide<Seat>,
    /// How it ended, if it has.
    pub result: Option<Ending>,
    /// When it was last played in, in milliseconds since 1970.
    pub changed: u64,
    /// Whether its result counts for the person here.
    pub scored: bool,
    /// Whether a move was ever taken back.
    pub took_back: bool,
    /// Whether it holds nothing that a person would miss: at most the bot's first move, or an
    /// invitation by link that was never sent.
    pub untouched: bool,
    /// Whether a friend by link has yet to be sent the game as it stands.
    pub unsent: bool,
    /// The ID of the first game in its run of rematches.
    pub series: String,
    /// The comment on an imported record.
    pub note: Option<String>,
    /// The time that each player started with, if that is limited.
    pub clock: Option<TimeControl>,
    /// Present if it is played or watched over relays.
    pub live: Option<LiveStatus>,
    /// Whether it holds a live game's secret, which a plain export leaves out.
    pub has_secret: bool,
    /// Until when it needs its relays, even while another game is on the board.
    pub listen_until: u64,
}

/// Who has a side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "a field's name says what it is")]
pub enum Seat {
    /// A person at this screen.
    Here,
    /// The bot.
    Bot { level: BotLevel },
    /// A friend who sends links.
    Link { name: Option<String> },
    /// A player on the relays.
    Live { name: Option<String> },
    /// Another member of a room, or its host's bot. Their name is not kept.
    Arena { bot: bool },
}

/// What a list or a status line says of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LiveStatus {
    /// Whether the person here has asked for a takeback, and waits for the answer.
    pub paused: bool,
    /// Whether they have invited, and nobody has come.
    pub inviting: bool,
    /// Whether they have opened a link, and no relay has yet shown them the game.
    pub arriving: bool,
    /// Whether the friend waits for them to move or to answer.
    pub wants_me: bool,
    /// What the friend has offered, if that waits for their answer.
    pub offered: Option<OfferKind>,
}

impl Game {
    /// How the game stands.
    pub fn summary(&self) -> Summary {
        let (facts, tree, result) = (&self.facts, self.tree(), self.result());
        Summary {
            id: self.id.clone(),
            setup: format!("{}:", tree.setup()),
            record: self.record(if result.is_some() { self.head } else { tree.end_of(self.head) }),
            played: tree[self.head].depth(),
            turn: tree[self.head].data.to_act,
            seats: BySide::from_fn(|side| self.seat(side)),
            result,
            changed: facts.changed,
            scored: facts.scored && self.side().is_some(),
            took_back: facts.took_back || facts.round > 0,
            untouched: self.is_untouched(),
            unsent: self.has_unsent_link(),
            series: facts.series.as_ref().unwrap_or(&self.id).clone(),
            note: facts.note.clone(),
            clock: facts.clock,
            live: self.is_live().then(|| LiveStatus {
                paused: self.is_paused(),
                inviting: self.is_inviting(),
                arriving: self.is_arriving(),
                wants_me: self.side().is_some_and(|side| self.friend_waits_for(side)),
                offered: self.side().and_then(|side| self.offered_to(side)),
            }),
            has_secret: facts.live.is_some(),
            listen_until: self.listen_until().min(FOREVER),
        }
    }

    fn seat(&self, side: Side) -> Seat {
        let name = Some(self.seats[side].name.clone()).filter(|name| !name.is_empty());
        match self.facts.opponent {
            _ if self.side() == Some(side) && !self.is_arriving() => Seat::Here,
            Opponent::Here => Seat::Here,
            Opponent::Bot { level } => Seat::Bot { level },
            Opponent::Friend if self.facts.arena.is_some() => {
                Seat::Arena { bot: self.facts.arena.and_then(|terms| terms.bot) == Some(side) }
            }
            Opponent::Friend if self.is_by_links() => Seat::Link { name },
            Opponent::Friend => Seat::Live { name },
        }
    }

    fn is_untouched(&self) -> bool {
        let tree = self.tree();
        let by_bot = |side: Side| matches!(self.seat(side), Seat::Bot { .. });
        let mut turns = tree.ids().filter(|&id| self.has(id)).filter_map(|id| tree[id].turn());
        let shared = self.facts.live.is_some()
            || self.facts.arena.is_some()
            || self.seats != BySide::default();
        !shared && self.result().is_none() && turns.all(|turn| by_bot(turn.player.into()))
    }

    fn offered_to(&self, side: Side) -> Option<OfferKind> {
        self.pending_offer().filter(|offer| offer.by != side).map(|offer| offer.kind)
    }

    fn friend_waits_for(&self, side: Side) -> bool {
        let is_on = self.result().is_none() && !self.is_paused() && !self.is_arriving();
        let is_to_act = is_on && self.tree()[self.head].data.to_act == side;
        let has_friend = self.is_full() || self.seats[side.other()].counter > 0;
        has_friend && (is_to_act || self.offered_to(side).is_some())
    }

    fn listen_until(&self) -> u64 {
        let Some(side) = self.side().filter(|&side| self.private_key(side).is_some()) else {
            return 0;
        };
        let (is_over, for_a_while) =
            (self.result().is_some(), self.facts.changed + PATIENCE_MILLIS);
        if !self.is_live() {
            // The friend may not know yet that the game goes by links, and still post a move.
            return if is_over { 0 } else { for_a_while };
        }
        if !is_over || !self.is_posted(side) {
            return FOREVER;
        }
        if !self.is_full() {
            return 0;
        }
        // Until the friend has the same ending, something of theirs may yet cross it.
        let is_shared = self.seats[side.other()].over && self.has_receipt_from(side.other());
        let has_next = self.facts.live.as_ref().is_some_and(|live| live.next.is_some());
        match (is_shared && self.pending_offer().is_none(), has_next) {
            (true, true) => 0,
            (true, false) => self.facts.changed + AFTERMATH_MILLIS,
            (false, _) => for_a_while,
        }
    }
}
