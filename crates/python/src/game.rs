//! The class `Game`. Its comments are its docstrings.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::{PyComplex, PyString, PyType};
use qttt_engine::{Action, Position, Score};
use qttt_report::{diagram, json, picture, status};

use crate::value_error;

/// A game under any rules, read from a record or a link.
///
/// `Game()` is the empty quantum 3x3 board. Others are "4x4 k3:", "chance:", "wave:" and
/// "classic 7x6 k4:", and any may go on with actions, as in "3x3: 1-9 5-9".
#[pyclass(module = "qttt", eq)]
#[derive(Clone)]
pub struct Game(pub qttt_engine::Game);

/// What has been undone makes no difference.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.position().setup() == other.position().setup() && self.0.played() == other.0.played()
    }
}

impl Game {
    pub fn position(&self) -> &Position {
        self.0.position()
    }
}

/// The package raises `ValueError` for all bad input, where PyO3 would raise `TypeError`.
fn text<'a>(object: &'a Bound<PyAny>, name: &str) -> PyResult<&'a str> {
    let refuse = |_| value_error(format_args!("{name} must be a string, not {object:?}"));
    object.cast::<PyString>().map_err(refuse)?.to_str()
}

/// Reads an action that is legal in a game.
pub fn legal_action(game: &qttt_engine::Game, action: &Bound<PyAny>) -> PyResult<Action> {
    let action =
        text(action, "an action, such as \"1-9\",")?.trim().parse().map_err(value_error)?;
    let checked = game.position().canonical(action);
    checked.map_err(|cause| value_error(format_args!("{action} is illegal: {cause}")))
}

fn record_text<'a>(record: &'a Bound<PyAny>) -> PyResult<&'a str> {
    text(record, "a record")
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (record = ""))]
    fn new(#[pyo3(from_py_with = record_text)] record: &str) -> PyResult<Self> {
        record.parse().map(Self).map_err(value_error)
    }

    /// The canonical record, which the page and the command read.
    #[getter]
    fn record(&self) -> String {
        self.0.to_string()
    }

    /// The record of the empty board, such as "quantum 3x3 k3:".
    #[getter]
    fn setup(&self) -> String {
        format!("{}:", self.position().setup())
    }

    /// The actions played so far.
    #[getter]
    fn history(&self) -> Vec<String> {
        self.0.played().iter().map(|turn| turn.action.to_string()).collect()
    }

    /// What each square holds, in reading order: "X3" has landed, and "x1 o2" are spooky.
    #[getter]
    fn board(&self) -> Vec<String> {
        json::board(self.position())
    }

    /// "X" or "O": who acts now or, if chance acts, after it. None once the game is over.
    #[getter]
    fn turn(&self) -> Option<String> {
        (!self.is_over()).then(|| self.position().to_act().to_string())
    }

    /// "placing", "collapsing", "measuring" or "over".
    #[getter]
    fn phase(&self) -> &'static str {
        json::phase(self.position())
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.position().score().is_some()
    }

    /// X's points less O's: 1, 0.5, 0, -0.5 or -1. None while the game goes on.
    #[getter]
    fn score(&self) -> Option<f64> {
        self.position().score().map(Score::margin)
    }

    /// The chance of each action, if chance picks the next. It is empty if a player does.
    #[getter]
    fn odds(&self) -> BTreeMap<String, f64> {
        let odds = self.position().odds();
        let total: f64 = odds.iter().map(|&(_, weight)| f64::from(weight)).sum();
        odds.iter()
            .map(|&(action, weight)| (action.to_string(), f64::from(weight) / total))
            .collect()
    }

    /// The amplitude of each board of a wave game. None under other rules.
    #[getter]
    fn amplitudes<'py>(&self, py: Python<'py>) -> Option<BTreeMap<String, Bound<'py, PyComplex>>> {
        let complex = |[re, im]: [f64; 2]| PyComplex::from_doubles(py, re, im);
        let terms = self.position().superposition()?.terms().iter();
        Some(
            terms
                .map(|(board, amplitude)| (board.to_string(), complex(amplitude.parts())))
                .collect(),
        )
    }

    /// Every legal action, such as "1-9" for a spooky move, "@4" for a collapse or "5" for one mark.
    fn legal_actions(&self) -> Vec<String> {
        json::legal_actions(self.position())
    }

    /// Plays an action. An illegal one raises ValueError, and changes nothing.
    fn play(&mut self, action: &Bound<PyAny>) -> PyResult<()> {
        let action = legal_action(&self.0, action)?;
        self.0.play(action).map(drop).map_err(value_error)
    }

    /// A copy of the game, with one more action.
    fn after(&self, action: &Bound<PyAny>) -> PyResult<Self> {
        let mut game = self.clone();
        game.play(action).map(|()| game)
    }

    /// Takes back the latest action.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().then_some(()).ok_or_else(|| value_error("there is no action to undo"))
    }

    /// A copy, which shares nothing with this game.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    /// A pickle holds only the record, and so opens in every later release.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.record(),))
    }

    fn __repr__(&self) -> String {
        format!("Game('{}')", self.0)
    }

    fn __str__(&self) -> String {
        format!("{}\n{}\n{}", self.0, diagram::draw(self.position()), status::describe(&self.0))
    }

    /// The board as a notebook shows it.
    fn _repr_svg_(&self) -> String {
        picture::draw(self.position())
    }
}
