//! The quantum position, as every search sees it.
//!
//! A *group* of `m` connected squares holds `m - 1` marks, so it has `m` classical outcomes. Each is
//! named by its *gap*, the square that it leaves empty, and is known only by the lines that it
//! spares. Every mark links two groups or lands one, so there are as many groups as marks to come.

use qttt_engine::{Action, Player, Position};

use crate::quantum::position::history::{History, maker_of};
use crate::quantum::position::sets::{BySquare, Lines, Squares};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Group<const N: usize> {
    pub(crate) squares: Squares,
    pub(crate) size: u8,
    /// The lines that run through it.
    pub(crate) touched: Lines<N>,
    /// The lines that some outcome spares.
    pub(crate) spared: Lines<N>,
    /// The lines that some outcome spares whoever fills its gap.
    pub(crate) safe: Lines<N>,
}

impl<const N: usize> Group<N> {
    fn single(square: usize, touched: Lines<N>) -> Self {
        let (spared, safe) = (Lines::ALL, Lines::ALL - touched);
        Self { squares: Squares::only(square), size: 1, touched, spared, safe }
    }
}

/// An open square, with the place of its group in [`Node::groups`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gap {
    pub(crate) square: u8,
    pub(crate) group: u8,
}

impl Gap {
    pub(crate) fn new(square: usize, group: usize) -> Self {
        Self { square: square as u8, group: group as u8 }
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.square) % 64
    }

    fn place(self) -> usize {
        usize::from(self.group) % 64
    }
}

/// What the next mark does: it joins two groups, or closes a loop and is collapsed into a gap.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Link(Gap, Gap),
    Land(Gap),
}

impl Step {
    /// The square that it lands a mark in, if any.
    pub(crate) fn landing(self) -> Squares {
        match self {
            Self::Link(..) => Squares::default(),
            Self::Land(gap) => Squares::only(gap.index()),
        }
    }

    /// Its gaps, with the earlier group's first.
    fn ordered(self) -> (Gap, Gap) {
        match self {
            Self::Link(a, b) if a.group < b.group => (a, b),
            Self::Link(a, b) => (b, a),
            Self::Land(gap) => (gap, gap),
        }
    }
}

/// What a step replaced.
#[derive(Clone, Copy, Debug)]
struct Replaced<const N: usize> {
    groups: [Group<N>; 2],
    standing: Lines<N>,
    spared: BySquare<Lines<N>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Node<const N: usize> {
    /// The lines that no landed mark blocks.
    pub(crate) standing: Lines<N>,
    pub(crate) history: History,
    groups: BySquare<Group<N>>,
    group_count: usize,
    through: BySquare<Lines<N>>,
    /// By gap.
    spared: BySquare<Lines<N>>,
    /// By the number of groups that the step left.
    trail: Vec<Replaced<N>>,
}

impl<const N: usize> Node<N> {
    /// A quantum position, less the closing move if a loop waits to be collapsed.
    pub(crate) fn new(position: &Position) -> Box<Self> {
        let (groups, spared) = ([Group::single(0, Lines::NONE); 2], [Lines::ALL; 64]);
        let open = position.open_squares().count();
        let mut node = Box::new(Self {
            standing: Lines::NONE,
            history: History::of_landed(position),
            groups: [groups[0]; 64],
            group_count: open,
            through: [Lines::NONE; 64],
            spared,
            trail: vec![Replaced { groups, standing: Lines::NONE, spared }; open],
        });
        for (number, line) in position.setup().lines().enumerate() {
            let mut standing = Lines::both(number);
            for square in line.squares() {
                node.through[square.index()] = node.through[square.index()] | Lines::both(number);
                if let Some(mark) = position.landed(square) {
                    standing = standing & Lines::of(mark.player());
                }
            }
            node.standing = node.standing | standing;
        }
        for (place, square) in position.open_squares().enumerate() {
            node.groups[place] = Group::single(square.index(), node.through(square.index()));
        }
        for spooky in position.spooky_moves() {
            let [a, b] = spooky.squares.map(|square| node.gap(square.index()));
            if a.group != b.group {
                node.history.made = usize::from(spooky.mark.subscript()) - 1;
                node.play(Step::Link(a, b));
            }
        }
        node.history.made = position.setup().area() - node.group_count;
        node
    }

    pub(crate) fn mover(&self) -> Player {
        maker_of(self.history.made + 1)
    }

    pub(crate) fn groups(&self) -> &[Group<N>] {
        &self.groups[..self.group_count % 64]
    }

    fn gap(&self, square: usize) -> Gap {
        let group = self.groups().iter().position(|group| group.squares.has(square));
        Gap::new(square, group.unwrap_or_default())
    }

    #[inline(always)]
    pub(crate) fn for_each_gap(&self, mut visit: impl FnMut(Gap)) {
        for (place, group) in self.groups().iter().enumerate() {
            group.squares.for_each(|square| visit(Gap::new(square, place)));
        }
    }

    /// An action's squares. A collapse has its landing twice.
    pub(crate) fn gaps(&self, action: Action) -> [Gap; 2] {
        match action {
            Action::Spooky(a, b) => [a, b],
            Action::Collapse(square) | Action::Classic(square) => [square; 2],
            Action::Measure(_) => unreachable!("a quantum position has no measurement"),
        }
        .map(|square| self.gap(square.index()))
    }

    pub(crate) fn group(&self, gap: Gap) -> &Group<N> {
        &self.groups[gap.place()]
    }

    pub(crate) fn through(&self, square: usize) -> Lines<N> {
        self.through[square % 64]
    }

    /// The lines that are spared by the outcome with this gap.
    pub(crate) fn spared(&self, gap: usize) -> Lines<N> {
        self.spared[gap % 64]
    }

    /// Those that are still spared once a player has filled the gap.
    pub(crate) fn filled(&self, gap: usize, player: Player) -> Lines<N> {
        self.spared(gap) - (self.through(gap) - Lines::of(player))
    }

    /// The last group moves into the place that falls free.
    pub(crate) fn play(&mut self, step: Step) {
        let mover = self.mover();
        let (near, far) = step.ordered();
        let [in_near, in_far] = [near, far].map(|gap| self.filled(gap.index(), mover));
        self.group_count -= 1;
        let replaced = &mut self.trail[self.group_count];
        replaced.groups = [near, far].map(|gap| self.groups[gap.place()]);
        replaced.standing = self.standing;
        let [first, second] = &replaced.groups;
        if let Step::Link(..) = step {
            // With the gap on one side, the new mark is pushed to the other and settles that side.
            for (group, settled) in [(first, in_far), (second, in_near)] {
                for gap in group.squares {
                    replaced.spared[gap] = self.spared[gap];
                    self.spared[gap] = self.spared[gap] & settled;
                }
            }
            self.groups[near.place()] = Group {
                squares: first.squares | second.squares,
                size: first.size + second.size,
                touched: first.touched | second.touched,
                spared: first.spared & in_far | second.spared & in_near,
                safe: first.safe & in_far | second.safe & in_near,
            };
        } else {
            self.standing = self.standing & in_near;
        }
        self.history.add([near.square, far.square], [first.squares, second.squares]);
        self.groups[far.place()] = self.groups[self.group_count % 64];
    }

    /// Takes back the latest step.
    pub(crate) fn take_back(&mut self, step: Step) {
        let (near, far) = step.ordered();
        let replaced = &self.trail[self.group_count];
        if let Step::Link(..) = step {
            for gap in self.groups[near.place()].squares {
                self.spared[gap] = replaced.spared[gap];
            }
        }
        self.groups[self.group_count % 64] = self.groups[far.place()];
        [self.groups[near.place()], self.groups[far.place()]] = replaced.groups;
        self.standing = replaced.standing;
        self.group_count += 1;
        self.history.made -= 1;
    }
}
