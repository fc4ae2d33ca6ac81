use crate::grid::CounterGrid;
use crate::{Line, Mark, Player, Score, Setup, Square};

/// A line filled by one player's landed marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompletedLine {
    /// Where it lies.
    pub line: Line,
    /// Its latest mark. That gives its owner, and its subscript is the line's age.
    pub latest: Mark,
}

/// The marks that have landed for good, and what they add up to. Every rule set has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    setup: Setup,
    marks: Vec<Option<Mark>>,
    open_count: usize,
    grid: CounterGrid,
    lines: Vec<CompletedLine>,
}

impl Board {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            marks: vec![None; setup.area()],
            open_count: setup.area(),
            grid: CounterGrid::new(setup),
            lines: Vec::new(),
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn mark(&self, square: Square) -> Option<Mark> {
        self.marks.get(square.index()).copied().flatten()
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        square.index() < self.marks.len()
    }

    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.setup.squares().filter(|&square| self.mark(square).is_none())
    }

    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    pub(crate) fn lines(&self) -> &[CompletedLine] {
        &self.lines
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.grid.is_dead()
    }

    /// Puts a mark in an open square.
    pub(crate) fn land(&mut self, square: Square, mark: Mark) {
        let (row, column) = self.locate(square);
        self.marks[square.index()] = Some(mark);
        self.open_count -= 1;
        if self.grid.add(row, column, mark.player()) == Ok(true) {
            for line in self.grid.won_through(row, column) {
                let marks = line.squares().filter_map(|square| self.marks[square.index()]);
                self.lines.push(CompletedLine { line, latest: marks.fold(mark, Mark::max) });
            }
        }
    }

    /// Takes a landed mark off again.
    pub(crate) fn lift(&mut self, square: Square) {
        if let Some(mark) = self.marks[square.index()].take() {
            let (row, column) = self.locate(square);
            self.open_count += 1;
            let removed = self.grid.remove(row, column, mark.player());
            debug_assert!(removed.is_ok(), "a square with a mark is on the board");
            self.lines.retain(|won| won.line.squares().all(|other| other != square));
        }
    }

    /// The age of a player's oldest line.
    pub(crate) fn line_age(&self, player: Player) -> Option<u16> {
        let latest_marks = self.lines.iter().map(|won| won.latest);
        latest_marks.filter(|mark| mark.player() == player).map(Mark::subscript).min()
    }

    pub(crate) fn score(&self) -> Option<Score> {
        let Some(oldest) = self.lines.iter().map(|won| won.latest).min() else {
            return (self.open_count == 0).then_some(Score::Draw);
        };
        let winner = oldest.player();
        Some(match self.line_age(winner.opponent()) {
            Some(_) => Score::tie_break_win(winner),
            None => Score::win(winner),
        })
    }

    fn locate(&self, square: Square) -> (usize, usize) {
        (square.index() / self.setup.width(), square.index() % self.setup.width())
    }
}
