//! `qttt analyse`: the value of every legal action.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Action, Game};
use qttt_search::{Analysis, Value};

pub use super::solve::Args;
use super::solve::Solved;
use crate::filter::Answer;
use crate::{json, verdict};

const ACTIONS_PER_LINE: usize = 12;

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| {
        let mut analysis = Analysis::new(game.position());
        args.time.spend(game.position(), &mut analysis);
        let solved = Solved { game, value: analysis.value() };
        Ok(Analysed { solved, analysis })
    })
}

struct Analysed {
    solved: Solved,
    analysis: Analysis,
}

impl Answer for Analysed {
    fn json(&self) -> serde_json::Value {
        let entry =
            |(action, value): &(Action, Value)| (action.to_string(), json::score(value.proven()));
        let mut answer = self.solved.json();
        answer["moves"] = self.analysis.actions().iter().map(entry).collect();
        answer
    }

    fn text(&self) -> String {
        let mut text = self.solved.text();
        let player = self.solved.game.position().to_act();
        let ranking = self.analysis.ranking().into_iter();
        let ranked: Vec<_> =
            ranking.map(|(action, value)| (action, verdict::phrase(value))).collect();
        if !ranked.is_empty() {
            text += &format!("{player}'s choices, best first:\n");
        }
        for equals in ranked.chunk_by(|(_, a), (_, b)| a == b) {
            text += &format!("  {}\n", equals[0].1);
            for line in equals.chunks(ACTIONS_PER_LINE) {
                let actions: Vec<_> = line.iter().map(|(action, _)| action.to_string()).collect();
                text += &format!("    {}\n", actions.join(" "));
            }
        }
        text
    }
}
