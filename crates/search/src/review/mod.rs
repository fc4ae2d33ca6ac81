//! Where a game was won and lost.

mod judgement;

use qttt_engine::{Action, Game, Player, Position, Score};

use self::judgement::{Judgement, draw, is_better, judge};
use crate::coach::{Rated, explain};
use crate::job::{Answers, Goal};
use crate::sliced::{Shared, Sliced};
use crate::subsearch::Subsearches;
use crate::symmetry::{Symmetry, representative};
use crate::{Engine, Mistake, Progress, Reason, Search, Value, is_always_proven};

/// What is shared between the positions that may not be provable: a few seconds of work.
const USUAL_NODES: u64 = 100_000_000;
/// However short the game, no position gets more than this part of the budget.
const FEWEST_SHARES: usize = 16;
/// How many actions are tried as the better one, before a mistake is given the benefit of the doubt.
const MAX_RIVALS: usize = 4;

/// One position of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// What the position is worth.
    pub value: Value,
    /// An action that keeps that value, if the one played gave some up. [`Review::mistake`] says why.
    pub better: Option<Action>,
    /// The same as `value.exact()`.
    pub exact: Option<f64>,
    /// If chance acted here and changed the value, what it gave X.
    pub luck: Option<f32>,
}

/// How well one player played. An opening tip, and an action in a game that was lost outright already,
/// count for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accuracy {
    /// The actions by which they could have given up value.
    pub decisions: usize,
    /// How many of those did.
    pub mistakes: usize,
}

#[derive(Clone, Debug)]
struct Reviewed {
    value: Value,
    luck: Option<f32>,
    mistake: Option<Mistake>,
    /// Who chose the action that was played here.
    chooser: Option<Player>,
}

/// The search for the value of every position of a game, from the last to the first.
#[derive(Debug)]
pub struct Review(Sliced<Vec<Option<Reviewed>>>);

impl Engine {
    /// As [`Review::new`], but with this engine's table.
    pub fn review(&self, game: &Game) -> Review {
        self.review_within(game, USUAL_NODES)
    }

    /// The same, with so many nodes to share between the positions. Proofs that a game was lost
    /// already, and the reasons for mistakes, may take about as many again.
    pub fn review_within(&self, game: &Game, nodes: u64) -> Review {
        let unknown = vec![None; game.played().len() + 1];
        let all = nodes.min(u64::MAX / 8) as i64;
        let nodes = all / unknown.len().max(FEWEST_SHARES) as i64;
        Review(Sliced::new(unknown, |budget, found| {
            Reviewer { searches: Subsearches::new(self, budget), nodes, reserve: all / 5 * 4 }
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
        let moment = |&Reviewed { value, luck, ref mistake, .. }: &Reviewed| Moment {
            value,
            better: mistake.as_ref().map(|it| it.better),
            exact: value.exact(),
            luck,
        };
        self.0.shared.get().iter().map(|each| each.as_ref().map(moment)).collect()
    }

    /// Why the action with this index was a mistake, if it was one.
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        self.0.shared.get().get(index)?.as_ref()?.mistake.clone()
    }

    /// How well a player played, in the positions that are reviewed so far.
    pub fn accuracy(&self, player: Player) -> Accuracy {
        let mut accuracy = Accuracy::default();
        for each in self.0.shared.get().iter().flatten() {
            let rival = player.opponent();
            let is_hopeless =
                [Value::Proven(Score::win(rival)), Value::Wins(rival)].contains(&each.value);
            let is_tip = each.mistake.as_ref().is_some_and(|it| it.reason == Reason::Opening);
            if each.chooser == Some(player) && !is_hopeless && !is_tip {
                accuracy.decisions += 1;
                accuracy.mistakes += usize::from(each.mistake.is_some());
            }
        }
        accuracy
    }
}

impl Search for Review {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

struct Reviewer {
    searches: Subsearches,
    /// For each position that may not be provable.
    nodes: i64,
    /// What is kept for asking whether a move that is proven to lose was made in a game already lost.
    reserve: i64,
}

impl Reviewer {
    async fn walk_back(mut self, mut game: Game, found: Shared<Vec<Option<Reviewed>>>) {
        let mut played = None;
        loop {
            let reviewed = self.review(game.position(), played).await;
            played = game.played().last().map(|turn| (turn.action, reviewed.value));
            found.get()[game.played().len()] = Some(reviewed);
            if !game.undo() {
                return;
            }
        }
    }

    async fn review(&mut self, position: &Position, played: Option<Rated>) -> Reviewed {
        let plain = |value| Reviewed { value, luck: None, mistake: None, chooser: None };
        let Some(played) = played else {
            return plain(self.ask(position, Goal::Value, self.nodes).await.value);
        };
        if position.waits_for_chance() {
            let answers = self.ask(position, Goal::EveryValue, self.nodes).await;
            let (value, luck) = draw(position, &answers, played);
            return Reviewed { luck, ..plain(value) };
        }
        let chooser = Some(position.to_act());
        if let Some(value) = self.value_if_kept(position, played.1).await {
            return Reviewed { chooser, ..plain(value) };
        }
        let Judgement { value, own, better } = self.compare(position, played).await;
        let Some(better) = better else { return Reviewed { chooser, ..plain(value) } };
        // A proven line is worth finding to its end.
        let nodes = if own.is_certain() { self.nodes.max(self.reserve / 4) } else { self.nodes };
        let mistake = explain(&self.searches, position, (played.0, own), better, nodes).await;
        Reviewed { mistake: Some(mistake), chooser, ..plain(value) }
    }

    /// The position's value, if one proof shows that the action which led to `after` lost nothing. That
    /// is far cheaper than a proof for each action.
    async fn value_if_kept(&mut self, position: &Position, after: Value) -> Option<Value> {
        let player = position.to_act();
        if after == Value::Proven(Score::win(player)) {
            return Some(after);
        }
        let provable = !position.setup().has_chance() && after.is_loss_for(player);
        if !is_always_proven(position) && !provable {
            return None;
        }
        let before = self.searches.budget.spent();
        let value = self.ask(position, Goal::Value, self.reserve.max(0) * 3 / 4).await.value;
        self.reserve -= self.searches.budget.spent() - before;
        let lost_anyway = value.is_loss_for(player) && value.exact().and(after.exact()).is_none();
        (lost_anyway || value.exact().is_some() && value == after).then_some(value)
    }

    /// Compares the action played with the others. One that only looks better is first given a search
    /// of its own, since the search of the position has said little about it.
    async fn compare(&self, position: &Position, played: Rated) -> Judgement {
        let (player, symmetries) = (position.to_act(), Symmetry::of(position));
        let mut answers = self.ask(position, Goal::EveryValue, self.nodes).await;
        for _ in 0..MAX_RIVALS {
            let judgement = judge(position, &answers, played);
            let Some((rival, guess)) = judgement.better.filter(|it| !it.1.is_certain()) else {
                return judgement;
            };
            let own = self.searches.value_after(position, rival, self.nodes / 2).await;
            let is_lower =
                own != Value::Unsearched && own.worth_to(player) < guess.worth_to(player);
            let checked = if own.is_certain() || is_lower { own } else { guess };
            if is_better(position, checked, judgement.own) {
                return Judgement { better: Some((rival, checked)), ..judgement };
            }
            let twin = representative(&symmetries, rival);
            for (action, value) in &mut answers.actions {
                if representative(&symmetries, *action) == twin {
                    *value = checked;
                }
            }
        }
        Judgement { better: None, ..judge(position, &answers, played) }
    }

    async fn ask(&self, position: &Position, goal: Goal, nodes: i64) -> Answers {
        // Whether a win is outright may take far longer to prove than the win, and matters less.
        let (usual, has_limit) = (self.nodes, !is_always_proven(position));
        let enough = |answers: &Answers, spent| {
            has_limit && spent >= usual && answers.value.winner().is_some()
        };
        self.searches.run_until(position, goal, nodes, &enough).await
    }
}
