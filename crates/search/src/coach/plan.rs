//! How a player gets a line. All of this is worked out by the rules, with no search.

use qttt_engine::{Action, Line, Phase, Player, Position, Square, Variant, WaveBoard};

/// More threats than this are no easier to see for being listed.
const MAX_LINES: usize = 2;

/// How directly a plan makes its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanKind {
    /// A collapse ends the game.
    Collapse,
    /// One move wins. In a quantum game it closes a loop, and both collapses win. In a wave game
    /// it puts a line on every board.
    Win,
    /// Under chance rules, one move closes a loop, and one side of the coin wins.
    Flip,
    /// In a wave game, a mix wins, at once or by force.
    Mix,
    /// A move threatens to win at once, and no reply saves the game.
    Threat,
    /// The win is forced, but takes longer and starts with no such threat.
    Attack,
}

/// How a player gets a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Who gets it.
    pub player: Player,
    /// How directly.
    pub kind: PlanKind,
    /// The collapse that comes first, if a loop is waiting.
    pub collapse: Option<Action>,
    /// The player's move or mix that starts it. There is none if it needs no move, or it is not their turn.
    pub first_move: Option<Action>,
    /// The squares of the loop that `first_move` closes, or that ends the game at once, in reading order.
    pub loop_squares: Vec<Square>,
    /// The line that is made, or the two that are threatened, or that the two collapses make.
    pub lines: Vec<Line>,
}

impl Plan {
    fn new(player: Player, kind: PlanKind, lines: Vec<Line>) -> Self {
        Self { player, kind, collapse: None, first_move: None, loop_squares: Vec::new(), lines }
    }

    /// A player's plan in some best play. Unless their win `is_proven`, only what ends the game at once
    /// counts.
    pub(super) fn in_play(
        start: &Position,
        play: &[Action],
        player: Player,
        is_proven: bool,
    ) -> Option<Self> {
        let (mut position, mut rest, mut collapse) = (start.clone(), play, None);
        if position.phase() == Phase::Collapsing {
            let choices = if position.waits_for_coin() { position.legal_actions() } else { vec![] };
            let mut collapses = play.first().into_iter().chain(&choices);
            if let Some(plan) = collapses.find_map(|&it| Self::by_collapse(start, it, player)) {
                return Some(plan);
            }
            let (&first, later) = play.split_first()?;
            position.play(first).ok()?;
            (rest, collapse) = (later, Some(first).filter(|_| !start.waits_for_coin()));
        }
        if position.phase() == Phase::Measuring {
            position.play(*rest.split_off_first()?).ok()?;
        }
        let first_move = rest.first().copied().filter(|_| position.to_act() == player);
        if let Some(plan) = first_move.and_then(|action| Self::by_move(&position, action)) {
            return Some(Self { collapse, ..plan });
        }
        if !is_proven {
            return None;
        }
        if let Some(action) = first_move {
            if !position.is_move(action) {
                let plan = Self::at_the_end(start, play, player);
                return Some(Self { kind: PlanKind::Mix, first_move, ..plan });
            }
            position.play(action).ok()?;
        }
        let threats =
            if position.to_act() == player { Vec::new() } else { Self::threats(&position) };
        let plan = match threats.is_empty() {
            true => Self::at_the_end(start, play, player),
            false => Self::new(
                player,
                PlanKind::Threat,
                distinct(threats.iter().flat_map(|it| &it.lines)),
            ),
        };
        Some(Self { collapse, first_move, loop_squares: loop_squares(&position), ..plan })
    }

    /// The line that a player has once some play is over.
    pub(super) fn at_the_end(start: &Position, play: &[Action], player: Player) -> Self {
        let end = play.iter().try_fold(start.clone(), |position, &it| position.after(it).ok());
        let line = end.and_then(|end| oldest_line(&end, player));
        Self::new(player, PlanKind::Attack, Vec::from_iter(line))
    }

    /// The plan of a collapse, if it ends the game with a win for the player.
    pub(super) fn by_collapse(position: &Position, action: Action, player: Player) -> Option<Self> {
        let line = winning_line(&position.after(action).ok()?, player)?;
        Some(Self {
            collapse: Some(action),
            loop_squares: loop_squares(position),
            ..Self::new(player, PlanKind::Collapse, vec![line])
        })
    }

    /// The plan of a move, if it wins at once or leaves that to a coin.
    fn by_move(position: &Position, action: Action) -> Option<Self> {
        let (player, after) = (position.to_act(), position.after(action).ok()?);
        let wins: Vec<_> = match after.phase() {
            Phase::Collapsing => (after.legal_actions().into_iter())
                .map(|collapse| winning_line(&after.after(collapse).ok()?, player))
                .collect(),
            Phase::Measuring => (after.superposition()?.boards())
                .map(|board| winning_line_on(board, position, player))
                .collect(),
            _ => vec![winning_line(&after, player)],
        };
        let kind = match wins.iter().flatten().count() {
            count if count == wins.len() && !position.is_move(action) => PlanKind::Mix,
            count if count == wins.len() => PlanKind::Win,
            1 if after.waits_for_coin() => PlanKind::Flip,
            _ => return None,
        };
        Some(Self {
            first_move: Some(action),
            loop_squares: loop_squares(&after),
            ..Self::new(player, kind, distinct(wins.iter().flatten()))
        })
    }

    /// The moves with which the opponent would win at once, if the player to move did nothing.
    pub(super) fn threats(position: &Position) -> Vec<Self> {
        let Some(passed) = position.after_pass() else { return Vec::new() };
        let moves: Vec<_> = match passed.setup().variant() {
            Variant::Classic => gaps(&passed).take(2 * MAX_LINES).map(Action::Classic).collect(),
            Variant::Quantum => (passed.legal_actions().into_iter())
                .filter(
                    |&action| matches!(action, Action::Spooky(a, b) if passed.closes_loop(a, b)),
                )
                .collect(),
            Variant::Wave => passed.legal_actions(),
        };
        let plans = moves.into_iter().filter_map(|action| Self::by_move(&passed, action));
        plans.filter(|plan| plan.kind != PlanKind::Flip).collect()
    }
}

/// The empty square of each line that the player to move has all the rest of.
fn gaps(position: &Position) -> impl Iterator<Item = Square> {
    let is_own =
        |square| position.landed(square).is_some_and(|it| it.player() == position.to_act());
    position.setup().lines().filter_map(move |line| {
        let mut others = line.squares().filter(|&square| !is_own(square));
        others.next().filter(|&gap| position.landed(gap).is_none() && others.next().is_none())
    })
}

fn loop_squares(position: &Position) -> Vec<Square> {
    let moves = position.pending_loop().map_or(Vec::new(), |found| found.moves);
    let is_on_loop = |square: &Square| moves.iter().any(|each| each.squares.contains(square));
    if moves.is_empty() { Vec::new() } else { position.open_squares().filter(is_on_loop).collect() }
}

fn oldest_line(position: &Position, player: Player) -> Option<Line> {
    let own = position.lines().iter().filter(|each| each.latest.player() == player);
    own.min_by_key(|each| each.latest).map(|each| each.line)
}

fn winning_line(position: &Position, player: Player) -> Option<Line> {
    oldest_line(position, position.score()?.winner().filter(|&winner| winner == player)?)
}

/// The same for one of the boards that a measurement can find.
fn winning_line_on(board: WaveBoard, position: &Position, player: Player) -> Option<Line> {
    board.score()?.winner().filter(|&winner| winner == player)?;
    position.setup().lines().find(|line| line.squares().all(|it| board.mark(it) == Some(player)))
}

fn distinct<'a>(lines: impl Iterator<Item = &'a Line>) -> Vec<Line> {
    let mut found = Vec::new();
    for &line in lines {
        if found.len() < MAX_LINES && !found.contains(&line) {
            found.push(line);
        }
    }
    found
}
