//! `qttt match --records`.

use std::fs;

use serde_json::{Value, json};

use crate::run::{json_lines, qttt, scratch_file};

#[test]
fn games_are_saved_in_order_on_any_number_of_threads_and_replay_to_the_score() {
    let file = scratch_file("saved-games.txt", "an older file\n");
    let play = |jobs| {
        let args = ["match", "easy", "random", "--games=60", "--seed=5", "--json", jobs];
        let report =
            qttt(&[&args[..], &["--overwrite", "--records", &file]].concat(), "").succeeds();
        (report.parse::<Value>().unwrap(), fs::read_to_string(&file).unwrap())
    };
    let (report, saved) = play("--jobs=1");
    assert_eq!(play("--jobs=4"), (report.clone(), saved.clone()));

    let games = json_lines(&qttt(&["replay", "--json", &file], "").succeeds());
    assert_eq!((games.len(), saved.lines().count()), (60, 60));
    let mut wins = 0;
    for (number, (line, game)) in saved.lines().zip(&games).enumerate() {
        let (x, o, sign) = [("easy", "random", 1.0), ("random", "easy", -1.0)][number % 2];
        let record = game["record"].as_str().unwrap();
        assert_eq!(line, format!("{record} # game {}: X is {x}, O is {o}", number + 1));
        wins += u32::from(sign * game["score"].as_f64().unwrap() > 0.0);
    }
    assert_eq!((&report["wins"], &report["forfeits"]), (&json!(wins), &json!([])));
}

#[test]
fn an_unwritable_file_fails_before_any_game() {
    let inside_a_file = scratch_file("not-a-folder", "") + "/games.txt";
    let run = qttt(&["match", "cmd:exit 1", "easy", "--records", &inside_a_file], "");
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.lines().count()), (Some(1), "", 1));
    assert!(run.stderr.starts_with(&format!("qttt: can't write {inside_a_file}: ")));
}

#[test]
fn a_file_is_replaced_only_when_asked_and_only_by_a_game() {
    let file = scratch_file("kept-games.txt", "1-9\n");
    for (args, cause) in [
        (["easy", "easy", "3x3:", "--games=1"], "exists; --overwrite replaces it"),
        (["easy", "easy", "5-5", "--overwrite"], "the two squares must differ"),
        (["cmd:./typo", "easy", "3x3:", "--overwrite"], "cmd:./typo could not be started"),
    ] {
        let run = qttt(&[&["match", "--records", &file], &args[..]].concat(), "");
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{}", run.stderr);
        assert_eq!(fs::read_to_string(&file).unwrap(), "1-9\n");
    }
}
