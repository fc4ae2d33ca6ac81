//! The module `qttt._core`, on which the package in `python/qttt` is built. It holds no rule.
//! `python/qttt/_core.pyi` has its types.

mod encoding;
mod evaluate;
mod game;
mod interrupt;
mod search;

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule(name = "_core")]
mod module {
    #[pymodule_export]
    use crate::encoding::{action_at, action_index, action_mask, observation};
    #[pymodule_export]
    use crate::evaluate::evaluate;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::search::{analyse, choose, review, solve};
}

fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
