//! Variations: their text, and editing them.

use std::collections::BTreeSet;

use proptest::prelude::*;
use qttt_engine::{Action, Game, RecordFault, Setup, Tree, Variant};

use crate::strategies::seeded;

fn tree(text: &str) -> Tree {
    text.parse().unwrap()
}

/// The text after the setup.
fn actions(tree: &Tree) -> String {
    tree.to_string().split_once(':').unwrap().1.trim().to_owned()
}

#[test]
fn variations_are_read_and_printed_canonically() {
    for (text, main_line, printed) in [
        ("1-2 4-5 (4-6 2-3 (7-8)) 2-3", "1-2 4-5 2-3", "1-2 4-5 (4-6 2-3 (7-8)) 2-3"),
        ("1-2 2-1 @1 ( @2 5-9 )\n5-6", "1-2 1-2 @1 5-6", "1-2 1-2 @1 (@2 5-9) 5-6"),
        ("1-2 (1-3)(1-4) 5-6", "1-2 5-6", "1-2 (1-3) (1-4) 5-6"),
        ("1-2 (1-3 (1-4) 7-8) 5-6", "1-2 5-6", "1-2 (1-3 7-8) (1-4) 5-6"),
        ("1. 1-2 (1. 3 - 1, # why not\n2. 4-5); 5-6", "1-2 5-6", "1-2 (1-3 4-5) 5-6"),
        ("X1+(1,2); (X1+(1,3) {X=0, O=0}) O2+(4,5);", "1-2 4-5", "1-2 (1-3) 4-5"),
        ("1-2 (1-2 3-4)", "1-2", "1-2 (1-2 3-4)"),
    ] {
        assert_eq!(actions(&tree(text)), printed);
        assert_eq!(text.parse::<Game>(), main_line.parse());
        assert_eq!(Ok(tree(text).main_line()), main_line.parse());
    }
}

#[test]
fn the_last_square_may_be_written_in_each_line() {
    let text = "1-2 1-2 @1 3-6 3-6 @3 4-7 4-7 @7 8-9 8-9 @8 5-5 (@9 5-5)";
    assert!(actions(&tree(text)).ends_with("@8 (@9)"));
    assert!(format!("{text} 5-5").parse::<Tree>().is_err());
}

/// A record whose variations lie `depth` deep, and the innermost line.
fn nested(depth: usize) -> (String, String) {
    let setup = "classic 100x100:";
    let opened: String = (1..=depth).map(|at| format!(" {} ({at}", 5000 + at)).collect();
    let line: String = (1..=depth).map(|at| format!(" {at}")).collect();
    (format!("{setup}{opened}{}", ")".repeat(depth)), format!("{setup}{line}"))
}

#[test]
fn variations_nest_100_deep_whether_read_or_added() {
    assert_eq!(nested(101).0.parse::<Tree>().unwrap_err().fault, RecordFault::NestedTooDeep);
    let (text, line) = nested(100);
    let mut deepest = tree(&text);
    deepest.merge(&tree(&format!("{line} 7000"))).unwrap();
    let before = deepest.to_string();
    assert_eq!(deepest.merge(&tree(&format!("{line} 7001"))), Err(RecordFault::NestedTooDeep));
    assert_eq!(deepest.to_string(), before);
}

#[test]
fn an_edit_that_would_pass_the_size_limit_is_refused() {
    let full = format!("classic: 1{}", "(2)".repeat(300_000).replacen('(', " (", 1));
    assert_eq!(tree(&full).merge(&tree("classic: 1 2")), Err(RecordFault::TooLong));
}

#[test]
fn a_line_is_removed_with_all_that_follows_it() {
    let mut edited = tree("1-2 4-5 (4-6 2-3 (7-8)) 2-3");
    for absent in ["", "1-2 4-7", "4x4: 1-2"] {
        assert!(!edited.remove(&absent.parse().unwrap()));
    }
    assert!(edited.remove(&"1-2 4-6".parse().unwrap()));
    assert_eq!(actions(&edited), "1-2 4-5 2-3");
    assert_eq!(edited.merge(&tree("4x4:")), Err(RecordFault::AnotherSetup));
}

/// Every line of a tree, with those that are only the start of another.
fn lines(tree: &Tree) -> BTreeSet<Vec<Action>> {
    let mut lines: Vec<Vec<Action>> = Vec::new();
    for each in tree.turns() {
        let before = each.parent.map_or(&[][..], |parent| &lines[parent]);
        lines.push([before, &[each.turn.action]].concat());
    }
    lines.into_iter().collect()
}

/// A game made of the first few legal actions, so that two of them often share a start.
fn narrow_game(variant: Variant, picks: &[usize]) -> Game {
    let mut game = Game::new(Setup::new(variant, 3, 3, 3).unwrap());
    for pick in picks {
        if let Some(&action) = game.position().legal_actions().get(*pick) {
            game.play(action).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn edits_agree_with_a_plain_set_of_lines(
        variant in prop_oneof![Just(Variant::Quantum), Just(Variant::Classic)],
        edits in prop::collection::vec((0..3, prop::collection::vec(0..3usize, 0..12)), 1..15),
    ) {
        let mut edited = Tree::new(narrow_game(variant, &[]).position().setup());
        let mut expected = BTreeSet::new();
        for (kind, picks) in edits {
            let game = narrow_game(variant, &picks);
            let line: Vec<Action> = game.played().iter().map(|turn| turn.action).collect();
            let main_line = edited.main_line();
            if kind == 0 {
                prop_assert_eq!(edited.remove(&game), expected.contains(&line));
                expected.retain(|each: &Vec<_>| line.is_empty() || !each.starts_with(&line));
            } else {
                expected.extend((1..=line.len()).map(|length| line[..length].to_vec()));
                let start = if kind == 1 {
                    edited.merge(&tree(&game.to_string()))?;
                    main_line
                } else {
                    edited.promote(&game)?;
                    game
                };
                prop_assert!(edited.main_line().played().starts_with(start.played()));
            }
            let reread = tree(&edited.to_string());
            prop_assert_eq!(reread.turns(), edited.turns());
            prop_assert_eq!(&lines(&edited), &expected);
        }
    }
}
