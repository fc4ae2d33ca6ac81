//! Texts that hold one game or many.

use proptest::prelude::*;
use qttt_engine::{MAX_RECORD_BYTES, MAX_RECORDS, RecordFault, link_checksum, read_records};
use serde_json::Value;

use crate::strategies::{any_game, seeded};

/// A finished game with no setup.
const WON: &str = "1-2 4-5 2-3 5-6 3-6 1-4 @4";
const PSQ: &str = "Piskvorky 9x9, 11:11, 0\n1,1,0\n2,1,0\nbot.exe\n-1";

/// Each entry is its first line, then its tree without the default setup, or its error's line and
/// token. `WON` stands for that game on both sides. Every kind of line end is tried.
#[track_caller]
fn reads_as(text: &str, expected: &[&str]) {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = text.replace("WON", WON).replace("PSQ", PSQ).replace('\n', line_end);
        let entries = read_records(&text).unwrap().into_iter().map(|entry| match entry.tree {
            Ok(tree) => format!("{} {tree}", entry.line).replace("quantum 3x3 k3: ", ""),
            Err(error) => format!("{} refused at {}: {}", entry.line, error.line, error.token),
        });
        let entries: Vec<_> = entries.map(|entry| entry.replace(WON, "WON")).collect();
        assert_eq!(entries, expected, "{text:?}");
    }
}

fn only_fault(text: &str) -> RecordFault {
    let [entry] = &read_records(text).unwrap()[..] else { panic!("not one entry") };
    entry.tree.as_ref().unwrap_err().fault
}

#[test]
fn a_blank_text_has_no_records() {
    for text in ["", "\u{feff}\n \n", "# a\n# see a#game=1-2\n", ",,\n;"] {
        reads_as(text, &[]);
    }
}

#[test]
fn every_typed_or_pasted_vector_is_one_entry() {
    let typed = include_str!("../../../../tests/data/typed.jsonl");
    let pasted = include_str!("../../../../tests/data/pasted.jsonl");
    for line in typed.lines().chain(pasted.lines()) {
        let case: Value = line.parse().unwrap();
        let text = case["text"].as_str().unwrap();
        let entries = read_records(text).unwrap().into_iter();
        let read: Vec<_> = entries.map(|entry| entry.tree.map(|tree| tree.main_line())).collect();
        assert_eq!(read, Vec::from_iter((!text.is_empty()).then(|| text.parse())), "{text}");
    }
}

#[test]
fn one_game_may_take_several_lines() {
    let six_moves = "1 quantum 4x4 k3: 1-2 4-5 2-3 5-6 3-6 7-8";
    reads_as("quantum 4x4 k3: 1-2 4-5 2-3\n5-6 3-6 7-8", &[six_moves]);
    reads_as("quantum\n4x4\nk3:\n1-2 4-5 2-3\n5-6 3-6 7-8", &[six_moves]);
    reads_as("k3\n4x4: 1-2 4-5 2-3 5-6 3-6 7-8", &[six_moves]);
    reads_as("3x3:\nWON", &["1 WON"]);
    reads_as("1–9\n5-9", &["1 1-9 5-9"]);
    reads_as("1. 1-2 4-5\n2. 2-3 5-6", &["1 1-2 4-5 2-3 5-6"]);
    reads_as("1-2 4-5 2-3\n5-6 3-6 1-4 @4", &["1 WON"]);
    reads_as("WON\n{X=1, O=0.5}", &["1 WON"]);
    reads_as("X1+(1,2); O2+(4,5);\nX3+(2,3); O4+(5,6);", &["1 1-2 4-5 2-3 5-6"]);
    reads_as("h8\nk10\nj9", &["1 classic 15x15 k5: 113 86 100"]);
}

#[test]
fn lines_that_could_be_one_game_or_several_are_refused() {
    reads_as("# two?\n1-2 4-5 2-3\n\n5-6 3-6 7-8", &["2 refused at 4: 5-6"]);
    for text in ["1-9 5-9\n1-2 3-4", "1. 1-9 2. 5-9\n1. 1-2 2. 3-4", "h8 i9\nj10 k11"] {
        assert_eq!(only_fault(text), RecordFault::OneGameOrSeveral, "{text}");
    }
    // Both remedies that the message names work.
    reads_as("1-9 5-9 1-2 3-4", &["1 1-9 5-9 1-2 3-4"]);
    reads_as("3x3: 1-9 5-9\n3x3: 1-2 3-4", &["1 1-9 5-9", "2 1-2 3-4"]);
}

#[test]
fn games_with_no_setup_are_several_if_they_can_not_be_one() {
    reads_as("WON\nWON", &["1 WON", "2 WON"]);
    reads_as("1. WON\n2. WON", &["1 WON", "2 WON"]);
    reads_as("1-9 5-9\nWON\n1-9", &["1 1-9 5-9", "2 WON", "3 1-9"]);
    reads_as("1-9 5-9\n1-9 2-3", &["1 1-9 5-9", "2 1-9 2-3"]);
    reads_as("3x3: WON\nWON\n3x3: 1-2\nWON", &["1 WON", "2 WON", "3 1-2", "4 WON"]);
}

#[test]
fn any_setup_starts_a_record_which_may_go_on_below() {
    reads_as(
        "1-9\n  Quantum 3X3 K3: 1-2\n\t4x4:\n1-16\n\n2-3\n\u{feff}classic: 5\n1\nk3: 1-2 (1-3)",
        &["1 1-9", "2 1-2", "3 quantum 4x4 k4: 1-16 2-3", "7 classic 3x3 k3: 5 1", "9 1-2 (1-3)"],
    );
}

#[test]
fn a_damaged_line_of_a_list_is_named_and_the_rest_are_read() {
    for (damaged, token) in [
        ("3x3: 1-2 1-10", "1-10"),
        ("quantom 3x3: 1-2", "quantom"),
        ("quantum 3x3 k3 1-2", "k3"),
        ("quantum 3x3", "3x3"),
        ("Round two", "Round"),
    ] {
        let refused = format!("2 refused at 2: {token}");
        let text = format!("3x3: 1-9\n{damaged}\nquantum 3x3 k3: 5-9");
        reads_as(&text, &["1 1-9", &refused, "3 5-9"]);
        reads_as(&format!("WON\n{damaged}\nWON"), &["1 WON", &refused, "3 WON"]);
    }
    reads_as("WON\n1-2 1-10\nWON", &["1 WON", "2 refused at 2: 1-10", "3 WON"]);
    reads_as("3x3: WON\n3 k3 1-2\n3x3: WON", &["1 WON", "2 refused at 2: 3", "3 WON"]);
    reads_as("3x3: 1-2\n3-4 1-10\n5-6\n3x3: 5-9", &["1 refused at 2: 1-10", "4 5-9"]);
    reads_as("Ours\n1-9 5-9\n1-9 2-3", &["1 refused at 1: Ours", "2 1-9 5-9", "3 1-9 2-3"]);
}

#[test]
fn a_damaged_record_is_not_taken_for_a_list() {
    reads_as("1-2\n1-2\n3-4", &["1 refused at 3: 3-4"]);
    reads_as("1-2 4-5 2-3\n5-6 3-6 1-4\n@4 7-10", &["1 refused at 3: 7-10"]);
    reads_as("1. 1-2 4-5\n2. 1-2 3-4", &["1 refused at 2: 3-4"]);
    reads_as("4x4: 1-2 4-5\n1-2 3-4\n5-6 7-8", &["1 refused at 2: 3-4"]);
    reads_as("4x4: 1-2\noops", &["1 refused at 2: oops"]);
    reads_as("WON\n7-8", &["1 refused at 2: 7-8"]);
    reads_as("3x3: WON\n7-8", &["1 refused at 2: 7-8"]);
    reads_as("Dear Ada,\nhow are you?", &["1 refused at 1: Dear"]);
}

#[test]
fn joined_psq_files_are_a_game_each() {
    let [first, second] = ["1 classic 9x9 k5: 1 2", "6 classic 9x9 k5: 1 2"];
    reads_as("PSQ\nPSQ\n", &[first, second]);
    reads_as("\u{feff}PSQ\n\u{feff}PSQ\na#game=1-2", &[first, second]);
    reads_as("PSQ\n3x3: 1-2", &[first, "6 1-2"]);
    // A first file with no final line end damages the second one's first line.
    reads_as("PSQPSQ", &[first, "5 refused at 5: -1Piskvorky"]);
}

#[test]
fn a_link_is_one_entry_in_a_chat_or_in_a_list() {
    let sent = format!("a#check={}&game=1-9", link_checksum("game=1-9"));
    reads_as(&format!("[21:04] Ada:\nclassic next?\n{sent}\n2-1"), &["1 1-9"]);
    reads_as("\nhi #id=7&game=1-9, ok?\n> #id=7&game=1-9", &["2 1-9"]);
    reads_as("a#game=1-9\n2-1", &["1 refused at 2: 2-1"]);
    assert_eq!(only_fault("a#game=1-2 or\nb#game=1-3"), RecordFault::TwoLinks);
    reads_as("a#game=1-2\nb#game=1-3", &["1 1-2", "2 1-3"]);
    reads_as("3x3: 1-2\na#game=1-9\nWON", &["1 1-2", "2 1-9", "3 WON"]);
}

#[test]
fn the_comment_on_a_records_last_line_is_kept() {
    let long = "é".repeat(300);
    let text = format!("# all\n3x3: 1-2 #  Ada \n3x3: # a\n1-2 # b\n# c\n3x3: #\n3x3: 5 #{long}");
    let comments = read_records(&text).unwrap().into_iter().map(|entry| entry.comment);
    let expected = [Some("Ada"), Some("b"), None, Some(&long[..400])];
    assert_eq!(Vec::from_iter(comments), expected.map(|comment| comment.map(String::from)));
}

#[test]
fn the_size_limit_is_for_each_record_and_identical_ones_are_all_kept() {
    for line in [format!("3x3: {WON}\n"), format!("{WON}\n")] {
        let entries = read_records(&line.repeat(MAX_RECORDS)).unwrap();
        assert_eq!(entries.iter().filter(|entry| entry.tree.is_ok()).count(), MAX_RECORDS);
    }
    let long = format!("3x3: {}1-2", " ".repeat(MAX_RECORD_BYTES));
    assert_eq!(only_fault(&long), RecordFault::TooLong);
    assert!(read_records(&format!("{long}\n3x3: 1-2")).unwrap()[1].tree.is_ok());
}

#[test]
fn too_many_records_are_refused_at_the_first_extra_one() {
    for line in ["3x3:\n", "1-2 3-4\n", "#game=1-2\n", "Piskvorky 9x9\n"] {
        let error = read_records(&line.repeat(MAX_RECORDS + 5)).unwrap_err();
        assert_eq!((error.fault, error.line), (RecordFault::TooManyRecords, MAX_RECORDS + 1));
    }
}

#[test]
fn a_text_far_over_the_limits_is_refused_where_it_passes_them() {
    let error = read_records(&format!("{WON}\n").repeat(10 * MAX_RECORDS)).unwrap_err();
    assert_eq!((error.fault, error.line), (RecordFault::TooManyRecords, MAX_RECORDS + 1));
    let error = read_records(&"1-2\n".repeat(MAX_RECORD_BYTES)).unwrap_err();
    assert_eq!((error.fault, error.line), (RecordFault::TooLong, 1));
}

/// A reader that went back over the text for each line would not finish.
#[test]
fn long_texts_of_any_kind_take_linear_time() {
    for start in ["", "3x3:\n", "3x3: 1-2\n4x4:\n", "a#game=1-2\n", "Piskvorky 9x9\n"] {
        for line in ["\n", "k3\n", "classic\n", "oops\n", "1-2\n", "(1-3)\n", "# a\n"] {
            let text = format!("{start}{}", line.repeat(90_000));
            assert!(read_records(&text).is_ok());
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn printed_games_are_read_back_however_their_lines_are_wrapped(
        games in prop::collection::vec(any_game(), 0..5),
        words_a_line in 4..12usize,
    ) {
        let mut text = String::new();
        for game in &games {
            for line in Vec::from_iter(game.to_string().split(' ')).chunks(words_a_line) {
                text += &(line.join(" ") + "\n");
            }
        }
        let entries = read_records(&text)?.into_iter();
        let read: Result<Vec<_>, _> = entries.map(|entry| Ok(entry.tree?.main_line().to_string())).collect();
        prop_assert_eq!(read, Ok::<_, qttt_engine::RecordError>(Vec::from_iter(games.iter().map(ToString::to_string))));
    }
}
