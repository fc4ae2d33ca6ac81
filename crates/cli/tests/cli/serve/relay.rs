//! What the relay passes on, and what it refuses.

use nostr::{EventBuilder, Keys, Kind, Tag};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::client::{Client, assert_refused, filter, stored};
use super::events::{DAY, MESSAGE, SIGNAL, draft, in_seconds, message, signal, signed};
use super::server::Server;

#[test]
fn events_reach_only_their_topic_and_a_signal_is_not_kept() {
    let server = Server::start();
    let (mut ada, mut bob) = (Client::of(&server), Client::of(&server));
    assert_eq!(bob.subscribe("game"), []);
    let (played, here) = (signed(draft(MESSAGE, "game", "1-5")), signal("game", "here"));
    for event in [&signal("other", "here"), &played, &here] {
        ada.post(event).unwrap();
    }
    assert_eq!([bob.next_event(), bob.next_event()], [played.clone(), here]);
    assert_eq!(stored(&server, "game"), [played]);
}

#[test]
fn a_subscription_can_be_refreshed_narrowed_and_closed_and_a_probe_is_answered() {
    let server = Server::start();
    let (mut ada, mut bob) = (Client::of(&server), Client::of(&server));
    let messages = [-10, -20].map(|time| message(&Keys::generate(), "game", "", in_seconds(time)));
    messages.iter().try_for_each(|message| ada.post(message)).unwrap();
    assert_eq!(bob.subscribe("game"), messages);
    let by_author = json!({"#d": ["game"], "authors": [messages[1].pubkey]});
    assert_eq!(bob.request("game", &[by_author]).unwrap(), messages[1..]);

    bob.send(&json!(["CLOSE", "game"]));
    let probe = [json!({"ids": ["0".repeat(64)], "limit": 1})];
    assert_eq!(bob.request("probe", &probe), Ok(vec![]));
}

#[test]
fn the_later_message_is_kept_and_within_a_second_the_lower_id() {
    let server = Server::start();
    let (mut client, author, now) = (Client::of(&server), Keys::generate(), in_seconds(0));
    let mut tied = ["a", "b"].map(|content| message(&author, "game", content, now));
    tied.sort_by_key(|message| message.id);
    let [lower, higher] = tied;
    let earlier = message(&author, "game", "c", now - 1);

    for rising in [&earlier, &higher, &lower, &lower] {
        client.post(rising).unwrap();
        assert_eq!(stored(&server, "game"), std::slice::from_ref(rising));
    }
    for replaced in [&earlier, &higher] {
        assert_refused(client.post(replaced), "duplicate: the relay has a later message");
    }
    assert_eq!(stored(&server, "game"), [lower]);
}

#[test]
fn other_kinds_and_false_events_are_refused() {
    let server = Server::start();
    let mut client = Client::of(&server);
    for kind in [0, 1, 5, 20_001, 30_023] {
        assert_refused(client.post(&signed(draft(kind, "game", ""))), "blocked: ");
    }
    let no_topic = signed(EventBuilder::new(Kind::from(MESSAGE), ""));
    assert_refused(client.post(&no_topic), "invalid: the event has no d tag");

    let [mut altered, mut forged] = ["a", "b"].map(|text| signed(draft(MESSAGE, "game", text)));
    altered.content.push('!');
    forged.sig = altered.sig;
    assert_refused(client.post(&altered), "invalid: invalid event ID");
    assert_refused(client.post(&forged), "invalid: invalid event signature");
    assert_eq!(client.request("game", &[json!({"#d": ["game"]})]), Ok(vec![]));
}

#[test]
fn a_wrong_clock_is_named() {
    let server = Server::start();
    let mut client = Client::of(&server);
    for kind in [MESSAGE, SIGNAL] {
        let dated = |time| signed(draft(kind, "game", "").custom_created_at(time));
        client.post(&dated(in_seconds(900))).unwrap();
        client.post(&dated(in_seconds(-59 * DAY))).unwrap();
        for time in [in_seconds(1000), u64::MAX.into(), in_seconds(-61 * DAY), 0.into()] {
            assert_refused(client.post(&dated(time)), "invalid: created_at ");
        }
    }
    let expired = signed(draft(MESSAGE, "game", "").tag(Tag::expiration(in_seconds(-1))));
    assert_refused(client.post(&expired), "invalid: created_at or the expiration");
}

#[test]
fn nobody_can_list_the_games() {
    let server = Server::start();
    let mut client = Client::of(&server);
    for all in [json!({}), json!({"kinds": [MESSAGE]}), json!({"ids": []}), json!({"#d": []})] {
        assert_refused(client.request("all", &[filter("game"), all]), "restricted: ");
    }
}

#[test]
fn other_requests_get_a_notice_and_the_connection_goes_on() {
    let server = Server::start();
    let mut client = Client::of(&server);
    let texts = [
        "",
        "hello",
        "[]",
        r#"["EVENT",{}]"#,
        r#"["COUNT","a",{}]"#,
        r#"["NEG-OPEN","a",{},"61"]"#,
    ];
    let nested = Message::text("[".repeat(10_000));
    for request in texts.map(Message::text).into_iter().chain([nested, Message::binary(vec![0])]) {
        client.socket.send(request).unwrap();
        assert_eq!(client.receive()[0], "NOTICE");
    }
    assert_eq!(client.subscribe("game"), []);
}
