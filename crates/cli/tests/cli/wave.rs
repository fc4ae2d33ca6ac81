//! Every command takes the wave game.

use qttt_engine::Game;
use serde_json::{Value, json};

use crate::run::{json_lines, qttt};

/// Checks that the answers to some vectors have every field that the vectors have.
fn assert_answers(command: &str, vectors: &str) {
    let vectors = json_lines(vectors);
    let records = Vec::from_iter(vectors.iter().map(|case| case["record"].as_str().unwrap()));
    let answers = json_lines(&qttt(&[command, "--json"], records.join("\n")).succeeds());
    assert_eq!(answers.len(), vectors.len());
    for (answer, vector) in answers.iter().zip(&vectors) {
        for (field, expected) in vector.as_object().unwrap() {
            assert_eq!(&answer[field], expected, "{field} of {}", vector["record"]);
        }
    }
}

#[test]
fn replay_and_analyse_give_the_vectors() {
    assert_answers("replay", include_str!("../../../../tests/data/wave.jsonl"));
    assert_answers("analyse", include_str!("../../../../tests/data/wave-values.jsonl"));
}

#[test]
fn replay_draws_the_odds_and_lists_the_boards() {
    let text = qttt(&["replay"], "wave: 5-6 4-5 5-6").succeeds();
    assert!(text.contains("|  X 25%   | X 12.5%  | X 62.5%  |"), "{text}");
    assert!(text.contains("\n---O-X---    50%  0.5+0.5i\n"), "{text}");
}

#[test]
fn a_waiting_measurement_has_its_boards_as_actions_and_a_seed_draws_one() {
    let record = "wave: 1 4 2 5 3-6 7-8 9";
    let answer: Value = qttt(&["replay", "--json", "--legal"], record).succeeds().parse().unwrap();
    let legal = json!(["@XX-OOX-OX", "@XX-OOXO-X", "@XXXOO--OX", "@XXXOO-O-X"]);
    assert_eq!((&answer["phase"], &answer["legal"]), (&json!("measuring"), &legal));

    let draw = || qttt(&["move", "--level=best", "--seed=5", "--json"], record).field("move");
    assert_eq!(draw(), draw());
    assert!(legal.as_array().unwrap().contains(&json!(draw()[0])));
}

#[test]
fn a_review_names_the_mix_that_was_missed() {
    let review = qttt(&["review", "--json"], "wave: 1 4 2 9 6-3 7 5").succeeds();
    let mistakes = review.parse::<Value>().unwrap()["mistakes"].take();
    let last = mistakes.as_array().unwrap().last().unwrap();
    assert_eq!([&last["better"], &last["reason"]], ["3-6", "missed-mix"]);
}

#[test]
fn a_review_lists_luck_apart_from_the_mistakes() {
    let review = qttt(&["review"], "wave q1: 1 4-5 2 6 7 8 3-9 @XXXO-OXO-").succeeds();
    assert!(review.contains("\n8. @XXXO-OXO-: luck, worth 1.00 to X\n"), "{review}");
}

#[test]
fn in_play_a_turn_may_start_with_a_mix_and_the_measurement_is_made_unasked() {
    let typed = "5 6\n5-6\n5-6\n1-2\n3-4\n7-8\n9\n";
    let screen = qttt(&["play", "--friend", "wave:"], typed).succeeds();
    assert!(
        screen.contains("O mixes 5-6.") && screen.contains("The measurement finds "),
        "{screen}"
    );
    let game: Game = screen.lines().last().unwrap().parse().unwrap();
    assert!(game.played().last().unwrap().by_chance, "{game}");
}
