use qttt_engine::{Game, Player};

use crate::run::qttt;

fn play(args: &[&str], typed: impl AsRef<[u8]>) -> String {
    qttt(&[&["play"], args].concat(), typed).succeeds()
}

/// The last line, which is always the record.
fn record(screen: &str) -> &str {
    screen.lines().last().unwrap()
}

#[test]
fn friends_play_to_the_end_with_or_without_punctuation() {
    let screen = play(&["--friend"], "1-2\n4 5\r\n3 - 2\n5-6\n3-6\n1-4\n4\nundo\n");
    assert!(screen.contains("X chooses @4: O6 in 4, "), "{screen}");
    assert!(screen.contains("X wins the tie-break: X's line has age 5 and O's 6."), "{screen}");
    assert_eq!(record(&screen), "quantum 3x3 k3: 1-2 4-5 2-3 5-6 3-6 1-4 @4");
}

#[test]
fn both_outcomes_of_a_collapse_are_shown() {
    let outcomes = "\
After @1:                             After @2:
+-1--------+-2--------+-3--------+    +-1--------+-2--------+-3--------+
|    O2    |    X1    |          |    |    X1    |    O2    |          |
";
    let screen = play(&["1-2 1-2"], "");
    assert!(screen.contains(outcomes), "{screen}");
    let wide = play(&["5x5: 1-2 1-2"], "");
    assert!(wide.contains("\nAfter @1:\n") && wide.contains("\nAfter @2:\n"), "{wide}");
    assert!(play(&["1-2 4-5 2-3 5-6 3-6 1-4"], "").contains("After @4: X wins the tie-break"));
}

#[test]
fn the_bot_collapses_and_then_moves() {
    let screen = play(&["1-2", "--level=easy"], "1-2\n");
    let game: Game = record(&screen).parse().unwrap();
    let players: Vec<_> = game.played().iter().map(|turn| turn.player).collect();
    assert_eq!(players, [Player::X, Player::O, Player::X, Player::X]);
}

#[test]
fn the_bot_opens_when_you_are_o_and_a_seed_repeats_it() {
    let args = ["4x4:", "--as=O", "--seed=5", "--nodes=10000"];
    let screen = play(&args, "undo\n");
    assert!(screen.contains("X plays ") && screen.contains("nothing to undo"), "{screen}");
    assert_eq!(play(&args, "undo\n"), screen);
}

#[test]
fn undo_takes_back_one_action_of_a_person_and_the_bots_reply() {
    assert_eq!(record(&play(&[], "1-9\nundo\n")), "quantum 3x3 k3:");
    assert_eq!(record(&play(&["--friend"], "1-9\n1-9\n@1\nu\n")), "quantum 3x3 k3: 1-9 1-9");
}

#[test]
fn bad_input_is_explained_and_changes_nothing() {
    for (start, typed, explanation) in [
        ("", &b"dance"[..], "Can't read \"dance\": not a move. Type a move such as 1-2, or help."),
        ("", b"\xff\x1b", "not a move"),
        ("", b"5", "Can't play 5: a quantum move needs two squares."),
        ("", b"1-10", "no such square"),
        ("1-2 1-2", b"3-4", "a loop must be collapsed first. Type @1 or @2, or help."),
        ("classic: 1", b"1", "the square is taken. Type a move such as 2, or help."),
    ] {
        let screen = play(&[start], typed);
        assert!(screen.contains(explanation), "{screen}");
        assert_eq!(record(&screen), start.parse::<Game>().unwrap().to_string());
    }
}

#[test]
fn help_goes_on_and_quit_stops() {
    let screen = play(&["--friend"], "help\n1-9\nQuit\n2-3\n");
    assert!(screen.contains("take back your last action"), "{screen}");
    assert_eq!(record(&screen), "quantum 3x3 k3: 1-9");
}

#[test]
fn a_classic_board_numbers_its_empty_squares() {
    let screen = play(&["classic:", "--friend"], "5\n");
    assert!(screen.contains(" 1  2  3\n 4  X1 6\n 7  8  9\nO to move."), "{screen}");
}

#[test]
fn a_coin_collapses_each_loop_and_falls_the_same_way_after_undo() {
    let again = "1-2\nundo\n".repeat(12);
    let output = qttt(&["play", "--friend", "chance: 1-2"], again).succeeds();
    let falls: Vec<_> =
        output.lines().filter(|line| line.starts_with("The coin picks @")).collect();
    assert_eq!(falls, [falls[0]; 12]);
    assert!(output.ends_with("quantum 3x3 k3 chance: 1-2\n"), "{output}");
}
