//! Undo, redo and seek, and that an illegal action leaves no trace.

use proptest::prelude::*;
use qttt_engine::{Action, Game, Position};

use crate::strategies::{any_game, representable_actions, seeded};

#[derive(Clone, Debug)]
enum Step {
    Undo,
    Redo,
    Seek(usize),
    Play(prop::sample::Index),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        Just(Step::Undo),
        Just(Step::Redo),
        (0..40_usize).prop_map(Step::Seek),
        any::<prop::sample::Index>().prop_map(Step::Play),
    ]
}

fn timeline(game: &Game) -> Vec<Action> {
    game.played().iter().chain(game.undone()).map(|turn| turn.action).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn illegal_actions_change_nothing(mut game in any_game()) {
        let before = game.clone();
        for action in representable_actions(game.position().setup()) {
            if let Err(cause) = before.position().check(action) {
                prop_assert_eq!(game.play(action), Err(cause));
                prop_assert_eq!(&game, &before);
            }
        }
    }

    /// History behaves as a list of actions with a cursor, replayed from the start each time.
    #[test]
    fn history_is_a_list_with_a_cursor(
        mut game in any_game(),
        steps in prop::collection::vec(step(), 30),
    ) {
        let (mut actions, mut cursor) = (timeline(&game), game.played().len());
        for step in steps {
            match step {
                Step::Undo => {
                    prop_assert_eq!(game.undo(), cursor > 0);
                    cursor = cursor.saturating_sub(1);
                }
                Step::Redo => {
                    prop_assert_eq!(game.redo(), cursor < actions.len());
                    cursor = actions.len().min(cursor + 1);
                }
                Step::Seek(target) => {
                    game.seek(target);
                    cursor = actions.len().min(target);
                }
                Step::Play(_) if game.position().score().is_some() => {}
                Step::Play(pick) => {
                    let action = *pick.get(&game.position().legal_actions());
                    game.play(action)?;
                    if actions.get(cursor) != Some(&action) {
                        actions.splice(cursor.., [action]);
                    }
                    cursor += 1;
                }
            }
            let start = Position::new(game.position().setup());
            let replayed = actions[..cursor].iter().try_fold(start, |at, &next| at.after(next))?;
            prop_assert_eq!(game.position(), &replayed);
            prop_assert_eq!((&timeline(&game), game.played().len()), (&actions, cursor));
        }
    }
}

#[test]
fn replaying_the_undone_move_in_either_order_keeps_the_rest() {
    let mut game: Game = "1-2 3-4 5-6".parse().unwrap();
    game.seek(0);
    let Action::Spooky(a, b) = game.undone()[0].action else { panic!("not a spooky move") };
    game.play(Action::Spooky(b, a)).unwrap();
    assert_eq!((game.to_string().as_str(), game.undone().len()), ("quantum 3x3 k3: 1-2", 2));
}
