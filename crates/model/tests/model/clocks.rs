//! Times here are in seconds. O's device is two hours ahead of X's.

use qttt_model::{CLAIM_GRACE_MILLIS, EndedBy, Game, NewGame, OfferKind, Side, TimeControl};

use crate::support::*;

const SETUP: &str = "quantum 3x3 k3:";
const CLOCK: Option<TimeControl> = Some(TimeControl { base: 60, increment: 2 });
const GRACE: u64 = CLAIM_GRACE_MILLIS / 1000;
const X_LOSES: Option<(EndedBy, f64, f64)> = Some((EndedBy::Time, 0.0, 1.0));

fn at(game: &Game, seconds: u64) -> u64 {
    (seconds + if game.side() == Some(Side::O) { 7200 } else { 0 }) * 1000
}

fn play_at(game: &mut Game, seconds: u64, action: &str) {
    play(game, action);
    game.note_time(at(game, seconds));
}

/// A relay takes a message.
fn post(game: &mut Game, seconds: u64) {
    let counter = message(game).message.seat.counter;
    game.note_posted(counter);
    game.keep_time(at(game, seconds));
}

fn deliver(from: &mut Game, to: &mut Game, seconds: u64) {
    post(from, seconds);
    to.receive(&[message(from)], false);
    to.keep_time(at(to, seconds));
}

fn left(game: &Game, seconds: u64) -> [u64; 2] {
    let left = game.clocks(at(game, seconds)).unwrap().left;
    [left.x / 1000, left.o / 1000]
}

fn claim(game: &mut Game, seconds: u64) -> bool {
    game.keep_time(at(game, seconds));
    game.claim_timeout(at(game, seconds));
    game.result().is_some()
}

/// Both have moved once, and at second 0 X's device has the turn.
fn started() -> [Game; 2] {
    let mut pair = paired_with(SETUP, CLOCK);
    play_live(&mut pair, "1-2 4-5");
    for game in &mut pair {
        post(game, 0);
    }
    pair
}

#[test]
fn two_at_one_screen_are_timed_from_their_second_moves_and_can_pause() {
    let mut game = Game::new(NewGame { clock: CLOCK, ..NewGame::for_two("game", "3x3:") }).unwrap();
    for (seconds, action) in
        [(500, "1-2"), (1000, "3-4"), (1010, "1-2"), (1015, "@1"), (1020, "5-6")]
    {
        play_at(&mut game, seconds, action);
    }
    // A collapse and the move after it earn one increment.
    assert_eq!(left(&game, 1021), [51, 52]);
    game.pause_clock(at(&game, 1022));
    let mut game = Game::from_json(&game.to_json()).unwrap();
    game.keep_time(at(&game, 9000));
    game.keep_time(at(&game, 9049));
    assert_eq!((left(&game, 9049), result(&game)), ([1, 52], None));
    game.keep_time(at(&game, 9050));
    assert_eq!((left(&game, 9999), result(&game)), ([0, 52], X_LOSES));
}

#[test]
fn time_on_the_network_is_charged_to_nobody() {
    let [mut x, mut o] = started();
    play_at(&mut x, 10, "2-3");
    deliver(&mut x, &mut o, 55);
    play_at(&mut o, 60, "5-6");
    deliver(&mut o, &mut x, 100);
    assert_eq!([left(&x, 100), left(&o, 100)], [[52, 57]; 2]);
}

#[test]
fn a_move_that_comes_too_late_loses_though_the_tab_was_closed_meanwhile() {
    let [x, mut o] = started();
    let mut x = Game::from_json(&x.to_json()).unwrap();
    play_at(&mut x, 61, "2-3");
    deliver(&mut x, &mut o, 62);
    for game in [&x, &o] {
        assert_eq!((head(game), result(game)), ("1-2 4-5".into(), X_LOSES));
    }
}

#[test]
fn a_claim_waits_until_well_past_the_time_and_then_stands_before_a_later_move() {
    let [mut x, mut o] = started();
    assert!(!claim(&mut o, 59 + GRACE) && !claim(&mut x.clone(), 59));
    // X moved in time, and lost the connection.
    play_at(&mut x, 30, "2-3");
    assert!(claim(&mut o, 60 + GRACE));
    exchange(&mut x, &mut o);
    for game in [&x, &o] {
        assert_eq!((head(game), result(game)), ("1-2 4-5".into(), X_LOSES));
        assert_eq!(tree(game), "1-2 4-5 2-3");
    }
}

#[test]
fn nobody_is_counted_against_before_they_can_have_the_move() {
    let [mut x, mut o] = started();
    play_at(&mut x, 1, "2-3");
    assert!(!claim(&mut x, 5000), "X's own connection is down");
    post(&mut x, 5000);
    // O's device gets the move late, and only then does O's own clock start.
    deliver(&mut x.clone(), &mut o, 5100);
    deliver(&mut o, &mut x, 5100);
    assert!(!claim(&mut x, 5159 + GRACE));
    assert!(claim(&mut x, 5160 + GRACE));
}

#[test]
fn a_browser_that_was_left_behind_loses_no_game_that_went_on_in_another() {
    let [mut laptop, mut o] = started();
    let mut phone = laptop.clone();
    play_at(&mut phone, 5, "2-3");
    deliver(&mut phone, &mut o, 5);
    laptop.keep_time(at(&laptop, 600));
    assert_eq!(result(&laptop), X_LOSES);
    exchange(&mut laptop, &mut o);
    exchange(&mut laptop, &mut phone);
    for game in [&laptop, &phone, &o] {
        assert_eq!((head(game), result(game)), ("1-2 4-5 2-3".into(), None));
    }
}

#[test]
fn a_forged_claim_or_time_gains_nothing() {
    let mut pair = started();
    play_live(&mut pair, "2-3 5-6");
    let [x, o] = &mut pair;
    let mut forged = message(o);
    (forged.message.time_left.x, forged.message.time_left.o) = (Some(1), Some(u32::MAX));
    x.receive(&[forged.clone()], false);
    assert_eq!(left(x, 0), [60, 62]);
    (forged.message.seat.path, forged.message.out_of_time) = (format!("{SETUP} 1-2 4-5"), true);
    x.receive(&[forged], false);
    assert_eq!(result(x), None, "O has played on since");

    let mut untimed = paired(SETUP);
    play_live(&mut untimed, "1-2 4-5");
    let mut forged = message(&mut untimed[1]);
    forged.message.out_of_time = true;
    untimed[0].receive(&[forged], false);
    assert_eq!(result(&untimed[0]), None);
}

#[test]
fn a_takeback_gives_the_time_back_and_links_stop_the_clocks() {
    let [mut x, mut o] = started();
    play_at(&mut x, 40, "2-3");
    x.offer(OfferKind::Takeback);
    deliver(&mut x, &mut o, 40);
    o.answer(o.pending_offer().unwrap().id, true);
    deliver(&mut o, &mut x, 50);
    assert_eq!(left(&x, 55), [55, 60]);
    let mut again = x.clone();
    play_at(&mut again, 100, "2-3");
    assert_eq!(left(&again, 100)[0], 12, "the same move is paid for again");
    x.set_by_links(true);
    assert!(!claim(&mut x, 9000));
    x.set_by_links(false);
    assert!(!claim(&mut x, 9000) && !claim(&mut x, 9059));
}

#[test]
fn a_loss_on_time_travels_by_link_too() {
    let [mut x, mut o] = started();
    x.keep_time(at(&x, 60));
    o.open_link(&x.turn_link().unwrap(), false).unwrap();
    assert_eq!(result(&o), X_LOSES);
}

#[test]
fn a_device_that_has_only_the_latest_messages_has_the_time_that_was_saved_up() {
    let [mut x, mut o] = started();
    let mut phone = x.clone();
    for (own, theirs) in [("2-3", "5-6"), ("7-8", "8-9")] {
        play_at(&mut x, 0, own);
        deliver(&mut x, &mut o, 0);
        play_at(&mut o, 0, theirs);
        deliver(&mut o, &mut x, 0);
    }
    phone.receive(&[message(&mut x), message(&mut o)], false);
    assert_eq!([left(&phone, 0), left(&x, 0)], [[64, 64]; 2]);
}
