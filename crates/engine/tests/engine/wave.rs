//! The wave rules: the vectors, the laws that the amplitudes obey, and the notation.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use qttt_engine::{
    Action, Amplitude, Experiment, Game, IllegalAction, Phase, Player, Position, RecordFault,
    Score, Setup, SetupError, Square, Superposition, WaveBoard, WaveLevel,
};
use serde_json::{Value, json};

use crate::strategies::{finished_game, seeded, wave_game};

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

fn fault(record: &str) -> RecordFault {
    record.parse::<Game>().unwrap_err().fault
}

fn state(position: &Position) -> &Superposition {
    position.superposition().unwrap()
}

fn odds_in(position: &Position, square: Square) -> [f64; 2] {
    [Player::X, Player::O].map(|player| state(position).chance_of(square, player))
}

fn odds_of_x(record: &str) -> Vec<f64> {
    WaveBoard::squares().map(|square| odds_in(game(record).position(), square)[0]).collect()
}

#[test]
fn games_replay_to_the_vectors() {
    let cases = include_str!("../../../../tests/data/wave.jsonl").lines();
    assert_eq!(cases.clone().count(), 156);
    for case in cases.map(|line| line.parse::<Value>().unwrap()) {
        let record = case["record"].as_str().unwrap();
        let game = game(record);
        let position = game.position();
        let terms = state(position).terms().iter();
        let found: Vec<_> = terms.map(|(board, it)| (board.to_string(), it.parts())).collect();
        let mut expected: Vec<_> = (case["state"].as_object().unwrap().iter())
            .map(|(board, parts)| (board.clone(), [0, 1].map(|at| parts[at].as_f64().unwrap())))
            .collect();
        expected.sort_by(|a, b| a.0.cmp(&b.0));
        let board: Value = WaveBoard::squares().map(|at| position.square_text(at)).collect();
        let turn = position.score().is_none().then(|| position.to_act().to_string());

        assert_eq!(game.to_string(), record);
        assert_eq!(found, expected, "{record}");
        assert_eq!(board, case["board"], "{record}");
        assert_eq!(position.score().map(Score::margin), case["score"].as_f64(), "{record}");
        assert_eq!(json!(turn), case["turn"], "{record}");
        assert_eq!(format!("{:?}", position.phase()).to_lowercase(), case["phase"], "{record}");
    }
}

#[test]
fn a_mix_cancels_a_path_unless_the_path_is_marked() {
    assert_eq!(odds_of_x("wave: 5-6")[3..6], [0.0, 0.5, 0.5]);
    assert_eq!(odds_of_x("wave: 5-6 5-6")[3..6], [0.0, 0.0, 1.0]);
    assert_eq!(odds_of_x("wave: 5-6 4-5 5-6")[3..6], [0.25, 0.125, 0.625]);
}

#[test]
fn a_measurement_waits_for_chance_and_costs_no_turn() {
    let mut game = game("wave q1: 1-2 3-4 5-6 7-8 9");
    assert_eq!(game.position().phase(), Phase::Measuring);
    assert!(game.position().waits_for_chance() && !game.position().waits_for_coin());

    let turn = game.play("@X-O-X-O-X".parse().unwrap()).unwrap();
    assert!(turn.by_chance && turn.mark.is_none());
    assert_eq!(game.position().score(), Some(Score::XWins));

    game.undo();
    game.play("@-XO-X-O-X".parse().unwrap()).unwrap();
    assert_eq!((game.position().phase(), game.position().to_act()), (Phase::Placing, Player::O));
    assert_eq!(state(game.position()).terms()[0].1, Amplitude::ONE);
}

#[test]
fn a_mix_can_win_the_game_before_any_move() {
    let game = game("wave: 1 4 2 9 6-3 7 3-6");
    assert_eq!(game.position().score(), Some(Score::XWins));
    assert_eq!(game.position().lines().len(), 1);
}

#[test]
fn the_short_forms_and_typed_boards_read_as_the_canonical_record() {
    for (typed, canonical) in [
        ("wave:", "wave 3x3 k3 q3:"),
        ("Q1 WAVE: 6-5", "wave 3x3 k3 q1: 6-5"),
        ("q2: 5 5-6", "wave 3x3 k3 q2: 5 6-5"),
        ("waves: 5-6 6-5 ab", "wave 3x3 k3 q3: 5-6 5-6 1-2"),
    ] {
        assert_eq!(game(typed).to_string(), canonical);
    }
    let start = "wave 3x3 k3 q1: 2-1 3-4 5-6 7-8 9";
    for typed in ["@x--ox--ox", "@X—OX—OX", "@X..OX..OX", "@×––O×––O×"] {
        assert_eq!(game(&format!("{start} {typed}")).to_string(), format!("{start} @X--OX--OX"));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    use IllegalAction::*;
    let measuring = "wave q1: 1-2 3-4 5-6 7-8 9";
    for (record, cause) in [
        ("wave: 5-6 5".into(), SquareNotFree),
        ("wave: 5-5".into(), SameSquare),
        ("wave: 5-10".into(), NoSuchSquare),
        ("wave q1: 5 4-5".into(), NeedsFreeSquares),
        ("wave q2: 5-6 5-6".into(), NoMixes),
        ("wave: 5-6 1-2 5-6 1-2".into(), SecondMix),
        ("wave: 5 @----X----".into(), NoMeasurement),
        ("1-2 @----X----".into(), NoMeasurement),
        (format!("{measuring} 1"), MeasurementPending),
        (format!("{measuring} @XXXOO----"), ImpossibleBoard),
        (format!("{measuring} @X-O-X-O-"), NeedsBoard),
        (format!("{measuring} @1"), NeedsBoard),
    ] as [(String, _); _]
    {
        assert_eq!(fault(&record), cause.into(), "{record}");
    }
    assert_eq!(fault("wave q4:"), SetupError::NoSuchLevel.into());
    assert_eq!(fault("classic q2:"), SetupError::LevelOutsideWave.into());
    assert_eq!(fault("wave chance:"), SetupError::ChanceInClassic.into());
    assert_eq!(fault("wave q1 q2:"), RecordFault::RepeatedSetupPart);
    assert!(matches!(fault("wave 4x4:"), RecordFault::Setup(SetupError::BoardTooLarge(_))));
}

#[test]
fn measuring_before_the_mix_is_not_offered_once_a_move_needs_the_interference() {
    let can_measure_first = |record| {
        Experiment::of(&game(record)).unwrap().outcomes[0].chance_if_measured_first.is_some()
    };
    assert!(can_measure_first("wave: 5-6 5-6 1"));
    assert!(!can_measure_first("wave: 5-6 5-6 5"));
    assert!(!can_measure_first("wave: 5-6 1"));
    assert_eq!(Experiment::of(&game("1-2")), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn chances_sum_to_one(game in wave_game()) {
        let weights = state(game.position()).terms().iter().map(|(_, it)| it.weight());
        prop_assert_eq!(weights.sum::<u32>(), Amplitude::TOTAL_WEIGHT);

        let outcomes = Experiment::of(&game).unwrap().outcomes;
        let measured_first: Option<f64> = outcomes.iter().map(|it| it.chance_if_measured_first).sum();
        prop_assert_eq!(outcomes.iter().map(|it| it.chance).sum::<f64>(), 1.0);
        prop_assert!(measured_first.is_none_or(|sum| sum == 1.0));
    }

    #[test]
    fn two_half_swaps_are_a_swap(game in wave_game(), pick: Index) {
        let before = game.position();
        let mut mixes = before.legal_actions();
        mixes.retain(|&action| before.may_mix() && !before.is_move(action));
        if mixes.is_empty() {
            return Ok(());
        }
        let mix = *pick.get(&mixes);
        let Action::Spooky(a, b) = mix else { panic!("not a mix: {mix}") };
        let twice = state(&before.after(mix).unwrap()).contributions(a, b);
        for each in twice {
            prop_assert_eq!(each.sum(), state(before).amplitude(each.board.swapped(a, b)));
        }
    }

    #[test]
    fn an_action_leaves_the_odds_of_other_squares_alone(game in wave_game(), pick: Index) {
        let before = game.position();
        if before.phase() == Phase::Placing {
            let action = *pick.get(&before.legal_actions());
            let after = before.after(action).unwrap();
            for square in WaveBoard::squares().filter(|&it| action.squares().all(|other| other != it)) {
                prop_assert_eq!(odds_in(&after, square), odds_in(before, square));
            }
        }
    }

    #[test]
    fn single_marks_play_classic_tic_tac_toe(classic in finished_game("classic:".parse::<Game>().unwrap().position().setup())) {
        let mut wave = Game::new(Setup::wave(WaveLevel::Interference));
        for turn in classic.played() {
            prop_assert_eq!(wave.position().phase(), Phase::Placing);
            wave.play(turn.action).unwrap();
        }
        prop_assert_eq!(wave.position().score(), classic.position().score());
        prop_assert_eq!(wave.position().lines().len(), classic.position().lines().len());
    }

    #[test]
    fn every_game_ends(game in select(&WaveLevel::ALL).prop_flat_map(|it| finished_game(Setup::wave(it)))) {
        prop_assert_eq!(game.position().phase(), Phase::Over);
        prop_assert!(game.played().iter().filter(|turn| turn.mark.is_some()).count() <= 9);
    }

    #[test]
    fn chance_draws_each_board_as_often_as_its_weight(game in select(&WaveLevel::ALL).prop_flat_map(|it| finished_game(Setup::wave(it)))) {
        let mut game = game;
        let Some(at) = game.played().iter().position(|turn| turn.by_chance) else { return Ok(()) };
        game.seek(at);
        let mut first = 0;
        for (action, weight) in game.position().odds() {
            let last = first + u64::from(weight) - 1;
            prop_assert_eq!([first, last].map(|it| game.position().draw(it)), [Some(action); 2]);
            first = last + 1;
        }
        prop_assert_eq!(first, u64::from(Amplitude::TOTAL_WEIGHT));
    }
}
