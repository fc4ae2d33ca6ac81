//! The mistakes in a game, and why they are mistakes.

use qttt_engine::Game;
use qttt_search::{Engine, Mistake};
use serde_json::{Value, json};

use crate::budget::{Watcher, finish};
use crate::{Answer, json, reasons, verdict};

/// A review reads no clock, so that it repeats exactly. A node takes about 50 ns, and a review may
/// spend its nodes twice over.
const NODES_A_MILLISECOND: u64 = 10_000;

/// A game and its review.
#[derive(Debug)]
pub struct Reviewed {
    game: Game,
    /// Each with the index of its action.
    mistakes: Vec<(usize, Mistake)>,
    /// What each flip or measurement that mattered gave X, likewise.
    luck: Vec<(usize, f32)>,
}

impl Reviewed {
    /// Reviews a game in about so many milliseconds, or to the end where all is soon proven.
    pub fn new(game: Game, millis: u64, watcher: &mut dyn Watcher) -> Self {
        let nodes = millis.saturating_mul(NODES_A_MILLISECOND);
        let mut review = Engine::new().review_within(&game, nodes);
        finish(&mut review, watcher);
        let indices = 0..game.played().len();
        let mistakes = indices.filter_map(|index| Some((index, review.mistake(index)?))).collect();
        let moments = review.moments().into_iter().enumerate();
        let luck = moments.filter_map(|(index, moment)| Some((index, moment?.luck?))).collect();
        Self { game, mistakes, luck }
    }
}

impl Answer for Reviewed {
    fn json(&self) -> Value {
        let mistakes = self.mistakes.iter().map(|(index, mistake)| json::mistake(*index, mistake));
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
