//! A client of the relay, which waits for each answer.

use std::net::TcpStream;

use nostr::Event;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::events::{MESSAGE, SIGNAL};
use super::server::Server;

pub struct Client {
    pub socket: WebSocket<TcpStream>,
}

impl Client {
    pub fn of(server: &Server) -> Self {
        Self { socket: tungstenite::client(server.relay(), server.connect()).unwrap().0 }
    }

    pub fn send(&mut self, request: &Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
    }

    pub fn receive(&mut self) -> Value {
        self.socket.read().unwrap().to_text().unwrap().parse().unwrap()
    }

    /// The event that comes next, through any subscription.
    pub fn next_event(&mut self) -> Event {
        serde_json::from_value(self.receive()[2].take()).unwrap()
    }

    /// Gives the relay's reason if it refuses.
    pub fn post(&mut self, event: &Event) -> Result<(), String> {
        self.send(&json!(["EVENT", event]));
        let answer = self.receive();
        assert_eq!((&answer[0], &answer[1]), (&json!("OK"), &json!(event.id)), "{answer}");
        if answer[2] == true { Ok(()) } else { Err(answer[3].as_str().unwrap().to_owned()) }
    }

    /// Gives the stored events, or the relay's reason if it refuses.
    pub fn request(&mut self, id: &str, filters: &[Value]) -> Result<Vec<Event>, String> {
        self.send(&[&[json!("REQ"), json!(id)], filters].concat().into());
        let mut stored = Vec::new();
        loop {
            let mut answer = self.receive();
            assert_eq!(answer[1], id, "{answer}");
            match answer[0].as_str() {
                Some("EOSE") => return Ok(stored),
                Some("CLOSED") => return Err(answer[2].as_str().unwrap().to_owned()),
                _ => stored.push(serde_json::from_value(answer[2].take()).unwrap()),
            }
        }
    }

    /// Subscribes as the page does, with the topic as the subscription's ID.
    pub fn subscribe(&mut self, topic: &str) -> Vec<Event> {
        self.request(topic, &[filter(topic)]).unwrap()
    }
}

pub fn filter(topic: &str) -> Value {
    json!({"kinds": [MESSAGE, SIGNAL], "#d": [topic]})
}

/// What a newcomer finds on a topic.
pub fn stored(server: &Server, topic: &str) -> Vec<Event> {
    Client::of(server).subscribe(topic)
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(answer: Result<T, String>, start: &str) {
    let reason = answer.unwrap_err();
    assert!(reason.starts_with(start), "{reason}");
}
