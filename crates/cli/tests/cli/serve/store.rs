//! What the server keeps, and for how long.

use std::fs;

use nostr::{Event, JsonUtil, Keys, Tag};

use super::client::{Client, assert_refused, stored};
use super::events::{DAY, MESSAGE, draft, in_seconds, message, signal, signed};
use super::server::{Server, empty_folder};

fn file_of(folder: &str, message: &Event) -> String {
    format!("{folder}/messages/{}.json", message.id)
}

fn count_files(folder: &str) -> usize {
    fs::read_dir(format!("{folder}/messages")).unwrap().count()
}

/// An author's messages on the topic `game`, each later than the one before.
fn three_moves() -> [Event; 3] {
    let author = Keys::generate();
    [-30, -20, -10].map(|time| message(&author, "game", "move", in_seconds(time)))
}

#[test]
fn the_latest_message_survives_a_kill() {
    let folder = empty_folder();
    let server = Server::with(&["--data", &folder]);
    let (mut client, moves) = (Client::of(&server), three_moves());
    client.post(&signal("game", "here")).unwrap();
    moves.iter().try_for_each(|message| client.post(message)).unwrap();
    assert_eq!(server.kill(), "");
    assert_eq!(count_files(&folder), 1);

    let server = Server::with(&["--data", &folder]);
    assert_eq!(stored(&server, "game"), moves[2..]);
    assert_refused(Client::of(&server).post(&moves[1]), "duplicate: ");
}

#[test]
fn a_start_removes_what_is_replaced_expired_or_half_written_and_nothing_else() {
    let folder = empty_folder();
    fs::create_dir_all(format!("{folder}/messages")).unwrap();
    let [replaced, latest, half_written] = three_moves();
    let expired = signed(draft(MESSAGE, "game", "").tag(Tag::expiration(in_seconds(-1))));
    let too_old = signed(draft(MESSAGE, "game", "").custom_created_at(in_seconds(-61 * DAY)));
    for message in [&replaced, &latest, &expired, &too_old] {
        fs::write(file_of(&folder, message), message.as_json()).unwrap();
    }
    fs::write(file_of(&folder, &half_written), &half_written.as_json()[..100]).unwrap();
    let notes = format!("{folder}/messages/notes.json");
    fs::write(&notes, "mine").unwrap();

    let server = Server::with(&["--data", &folder]);
    assert_eq!(stored(&server, "game"), [latest]);
    assert_eq!((count_files(&folder), fs::read(notes).unwrap()), (2, b"mine".to_vec()));
    assert!(server.kill().contains(&format!("{}.json: it is damaged", half_written.id)));
}

#[test]
fn a_full_store_refuses_new_games_and_drops_none() {
    let folder = empty_folder();
    let server = Server::with(&["--data", &folder, "--max-messages", "2"]);
    let (mut client, moves) = (Client::of(&server), three_moves());
    client.post(&moves[0]).unwrap();
    client.post(&signed(draft(MESSAGE, "second", ""))).unwrap();
    let third = signed(draft(MESSAGE, "third", ""));
    assert_refused(client.post(&third), "error: the relay's store is full");
    client.post(&moves[1]).unwrap();
    client.post(&signal("third", "here")).unwrap();
    assert!(server.kill().contains("the store is full"));

    let server = Server::with(&["--data", &folder, "--max-messages", "1"]);
    assert_eq!(["game", "second", "third"].map(|topic| stored(&server, topic).len()), [1, 1, 0]);
}

#[test]
fn a_message_that_cannot_be_written_is_not_confirmed() {
    let folder = empty_folder();
    let server = Server::with(&["--data", &folder]);
    let (mut client, moves) = (Client::of(&server), three_moves());
    client.post(&moves[0]).unwrap();
    fs::create_dir(file_of(&folder, &moves[1])).unwrap();
    assert_refused(client.post(&moves[1]), "error: ");
    assert_eq!(stored(&server, "game"), moves[..1]);
    assert!(server.kill().contains("can't write "));
}
