//! The few actions that gave up the most, and why.

use qttt_engine::Game;
use qttt_search::{Engine, Mistake, Search};
use serde_json::Value;

use super::GradedGame;
use crate::{json, reasons};

const KEPT: usize = 5;

/// The worst comes first, and of equals the earliest.
#[derive(Debug, Default)]
pub(super) struct WorstActions(Vec<BadAction>);

#[derive(Debug)]
struct BadAction {
    lost: f64,
    /// The game up to and including the action.
    game: Game,
}

impl WorstActions {
    pub(super) fn add(&mut self, graded: &GradedGame) {
        for &(index, lost) in graded.losses.iter().filter(|&&(_, lost)| lost > 0.0) {
            let place = self.0.partition_point(|kept| kept.lost >= lost);
            let is_kept = |kept: &BadAction| *kept.game.played() == graded.game.played()[..=index];
            if place < KEPT && !self.0.iter().any(is_kept) {
                let mut game = graded.game.clone();
                game.seek(index + 1);
                self.0.insert(place, BadAction { lost, game });
                self.0.truncate(KEPT);
            }
        }
    }

    pub(super) fn json(&self) -> Value {
        let entry = |(BadAction { lost, game }, mistake): (&BadAction, Mistake)| {
            let mut entry = json::mistake(game.played().len() - 1, &mistake);
            entry["lost"] = (*lost).into();
            entry["record"] = game.to_string().into();
            entry["link"] = link(game).into();
            entry
        };
        self.explained().map(entry).collect()
    }

    pub(super) fn text(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.0.first().map(|_| "worst actions:".to_owned()));
        for (BadAction { lost, game }, Mistake { action, better, reason, .. }) in self.explained() {
            let (lost, reason) = ((lost * 1e3).round() / 1e3, reasons::sentence(&reason));
            lines
                .push(format!("  {game}\n    {action} loses {lost}; better is {better}. {reason}"));
        }
        lines
    }

    fn explained(&self) -> impl Iterator<Item = (&BadAction, Mistake)> {
        self.0.iter().filter_map(|bad| Some((bad, explain(bad.game.clone())?)))
    }
}

/// The coach's verdict on a game's last action. Its position is always proven, so this is quick.
fn explain(mut game: Game) -> Option<Mistake> {
    let action = game.played().last()?.action;
    game.undo();
    let mut judge = Engine::new().judge(game.position(), action, None).ok()?;
    judge.advance(u64::MAX);
    judge.verdict()?.mistake
}

/// What follows the page's address in a link to a game.
fn link(game: &Game) -> String {
    format!(
        "#game={}",
        String::from_iter(form_urlencoded::byte_serialize(game.to_string().as_bytes()))
    )
}
