//! Reads a game as version 2 of the stored data has it, in a browser or in an export.

use qttt_engine::{self as engine, NodeId, ROOT, Tree};
use serde::Deserialize;
use serde_json::Value;

use crate::facts::{Facts, Tagged};
use crate::paths::Paths;
use crate::{
    BySide, Error, Game, Holder, HolderStatus, Invitation, Live, Offer, OfferKind, Opponent,
    SeatState, Side, Toggle,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldGame {
    id: String,
    /// The record, with variations.
    tree: String,
    /// How many actions of the main line stand.
    head: usize,
    seats: BySide<Tagged>,
    result: Option<OldResult>,
    started: u64,
    changed: u64,
    took_back: bool,
    scored: bool,
    unsent: bool,
    note: Option<String>,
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
    posted: u32,
    next: Option<String>,
}

/// What a seat had said, if it had said anything.
type OldMessage = Option<SeatState<String>>;

pub(crate) fn read(value: &Value) -> Result<Game, Error> {
    let old = OldGame::deserialize(value)?;
    let tree: Tree = old.tree.parse()?;
    let mut played = tree.main_line();
    if old.head > played.played().len() {
        return Err(Error::Damaged("it stands past the end of its record"));
    }
    played.seek(old.head);

    let side = Side::BOTH.into_iter().find(|&side| old.seats[side].kind == "here");
    let opponents = BySide { x: opponent_in(&old.seats.x)?, o: opponent_in(&old.seats.o)? };
    let facts = Facts {
        opponent: opponents[side.unwrap_or_default().other()],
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

    add_live(&mut game, &value["live"])?;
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

fn opponent_in(Tagged { kind, level }: &Tagged) -> Result<Opponent, Error> {
    match (kind.as_str(), *level) {
        ("here", _) => Ok(Opponent::Here),
        ("bot", Some(level)) => Ok(Opponent::Bot { level }),
        ("link" | "live", _) => Ok(Opponent::Friend),
        _ => Err(Error::Damaged("a seat is of no known kind")),
    }
}

/// A game that was played on from a plain link had that link's checksum as its ID, and so shared it
/// with other people's games. Its starting time tells them apart.
fn id_of(old: &OldGame) -> String {
    let is_checksum = old.id.len() == 12 && old.id.chars().all(|c| c.is_ascii_hexdigit());
    let for_two = old.seats.x.kind == "here" && old.seats.o.kind == "here";
    if is_checksum && for_two && old.scored {
        format!("{}-{:x}", old.id, old.started)
    } else {
        old.id.clone()
    }
}

fn add_live(game: &mut Game, value: &Value) -> Result<(), Error> {
    // A live game whose keys are damaged can still go on by links.
    let Some((old, seats, fork)) = read_live(value) else { return Ok(()) };
    let host = old.invitation.side.other();
    let said = || Side::BOTH.into_iter().filter_map(|side| Some((side, seats[side].as_ref()?)));
    game.facts.round = said().map(|(_, seat)| seat.round).max().unwrap_or(0);
    for (side, seat) in said() {
        game.seats[side] = seat.with_path(add_path(game, seat)?);
    }
    if let Some(fork) = &fork {
        add_path(game, fork)?;
    }

    let hosts_message = &value["letters"][if host == Side::X { "X" } else { "O" }];
    let status = match (hosts_message["guest"].is_string(), old.claimed) {
        (true, _) => HolderStatus::Confirmed,
        (false, true) => HolderStatus::Claimed,
        (false, false) => HolderStatus::Arriving,
    };
    let is_host = game.facts.side == Some(host);
    let public_key = if is_host { Some(old.invitation.host.clone()) } else { old.guest.clone() };
    game.facts.guest = old.guest.map(|key| Holder { handouts: 0, status, key });
    let mut live = Live::new(old.invitation);
    if let Some((public, private)) = public_key.zip(old.key) {
        live.keys.insert(public, private);
    }
    game.facts.live = Some(Live { posted: old.posted, next: old.next, ..live });
    game.derive();
    for side in Side::BOTH {
        game.note_takeback_request(side);
    }
    Ok(())
}

/// With each seat's latest message, and a rival move of this seat's from another browser.
fn read_live(value: &Value) -> Option<(OldLive, BySide<OldMessage>, OldMessage)> {
    let letters = &value["letters"];
    let seats = BySide { x: read_message(&letters["X"])?, o: read_message(&letters["O"])? };
    Some((OldLive::deserialize(value).ok()?, seats, read_message(&value["fork"])?))
}

/// Its time was the seat's counter, and a key for a rematch was the offer of one.
fn read_message(value: &Value) -> Option<OldMessage> {
    if value.is_null() {
        return Some(None);
    }
    let (seat, id) = (SeatState::deserialize(value).ok()?, u32::deserialize(&value["time"]).ok()?);
    let offer = Offer { id, kind: OfferKind::Rematch, round: seat.round, at: 0, withdrawn: false };
    let rematch_offer = seat.rematch.is_some().then_some(offer);
    Some(Some(SeatState { counter: id, rematch_offer, ..seat }))
}

/// A path from before the latest takeback is added only as a variation.
fn add_path(game: &mut Game, seat: &SeatState<String>) -> Result<NodeId, Error> {
    let path: engine::Game = seat.path.parse()?;
    if seat.round == game.facts.round {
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
