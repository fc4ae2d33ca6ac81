use qttt_engine::{Game, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::SpookyMove;
use super::{GameResult, Player, Refusal, WaveOdds};

/// Of a larger board, only this many squares each way are shown.
const MAX_SIDE: usize = 9;

/// The part of a position around its last move. It is small however large the board is.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ThumbnailView {
    board_width: usize,
    /// The first column and row that are shown, from 0, and how many of each.
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    /// The squares in that part that hold a landed mark, and whose it is.
    landed: Vec<(usize, Player)>,
    spooky: Vec<SpookyMove>,
    wave: Option<WaveOdds>,
    result: Option<GameResult>,
}

/// The position after so many of a record's actions.
#[wasm_bindgen(js_name = thumbnailOf)]
pub fn thumbnail_of(record: &str, played: Option<usize>) -> Result<Ts<ThumbnailView>, Refusal> {
    let mut game: Game = record.parse()?;
    game.seek(played.unwrap_or(usize::MAX));
    let (position, setup) = (game.position(), game.position().setup());
    let place = |square: usize| ((square - 1) % setup.width(), (square - 1) / setup.width());
    let last_square = game.played().last().and_then(|turn| turn.action.squares().next());
    let (column, row) = place(last_square.map_or(1, Square::number));
    let around = |centre: usize, whole: usize| {
        let shown = whole.min(MAX_SIDE);
        let start = centre.saturating_sub(shown / 2).min(whole - shown);
        start..start + shown
    };
    let (columns, rows) = (around(column, setup.width()), around(row, setup.height()));
    let is_shown = |square: &Square| {
        let (column, row) = place(square.number());
        columns.contains(&column) && rows.contains(&row)
    };
    let mark_in = |at: Square| Some((at.number(), position.landed(at)?.player().into()));
    let pending = position.pending_loop();
    let spooky = position.spooky_moves().iter().map(|each| SpookyMove::of(each, pending.as_ref()));
    let view = ThumbnailView {
        board_width: setup.width(),
        left: columns.start,
        top: rows.start,
        width: columns.len(),
        height: rows.len(),
        landed: setup.squares().filter(is_shown).filter_map(mark_in).collect(),
        spooky: spooky.collect(),
        wave: position.superposition().map(|state| WaveOdds::given(state, |_| true)),
        result: GameResult::of(position),
    };
    Ok(view.into_ts()?)
}
