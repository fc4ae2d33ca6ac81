//! `solve` and `analyse`.

use serde_json::{Value, json};

use crate::run::{json_lines, qttt};

pub const VECTORS: &str = include_str!("../../../../tests/data/values.jsonl");

/// The vectors' records, one a line.
pub fn records(vectors: &[Value]) -> String {
    vectors.iter().map(|vector| vector["record"].as_str().unwrap().to_owned() + "\n").collect()
}

/// The answers without their lines of best play and their nodes, which the vectors don't have.
fn without_lines(answers: &str) -> Vec<Value> {
    let mut answers = json_lines(answers);
    for answer in &mut answers {
        for field in ["line", "nodes"] {
            answer.as_object_mut().unwrap().remove(field).unwrap();
        }
    }
    answers
}

/// The score that a record ends in after some more actions.
pub fn score_after(record: &Value, actions: &Value) -> Value {
    let actions = actions.as_array().unwrap().iter().map(|action| action.as_str().unwrap());
    let game = format!("{} {}", record.as_str().unwrap(), Vec::from_iter(actions).join(" "));
    json!(game.parse::<qttt_engine::Game>().unwrap().position().score().map(|it| it.margin()))
}

#[test]
fn a_proven_line_ends_the_game_with_the_value() {
    let larger = "classic 4x4:\nclassic 15x15 k5: h8 a1 h9 a3 h10 a5\n4x4: 6-7 10-11 1-16 4-13\n\
                  classic 6x6 k6:";
    let input = records(&json_lines(VECTORS)) + larger;
    for answer in json_lines(
        &qttt(&["solve", "--json", "--millis", "600000", "--table", "16"], input).succeeds(),
    ) {
        let score = score_after(&answer["record"], &answer["line"]);
        assert_eq!(score, json!(answer["value"].as_f64().unwrap()), "{answer}");
        assert_eq!(answer.get("estimate"), None);
    }
}

#[test]
fn analyse_gives_the_vectors_even_with_no_time() {
    let vectors = json_lines(VECTORS);
    let answers = qttt(&["analyse", "--json", "--millis", "0"], records(&vectors)).succeeds();
    assert_eq!(answers.lines().count(), vectors.len());
    for (answer, vector) in without_lines(&answers).iter().zip(&vectors) {
        assert_eq!(answer, vector);
    }
}

#[test]
fn under_chance_rules_both_give_the_exact_expected_scores() {
    let vectors = json_lines(include_str!("../../../../tests/data/chance.jsonl"));
    let ask = |command| qttt(&[command, "--json", "--millis", "0"], records(&vectors)).succeeds();
    assert_eq!(without_lines(&ask("analyse")), vectors);
    let solved = |vector: &Value| json!({"record": vector["record"], "value": vector["value"]});
    assert_eq!(without_lines(&ask("solve")), vectors.iter().map(solved).collect::<Vec<_>>());
    assert!(qttt(&["solve"], "chance: 1-9").succeeds().contains("perfect play: X expects 0.25."));
}

#[test]
fn solve_gives_the_vectors_values_even_with_no_time() {
    let vectors = json_lines(VECTORS);
    let answers = qttt(&["solve", "--json", "--millis", "0"], records(&vectors)).succeeds();
    let solved = |vector: &Value| json!({"record": vector["record"], "value": vector["value"]});
    assert_eq!(without_lines(&answers), vectors.iter().map(solved).collect::<Vec<_>>());
}

#[test]
fn what_is_not_proven_in_time_is_null() {
    for (record, actions) in [("5x5 k4:", 300), ("classic 15x15 k5:", 225)] {
        let ask = |command| qttt(&[command, "--json", "--millis", "1"], record).succeeds();
        assert_eq!(json_lines(&ask("solve"))[0].get("value"), Some(&Value::Null));
        let analysis = &json_lines(&ask("analyse"))[0];
        let moves = analysis["moves"].as_object().unwrap();
        assert_eq!((moves.len(), analysis.get("value")), (actions, Some(&Value::Null)));
        assert!(moves.values().all(Value::is_null));
        assert!(analysis.get("estimate").is_some() && analysis["line"].is_array());
        assert!(qttt(&["solve", "--millis", "1"], record).succeeds().contains("Not proven"));
    }
}

#[test]
fn a_finished_game_has_a_value_and_no_moves() {
    let record = "classic 3x3 k3: 1 4 2 5 9 6";
    let answer = qttt(&["analyse", "--json"], record).succeeds();
    assert_eq!(
        json_lines(&answer),
        [json!({"record": record, "value": -1, "line": [], "nodes": 0, "moves": {}})]
    );
    let text = qttt(&["analyse"], record).succeeds();
    assert_eq!(text, format!("{record}\nThe game is over: O wins (-1).\n\n"));
}

#[test]
fn the_longest_time_limit_is_accepted() {
    let answer = qttt(&["solve", "--millis", &u64::MAX.to_string()], "3-4 5-6").succeeds();
    assert!(answer.contains("\nWith perfect play: a draw (0).\nBest line: "), "{answer}");
}

#[test]
fn actions_are_grouped_by_value_with_the_best_first() {
    let answer = &json_lines(&qttt(&["analyse", "--json"], "3-4 5-6").succeeds())[0];
    let line = answer["line"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let line = Vec::from_iter(line).join(" ");
    let nodes = indicatif::HumanCount(answer["nodes"].as_u64().unwrap());
    let expected = format!(
        "\
quantum 3x3 k3: 3-4 5-6
With perfect play: a draw (0).
Best line: {line}
Nodes searched: {nodes}
X's choices, best first:
  a draw (0)
    1-2 1-3 1-4 1-5 1-7 1-8 1-9 2-3 2-4 2-5 2-7 2-8
    2-9 3-4 3-5 3-7 3-8 3-9 4-5 4-7 4-8 4-9 5-7 5-8
    5-9 7-8 7-9 8-9
  O wins the tie-break (-0.5)
    1-6 6-9
  O wins (-1)
    2-6 3-6 4-6 5-6 6-7 6-8

"
    );
    assert_eq!(qttt(&["analyse"], "3-4 5-6").succeeds(), expected);
}

#[test]
fn the_best_for_o_is_the_lowest_value() {
    let text = qttt(&["analyse"], "1-9").succeeds();
    let groups: Vec<_> = text.lines().filter(|line| line.ends_with(')')).collect();
    assert_eq!(groups, ["  X wins the tie-break (0.5)", "  X wins (1)"]);
}

#[test]
fn a_long_solve_takes_threads_and_a_table_size() {
    let args = ["solve", "--json", "--millis", "600000", "--jobs", "2", "--table", "32"];
    let answers = json_lines(&qttt(&args, "4x4: 6-7 1-16\n4x3 k3:").succeeds());
    assert_eq!([&answers[0]["value"], &answers[1]["value"]], [&json!(0), &json!(0.5)]);
}

#[test]
fn an_analysis_can_be_csv_with_one_action_of_each_class() {
    let csv = qttt(&["analyse", "--csv", "--distinct"], "classic: 1 5 9\nclassic: 1 4 2 5 3\n");
    assert_eq!(
        csv.succeeds(),
        "record,action,value,estimate,class_size\n\
         classic 3x3 k3: 1 5 9,,0,,\n\
         classic 3x3 k3: 1 5 9,2,0,,4\n\
         classic 3x3 k3: 1 5 9,3,1,,2\n\
         classic 3x3 k3: 1 4 2 5 3,,1,,\n"
    );
    let answer = &json_lines(&qttt(&["analyse", "--json", "--distinct"], "3x3:").succeeds())[0];
    assert_eq!((&answer["moves"]["1-9"], &answer["class_sizes"]["1-9"]), (&json!(0.5), &json!(2)));
    assert!(answer["moves"].get("3-7").is_none() && answer["nodes"].as_u64() > Some(1000));
}
