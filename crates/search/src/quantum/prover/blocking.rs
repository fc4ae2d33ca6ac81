//! A cut-off: the defender blocks one line a move, the most urgent first, and is in time for all.
//!
//! A line *needs* a mark of its owner's for each group in which it is not safe. Each of the owner's
//! marks lowers that need by one at most, and the defender's never do. While the need is two or more,
//! the defender ends the line by linking two of those groups.

use qttt_engine::Player;

use crate::quantum::position::node::Node;
use crate::quantum::position::sets::{Lines, Tally};

/// No line of a quantum board has more squares.
const GREATEST_NEED: usize = 6;

/// Whether that plan keeps `attacker` from completing any of the `live` lines.
#[inline]
pub(crate) fn can_block_all<const N: usize>(
    node: &Node<N>,
    live: Lines<N>,
    attacker: Player,
) -> bool {
    let lines = live & Lines::of(attacker);
    let (count, head_start) = (lines.count(), usize::from(node.mover() == attacker));
    // The last line to be blocked must need more than this, which a live one seldom can late in a game.
    let need = count + head_start;
    if count == 0 || need >= GREATEST_NEED.min(node.groups().len().div_ceil(2)) {
        return count == 0;
    }
    let mut needs = Tally::<N, GREATEST_NEED>::NONE;
    node.groups().iter().for_each(|group| needs.add(lines - group.safe));
    // By each turn of the defender's, fewer lines than turns may have a need that has fallen below two.
    (1..=count).all(|turn| (lines - needs.over(turn + head_start)).count() < turn)
}

#[cfg(test)]
mod tests {
    use qttt_engine::{Game, Phase, Player, Position, Score};
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_pcg::Pcg32;

    use super::can_block_all;
    use crate::quantum::position::node::Node;
    use crate::quantum::position::sets::{Lines, WIDEST};

    const SETUPS: [&str; 6] = ["3x3:", "4x3 k3:", "4x4 k4:", "5x4 k4:", "5x5 k5:", "6x6 k6:"];

    /// Whether the cut-off applies, and to how many lines.
    fn blocked(position: &Position, attacker: Player) -> Option<usize> {
        let node = Node::<WIDEST>::new(position);
        let live = node.lines_left(node.groups().len()).live;
        can_block_all(&node, live, attacker).then(|| (live & Lines::of(attacker)).count())
    }

    /// The positions of seeded random games in which it applies to at least one line.
    fn cases(setup: &str, games: u64) -> Vec<(Position, Player)> {
        let mut cases = Vec::new();
        for seed in 0..games {
            let mut position = setup.parse::<Game>().unwrap().position().clone();
            let mut rng = Pcg32::seed_from_u64(seed);
            while let Some(&action) = position.legal_actions().choose(&mut rng) {
                for attacker in [Player::X, Player::O] {
                    if position.phase() == Phase::Placing && blocked(&position, attacker) > Some(0)
                    {
                        cases.push((position.clone(), attacker));
                    }
                }
                position.play(action).unwrap();
            }
        }
        cases
    }

    /// Plain minimax by the engine's rules. After `moves` moves it takes the cut-off's word.
    fn defender_holds(position: &Position, attacker: Player, moves: usize) -> bool {
        if let Some(score) = position.score() {
            return score == Score::Draw || score == Score::win(attacker.opponent());
        }
        let placing = position.phase() != Phase::Collapsing;
        if placing && moves == 0 {
            return blocked(position, attacker).is_some();
        }
        let mut results = position.legal_actions().into_iter().map(|action| {
            defender_holds(&position.after(action).unwrap(), attacker, moves - usize::from(placing))
        });
        if position.to_act() == attacker { results.all(|it| it) } else { results.any(|it| it) }
    }

    #[test]
    fn it_agrees_with_plain_search_to_the_end_of_the_game() {
        for setup in &SETUPS[..3] {
            let is_small =
                |(position, _): &(Position, Player)| position.open_squares().count() <= 7;
            let cases = Vec::from_iter(cases(setup, 3_000).into_iter().filter(is_small).take(10));
            assert!(cases.len() >= 3, "{setup} has only {} cases", cases.len());
            for (position, attacker) in cases {
                assert!(defender_holds(&position, attacker, usize::MAX), "{position:?}");
            }
        }
    }

    /// By induction this shows it sound where the game is too long to search.
    #[test]
    fn it_still_applies_after_any_move_of_the_attacker_and_some_move_of_the_defender() {
        let mut most_lines = 0;
        for setup in SETUPS {
            for (position, attacker) in cases(setup, 60) {
                assert!(defender_holds(&position, attacker, 1), "{position:?}");
                most_lines = most_lines.max(blocked(&position, attacker).unwrap());
            }
        }
        assert!(most_lines >= 3);
    }
}
