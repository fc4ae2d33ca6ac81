//! `cmd:` players: the protocol and the forfeits. Most of the programs are lines of `sh`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::run::{Run, json_lines, qttt, scratch_file};

const STARTER: &str = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py'");
/// X takes square 9 and wins.
const LAST_MOVE: &str = "classic 3x3 k3: 1 2 3 4 5 6 8 7";
/// However loaded the machine is, no program that answers runs out of time.
const PATIENT: &str = "--answer-millis=60000";

fn play(command: &str, args: &[&str]) -> Run {
    qttt(&[&["match", &format!("cmd:{command}"), "random"], args].concat(), "")
}

fn report(run: &Run) -> Value {
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout.parse().unwrap()
}

/// The lines that the starter is sent in two games, which it must finish, and their records.
fn starter_games(name: &str, start: &str) -> (String, String) {
    let [log, records] = ["log", "txt"].map(|end| scratch_file(&format!("{name}.{end}"), ""));
    let args = [start, "--games=2", "--jobs=1", "--seed=1", "--json", PATIENT];
    let run = play(
        &format!("tee -a '{log}' | {STARTER}"),
        &[&args[..], &["--records", &records]].concat(),
    );
    assert_eq!((&report(&run)["forfeits"], run.stderr.as_str()), (&json!([]), ""));
    (fs::read_to_string(log).unwrap(), fs::read_to_string(records).unwrap())
}

#[test]
fn a_program_is_sent_a_wave_state_and_is_never_asked_to_measure() {
    let (log, records) = starter_games("wave", "wave: 1-2 4-7 6-3 8-9");
    let questions = json_lines(&log);
    assert_eq!(questions[0]["state"].as_object().unwrap().len(), 16);
    assert!(questions.iter().all(|question| question["phase"] == "placing"));
    assert!(records.lines().all(|record| record.contains('@')), "{records}");
}

#[test]
fn a_program_is_sent_what_replay_answers_and_chooses_its_collapses() {
    let (log, _) = starter_games("quantum", "1-2 1-2");
    let questions = json_lines(&log);
    assert_eq!(questions[0]["legal"], json!(["@1", "@2"]));
    assert_eq!([&questions[1]["turn"], &questions[1]["phase"]], ["X", "placing"]);
    assert_eq!(questions.last().unwrap()["turn"], "O");
    let records = Vec::from_iter(questions.iter().map(|line| line["record"].as_str().unwrap()));
    assert_eq!(log, qttt(&["replay", "--json", "--legal"], records.join("\n")).succeeds());
}

#[test]
fn the_match_flips_the_coin_and_the_seed_repeats_the_starters_games() {
    let (log, records) = starter_games("chance", "chance: 1-2 1-2");
    assert!(json_lines(&log).iter().all(|question| question["phase"] == "placing"), "{log}");
    assert_eq!(records.matches("chance: 1-2 1-2 @").count(), 2, "{records}");
    assert_eq!(starter_games("chance", "chance: 1-2 1-2"), (log, records));
}

#[test]
fn the_starter_plays_itself_at_the_classic_game() {
    let player = format!("cmd:{STARTER}");
    let run = qttt(&["match", &player, &player, "classic:", "--games=2", "--json", PATIENT], "");
    let report = report(&run);
    assert_eq!((&report["games"], &report["forfeits"]), (&json!(2), &json!([])));
    assert_eq!([&report["first"], &report["second"]], [&player, &player]);
}

#[test]
fn an_answer_may_have_spaces_a_byte_order_mark_and_any_line_end() {
    for answer in [r"9\r\n", r"  9 \n", r"\357\273\2779\n", "9"] {
        let run = play(&format!("printf '{answer}'"), &[LAST_MOVE, "--games=1", "--json", PATIENT]);
        assert_eq!(report(&run)["wins"], 1, "{answer}: {}", run.stderr);
    }
}

#[test]
fn a_program_is_told_its_time_and_its_standard_error_is_shown() {
    let command = r#"read -r line; echo "I have $QTTT_MILLIS ms" >&2; echo 9"#;
    let run = play(command, &[LAST_MOVE, "--games=1", "--millis=70", PATIENT]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), "I have 70 ms\n"));
}

#[test]
fn each_fault_forfeits_its_game_and_the_match_goes_on() {
    let endless = format!("its answer \"{}…\" is too long", "y".repeat(40));
    for (command, cause, message) in [
        ("echo 5-5", "illegal", "its answer \"5-5\" is illegal (the two squares must differ)"),
        ("echo @1", "illegal", "its answer \"@1\" is illegal (there is no loop to collapse)"),
        ("echo 1-2 3-4", "unreadable", "its answer \"1-2 3-4\" is not an action"),
        ("echo", "unreadable", "its answer \"\" is not an action"),
        (r"printf '\033[2J\377\n'", "unreadable", r#"its answer "\u{1b}[2J�" is not an action"#),
        (r"yes | tr -d '\n'", "unreadable", &endless),
        ("exit 3", "exit", "it ended without answering (exit status: 3)"),
        ("sleep 600 & exit 4", "exit", "it ended without answering (exit status: 4)"),
        ("kill -9 $$", "exit", "it ended without answering (signal: 9 (SIGKILL))"),
        ("exec >&-; sleep 600", "exit", "it closed its output without answering"),
    ] {
        let run = play(command, &["--games=2", "--jobs=2", "--json", PATIENT]);
        let report = report(&run);
        let first = json!({
            "game": 1, "player": "first", "side": "X",
            "cause": cause, "message": message, "record": "quantum 3x3 k3:",
        });
        assert_eq!(report["forfeits"][0], first, "{command}");
        assert_eq!((&report["forfeits"][1]["side"], &report["losses"]), (&json!("O"), &json!(2)));
        assert!(run.stderr.contains(message) && !run.stderr.contains('\x1b'), "{}", run.stderr);
    }
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    let not_executable = format!("'{}'", scratch_file("not-executable", ""));
    for (command, cause) in
        [("./no-such-bot", "was not found"), (&not_executable, "is not executable")]
    {
        let run = play(command, &["--json", PATIENT]);
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.ends_with(&format!("could not be started: the command {cause}\n")));
    }
}

#[test]
fn a_program_that_never_reads_times_out_even_if_its_input_is_full() {
    // A line for the larger board is more than a pipe holds.
    for board in ["3x3:", "classic 100x100:"] {
        let limits = ["--answer-millis=30", "--startup-millis=20"];
        let run = play("sleep 600", &[&[board, "--games=1", "--json"], &limits[..]].concat());
        assert_eq!(report(&run)["forfeits"][0]["cause"], "timeout");
        assert!(run.stderr.contains("it timed out after 50 ms"), "{}", run.stderr);
    }
}

#[test]
fn only_the_first_answer_has_time_to_start() {
    let args = ["1-2 1-2", "--games=1", "--answer-millis=1", "--startup-millis=60000"];
    let run = play("sleep 0.1; echo @1; sleep 600", &args);
    assert!(run.stderr.contains("it timed out after 1 ms"), "{}", run.stderr);
    assert!(run.stderr.ends_with("Record: quantum 3x3 k3: 1-2 1-2 @1\n"), "{}", run.stderr);
}

#[test]
fn a_forfeit_is_in_the_message_the_report_and_the_records() {
    let file = scratch_file("forfeited.txt", "");
    let args = ["match", "easy", "cmd:true\necho 1", LAST_MOVE, "--games=2", "--seed=3", PATIENT];
    let run = qttt(&[&args[..], &["--records", &file]].concat(), "");
    let (bot, fault) = ("cmd:true echo 1", "its answer \"1\" is illegal (the square is taken)");
    let message = format!("qttt: game 2: {bot} forfeits as X: {fault}. Record: {LAST_MOVE}\n");
    assert_eq!((run.status, run.stderr), (Some(0), message));
    let counts = format!("won 2, drew 0, lost 0\nforfeits: 0 by easy, 1 by {bot}\neasy scores 100");
    assert!(run.stdout.contains(&counts), "{}", run.stdout);
    let saved = format!(
        "{LAST_MOVE} 9 # game 1: X is easy, O is {bot}\n\
         {LAST_MOVE} # game 2: X is {bot}, O is easy; X forfeits: {fault}\n"
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    let replayed = qttt(&["replay", "--json", &file], "").field("record");
    assert_eq!(replayed, [&format!("{LAST_MOVE} 9"), LAST_MOVE]);
}

/// Stays alive, takes square 9, and writes each line that it is sent to standard error with its own ID.
const LASTING: &str = r#"echo keep-alive; while read -r line; do
    printf '{"process":%s,"line":%s}\n' $$ "$line" >&2
    case $line in *'"result"'*) ;; *) echo 9;; esac
done"#;

#[test]
fn one_copy_of_a_program_that_stays_alive_is_told_every_result() {
    let run = play(LASTING, &[LAST_MOVE, "--games=6", "--json", PATIENT, "--startup-millis=60000"]);
    assert_eq!((&report(&run)["wins"], &report(&run)["forfeits"]), (&json!(3), &json!([])));
    let heard = json_lines(&run.stderr);
    assert!(heard.iter().all(|it| it["process"] == heard[0]["process"]));
    let results = heard.iter().map(|it| &it["line"]).filter(|line| line["legal"].is_null());
    let results = results.map(|it| json!([it["game"], it["side"], it["result"], it["score"]]));
    let expected = (1..=6).map(|game| match game % 2 {
        1 => json!([game, "X", "win", 1]),
        _ => json!([game, "O", "loss", 1]),
    });
    assert_eq!(Vec::from_iter(results), Vec::from_iter(expected));
}

#[test]
fn a_program_that_stays_alive_hears_of_the_others_forfeit_and_restarts_after_its_own() {
    let lasting = format!("cmd:{LASTING}");
    let limits = ["--json", PATIENT, "--startup-millis=60000"];
    let run = qttt(
        &[&["match", &lasting, "cmd:true", "classic:", "--games=2"], &limits[..]].concat(),
        "",
    );
    let last = json_lines(run.stderr.lines().rfind(|it| it.starts_with('{')).unwrap()).remove(0);
    assert_eq!(json!([last["line"]["result"], last["line"]["score"]]), json!(["win", null]));

    // Its second answer in each game is illegal.
    let run = play(LASTING, &[&["classic:", "--games=3"], &limits[..]].concat());
    let heard = run.stderr.lines().filter(|it| it.starts_with('{')).flat_map(json_lines);
    let processes = BTreeSet::from_iter(heard.map(|it| it["process"].as_u64()));
    assert_eq!((processes.len(), &report(&run)["endings"]["forfeit_loss"]), (3, &json!(3)));
}

#[test]
fn only_a_first_line_can_ask_to_stay_alive() {
    let run = play("yes keep-alive", &["--games=1", "--json", PATIENT]);
    assert_eq!(report(&run)["forfeits"][0]["cause"], "unreadable");
}
