//! The steps of one relay's check.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use nostr::{Event, Filter};
use tokio::time::Instant;

use super::client::Client;
use super::events::TestEvents;

/// The time from posting a message to its arrival, or an error that names the step that failed.
pub async fn run(relay: String, deadline: Instant) -> Result<Duration> {
    let TestEvents { filter, message, replacement, signal } =
        TestEvents::new().context("making the events")?;
    let connect = || Client::connect(&relay, deadline);
    let (mut host, mut guest) = tokio::try_join!(connect(), connect()).context("connecting")?;
    tokio::try_join!(host.subscribe(&filter), guest.subscribe(&filter)).context("subscribing")?;

    let first = deliver(&message, &mut host, &mut guest).await.context("posting a message")?;
    let second =
        deliver(&replacement, &mut host, &mut guest).await.context("replacing the message")?;
    pass_on(&signal, &mut guest, &mut host).await.context("passing on a signal")?;
    tokio::join!(host.close(), guest.close());

    let returning = connect().await.context("connecting again")?;
    let filter = filter.author(replacement.pubkey);
    find(&replacement, &message, &filter, returning).await.context("finding the message again")?;
    Ok((first + second) / 2)
}

/// The page needs both: the relay's confirmation, and the arrival.
async fn deliver(message: &Event, sender: &mut Client, receiver: &mut Client) -> Result<Duration> {
    let start = Instant::now();
    sender.post(message).await?;
    let arrival = async { receiver.arrival(message).await.map(|()| start.elapsed()) };
    tokio::pin!(arrival);
    // The sender's error comes first, since a refusal is the reason why nothing arrives.
    tokio::select! {
        biased;
        confirmed = sender.confirmation(message) => {
            confirmed?;
            arrival.await.map_err(|error| anyhow!("taken, but not passed on: {error}"))
        }
        delay = &mut arrival => sender.confirmation(message).await.and(delay),
    }
}

/// Some relays never confirm an ephemeral event, so its arrival is enough.
async fn pass_on(signal: &Event, sender: &mut Client, receiver: &mut Client) -> Result<()> {
    sender.post(signal).await?;
    tokio::select! {
        biased;
        Err(refusal) = sender.confirmation(signal) => Err(refusal),
        arrived = receiver.arrival(signal) => arrived,
    }
}

async fn find(latest: &Event, replaced: &Event, filter: &Filter, mut client: Client) -> Result<()> {
    let stored = client.subscribe(filter).await?;
    client.close().await;
    let kept = if stored.contains(replaced) { "only the older message" } else { "no message" };
    ensure!(stored.contains(latest), "the relay kept {kept}");
    Ok(())
}
