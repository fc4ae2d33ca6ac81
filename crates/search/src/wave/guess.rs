//! What a position is worth at a glance: the mean of a guess for each of its boards.
//!
//! That is linear in the boards' chances, so all the moves of a position are rated in one pass.

use std::sync::LazyLock;

use qttt_engine::{Amplitude, Player, WaveLevel};

use super::board::{ALL_SQUARES, BOARD_COUNT, Board, PLACE_VALUES, each};
use super::state::{Pair, State};

/// An expected score, in units of 2⁻¹⁸, in which every exact value is a whole number.
pub(super) type Rating = i32;

/// A certain win. No guess reaches it, so a rating of this size is always a proof.
pub(super) const WIN: Rating = Amplitude::TOTAL_WEIGHT as Rating;

/// A win in the table of guesses. Times the weights of all boards, it still fits an `i32`.
const SCALE: i32 = 1 << 11;

/// A line on a board that is not full, which a later split or mix may yet break.
const EARLY_LINE: f32 = 0.95;

/// The guess for a position with such a line on every board.
pub(super) const NEAR_WIN: Rating = (EARLY_LINE * SCALE as f32) as Rating * (WIN / SCALE);

/// How much a board's best move counts, against the mean of its moves. One move has to serve all the
/// boards of a position, so the best for each can't be had.
const BEST_SHARE: f32 = 0.5;

/// X's guessed score on each board, by its number. It is exact on a full board.
static GUESSES: LazyLock<Vec<i16>> = LazyLock::new(|| {
    let mut known = vec![None; BOARD_COUNT];
    guess(Board::default(), &mut known);
    known.into_iter().map(|guess| (guess.unwrap_or(0.0) * SCALE as f32) as i16).collect()
});

/// Plays on past a line too, since a board may hold one while the game goes on.
fn guess(board: Board, known: &mut [Option<f32>]) -> f32 {
    if let Some(guess) = known[board.number()] {
        return guess;
    }
    let (player, empty) = (board.to_move(), ALL_SQUARES & !board.filled());
    let sign = sign(player) as f32;
    let (mut best, mut sum) = (-1.0_f32, 0.0);
    for square in each(empty) {
        let after = sign * guess(board.with(square, player), known);
        (best, sum) = (best.max(after), sum + after);
    }
    let guess = match board.score() {
        Some(score) if empty == 0 => score as f32,
        Some(score) => score as f32 * EARLY_LINE,
        None => {
            let mean = sum / empty.count_ones() as f32;
            sign * EARLY_LINE * (BEST_SHARE * best + (1.0 - BEST_SHARE) * mean)
        }
    };
    *known[board.number()].insert(guess)
}

/// What turns a rating for X into one for a player, and back.
pub(super) fn sign(player: Player) -> Rating {
    if player == Player::X { 1 } else { -1 }
}

/// The guess for one board, for X.
pub(super) fn of_board(board: Board) -> Rating {
    Rating::from(GUESSES[board.number()]) * (WIN / SCALE)
}

/// The guess for a position, for the player to move.
pub(super) fn of_state(state: &State) -> Rating {
    let weighted = |&(board, amplitude): &(Board, Amplitude)| {
        amplitude.weight() as i32 * i32::from(GUESSES[board.number()])
    };
    sign(state.to_move()) * state.terms.iter().map(weighted).sum::<i32>() / SCALE
}

/// Calls `visit` with each legal move and the guess for its position, for the player who moves. For
/// the game's last move that is exact.
pub(super) fn of_moves(state: &State, level: WaveLevel, mut visit: impl FnMut(Pair, Rating)) {
    let (guesses, player) = (&GUESSES[..], state.to_move());
    let own_digit = if player == Player::X { 1 } else { 2 };
    // `sums[a][b]` adds up the boards on which the new mark is in `b`, and what was there is in `a`.
    let mut sums = [[0; 9]; 9];
    for &(board, amplitude) in &state.terms {
        let (number, weight) = (board.number(), amplitude.weight() as i32);
        let digits: [usize; 9] = std::array::from_fn(|b| board.digit(b));
        let replaced: [usize; 9] = std::array::from_fn(|b| {
            number + own_digit * PLACE_VALUES[b] - digits[b] * PLACE_VALUES[b]
        });
        for a in each(state.free) {
            for (b, sum) in sums[a].iter_mut().enumerate() {
                *sum += weight * i32::from(guesses[replaced[b] + digits[b] * PLACE_VALUES[a]]);
            }
        }
    }
    for a in each(state.free) {
        // The order of two free squares sets only the phases, which need a mix to show them.
        let earlier_free = state.free & ((1 << a) - 1);
        let seconds = match level {
            WaveLevel::Superposition => state.free & !earlier_free,
            WaveLevel::Entanglement => ALL_SQUARES & !earlier_free,
            WaveLevel::Interference => ALL_SQUARES,
        };
        for b in each(seconds) {
            visit(Pair(a, b), sign(player) * (sums[a][a] + sums[a][b]) / (2 * SCALE));
        }
    }
}
