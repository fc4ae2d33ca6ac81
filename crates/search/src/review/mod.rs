//! Where a game was won and lost.

mod judgement;

use qttt_engine::{Action, Game, Player, Position, Score};

use self::judgement::{Played, flip, judge};
use crate::inquiry::{Answers, Goal};
use crate::sliced::{Findings, Fuel, Sliced};
use crate::{Engine, Progress, Search, Value, is_always_proven};

/// What is shared between the positions that may not be provable: a few seconds of work.
const BUDGET_NODES: i64 = 100_000_000;
const MAX_NODES_PER_POSITION: i64 = 6_000_000;
/// What is kept for asking whether a move that is proven to lose was made in a game already lost.
const RESERVE_NODES: i64 = 80_000_000;

/// One position of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// What the position is worth.
    pub value: Value,
    /// An action that keeps that value, if the one played gave some up.
    pub better: Option<Action>,
    /// The value as X's expected score, if it is a fact. See [`Solver::exact`](crate::Solver::exact).
    pub exact: Option<f64>,
    /// If a coin was flipped here, what its fall gave X: the value after it, less this one.
    pub luck: Option<f32>,
}

impl Moment {
    /// One at which nothing went wrong.
    fn plain(value: Value, answers: Option<&Answers>) -> Self {
        let exact = answers.map_or(value.proven().map(Score::margin), |it| it.exactly(value));
        Self { value, better: None, exact, luck: None }
    }
}

/// An action that could have been taken in place of a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alternative {
    /// The action, which may be the mistake itself.
    pub action: Action,
    /// What it leads to.
    pub value: Value,
    /// As [`Moment::exact`].
    pub exact: Option<f64>,
    /// Whether it is as good as [`Moment::better`]. The mistake never is.
    pub keeps_value: bool,
}

type Reviewed = (Moment, Vec<Alternative>);

/// The search for the value of every position of a game, from the last to the first.
#[derive(Debug)]
pub struct Review(Sliced<Vec<Option<Reviewed>>>);

impl Engine {
    /// As [`Review::new`], but with this engine's table.
    pub fn review(&self, game: &Game) -> Review {
        let unknown = vec![None; game.played().len() + 1];
        let nodes = MAX_NODES_PER_POSITION.min(BUDGET_NODES / unknown.len() as i64);
        Review(Sliced::new(unknown, |fuel, found| {
            Reviewer { engine: self.clone(), fuel, nodes, reserve: RESERVE_NODES }
                .walk_back(game.clone(), found)
        }))
    }
}

impl Review {
    /// Prepares to review the turns played, with an empty table. It ends by itself on any board.
    pub fn new(game: &Game) -> Self {
        Engine::new().review(game)
    }

    /// The position after each number of actions, from none to all, as far as they are reviewed.
    pub fn moments(&self) -> Vec<Option<Moment>> {
        self.0.findings.get().iter().map(|each| Some(each.as_ref()?.0)).collect()
    }

    /// Every legal action at a moment that has a better one. At any other, none.
    pub fn alternatives(&self, moment: usize) -> Vec<Alternative> {
        let found = self.0.findings.get();
        found.get(moment).and_then(Option::as_ref).map_or(Vec::new(), |it| it.1.clone())
    }
}

impl Search for Review {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

struct Reviewer {
    engine: Engine,
    fuel: Fuel,
    /// For each position that may not be provable.
    nodes: i64,
    reserve: i64,
}

impl Reviewer {
    async fn walk_back(mut self, mut game: Game, found: Findings<Vec<Option<Reviewed>>>) {
        let mut played = None;
        loop {
            let (reviewed, winner) = self.review(game.position(), played).await;
            let value = reviewed.0.value;
            found.get()[game.played().len()] = Some(reviewed);
            let Some(turn) = game.played().last() else { return };
            played = Some(Played { action: turn.action, value, winner });
            game.undo();
        }
    }

    /// Also returns who is proven to win.
    async fn review(
        &mut self,
        position: &Position,
        played: Option<Played>,
    ) -> (Reviewed, Option<Player>) {
        let no_mistake = |answers: &Answers| {
            ((Moment::plain(answers.value, Some(answers)), Vec::new()), answers.winner())
        };
        let player = position.to_act();
        let Some(played) = played else {
            let answers = self.ask(position, Goal::Value, self.nodes).await;
            return no_mistake(&answers);
        };
        if position.waits_for_coin() {
            let answers = self.ask(position, Goal::EveryValue, self.nodes).await;
            return ((flip(&answers, played), Vec::new()), answers.winner());
        }
        if played.value == Value::Proven(Score::win(player)) {
            return ((Moment::plain(played.value, None), Vec::new()), played.winner);
        }
        // One proof for the position is far cheaper than one for each of its actions.
        let provable = !position.setup().has_chance() && played.winner == Some(player.opponent());
        if is_always_proven(position) || provable {
            let before = self.fuel.burnt();
            let answers = self.ask(position, Goal::Value, self.reserve.max(0) * 3 / 4).await;
            self.reserve -= self.fuel.burnt() - before;
            let lost_anyway = answers.winner() == Some(player.opponent())
                && answers.value.proven().and(played.value.proven()).is_none();
            if lost_anyway
                || answers.exactly(answers.value).is_some() && answers.value == played.value
            {
                return no_mistake(&answers);
            }
        }
        let answers = self.ask(position, Goal::EveryValue, self.nodes).await;
        let winner = answers.winner().or(played.winner.filter(|&winner| winner == player));
        (judge(position, &answers, played), winner)
    }

    async fn ask(&self, position: &Position, goal: Goal, nodes: i64) -> Answers {
        let mut search = self.engine.inquire(position, goal, 0);
        // Setting up and ranking take about this long.
        self.fuel.burn(10 * position.setup().area() as i64);
        if is_always_proven(position) {
            self.fuel.lend(&mut search, i64::MAX).await;
        }
        let mut left = nodes;
        while left > 0
            && self.fuel.lend(&mut search, left.min(self.nodes / 4 + 1)).await == Progress::Working
        {
            left -= self.nodes / 4 + 1;
            // Whether a win is outright may take far longer to prove than the win, and matters less.
            if nodes - left >= self.nodes && search.findings.get().winner().is_some() {
                break;
            }
        }
        search.findings.get().clone()
    }
}
