//! Runs the built `qttt` as a user would.

mod bot_match;
mod bot_move;
mod check_relays;
mod diagnosis;
mod filter;
mod perft;
mod play;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(unix)]
mod programs;
mod records;
mod replay;
mod review;
mod run;
mod serve;
mod values;
mod wave;

use run::qttt;

#[test]
fn help_lists_the_commands() {
    let help = qttt(&["--help"], "").succeeds();
    for command in [
        "play",
        "replay",
        "solve",
        "analyse",
        "review",
        "move",
        "match",
        "perft",
        "serve",
        "check-relays",
    ] {
        assert!(help.contains(&format!("\n  {command} ")), "{help}");
        qttt(&[command, "--help"], "").succeeds();
    }
    assert!(qttt(&["replay", "--help"], "").succeeds().contains("--json"));
}

#[test]
fn version_is_the_package_version() {
    assert_eq!(
        qttt(&["--version"], "").succeeds(),
        format!("qttt {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in [
        &[][..],
        &["dance"],
        &["perft"],
        &["perft", "deep"],
        &["replay", "--xml"],
        &["solve", "--millis", "soon"],
        &["move"],
        &["move", "--level", "grandmaster"],
        &["move", "--level", "best", "--millis", "5", "--nodes", "5"],
        &["match", "easy"],
        &["match", "easy", "python3 bot.py"],
        &["match", "easy", "cmd: "],
        &["match", "easy", "cmd:bot", "--answer-millis", "0"],
        &["match", "easy", "easy", "--games", "0"],
        &["play", "--friend", "--level", "easy"],
        &["play", "--as", "z"],
        &["serve", "--port", "70000"],
        &["serve", "--max-messages", "0"],
        &["check-relays"],
    ] {
        let run = qttt(args, "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args:?}");
    }
}
