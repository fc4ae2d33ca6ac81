//! Other people's notations: letters, coordinates and `.psq` files.

use proptest::prelude::*;
use qttt_engine::{Action, Game, RecordFault, Setup, Tree, Variant, is_psq};

use crate::records::all_read_as;
use crate::refusals::{all_refused, refusal};
use crate::strategies::{finished_game, seeded};

#[test]
fn letters_name_quantum_squares() {
    all_read_as("quantum 3x3 k3: 1-2 1-2 @2", &["AB BA @B", "1. ab, 2. aB; @b", "AB 1-2 (AC) @B"]);
    all_read_as("quantum 5x5 k5: 1-25", &["5x5: AY"]);
    let full = "quantum 3x3 k3: 1-2 1-2 @1 3-6 3-6 @3 4-7 4-7 @7 8-9 8-9 @8";
    all_read_as(full, &["AB AB @A CF CF @C DG DG @G HI HI @H EE"]);
    all_refused(
        "",
        &[
            ("AA", "AA", "must differ"),
            ("ABC", "ABC", "not a move"),
            ("AB É", "É", "not a move"),
            ("5x5: AZ", "AZ", "no such square"),
            ("6x5: AB", "AB", "up to 26 squares"),
            ("classic: AB", "AB", "not a move"),
        ],
    );
}

#[test]
fn coordinates_name_classic_squares() {
    all_read_as(
        "classic 15x15 k5: 86 101 100",
        &["k10 k9 j9", "K10K9J9", "k10_k9, j9", "1. k10 2.k9 3. j9", "k10 (k8) k9j9 # note: even"],
    );
    all_read_as("classic 15x15 k5: 191", &["k3"]);
    all_read_as("classic 26x2 k2: 26 27", &["classic 26x2: z2 a1"]);
    let tree: Tree = "h8i9 (g9g8) j10".parse().unwrap();
    assert_eq!(tree.to_string(), "classic 15x15 k5: 113 99 (97 112) 85");
    all_refused(
        "",
        &[
            ("x1", "x1", "no such square"),
            ("a0", "a0", "no such square"),
            ("a16", "a16", "no such square"),
            ("a99999999999999999999", "a99999999999999999999", "no such square"),
            ("h8H8", "H8", "taken"),
            ("h8i9j", "j", "not a move"),
            ("classic 27x3: a1", "a1", "up to 26 columns"),
            ("4x4: a1", "a1", "not a move"),
        ],
    );
    assert_eq!(refusal("h8i9_p9a1").to_string(), "\"p9\" at line 1, column 6: no such square");
}

#[test]
fn a_setup_is_not_taken_for_coordinates() {
    all_read_as("quantum 3x3 k3: 1-2", &["k3: 1-2", "k3\n: AB"]);
    all_refused(
        "",
        &[
            ("k3 1-2", "k3", "colon"),
            ("k4 4x4", "4x4", "colon"),
            ("k3 k4:", "k4", "twice"),
            ("k3 x4: 1-2", "x4", "not part of a setup"),
        ],
    );
}

#[test]
fn a_psq_file_ends_at_its_trailer() {
    all_read_as(
        "classic 20x10 k5: 41 20",
        &[
            "Piskvorky 20x10, 11:11, 0\n1,3,0\n20,1,15",
            "Piskvorky 20x10, 11:11, 0\n1,3\n20,1\npbrain-piskvorky.exe\n-1",
            "Piskvorky 20x10，0\n１，３\n２０，１，１５",
            "\u{feff}# final\r\nPISKVORKY 20x10,\r\n\r\n 1, 3, 0\r\n20,1,15\r\n1,Freestyle\r\n",
            "Piskvorky 20x10, 0\r1,3,0\r20,1,15\rcaf\u{fffd}.zip\r-1\r5,5,5\ra#game=1-2",
        ],
    );
    assert!(is_psq("\u{feff}Piskvorky 20x20, 11:11, 0"));
    assert!(!is_psq("Piskvorky anyone? a#game=1-2"));
}

#[test]
fn a_bad_psq_file_is_refused_at_its_line() {
    for (line, cause) in [
        ("21,1,0", "no such square"),
        ("1,0,0", "no such square"),
        ("8,9,5", "the square is taken"),
        ("9,9,5,5", "not a move"),
        ("9,x,5", "not a move"),
        ("9;9;5", "not a move"),
    ] {
        let error = refusal(&format!("Piskvorky 20x20, 11:11, 0\r\n8,9,0\r\n {line}\r\n1,1,0"));
        assert_eq!(error.to_string(), format!("\"{line}\" at line 3, column 2: {cause}"));
    }
    all_refused("Piskvorky 9x9,\n", &[("9,9\u{fffd},5", "9\u{fffd}", "invalid Unicode")]);
    all_refused("Piskvorky ", &[("200x20, 0", "200x20", "too large"), ("4x4, 0", "4x4", "fits")]);
}

#[test]
fn sgf_is_refused_by_name() {
    for text in ["(;GM[4]SZ[15];B[hh];W[ii])", "\u{feff}(\r\n;FF[4]GM[4]\r\n;B[hh]\r\n;W[ii]\r\n)"]
    {
        assert_eq!(refusal(text).fault, RecordFault::Sgf);
        let entries = qttt_engine::read_records(text).unwrap();
        let faults = entries.into_iter().map(|entry| entry.tree.unwrap_err().fault);
        assert_eq!(Vec::from_iter(faults), [RecordFault::Sgf]);
    }
}

#[test]
fn two_joined_psq_files_are_not_one_game() {
    for joint in ["\n", "\r\n\u{feff}", ""] {
        let error = refusal(&["Piskvorky 9x9, 0\n1,1,0\n-1"; 2].join(joint));
        assert_eq!((error.fault, &*error.token), (RecordFault::SecondGame, "Piskvorky 9x9, 0"));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_game_reads_the_same_in_coordinates_and_as_psq(
        game in finished_game(Setup::new(Variant::Classic, 12, 7, 5).unwrap())
    ) {
        let mut joined = String::from("classic 12x7 k5: ");
        let mut psq = String::from("Piskvorky 12x7, 11:11, 0\n");
        for turn in game.played() {
            let Action::Classic(square) = turn.action else { unreachable!() };
            let (column, row) = (square.index() % 12, square.index() / 12);
            joined += &format!("{}{}", char::from(b'a' + column as u8), 7 - row);
            psq += &format!("{},{},0\n", column + 1, row + 1);
        }
        for text in [joined, psq] {
            prop_assert_eq!(&text.parse::<Game>()?, &game);
            prop_assert_eq!(&text.parse::<Tree>()?.main_line(), &game);
        }
    }
}
