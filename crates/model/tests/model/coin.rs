//! Neither friend can choose a flip, foresee it, or get it repeated.

use qttt_model::{CoinFault, Error, Flip, Game, NewGame, OfferKind, Opponent, Side, TurnLink};

use crate::support::*;

const SETUP: &str = "quantum 3x3 k3 chance:";

fn other_fall(action: &str) -> &str {
    if action == "@1" { "@2" } else { "@1" }
}

/// O has closed a loop on squares 1 and 2, and X has the call.
fn live_loop() -> [Game; 2] {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 1-2");
    pair
}

/// Plays some actions, and returns the link that is then sent.
fn turn(game: &mut Game, secret: &str, actions: &str) -> TurnLink {
    for action in actions.split_whitespace() {
        game.prepare_coin(secret);
        let action = if action == "flip" { fall(game).unwrap() } else { action.into() };
        play(game, &action);
    }
    game.prepare_coin(secret);
    let link = game.link_to_send().unwrap();
    game.note_link_sent(&link).unwrap();
    link
}

/// The same loop by links, with these secrets. X has yet to flip.
fn loop_by_links(x_secret: &str, o_secret: &str) -> [Game; 2] {
    let [mut x, _] = by_link(SETUP);
    let mut o = Game::from_link(&turn(&mut x, x_secret, "1-2"), 0).unwrap();
    x.open_link(&turn(&mut o, o_secret, "1-2"), false).unwrap();
    x.prepare_coin(x_secret);
    [x, o]
}

fn refusal(game: &mut Game, link: &TurnLink, consented: bool) -> Option<CoinFault> {
    let before = game.to_json();
    let Err(Error::Coin(fault)) = game.open_link(link, consented) else { return None };
    assert_eq!(game.to_json(), before);
    Some(fault)
}

#[test]
fn a_flip_needs_no_message_or_link_of_its_own() {
    let [mut x, mut o] = live_loop();
    assert_eq!(o.flip(), Some(Flip::Waiting));
    let action = fall(&x).unwrap();
    assert!(x.play(x.head(), other_fall(&action).parse().unwrap()).is_err());
    play(&mut x, &action);
    assert_eq!(o.receive(&[message(&mut x)], false), None);
    assert_eq!(head(&o), format!("1-2 1-2 {action}"));

    // One link holds a flip, a move, and the call of the next flip.
    let [mut x, mut o] = loop_by_links("x", "o");
    o.open_link(&turn(&mut x, "x", "flip 3-4"), false).unwrap();
    x.open_link(&turn(&mut o, "o", "5-6"), false).unwrap();
    o.open_link(&turn(&mut x, "x", "5-6"), false).unwrap();
    x.open_link(&turn(&mut o, "o", "flip 3-4"), false).unwrap();
    o.open_link(&turn(&mut x, "x", "flip 7-8"), false).unwrap();
    assert_eq!((head(&x).matches('@').count(), head(&x)), (3, head(&o)));
}

#[test]
fn either_secret_alone_makes_the_coin_fair() {
    let heads = |x: &str, o: &str| fall(&loop_by_links(x, o)[0]).unwrap() == "@1";
    let secrets = || (0..400).map(|number| number.to_string());
    for count in
        [secrets().filter(|x| heads(x, "o")).count(), secrets().filter(|o| heads("x", o)).count()]
    {
        assert!((165..=235).contains(&count), "{count} heads in 400");
    }
}

#[test]
fn a_reveal_goes_out_only_with_its_flip() {
    let [mut x, _] = live_loop();
    let before = message(&mut x).message.coin.unwrap();
    assert_eq!(before.matches(['.', '_']).count(), 1, "{before} is more than a commitment");
    let action = fall(&x).unwrap();
    play(&mut x, &action);
    assert!(message(&mut x).message.coin.unwrap().len() > before.len());
}

#[test]
fn a_false_reveal_is_refused_even_with_consent() {
    let [mut x, mut o] = live_loop();
    let action = fall(&x).unwrap();
    play(&mut x, &action);
    let honest = message(&mut x);
    let share = honest.message.coin.clone().unwrap();
    let (call, _) = share.rsplit_once('.').unwrap();
    let false_path = format!("{SETUP} 1-2 1-2 {}", other_fall(&action));
    let links = (0..8).map(|digit| Some(format!("{call}.{}", digit.to_string().repeat(32))));
    for coin in links.chain([Some(share.clone()), Some(call.into()), None]) {
        let has_reveal = coin.as_ref().is_some_and(|coin| coin.len() > call.len());
        let fault = if has_reveal { CoinFault::False } else { CoinFault::Unchecked };
        let mut forged = honest.clone();
        (forged.message.seat.path, forged.message.coin) = (false_path.clone(), coin);
        assert_eq!(o.receive(&[forged], has_reveal), Some(fault));
        assert_eq!(head(&o), "1-2 1-2");
    }

    let [mut x, mut o] = loop_by_links("x", "o");
    let false_fall = other_fall(&fall(&x).unwrap()).to_owned();
    let link = turn(&mut x, "x", "flip 3-4");
    let forged = TurnLink { record: format!("{SETUP} 1-2 1-2 {false_fall} 3-4"), ..link };
    assert_eq!(refusal(&mut o, &forged, true), Some(CoinFault::False));
}

#[test]
fn a_new_secret_after_the_call_changes_nothing_unless_the_caller_agrees() {
    let [_, mut o] = loop_by_links("x", "o");
    let call = o.link_to_send().unwrap();
    // X has seen how it falls, or has only moved to another browser.
    let mut x = Game::from_link(&call, 0).unwrap();
    x.prepare_coin("another secret");
    assert_eq!(x.flip(), Some(Flip::OtherBrowser));
    o.open_link(&turn(&mut x, "another secret", ""), false).unwrap();
    o.prepare_coin("o");
    assert_eq!(
        (o.flip(), o.link_to_send().map(|link| link.coin)),
        (Some(Flip::FriendMoved), Some(call.coin))
    );

    o.call_again("o");
    assert!(o.summary().unsent);
    x.open_link(&turn(&mut o, "o", ""), false).unwrap();
    o.open_link(&turn(&mut x, "another secret", "flip 3-4"), false).unwrap();
    assert_eq!(head(&o), head(&x));
}

#[test]
fn a_link_can_not_bring_a_flip_of_its_own_or_go_back_on_one() {
    let [mut x, mut o] = loop_by_links("x", "o");
    let answer = turn(&mut x, "x", "flip 3-4");
    // X, who knows how the coin falls, puts other moves in O's mouth.
    let evasion = TurnLink { record: format!("{SETUP} 1-2 5-6 3-4"), ..answer.clone() };
    assert_eq!(refusal(&mut o, &evasion, false), Some(CoinFault::Unchecked));
    o.open_link(&answer, false).unwrap();

    // O, who now knows X's link for that depth, closes another loop and flips it too.
    let link = turn(&mut o, "o", "5-6");
    for record in [
        format!("{} 3-4 @3 5-6 7-8", x.record(x.head())),
        format!("{SETUP} 1-2 3-4 5-6 7-8 8-9 1-3"),
    ] {
        for side in Side::BOTH {
            let forged = TurnLink { record: record.clone(), side, ..link.clone() };
            assert_eq!(refusal(&mut x, &forged, false), Some(CoinFault::Unchecked), "{record}");
        }
    }
}

#[test]
fn no_undo_or_takeback_goes_past_a_flip() {
    let [mut x, _] = loop_by_links("x", "o");
    let (before, action) = (x.head(), fall(&x).unwrap());
    play(&mut x, &action);
    let other = x.play(before, other_fall(&action).parse().unwrap()).unwrap();
    assert!(!x.can_move_head(before) && !x.can_move_head(other));

    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4 5-6");
    // X asks for a takeback and withdraws that. Later, O tries to grant it.
    pair[0].offer(OfferKind::Takeback);
    pair[0].withdraw_offer();
    play_live(&mut pair, "1-2");
    assert!(pair.iter().all(|game| !game.can_offer(OfferKind::Takeback)));
    let action = fall(&pair[0]).unwrap();
    play_live(&mut pair, &action);
    assert!(pair.iter().all(|game| !game.can_offer(OfferKind::Takeback)));
    let [x, o] = &mut pair;
    let mut grant = message(o);
    (grant.message.seat.round, grant.message.seat.path) = (1, format!("{SETUP} 1-2 3-4"));
    assert_eq!(x.receive(&[grant], false), Some(CoinFault::Unchecked));
    play(x, "7-8");
    assert!(x.can_offer(OfferKind::Takeback));
}

#[test]
fn a_game_that_starts_with_a_flip_due_commits_before_it_calls() {
    for side in Side::BOTH {
        let new = NewGame::for_two("game", "chance: 1-2 1-2");
        let mut first =
            Game::new(NewGame { opponent: Opponent::Friend, side: Some(side), ..new }).unwrap();
        let mut second = Game::from_link(&turn(&mut first, "first", ""), 0).unwrap();
        let mut links = 1;
        let (mut to_send, mut to_open) = ((&mut second, "second"), (&mut first, "first"));
        while fall(to_send.0).is_none() {
            to_open.0.open_link(&turn(to_send.0, to_send.1, ""), false).unwrap();
            to_open.0.prepare_coin(to_open.1);
            (to_send, to_open, links) = (to_open, to_send, links + 1);
        }
        assert_eq!(links, if side == Side::X { 2 } else { 3 });
    }
}

#[test]
fn leaving_the_coin_out_of_every_link_does_not_switch_the_check_off() {
    let [mut x, _] = by_link(SETUP);
    let first = TurnLink { coin: None, ..turn(&mut x, "x", "1-2") };
    let mut o = Game::from_link(&first, 0).unwrap();
    turn(&mut o, "o", "1-2");
    let flipped = TurnLink { record: format!("{SETUP} 1-2 1-2 @2 3-4"), ..first };
    assert_eq!(refusal(&mut o, &flipped, false), Some(CoinFault::Unchecked));

    // A game that the last release stored takes the link that was on its way.
    let stored = o.to_json().replace(r#""checked":true"#, r#""checked":false"#);
    let mut old = Game::from_json(&stored).unwrap();
    old.open_link(&flipped, false).unwrap();
    assert_eq!(head(&old), "1-2 1-2 @2 3-4");
}
