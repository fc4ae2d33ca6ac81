//! A match in which either player may be a Python function.

use pyo3::prelude::*;
use pyo3::types::PyString;
use qttt_engine::Action;
use qttt_report::{Budget, Grader, Pairing, Scorecard};
use qttt_search::{Engine, GameOver, Level, Match};

use crate::game::{Game, legal_action};
use crate::interrupt::{Interrupts, without_lock};
use crate::search::{Reply, budget};
use crate::value_error;

enum Contestant {
    Level(Level, Budget),
    /// A function, and whether it is "the agent" or "the opponent".
    Agent(Py<PyAny>, &'static str),
}

impl Contestant {
    fn new(player: &Bound<PyAny>, role: &'static str, budget: Budget) -> PyResult<Self> {
        match player.cast::<PyString>() {
            Ok(name) => Ok(Self::Level(name.to_str()?.parse().map_err(value_error)?, budget)),
            Err(_) => Ok(Self::Agent(player.clone().unbind(), role)),
        }
    }

    fn act(
        &self,
        game: &qttt_engine::Game,
        (engine, seed): (&Engine, u64),
        interrupts: &mut Interrupts,
    ) -> PyResult<Action> {
        match self {
            &Self::Level(level, budget) => {
                let action = budget.choose(engine, game.position(), (level, seed), interrupts);
                interrupts.check().and(action.map_err(value_error))
            }
            Self::Agent(agent, role) => Python::attach(|py| ask(agent.bind(py), role, game)),
        }
    }
}

/// The agent is given a copy of the game, which it is free to change.
fn ask(agent: &Bound<PyAny>, role: &str, game: &qttt_engine::Game) -> PyResult<Action> {
    let answer = agent.call1((Game(game.clone()),))?;
    legal_action(game, &answer).map_err(|error| {
        let cause = error.value(agent.py());
        let is_index = answer.hasattr("__index__").unwrap_or(false);
        let advice =
            if is_index { ". qttt.as_agent() wraps a policy that returns an index" } else { "" };
        value_error(format_args!("{role}'s answer in \"{game}\" is refused: {cause}{advice}"))
    })
}

/// `counts` are the games and the actions of each opening, and `limits` the milliseconds and nodes.
#[pyfunction]
pub fn evaluate(
    start: &Bound<Game>,
    players: [Bound<PyAny>; 2],
    names: [String; 2],
    seed: u64,
    counts: (u32, usize),
    limits: (u64, Option<u64>),
) -> PyResult<Reply> {
    let (py, start) = (start.py(), start.borrow().0.clone());
    if start.position().score().is_some() {
        return Err(value_error(GameOver));
    }
    let ((games, opening), budget) = (counts, budget(limits.0, limits.1));
    let contestants = [
        Contestant::new(&players[0], "the agent", budget)?,
        Contestant::new(&players[1], "the opponent", budget)?,
    ];
    without_lock(py, |interrupts| {
        let series = Match::new(start.clone(), seed).with_opening(opening);
        let (grader, mut scorecard) =
            (Grader::new(start.played().len() + opening), Scorecard::default());
        for number in 0..games {
            let game = play(&series, number, &contestants, interrupts)?;
            scorecard.add(&grader.grade(&game, Match::first_side(number), interrupts));
            interrupts.check()?;
        }
        let pairing = Pairing { start: &start, names, seed };
        Ok((scorecard.json(&pairing).to_string(), scorecard.text(&pairing, None)))
    })
}

fn play(
    series: &Match,
    number: u32,
    contestants: &[Contestant; 2],
    interrupts: &mut Interrupts,
) -> PyResult<qttt_engine::Game> {
    let (engines, mut raised) = ([Engine::new(), Engine::new()], None);
    let game = series.play(number, |who, game, seed| {
        let action = contestants[who].act(game, (&engines[who], seed), interrupts);
        action.map_err(|error| raised = Some(error)).ok()
    });
    raised.map_or(Ok(game), Err)
}
