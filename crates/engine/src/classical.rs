//! A quantum position as the set of ordinary games that it stands for.
//!
//! A group of `m` connected squares has one outcome for each square that it leaves empty, or two
//! once it has a loop. The games are the product of the groups' outcomes, so they are counted and
//! indexed without being listed.

use crate::board::Board;
use crate::rules::quantum::cascade;
use crate::{
    Action, CompletedLine, IllegalAction, Mark, Player, Position, Score, SpookyMove, Square,
};

/// Where some spooky marks are in one classical game.
type Placement = Vec<(Mark, Square)>;

/// A set of classical games, in a fixed order.
///
/// ```
/// use qttt_engine::{ClassicalGames, Game};
///
/// let game: Game = "1-2 4-5".parse()?;
/// assert_eq!(ClassicalGames::of(game.position()).count(), 4);
///
/// // A third move doubles the four games, but in half of the eight its square is taken.
/// assert_eq!(ClassicalGames::removed_by(game.position(), "2-5".parse()?)?.count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ClassicalGames {
    landed: Board,
    groups: Vec<Group>,
}

/// One way for every spooky mark to be in one of its two squares.
#[derive(Clone, Debug)]
pub struct ClassicalGame {
    board: Board,
    clash: Option<(Mark, Square)>,
}

#[derive(Clone, Debug)]
struct Group {
    squares: Vec<Square>,
    outcomes: Vec<Placement>,
}

impl ClassicalGames {
    /// The games that a position stands for. With no spooky marks there is just one. A wave game
    /// has its [`Superposition`](crate::Superposition) instead, and counts only its certain marks here.
    pub fn of(position: &Position) -> Self {
        let mut groups = Vec::new();
        let closing = position.pending_loop().map(|pending| pending.closing);
        let newest_first = position.spooky_moves().iter().rev();
        for &spooky in newest_first {
            if !groups.iter().any(|group: &Group| group.squares.contains(&spooky.squares[0])) {
                groups.push(Group::around(spooky, Some(spooky) == closing, position));
            }
        }
        Self { landed: position.board().clone(), groups }
    }

    /// The games that an action rules out: for a spooky move, those in which its mark would share
    /// a square, and for a collapse, those of the outcome that was not chosen.
    pub fn removed_by(position: &Position, action: Action) -> Result<Self, IllegalAction> {
        position.check(action)?;
        let mut games = Self::of(position);
        let mut removed = Group { squares: Vec::new(), outcomes: Vec::new() };
        match action {
            Action::Spooky(a, b) => {
                for outcome in games.take_outcomes(&[a, b]) {
                    let taken = [a, b].into_iter().filter(|&at| outcome.iter().any(|o| o.1 == at));
                    let mark = position.next_mark();
                    removed.outcomes.extend(taken.map(|at| [&outcome[..], &[(mark, at)]].concat()));
                }
            }
            Action::Collapse(square) => {
                removed.outcomes = games.take_outcomes(&[square]);
                // A loop's outcome starts with the move that closed it.
                removed.outcomes.retain(|outcome| outcome[0].1 != square);
            }
            Action::Classic(_) | Action::Measure(_) => {}
        }
        games.groups.insert(0, removed);
        Ok(games)
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.outcomes.len()).product()
    }

    /// The game at an index below [`count`](Self::count). Neighbours differ in the newest marks.
    pub fn get(&self, index: usize) -> Option<ClassicalGame> {
        let mut game = ClassicalGame { board: self.landed.clone(), clash: None };
        for (mark, square) in self.placement(index)? {
            match game.board.mark(square) {
                None => game.board.land(square, mark),
                Some(_) => game.clash = Some((mark, square)),
            }
        }
        Some(game)
    }

    /// How many of the games hold a spooky mark in a square. Its odds are this share of them.
    pub fn count_with(&self, mark: Mark, square: Square) -> usize {
        let holding = |group: &Group| {
            group.outcomes.iter().filter(|outcome| outcome.contains(&(mark, square))).count()
        };
        let own = self.groups.iter().find(|group| holding(group) > 0);
        own.map_or(0, |group| self.count() / group.outcomes.len() * holding(group))
    }

    /// The games that hold a spooky mark in a square. There are none, unless it may be there.
    ///
    /// ```
    /// use qttt_engine::{ClassicalGames, Game};
    ///
    /// let game: Game = "1-2 4-5 2-5".parse()?;
    /// let (games, [x1, o2, _]) = (ClassicalGames::of(game.position()), game.position().spooky_moves()) else { panic!() };
    /// assert_eq!((games.count_with(x1.mark, x1.squares[0]), games.count()), (3, 4));
    ///
    /// // If X1 is in square 2, it pushes X3 to 5, and so O2 to 4.
    /// let given = games.given(x1.mark, x1.squares[1]);
    /// assert_eq!((given.count_with(o2.mark, o2.squares[0]), given.count()), (1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn given(&self, mark: Mark, square: Square) -> Self {
        let mut games = self.clone();
        let mut own = Group { squares: Vec::new(), outcomes: games.take_outcomes(&[square]) };
        own.outcomes.retain(|outcome| outcome.contains(&(mark, square)));
        own.squares.extend(own.outcomes.iter().flatten().map(|at| at.1));
        games.groups.push(own);
        games
    }

    fn placement(&self, mut index: usize) -> Option<Placement> {
        let mut placement = Vec::new();
        for Group { outcomes, .. } in &self.groups {
            placement.extend(&outcomes[index.checked_rem(outcomes.len())?]);
            index /= outcomes.len();
        }
        (index == 0).then_some(placement)
    }

    /// Takes out the groups that hold any of some squares, and lists their joint outcomes.
    fn take_outcomes(&mut self, squares: &[Square]) -> Vec<Placement> {
        let holds_one = |group: &mut Group| squares.iter().any(|at| group.squares.contains(at));
        let groups = self.groups.extract_if(.., holds_one).collect();
        let taken = Self { landed: self.landed.clone(), groups };
        (0..).map_while(|index| taken.placement(index)).collect()
    }
}

impl Group {
    fn around(spooky: SpookyMove, closes_loop: bool, position: &Position) -> Self {
        let landing = |pusher, square| -> Placement {
            let steps = cascade(position.spooky_moves(), pusher, square);
            steps.iter().map(|step| (step.mark, step.square)).collect()
        };
        // A mark that is not yet made stands in for the gap, and pushes all the others away from it.
        let gap =
            if closes_loop { spooky } else { SpookyMove { mark: position.next_mark(), ..spooky } };
        let reached = landing(gap, spooky.squares[0]);
        let in_group = |square: &Square| reached.iter().any(|at| at.1 == *square);
        let squares: Vec<_> = position.open_squares().filter(in_group).collect();
        let outcomes = if closes_loop {
            spooky.squares.map(|square| landing(spooky, square)).to_vec()
        } else {
            squares.iter().rev().map(|&square| landing(gap, square).split_off(1)).collect()
        };
        Self { squares, outcomes }
    }
}

impl ClassicalGame {
    /// The mark in a square.
    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.board.mark(square)
    }

    /// In a game ruled out by contradiction, the mark that found its square taken.
    pub fn clash(&self) -> Option<(Mark, Square)> {
        self.clash
    }

    /// Both players' lines.
    pub fn lines(&self) -> &[CompletedLine] {
        self.board.lines()
    }

    /// Whose line is the oldest.
    pub fn winner(&self) -> Option<Player> {
        self.board.score().and_then(Score::winner)
    }
}
