use crate::board::Board;
use crate::quantum::Entanglement;
use crate::{
    Action, CompletedLine, IllegalAction, Landing, LandingCause, Loop, Mark, Player, Score, Setup,
    SpookyMove, Square, Variant,
};

/// What a position waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A move.
    Placing,
    /// The choice of a collapse. The chooser then makes the next move too.
    Collapsing,
    /// Nothing: the game has a score.
    Over,
}

/// One moment of a game of either variant, without its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    entanglement: Entanglement,
    moves_made: u16,
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Position {
    /// The empty board.
    pub fn new(setup: Setup) -> Self {
        Self { board: Board::new(setup), entanglement: Entanglement::default(), moves_made: 0 }
    }

    /// The rules and the board's size.
    pub fn setup(&self) -> Setup {
        self.board.setup()
    }

    /// What the position waits for.
    pub fn phase(&self) -> Phase {
        if self.entanglement.closing().is_some() {
            Phase::Collapsing
        } else if self.score().is_some() {
            Phase::Over
        } else {
            Phase::Placing
        }
    }

    /// Whether it waits for a collapse that a coin must pick.
    pub fn waits_for_coin(&self) -> bool {
        self.setup().has_chance() && self.phase() == Phase::Collapsing
    }

    /// The mark that the next move will make.
    pub fn next_mark(&self) -> Mark {
        Mark::after(self.moves_made)
    }

    /// Who moves or chooses the collapse. Either way it is who did not make the last move.
    pub fn to_act(&self) -> Player {
        self.next_mark().player()
    }

    /// The collapsed or classic mark in a square.
    pub fn landed(&self, square: Square) -> Option<Mark> {
        self.board.mark(square)
    }

    /// The squares with no landed mark, in reading order.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.setup().squares().filter(|&square| self.landed(square).is_none())
    }

    /// The moves that have not collapsed, oldest first.
    pub fn spooky_moves(&self) -> &[SpookyMove] {
        self.entanglement.moves()
    }

    /// Whether a spooky move on two squares is legal and closes a loop.
    pub fn closes_loop(&self, a: Square, b: Square) -> bool {
        self.check(Action::Spooky(a, b)).is_ok() && self.entanglement.connected(a, b)
    }

    /// The loop that waits to be collapsed.
    pub fn pending_loop(&self) -> Option<Loop> {
        self.entanglement.pending_loop()
    }

    /// Both players' lines. There are none until the game is over.
    pub fn lines(&self) -> &[CompletedLine] {
        self.board.lines()
    }

    /// The age of a player's oldest line. The lower age wins a tie-break.
    pub fn line_age(&self, player: Player) -> Option<u16> {
        self.board.line_age(player)
    }

    /// The result, once the game is over.
    pub fn score(&self) -> Option<Score> {
        self.board.score()
    }

    /// Whether every line holds landed marks of both players, so that a draw is certain.
    pub fn is_dead(&self) -> bool {
        self.board.is_dead()
    }

    /// Every legal action, in ascending order.
    pub fn legal_actions(&self) -> Vec<Action> {
        if let Some(closing) = self.entanglement.closing() {
            return closing.squares.map(Action::Collapse).to_vec();
        }
        let open = self.open_squares();
        match (self.phase(), self.setup().variant()) {
            (Phase::Over, _) => Vec::new(),
            (_, Variant::Classic) => open.map(Action::Classic).collect(),
            (_, Variant::Quantum) => {
                let open: Vec<Square> = open.collect();
                let mut actions = Vec::with_capacity(open.len().pow(2) / 2);
                for (at, &a) in open.iter().enumerate() {
                    actions.extend(open[at + 1..].iter().map(|&b| Action::Spooky(a, b)));
                }
                actions
            }
        }
    }

    /// Tells why an action can't be played, if it can't.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        use {Action::*, IllegalAction::*};
        let off_board = |square: Square| square.index() >= self.setup().area();
        let taken = |square| self.landed(square).is_some();
        let quantum = self.setup().variant() == Variant::Quantum;
        Err(match (action, self.entanglement.closing()) {
            _ if self.score().is_some() => GameOver,
            (Spooky(..), _) if !quantum => NeedsOneSquare,
            (Classic(_), _) if quantum => NeedsTwoSquares,
            (Spooky(a, _) | Spooky(_, a) | Collapse(a) | Classic(a), _) if off_board(a) => {
                NoSuchSquare
            }
            (Spooky(..), Some(_)) => CollapsePending,
            (Spooky(a, b), _) if a == b => SameSquare,
            (Spooky(a, b), _) if taken(a) || taken(b) => SquareCollapsed,
            (Collapse(_), None) => NoLoop,
            (Collapse(a), Some(closing)) if !closing.squares.contains(&a) => NotClosingSquare,
            (Classic(a), _) if taken(a) => SquareTaken,
            _ => return Ok(()),
        })
    }

    /// Plays an action, or changes nothing. A collapse returns its cascade in order, with the
    /// automatic last square at the end; a move returns no steps.
    pub fn play(&mut self, action: Action) -> Result<Vec<Landing>, IllegalAction> {
        self.check(action)?;
        match action {
            Action::Collapse(square) => return Ok(self.collapse(square)),
            Action::Spooky(a, b) => {
                let mark = self.take_mark();
                self.entanglement.add(SpookyMove { mark, squares: [a.min(b), a.max(b)] });
            }
            Action::Classic(square) => {
                let mark = self.take_mark();
                self.board.land(square, mark);
            }
        }
        Ok(Vec::new())
    }

    /// The position that an action leads to.
    pub fn after(&self, action: Action) -> Result<Self, IllegalAction> {
        let mut next = self.clone();
        next.play(action)?;
        Ok(next)
    }

    /// The position as if the player to move had done nothing, to ask what the opponent threatens.
    /// No game has a pass, so it is not for recording or searching. None unless a move is due.
    pub fn after_pass(&self) -> Option<Self> {
        let moves_made = self.moves_made + 1;
        (self.phase() == Phase::Placing).then(|| Self { moves_made, ..self.clone() })
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Undoes the latest move of a classic game, which was in `square`.
    pub(crate) fn take_back(&mut self, square: Square) {
        self.board.lift(square);
        self.moves_made -= 1;
    }

    fn collapse(&mut self, square: Square) -> Vec<Landing> {
        let mut landings = self.entanglement.collapse(square);
        for landing in &landings {
            self.board.land(landing.square, landing.mark);
        }
        let one_left = self.board.open_count() == 1 && self.lines().is_empty();
        if let Some(square) = one_left.then(|| self.open_squares().next()).flatten() {
            let mark = self.take_mark();
            self.board.land(square, mark);
            landings.push(Landing { mark, square, cause: LandingCause::LastSquare });
        }
        landings
    }

    fn take_mark(&mut self) -> Mark {
        let mark = self.next_mark();
        self.moves_made += 1;
        mark
    }
}
