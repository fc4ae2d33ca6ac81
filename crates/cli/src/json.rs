//! How the engine's types are written in JSON answers.

use qttt_engine::{Action, Game, Phase, Player, Position, Score, Tree};
use serde_json::{Value, json};

/// How a game stands: what `replay` answers, and what a program in a match is asked.
/// Without a `tree`, the game has no variations.
pub fn game(game: &Game, tree: Option<&Tree>, with_legal: bool) -> Value {
    let position = game.position();
    let board: Vec<String> =
        position.setup().squares().map(|it| position.square_text(it)).collect();
    let mut answer = json!({
        "record": game.to_string(),
        "board": board,
        "score": score(position.score().map(Score::margin)),
        "tree": tree.map_or_else(|| game.to_string(), Tree::to_string),
        "turn": position.score().is_none().then(|| position.to_act().to_string()),
        "phase": match position.phase() {
            Phase::Placing => "placing",
            Phase::Collapsing => "collapsing",
            Phase::Measuring => "measuring",
            Phase::Over => "over",
        },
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

/// Every legal action, as a record spells it.
pub fn legal_actions(position: &Position) -> Vec<String> {
    actions(&position.legal_actions())
}

/// Actions as a record spells them.
pub fn actions(actions: &[Action]) -> Vec<String> {
    actions.iter().map(ToString::to_string).collect()
}

/// A guess at X's margin, to two places. It is null if the value is exact, or was not searched.
pub fn estimate(value: qttt_search::Value) -> Value {
    let guess = value.worth_to(Player::X).filter(|_| value.exact().is_none());
    score(guess.map(|guess| (f64::from(guess) * 100.0).round() / 100.0))
}

/// X's points less O's, or null.
pub fn score(margin: Option<f64>) -> Value {
    margin.map_or(Value::Null, number)
}

/// A number from -1 to 1, with whole numbers written whole: `1`, not `1.0`.
fn number(number: f64) -> Value {
    if number.fract() == 0.0 { (number as i8).into() } else { number.into() }
}
