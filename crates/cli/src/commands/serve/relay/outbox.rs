//! The messages that wait to be sent to one client.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Message;

use crate::commands::serve::limits;

/// A queue that is limited by its bytes, which Tokio's channels can't be.
#[derive(Default)]
pub struct Outbox {
    queue: Mutex<Queue>,
    pushed: Notify,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Message>,
    bytes: usize,
}

impl Outbox {
    /// Fails if the client has fallen too far behind.
    pub fn push(&self, message: Message) -> Result<()> {
        let mut queue = self.queue();
        ensure!(queue.bytes + message.len() <= limits::OUTBOX_BYTES, "the client reads too slowly");
        queue.bytes += message.len();
        queue.messages.push_back(message);
        self.pushed.notify_one();
        Ok(())
    }

    /// The oldest message, once there is one.
    pub async fn pop(&self) -> Message {
        loop {
            if let Some(message) = self.try_pop() {
                return message;
            }
            self.pushed.notified().await;
        }
    }

    fn try_pop(&self) -> Option<Message> {
        let mut queue = self.queue();
        let message = queue.messages.pop_front()?;
        queue.bytes -= message.len();
        Some(message)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
