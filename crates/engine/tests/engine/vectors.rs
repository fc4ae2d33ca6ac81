//! The cases in `tests/data`, which come from an independent model of the rules.

use qttt_engine::{Game, Score, Tree, perft};
use serde_json::Value;

fn cases(jsonl: &str) -> Vec<Value> {
    let cases: Vec<Value> = jsonl.lines().map(|line| line.parse().unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn games_replay_to_their_boards_and_scores() {
    for case in cases(include_str!("../../../../tests/data/games.jsonl")) {
        let record = case["record"].as_str().unwrap();
        let game: Game = record.parse().unwrap();
        let position = game.position();
        let board: Value = position.setup().squares().map(|at| position.square_text(at)).collect();
        assert_eq!(game.to_string(), record);
        assert_eq!(board, case["board"], "{record}");
        assert_eq!(position.score().map(Score::margin), case["score"].as_f64(), "{record}");
    }
}

#[test]
fn perft_gives_the_known_counts() {
    for line in include_str!("../../../../tests/data/perft.tsv").lines() {
        let [record, depth, count] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three columns: {line}");
        };
        let game: Game = record.parse().unwrap();
        assert_eq!(perft(game.position(), depth.parse().unwrap()).to_string(), count, "{line}");
    }
}

#[test]
fn typed_and_pasted_text_is_read_or_refused_for_its_cause() {
    let typed = include_str!("../../../../tests/data/typed.jsonl");
    let pasted = include_str!("../../../../tests/data/pasted.jsonl");
    for case in [typed, pasted].into_iter().flat_map(cases) {
        let field = |name: &str| case[name].as_str().unwrap_or_else(|| panic!("no {name}: {case}"));
        match field("text").parse::<Game>() {
            Ok(game) => {
                assert_eq!(game.to_string(), field("record"));
                let tree = field("text").parse::<Tree>().unwrap().to_string();
                assert_eq!(tree, case["tree"].as_str().unwrap_or(field("record")));
            }
            Err(error) => {
                let message = error.to_string();
                assert!(message.contains(&format!("\"{}\"", field("token"))), "{message}");
                assert!(message.contains(field("cause")), "{message}");
            }
        }
    }
}
