//! Whether an action was a mistake, given a search of its position and what came of it.

use qttt_engine::{Action, Player, Position};

use crate::Value;
use crate::coach::Rated;
use crate::engine::least_mistake;
use crate::job::Answers;
use crate::symmetry::{Symmetry, representative};
use crate::value::{NOISE, SUREST};

/// A position that is worth no more than this is as good as lost.
const LOST: f32 = -0.7;
/// The action that leads to one is marked for a smaller drop than any other.
const FATAL_DROP: f32 = 0.2;

/// What a position is worth, and how the action played there compares with the best.
pub(super) struct Judgement {
    pub(super) value: Value,
    /// What the action played leads to.
    pub(super) own: Value,
    /// A better action, if there is one.
    pub(super) better: Option<Rated>,
}

/// The value of a position that waits for chance, and what the draw gave X, if it changed anything.
pub(super) fn draw(position: &Position, answers: &Answers, played: Rated) -> (Value, Option<f32>) {
    if position.waits_for_coin() && answers.value.exact().is_none() {
        return estimated_flip(position, answers, played);
    }
    let drawn = answers.actions.iter().find(|each| each.0 == played.0);
    let luck = || Some(drawn?.1.worth_to(Player::X)? - answers.value.worth_to(Player::X)?);
    (answers.value, luck().filter(|&luck| luck != 0.0))
}

/// Of the side that came up, hindsight knows best.
fn estimated_flip(position: &Position, answers: &Answers, played: Rated) -> (Value, Option<f32>) {
    let for_x = |value: Value| value.worth_to(Player::X);
    let side = |came_up| answers.actions.iter().find(|each| (each.0 == played.0) == came_up);
    let (Some(&(_, foreseen)), Some(&(other_action, other))) = (side(true), side(false)) else {
        return (answers.value, None);
    };
    let (Some(foreseen), Some(other)) = (for_x(foreseen), for_x(other)) else {
        return (answers.value, None);
    };
    // Hindsight looks deeper than the search of the other side, so only the search's own gap shows
    // that the two sides differ.
    let landed = for_x(played.1).unwrap_or(foreseen);
    let owners = |action| owners_after(position, action);
    let mattered = (foreseen - other).abs() >= NOISE && owners(played.0) != owners(other_action);
    let mean = if mattered { (landed + other) / 2.0 } else { landed };
    (Value::Estimate(mean.clamp(-SUREST, SUREST)), mattered.then_some(landed - mean))
}

fn owners_after(position: &Position, action: Action) -> Option<Vec<Option<Player>>> {
    let after = position.after(action).ok()?;
    Some(after.setup().squares().map(|square| Some(after.landed(square)?.player())).collect())
}

/// A proof settles what the action played is worth, and so does a game that turned out lost. Between
/// any other two estimates, the search's and hindsight's, the player has the benefit of the doubt.
pub(super) fn judge(position: &Position, answers: &Answers, (action, outcome): Rated) -> Judgement {
    let player = position.to_act();
    // Of two values, `None` is the lower, so one that was not searched is never preferred.
    let worth = |value: Value| value.worth_to(player);
    let higher = |a, b| if worth(b) > worth(a) { b } else { a };
    let is_lost = |value| worth(value).is_some_and(|worth| worth <= LOST);
    let symmetries = Symmetry::of(position);
    let is_played = |each| representative(&symmetries, each) == representative(&symmetries, action);

    let ranking = answers.ranking(player);
    let foreseen = ranking.iter().find(|each| each.0 == action).map_or(outcome, |each| each.1);
    let [own, hindsight] = match (foreseen, outcome) {
        (Value::Proven(_) | Value::Expected(_), _) | (_, Value::Unsearched) => [foreseen; 2],
        _ if outcome.is_certain() => [outcome; 2],
        _ if foreseen.is_certain() => [foreseen; 2],
        _ if is_lost(outcome) => [outcome; 2],
        _ => [higher(foreseen, outcome), outcome],
    };
    let rivals = || ranking.iter().copied().filter(|each| !is_played(each.0));
    let rival = rivals().find(|each| each.1 != Value::Unsearched);

    let best = rival.map_or(hindsight, |(_, value)| higher(hindsight, value));
    let value = match answers.value {
        Value::Proven(_) | Value::Expected(_) => answers.value,
        _ if own.exact().is_some() && rivals().all(|each| each.1.exact().is_some()) => best,
        _ if own.winner() == Some(player) => Value::Wins(player),
        Value::Wins(_) => answers.value,
        _ => (best.worth_to(Player::X))
            .map_or(Value::Unsearched, |guess| Value::Estimate(guess.clamp(-SUREST, SUREST))),
    };
    Judgement { value, own, better: rival.filter(|each| is_better(position, each.1, own)) }
}

/// Whether a rival action is so much better than the player's own that theirs was a mistake.
pub(super) fn is_better(position: &Position, rival: Value, own: Value) -> bool {
    let player = position.to_act();
    let (Some(best), Some(worth)) = (rival.worth_to(player), own.worth_to(player)) else {
        return false;
    };
    match own.winner() {
        _ if matches!((rival, own), (Value::Expected(_), Value::Expected(_))) => {
            best > worth && best - worth >= least_mistake(position)
        }
        _ if rival.exact().and(own.exact()).is_some() => best > worth,
        Some(winner) if winner == player || rival.winner() == Some(winner) => false,
        _ if worth <= LOST && best > LOST => best - worth >= FATAL_DROP,
        _ => best - worth >= NOISE,
    }
}
