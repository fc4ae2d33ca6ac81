//! Someone else's program as a player: it is sent a line of JSON, and answers with an action.

mod conversation;
mod fault;
mod process_tree;
mod shell;
#[cfg(target_os = "linux")]
mod strays;

use std::time::Duration;

use qttt_engine::{Action, Game, Position};

use crate::json;
use conversation::Conversation;
pub use fault::Fault;

/// The arguments that say how long to wait for a program.
#[derive(Clone, Copy, clap::Args)]
pub struct Patience {
    /// Milliseconds that a cmd: player has for each answer [default: twice --millis, plus 1000]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u64).range(1..))]
    answer_millis: Option<u64>,
    /// Further milliseconds that a cmd: player has for its first answer in each game
    #[arg(long, value_name = "T", default_value_t = 5000)]
    startup_millis: u64,
}

impl Patience {
    fn limit(self, thinking_millis: u64, is_starting: bool) -> Duration {
        let generous = thinking_millis.saturating_mul(2).saturating_add(1000);
        let startup = if is_starting { self.startup_millis } else { 0 };
        Duration::from_millis(self.answer_millis.unwrap_or(generous).saturating_add(startup))
    }
}

/// A program for one game. It starts when it must first act, and is stopped when this is dropped.
pub struct Program<'a> {
    command: &'a str,
    thinking_millis: u64,
    patience: Patience,
    conversation: Option<Conversation>,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a str, thinking_millis: u64, patience: Patience) -> Self {
        Self { command, thinking_millis, patience, conversation: None }
    }

    /// Asks for a legal action. After a fault, the program is killed at once.
    pub fn act(&mut self, game: &Game, seed: u64) -> Result<Action, Fault> {
        let limit = self.patience.limit(self.thinking_millis, self.conversation.is_none());
        let conversation = self.conversation.take().map_or_else(|| self.start(seed), Ok)?;
        let answer = conversation.ask(json::game(game, None, true), limit)?;
        let action = legal_action(&answer, game.position())?;
        self.conversation = Some(conversation);
        Ok(action)
    }

    fn start(&self, seed: u64) -> Result<Conversation, Fault> {
        // 31 bits fit every language's integers and generators.
        let environment = [("QTTT_SEED", seed >> 33), ("QTTT_MILLIS", self.thinking_millis)];
        let mut command = shell::command(self.command);
        command.envs(environment.map(|(name, value)| (name, value.to_string())));
        Conversation::start(command).map_err(Fault::NoStart)
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        if let Some(conversation) = self.conversation.take() {
            conversation.end();
        }
    }
}

fn legal_action(answer: &str, position: &Position) -> Result<Action, Fault> {
    let answer = answer.trim_start_matches('\u{feff}').trim();
    let action = answer.parse().map_err(|_| Fault::NotAnAction(answer.to_owned()))?;
    position.check(action).map_err(|cause| Fault::Illegal(answer.to_owned(), cause))?;
    Ok(action)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_follows_the_thinking_time_unless_it_is_given() {
        let usual = Patience { answer_millis: None, startup_millis: 5000 };
        let given = Patience { answer_millis: Some(50), ..usual };
        assert_eq!(usual.limit(200, false).as_millis(), 1400);
        assert_eq!(usual.limit(200, true).as_millis(), 6400);
        assert_eq!(given.limit(200, false).as_millis(), 50);
        assert_eq!(given.limit(200, true).as_millis(), 5050);
        assert_eq!(usual.limit(u64::MAX, true).as_millis(), u64::MAX.into());
    }
}
