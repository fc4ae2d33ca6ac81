//! The relay's limits, and that a class stays inside them.

use std::iter::repeat_with;

use nostr::Tag;
use serde_json::json;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};

use super::client::{Client, assert_refused, filter};
use super::events::{MESSAGE, draft, signal, signed};
use super::server::Server;

#[test]
fn an_event_has_a_limited_size() {
    let server = Server::start();
    let mut client = Client::of(&server);
    let sized = |length| draft(MESSAGE, "game", &"a".repeat(length));
    client.post(&signed(sized(4096))).unwrap();
    for (draft, reason) in [
        (sized(4097), "invalid: the content is over 4096 characters"),
        (sized(4096).tag(Tag::alt("a".repeat(1000))), "invalid: the event is over 5120 bytes"),
        (sized(0).tag(Tag::parse(["x"; 15]).unwrap()), "invalid: the tags have over 16 fields"),
    ] {
        assert_refused(client.post(&signed(draft)), reason);
    }
}

#[test]
fn a_request_over_16_kib_closes_the_connection() {
    let server = Server::start();
    let mut client = Client::of(&server);
    client.socket.send(Message::text(" ".repeat(16 * 1024))).unwrap();
    assert_eq!(client.receive()[0], "NOTICE");
    client.socket.send(Message::text(" ".repeat(16 * 1024 + 1))).unwrap();
    let Ok(Message::Close(Some(frame))) = client.socket.read() else { panic!("not closed") };
    assert_eq!(frame.code, CloseCode::Size);
}

#[test]
fn a_flood_is_refused_after_the_burst_and_only_on_its_own_connection() {
    let server = Server::start();
    let mut flooder = Client::of(&server);
    let (here, filters) = (signal("game", "here"), [filter("other")]);
    let mut requests = (0..100_000).map(|sent| (sent, flooder.request("a", &filters)));
    let (taken, refusal) = requests.find(|(_, answer)| answer.is_err()).unwrap();
    assert!(taken >= 1000, "{taken}");
    assert_refused(refusal, "rate-limited: ");
    assert_refused((0..10_000).try_for_each(|_| flooder.post(&here)), "rate-limited: ");
    Client::of(&server).post(&here).unwrap();
}

#[test]
fn a_connection_has_64_subscriptions_of_4_filters() {
    let server = Server::start();
    let mut client = Client::of(&server);
    assert_refused(
        client.request("a", &vec![filter("a"); 5]),
        "invalid: a subscription has at most",
    );
    for id in (0..64).chain([0]) {
        client.request(&id.to_string(), &vec![filter("a"); 4]).unwrap();
    }
    assert_refused(client.request("64", &[filter("a")]), "rate-limited: too many REQs");
    client.send(&json!(["CLOSE", "0"]));
    client.request("64", &[filter("a")]).unwrap();
}

#[test]
fn a_filter_gets_400_messages_at_most() {
    let server = Server::start();
    for _ in 0..3 {
        let mut client = Client::of(&server);
        (0..134).try_for_each(|_| client.post(&signed(draft(MESSAGE, "class", "")))).unwrap();
    }
    for filter in [filter("class"), json!({"#d": ["class"], "limit": 1000})] {
        assert_eq!(Client::of(&server).request("a", &[filter]).unwrap().len(), 400);
    }
}

#[test]
fn the_relay_takes_500_connections_and_the_page_still_loads() {
    rlimit::increase_nofile_limit(2000).unwrap();
    let server = Server::start();
    let mut clients = Vec::from_iter(repeat_with(|| Client::of(&server)).take(500));
    let refusal = tungstenite::client(server.relay(), server.connect()).unwrap_err();
    assert!(refusal.to_string().contains("503"), "{refusal}");
    assert_eq!(server.ask("GET /", &[]).status, 200);

    let leaving = &mut clients[0].socket;
    leaving.close(None).unwrap();
    while leaving.read().is_ok() {}
    assert_eq!(Client::of(&server).subscribe("game"), []);
}

/// That is more events at once than the relay library queues for a connection.
#[test]
fn no_event_is_lost_when_a_class_posts_at_once() {
    let server = Server::start();
    let mut teacher = Client::of(&server);
    teacher.subscribe("class");
    let mut pupils = Vec::from_iter(repeat_with(|| Client::of(&server)).take(100));
    let here = signal("class", "here");
    let request = Message::text(json!(["EVENT", here]).to_string());
    for pupil in &mut pupils {
        (0..15).for_each(|_| pupil.socket.write(request.clone()).unwrap());
    }
    pupils.iter_mut().for_each(|pupil| pupil.socket.flush().unwrap());
    assert!((0..1500).all(|_| teacher.next_event() == here));
}

#[test]
fn a_client_that_stops_reading_is_disconnected_and_holds_nobody_up() {
    let server = Server::start();
    let (mut sender, mut stalled) = (Client::of(&server), Client::of(&server));
    for id in 0..64 {
        stalled.request(&id.to_string(), &[filter("game")]).unwrap();
    }
    // These come to 45 MB, which is more than the system's own buffers hold.
    let large = signal("game", &"a".repeat(4096));
    (0..160).try_for_each(|_| sender.post(&large)).unwrap();
    let received = repeat_with(|| stalled.socket.read()).take_while(Result::is_ok).count();
    assert!(received < 64 * 160, "{received}");
}
