//! `qttt analyse`: the value of every legal action.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Action, Game, Position};
use qttt_search::{Analysis, Engine, Value};

pub use super::solve::Args;
use super::solve::Solved;
use crate::filter::Answer;
use crate::solving::Proving;
use crate::{json, verdict};

const ACTIONS_PER_LINE: usize = 12;

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| {
        let (analysis, engine) = args.solving.run::<Analysis>(game.position())?;
        let (value, range) = (analysis.value(), analysis.range());
        let solved = Solved { game, value, range, engine, solving: args.solving };
        Ok(Analysed { solved, analysis })
    })
}

impl Proving for Analysis {
    fn start(engine: &Engine, position: &Position) -> Self {
        engine.analysis(position)
    }

    fn news(&self) -> String {
        let actions = self.actions();
        let proven = actions.iter().filter(|(_, value)| value.exact().is_some()).count();
        format!("{proven} of {} actions are proven", actions.len())
    }
}

struct Analysed {
    solved: Solved,
    analysis: Analysis,
}

impl Answer for Analysed {
    fn json(&self) -> serde_json::Value {
        let entry =
            |&(action, value): &(Action, Value)| (action.to_string(), json::score(value.exact()));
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
        if self.solved.game.position().waits_for_coin() {
            text += &format!("The coin's two sides, the better for {player} first:\n");
        } else if self.solved.game.position().waits_for_chance() {
            text += &format!("What chance may pick, the best for {player} first:\n");
        } else if !ranked.is_empty() {
            text += &format!("{player}'s choices, best first:\n");
        }
        for equals in ranked.chunk_by(|(_, a), (_, b)| a == b) {
            text += &format!("  {}\n", equals[0].1);
            let mut actions: Vec<_> = equals.iter().map(|&(action, _)| action).collect();
            actions.sort();
            for line in actions.chunks(ACTIONS_PER_LINE) {
                let actions: Vec<_> = line.iter().map(Action::to_string).collect();
                text += &format!("    {}\n", actions.join(" "));
            }
        }
        text
    }
}
