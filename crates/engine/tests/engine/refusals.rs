//! Text that must be refused, and what the message then says.

use proptest::prelude::*;
use proptest::sample::select;
use qttt_engine::{
    Action, Game, MAX_RECORD_BYTES, RecordError, RecordFault, link_in, read_records,
};

use crate::strategies::seeded;

#[track_caller]
pub fn refusal(text: &str) -> RecordError {
    text.parse::<Game>().map(|game| game.to_string()).expect_err(text)
}

/// Each case is what follows `start`, the token to be quoted and part of the cause.
#[track_caller]
pub fn all_refused(start: &str, cases: &[(&str, &str, &str)]) {
    for &(rest, token, cause) in cases {
        let error = refusal(&format!("{start}{rest}"));
        assert_eq!(error.token, token, "{rest}");
        assert!(error.fault.to_string().contains(cause), "{rest}: {error}");
    }
}

#[test]
fn bad_setups() {
    all_refused(
        "",
        &[
            ("2x3:", "2x3", "too small"),
            ("classic 1x9:", "1x9", "too small"),
            ("3x99999999999999999999:", "3x99999999999999999999", "too large"),
            ("classic 259x3:", "259x3", "too large"),
            ("k2:", "k2", "too short"),
            ("classic k1:", "k1", "too short"),
            ("4x5 k6:", "k6", "no line of that length fits"),
            ("3x3 4x4:", "4x4", "twice"),
            ("classic quantum:", "quantum", "twice"),
            ("4x4 quantom:", "quantom", "not part of a setup"),
            ("4x4 量子:", "量子", "not part of a setup"),
            ("4x4 – 1-2", "4x4", "colon"),
            ("4x4 1-2", "4x4", "colon"),
            ("1-2 4x4:", "4x4:", "not a move"),
        ],
    );
}

#[test]
fn near_misses_are_not_guessed_at() {
    for token in ["1-2-3", "1-", "-1", "1--2", "@", "@@1", "+1", "1-2#note", "١-٢", "[12|3]", "!"]
    {
        all_refused("", &[(token, token, "not a move")]);
    }
    all_refused("", &[("1-\n2", "1-", "not a move"), ("1-2 #game=3-4", "#game=3-4", "not a move")]);
    assert_eq!("1.".parse::<Action>().unwrap_err().fault, RecordFault::NotAMove);
}

#[test]
fn a_wrong_last_square() {
    all_refused(
        "1-2 1-2 @1 3-6 3-6 @3 4-7 4-7 @7 8-9 8-9 @8 ",
        &[
            ("4-4", "4-4", "the game is over"),
            ("5-5 5-5", "5-5", "the game is over"),
            ("O9+(5,5)", "O9+(5,5)", "it is X's move"),
            ("O9@X9(5)", "O9@X9(5)", "the game is over"),
            ("5-5 O9@O8(5)", "O9@O8(5)", "the game is over"),
            ("5-5 O9@X9(4)", "O9@X9(4)", "X9 lands in square 5, not 4"),
            ("5-5 O9@X9(5) O9@X9(5)", "O9@X9(5)", "the game is over"),
        ],
    );
}

#[test]
fn false_claims_in_goffs_notation() {
    all_refused(
        "X1+(1,2); O2+(2,3); ",
        &[
            ("O3+(1,2);", "O3+(1,2)", "it is X's move"),
            ("X5+(1,2);", "X5+(1,2)", "it is move 3"),
            ("X2@X1(1);", "X2@X1(1)", "no loop"),
            ("X3+(1,2); O3@O2(3);", "O3@O2(3)", "not on the loop"),
            ("X3+(1,2); O3@O1(2);", "O3@O1(2)", "not on the loop"),
            ("X3+(1,2); O3@X1(3);", "O3@X1(3)", "X1 is not in square 3"),
            ("X3+(1,2); O3@X1(2)!O2(2);", "O2(2)", "O2 lands in square 3, not 2"),
            ("X3+(1,2); O3@X1(2)!O4(5);", "O4(5)", "does not land"),
            ("{X=0, O=0} X3+(1,2);", "X3+(1,2)", "nothing may follow"),
        ],
    );
}

#[test]
fn bad_variations() {
    all_refused(
        "",
        &[
            ("(1-2)", "(", "must follow the action"),
            ("1-2 ((1-3))", "(", "must follow the action"),
            ("1-2 ( )", ")", "empty"),
            ("1-2 4-5 (4-6", "(", "not closed"),
            ("1-2 4-5)", ")", "no variation to close"),
            ("1-2 4-5 (@4) 2-3", "@4", "no loop to collapse"),
            ("1-2(1-3)", "1-2(1-3)", "not a move"),
            ("1-2 {X=0, O=0} (1-3)", "(", "nothing may follow"),
        ],
    );
}

#[test]
fn the_place_is_counted_in_lines_and_characters() {
    for (text, line, column) in [
        ("oops", 1, 1),
        ("\u{feff}1-2 oops", 1, 5),
        ("4×4: 1–2, oops;", 1, 11),
        ("１－２，１－１０", 1, 5),
        ("# title\n\n1-2 # note\n\toops", 4, 2),
        ("1-2\r\n3-4\r5-6 oops", 3, 5),
        ("classic\n  200x3:", 2, 3),
        ("1-2 1-2 X2@X1(2)!O2(2)", 1, 18),
    ] {
        let error = refusal(text);
        assert_eq!((error.line, error.column), (line, column), "{text:?}");
    }
    assert_eq!(refusal("\n 1-10").to_string(), "\"1-10\" at line 2, column 2: no such square");
}

#[test]
fn bytes_that_were_not_decoded_are_named_as_the_cause() {
    for (bytes, token, column) in [
        (&b"quantum 3\xd73 k3: 1\x962"[..], "3\u{fffd}3", 9),
        (b"1 \x96 2", "\u{fffd}", 3),
        (b"caf\xe9 a#game=1-2+3%964", "3\u{fffd}4", 17),
    ] {
        let error = refusal(&String::from_utf8_lossy(bytes));
        assert_eq!(
            error.to_string(),
            format!("\"{token}\" at line 1, column {column}: invalid Unicode")
        );
    }
    all_refused("", &[("1-10 # caf\u{fffd}", "1-10", "no such square")]);
}

#[test]
fn quoted_tokens_are_short_and_safe_to_print() {
    assert_eq!(refusal(&"é".repeat(500)).token, format!("{}…", "é".repeat(40)));
    assert_eq!(refusal("\u{1b}c").token, "\u{fffd}c");
}

#[test]
fn text_over_the_limit_is_refused_unread() {
    let text = format!("oops{}", " ".repeat(MAX_RECORD_BYTES - 3));
    assert_eq!(refusal(&text).fault, RecordFault::TooLong);
    assert_eq!(refusal(&text[..MAX_RECORD_BYTES]).fault, RecordFault::NotAMove);
}

/// Pieces of records, which reach deeper into the reader than random characters do.
const PIECES: &[&str] = &[
    "1",
    "2",
    "5",
    "0",
    "65536",
    "1-2 ",
    "2-3 ",
    "@1 ",
    "-",
    "–",
    "@",
    " ",
    "\n",
    "\r",
    "\u{a0}",
    "\u{feff}",
    ",",
    ";",
    ":",
    ".",
    "#",
    "#game=",
    "%",
    "%0A",
    "%C3",
    "&",
    "+",
    "X1",
    "O2",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "!",
    "x",
    "×",
    "k",
    "classic",
    "4x4",
    "é",
    " (",
    "#check=",
    "game=",
    "−",
    "AB",
    "@e",
    "h8",
    "k10",
    "_",
    "“",
    "\u{fffd}",
    "/#games",
    "Piskvorky 9x9,\n",
    "1,2,3\n",
    "１",
    "－",
    "，",
    "3x3:",
    "1-2 3-4\n",
    "1-2 4-5 2-3 5-6 3-6 1-4 @4\n",
];

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        1 => prop::collection::vec(any::<char>(), 0..20).prop_map(String::from_iter),
        4 => prop::collection::vec(select(PIECES), 0..12).prop_map(|pieces| pieces.concat()),
    ]
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_read_or_refused_without_a_panic(text in any_text()) {
        if let Ok(action) = text.parse::<Action>() {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
        if let Some(fragment) = link_in(&text, &["tutorial"]) {
            prop_assert!(fragment.starts_with('#') && text.contains(&fragment));
        }
        let entries = read_records(&text)?;
        prop_assert!(entries.is_sorted_by(|a, b| a.line < b.line));
        for entry in entries {
            prop_assert!(entry.tree.err().is_none_or(|error| error.line >= entry.line));
        }
        match text.parse::<Game>() {
            Ok(game) => prop_assert_eq!(game.to_string().parse(), Ok(game)),
            Err(error) => {
                prop_assert!(!error.token.is_empty());
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
