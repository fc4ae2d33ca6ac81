use qttt_engine::{self as engine, ClassicalGames, Experiment, IllegalAction, Player, Square};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::{flag, text, whole};
use crate::view::{ClassicalPage, ExperimentView, GameView, Tally, Target, TurnView, WaveOdds};

const MAX_MEASUREMENTS: usize = 10_000;

/// A game under any rules, with its history. A method that throws changes nothing.
#[wasm_bindgen]
pub struct Game(engine::Game);

#[wasm_bindgen]
impl Game {
    /// Reads a record or a share link. The empty text is a new quantum 3x3 game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Game, JsError> {
        Ok(Self(text("a record", &record)?.parse()?))
    }

    /// The canonical record of the actions played.
    pub fn record(&self) -> String {
        self.0.to_string()
    }

    /// Plays an action such as `1-9`, `@4` or `25`.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] action: JsValue,
    ) -> Result<(), JsError> {
        self.0.play(text("an action", &action)?.parse()?)?;
        Ok(())
    }

    /// Undoes or redoes until this many actions stand, or as near as the history allows.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] played: JsValue,
    ) -> Result<(), JsError> {
        self.0.seek(whole("the number of actions", &played)?);
        Ok(())
    }

    /// All there is to draw.
    pub fn view(&self) -> Result<Ts<GameView>, JsError> {
        Ok(GameView::of(&self.0).into_ts()?)
    }

    /// The turn at an index of the history, whether played or undone.
    pub fn turn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
    ) -> Result<Option<Ts<TurnView>>, JsError> {
        let turn = self.0.played().iter().chain(self.0.undone()).nth(whole("the index", &index)?);
        Ok(turn.map(|turn| TurnView::from(turn).into_ts()).transpose()?)
    }

    /// A page of the classical games that the position stands for.
    #[wasm_bindgen(js_name = classicalGames)]
    pub fn classical_games(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] start: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] length: JsValue,
    ) -> Result<Ts<ClassicalPage>, JsError> {
        let (start, length) = (whole("the start", &start)?, whole("the length", &length)?);
        Ok(ClassicalPage::standing(self.without_amplitudes()?, start, length).into_ts()?)
    }

    /// A page of the classical games that the latest action ruled out.
    #[wasm_bindgen(js_name = removedGames)]
    pub fn removed_games(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] start: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] length: JsValue,
    ) -> Result<Ts<ClassicalPage>, JsError> {
        let (start, length) = (whole("the start", &start)?, whole("the length", &length)?);
        Ok(ClassicalPage::removed(self.without_amplitudes()?, start, length).into_ts()?)
    }

    /// How many of the classical games hold each spooky mark in each of its squares. Given a mark's
    /// subscript and a square, only the games that hold that mark there are counted.
    pub fn odds(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] subscript: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] square: JsValue,
    ) -> Result<Ts<Tally>, JsError> {
        let position = self.without_amplitudes()?.position();
        let mut games = ClassicalGames::of(position);
        if !(subscript.is_null_or_undefined() && square.is_null_or_undefined()) {
            let subscript = whole("the subscript", &subscript)?;
            let mut marks = position.spooky_moves().iter().map(|spooky| spooky.mark);
            let mark = marks.find(|mark| usize::from(mark.subscript()) == subscript);
            let mark = mark.ok_or_else(|| JsError::new("no spooky mark has that subscript"))?;
            games = games.given(mark, square_in("the square", &square)?);
        }
        Ok(Tally::exact(position, &games).into_ts()?)
    }

    /// The same counts, over so many classical games drawn at random. The game is not changed.
    pub fn measure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] times: JsValue,
    ) -> Result<Ts<Tally>, JsError> {
        Ok(Tally::sampled(self.without_amplitudes()?.position(), &draws(&times)?).into_ts()?)
    }

    /// The odds of each square of a wave game, over the boards that hold a player's mark in a square.
    #[wasm_bindgen(js_name = waveOdds)]
    pub fn wave_odds(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] square: JsValue,
    ) -> Result<Ts<WaveOdds>, JsError> {
        let state = self.0.position().superposition().ok_or_else(not_wave)?;
        let (name, square) = (text("a player", &player)?, square_in("the square", &square)?);
        let player = [Player::X, Player::O].into_iter().find(|it| it.to_string() == name);
        let player = player.ok_or_else(|| JsError::new("a player must be X or O"))?;
        Ok(WaveOdds::given(state, |board| board.mark(square) == Some(player)).into_ts()?)
    }

    /// Measures so many copies of a wave game. With `measureFirst`, each copy is also measured just
    /// before the latest mix. The game is not changed.
    pub fn experiment(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] times: JsValue,
        #[wasm_bindgen(js_name = measureFirst, unchecked_optional_param_type = "boolean")]
        measure_first: JsValue,
    ) -> Result<Ts<ExperimentView>, JsError> {
        let experiment = Experiment::of(&self.0).ok_or_else(not_wave)?;
        let measure_first = flag("measureFirst", &measure_first)?;
        let view = ExperimentView::of(&experiment, measure_first, &draws(&times)?);
        Ok(view.ok_or_else(|| JsError::new("there is no mix to measure before"))?.into_ts()?)
    }

    /// What choosing a square would do, given the square already picked for this move, if any.
    pub fn target(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] square: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] picked: JsValue,
    ) -> Result<Ts<Target>, JsError> {
        let picked = if picked.is_null_or_undefined() {
            None
        } else {
            Some(square_in("the picked square", &picked)?)
        };
        let square = square_in("a square", &square)?;
        Ok(Target::of(self.0.position(), square, picked).into_ts()?)
    }
}

impl Game {
    /// Counting classical games would give a wave game the wrong odds.
    fn without_amplitudes(&self) -> Result<&engine::Game, JsError> {
        match self.0.position().superposition() {
            Some(_) => Err(JsError::new("a wave game has boards with amplitudes: see view().wave")),
            None => Ok(&self.0),
        }
    }
}

fn not_wave() -> JsError {
    JsError::new("this is not a wave game")
}

/// A random number for each of so many measurements.
fn draws(times: &JsValue) -> Result<Vec<u64>, JsError> {
    let times = whole("the number of measurements", times)?;
    if times > MAX_MEASUREMENTS {
        return Err(JsError::new("at most 10,000 measurements can be made at once"));
    }
    let draws: Result<_, _> = (0..times).map(|_| getrandom::u64()).collect();
    draws.map_err(|_| JsError::new("no seed is available"))
}

fn square_in(name: &str, value: &JsValue) -> Result<Square, JsError> {
    Square::from_number(whole(name, value)?)
        .ok_or_else(|| JsError::new(&format!("{} (given as {name})", IllegalAction::NoSuchSquare)))
}
