//! What `qttt match` says of its first player.

use serde_json::{Value, json};

use crate::run::{json_lines, qttt, scratch_file};

fn report(args: &[&str]) -> Value {
    qttt(&[&["match", "--json", "--seed=1"], args].concat(), "").succeeds().parse().unwrap()
}

#[test]
fn value_lost_against_best_tells_each_level_from_the_next() {
    let intervals = ["random", "easy", "normal", "hard"].map(|level| {
        let interval = report(&[level, "best", "--games=200"])["value_lost"]["interval"].take();
        serde_json::from_value::<[f64; 2]>(interval).unwrap()
    });
    assert!(intervals.is_sorted_by(|weaker, stronger| weaker[0] > stronger[1]), "{intervals:?}");
}

#[test]
fn best_loses_nothing_under_any_rules() {
    for setup in ["3x3:", "chance: 1-5", "classic:", "wave q1:"] {
        let report = report(&["best", "random", setup, "--games=10"]);
        let lost = &report["value_lost"];
        assert_eq!((&lost["mean"], &report["worst"]), (&json!(0.0), &json!([])), "{setup}");
        let count = |field: &str| lost[field].as_u64().unwrap();
        assert_eq!(count("judged") + count("hopeless"), count("actions"), "{setup}");
    }
}

#[test]
fn the_endings_are_those_of_the_saved_games() {
    let file = scratch_file("diagnosed.txt", "");
    let report = report(&["random", "random", "--games=200", "--records", &file]);
    let games = json_lines(&qttt(&["replay", "--json", &file], "").succeeds());
    let kinds = [
        ("win", 1.0),
        ("tie_break_win", 0.5),
        ("draw", 0.0),
        ("tie_break_loss", -0.5),
        ("loss", -1.0),
    ];
    for (kind, margin) in kinds {
        let counts = [("X", 0, margin), ("O", 1, -margin)].map(|(side, first, score)| {
            let count = games[first..].iter().step_by(2).filter(|it| it["score"] == score).count();
            assert_eq!(report["sides"][side]["endings"][kind], count, "{kind} as {side}");
            count
        });
        assert!(counts[0] + counts[1] > 0 && report["endings"][kind] == counts[0] + counts[1]);
    }
}

#[test]
fn only_what_the_player_chose_and_what_is_exact_is_judged() {
    let opened = report(&["random", "random", "--games=4", "--opening=99"]);
    assert_eq!(
        json!([opened["value_lost"]["actions"], opened["value_lost"]["mean"]]),
        json!([0, null])
    );
    let large = report(&["random", "random", "4x4:", "--games=20"]);
    let [judged, actions] =
        ["judged", "actions"].map(|it| large["value_lost"][it].as_u64().unwrap());
    assert!(0 < judged && judged < actions);
}

#[test]
fn the_text_gives_a_worst_action_once_with_its_record_and_its_reason() {
    let args = ["match", "cmd:echo 9", "best", "classic: 1 5 2 3 7 4", "--games=3"];
    let run = qttt(&[&args[..], &["--answer-millis=60000"]].concat(), "");
    let expected = "\
worst actions:
  classic 3x3 k3: 1 5 2 3 7 4 9
    9 loses 1; better is 6. This leaves a threat: O can play 6 and make the line 4 5 6.
";
    assert!(run.stdout.ends_with(expected), "{}", run.stdout);
}
