//! Measures the solver as users run it: whole processes under Valgrind, and the page in a browser.

use std::ffi::OsString;

use anyhow::{Context, Result, ensure};

use crate::setup::{self, Browser};
use crate::shell::{Run, announce, cargo, program, read, write};

const QTTT: &str = "target/release/qttt";
const RECORD_FILE: &str = "target/bench/record.txt";
const PROFILE_FILE: &str = "target/bench/profile.out";

/// The longest searches are the earliest. These are all eight first moves up to symmetry, and
/// replies that break the symmetry.
const OPENINGS: &[&str] = &[
    "", "1-2", "1-3", "1-5", "1-6", "1-9", "2-4", "2-5", "2-8", "1-2 4-9", "1-5 2-6", "1-9 2-5",
    "2-5 1-6", "3-4 5-6", "1-6 1-6",
];

/// Prints instruction counts, peak memory and the ratio of wasm's time to native.
pub fn everything() -> Result<()> {
    ensure!(which::which("valgrind").is_ok(), "install Valgrind, which counts the instructions");
    cargo(&["build", "--release", "--package", "qttt"]).run()?;

    announce("Counting instructions, in millions");
    for command in ["solve", "analyse"] {
        println!("{:>6}  qttt {command}", instructions(&[command], "")? / 1_000_000);
    }
    for opening in OPENINGS {
        let count = instructions(&["move", "--level", "best", "--seed", "1"], opening)?;
        println!("{:>6}  qttt move --level best, after \"{opening}\"", count / 1_000_000);
    }

    println!("{:>6}  a review, on average", instructions_a_review()? / 1_000_000);

    for moves in [2_500, 5_000, 10_000] {
        let count = largest_figure("callgrind", "summary: ", &["replay"], &long_record(moves))?;
        println!("{:>6}  qttt replay, of {moves} moves on 100x100", count / 1_000_000);
    }

    announce("Measuring peak heap, in kB");
    for setup in ["3x3", "4x4", "6x6", "classic 100x100 k5"] {
        let bytes = peak_heap(&["move", "--level", "best", "--nodes", "3000000"], setup)?;
        println!("{:>6}  qttt move --level best, on {setup}", bytes / 1000);
    }

    announce("Timing the Python environment against PettingZoo's tic-tac-toe");
    let tools = setup::python_tools()?;
    crate::python::install(&tools, "release")?;
    tools.tool("python", &["python/benches/steps.py"]).run()?;

    announce("Timing the wasm build against the native one, and the page");
    setup::npm_packages()?;
    setup::relay()?;
    crate::check::build_command()?;
    let project = [OsString::from("--project=bench")];
    Browser::find_or_install()?.playwright(&project).env("QTTT_NATIVE", QTTT).run()
}

/// The squares in reading order, with the second row begun at its second, so that nobody wins.
fn long_record(moves: usize) -> String {
    let squares = (0..moves).map(|at| at / 100 * 100 + (at + usize::from(at / 100 == 1)) % 100 + 1);
    squares.fold("classic 100x100:".into(), |record, square| format!("{record} {square}"))
}

fn instructions(args: &[&str], opening: &str) -> Result<u64> {
    largest_figure("callgrind", "summary: ", args, &format!("quantum: {opening}"))
}

/// The benchmark plays its games too, so only the function that reviews them is counted.
fn instructions_a_review() -> Result<u64> {
    let runner = format!(
        "target.'cfg(all())'.runner = 'valgrind --quiet --tool=callgrind \
         --toggle-collect=review::review --callgrind-out-file=../../{PROFILE_FILE}'"
    );
    let bench = ["bench", "--package", "qttt-search", "--bench", "review", "--config", &runner];
    let games: u64 = cargo(&bench).capture()?.trim().parse()?;
    Ok(largest_in_profile("summary: ")? / games)
}

fn peak_heap(args: &[&str], setup: &str) -> Result<u64> {
    largest_figure("massif", "mem_heap_B=", args, &format!("{setup}:"))
}

/// Runs `qttt` on one record under a Valgrind tool, and reads a figure from the profile.
fn largest_figure(tool: &str, label: &str, args: &[&str], record: &str) -> Result<u64> {
    write(RECORD_FILE, record)?;
    let options = [format!("--tool={tool}"), format!("--{tool}-out-file={PROFILE_FILE}")];
    program("valgrind", &["--quiet"])
        .args(options)
        .arg(QTTT)
        .args(args)
        .arg(RECORD_FILE)
        .capture()?;
    largest_in_profile(label)
}

fn largest_in_profile(label: &str) -> Result<u64> {
    let profile = read(PROFILE_FILE)?;
    let figures = profile.lines().filter_map(|line| line.strip_prefix(label)?.parse().ok());
    figures.max().context("Valgrind reported no figure")
}
