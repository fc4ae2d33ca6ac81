//! The rules, written naively and sharing no method with the engine: no union-find, no counters
//! and no pushing. Loops are found by trimming, collapses by elimination and lines by scanning.

use std::collections::BTreeMap;

use qttt_engine::{Action, Setup, Square, Variant};

/// Uncollapsed moves, by subscript.
type Moves = BTreeMap<u16, [Square; 2]>;

pub struct Model {
    setup: Setup,
    pub landed: BTreeMap<Square, u16>,
    pub spooky: Moves,
    pub moves_made: u16,
}

impl Model {
    pub fn new(setup: Setup) -> Self {
        Self { setup, landed: BTreeMap::new(), spooky: Moves::new(), moves_made: 0 }
    }

    pub fn open(&self) -> Vec<Square> {
        self.setup.squares().filter(|square| !self.landed.contains_key(square)).collect()
    }

    /// The moves on the loop, if there is one.
    pub fn on_loop(&self) -> Vec<u16> {
        trim(self.spooky.clone()).into_keys().collect()
    }

    pub fn would_loop(&self, a: Square, b: Square) -> bool {
        let mut moves = self.spooky.clone();
        moves.insert(self.moves_made + 1, [a, b]);
        !trim(moves).is_empty()
    }

    /// The moves on the loop or connected to it.
    pub fn collapsing(&self) -> Moves {
        let mut reached = trim(self.spooky.clone());
        loop {
            let touches = |square: &Square| reached.values().any(|ends| ends.contains(square));
            let mut grown = self.spooky.clone();
            grown.retain(|_, squares| squares.iter().any(touches));
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// Every run of `k` squares on the board.
    pub fn runs(&self) -> Vec<Vec<Square>> {
        let (width, height) = (self.setup.width() as i32, self.setup.height() as i32);
        let square = |x, y| {
            let inside = (0..width).contains(&x) && (0..height).contains(&y);
            inside.then(|| Square::from_index((y * width + x) as u16))
        };
        let run = |start: i32, (dx, dy): (i32, i32)| -> Option<Vec<Square>> {
            let steps = 0..self.setup.line_length() as i32;
            steps.map(|n| square(start % width + n * dx, start / width + n * dy)).collect()
        };
        let directions = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        (0..width * height)
            .flat_map(|start| directions.map(|to| run(start, to)))
            .flatten()
            .collect()
    }

    /// The completed lines, each with its age, oldest first.
    pub fn lines(&self) -> Vec<(u16, Vec<Square>)> {
        let completed = |run: Vec<Square>| {
            let marks = run.iter().map(|square| self.landed.get(square).copied());
            let marks: Vec<u16> = marks.collect::<Option<_>>()?;
            let age = *marks.iter().max()?;
            marks.iter().all(|mark| mark % 2 == age % 2).then_some((age, run))
        };
        let mut lines: Vec<_> = self.runs().into_iter().filter_map(completed).collect();
        lines.sort();
        lines
    }

    /// The ages of X's and O's oldest lines.
    pub fn ages(&self) -> [Option<u16>; 2] {
        let lines = self.lines();
        [1, 0].map(|parity| lines.iter().map(|line| line.0).find(|age| age % 2 == parity))
    }

    pub fn score(&self) -> Option<f64> {
        match self.ages() {
            [Some(x), Some(o)] => Some(if x < o { 0.5 } else { -0.5 }),
            [Some(_), None] => Some(1.0),
            [None, Some(_)] => Some(-1.0),
            [None, None] => self.open().is_empty().then_some(0.0),
        }
    }

    pub fn is_dead(&self) -> bool {
        let holds = |run: &[Square], parity| {
            run.iter().filter_map(|square| self.landed.get(square)).any(|mark| mark % 2 == parity)
        };
        self.runs().iter().all(|run| holds(run, 0) && holds(run, 1))
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        let open = self.open();
        if self.score().is_some() {
            Vec::new()
        } else if self.setup.variant() == Variant::Classic {
            open.into_iter().map(Action::Classic).collect()
        } else if self.on_loop().is_empty() {
            let pairs = open.iter().flat_map(|&a| open.iter().map(move |&b| (a, b)));
            pairs.filter(|(a, b)| a < b).map(|(a, b)| Action::Spooky(a, b)).collect()
        } else {
            self.spooky[&self.moves_made].map(Action::Collapse).to_vec()
        }
    }

    /// Plays a legal action.
    pub fn play(&mut self, action: Action) {
        match action {
            Action::Spooky(a, b) => {
                self.moves_made += 1;
                self.spooky.insert(self.moves_made, [a, b]);
            }
            Action::Classic(square) => self.take(square),
            Action::Collapse(square) => self.collapse(square),
            Action::Measure(_) => panic!("the model has no wave rules"),
        }
    }

    fn take(&mut self, square: Square) {
        self.moves_made += 1;
        self.landed.insert(square, self.moves_made);
    }

    /// Every square of the group ends with one mark, so one with a single candidate gets that one.
    fn collapse(&mut self, chosen: Square) {
        let mut waiting = self.collapsing();
        let mut next = Some((chosen, self.moves_made));
        while let Some((square, mark)) = next {
            self.landed.insert(square, mark);
            self.spooky.remove(&mark);
            waiting.remove(&mark);
            next = self.open().into_iter().find_map(|square| {
                let mut candidates =
                    waiting.iter().filter(|(_, squares)| squares.contains(&square));
                let (&mark, _) = candidates.next()?;
                candidates.next().is_none().then_some((square, mark))
            });
        }
        if let ([last], []) = (&self.open()[..], &self.lines()[..]) {
            self.take(*last);
        }
    }
}

/// Removes moves with a loose end until none is left. Only a loop survives.
fn trim(mut moves: Moves) -> Moves {
    loop {
        let ends: Vec<Square> = moves.values().flatten().copied().collect();
        let shared = |square| ends.iter().filter(|&&end| end == square).count() > 1;
        moves.retain(|_, &mut [a, b]| shared(a) && shared(b));
        if moves.len() * 2 == ends.len() {
            return moves;
        }
    }
}
