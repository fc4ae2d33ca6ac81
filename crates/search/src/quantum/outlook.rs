//! Which lines can still be made, and which landings end the game.

use qttt_engine::{Player, Score};

use super::node::{Gap, Node};
use super::sets::{Lines, Squares};

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook<const N: usize> {
    /// Every line that can be completed in time, and perhaps some others.
    pub(super) live: Lines<N>,
    /// The live lines that run through one group only, so that its landing decides them.
    pub(super) ripe: Lines<N>,
    /// Those that run through two, so that one link makes them ripe.
    pub(super) near: Lines<N>,
}

/// For each line, whether it has been counted more than 0, 1, 2 and 3 times.
struct Tally<const N: usize>([Lines<N>; 4]);

impl<const N: usize> Tally<N> {
    const NONE: Self = Self([Lines::NONE; 4]);

    fn add(&mut self, lines: Lines<N>) {
        let [a, b, c, d] = self.0;
        self.0 = [a | lines, b | a & lines, c | b & lines, d | c & lines];
    }

    fn over(&self, count: usize) -> Lines<N> {
        self.0.get(count).copied().unwrap_or(Lines::NONE)
    }
}

impl<const N: usize> Node<N> {
    /// The outlook if no more than so many `marks` are made.
    ///
    /// A line needs a mark for each group that it runs through, and one of its owner's for each
    /// group that can't spare it without having the gap on it.
    #[inline]
    pub(super) fn outlook(&self, marks: usize) -> Outlook<N> {
        let (mut live, mut groups, mut gaps) = (self.standing, Tally::NONE, Tally::NONE);
        for group in self.groups() {
            live = live & group.spared;
            groups.add(group.touched);
            gaps.add(Lines::ALL - group.safe);
        }
        let own = Lines::of(self.mover());
        live = live - groups.over(marks) - (gaps.over(marks.div_ceil(2)) & own);
        live = live - (gaps.over(marks / 2) - own);
        Outlook {
            live,
            ripe: live - groups.over(1),
            near: (live & groups.over(1)) - groups.over(2),
        }
    }

    /// The lines that are completed if the next mark lands in a gap.
    pub(super) fn completed(&self, outlook: Outlook<N>, gap: Gap) -> Lines<N> {
        outlook.ripe & self.group(gap).touched & self.filled(gap.index(), self.mover())
    }

    /// The score, if landing the next mark in a gap ends the game.
    pub(super) fn ending(&self, outlook: Outlook<N>, gap: Gap) -> Option<Score> {
        let complete = self.completed(outlook, gap);
        match [Player::X, Player::O].map(|player| complete.meets(Lines::of(player))) {
            [true, true] => Some(Score::tie_break_win(self.tie_break(complete, &[gap.index()]).0)),
            [true, false] => Some(Score::XWins),
            [false, true] => Some(Score::OWins),
            [false, false] => (self.groups().len() == 1).then_some(Score::Draw),
        }
    }

    /// A group in which a player, if to move, could close a loop that wins outright either way.
    #[inline]
    pub(super) fn winning_group(&self, outlook: Outlook<N>, player: Player) -> Option<Squares> {
        let own = Lines::of(player);
        if !outlook.ripe.meets(own) {
            return None;
        }
        let found = self.groups().iter().find(|group| {
            let ripe = outlook.ripe & group.touched;
            let wins = |&gap: &usize| {
                let complete = ripe & self.filled(gap, player);
                complete.meets(own) && (complete - own).is_empty()
            };
            ripe.meets(own) && group.squares.filter(wins).nth(1).is_some()
        });
        found.map(|group| group.squares)
    }
}
