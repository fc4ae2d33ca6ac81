//! The levels below `best`. They use the same lookahead, but see the board as a person might: not far
//! ahead, with some lines liked too well, and some of the opponent's not noticed at all.

use qttt_engine::{Phase, Position, Setup};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::deepening::Deepening;
use super::searches::{Estimate, lookahead};
use super::sets::Lines;
use super::standings::Candidate;
use super::task::Task;
use crate::Level;
use crate::sliced::Fuel;

/// How a level sees the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// The moves that it looks ahead.
    depth: i32,
    /// The most that chance adds to the rating of an action.
    whim: i16,
    /// How many times as much an action's looks count as its rating.
    impulse: i32,
    /// By how many percent it may misjudge the worth of a line.
    taste: u32,
    /// By how many percent it likes a line better for each of its own marks that has landed there.
    fondness: u32,
    /// How much the opponent's lines count, as a percentage of its own.
    caution: u32,
    /// About how many of the opponent's lines it overlooks in ten moves.
    oversights: u32,
    /// Whether it notices every line that the next collapse could complete.
    alert: bool,
}

impl Sight {
    const EASY: Self = Self {
        depth: 1,
        whim: 950,
        impulse: 2,
        taste: 30,
        fondness: 0,
        caution: 50,
        oversights: 160,
        alert: false,
    };
    const NORMAL: Self = Self {
        depth: 1,
        whim: 550,
        impulse: 8,
        taste: 12,
        fondness: 0,
        caution: 50,
        oversights: 150,
        alert: true,
    };
    const HARD: Self = Self {
        depth: 2,
        whim: 50,
        impulse: 0,
        taste: 10,
        fondness: 0,
        caution: 100,
        oversights: 48,
        alert: true,
    };

    pub(super) fn of(level: Level, setup: Setup) -> Option<Self> {
        let sight = match level {
            Level::Random | Level::Easy => Self::EASY,
            Level::Normal => Self::NORMAL,
            Level::Hard => Self::HARD,
            Level::Best => return None,
        };
        // A slip costs little on a small, drawn board, and the game on a sharp one.
        Some(match (level, setup.area(), setup.line_length()) {
            (Level::Hard, 9, _) => Self { oversights: 34, ..sight },
            (Level::Hard, _, 3) => Self { oversights: 0, ..sight },
            (_, ..=16, _) => sight,
            (Level::Hard, ..) => Self { oversights: 8, ..sight },
            (Level::Normal, ..) => {
                Self { oversights: 28, caution: 75, whim: 330, fondness: 15, ..sight }
            }
            _ => Self { oversights: 55, caution: 65, ..sight },
        })
    }

    pub(super) async fn play(self, task: Task, mut rng: Pcg32, fuel: Fuel) {
        let Task { position, table, standings, .. } = task;
        standings.get().vary(&position, self.whim, &mut rng);
        let mut lookahead = lookahead(&position, &table, &fuel);
        self.impose(&mut *lookahead, &position, &mut rng);
        let mut deepening = Deepening::new(lookahead, standings.clone());
        self.yield_to_impulse(&mut standings.get().candidates);
        for depth in 1..=self.depth {
            deepening.find_leader(depth).await;
        }
    }

    /// Counts against each candidate how much worse it looks at a glance than the best.
    fn yield_to_impulse(self, candidates: &mut [Candidate]) {
        let top = candidates.iter().map(|each| i32::from(each.rating.0)).max().unwrap_or(0);
        for each in candidates {
            each.whim -= ((top - i32::from(each.rating.0)) * self.impulse).min(2_000) as i16;
        }
    }

    /// Gives a lookahead this level's view of a position, which is drawn anew for each action.
    fn impose(self, on: &mut dyn Estimate, position: &Position, rng: &mut Pcg32) {
        let (salt, mut taste, mut overlooked) = (rng.random::<u32>() | 1, [1.0; 256], Lines::NONE);
        let (setup, outlook) = (position.setup(), on.whole_outlook());
        let opposing = outlook.live & Lines::of(position.to_act().opponent());
        let noticed = match position.phase() {
            // Whoever chooses a collapse has both outcomes before their eyes.
            Phase::Collapsing => Lines::ALL,
            _ if self.alert => outlook.ripe,
            _ => Lines::NONE,
        };
        for (number, line) in setup.lines().enumerate() {
            let both = Lines::both(number);
            let marks = line.squares().filter_map(|square| position.landed(square));
            let own = marks.filter(|mark| mark.player() == position.to_act()).count() as u32;
            let liking =
                rng.random_range(100 - self.taste..=100 + self.taste) + self.fondness * own;
            let liking = liking as f32 / 100.0;
            both.for_each(|line| taste[line] = liking);
            (both & opposing).for_each(|line| taste[line] *= self.caution as f32 / 100.0);

            let mut squares = line.squares().map(|square| square.index());
            let step = squares.next().zip(squares.next()).map_or(1, |(a, b)| a.abs_diff(b));
            // A diagonal is the easier to miss.
            let odds = self.oversights * if step == 1 || step == setup.width() { 2 } else { 3 };
            if rng.random_range(0..25 * (opposing.count() as u32 + 4)) < odds {
                overlooked = overlooked | (both & opposing);
            }
        }
        on.misread(&taste, overlooked - noticed, salt);
    }
}
