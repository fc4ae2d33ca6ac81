use qttt_engine::{self as engine, MoveError};
use wasm_bindgen::prelude::*;

use crate::argument::whole;

/// n in a row on an n×n board, at constant cost a move. A method that throws changes nothing.
///
/// It does not enforce turns.
#[wasm_bindgen]
pub struct TicTacToe(engine::TicTacToe);

#[wasm_bindgen]
impl TicTacToe {
    /// An empty board of `n` by `n`, for `n` from 2 to 100.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    ) -> Result<TicTacToe, JsError> {
        Ok(Self(engine::TicTacToe::new(whole("the size", &n)?)?))
    }

    /// Marks a square for player 1 or 2, and returns that number if the move wins, otherwise 0.
    /// Rows and columns count from 0.
    #[wasm_bindgen(js_name = "move")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] player: JsValue,
    ) -> Result<u8, JsError> {
        let (row, column) = (whole("the row", &row)?, whole("the column", &col)?);
        let player = whole("the player", &player)?.try_into().or(Err(MoveError::NoSuchPlayer))?;
        Ok(self.0.play(row, column, player)?)
    }
}
