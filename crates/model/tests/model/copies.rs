//! What follows from each kind of conflict between two copies.

use qttt_engine::ROOT;
use qttt_model::{EndedBy, Game, Side};

use crate::support::*;

/// Merges both ways, and checks that they agree.
fn both_ways(a: &Game, b: &Game) -> Game {
    assert_eq!(merged(a, b).to_json(), merged(b, a).to_json());
    merged(a, b)
}

#[test]
fn the_longer_path_stands_unless_a_takeback_shortened_it() {
    let mut home = for_two("1-2 4-5");
    let mut away = home.clone();
    play(&mut home, "2-3");
    assert_eq!(head(&both_ways(&home, &away)), "1-2 4-5 2-3");

    away = home.clone();
    undo(&mut away);
    let game = both_ways(&home, &away);
    assert_eq!([head(&game), tree(&game)], ["1-2 4-5", "1-2 4-5 2-3"]);
}

#[test]
fn a_move_that_was_undone_and_redone_shortens_nothing() {
    let mut home = for_two("1-2");
    let mut away = home.clone();
    play(&mut home, "4-5 2-3");
    undo(&mut away);
    play(&mut away, "1-2");
    assert_eq!(head(&both_ways(&home, &away)), "1-2 4-5 2-3");
}

#[test]
fn a_win_on_the_board_stands_before_a_resignation_and_adds_no_takeback() {
    let mut a = for_two("1-3 4-6");
    let mut b = a.clone();
    b.resign(Side::X);
    play(&mut a, "1-2 5-6 2-3 @2");
    let game = both_ways(&a, &b);
    assert_eq!(head(&game), "1-3 4-6 1-2 5-6 2-3 @2");
    assert_eq!(result(&game), Some((EndedBy::Play, 1.0, 0.0)));
    assert!(!game.summary().took_back);
}

#[test]
fn a_finished_path_outlasts_a_longer_one_and_an_undo() {
    let mut finished = for_two(W);
    let (mut longer, mut undone) = (finished.clone(), finished.clone());
    play(&mut finished, "@4");
    play(&mut longer, "@1 7-8 7-9");
    undo(&mut undone);
    assert_eq!(tree(&both_ways(&finished, &longer)), format!("{W} @4 (@1 7-8 7-9)"));
    assert_eq!(head(&both_ways(&finished, &undone)), format!("{W} @4"));
}

#[test]
fn of_two_moves_the_answered_one_stands_and_otherwise_a_fixed_rule_picks() {
    let [mut laptop, mut friend] = by_link("");
    let mut phone = laptop.clone();
    play(&mut laptop, "7-8");
    play(&mut phone, "1-2");
    assert_eq!(tree(&both_ways(&laptop, &phone)), "1-2 (7-8)");

    send_link(&mut laptop, &mut friend);
    play(&mut friend, "4-5");
    send_link(&mut phone, &mut friend);
    assert_eq!(tree(&friend), "7-8 (1-2) 4-5");
}

#[test]
fn an_undo_in_another_browser_does_not_take_back_a_move_that_was_sent() {
    let [mut laptop, mut friend] = by_link("");
    play(&mut laptop, "7-8");
    let mut phone = laptop.clone();
    undo(&mut phone);
    send_link(&mut laptop, &mut friend);
    play(&mut friend, "4-5");
    send_link(&mut friend, &mut phone);
    assert_eq!(head(&phone), "7-8 4-5");
    assert!(!laptop.can_move_head(ROOT));
}

#[test]
fn endings_that_cross_by_link_give_both_friends_one_result() {
    let [mut x, mut o] = by_link(W);
    o.resign(Side::O);
    play(&mut x, "@4");
    send_link(&mut o, &mut x);
    send_link(&mut x, &mut o);
    assert_eq!([result(&x), result(&o)], [Some((EndedBy::Play, 1.0, 0.5)); 2]);

    let [mut x, mut o] = by_link("classic: 1 2 3 5 4 6");
    play(&mut x, "8");
    send_link(&mut x, &mut o);
    x.resign(Side::X);
    play(&mut o, "7");
    send_link(&mut x, &mut o);
    send_link(&mut o, &mut x);
    assert_eq!([result(&x), result(&o)], [Some((EndedBy::Play, 0.0, 0.0)); 2]);

    let [mut x, mut o] = by_link("1-2");
    x.resign(Side::X);
    o.resign(Side::O);
    send_link(&mut x, &mut o);
    assert!(o.summary().unsent);
    send_link(&mut o, &mut x);
    assert_eq!([result(&x), result(&o)], [Some((EndedBy::BothResigning, 0.0, 0.0)); 2]);
}

#[test]
fn a_deleted_variation_stays_deleted_until_it_is_imported_again() {
    let stale = for_two("1-2 4-5 (4-6 7-8)");
    let mut game = stale.clone();
    game.delete_path(game.find("1-2 4-6").unwrap());
    assert_eq!(tree(&both_ways(&game, &stale)), "1-2 4-5");

    let mut elsewhere = stale.clone();
    elsewhere.import(&game).unwrap();
    game.import(&stale).unwrap();
    assert_eq!([tree(&game), tree(&elsewhere)], ["1-2 4-5 (4-6 7-8)"; 2]);
}

#[test]
fn a_deletion_spares_a_path_that_it_did_not_know_of() {
    let mut deleting = for_two("1-2 4-5 (4-6 7-8)");
    let mut adding = deleting.clone();
    deleting.delete_path(deleting.find("1-2 4-6").unwrap());
    adding.add_paths("1-2 4-6 8-9").unwrap();
    assert_eq!(tree(&both_ways(&deleting, &adding)), "1-2 4-5 (4-6 8-9)");
}

#[test]
fn each_friend_keeps_their_side_when_they_swap_exports() {
    let [x, o] = by_link("1-2");
    assert_eq!([merged(&x, &o).side(), merged(&o, &x).side()], Side::BOTH.map(Some));
}

#[test]
fn a_node_keeps_its_id_through_merges() {
    let mut game = for_two("5-6 7-8");
    let node = game.head();
    game.merge(&for_two("1-2 3-4 5-6")).unwrap();
    assert_eq!(game.record(node), "quantum 3x3 k3: 5-6 7-8");
}

#[test]
fn another_game_is_refused() {
    assert!(for_two("").merge(&for_two("4x4:")).is_err());
}
