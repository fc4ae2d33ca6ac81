use qttt_engine::{Game, Player, Score};
use qttt_search::{Analysis, Bot, Level, Match, Moment, Reason, Review, Search, Solver, Value};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::finish;

fn review(record: &str) -> Vec<Moment> {
    let moments = finish(Review::new(&record.parse().unwrap())).moments();
    moments.into_iter().map(Option::unwrap).collect()
}

fn mistakes(moments: &[Moment]) -> Vec<(usize, String)> {
    let better = moments.iter().enumerate();
    better.filter_map(|(index, moment)| Some((index, moment.better?.to_string()))).collect()
}

#[test]
fn values_are_the_solvers_and_each_mistake_has_a_move_that_keeps_the_value() {
    let solve = |position: &_| finish(Solver::new(position)).value();
    for (setup, seed) in ["3x3:", "classic:"].into_iter().flat_map(|s| (0..15).map(move |n| (s, n)))
    {
        let (mut game, mut rng) = (setup.parse::<Game>().unwrap(), Pcg32::seed_from_u64(seed));
        while let Some(&action) = game.position().legal_actions().choose(&mut rng) {
            game.play(action).unwrap();
        }
        let moments = review(&game.to_string());
        assert_eq!(moments.len(), game.played().len() + 1);
        for (index, moment) in moments.iter().enumerate() {
            game.seek(index);
            assert_eq!(moment.value, solve(game.position()), "{game}");
            let changed = moments.get(index + 1).is_some_and(|next| next.value != moment.value);
            let after_better = moment.better.map(|action| game.position().after(action).unwrap());
            assert_eq!(after_better.as_ref().map(solve), changed.then_some(moment.value), "{game}");
        }
    }
}

#[test]
fn an_unfinished_game_is_reviewed_too() {
    let moments = review("1-2");
    assert_eq!(moments[1].value, Value::Proven(Score::Draw));
    assert_eq!(mistakes(&moments), [(0, "1-9".to_owned())]);
}

#[test]
fn a_large_board_gets_estimates_and_its_blunder_is_found() {
    // O lets an open three become an open four.
    let moments = review("classic 9x9 k5: 40 32 41 50 42 73 43 39 44");
    assert!(matches!(moments[0].value, Value::Estimate(_)));
    assert_eq!(moments[6].value, Value::Proven(Score::XWins));
    assert_eq!(Vec::from_iter(mistakes(&moments).into_iter().map(|it| it.0)), [5]);
    assert!(moments[6..].iter().all(|moment| moment.better.is_none()));
}

#[test]
fn the_end_is_known_first() {
    let mut review = Review::new(&"1-2 4-5 2-3 5-6 3-6 1-4 @4".parse().unwrap());
    review.advance(5_000);
    let moments = review.moments();
    assert_eq!(moments[0], None);
    assert_eq!(moments[7].unwrap().value, Value::Proven(Score::XWinsTieBreak));
}

#[test]
fn any_equally_good_action_keeps_the_value() {
    let position = Game::default().position().clone();
    let analysis = finish(Analysis::new(&position));
    let good = position.legal_actions().into_iter().filter(|&action| analysis.keeps_value(action));
    assert_eq!(good.map(|action| action.to_string()).collect::<Vec<_>>(), ["1-9", "3-7"]);
}

#[test]
fn accuracy_counts_neither_a_tip_nor_a_game_that_was_lost_already() {
    // O's first reply loses outright, and X then keeps the win.
    let game: Game = "classic: 5 2 1 9 7 3 4".parse().unwrap();
    let review = finish(Review::new(&game));
    let counts = |player| (review.accuracy(player).decisions, review.accuracy(player).mistakes);
    assert_eq!([counts(Player::X), counts(Player::O)], [(4, 0), (1, 1)]);

    let review = finish(Review::new(&"1-2".parse().unwrap()));
    assert_eq!(review.mistake(0).unwrap().reason, Reason::Opening);
    assert_eq!(review.accuracy(Player::X).decisions, 0);
}

#[test]
fn the_move_that_lost_is_found_and_the_moves_after_it_are_not_blamed() {
    // Only 2-12 holds, and it wins.
    let moments = review("5x5 k4: 9-23 15-23 12-13 9-15 @15 7-17 22-24 7-17 @7 22-24 @22 5-21");
    assert_eq!(mistakes(&moments).last(), Some(&(11, "2-12".to_owned())));
}

#[test]
fn a_game_that_was_lost_from_the_start_blames_no_move_of_the_losers() {
    let series = Match::new("4x3 k3:".parse().unwrap(), 1);
    let game = series.play(0, |_, game, seed| {
        let mut bot = Bot::new(game.position(), Level::Best, seed).ok()?;
        bot.advance(10_000_000);
        Some(bot.action())
    });
    let moments = review(&game.to_string());
    assert!(matches!(
        moments[0].value,
        Value::Proven(Score::XWinsTieBreak) | Value::Wins(Player::X)
    ));
    assert_eq!(mistakes(&moments), [], "{game}");
}

#[test]
fn the_hint_is_the_top_of_the_values_and_the_soonest_win() {
    for record in ["", "5x5 k4: 13-17 8-12", "6x6 k4: 15-22", "classic 15x15 k5: 113 114 98"] {
        let position = record.parse::<Game>().unwrap().position().clone();
        let mut analysis = Analysis::new(&position);
        analysis.advance(2_000_000);
        let (hint, value) = analysis.ranking()[0];
        assert_eq!(value, analysis.value(), "{record}");
        assert!(analysis.keeps_value(hint));
    }
    // Many moves win for X in the end, and a second 3-6 does at once.
    let won: Game = "5x5 k3: 1-2 24-25 1-2 @1 20-25 3-6 19-20".parse().unwrap();
    let mut analysis = Analysis::new(won.position());
    analysis.advance(300_000);
    let after = won.position().after(analysis.ranking()[0].0).unwrap();
    assert!(crate::plain::wins_within(&after, Player::X, 0));
}
