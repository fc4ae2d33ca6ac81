//! How the engine's types are written in JSON answers.

use qttt_engine::{Action, Game, Phase, Player, Position, Score, Square, Tree};
use qttt_search::{Mistake, Plan};
use serde_json::{Value, json};

use crate::reasons;

/// How a game stands: what `replay` answers, and what a program in a match is asked.
/// Without a `tree`, the game has no variations.
pub fn game(game: &Game, tree: Option<&Tree>, with_legal: bool) -> Value {
    let position = game.position();
    let mut answer = json!({
        "record": game.to_string(),
        "board": board(position),
        "score": score(position.score().map(Score::margin)),
        "tree": tree.map_or_else(|| game.to_string(), Tree::to_string),
        "turn": position.score().is_none().then(|| position.to_act().to_string()),
        "phase": phase(position),
    });
    if let Some(state) = position.superposition() {
        let terms = state.terms().iter().map(|(board, it)| (board.to_string(), it.parts()));
        answer["state"] = terms.map(|(board, parts)| (board, parts.map(number).to_vec())).collect();
    }
    if with_legal {
        answer["legal"] = legal_actions(position).into();
    }
    answer
}

/// What each square holds.
pub fn board(position: &Position) -> Vec<String> {
    position.setup().squares().map(|square| position.square_text(square)).collect()
}

/// What a position waits for.
pub fn phase(position: &Position) -> &'static str {
    match position.phase() {
        Phase::Placing => "placing",
        Phase::Collapsing => "collapsing",
        Phase::Measuring => "measuring",
        Phase::Over => "over",
    }
}

/// Every legal action, as a record spells it.
pub fn legal_actions(position: &Position) -> Vec<String> {
    actions(&position.legal_actions())
}

/// Actions as a record spells them.
pub fn actions(actions: &[Action]) -> Vec<String> {
    actions.iter().map(ToString::to_string).collect()
}

/// The mistake that a game's action with this index was.
pub(crate) fn mistake(index: usize, mistake: &Mistake) -> Value {
    json!({
        "index": index,
        "action": mistake.action.to_string(),
        "better": mistake.better.to_string(),
        "before": score(mistake.before.exact()),
        "after": score(mistake.after.exact()),
        "estimates": {"before": estimate(mistake.before), "after": estimate(mistake.after)},
        "reason": mistake.reason.code(),
        "explanation": reasons::sentence(&mistake.reason),
        "plan": mistake.reason.plan().map(plan),
        "line": actions(&mistake.line),
    })
}

fn plan(plan: &Plan) -> Value {
    let lines = plan.lines.iter().map(|line| line.squares().map(Square::number).collect::<Value>());
    json!({
        "player": plan.player.to_string(),
        "collapse": plan.collapse.as_ref().map(Action::to_string),
        "move": plan.first_move.as_ref().map(Action::to_string),
        "loop": plan.loop_squares.iter().map(|square| square.number()).collect::<Value>(),
        "lines": lines.collect::<Value>(),
    })
}

/// A guess at X's margin, to two places. It is null if the value is exact, or was not searched.
pub(crate) fn estimate(value: qttt_search::Value) -> Value {
    let guess = value.worth_to(Player::X).filter(|_| value.exact().is_none());
    score(guess.map(|guess| (f64::from(guess) * 100.0).round() / 100.0))
}

/// X's points less O's, or null.
pub(crate) fn score(margin: Option<f64>) -> Value {
    margin.map_or(Value::Null, number)
}

/// A number from -1 to 1, with whole numbers written whole: `1`, not `1.0`.
fn number(number: f64) -> Value {
    if number.fract() == 0.0 { (number as i8).into() } else { number.into() }
}
