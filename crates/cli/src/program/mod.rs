//! Someone else's program as a player: it is sent a line of JSON, and answers with an action.

mod conversation;
mod fault;
mod process_tree;
mod shell;
#[cfg(target_os = "linux")]
mod strays;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use qttt_engine::{Action, Game, Player, Position, Score};
use qttt_report::json;

use conversation::{Conversation, GRACE, trimmed};
pub use fault::Fault;

/// The arguments that say how long to wait for a program.
#[derive(Clone, Copy, clap::Args)]
pub struct Patience {
    /// Milliseconds that a cmd: player has for each answer [default: twice --millis, plus 1000]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u64).range(1..))]
    answer_millis: Option<u64>,
    /// Further milliseconds that a cmd: player has for its first answer in each game, and to exit if it stays alive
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

/// Starts a program for each game, or hands on a copy that has stayed alive from an earlier one.
pub struct Launcher<'a> {
    command: &'a str,
    thinking_millis: u64,
    patience: Patience,
    /// What the first copy asked for.
    stays_alive: OnceLock<bool>,
    between_games: Mutex<Vec<Conversation>>,
}

impl<'a> Launcher<'a> {
    pub fn new(command: &'a str, thinking_millis: u64, patience: Patience) -> Self {
        let (stays_alive, between_games) = Default::default();
        Self { command, thinking_millis, patience, stays_alive, between_games }
    }

    /// Whether the program asks to stay alive between games, once it has been asked anything.
    pub fn stays_alive(&self) -> Option<bool> {
        self.stays_alive.get().copied()
    }

    /// The program, for one game.
    pub fn program(&self) -> Program<'_> {
        Program { launcher: self, conversation: self.between_games().pop(), has_acted: false }
    }

    fn between_games(&self) -> MutexGuard<'_, Vec<Conversation>> {
        self.between_games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self, seed: u64) -> Result<Conversation, Fault> {
        // 31 bits fit every language's integers and generators.
        let environment = [("QTTT_SEED", seed >> 33), ("QTTT_MILLIS", self.thinking_millis)];
        let mut command = shell::command(self.command);
        command.envs(environment.map(|(name, value)| (name, value.to_string())));
        Conversation::start(command).map_err(Fault::NoStart)
    }
}

impl Drop for Launcher<'_> {
    fn drop(&mut self) {
        // A program that has learnt something may take a while to save it.
        let grace = GRACE.max(Duration::from_millis(self.patience.startup_millis));
        self.between_games().drain(..).for_each(|conversation| conversation.end(grace));
    }
}

/// A program in one game. Unless it is alive already, it starts when it must first act.
pub struct Program<'a> {
    launcher: &'a Launcher<'a>,
    conversation: Option<Conversation>,
    has_acted: bool,
}

impl Program<'_> {
    /// Asks for a legal action. After a fault, the program is killed at once.
    pub fn act(&mut self, game: &Game, seed: u64) -> Result<Action, Fault> {
        let launcher = self.launcher;
        let limit = launcher.patience.limit(launcher.thinking_millis, !self.has_acted);
        let mut conversation = self.conversation.take().map_or_else(|| launcher.start(seed), Ok)?;
        let answer = conversation.ask(json::game(game, None, true), limit);
        launcher.stays_alive.get_or_init(|| conversation.stays_alive());
        let action = legal_action(&answer?, game.position())?;
        (self.conversation, self.has_acted) = (Some(conversation), true);
        Ok(action)
    }

    /// Stops the program, or tells it the result and keeps it for another game.
    pub fn end_game(mut self, game: &Game, ordinal: u32, side: Player) {
        if let Some(conversation) = self.conversation.take_if(|it| it.stays_alive()) {
            conversation.tell(result(game, ordinal, side));
            self.launcher.between_games().push(conversation);
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        if let Some(conversation) = self.conversation.take() {
            conversation.end(GRACE);
        }
    }
}

/// How a game ended for one side. If it is unfinished, the side to act has forfeited it.
fn result(game: &Game, ordinal: u32, side: Player) -> serde_json::Value {
    let position = game.position();
    let winner = position.score().map_or(Some(position.to_act().opponent()), Score::winner);
    let mut message = json::game(game, None, false);
    message["game"] = ordinal.into();
    message["side"] = side.to_string().into();
    message["result"] = winner.map_or("draw", |it| if it == side { "win" } else { "loss" }).into();
    message
}

fn legal_action(answer: &str, position: &Position) -> Result<Action, Fault> {
    let answer = trimmed(answer);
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
