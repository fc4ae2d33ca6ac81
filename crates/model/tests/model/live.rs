//! What a signed message may and may not do.

use qttt_model::{EndedBy, Game, OfferAnswer, OfferKind, SeatState, Side, SignedMessage};

use crate::support::*;

const SETUP: &str = "quantum 3x3 k3:";

/// A message as a changed copy of the page could send it.
fn forged(game: &mut Game, change: impl FnOnce(&mut SeatState<String>)) -> SignedMessage {
    let mut signed = message(game);
    signed.message.seat.counter += 100;
    change(&mut signed.message.seat);
    signed
}

fn answer(game: &mut Game, yes: bool) {
    game.answer(game.pending_offer().unwrap().id, yes);
}

#[test]
fn a_message_that_claims_too_much_changes_nothing() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4 5-6");
    let [mut x, mut o] = pair;
    let before = x.to_json();
    for (round, path) in [
        (0, "quantum 3x3 k3: 1-2 3-4 5-6 7-8 1-9"),
        (0, "quantum 3x3 k3: 1-2 3-4 5-9 7-8"),
        (0, "quantum 3x3 k3: 1-2 3-4 5-6 7-7"),
        (0, "quantum 3x3 k3: 1-2 3-4 5-6 @5"),
        (0, "quantum 3x3 k3: 1-2 3-4 5-6 7-8 (7-9)"),
        (0, "quantum 4x4 k4: 1-2 3-4 5-6 7-8"),
        (1, "quantum 3x3 k3: 1-2 3-4"),
        (u32::MAX, "quantum 3x3 k3:"),
    ] {
        x.receive(
            &[forged(&mut o, |state| (state.round, state.path) = (round, path.into()))],
            false,
        );
        assert_eq!(x.to_json(), before, "{path}");
    }
}

#[test]
fn a_move_that_was_answered_can_not_be_replaced() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4 5-6");
    let [mut x, mut o] = pair;
    x.receive(&[forged(&mut o, |state| state.path = format!("{SETUP} 1-2 1-3"))], false);
    assert_eq!([head(&x), tree(&x)], ["1-2 3-4 5-6", "1-2 3-4 (1-3) 5-6"]);
}

#[test]
fn a_takeback_goes_no_further_than_was_asked_and_can_not_be_reversed() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4 5-6");
    let [mut x, mut o] = pair;
    x.offer(OfferKind::Takeback);
    exchange(&mut x, &mut o);
    x.receive(
        &[forged(&mut o, |state| (state.round, state.path) = (1, format!("{SETUP} 1-2")))],
        false,
    );
    assert_eq!(head(&x), "1-2 3-4 5-6");

    answer(&mut o, true);
    exchange(&mut x, &mut o);
    x.receive(&[forged(&mut o, |state| state.path = format!("{SETUP} 1-2 3-4 5-6 7-8"))], false);
    assert_eq!([head(&x), head(&o)], ["1-2 3-4"; 2]);
}

#[test]
fn a_yes_to_a_draw_that_has_lapsed_or_was_never_offered_ends_nothing() {
    let mut pair = paired(SETUP);
    let yes =
        |id| move |state: &mut SeatState<_>| state.answer = Some(OfferAnswer { id, yes: true });
    let [x, o] = &mut pair;
    x.receive(&[forged(o, yes(0))], false);
    x.offer(OfferKind::Draw);
    let id = x.pending_offer().unwrap().id;
    play_live(&mut pair, "1-2 3-4");
    let [x, o] = &mut pair;
    x.receive(&[forged(o, yes(id))], false);
    assert_eq!(result(x), None);
}

#[test]
fn a_resignation_from_one_browser_survives_a_move_from_another() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4");
    let [mut laptop, mut friend] = pair;
    let mut phone = laptop.clone();
    play(&mut phone, "5-6");
    laptop.resign(Side::X);
    exchange(&mut laptop, &mut friend);

    // Even a message that knows nothing of the resignation doesn't withdraw it.
    friend.receive(&[message(&mut phone)], false);
    exchange(&mut laptop, &mut phone);
    for game in [&laptop, &phone, &friend] {
        assert_eq!(result(game), Some((EndedBy::Resignation, 0.0, 1.0)));
        assert_eq!(head(game), "1-2 3-4 5-6");
    }
}

#[test]
fn a_move_that_was_unsent_when_the_game_went_over_to_links_is_owed_by_link() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2");
    let [mut host, mut guest] = pair;
    play(&mut guest, "3-4");
    guest.announce();
    host.set_by_links(true);
    send_link(&mut host, &mut guest);
    assert!(guest.summary().unsent);
    send_link(&mut guest, &mut host);
    assert_eq!(head(&host), "1-2 3-4");
}

#[test]
fn of_two_visitors_the_one_who_is_not_seated_watches() {
    let [mut host, mut first, mut second] = ["host", "first", "second"].map(|key| live(SETUP, key));
    play(&mut host, "1-2");
    for (visitor, action) in [(&mut first, "8-9"), (&mut second, "3-4")] {
        visitor.receive(&[message(&mut host)], false);
        visitor.claim_seat();
        play(visitor, action);
    }
    second.resign(Side::O);
    let stale = second.clone();
    host.receive(&[message(&mut first), message(&mut second)], false);
    second.receive(&[message(&mut host), message(&mut first)], false);
    second.merge(&stale).unwrap();
    assert_eq!([head(&host), head(&second)], ["1-2 8-9"; 2]);
    assert_eq!((second.side(), result(&second), second.message()), (None, None, None));
}

#[test]
fn a_game_without_its_secrets_goes_on_by_links() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4");
    let [x, mut o] = pair;
    let json = x.to_json_without_secrets();
    assert!(!json.contains("secret") && !json.contains("686f7374"));
    let mut elsewhere = Game::from_json(&json).unwrap();
    play(&mut elsewhere, "5-6");
    send_link(&mut elsewhere, &mut o);
    assert_eq!((head(&o), o.summary().live), ("1-2 3-4 5-6".into(), None));
}
