use crate::board::Board;
use crate::mark::MarkCounter;
use crate::rules::AnyRules;
use crate::rules::quantum::Entanglement;
use crate::{
    Action, CompletedLine, IllegalAction, Landing, Loop, Mark, Player, Score, Setup, SpookyMove,
    Square, Superposition,
};

/// What a position waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A move, or in the wave game a mix before it.
    Placing,
    /// The choice of a collapse. The chooser then makes the next move too.
    Collapsing,
    /// The measurement of a wave game.
    Measuring,
    /// Nothing: the game has a score.
    Over,
}

/// One moment of a game under any rules, without its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: AnyRules,
    marks: MarkCounter,
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

/// What every rule set answers.
impl Position {
    /// The empty board.
    pub fn new(setup: Setup) -> Self {
        Self { rules: AnyRules::new(setup), marks: MarkCounter::default() }
    }

    /// The rules and the board's size.
    pub fn setup(&self) -> Setup {
        self.board().setup()
    }

    /// What the position waits for.
    pub fn phase(&self) -> Phase {
        match self.rules.interruption() {
            Some(phase) => phase,
            None if self.score().is_some() => Phase::Over,
            None => Phase::Placing,
        }
    }

    /// Whether chance picks the next action, and no player.
    pub fn waits_for_chance(&self) -> bool {
        self.setup().has_chance() && self.rules.interruption().is_some()
    }

    /// The actions that chance may pick, in ascending order. Each has a whole-number weight, and its
    /// chance is its share of their sum. Empty unless the position waits for chance.
    pub fn odds(&self) -> Vec<(Action, u32)> {
        self.rules.odds()
    }

    /// The action that chance picks, given a uniformly random number. The engine has no randomness
    /// of its own. None unless the position waits for chance.
    pub fn draw(&self, random: u64) -> Option<Action> {
        let odds = self.odds();
        // The sum is a power of two under all the rules, so the remainder is uniform too.
        let mut rest = random.checked_rem(odds.iter().map(|&(_, it)| u64::from(it)).sum())?;
        for (action, weight) in odds {
            match rest.checked_sub(weight.into()) {
                Some(left) => rest = left,
                None => return Some(action),
            }
        }
        None
    }

    /// The mark that the next move will make.
    pub fn next_mark(&self) -> Mark {
        self.marks.next()
    }

    /// Who did not make the last move. They act now or, if chance acts, after it.
    pub fn to_act(&self) -> Player {
        self.next_mark().player()
    }

    /// The mark that is certainly in a square. A wave game's marks have no subscripts, and there
    /// each is given as its player's latest.
    pub fn landed(&self, square: Square) -> Option<Mark> {
        self.board().mark(square)
    }

    /// The squares with no landed mark, in reading order.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.board().open_squares()
    }

    /// What a square holds: `X3` or `x1 o2`, in a wave game `X` or `?`, and nothing if it is empty.
    pub fn square_text(&self, square: Square) -> String {
        self.rules.square_text(square)
    }

    /// Both players' lines. There are none until the game is over.
    pub fn lines(&self) -> &[CompletedLine] {
        self.rules.lines()
    }

    /// The age of a player's oldest line. The lower age wins a tie-break. A wave game has neither.
    pub fn line_age(&self, player: Player) -> Option<u16> {
        self.rules.line_age(player)
    }

    /// The result, once the game is over.
    pub fn score(&self) -> Option<Score> {
        self.rules.score()
    }

    /// Whether every line holds marks of both players that will stay, so that a draw is certain.
    pub fn is_dead(&self) -> bool {
        self.rules.is_dead()
    }

    /// Every legal action, in ascending order.
    pub fn legal_actions(&self) -> Vec<Action> {
        if self.score().is_some() { Vec::new() } else { self.rules.legal_actions() }
    }

    /// Tells why an action can't be played, if it can't.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        self.canonical(action).map(drop)
    }

    /// A legal action as [`legal_actions`](Self::legal_actions) and records give it. Only the order
    /// of its two squares can differ.
    pub fn canonical(&self, action: Action) -> Result<Action, IllegalAction> {
        if self.score().is_some() { Err(IllegalAction::GameOver) } else { self.rules.check(action) }
    }

    /// Whether a legal action makes a mark and ends the turn. A collapse, a mix and a measurement
    /// do neither.
    pub fn is_move(&self, action: Action) -> bool {
        self.rules.is_move(action)
    }

    /// Plays an action, or changes nothing. A collapse returns its cascade in order, with the
    /// automatic last square at the end; other actions return no steps.
    pub fn play(&mut self, action: Action) -> Result<Vec<Landing>, IllegalAction> {
        let action = self.canonical(action)?;
        Ok(self.play_canonical(action))
    }

    /// Plays an action that [`canonical`](Self::canonical) has just returned, with no second check.
    pub(crate) fn play_canonical(&mut self, action: Action) -> Vec<Landing> {
        self.rules.play(action, &mut self.marks)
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
        (self.phase() == Phase::Placing).then(|| {
            let mut passed = self.clone();
            passed.rules.pass();
            passed.marks.take();
            passed
        })
    }

    pub(crate) fn board(&self) -> &Board {
        self.rules.board()
    }

    /// Undoes the latest action and returns true, if the rules have a quick way to.
    pub(crate) fn take_back(&mut self, latest: Action) -> bool {
        self.rules.take_back(latest, &mut self.marks)
    }
}

/// What only Goff's rules have. Under other rules there are no spooky moves and no loops.
impl Position {
    /// The moves that have not collapsed, oldest first.
    pub fn spooky_moves(&self) -> &[SpookyMove] {
        self.entanglement().map_or(&[], Entanglement::moves)
    }

    /// Whether a spooky move on two squares is legal and closes a loop.
    pub fn closes_loop(&self, a: Square, b: Square) -> bool {
        self.check(Action::Spooky(a, b)).is_ok()
            && self.entanglement().is_some_and(|it| it.connected(a, b))
    }

    /// The loop that waits to be collapsed.
    pub fn pending_loop(&self) -> Option<Loop> {
        self.entanglement()?.pending_loop()
    }

    /// Whether it waits for a collapse that a coin must pick.
    pub fn waits_for_coin(&self) -> bool {
        self.waits_for_chance() && self.phase() == Phase::Collapsing
    }

    fn entanglement(&self) -> Option<&Entanglement> {
        match &self.rules {
            AnyRules::Quantum(quantum) => Some(quantum.entanglement()),
            _ => None,
        }
    }
}

/// What only the wave rules have.
impl Position {
    /// The boards and their amplitudes. None under other rules.
    pub fn superposition(&self) -> Option<&Superposition> {
        match &self.rules {
            AnyRules::Wave(wave) => Some(wave.state()),
            _ => None,
        }
    }

    /// Whether the rules have mixes, and the player to move has not yet used this turn's.
    pub fn may_mix(&self) -> bool {
        matches!(&self.rules, AnyRules::Wave(wave) if wave.may_mix())
    }
}
