//! `qttt replay`: the position that each record leads to.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Game, Score, Tree};
use serde_json::{Value, json};

use crate::filter::{Answer, Filter};
use crate::{diagram, json, status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|tree: Tree| Ok(Replay { game: tree.main_line(), tree }))
}

struct Replay {
    game: Game,
    tree: Tree,
}

impl Answer for Replay {
    fn json(&self) -> Value {
        let position = self.game.position();
        let marks = |square| diagram::marks(position, square).join(" ");
        let board: Vec<String> = position.setup().squares().map(marks).collect();
        json!({
            "record": self.game.to_string(),
            "board": board,
            "score": json::score(position.score().map(Score::margin)),
            "tree": self.tree.to_string(),
        })
    }

    fn text(&self) -> String {
        let game = &self.game;
        format!("{game}\n{}\n{}\n", diagram::draw(game.position()), status::describe(game))
    }
}
