//! The value of every legal action.

use std::collections::BTreeMap;

use qttt_engine::{Action, Game, Position};
use qttt_search::{Analysis, Engine, OutOfMemory, Value, symmetry_classes};

use crate::solving::{Proving, Searched, Solving};
use crate::{Answer, Solved, Watcher, json, verdict};

const ACTIONS_PER_LINE: usize = 12;

impl Solving {
    /// Seeks the value of every legal action, and best play if that is wanted. With `distinct`, only
    /// one action of each symmetry class is listed.
    pub fn analyse(
        self,
        game: Game,
        distinct: bool,
        with_line: bool,
        watcher: &mut dyn Watcher,
    ) -> Result<Analysed, OutOfMemory> {
        let Searched { search, engine, nodes } = self.run::<Analysis>(game.position(), watcher)?;
        let (value, range) = (search.value(), search.range());
        let line = with_line.then(|| self.best_line(&engine, game.position(), value, watcher));
        let classes = symmetry_classes(game.position()).into_iter().flat_map(|class| {
            let (size, listed) = (class.len(), if distinct { 1 } else { class.len() });
            class.into_iter().take(listed).map(move |action| (action, size))
        });
        let solved = Solved { game, value, range, line: line.unwrap_or_default(), nodes };
        Ok(Analysed { solved, analysis: search, listed: classes.collect(), distinct })
    }
}

impl Proving for Analysis {
    fn start(engine: &Engine, position: &Position) -> Self {
        engine.analysis(position)
    }

    fn news(&self) -> String {
        let actions = self.actions();
        let proven = actions.iter().filter(|(_, value)| value.exact().is_some()).count();
        format!("{proven} of {} actions are proven", actions.len())
    }

    fn nodes(&self) -> u64 {
        Analysis::nodes(self)
    }
}

/// A game, and the value of each action in its position.
#[derive(Debug)]
pub struct Analysed {
    solved: Solved,
    analysis: Analysis,
    /// The actions to list, each with the size of its symmetry class.
    listed: BTreeMap<Action, usize>,
    distinct: bool,
}

impl Analysed {
    /// The names of the columns of [`Self::csv`].
    pub const CSV_HEADER: &str = "record,action,value,estimate,class_size";

    fn only_listed(&self, mut actions: Vec<(Action, Value)>) -> Vec<(Action, Value)> {
        actions.retain(|(action, _)| self.listed.contains_key(action));
        actions
    }

    /// The position's own row has no action. No field can hold a comma or a quote.
    pub fn csv(&self) -> String {
        let cell = |number: serde_json::Value| number.as_number().map(ToString::to_string);
        let row = |action: String, value: Value, class_size: String| {
            let [exact, estimate] = [json::score(value.exact()), json::estimate(value)]
                .map(|number| cell(number).unwrap_or_default());
            format!("{},{action},{exact},{estimate},{class_size}", self.solved.game)
        };
        let mut rows = vec![row(String::new(), self.solved.value, String::new())];
        for (action, value) in self.only_listed(self.analysis.actions()) {
            rows.push(row(action.to_string(), value, self.listed[&action].to_string()));
        }
        rows.join("\n")
    }
}

impl Answer for Analysed {
    fn json(&self) -> serde_json::Value {
        let entry =
            |&(action, value): &(Action, Value)| (action.to_string(), json::score(value.exact()));
        let mut answer = self.solved.json();
        answer["moves"] = self.only_listed(self.analysis.actions()).iter().map(entry).collect();
        if self.distinct {
            let sizes = self.listed.iter().map(|(action, &size)| (action.to_string(), size));
            answer["class_sizes"] = sizes.collect();
        }
        answer
    }

    fn text(&self) -> String {
        let mut text = self.solved.text();
        let player = self.solved.game.position().to_act();
        let ranking = self.only_listed(self.analysis.ranking()).into_iter();
        let ranked: Vec<_> =
            ranking.map(|(action, value)| (action, verdict::phrase(value))).collect();
        if self.solved.game.position().waits_for_coin() {
            text += &format!("The coin's two sides, the better for {player} first:\n");
        } else if self.solved.game.position().waits_for_chance() {
            text += &format!("What chance may pick, the best for {player} first:\n");
        } else if !ranked.is_empty() {
            text += &format!("{player}'s choices, best first:\n");
        }
        for equals in ranked.chunk_by(|(_, a), (_, b)| a == b) {
            text += &format!("  {}\n", equals[0].1);
            let mut actions: Vec<_> = equals.iter().map(|&(action, _)| action).collect();
            actions.sort();
            for line in actions.chunks(ACTIONS_PER_LINE) {
                let actions: Vec<_> = line.iter().map(Action::to_string).collect();
                text += &format!("    {}\n", actions.join(" "));
            }
        }
        text
    }
}
