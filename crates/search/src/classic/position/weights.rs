//! What shapes are worth, alone and where two cross in one square.
//!
//! The numbers are fitted to self-play on 15x15 with five in a row: the first two columns by
//! logistic regression on results and later scores, and the last two by softmax regression on the
//! moves chosen. Those for forks and fives are only set high, as the search settles such positions.

use crate::classic::position::shape::Shape;

/// The columns of [`Weights`]: the worth to the position of a shape that the mover could make, and
/// of one that the opponent could, then the priority of making it, and of taking its square away.
pub(crate) const MOVING: usize = 0;
pub(crate) const WAITING: usize = 1;
pub(crate) const ATTACK: usize = 2;
pub(crate) const DEFENCE: usize = 3;

pub(crate) type Weights = [i16; 4];

/// The worth of having the move.
pub(crate) const TEMPO: i32 = 58;
/// For each unit of [promise](crate::classic::position::line_value::LineValue::promise).
pub(crate) const PROMISE: Weights = [12, 8, 6, 13];
/// For each line that a side can still make through a square.
pub(crate) const LINE: Weights = [0, 0, 14, -2];

const ALONE: [Weights; 10] = [
    [0, 0, 0, 0],          // Nothing
    [-1, 0, -4, -18],      // Two
    [-6, -2, 84, 23],      // OpenTwo
    [-2, -3, 146, 62],     // WideTwo
    [-6, 2, 108, 41],      // Three
    [7, 11, 240, 142],     // OpenThree
    [14, 4, 306, 220],     // WideThree
    [8, 26, 252, 134],     // Four
    [100, 40, 3000, 1200], // OpenFour
    [0, 0, 7000, 6000],    // Five
];

/// Which kind each shape is where it crosses another: a two, an open two, a three, an open three
/// or a four.
const KINDS: [Option<usize>; 10] =
    [None, Some(0), Some(1), Some(1), Some(2), Some(3), Some(3), Some(4), None, None];

/// For each kind with each kind up to itself.
const CROSSING: [Weights; 15] = [
    [-4, 0, 17, 0],        // two and two
    [3, 3, 15, 10],        // open two and two
    [16, 9, -16, -4],      // open two and open two
    [-2, 0, 25, 7],        // three and two
    [26, 9, 12, 8],        // three and open two
    [18, 6, 23, 23],       // three and three
    [6, 4, 19, 23],        // open three and two
    [63, 10, 46, 33],      // open three and open two
    [44, -3, 48, 28],      // open three and three
    [196, -36, 123, -47],  // open three and open three
    [-2, 1, 9, 34],        // four and two
    [86, 50, 41, 95],      // four and open two
    [42, 40, 24, 68],      // four and three
    [266, 118, 485, 147],  // four and open three
    [200, 80, 3000, 1200], // four and four
];

/// The weights of a square with these shapes.
pub(crate) fn of(shapes: [Shape; 4]) -> Weights {
    let mut sum: Weights = [0; 4];
    let mut add = |more: Weights| sum = [0, 1, 2, 3].map(|at| sum[at].saturating_add(more[at]));
    for (direction, &shape) in shapes.iter().enumerate() {
        add(ALONE[shape as usize]);
        for &other in &shapes[..direction] {
            if let (Some(a), Some(b)) = (KINDS[shape as usize], KINDS[other as usize]) {
                add(CROSSING[a.max(b) * (a.max(b) + 1) / 2 + a.min(b)]);
            }
        }
    }
    sum
}
