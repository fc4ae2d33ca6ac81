//! Reads a game as version 2 of the stored data has it, in a browser or in an export.

use qttt_engine::{self as engine, NodeId, ROOT, Tree};
use serde::Deserialize;
use serde_json::Value;

use crate::facts::Facts;
use crate::paths::Paths;
use crate::{
    BotLevel, BySide, Error, Game, Guest, GuestStatus, Invitation, Live, Message, Opponent, Posted,
    Side, Toggle,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldGame {
    id: String,
    /// The record, with variations.
    tree: String,
    /// How many actions of the main line stand.
    head: usize,
    seats: BySide<OldSeat>,
    result: Option<OldResult>,
    started: u64,
    changed: u64,
    took_back: bool,
    scored: bool,
    unsent: bool,
    live: Option<Value>,
    note: Option<String>,
}

#[derive(Deserialize, PartialEq)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum OldSeat {
    Here,
    Bot { level: BotLevel },
    Link,
    Live { name: Option<String> },
}

#[derive(Deserialize)]
struct OldResult {
    by: OldEnding,
    winner: Option<Side>,
    at: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum OldEnding {
    Play,
    Resignation,
    Agreement,
}

#[derive(Deserialize)]
struct OldLive {
    invitation: Invitation,
    /// This device's private key.
    key: Option<String>,
    /// The guest's public key.
    guest: Option<String>,
    claimed: bool,
    letters: BySide<Option<OldMessage>>,
    /// A rival move of this seat's, from another browser.
    fork: Option<OldMessage>,
    posted: u32,
    next: Option<String>,
}

/// Its time was the seat's counter.
#[derive(Deserialize)]
struct OldMessage {
    time: u32,
    #[serde(flatten)]
    message: Message,
}

pub(crate) fn read(value: Value) -> Result<Game, Error> {
    let old: OldGame = serde_json::from_value(value)?;
    let tree: Tree = old.tree.parse()?;
    let mut played = tree.main_line();
    if old.head > played.played().len() {
        return Err(Error::Damaged("it stands past the end of its record"));
    }
    played.seek(old.head);

    let side = Side::BOTH.into_iter().find(|&side| old.seats[side] == OldSeat::Here);
    let facts = Facts {
        opponent: match old.seats[side.unwrap_or_default().other()] {
            OldSeat::Here => Opponent::Here,
            OldSeat::Bot { level } => Opponent::Bot { level },
            OldSeat::Link | OldSeat::Live { .. } => Opponent::Friend,
        },
        side,
        started: old.started,
        changed: old.changed,
        ended: old.result.as_ref().map(|result| result.at),
        scored: old.scored,
        took_back: old.took_back,
        note: old.note.clone(),
        ..Facts::default()
    };
    let mut game = Game::empty(id_of(&old), Paths::new(tree.setup()), facts);
    game.add_tree(&tree)?;
    game.paths.add_played(&played)?;
    game.derive();

    // A live game whose keys are damaged can still go on by links.
    let live = old.live.clone().and_then(|live| serde_json::from_value(live).ok());
    if let Some(live) = live {
        add_live(&mut game, live)?;
    }
    match old.result {
        Some(OldResult { by: OldEnding::Resignation, winner: Some(winner), .. }) => {
            game.resign(winner.other());
        }
        Some(OldResult { by: OldEnding::Agreement, .. }) => {
            game.facts.draw_agreed = game.result().is_none();
        }
        _ => {}
    }
    if let Some(side) = side.filter(|_| game.is_by_links()) {
        add_links(&mut game, side, old.unsent);
    }
    Ok(game)
}

/// A game that was played on from a plain link had that link's checksum as its ID, and so shared it
/// with other people's games. Its starting time tells them apart.
fn id_of(old: &OldGame) -> String {
    let is_checksum = old.id.len() == 12 && old.id.chars().all(|c| c.is_ascii_hexdigit());
    let for_two = old.seats.x == old.seats.o && old.seats.x == OldSeat::Here;
    if is_checksum && for_two && old.scored {
        format!("{}-{:x}", old.id, old.started)
    } else {
        old.id.clone()
    }
}

fn add_live(game: &mut Game, old: OldLive) -> Result<(), Error> {
    let host = old.invitation.side.other();
    let letters =
        || Side::BOTH.into_iter().filter_map(|side| Some((side, old.letters[side].as_ref()?)));
    game.facts.round = letters().map(|(_, old)| old.message.state.round).max().unwrap_or(0);
    for (side, OldMessage { time, message }) in letters() {
        game.seats[side] = message.state.with_path(add_path(game, message)?);
        game.seats[side].counter = *time;
    }
    if let Some(fork) = &old.fork {
        add_path(game, &fork.message)?;
    }

    let is_confirmed = old.letters[host].as_ref().is_some_and(|old| old.message.guest.is_some());
    let status = match (is_confirmed, old.claimed) {
        (true, _) => GuestStatus::Confirmed,
        (false, true) => GuestStatus::Claimed,
        (false, false) => GuestStatus::Arriving,
    };
    let is_host = game.facts.side == Some(host);
    let public_key = if is_host { Some(old.invitation.host.clone()) } else { old.guest.clone() };
    game.facts.guest = old.guest.map(|key| Guest { status, key });
    game.facts.live = Some(Live {
        invitation: old.invitation,
        keys: public_key.zip(old.key).into_iter().collect(),
        posted: Posted { counter: old.posted, time: old.posted },
        next: old.next,
    });
    game.derive();
    for side in Side::BOTH {
        game.note_takeback_request(side);
    }
    Ok(())
}

/// A path from before the latest takeback is added only as a variation.
fn add_path(game: &mut Game, message: &Message) -> Result<NodeId, Error> {
    let path: engine::Game = message.state.path.parse()?;
    if message.state.round == game.facts.round {
        return Ok(game.paths.add_played(&path)?);
    }
    Ok(path.played().iter().try_fold(ROOT, |node, turn| game.paths.add(node, turn.action))?)
}

/// Version 2 noted only whether this side's latest turn had been sent.
fn add_links(game: &mut Game, side: Side, unsent: bool) {
    game.facts.by_links = Toggle::ON;
    if unsent {
        let tree = game.tree();
        let is_friends = |&id: &NodeId| tree[id].turn().is_some_and(|t| side != t.player.into());
        let received = tree.ancestors(game.head).find(is_friends);
        if let Some(received) = received {
            (game.seats[side.other()].path, game.seats[side.other()].counter) = (received, 1);
        }
    } else {
        game.say(side, |_| {});
        game.facts.link_sent = Some((Toggle::ON, game.seats[side].counter));
    }
}
