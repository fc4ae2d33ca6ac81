//! Which lines can still be made, and which landings end the game.

use qttt_engine::{Player, Score};

use crate::quantum::position::node::{Gap, Node};
use crate::quantum::position::sets::{Lines, Squares, Tally};

#[derive(Clone, Copy, Debug)]
pub(crate) struct LiveLines<const N: usize> {
    /// Every line that can be completed in time, and perhaps some others.
    pub(crate) live: Lines<N>,
    /// The live lines that run through one group only, so that its landing decides them.
    pub(crate) one_away: Lines<N>,
    /// Those that run through two, and so need a link first.
    pub(crate) two_away: Lines<N>,
}

impl<const N: usize> Node<N> {
    /// The lines that are left if no more than so many `marks` are made.
    ///
    /// A line needs a mark for each group that it runs through, and one of its owner's for each
    /// group that can't spare it without having the gap on it.
    #[inline]
    pub(crate) fn lines_left(&self, marks: usize) -> LiveLines<N> {
        let (mut live, mut groups, mut gaps) =
            (self.standing, Tally::<N, 4>::NONE, Tally::<N, 4>::NONE);
        for group in self.groups() {
            live = live & group.spared;
            groups.add(group.touched);
            gaps.add(Lines::ALL - group.safe);
        }
        let own = Lines::of(self.mover());
        live = live - groups.over(marks) - (gaps.over(marks.div_ceil(2)) & own);
        live = live - (gaps.over(marks / 2) - own);
        LiveLines {
            live,
            one_away: live - groups.over(1),
            two_away: (live & groups.over(1)) - groups.over(2),
        }
    }

    /// The lines that are completed if the next mark lands in a gap.
    pub(crate) fn completed(&self, lines_left: LiveLines<N>, gap: Gap) -> Lines<N> {
        lines_left.one_away & self.group(gap).touched & self.filled(gap.index(), self.mover())
    }

    /// The score, if landing the next mark in a gap ends the game.
    pub(crate) fn ending(&self, lines_left: LiveLines<N>, gap: Gap) -> Option<Score> {
        let complete = self.completed(lines_left, gap);
        match [Player::X, Player::O].map(|player| complete.meets(Lines::of(player))) {
            [true, true] => Some(Score::tie_break_win(self.tie_break(complete, &[gap.index()]).0)),
            [true, false] => Some(Score::XWins),
            [false, true] => Some(Score::OWins),
            [false, false] => (self.groups().len() == 1).then_some(Score::Draw),
        }
    }

    /// A group in which a player, if to move, could close a loop that wins outright either way.
    #[inline]
    pub(crate) fn winning_group(
        &self,
        lines_left: LiveLines<N>,
        player: Player,
    ) -> Option<Squares> {
        let own = Lines::of(player);
        if !lines_left.one_away.meets(own) {
            return None;
        }
        let found = self.groups().iter().find(|group| {
            let one_away = lines_left.one_away & group.touched;
            let wins = |&gap: &usize| {
                let complete = one_away & self.filled(gap, player);
                complete.meets(own) && (complete - own).is_empty()
            };
            one_away.meets(own) && group.squares.filter(wins).nth(1).is_some()
        });
        found.map(|group| group.squares)
    }
}
