use qttt_engine::{Game, Phase};
use serde_json::{Value, json};

use crate::run::qttt;

fn replay(record: &str) -> String {
    qttt(&["replay"], record).succeeds()
}

#[test]
fn json_answers_are_the_vectors_byte_for_byte() {
    let vectors = include_str!("../../../../tests/data/games.jsonl");
    let record = |line: &str| line.parse::<Value>().unwrap()["record"].as_str().unwrap().to_owned();
    let records: Vec<String> = vectors.lines().map(record).collect();
    let answers = qttt(&["replay", "--json"], records.join("\n")).succeeds();
    assert_eq!(answers.lines().count(), records.len());
    for (answer, vector) in answers.lines().zip(vectors.lines()) {
        let fields = vector.strip_suffix('}').unwrap();
        let tree = record(vector);
        let moves = tree.split_once(':').unwrap().1.split_whitespace();
        let mover = ["X", "O"][moves.filter(|action| !action.starts_with('@')).count() % 2];
        let (turn, phase) = match tree.parse::<Game>().unwrap().position().phase() {
            Phase::Placing => (json!(mover), "placing"),
            Phase::Collapsing => (json!(mover), "collapsing"),
            Phase::Measuring => (json!(mover), "measuring"),
            Phase::Over => (Value::Null, "over"),
        };
        let expected = format!(r#"{fields},"tree":"{tree}","turn":{turn},"phase":"{phase}"}}"#);
        assert_eq!(answer, expected);
    }
}

#[test]
fn json_says_who_acts_and_what_they_may_do() {
    for (record, expected) in [
        ("classic 2x2: 3", json!(["O", "placing", ["1", "2", "4"]])),
        ("1-2 1-2 @1 3-4 3-4 @3 5-6 5-6 @6", json!(["X", "placing", ["7-8", "7-9", "8-9"]])),
        ("1-2 1-2", json!(["X", "collapsing", ["@1", "@2"]])),
        ("chance: 1-2 2-3 1-3", json!(["O", "collapsing", ["@1", "@3"]])),
        ("classic: 1 4 2 5 3", json!([null, "over", []])),
    ] {
        let answer = qttt(&["replay", "--json", "--legal"], record).succeeds();
        let answer: Value = answer.parse().unwrap();
        assert_eq!(json!([answer["turn"], answer["phase"], answer["legal"]]), expected, "{record}");
    }
}

#[test]
fn the_text_lists_the_legal_actions_if_asked_and_there_are_any() {
    let listed = |record| qttt(&["replay", "--legal"], record).succeeds();
    assert!(listed("1-2 1-2").ends_with("@1 or @2.\nLegal: @1 @2\n\n"));
    assert_eq!(listed("classic: 1 4 2 5 3"), replay("classic: 1 4 2 5 3"));
}

#[test]
fn variations_are_kept_in_the_tree_and_the_answer_is_for_the_main_line() {
    let answer = qttt(&["replay", "--json"], "#id=7&game=classic:+1+4+(5+9)+2+5+3").succeeds();
    let answer: Value = answer.parse().unwrap();
    assert_eq!(answer["record"], "classic 3x3 k3: 1 4 2 5 3");
    assert_eq!(answer["tree"], "classic 3x3 k3: 1 4 (5 9) 2 5 3");
    assert_eq!(answer["score"], 1);
}

#[test]
fn a_quantum_board_is_drawn_in_numbered_boxes() {
    let expected = "\
quantum 3x3 k3: 1-2 1-2 @1 3-5 4-5 5-6 5-9
+-1--------+-2--------+-3--------+
|    O2    |    X1    |    x3    |
+-4--------+-5--------+-6--------+
|    o4    | x3 o4 x5 |    x5    |
|          |    o6    |          |
+-7--------+-8--------+-9--------+
|          |          |    o6    |
+----------+----------+----------+
X to move.

";
    assert_eq!(replay("1-2 1-2 @1 3-5 4-5 5-6 5-9"), expected);
}

#[test]
fn a_classic_board_is_compact_and_brackets_the_line() {
    let expected = "\
classic 3x3 k3: 1 4 2 5 3
 [X1] [X3] [X5]
  O2   O4   .
  .    .    .
X wins.

";
    assert_eq!(replay("classic: 1 4 2 5 3"), expected);
}

#[test]
fn the_status_says_who_acts_or_how_it_ended() {
    for (record, status) in [
        ("1-2", "O to move."),
        ("1-2 1-2", "O2 closed a loop. X chooses where it lands: @1 or @2."),
        ("1-2 4-5 2-3 5-6 3-6 1-4 @4", "X wins the tie-break: X's line has age 5 and O's 6."),
        ("1-2 1-2 @1 3-6 3-6 @3 4-7 4-7 @7 8-9 8-9 @8", "X9 took the last square, 5. X wins."),
        ("classic: 1 4 2 5 9 6", "O wins."),
        (
            "classic: 1 2 3 5 8 7 4 6",
            "X to move. No line can be completed, so the game will be drawn.",
        ),
        ("classic: 1 2 3 5 8 7 4 6 9", "Draw."),
    ] {
        assert_eq!(replay(record).trim_end().lines().last(), Some(status), "{record}");
    }
}
