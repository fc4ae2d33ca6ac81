//! Iterative deepening over the actions of the position that was asked about.

use qttt_engine::Action;

use super::moves;
use super::node::Node;
use super::survey::Survey;
use super::tree::{Fork, Tree, Window};
use super::verdict::{INFINITY, LINE, LOSING, Verdict};
use crate::sliced::Findings;
use crate::sorted::sorted_by_key;

/// How much of its rating the best move may give up to be bolder.
const SLACK: i32 = LINE / 5;

/// What a search sets out to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// That no action is better than the leader.
    Action,
    /// As [`Goal::Action`], but short of a win the choice is the most forceful move that is nearly
    /// the best. A deep search sees how every attack is parried, and left to itself makes none.
    BoldAction,
    /// The position's value.
    Value,
    /// The value of every action.
    EveryValue,
}

/// An action, and its worth to the player who takes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) action: Action,
    pub(super) verdict: Verdict,
}

/// The actions that differ by more than a symmetry, with the leader first.
#[derive(Debug)]
pub(super) struct Standings {
    pub(super) candidates: Vec<Candidate>,
    /// The action to play, once any has been searched.
    pub(super) choice: Option<Action>,
}

impl Standings {
    /// The worth of the position.
    pub(super) fn verdict(&self) -> Verdict {
        best_of(&self.candidates)
    }

    fn has_reached(&self, goal: Goal) -> bool {
        let Some((leader, rest)) = self.candidates.split_first() else { return true };
        match goal {
            Goal::Action | Goal::BoldAction => leader.verdict.at_least >= best_of(rest).at_most,
            Goal::Value => self.verdict().is_proven(),
            Goal::EveryValue => self.candidates.iter().all(|each| each.verdict.is_proven()),
        }
    }

    /// Takes in a new verdict. A candidate that takes the lead moves to the front, so the others
    /// stay in the order in which they last led.
    fn record(&mut self, place: usize, verdict: Verdict, leads: bool) {
        let known = &mut self.candidates[place].verdict;
        *known = verdict.within(*known);
        if leads {
            self.candidates[..=place].rotate_right(1);
        }
    }
}

fn best_of(candidates: &[Candidate]) -> Verdict {
    candidates.iter().map(|each| each.verdict).fold(Verdict::WORST, Verdict::max)
}

/// Searches ever deeper, until the goal is reached or `max_depth` is done.
pub(super) async fn deepen(
    tree: Tree,
    node: Node,
    goal: Goal,
    max_depth: i32,
    standings: Findings<Standings>,
) {
    let survey = Survey::new(&node, &tree.lines);
    let count = standings.get().candidates.len();
    for depth in 1..=max_depth {
        let mut fork = Fork::new(&node, &survey);
        let mut best = -INFINITY;
        for place in 0..count {
            tree.fuel.spend(1).await;
            let Candidate { action, verdict: known } = standings.get().candidates[place];
            let alpha = if goal == Goal::EveryValue { -INFINITY } else { best };
            let verdict = match action {
                _ if goal == Goal::EveryValue && known.is_proven() => known,
                Action::Spooky(a, b) => {
                    let window = Window { depth, alpha, beta: INFINITY };
                    tree.try_move(&mut fork, [a.index(), b.index()], window).await
                }
                // The node stands before the closing move, so its mover is the opponent.
                Action::Collapse(gap) | Action::Classic(gap) => {
                    let window = Window { depth, alpha: -INFINITY, beta: -alpha };
                    -tree.try_landing(&mut fork, gap.index(), window).await
                }
            };
            standings.get().record(place, verdict, verdict.rating > best);
            let settled = goal != Goal::BoldAction || depth == 1 || verdict.rating > -LOSING;
            if verdict.rating > best && settled {
                standings.get().choice = Some(action);
            }
            best = best.max(verdict.rating);
        }
        if goal == Goal::BoldAction {
            let candidates = standings.get().candidates.clone();
            let bold = boldest(&tree, &node, &survey, &candidates, depth, best).await;
            standings.get().choice = bold.or(candidates.first().map(|leader| leader.action));
        }
        if standings.get().has_reached(goal) {
            return;
        }
    }
}

/// Of the moves that close no loop and rate nearly `best`, the one that looks best at once. There is
/// none if the game is won or lost.
async fn boldest(
    tree: &Tree,
    node: &Node,
    survey: &Survey,
    candidates: &[Candidate],
    depth: i32,
    best: i32,
) -> Option<Action> {
    if best.abs() >= -LOSING {
        return None;
    }
    let window = Window { depth, alpha: best - SLACK - 1, beta: best - SLACK };
    let links = candidates.iter().filter_map(|candidate| match candidate.action {
        Action::Spooky(a, b) if !node.group(a.index()).has(b.index()) => {
            Some((candidate.action, [a.index(), b.index()]))
        }
        _ => None,
    });
    let links: Vec<_> = links.collect();
    let links = sorted_by_key(&links, |&(_, squares)| -moves::rate(node, &survey.ratings, squares));
    let mut fork = Fork::new(node, survey);
    for (action, squares) in links {
        if tree.try_move(&mut fork, squares, window).await.rating > window.alpha {
            return Some(action);
        }
    }
    None
}
