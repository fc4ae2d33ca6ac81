//! Writes out a match's result.

use qttt_engine::Game;
use qttt_report::{Answer, Pairing, Scorecard};
use serde_json::{Value, json};

use super::contestant::Contestant;
use super::outcome::Outcome;

pub(super) struct Report<'a> {
    pub start: Game,
    pub contestants: [&'a Contestant; 2],
    pub seed: u64,
    /// The first contestant's results, forfeits included.
    pub scorecard: Scorecard,
    pub forfeited: Vec<Outcome<'a>>,
}

impl Answer for Report<'_> {
    fn json(&self) -> Value {
        let mut answer = self.scorecard.json(&self.pairing());
        answer["forfeits"] = self.forfeited.iter().filter_map(forfeit_json).collect();
        answer
    }

    fn text(&self) -> String {
        self.scorecard.text(&self.pairing(), self.forfeits_line())
    }
}

impl Report<'_> {
    fn pairing(&self) -> Pairing<'_> {
        let names = self.contestants.map(Contestant::to_string);
        Pairing { start: &self.start, names, seed: self.seed }
    }

    fn forfeits_line(&self) -> Option<String> {
        let [first, second] = self.contestants;
        let by_first = self.forfeited.iter().filter(|outcome| outcome.first_is_to_act()).count();
        let by_second = self.forfeited.len() - by_first;
        (!self.forfeited.is_empty())
            .then(|| format!("forfeits: {by_first} by {first}, {by_second} by {second}"))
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
