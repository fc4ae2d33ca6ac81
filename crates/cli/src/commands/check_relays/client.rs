//! One connection to a relay. It reads answers loosely, because relays bend NIP-01 when they refuse.

use anyhow::{Result, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use nostr::{Event, Filter};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const SUBSCRIPTION: &str = "check";
const NO_ANSWER: &str = "no answer in time";
/// An honest answer is far smaller than either of these.
const MAX_ANSWER_BYTES: usize = 64 * 1024;
const MAX_STORED_EVENTS: usize = 16;

pub struct Client {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    deadline: Instant,
    /// The relay's latest NOTICE since our latest request. Some relays refuse with nothing else.
    notice: Option<String>,
}

impl Client {
    pub async fn connect(relay: &str, deadline: Instant) -> Result<Self> {
        let config = WebSocketConfig::default().max_message_size(Some(MAX_ANSWER_BYTES));
        let no_delay = true;
        match timeout_at(deadline, connect_async_with_config(relay, Some(config), no_delay)).await {
            Ok(Ok((socket, _))) => Ok(Self { socket, deadline, notice: None }),
            Ok(Err(Error::Http(response))) => bail!("refused with HTTP {}", response.status()),
            Ok(Err(Error::Io(error))) => bail!("{error}"),
            Ok(Err(error)) => bail!("{error}"),
            Err(_) => bail!(NO_ANSWER),
        }
    }

    /// Returns the stored events that match.
    pub async fn subscribe(&mut self, filter: &Filter) -> Result<Vec<Event>> {
        self.send(json!(["REQ", SUBSCRIPTION, filter])).await?;
        let mut stored = Vec::new();
        loop {
            let answer = self.receive().await?;
            if answer[0] == "EOSE" {
                return Ok(stored);
            }
            stored.extend(event_in(&answer));
            stored.truncate(MAX_STORED_EVENTS);
        }
    }

    pub async fn post(&mut self, event: &Event) -> Result<()> {
        self.send(json!(["EVENT", event])).await
    }

    /// Waits until the relay says that it took the event.
    pub async fn confirmation(&mut self, event: &Event) -> Result<()> {
        loop {
            let answer = self.receive().await?;
            if answer[0] == "OK" && answer[1] == event.id.to_hex() {
                return Ok(());
            }
        }
    }

    /// Waits until the event comes through the subscription.
    pub async fn arrival(&mut self, event: &Event) -> Result<()> {
        while event_in(&self.receive().await?).as_ref() != Some(event) {}
        Ok(())
    }

    pub async fn close(mut self) {
        // The relay has done its part, so it doesn't matter if this fails.
        let _ = timeout_at(self.deadline, self.socket.close(None)).await;
    }

    async fn send(&mut self, request: Value) -> Result<()> {
        self.notice = None;
        let sent = timeout_at(self.deadline, self.socket.send(Message::text(request.to_string())));
        sent.await.map_err(|_| anyhow!(NO_ANSWER))?.map_err(|error| anyhow!("{error}"))
    }

    /// The next answer, unless it is a refusal. Only one request is open at a time, so a refusal is
    /// about that one, whatever ID it has.
    async fn receive(&mut self) -> Result<Value> {
        let answer = self.next_json().await.map_err(|error| match &self.notice {
            Some(notice) => anyhow!("the relay said only \"{notice}\""),
            None => error,
        })?;
        let text = |at: usize| answer[at].as_str().unwrap_or_default();
        match text(0) {
            "OK" if answer[2] != true => bail!("refused, saying \"{}\"", text(3)),
            "CLOSED" => bail!("refused, saying \"{}\"", text(2)),
            "NOTICE" => self.notice = Some(text(1).to_owned()),
            _ => {}
        }
        Ok(answer)
    }

    async fn next_json(&mut self) -> Result<Value> {
        // A time limit alone would never end the wait on a relay that talks without a pause.
        while Instant::now() < self.deadline {
            let Ok(message) = timeout_at(self.deadline, self.socket.next()).await else { break };
            match message {
                Some(Ok(Message::Text(text))) => return Ok(text.parse().unwrap_or_default()),
                Some(Ok(Message::Close(Some(frame)))) if !frame.reason.is_empty() => {
                    bail!("the relay closed the connection, saying \"{}\"", frame.reason)
                }
                Some(Ok(Message::Close(_))) | None => bail!("the relay closed the connection"),
                Some(Ok(_)) => {}
                Some(Err(error)) => bail!("the connection broke: {error}"),
            }
        }
        bail!(NO_ANSWER)
    }
}

/// The event that an answer holds, if it is whole and truly signed.
fn event_in(answer: &Value) -> Option<Event> {
    let event: Event = serde_json::from_value(answer[2].clone()).ok()?;
    (answer[0] == "EVENT" && event.verify().is_ok()).then_some(event)
}
