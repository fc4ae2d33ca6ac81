use serde_json::Value;

use crate::run::{json_lines, qttt};

/// X takes the last square and wins, whoever plays it.
const X_WINS: &str = "classic: 1 2 3 4 5 6 8 7";

/// The result of a match. Nothing goes to standard error, since it is no terminal.
fn result(args: &[&str]) -> Value {
    qttt(&[&["match", "--json"], args].concat(), "").succeeds().parse().unwrap()
}

fn counts(result: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|field| result[field].as_u64().unwrap())
}

#[test]
fn sides_swap_and_the_first_level_starts_as_x() {
    assert_eq!(counts(&result(&["easy", "normal", X_WINS, "--games=5"])), [3, 0, 2]);
}

#[test]
fn a_tie_break_counts_as_a_whole_win_and_a_draw_as_half() {
    let tie_break = result(&["best", "best", "1-9", "--games=1"]);
    assert_eq!((counts(&tie_break), tie_break["score"].as_f64()), ([1, 0, 0], Some(1.0)));
    let drawn = result(&["easy", "easy", "classic: 1 2 3 5 8 7 4 6", "--games=4"]);
    assert_eq!((counts(&drawn), drawn["score"].as_f64()), ([0, 4, 0], Some(0.5)));
}

#[test]
fn the_stronger_level_is_told_apart_in_either_order() {
    let bound = |first, second, end: usize| {
        result(&[first, second, "--seed=1"])["interval"][end].as_f64().unwrap()
    };
    assert!(bound("normal", "random", 0) > 0.5);
    assert!(bound("random", "normal", 1) < 0.5);
}

#[test]
fn the_reported_seed_repeats_a_match_on_any_number_of_threads() {
    for record in ["4x4 k3:", "classic 5x4 k3:"] {
        let args = ["random", "random", record, "--games=500", "--nodes=1000"];
        let first = result(&[&args[..], &["--jobs=1"]].concat());
        let seed = format!("--seed={}", first["seed"]);
        assert_eq!(result(&[&args[..], &["--jobs=3", &seed]].concat()), first);
        let [wins, draws, losses] = counts(&first);
        assert_eq!(wins + draws + losses, 500);
    }
}

#[test]
fn the_text_gives_the_counts_the_score_and_its_interval() {
    let expected = "\
classic 3x3 k3: 1 2 3 4 5 6 8 7
easy against normal, seed 3: won 50, drew 0, lost 50
easy scores 50.0% (95% confidence interval 40.4% to 59.6%)
as X: won 50, drew 0, lost 0
as O: won 0, drew 0, lost 50
value lost: 0.000 an action (95% confidence interval 0.000 to 0.000)
mistakes: 0 in 50 judged actions
";
    assert_eq!(qttt(&["match", "easy", "normal", X_WINS, "--seed=3"], "").succeeds(), expected);
}

#[test]
fn a_finished_or_bad_start_is_refused() {
    for (record, cause) in [("classic: 1 4 2 5 3", "the game is over"), ("5-5", "must differ")] {
        let run = qttt(&["match", "easy", "easy", record], "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn an_opening_is_played_by_easy_and_shared_with_the_return_game() {
    // With the whole game as the opening, each level has each side of the same game once.
    let args = ["match", "best", "random", "--opening", "99", "--games", "40", "--json"];
    let report = &json_lines(&qttt(&args, "").succeeds())[0];
    assert_eq!(report["wins"], report["losses"]);
}
