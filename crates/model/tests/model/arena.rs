//! A game of a room's arena, between its host and its two players.

use qttt_model::{
    ArenaTerms, EndedBy, FIRST_MOVE_MILLIS, Game, NewGame, Opponent, Ruling, Side, Submission,
    TimeControl,
};

use crate::support::{head, merged, play, result, tree};

/// The host's copy, X's and O's. Each has 60 s, and gains 2 s a move.
fn copies(setup: &str) -> [Game; 3] {
    [None, Some(Side::X), Some(Side::O)].map(|side| {
        Game::new(NewGame {
            opponent: Opponent::Friend,
            side,
            clock: Some(TimeControl { base: 60, increment: 2 }),
            arena: Some(ArenaTerms::default()),
            ..NewGame::for_two("game", setup)
        })
        .unwrap()
    })
}

fn submit(host: &mut Game, side: Side, from: usize, actions: &str, now: u64) {
    let actions = actions.split(' ').map(String::from).collect();
    host.take_submission(side, &Submission { from, actions, resigns: false }, now);
}

/// Has the host take each action from whoever is to act, at once.
fn played(host: &mut Game, actions: &str) {
    for action in actions.split(' ') {
        let summary = host.summary();
        submit(host, summary.turn, summary.played, action, 0);
    }
}

fn tell(host: &Game, player: &mut Game, now: u64) -> bool {
    player.take_report(&host.report(player.submission().from, now), now).unwrap()
}

#[test]
fn the_host_takes_only_a_players_own_legal_actions() {
    let [mut host, ..] = copies("chance:");
    submit(&mut host, Side::O, 0, "1-2", 0);
    for (from, actions) in [(0, "1-1"), (0, "nonsense"), (3, "1-2"), (usize::MAX, "1-2")] {
        submit(&mut host, Side::X, from, actions, 0);
    }
    assert_eq!(tree(&host), "");

    // The second action would be O's, and a repeated or changed first one adds nothing.
    for actions in ["1-2 4-5", "1-2", "7-8"] {
        submit(&mut host, Side::X, 0, actions, 0);
    }
    submit(&mut host, Side::O, 1, "1-2 @1", 0);
    submit(&mut host, Side::X, 2, "@1", 0);
    assert_eq!((tree(&host).as_str(), host.awaits_draw()), ("1-2 1-2", true));
}

#[test]
fn a_player_can_neither_flip_nor_undo_nor_go_on_by_links() {
    let [mut host, mut x, _] = copies("chance:");
    played(&mut host, "1-2 1-2");
    tell(&host, &mut x, 0);
    assert!(x.play(x.head(), "@1".parse().unwrap()).is_err());
    host.play_as_host("@2".parse().unwrap(), 0).unwrap();
    tell(&host, &mut x, 0);
    let before = x.head();
    play(&mut x, "4-5");
    assert!(!x.can_move_head(before) && x.turn_link().is_none());
    assert_eq!(x.submission(), Submission { from: 3, actions: vec!["4-5".into()], resigns: false });
}

#[test]
fn the_host_times_every_action_but_the_first_moves_and_the_flips() {
    let [mut host, mut x, _] = copies("chance:");
    submit(&mut host, Side::X, 0, "1-2", 20_000);
    submit(&mut host, Side::O, 1, "4-5", 40_000);
    submit(&mut host, Side::X, 2, "1-2", 50_000);
    host.play_as_host("@1".parse().unwrap(), 55_000).unwrap();
    // The flip is shown for 3 s, and the player's device has quite another time.
    x.take_report(&host.report(0, 56_000), 1_000_000).unwrap();
    for clocks in [host.clocks(59_000).unwrap(), x.clocks(1_003_000).unwrap()] {
        assert_eq!((clocks.left.x, clocks.left.o), (52_000, 59_000));
    }
    assert_eq!(host.due_ruling(117_999), None);
    assert_eq!(host.due_ruling(118_000), Some(Ruling { by: EndedBy::Time, winner: Some(Side::X) }));
}

#[test]
fn a_first_move_that_comes_too_late_forfeits() {
    let [mut host, ..] = copies("3x3:");
    submit(&mut host, Side::X, 0, "1-2", FIRST_MOVE_MILLIS - 1);
    submit(&mut host, Side::O, 1, "4-5", 2 * FIRST_MOVE_MILLIS);
    assert_eq!((head(&host).as_str(), result(&host)), ("1-2", Some((EndedBy::Forfeit, 1.0, 0.0))));
}

#[test]
fn a_ruling_stands_before_a_win_or_a_resignation_that_crossed_it() {
    let [mut host, mut x, mut o] = copies("classic:");
    played(&mut host, "1 4 2 5");
    tell(&host, &mut x, 0);
    play(&mut x, "3");
    o.resign(Side::O);
    let early = x.clone();
    host.take_submission(Side::X, &x.submission(), 70_000);
    host.take_submission(Side::O, &o.submission(), 70_000);
    tell(&host, &mut x, 70_000);
    tell(&host, &mut o, 70_000);

    let stored = Game::from_json(&x.to_json()).unwrap();
    assert_eq!(merged(&early, &x).to_json(), merged(&x, &early).to_json());
    for game in [&host, &x, &o, &stored, &merged(&early, &x)] {
        assert_eq!(head(game), "1 4 2 5");
        assert_eq!(result(game), Some((EndedBy::Time, 0.0, 1.0)));
    }
    assert_eq!(tree(&x), "1 4 2 5 3");
}

#[test]
fn of_two_resignations_the_first_to_reach_the_host_counts() {
    let [mut host, mut x, mut o] = copies("3x3:");
    for (side, player) in [(Side::O, &mut o), (Side::X, &mut x)] {
        player.resign(side);
        host.take_submission(side, &player.submission(), 0);
        tell(&host, player, 0);
        let stored = Game::from_json(&player.to_json()).unwrap();
        assert_eq!(result(&stored), Some((EndedBy::Resignation, 1.0, 0.0)));
    }
}

#[test]
fn the_move_that_the_host_took_outranks_one_from_another_tab() {
    let [mut host, mut x, _] = copies("classic:");
    play(&mut x, "1");
    played(&mut host, "9");
    tell(&host, &mut x, 0);
    assert_eq!((tree(&x).as_str(), x.submission().actions.len()), ("9 (1)", 0));
}

#[test]
fn a_long_game_reaches_a_player_in_several_reports() {
    let [mut host, mut x, _] = copies("classic 100x100:");
    played(&mut host, &Vec::from_iter((1..=250).map(|square| square.to_string())).join(" "));
    host.rule(Ruling { by: EndedBy::Stopped, winner: None });
    assert!(!x.take_report(&host.report(249, 0), 0).unwrap());
    assert_eq!([(); 3].map(|()| tell(&host, &mut x, 0)), [false, false, true]);
    assert_eq!((head(&x), result(&x)), (head(&host), Some((EndedBy::Stopped, 0.0, 0.0))));
}
