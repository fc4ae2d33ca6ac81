//! Every form of record that must be read.

use proptest::prelude::*;
use qttt_engine::{Action, Game, LandingCause, MAX_RECORD_BYTES};

use crate::strategies::{any_game, seeded};

#[track_caller]
pub fn all_read_as(canonical: &str, texts: &[&str]) {
    for text in texts {
        let read = text.parse::<Game>().map(|game| game.to_string());
        assert_eq!(read.as_deref(), Ok(canonical), "{text:?}");
    }
}

#[test]
fn setup_parts_may_be_left_out_or_reordered() {
    all_read_as("quantum 3x3 k3:", &["", " \n", "# nothing", "quantum:", "3x3:", "k3:", "#game="]);
    all_read_as("quantum 4x4 k4: 1-2", &["4x4: 1-2", "4x4:1-2", "4x4 : 1-2", "4x4:\n1-2"]);
    all_read_as("quantum 6x4 k4:", &["6x4:", "k4 6x4 quantum:", "quantum, 6x4, k4:"]);
    all_read_as("classic 3x3 k3:", &["classic:", "k3 classic:"]);
    all_read_as(
        "classic 15x15 k5:",
        &["classic 15x15 k5:", "K5 15X15 Classic:", "15×15 k5 CLASSIC:"],
    );
}

#[test]
fn moves_may_be_typed_loosely() {
    all_read_as(
        "quantum 3x3 k3: 1-9 5-9",
        &[
            "\u{feff}1-9 5-9",
            "9-1 9-5",
            "1–9 5—9",
            "1−9 5 − 9",
            "1 - 9 5- 9",
            "1\u{a0}–\u{a0}9 5\t-9",
            "1-9,5-9",
            " 1-9 ;, 5-9; ",
            "1-9\t5-9",
            "1-9\u{a0}5-9",
            "1-9\u{202f}5-9",
            "1-9\n5-9\n",
            "1-9\r\n5-9",
            "1-9\r5-9",
            "1. 1-9 2. 5-9",
            "7.1-9 7.5-9",
            "１－９，５－９",
            "１ー９、５ ー ９",
            "１.１-９\u{3000}２. ５−９",
            "X１+(１，９); O2+(5,9); {X=０，O=０}",
        ],
    );
}

#[test]
fn comments_run_to_the_end_of_their_line() {
    all_read_as(
        "quantum 3x3 k3: 1-9 5-9",
        &[
            "#classic: 1\n1-9 5-9",
            "\u{feff}# title\r\nquantum: # setup\r\n1-9 5-9",
            "1-9 # 2-3\n5-9\t#4-5",
            "1-9\u{a0}# 2-3\r5-9",
            "1-9 5-9 # from index.html#game=2-3",
        ],
    );
}

#[test]
fn share_links_are_read_whole_or_in_part() {
    all_read_as(
        "quantum 4x4 k3: 1-2 1-2 @1",
        &[
            "https://example.org/a/index.html?x=1#game=quantum+4x4+k3%3A+1-2+1-2+%401",
            "index.html#game=4x4%20k3:%201-2%201-2%20@1&mode=bot&game=5-6",
            "#game=4%C3%974+k3%3a+1-2+1-2+%401",
            "# a lesson\n  #GAME=4x4+k3:+1-2+1-2+@1 # the link\n",
            "#game=4x4+k3:+%23+note%0D%0A1-2+1-2+@1",
            "#game=4x4+k3:+%23+note%0D1-2+1-2+@1",
        ],
    );
}

#[test]
fn the_last_square_may_be_written_out() {
    let moves = "1-2 1-2 @1 3-6 3-6 @3 4-7 4-7 @7 8-9 8-9 @8";
    for last in ["5-5", "9. 5 – 5", "X9+(5,5);", "X9+(5,5)[9]; O9@X9(5)!X9(5); {X-0, O–0}"] {
        all_read_as(&format!("quantum 3x3 k3: {moves}"), &[&format!("{moves} {last}")]);
    }
}

#[test]
fn goffs_notation_is_read() {
    all_read_as(
        "quantum 3x3 k3: 1-2 2-3 1-2 @1",
        &[
            "X1+(1,2); O2+(2,3); X3+(1,2)[13|2]; O3@X1(2)!X3(1)!O2(3);",
            "X1+(1,2);O2+(2,3);X3+(1,2);O3@X3(1);",
            "x1+(2, 1); o2+(3, 2); x3+(1, 2) [13|2]; o3@x1(2) !o2(3);",
            "X1+(1,2); O2+(2,3); X3+(1,2); X9@X1(2); {X=1, O=0.5}",
            "1-2 O2+(2,3) 1-2 @1",
        ],
    );
}

#[test]
fn a_record_may_fill_the_size_limit() {
    let text = format!("{}1-2", " ".repeat(MAX_RECORD_BYTES - 3));
    assert_eq!(text.parse::<Game>().unwrap().played().len(), 1);
}

/// A game in Goff's notation, with each collapse named by the mark pushed last on the loop.
fn in_goffs_notation(game: &Game) -> String {
    let mut replay = Game::new(game.position().setup());
    let mut text = format!("{}:", game.position().setup());
    for turn in game.played() {
        if let Some(pending) = replay.position().pending_loop() {
            let on_loop = |mark| pending.moves.iter().any(|spooky| spooky.mark == mark);
            let named = turn.cascade.iter().rfind(|step| on_loop(step.mark)).unwrap();
            let closing = pending.closing.mark.subscript();
            text += &format!(" {}{closing}@{}({})", turn.player, named.mark, named.square);
            let pushed = turn.cascade.iter().filter(|step| step.cause != LandingCause::LastSquare);
            text.extend(pushed.map(|step| format!("!{}({})", step.mark, step.square)));
        } else if let (Action::Spooky(a, b), Some(mark)) = (turn.action, turn.mark) {
            text += &format!(" {mark}+({b},{a});");
        } else {
            text += &format!(" {}", turn.action);
        }
        replay.play(turn.action).unwrap();
    }
    text
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_printed_game_reads_back_the_same(game in any_game()) {
        let record = game.to_string();
        let link = form_urlencoded::byte_serialize(record.as_bytes()).collect::<String>();
        let goffs = game.position().superposition().is_none().then(|| in_goffs_notation(&game));
        for text in [format!("index.html#game={link}"), record].into_iter().chain(goffs) {
            let read: Game = text.parse()?;
            prop_assert_eq!((read.position(), read.played()), (game.position(), game.played()));
        }
    }

    #[test]
    fn a_printed_action_reads_back_the_same(game in any_game()) {
        for turn in game.played() {
            prop_assert_eq!(turn.action.to_string().parse(), Ok(turn.action));
        }
    }
}

#[test]
fn chance_is_read_anywhere_in_a_quantum_setup_and_written_last() {
    let read = |text: &str| text.parse::<Game>().map(|game| game.to_string());
    assert_eq!(read("Chance 4x4: 1-2 1-2 @2").unwrap(), "quantum 4x4 k4 chance: 1-2 1-2 @2");
    for (text, cause) in [("classic chance:", "only for quantum"), ("chance chance:", "twice")] {
        let error = read(text).unwrap_err();
        assert!(error.token == "chance" && error.to_string().contains(cause), "{error}");
    }
}
