use std::fmt;

use crate::{Action, IllegalAction, Landing, Mark, Player, Position, Setup};

/// An action as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who took it. If chance did, it is the opponent of the player who acted before.
    pub player: Player,
    /// Whether chance picked it.
    pub by_chance: bool,
    /// The action, in canonical form.
    pub action: Action,
    /// The mark that a move made. Other actions make none.
    pub mark: Option<Mark>,
    /// The steps of a collapse, in order.
    pub cascade: Vec<Landing>,
}

/// A game under any rules, with undo and redo.
///
/// It prints as its canonical record, and parses from any form that people type or paste.
///
/// Games share nothing, so many can run at once, each behind its own lock:
///
/// ```
/// use std::{sync::Mutex, thread};
/// use qttt_engine::Game;
///
/// let (empty, centre) = ("classic:".parse::<Game>()?, "5".parse()?);
/// let games: Vec<_> = (0..100).map(|_| Mutex::new(empty.clone())).collect();
///
/// // Four threads race for the centre of every game, and each centre goes to just one.
/// let race = || games.iter().filter(|game| game.lock().unwrap().play(centre).is_ok()).count();
/// let centres_won: usize = thread::scope(|scope| {
///     let racers = [race; 4].map(|race| scope.spawn(race));
///     racers.into_iter().map(|racer| racer.join().unwrap()).sum()
/// });
/// assert_eq!(centres_won, games.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// The turns played, followed by those undone.
    timeline: Vec<Turn>,
    played: usize,
}

impl Game {
    /// A game with no actions yet.
    pub fn new(setup: Setup) -> Self {
        Self { position: Position::new(setup), timeline: Vec::new(), played: 0 }
    }

    /// The position after the turns played.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The turns that led to the position.
    pub fn played(&self) -> &[Turn] {
        &self.timeline[..self.played]
    }

    /// The turns that can be redone, next first.
    pub fn undone(&self) -> &[Turn] {
        &self.timeline[self.played..]
    }

    /// Whom the next turn will name as its [`player`](Turn::player).
    pub fn next_player(&self) -> Player {
        match self.played().last() {
            Some(latest) if self.position.waits_for_chance() => latest.player.opponent(),
            _ => self.position.to_act(),
        }
    }

    /// Plays an action, or changes nothing. The undone turns are dropped, unless this action is the
    /// next of them.
    pub fn play(&mut self, action: Action) -> Result<&Turn, IllegalAction> {
        let action = self.position.canonical(action)?;
        let by_chance = self.position.waits_for_chance();
        let mark = self.position.is_move(action).then(|| self.position.next_mark());
        let player = self.next_player();
        let cascade = self.position.play_canonical(action);
        if self.undone().first().is_none_or(|turn| turn.action != action) {
            self.timeline.truncate(self.played);
            self.timeline.push(Turn { player, by_chance, action, mark, cascade });
        }
        self.played += 1;
        Ok(&self.timeline[self.played - 1])
    }

    /// Takes back one action, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.played.checked_sub(1).map(|before| self.seek(before)).is_some()
    }

    /// Plays the next undone action again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        let next = self.undone().first().map(|turn| turn.action);
        next.is_some_and(|action| self.play(action).is_ok())
    }

    /// Undoes or redoes until `played` actions stand, or as near as the history allows.
    pub fn seek(&mut self, played: usize) {
        while self.played > played {
            if self.position.take_back(self.timeline[self.played - 1].action) {
                self.played -= 1;
            } else {
                // Only a classic game is long. Any other has at most 54 actions, and is replayed.
                self.position = Position::new(self.position.setup());
                self.played = 0;
            }
        }
        while self.played < played && self.redo() {}
    }

    /// Goes back to where `played` actions stand, and forgets the rest.
    pub(crate) fn truncate(&mut self, played: usize) {
        self.seek(played);
        self.timeline.truncate(played);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.position.setup())?;
        self.played().iter().try_for_each(|turn| write!(f, " {}", turn.action))
    }
}
