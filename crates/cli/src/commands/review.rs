//! `qttt review`: the mistakes in each record, and why they are mistakes.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Action, Game, Square};
use qttt_search::{Engine, Mistake, Plan, Search};
use serde_json::{Value, json};

use crate::filter::{Answer, Filter};
use crate::{json, reasons, verdict};

/// A review reads no clock, so that it repeats exactly. A node takes about 50 ns, and a review may
/// spend its nodes twice over.
const NODES_A_MILLISECOND: u64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// About how long to spend on a game; quantum 3x3 and classic 4x4 are always searched to the end
    #[arg(long, value_name = "T", default_value_t = 10_000)]
    millis: u64,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| {
        let nodes = args.millis.saturating_mul(NODES_A_MILLISECOND);
        let mut review = Engine::new().review_within(&game, nodes);
        review.advance(u64::MAX);
        let indices = 0..game.played().len();
        let mistakes = indices.filter_map(|index| Some((index, review.mistake(index)?))).collect();
        let moments = review.moments().into_iter().enumerate();
        let luck = moments.filter_map(|(index, moment)| Some((index, moment?.luck?))).collect();
        Ok(Reviewed { game, mistakes, luck })
    })
}

struct Reviewed {
    game: Game,
    /// Each with the index of its action.
    mistakes: Vec<(usize, Mistake)>,
    /// What each flip or measurement that mattered gave X, likewise.
    luck: Vec<(usize, f32)>,
}

impl Answer for Reviewed {
    fn json(&self) -> Value {
        let mistakes = self.mistakes.iter().map(|(index, mistake)| {
            json!({
                "index": index,
                "action": mistake.action.to_string(),
                "better": mistake.better.to_string(),
                "before": json::score(mistake.before.exact()),
                "after": json::score(mistake.after.exact()),
                "estimates": {
                    "before": json::estimate(mistake.before),
                    "after": json::estimate(mistake.after),
                },
                "reason": mistake.reason.code(),
                "plan": mistake.reason.plan().map(plan_json),
                "line": json::actions(&mistake.line),
            })
        });
        let luck = self.luck.iter().map(|(index, gain)| json!({"index": index, "gain": gain}));
        json!({
            "record": self.game.to_string(),
            "mistakes": Vec::from_iter(mistakes),
            "luck": Vec::from_iter(luck),
        })
    }

    fn text(&self) -> String {
        let mut text = format!("{}\n", self.game);
        if self.mistakes.is_empty() {
            text += "No mistake was found.\n";
        }
        for (index, mistake) in &self.mistakes {
            let Mistake { action, better, before, after, line, .. } = mistake;
            let player = self.game.played()[*index].player;
            text += &format!("{}. {player} {action}: {}\n", index + 1, verdict::phrase(*after));
            text += &format!("   {}\n", reasons::sentence(&mistake.reason));
            if !line.is_empty() {
                text += &format!("   Best play after it: {}\n", json::actions(line).join(" "));
            }
            text += &format!("   Better is {better}: {}\n", verdict::phrase(*before));
        }
        for &(index, gain) in &self.luck {
            let (action, player) =
                (self.game.played()[index].action, if gain > 0.0 { "X" } else { "O" });
            text +=
                &format!("{}. {action}: luck, worth {:.2} to {player}\n", index + 1, gain.abs());
        }
        text
    }
}

fn plan_json(plan: &Plan) -> Value {
    let lines = plan.lines.iter().map(|line| line.squares().map(Square::number).collect::<Value>());
    json!({
        "player": plan.player.to_string(),
        "collapse": plan.collapse.as_ref().map(Action::to_string),
        "move": plan.first_move.as_ref().map(Action::to_string),
        "loop": plan.loop_squares.iter().map(|square| square.number()).collect::<Value>(),
        "lines": lines.collect::<Value>(),
    })
}
