//! Writes out a match's result.

use qttt_engine::Game;
use serde_json::{Value, json};

use super::contestant::Contestant;
use super::outcome::Outcome;
use super::tally::Tally;
use crate::filter::Answer;

pub(super) struct Report<'a> {
    pub start: Game,
    pub contestants: [&'a Contestant; 2],
    pub seed: u64,
    /// The first contestant's results, forfeits included.
    pub tally: Tally,
    pub forfeited: Vec<Outcome<'a>>,
}

impl Answer for Report<'_> {
    fn json(&self) -> Value {
        json!({
            "record": self.start.to_string(),
            "first": self.contestants[0].to_string(),
            "second": self.contestants[1].to_string(),
            "seed": self.seed,
            "games": self.tally.games(),
            "wins": self.tally.wins,
            "draws": self.tally.draws,
            "losses": self.tally.losses,
            "score": self.tally.score(),
            "interval": self.tally.interval(),
            "forfeits": Vec::from_iter(self.forfeited.iter().filter_map(forfeit_json)),
        })
    }

    fn text(&self) -> String {
        let Self { start, contestants: [first, second], seed, tally, .. } = self;
        let Tally { wins, draws, losses } = tally;
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        let (score, [low, high]) = (percent(tally.score()), tally.interval().map(percent));
        let forfeits = self.forfeits_line().unwrap_or_default();
        format!(
            "{start}\n\
             {first} against {second}, seed {seed}: won {wins}, drew {draws}, lost {losses}\n\
             {forfeits}\
             {first} scores {score} (95% confidence interval {low} to {high})"
        )
    }
}

impl Report<'_> {
    fn forfeits_line(&self) -> Option<String> {
        let [first, second] = self.contestants;
        let by_first = self.forfeited.iter().filter(|outcome| outcome.first_is_to_act()).count();
        let by_second = self.forfeited.len() - by_first;
        (!self.forfeited.is_empty())
            .then(|| format!("forfeits: {by_first} by {first}, {by_second} by {second}\n"))
    }
}

fn forfeit_json(outcome: &Outcome) -> Option<Value> {
    let fault = outcome.forfeit.as_ref()?;
    Some(json!({
        "game": outcome.ordinal(),
        "player": if outcome.first_is_to_act() { "first" } else { "second" },
        "side": outcome.game.position().to_act().to_string(),
        "cause": fault.code(),
        "message": fault.to_string(),
        "record": outcome.game.to_string(),
    }))
}
