//! A game as JSON, for storage and exports. This is version 3 of the stored data.
//!
//! Equal games give equal text, whatever order their facts arrived in.

use std::cmp::Reverse;

use qttt_engine::{self as engine, NodeId, ROOT};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::facts::{Facts, is_default};
use crate::paths::{NodeFacts, Paths};
use crate::summary::FOREVER;
use crate::{BySide, Error, Game, Opponent, Ruling, SeatState, Side, version2};

const MAX_ID_LENGTH: usize = 40;

/// Nodes are named by number here: 0 is the empty board, and the actions count from 1 as listed.
///
/// The facts are read apart from the rest, since serde's reader of flattened fields would bring a second
/// deserializer into the page's download.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: String,
    setup: String,
    paths: Vec<Run>,
    /// A ruling on the empty board, which no run of actions can hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    ruling: Option<Ruling>,
    #[serde(default, skip_serializing_if = "is_default")]
    seats: BySide<SeatState<usize>>,
    #[serde(flatten, skip_deserializing)]
    facts: Facts,
}

/// Actions that follow one another, and whose nodes have the same facts.
#[derive(Serialize, Deserialize)]
struct Run {
    /// The number of the node that the first action is played from.
    after: usize,
    actions: String,
    #[serde(flatten, skip_deserializing)]
    facts: NodeFacts,
}

impl Game {
    /// All the game's facts, as JSON.
    pub fn to_json(&self) -> String {
        self.json_with(self.facts.clone())
    }

    /// The same without a live game's secret and keys. Such a copy can go on only by links.
    pub fn to_json_without_secrets(&self) -> String {
        self.json_with(Facts { side: self.side(), live: None, ..self.facts.clone() })
    }

    /// Reads a game that this release or an earlier one wrote, and checks every action in it.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let value: Value = serde_json::from_str(json)?;
        let game = match value.get("tree") {
            Some(_) => version2::read(&value)?,
            None => Self::from_stored(&value)?,
        };
        game.check()?;
        Ok(game)
    }

    fn json_with(&self, facts: Facts) -> String {
        let tree = self.tree();
        let mut numbers = vec![0; tree.ids().len()];
        let (mut paths, mut count) = (Vec::<Run>::new(), 0);
        let mut pending = vec![ROOT];
        while let Some(id) = pending.pop() {
            let node = &tree[id];
            let first_child = pending.len();
            pending.extend(node.all_children());
            pending[first_child..]
                .sort_unstable_by_key(|&child| Reverse(tree[child].turn().map(|t| t.action)));
            let Some((parent, turn)) = node.parent().zip(node.turn()) else { continue };

            let (after, facts) = (numbers[parent], node.data.facts);
            match paths.last_mut() {
                Some(run) if after == count && run.facts == facts => {
                    run.actions += &format!(" {}", turn.action);
                }
                _ => paths.push(Run { after, actions: turn.action.to_string(), facts }),
            }
            count += 1;
            numbers[id] = count;
        }
        let seats =
            BySide::from_fn(|side| self.seats[side].with_path(numbers[self.seats[side].path]));
        let (id, setup, ruling) = (self.id.clone(), self.record(ROOT), self.facts_of(ROOT).ruling);
        let stored = StoredGame { id, setup, paths, ruling, seats, facts };
        serde_json::to_string(&stored).expect("a game has only strings as keys")
    }

    fn from_stored(value: &Value) -> Result<Self, Error> {
        let stored = StoredGame::deserialize(value)?;
        let setup = stored.setup.parse::<engine::Game>()?.position().setup();
        let mut game = Self::empty(stored.id, Paths::new(setup), Facts::deserialize(value)?);
        game.paths.facts(ROOT).ruling = stored.ruling;
        let mut nodes = vec![ROOT];
        let node_at = |nodes: &[NodeId], number: usize| {
            nodes.get(number).copied().ok_or(Error::Damaged("it names a position that it lacks"))
        };
        for (index, run) in stored.paths.iter().enumerate() {
            let facts = NodeFacts::deserialize(&value["paths"][index])?;
            let mut node = node_at(&nodes, run.after)?;
            for action in run.actions.split(' ') {
                node = game.paths.add(node, action.parse()?)?;
                *game.paths.facts(node) = facts;
                nodes.push(node);
            }
        }
        for side in Side::BOTH {
            game.seats[side] =
                stored.seats[side].with_path(node_at(&nodes, stored.seats[side].path)?);
        }
        game.derive();
        Ok(game)
    }

    fn check(&self) -> Result<(), Error> {
        let Facts { opponent, started, changed, ended, live, series, .. } = &self.facts;
        let is_id = |id: &String| {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
            (1..=MAX_ID_LENGTH).contains(&id.len()) && id.chars().all(is_allowed)
        };
        let is_key = |key: &String| key.len() == 64 && key.chars().all(|c| c.is_ascii_hexdigit());
        Err(Error::Damaged(if !series.iter().chain([&self.id]).all(is_id) {
            "its ID is not one"
        } else if [started, changed].into_iter().chain(ended).any(|&time| time > FOREVER) {
            "a date is out of range"
        } else if *opponent != Opponent::Friend && (self.side().is_none() || live.is_some()) {
            "its players don't fit together"
        } else if !live.iter().flat_map(|live| live.keys.values()).all(is_key) {
            "a key is not one"
        } else {
            return Ok(());
        }))
    }
}
