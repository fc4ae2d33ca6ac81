//! `qttt move`: one action by a bot for each record.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Action, Game};
use qttt_report::Answer;
use qttt_search::{Engine, Level};
use serde_json::{Value, json};

use crate::bots::Bots;
use crate::filter::Filter;

#[derive(clap::Args)]
pub struct Args {
    /// How well to play: random, easy, normal, hard or best
    #[arg(long, value_name = "L")]
    level: Level,
    #[command(flatten)]
    bots: Bots,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| {
        // Each record starts from the seed and an empty table, so those before it don't matter.
        let action =
            args.bots.choose(&Engine::new(), game.position(), args.level, args.bots.seed()?)?;
        Ok(Chosen { game, action })
    })
}

struct Chosen {
    game: Game,
    action: Action,
}

impl Answer for Chosen {
    fn json(&self) -> Value {
        json!({"record": self.game.to_string(), "move": self.action.to_string()})
    }

    fn text(&self) -> String {
        let (Self { game, action }, position) = (self, self.game.position());
        match position.waits_for_chance() {
            true => format!("{game}\nChance picks {action}.\n"),
            false => format!("{game}\n{} plays {action}.\n", position.to_act()),
        }
    }
}
