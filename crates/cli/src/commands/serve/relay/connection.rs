//! Carries one client's messages to and from the relay library, over a pipe in memory.
//!
//! The library queues 1,024 events for each connection, and silently skips any more. That queue
//! never fills, because connections take turns on one thread, and in its turn each one adds at most
//! one event and takes all that are queued for it.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Result;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use nostr::JsonUtil;
use tokio::io::{DuplexStream, duplex};
use tokio::task::coop::unconstrained;
use tokio::task::yield_now;
use tokio::time::sleep;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::Relay;
use super::outbox::Outbox;
use super::policy::Policy;
use crate::commands::serve::limits;

pub type Stream = TokioIo<Upgraded>;

const TIME_TO_SEND_REASON: Duration = Duration::from_secs(1);

pub async fn serve(relay: &Relay, stream: Stream, peer: SocketAddr) {
    let buffers =
        WebSocketConfig::default().read_buffer_size(limits::REQUEST_BYTES).write_buffer_size(0);
    let limited = buffers
        .max_frame_size(Some(limits::REQUEST_BYTES))
        .max_message_size(Some(limits::REQUEST_BYTES))
        .max_write_buffer_size(limits::OUTBOX_BYTES);
    let client = WebSocketStream::from_raw_socket(stream, Role::Server, Some(limited)).await;
    let (to_client, from_client) = client.split();

    let (our_end, library_end) = duplex(limits::OUTBOX_BYTES);
    let library = WebSocketStream::from_raw_socket(our_end, Role::Client, Some(buffers)).await;
    let (to_library, from_library) = library.split();

    let outbox = Outbox::default();
    // The first of these to end, for whatever reason, closes the connection. The page then connects
    // again, and gets what it missed from the store.
    tokio::select! {
        biased;
        _ = pass_requests(from_client, to_library, Policy::new(&relay.store), &outbox) => {}
        // Without `unconstrained`, Tokio would end the turn while events are still queued.
        _ = unconstrained(relay.library.take_connection(library_end, peer)) => {}
        _ = unconstrained(queue_answers(from_library, &outbox)) => {}
        _ = unconstrained(send_answers(&outbox, to_client)) => {}
    }
}

async fn pass_requests(
    mut client: SplitStream<WebSocketStream<Stream>>,
    mut library: SplitSink<WebSocketStream<DuplexStream>, Message>,
    mut policy: Policy<'_>,
    outbox: &Outbox,
) -> Result<()> {
    while let Some(message) = client.next().await {
        match message {
            Ok(Message::Text(request)) => match policy.refusal(&request) {
                None => library.send(Message::Text(request)).await?,
                Some(refusal) => outbox.push(Message::text(refusal.as_json()))?,
            },
            // The library answers it with a notice that it takes only text.
            Ok(binary @ Message::Binary(_)) => library.send(binary).await?,
            Ok(_) => {}
            Err(Error::Capacity(_)) => return refuse_as_too_large(outbox).await,
            Err(error) => return Err(error.into()),
        }
        yield_now().await;
    }
    Ok(())
}

/// The rest of the message is never read, so the connection can't go on.
async fn refuse_as_too_large(outbox: &Outbox) -> Result<()> {
    let reason = format!("a request is at most {} bytes", limits::REQUEST_BYTES).into();
    outbox.push(Message::Close(Some(CloseFrame { code: CloseCode::Size, reason })))?;
    sleep(TIME_TO_SEND_REASON).await;
    Ok(())
}

async fn queue_answers(
    mut library: SplitStream<WebSocketStream<DuplexStream>>,
    outbox: &Outbox,
) -> Result<()> {
    while let Some(answer) = library.next().await {
        outbox.push(answer?)?;
    }
    Ok(())
}

async fn send_answers(
    outbox: &Outbox,
    mut client: SplitSink<WebSocketStream<Stream>, Message>,
) -> Result<()> {
    loop {
        client.send(outbox.pop().await).await?;
    }
}
