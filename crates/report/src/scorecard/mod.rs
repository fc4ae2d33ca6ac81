//! How one player did over a match, and what they did wrong.

mod grading;
mod tally;
mod value_lost;
mod worst;

use qttt_engine::{Game, Player};
use serde_json::{Value, json};

pub use grading::{GradedGame, Grader};
pub use tally::Tally;
use value_lost::ValueLost;
use worst::WorstActions;

/// The normal distribution holds 95% of its weight within this many standard deviations.
const Z: f64 = 1.959_964;

/// What was played.
#[derive(Debug)]
pub struct Pairing<'a> {
    /// Where each game started.
    pub start: &'a Game,
    /// The player who is scored, and the opponent.
    pub names: [String; 2],
    /// The match's seed.
    pub seed: u64,
}

/// One player's results by side and by kind of ending, the value that they lost, and their worst actions.
#[derive(Debug, Default)]
pub struct Scorecard {
    as_x: Tally,
    as_o: Tally,
    value_lost: ValueLost,
    worst: WorstActions,
}

impl Scorecard {
    /// Counts the next game.
    pub fn add(&mut self, graded: &GradedGame) {
        let side = if graded.side == Player::X { &mut self.as_x } else { &mut self.as_o };
        side.count(graded.game.position(), graded.side);
        self.value_lost.add(graded);
        self.worst.add(graded);
    }

    /// The results of both sides together.
    pub fn tally(&self) -> Tally {
        self.as_x + self.as_o
    }

    /// An object with all that is known.
    pub fn json(&self, Pairing { start, names: [first, second], seed }: &Pairing) -> Value {
        let mut answer =
            json!({"record": start.to_string(), "first": first, "second": second, "seed": seed});
        for (field, count) in self.tally().json() {
            answer[field] = count;
        }
        answer["score"] = self.tally().score().into();
        answer["interval"] = json!(self.tally().interval());
        answer["sides"] = json!({"X": self.as_x.json(), "O": self.as_o.json()});
        answer["value_lost"] = self.value_lost.json();
        answer["worst"] = self.worst.json();
        answer
    }

    /// The same in words, with a remark on the counts if there is one.
    pub fn text(&self, pairing: &Pairing, remark: Option<String>) -> String {
        let Pairing { start, names: [first, second], seed } = pairing;
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        let (score, [low, high]) =
            (percent(self.tally().score()), self.tally().interval().map(percent));
        let mut lines =
            vec![format!("{start}\n{first} against {second}, seed {seed}: {}", self.tally())];
        lines.extend(remark);
        lines.push(format!("{first} scores {score} (95% confidence interval {low} to {high})"));
        for (side, tally) in [(Player::X, self.as_x), (Player::O, self.as_o)] {
            lines.extend((tally.games() > 0).then(|| format!("as {side}: {}", tally.in_detail())));
        }
        lines.push(self.value_lost.text());
        lines.extend(self.worst.text());
        lines.join("\n")
    }
}
