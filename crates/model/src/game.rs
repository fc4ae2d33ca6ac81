use qttt_engine::{Action, NodeId, ROOT, RecordFault, Tree};
use serde::Deserialize;

use crate::facts::Facts;
use crate::paths::{NodeFacts, Paths};
use crate::{
    ArenaTerms, BySide, CoinFault, Error, Flip, Holder, Live, NodeData, Opponent, SeatState, Side,
    TimeControl, Toggle,
};

/// One copy of a game. A method that returns an error changes nothing.
///
/// Its nodes keep their IDs for as long as it lives. Another copy has other IDs.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) id: String,
    pub(crate) paths: Paths,
    pub(crate) seats: BySide<SeatState>,
    pub(crate) facts: Facts,
    /// Where the game stands. It is derived from the fields above.
    pub(crate) head: NodeId,
}

/// What a game starts from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NewGame {
    /// The name that all its copies share.
    pub id: String,
    /// A record, which may have variations. The game stands at the end of its main line.
    pub record: String,
    /// Whom the person here plays.
    pub opponent: Opponent,
    /// The side of the person here, unless they watch.
    pub side: Option<Side>,
    /// The time, in milliseconds since 1970.
    pub now: u64,
    /// Whether it counts for nothing. That is so anyway if it is over already.
    #[serde(default)]
    pub practice: bool,
    /// Shown in place of the players' names.
    #[serde(default)]
    pub note: Option<String>,
    /// For a rematch, the ID of the first game against the same friend.
    #[serde(default)]
    pub series: Option<String>,
    /// The time that each player has, in a live game or for two at one screen.
    #[serde(default)]
    pub clock: Option<TimeControl>,
    /// For a game over relays.
    #[serde(default)]
    pub live: Option<Live>,
    /// For a game over relays, if its guest is known.
    #[serde(default)]
    pub guest: Option<Holder>,
    /// For a game over relays, if the inviter's seat has been handed out again.
    #[serde(default)]
    pub host: Option<Holder>,
    /// For a game in a room's arena.
    #[serde(default)]
    pub arena: Option<ArenaTerms>,
}

impl NewGame {
    /// A game for two players at one screen.
    pub fn for_two(id: &str, record: &str) -> Self {
        Self { id: id.into(), record: record.into(), side: Some(Side::X), ..Self::default() }
    }
}

impl Game {
    /// Starts a game.
    pub fn new(new: NewGame) -> Result<Self, Error> {
        let tree: Tree = new.record.parse()?;
        let by_links =
            new.opponent == Opponent::Friend && new.live.is_none() && new.arena.is_none();
        let facts = Facts {
            opponent: new.opponent,
            side: new.side,
            started: new.now,
            changed: new.now,
            by_links: if by_links { Toggle::ON } else { Toggle::default() },
            series: new.series,
            note: new.note,
            clock: new.clock,
            host: new.host,
            guest: new.guest,
            live: new.live,
            arena: new.arena,
            ..Facts::default()
        };
        let mut game = Self::empty(new.id, Paths::new(tree.setup()), facts);
        game.facts.coin.checked = game.shares_coin();
        game.add_tree(&tree)?;
        game.paths.add_played(&tree.main_line())?;
        game.derive();
        game.facts.scored = !new.practice && game.result().is_none();
        if game.facts.arena.is_some() {
            game.keep_time(new.now);
        }
        Ok(game)
    }

    pub(crate) fn empty(id: String, paths: Paths, facts: Facts) -> Self {
        Self { id, paths, seats: BySide::default(), facts, head: ROOT }
    }

    /// The name that all its copies share.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its paths. The main line passes through the head, and goes on with what was taken back.
    pub fn tree(&self) -> &Tree<NodeData> {
        &self.paths.tree
    }

    /// The position where the game stands.
    pub fn head(&self) -> NodeId {
        self.head
    }

    /// The canonical record of the path to a node.
    pub fn record(&self, node: NodeId) -> String {
        self.paths.record(node)
    }

    /// Who chose the action that leads to a node. Nobody chooses how a coin falls.
    pub fn decider(&self, node: NodeId) -> Option<Side> {
        Paths::decider(self.tree()[node].turn()?)
    }

    /// Whether a node is in the tree, and not deleted.
    pub fn has(&self, node: NodeId) -> bool {
        let tree = self.tree();
        let is_listed =
            |node| tree[node].parent().is_none_or(|p| tree[p].children().contains(&node));
        tree.ids().contains(&node) && is_listed(node)
    }

    /// The node at the end of a record's main line, if the tree has it.
    pub fn find(&self, record: &str) -> Option<NodeId> {
        let path: qttt_engine::Game = record.parse().ok()?;
        let mut actions = path.played().iter().map(|turn| turn.action);
        let node = actions.try_fold(ROOT, |node, action| self.tree().child(node, action))?;
        (path.position().setup() == self.tree().setup() && self.has(node)).then_some(node)
    }

    /// Plays an action in a position, and returns the node that it leads to. At the head that
    /// continues the game, if it takes more moves. Anywhere else it makes a variation.
    pub fn play(&mut self, from: NodeId, action: Action) -> Result<NodeId, Error> {
        let is_held = self.is_called_off() || self.is_paused() || self.is_arriving();
        let continues = from == self.head && !is_held;
        let drawn = Flip::Ready { action: action.to_string() };
        if continues && self.flip().is_some_and(|flip| flip != drawn) {
            return Err(CoinFault::False.into());
        }
        let add = |game: &mut Self| {
            let node = game.paths.try_action(from, action)?;
            if continues {
                game.mark_played(node);
            }
            game.derive();
            Ok(node)
        };
        // A plain next move can't break a limit, so it is spared the check.
        let branches = !continues || !self.tree()[from].children().is_empty();
        if branches { self.within_limits(add) } else { add(self) }
    }

    /// Adds the paths of a record as variations, and brings back any of them that were deleted.
    pub fn add_paths(&mut self, record: &str) -> Result<(), Error> {
        let tree: Tree = record.parse()?;
        self.within_limits(|game| {
            game.add_tree(&tree)?;
            game.derive();
            Ok(())
        })
    }

    /// Deletes a node and all that follows it. The path that has been played can't be deleted.
    pub fn delete_path(&mut self, start: NodeId) {
        if self.tree().continues(self.head, start) {
            return;
        }
        let mut pending = vec![start];
        while let Some(node) = pending.pop() {
            self.paths.facts(node).deleted.set(true);
            pending.extend(self.tree()[node].children());
        }
        self.derive();
    }

    /// Whether the person here may make the game stand at a node. A result stands, as does whatever
    /// two friends have sent each other, and their coin. In a live game, every move is sent at once.
    pub fn can_move_head(&self, node: NodeId) -> bool {
        let sent = self.sent_paths().fold(ROOT, |a, b| self.paths.further(a, b, true));
        let keeps_coin =
            !self.shares_coin() || self.latest_flip(node) == self.latest_flip(self.head);
        self.result().is_none()
            && !self.is_live()
            && self.facts.arena.is_none()
            && self.tree().continues(node, sent)
            && keeps_coin
    }

    /// Makes the game stand at a node, if it may. That is an undo, a redo, or a change of path. What
    /// it replaces stays in the tree.
    pub fn move_head(&mut self, node: NodeId) -> Result<(), Error> {
        if !self.can_move_head(node) {
            return Ok(());
        }
        self.within_limits(|game| {
            game.facts.took_back |= !game.tree().continues(node, game.head);
            game.mark_played(node);
            game.derive();
            Ok(())
        })
    }

    /// Resigns for a side, unless the game is over.
    pub fn resign(&mut self, side: Side) {
        if self.result().is_none() && !self.is_arriving() {
            self.seats[side].resigned = true;
        }
    }

    /// Dates a move or an ending, for the clocks, the list of games and the scoreboard.
    pub fn note_time(&mut self, now: u64) {
        self.keep_time(now);
        self.facts.changed = self.facts.changed.max(now);
        if self.result().is_some() {
            self.facts.ended.get_or_insert(now);
        }
    }

    /// Works out where the game stands from its facts. Every change to the paths ends with this.
    pub(crate) fn derive(&mut self) {
        let reached = self.paths.reached(self.sent_paths());
        let tree = self.tree();
        // A game that was played to its end stays so, even if another copy undid an earlier move.
        let is_played_out = |id: NodeId| {
            let data = tree[id].data;
            data.score.is_some() && data.facts.played.is_on()
        };
        let between_friends = self.facts.opponent == Opponent::Friend;
        let candidates = tree.ids().filter(|&id| reached[id] || is_played_out(id));
        let furthest = candidates.fold(ROOT, |a, b| self.paths.further(a, b, between_friends));
        self.head = self.first_stop().unwrap_or(furthest);
        self.paths.arrange(self.head);
    }

    pub(crate) fn facts_of(&self, node: NodeId) -> NodeFacts {
        self.tree()[node].data.facts
    }

    /// Who played the action that leads to a node.
    pub(crate) fn player_of(&self, node: NodeId) -> Option<Side> {
        Some(self.tree()[node].turn()?.player.into())
    }

    /// The latest node up to `end` that an action of a side's leads to.
    pub(crate) fn latest_turn(&self, side: Side, end: NodeId) -> Option<NodeId> {
        self.tree().ancestors(end).find(|&node| self.player_of(node) == Some(side))
    }

    /// Whether the path to `end` has an action of a side's that the path to `known` lacks.
    pub(crate) fn acts_between(&self, side: Side, end: NodeId, known: NodeId) -> bool {
        self.latest_turn(side, end).is_some_and(|node| !self.tree().continues(known, node))
    }

    /// The paths that the seats have sent in this round.
    pub(crate) fn sent_paths(&self) -> impl Iterator<Item = NodeId> {
        let seats = [&self.seats.x, &self.seats.o].into_iter();
        seats.filter(|seat| seat.round == self.facts.round).map(|seat| seat.path)
    }

    /// Marks the path to a node as played, and as undone whatever would compete with it.
    pub(crate) fn mark_played(&mut self, target: NodeId) {
        let goes_on = self.tree().continues(target, self.head);
        if !goes_on {
            // Redo then follows the path that is being left.
            self.paths.promote(self.head);
        }
        let on_path = self.paths.on_paths_to([target].into_iter());
        let was_on_path = self.paths.on_paths_to([self.head].into_iter());
        let mut after_head = vec![false; on_path.len()];
        for id in self.tree().ids() {
            let Some(parent) = self.tree()[id].parent() else { continue };
            after_head[id] = parent == self.head || after_head[parent];
            let facts = self.paths.facts(id);
            // Going on leaves earlier rival paths marked, since the friend may yet answer one.
            if on_path[id] || after_head[id] || !goes_on {
                facts.played.set(on_path[id]);
            }
            if on_path[id] || was_on_path[id] {
                facts.deleted.set(false);
            }
        }
    }

    pub(crate) fn add_tree(&mut self, tree: &Tree) -> Result<(), Error> {
        if tree.setup() != self.tree().setup() {
            return Err(RecordFault::AnotherSetup.into());
        }
        let mut nodes = Vec::new();
        for each in tree.turns() {
            let parent = each.parent.map_or(ROOT, |index| nodes[index]);
            nodes.push(self.paths.try_action(parent, each.turn.action)?);
        }
        Ok(())
    }

    /// Keeps a change only if the game's record can still be read. Merges are not held to this, and a
    /// game that they have made too large can still be played.
    fn within_limits<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut changed = self.clone();
        let value = change(&mut changed)?;
        if let Err(fault) = changed.tree().check_limits()
            && self.tree().check_limits().is_ok()
        {
            return Err(fault.into());
        }
        *self = changed;
        Ok(value)
    }
}
