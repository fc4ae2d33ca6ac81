//! `qttt replay`: the position that each record leads to.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Game, Tree};
use qttt_report::{Answer, diagram, json, status};
use serde_json::Value;

use crate::filter::Filter;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
    /// List the legal actions too
    #[arg(long)]
    legal: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|tree: Tree| Ok(Replay { game: tree.main_line(), tree, legal: args.legal }))
}

struct Replay {
    game: Game,
    tree: Tree,
    legal: bool,
}

impl Answer for Replay {
    fn json(&self) -> Value {
        json::game(&self.game, Some(&self.tree), self.legal)
    }

    fn text(&self) -> String {
        let (game, position) = (&self.game, self.game.position());
        let text = format!("{game}\n{}\n{}\n", diagram::draw(position), status::describe(game));
        if !self.legal || position.score().is_some() {
            return text;
        }
        format!("{text}Legal: {}\n", json::legal_actions(position).join(" "))
    }
}
