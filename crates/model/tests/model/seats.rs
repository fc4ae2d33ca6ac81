//! A seat that is handed out again.

use qttt_model::{Game, Holder, HolderStatus, NewGame, Seat, Side};

use crate::support::*;

const SETUP: &str = "quantum 3x3 k3:";

/// The copy of someone who opens the link that `giver` shows, and finds the seat free.
fn newcomer(giver: &Game, key: &str, ticket: Option<String>) -> Game {
    let view = giver.live_view().unwrap();
    let side = view.side.unwrap().other();
    let mut holders = view.holders;
    let handouts = holders[side].as_ref().unwrap().handouts;
    holders[side] = Some(Holder { handouts, status: HolderStatus::Arriving, key: key.into() });
    let host = holders.x.filter(|host| host.handouts > 0);
    let mut new = NewGame { side: Some(side), host, guest: holders.o, ..new_live(SETUP, key) };
    new.live.as_mut().unwrap().ticket = ticket;
    let mut game = Game::new(new).unwrap();
    game.claim_seat();
    game
}

fn ticket(giver: &Game) -> Option<String> {
    giver.live_view().unwrap().ticket
}

#[test]
fn either_seat_can_be_handed_out_again_and_the_game_goes_on() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4 5-6");
    let mut on_relay = Vec::new();
    for (giver, key, action) in [(0, "new guest", "7-8"), (1, "new host", "8-9")] {
        let mut old = pair[1 - giver].clone();
        pair[giver].hand_out_seat();
        // A move that the old holder makes from now on counts for nothing.
        play(&mut old, "1-9");
        on_relay.push(message(&mut old));
        pair[giver].receive(&on_relay, false);

        pair[1 - giver] = newcomer(&pair[giver], key, ticket(&pair[giver]));
        let [x, o] = &mut pair;
        exchange(x, o);
        play_live(&mut pair, action);
        assert_eq!((head(&pair[0]), result(&pair[0])), (head(&pair[1]), None));
        assert!(head(&pair[0]).ends_with(action));
    }

    // Someone who has only the first invitation follows the seats from hand to hand.
    on_relay.extend(pair.iter_mut().map(message));
    let mut visitor = live(SETUP, "visitor");
    on_relay.reverse();
    for heard in 1..=on_relay.len() {
        visitor.receive(&on_relay[..heard], false);
    }
    assert_eq!((visitor.side(), head(&visitor)), (None, "1-2 3-4 5-6 7-8 8-9".into()));
}

#[test]
fn the_old_holder_watches_and_only_the_link_gives_the_seat() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, "1-2 3-4 5-6");
    let [mut x, mut old] = pair;
    let other_tab = x.clone();
    x.hand_out_seat();
    play(&mut old, "1-9");
    old.receive(&[message(&mut x)], false);
    assert_eq!((old.side(), head(&old), old.summary().scored), (None, head(&x), false));

    for guess in [None, Some("guess".into())] {
        let mut stranger = newcomer(&x, "stranger", guess);
        x.receive(&[message(&mut stranger)], false);
        assert!(x.summary().live.unwrap().inviting);
    }
    let [mut first, mut second] = ["first", "second"].map(|key| newcomer(&x, key, ticket(&x)));
    x.receive(&[message(&mut first), message(&mut second)], false);
    second.receive(&[message(&mut x)], false);
    assert_eq!((second.side(), ticket(&x)), (None, None));
    for game in [merged(&x, &other_tab), merged(&other_tab, &x)] {
        assert_eq!((game.side(), head(&game)), (Some(Side::X), head(&x)));
        assert_eq!(game.live_view().unwrap().holders.o.unwrap().key, "first");
    }
}

#[test]
fn a_result_can_not_be_escaped_by_handing_out_the_seat() {
    let mut pair = paired(SETUP);
    play_live(&mut pair, W);
    let mut loser = pair[1].clone();
    play(&mut pair[0], "@4");
    loser.hand_out_seat();
    pair[0].announce();
    let before = pair[0].to_json();
    pair[0].receive(&[message(&mut loser)], false);
    assert_eq!(pair[0].to_json(), before);
    loser.receive(&[message(&mut pair[0])], false);
    assert_eq!((head(&loser), result(&loser)), (head(&pair[0]), result(&pair[0])));
}

#[test]
fn a_visitor_has_no_seat_until_a_relay_shows_that_it_is_free() {
    let mut visitor = live(SETUP, "visitor");
    visitor.resign(Side::O);
    assert_eq!((result(&visitor), visitor.message()), (None, None));
    assert_eq!(visitor.summary().seats.o, Seat::Live { name: None });
    visitor.claim_seat();
    assert_eq!(visitor.summary().seats.o, Seat::Here);
}
