//! Whether one action is as good as the best, as in a puzzle or a second try.

use qttt_engine::{Action, IllegalAction, Position, Score};

use super::reason::allowed;
use super::{Mistake, Rated, Reason, explain};
use crate::job::{Answers, Goal};
use crate::sliced::Sliced;
use crate::subsearch::Subsearches;
use crate::{Engine, Progress, Search, Value};

/// For each of the searches of one action: under a second.
const NODES: i64 = 8_000_000;

/// What a search of its own has found of an action.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// What the action leads to.
    pub value: Value,
    /// Whether the verdict rests on no estimate.
    pub is_proven: bool,
    /// Whether it wins, draws or loses as the best does, tie-break or not.
    pub keeps_outcome: bool,
    /// Why it is worse than the best, if it is.
    pub mistake: Option<Mistake>,
}

/// The search for the verdict on one action. It ends by itself on any board.
#[derive(Debug)]
pub struct Judge(Sliced<Option<Verdict>>);

impl Engine {
    /// Prepares to judge an action. `best` is the one to compare it with, if that is known already.
    pub fn judge(
        &self,
        position: &Position,
        action: Action,
        best: Option<Action>,
    ) -> Result<Judge, IllegalAction> {
        let best = best.map(|best| position.canonical(best)).transpose()?;
        let action = position.canonical(action)?;
        Ok(Judge(Sliced::new(None, |budget, found| {
            let (searches, position) = (Subsearches::new(self, budget), position.clone());
            async move {
                let verdict = judge(&searches, &position, action, best).await;
                *found.get() = Some(verdict);
            }
        })))
    }
}

impl Judge {
    /// None until the search is done.
    pub fn verdict(&self) -> Option<Verdict> {
        self.0.shared.get().clone()
    }
}

impl Search for Judge {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

async fn judge(
    searches: &Subsearches,
    position: &Position,
    action: Action,
    best: Option<Action>,
) -> Verdict {
    let player = position.to_act();
    let value = searches.value_after(position, action, NODES).await;
    let better = match best {
        _ if value == Value::Proven(Score::win(player)) => (action, value),
        Some(best) if best == action => (action, value),
        Some(best) => (best, searches.value_after(position, best, NODES).await),
        None => find_best(searches, position).await.unwrap_or((action, value)),
    };
    let mut mistake = match better.0 == action || value.keeps(better.1, player) {
        true => None,
        false => Some(explain(searches, position, (action, value), better, NODES).await),
    };
    // Whoever is still trying is better told how their action loses than what they have yet to find.
    if let Some(mistake) = mistake.as_mut().filter(|it| matches!(it.reason, Reason::Missed(_)))
        && let Some(refutation) = allowed(position, mistake)
    {
        mistake.reason = refutation;
    }
    Verdict {
        value,
        // An action that is proven to lose may yet be no worse than the best, if that is a guess.
        is_proven: value.is_certain() && (better.1.is_certain() || value.winner() == Some(player)),
        keeps_outcome: mistake.is_none() || value.keeps_outcome(better.1, player),
        mistake,
    }
}

async fn find_best(searches: &Subsearches, position: &Position) -> Option<Rated> {
    let is_found = |answers: &Answers, _| {
        answers.value.exact().is_some() && answers.actions.iter().any(|it| it.1 == answers.value)
    };
    let answers = searches.run_until(position, Goal::EveryValue, NODES, &is_found).await;
    let &(action, value) = answers.ranking(position.to_act()).first()?;
    // Two estimates can be compared only if they come from searches of the same kind.
    match value.is_certain() {
        true => Some((action, value)),
        false => Some((action, searches.value_after(position, action, NODES).await)),
    }
}
