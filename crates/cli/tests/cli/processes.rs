//! However a match ends, nothing that a `cmd:` player started outlives it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::run::{scratch_file, spawn};

/// X takes square 9 and wins.
const LAST_MOVE: &str = "classic: 1 2 3 4 5 6 8 7";
const PATIENT: &str = "--answer-millis=60000";

/// A player with three descendants: in its process group, in another, and in another session.
struct Family {
    player: String,
    ids: String,
}

impl Family {
    /// The player runs `then` once all four have written down their IDs.
    fn new(name: &str, then: &str) -> Self {
        let ids = scratch_file(&format!("{name}.ids"), "");
        let sleeper = "sh -c 'echo $$; exec sleep 600' 2>&-";
        let start = |way| format!("({way} {sleeper} &) | head -n 1 >> '{ids}'; ");
        let descendants = ["", "timeout 600", "setsid"].map(start).concat();
        Self { player: format!("cmd:echo $$ >> '{ids}'; {descendants}{then}"), ids }
    }

    fn play(&self, args: &[&str]) -> Child {
        spawn(&[&["match", &self.player, "easy", LAST_MOVE, "--games=1"], args].concat())
    }

    #[track_caller]
    fn assert_gone(&self) {
        let ids = fs::read_to_string(&self.ids).unwrap();
        assert_eq!(ids.split_whitespace().count(), 4, "{ids}");
        for id in ids.lines() {
            assert!(!Path::new("/proc").join(id).exists(), "{id} of {ids:?} lives on");
        }
    }
}

/// Waits for the player's first line on standard error, and then signals the match.
fn signal_when_ready(qttt: &mut Child, signal: Signal) {
    let mut line = String::new();
    BufReader::new(qttt.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "ready\n");
    kill(Pid::from_raw(qttt.id().try_into().unwrap()), signal).unwrap();
}

#[test]
fn after_a_win_a_forfeit_or_a_crash() {
    for then in ["echo 9; sleep 600", "echo nonsense; sleep 600", "exit 1"] {
        let family = Family::new("ended", then);
        assert!(family.play(&[PATIENT]).wait().unwrap().success(), "{then}");
        family.assert_gone();
    }
}

#[test]
fn after_a_time_out() {
    let family = Family::new("timed-out", "echo @1; sleep 600");
    let limits = ["--answer-millis=1", "--startup-millis=60000"];
    let args = ["match", &family.player, "easy", "1-2 1-2", "--games=1"];
    assert!(spawn(&[&args[..], &limits].concat()).wait().unwrap().success());
    family.assert_gone();
}

#[test]
fn after_a_signal_which_ends_the_match_with_no_forfeit() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let family = Family::new("signalled", "trap '' INT TERM; echo ready >&2; sleep 600");
        let mut qttt = family.play(&[PATIENT]);
        signal_when_ready(&mut qttt, signal);
        assert_eq!(qttt.wait().unwrap().signal(), Some(signal as i32));
        family.assert_gone();
        let said = qttt.wait_with_output().unwrap();
        assert_eq!((said.stdout, said.stderr), (vec![], vec![]));
    }
}

#[test]
fn after_the_output_is_closed() {
    let family = Family::new("unread", "echo nonsense; sleep 600");
    let mut qttt = family.play(&[PATIENT]);
    drop((qttt.stdout.take(), qttt.stderr.take()));
    assert!(qttt.wait().unwrap().success());
    family.assert_gone();
}

#[test]
fn after_the_disk_is_full() {
    let family = Family::new("full", "echo 9; cat > /dev/null");
    assert_eq!(family.play(&[PATIENT, "--records=/dev/full"]).wait().unwrap().code(), Some(1));
    family.assert_gone();
}

#[test]
fn a_match_under_nohup_survives_a_hangup() {
    let player = "cmd:echo ready >&2; sleep 0.3; echo 9";
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_qttt"), "match", player, "easy", LAST_MOVE, "--games=1"]);
    nohup.arg(PATIENT).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut qttt = nohup.spawn().unwrap();
    signal_when_ready(&mut qttt, Signal::SIGHUP);
    assert!(qttt.wait().unwrap().success());
}

#[test]
fn a_game_that_is_interrupted_prints_its_record() {
    let mut qttt = crate::run::spawn(&["play", "--friend"]);
    let mut input = qttt.stdin.take().unwrap();
    std::io::Write::write_all(&mut input, b"1-9\n").unwrap();
    let mut lines = BufReader::new(qttt.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.contains("O to move")).unwrap();
    kill(Pid::from_raw(qttt.id().try_into().unwrap()), Signal::SIGINT).unwrap();
    assert_eq!(lines.last().unwrap(), "quantum 3x3 k3: 1-9");
    assert!(!qttt.wait().unwrap().success());
}
