//! `review`.

use serde_json::{Value, json};

use crate::run::{json_lines, qttt};
use crate::values::score_after;

fn mistakes(args: &[&str], record: &str) -> Vec<Value> {
    let answer = &json_lines(&qttt(&[&["review", "--json"], args].concat(), record).succeeds())[0];
    answer["mistakes"].as_array().unwrap().clone()
}

#[test]
fn every_mistake_on_3x3_is_listed_with_a_line_that_ends_in_its_value() {
    let actions = ["1-2", "4-5", "2-3", "5-6", "3-6", "1-4", "@4"];
    let record = |length: usize| actions[..length].join(" ");
    let positions: String = (0..=actions.len()).map(|n| format!("3x3: {}\n", record(n))).collect();
    let values = json_lines(&qttt(&["solve", "--json"], positions).succeeds());
    let value = |index: usize| &values[index]["value"];
    let drops = (0..actions.len()).filter(|&index| value(index) != value(index + 1));

    let mistakes = mistakes(&["--millis", "0"], &record(actions.len()));
    assert_eq!(mistakes.len(), drops.clone().count());
    for (mistake, index) in mistakes.iter().zip(drops) {
        assert_eq!(
            [&mistake["index"], &mistake["action"]],
            [&json!(index), &json!(actions[index])]
        );
        assert_eq!([&mistake["before"], &mistake["after"]], [value(index), value(index + 1)]);
        let end = score_after(&json!(record(index + 1)), &mistake["line"]);
        assert_eq!(end.as_f64(), mistake["after"].as_f64());
    }
    assert_eq!(mistakes[0]["reason"], "opening");
}

#[test]
fn a_reason_names_the_loop_and_the_line() {
    let record = "1-2 4-5 2-3 8-9";
    let last = mistakes(&[], record).pop().unwrap();
    assert_eq!(last["reason"], "ignored-threat");
    let plan = &last["plan"];
    assert_eq!([&plan["player"], &plan["lines"]], [&json!("X"), &json!([[1, 2, 3]])]);
    let text = qttt(&["review"], record).succeeds();
    assert!(text.contains("close a loop. Both collapses make the line 1 2 3."), "{text}");
}

#[test]
fn an_estimate_is_not_given_as_a_value() {
    let first = &mistakes(&["--millis", "500"], "classic 15x15 k5: h8 a1 h9 a3 h10 a5")[0];
    assert_eq!(first["before"], Value::Null);
    assert!(first["estimates"]["before"].is_number());
}

#[test]
fn an_opening_that_looks_lost_is_no_mere_tip() {
    assert_ne!(mistakes(&["--millis", "150"], "classic 6x6 k4: 1")[0]["reason"], "opening");
}

#[test]
fn a_game_with_no_mistake_says_so() {
    assert_eq!(mistakes(&[], "classic: 5 1"), [] as [Value; 0]);
    assert!(qttt(&["review"], "classic: 5 1").succeeds().contains("No mistake was found."));
}
