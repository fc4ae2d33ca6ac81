//! Positions and actions as arrays and indices, for agents that learn. `docs/python.md` has the layouts.

use std::sync::LazyLock;

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use qttt_engine::{
    Action, Phase, Player, Position, Setup, Square, Superposition, Variant, WaveBoard,
};

use crate::game::{Game, legal_action};
use crate::value_error;

/// An array of 32-bit floats, as its bytes and its shape.
type Floats<'py> = (Bound<'py, PyByteArray>, Vec<usize>);

/// The planes of a board: the observer's landed marks, the opponent's, and whether the observer is X.
const COMMON_PLANES: usize = 3;

/// Every board that a wave game can hold, in the order of their text.
static WAVE_BOARDS: LazyLock<Vec<WaveBoard>> = LazyLock::new(|| {
    let mut boards = vec![WaveBoard::default()];
    for square in WaveBoard::squares() {
        let contents = [None, Some(Player::O), Some(Player::X)];
        boards =
            boards.iter().flat_map(|board| contents.map(|it| board.with(square, it))).collect();
    }
    let count = |board: WaveBoard, player| {
        WaveBoard::squares().filter(|&square| board.mark(square) == Some(player)).count()
    };
    boards.retain(|&it| {
        matches!(count(it, Player::X).checked_sub(count(it, Player::O)), Some(0 | 1))
    });
    boards
});

fn action_count(setup: Setup) -> usize {
    if setup.variant() == Variant::Classic { setup.area() } else { setup.area().pow(2) }
}

/// An action on one square counts as that square twice. A measurement is never a player's, and has none.
fn index_of(setup: Setup, action: Action) -> Option<usize> {
    let (first, last) = (action.squares().next()?.index(), action.squares().last()?.index());
    Some(if setup.variant() == Variant::Classic { first } else { first * setup.area() + last })
}

#[pyfunction]
pub fn action_index(game: &Game, action: &Bound<PyAny>) -> PyResult<usize> {
    let index = index_of(game.position().setup(), legal_action(&game.0, action)?);
    index.ok_or_else(|| value_error("a measurement has no index, since chance picks it"))
}

#[pyfunction]
pub fn action_at(game: &Game, index: u64) -> PyResult<String> {
    let setup = game.position().setup();
    let count = action_count(setup);
    let Some(index) = usize::try_from(index).ok().filter(|&index| index < count) else {
        return Err(value_error(format_args!("action {index} is not from 0 to {}", count - 1)));
    };
    let [a, b] =
        [index / setup.area(), index % setup.area()].map(|it| Square::from_index(it as u16));
    let action = match setup.variant() {
        Variant::Quantum if a == b => Action::Collapse(b),
        Variant::Quantum | Variant::Wave if a != b => Action::Spooky(a, b),
        _ => Action::Classic(b),
    };
    let cause = match game.position().canonical(action) {
        Ok(legal) if legal == action => return Ok(action.to_string()),
        Ok(legal) => format!("that move is written {legal}"),
        Err(cause) => cause.to_string(),
    };
    Err(value_error(format_args!("action {index}, which is {action}, is illegal: {cause}")))
}

/// A byte for each index. All are 0 for a side that is not to act.
#[pyfunction]
pub fn action_mask<'py>(py: Python<'py>, game: &Game, is_x: bool) -> Bound<'py, PyByteArray> {
    let (position, setup) = (game.position(), game.position().setup());
    let mut mask = vec![0; action_count(setup)];
    if position.to_act() == side(is_x) && !position.waits_for_chance() {
        let legal = position.legal_actions().into_iter();
        legal.filter_map(|action| index_of(setup, action)).for_each(|index| mask[index] = 1);
    }
    PyByteArray::new(py, &mask)
}

#[pyfunction]
pub fn observation<'py>(py: Python<'py>, game: &Game, is_x: bool) -> PyResult<Floats<'py>> {
    let (position, side) = (game.position(), side(is_x));
    let (shape, entries) = match position.superposition() {
        Some(state) => wave_vector(position, state, side),
        None => planes(position, side),
    };
    let length = shape.iter().product::<usize>() * size_of::<f32>();
    let bytes = PyByteArray::new_with(py, length, |bytes| {
        let (floats, _) = bytes.as_chunks_mut();
        entries.into_iter().for_each(|(index, value)| floats[index] = value.to_ne_bytes());
        Ok(())
    })?;
    Ok((bytes, shape))
}

fn side(is_x: bool) -> Player {
    if is_x { Player::X } else { Player::O }
}

/// An array's shape, and those of its entries that may not be 0, each by its place in the whole.
type Sparse = (Vec<usize>, Vec<(usize, f32)>);

fn planes(position: &Position, side: Player) -> Sparse {
    let setup = position.setup();
    let is_quantum = setup.variant() == Variant::Quantum;
    // A quantum game adds a plane for a waiting collapse, and one for each subscript.
    let depth = COMMON_PLANES + if is_quantum { 1 + setup.area() } else { 0 };
    let mut entries = Vec::new();
    let mut set =
        |square: Square, plane: usize| entries.push((square.index() * depth + plane, 1.0));
    for square in setup.squares() {
        if let Some(mark) = position.landed(square) {
            set(square, usize::from(mark.player() != side));
            if is_quantum {
                set(square, COMMON_PLANES + usize::from(mark.subscript()));
            }
        }
        if side == Player::X {
            set(square, COMMON_PLANES - 1);
        }
        if position.phase() == Phase::Collapsing {
            set(square, COMMON_PLANES);
        }
    }
    for spooky in position.spooky_moves() {
        let plane = COMMON_PLANES + usize::from(spooky.mark.subscript());
        spooky.squares.into_iter().for_each(|square| set(square, plane));
    }
    (vec![setup.height(), setup.width(), depth], entries)
}

fn wave_vector(position: &Position, state: &Superposition, side: Player) -> Sparse {
    let odds =
        |player| WaveBoard::squares().map(move |square| state.chance_of(square, player) as f32);
    let flags = [side == Player::X, position.may_mix()].map(f32::from);
    let summary = odds(side).chain(odds(side.opponent())).chain(flags);
    let mut entries = Vec::from_iter(summary.enumerate());
    let start = entries.len();
    for (board, amplitude) in state.terms() {
        let place = start + 2 * WAVE_BOARDS.partition_point(|other| other < board);
        entries.extend((place..).zip(amplitude.parts().map(|part| part as f32)));
    }
    (vec![start + 2 * WAVE_BOARDS.len()], entries)
}
