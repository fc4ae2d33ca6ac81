//! The "Design Tic-Tac-Toe" interface.

use qttt_engine::{MoveError, SetupError, TicTacToe, Variant};

#[test]
fn the_well_known_example() {
    let mut game = TicTacToe::new(3).unwrap();
    let moves = [(0, 0, 1), (0, 2, 2), (2, 2, 1), (1, 1, 2), (2, 0, 1), (1, 0, 2), (2, 1, 1)];
    let answers = moves.map(|(row, column, player)| game.r#move(row, column, player).unwrap());
    assert_eq!(answers, [0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn sizes_out_of_range_are_refused() {
    for n in [0, 1] {
        assert_eq!(TicTacToe::new(n), Err(SetupError::BoardTooSmall(Variant::Classic)));
    }
    for n in [101, 259, usize::MAX] {
        assert_eq!(TicTacToe::new(n), Err(SetupError::BoardTooLarge(Variant::Classic)));
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = TicTacToe::new(3).unwrap();
    for (row, column) in [(3, 0), (0, 3), (256, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(game.play(row, column, 1), Err(MoveError::NoSuchSquare));
    }
    for player in [0, 3, u8::MAX] {
        assert_eq!(game.play(0, 0, player), Err(MoveError::NoSuchPlayer));
    }
    assert_eq!(game, TicTacToe::new(3).unwrap());
}

#[test]
fn turns_are_not_enforced_and_a_win_ends_the_game() {
    let mut game = TicTacToe::new(3).unwrap();
    assert_eq!([0, 1, 2].map(|row| game.play(row, 1, 2)), [Ok(0), Ok(0), Ok(2)]);
    assert_eq!([1, 2].map(|player| game.play(0, 0, player)), [Err(MoveError::GameOver); 2]);
}

#[test]
fn a_square_is_played_only_once() {
    let mut game = TicTacToe::new(100).unwrap();
    for (row, column) in [(0, 0), (0, 63), (0, 64), (99, 99)] {
        assert_eq!(game.play(row, column, 1), Ok(0));
        let before = game.clone();
        for player in [1, 2] {
            assert_eq!((game.play(row, column, player), &game), (Err(MoveError::Taken), &before));
        }
    }
}
