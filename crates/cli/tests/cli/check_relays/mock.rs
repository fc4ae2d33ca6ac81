//! A small relay on loopback, with a fault of the test's choice.

use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::protocol::Role;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// It refuses every event with this reason, and with an empty ID.
    RefusesEvents(&'static str),
    RefusesSubscriptions,
    RefusesSignals,
    /// It answers an event with a NOTICE, and hangs up.
    OnlyNotices,
    /// A relay may do this.
    DoesNotConfirmSignals,
    KeepsNothing,
    KeepsTheFirst,
    Silent,
}

pub struct Mock {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    posted: Vec<Value>,
    subscribers: Vec<WebSocket<TcpStream>>,
}

impl Mock {
    pub fn start(fault: Fault) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("ws://{}", listener.local_addr().unwrap());
        let mock = Self { address, state: Arc::default() };
        let state = mock.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                thread::spawn(move || converse(stream, fault, &state));
            }
        });
        mock
    }

    pub fn posted(&self) -> Vec<Value> {
        self.state.lock().unwrap().posted.clone()
    }
}

fn converse(stream: TcpStream, fault: Fault, state: &Mutex<State>) -> Option<()> {
    let socket = &mut tungstenite::accept(stream).ok()?;
    loop {
        let request: Value = socket.read().ok()?.to_text().ok()?.parse().ok()?;
        let state = &mut state.lock().unwrap();
        match (request[0].as_str()?, fault) {
            (_, Fault::Silent) => {}
            ("REQ", Fault::RefusesSubscriptions) => {
                send(socket, &json!(["CLOSED", request[1], "auth-required: members only"]));
            }
            ("REQ", _) => subscribe(socket, fault, state),
            (_, Fault::OnlyNotices) => {
                send(socket, &json!(["NOTICE", "pay first"]));
                return socket.close(None).ok();
            }
            _ => post(socket, &request[1], fault, state),
        }
    }
}

fn subscribe(socket: &mut WebSocket<TcpStream>, fault: Fault, state: &mut State) {
    let kept = match fault {
        Fault::KeepsNothing => None,
        Fault::KeepsTheFirst => state.posted.first(),
        _ => state.posted.iter().rfind(|event| !is_signal(event)),
    };
    if let Some(event) = kept {
        send(socket, &json!(["EVENT", "check", event]));
    }
    send(socket, &json!(["EOSE", "check"]));
    let stream = socket.get_ref().try_clone().unwrap();
    state.subscribers.push(WebSocket::from_raw_socket(stream, Role::Server, None));
}

fn post(socket: &mut WebSocket<TcpStream>, event: &Value, fault: Fault, state: &mut State) {
    state.posted.push(event.clone());
    match fault {
        Fault::RefusesEvents(reason) => return send(socket, &json!(["OK", "", false, reason])),
        Fault::RefusesSignals if is_signal(event) => {
            return send(socket, &json!(["OK", event["id"], false, "blocked: kind"]));
        }
        Fault::DoesNotConfirmSignals if is_signal(event) => {}
        _ => send(socket, &json!(["OK", event["id"], true, ""])),
    }
    for subscriber in &mut state.subscribers {
        send(subscriber, &json!(["EVENT", "check", event]));
    }
}

fn is_signal(event: &Value) -> bool {
    event["kind"] == 27_683
}

fn send(socket: &mut WebSocket<TcpStream>, answer: &Value) {
    // The check hangs up as soon as it has its result.
    let _ = socket.send(Message::text(answer.to_string()));
}
