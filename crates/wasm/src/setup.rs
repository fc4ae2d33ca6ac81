use qttt_engine::{Game, Setup, Variant};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::whole;
use crate::view::{self, Refusal};

/// The part of a setup that is out of range, and its range.
#[derive(Serialize, Tsify)]
pub struct SetupFault {
    #[tsify(type = r#""width" | "height" | "lineLength""#)]
    field: &'static str,
    least: usize,
    most: usize,
}

/// The first of three numbers that keeps them from making a board, if any does.
#[wasm_bindgen(js_name = setupFault)]
pub fn setup_fault(
    quantum: bool,
    width: f64,
    height: f64,
    line_length: f64,
) -> Result<Option<Ts<SetupFault>>, JsError> {
    let variant = if quantum { Variant::Quantum } else { Variant::Classic };
    // A number that is not whole counts as 0, which is out of every range.
    let [width, height, length] =
        [width, height, line_length].map(|n| whole("", &n.into()).unwrap_or(0));
    let least = variant.min_side();
    // Each number is tried with the smallest board in place of those not yet tried.
    let trials = [
        ("width", variant.max_side(), Setup::new(variant, width, least, least)),
        ("height", variant.max_side(), Setup::new(variant, width, height, least)),
        ("lineLength", width.max(height), Setup::new(variant, width, height, length)),
    ];
    let fault = trials.into_iter().find(|(_, _, setup)| setup.is_err());
    Ok(fault.map(|(field, most, _)| SetupFault { field, least, most }.into_ts()).transpose()?)
}

/// The setup that a record starts with. Its actions are not read.
#[wasm_bindgen(js_name = readSetup)]
pub fn read_setup(record: &str) -> Result<Ts<view::Setup>, Refusal> {
    let game: Game = record.split_inclusive(':').next().unwrap_or_default().parse()?;
    Ok(view::Setup::from(game.position().setup()).into_ts()?)
}
