//! The levels below `best`. They use the same lookahead, but see the board as a person might: not far
//! ahead, with some lines liked too well, and some of the opponent's not noticed at all.

use qttt_engine::{Phase, Position, Setup};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::Level;
use crate::quantum::lookahead::search::{Lookahead, lookahead};
use crate::quantum::position::sets::Lines;
use crate::quantum::root::deepening::Deepening;
use crate::quantum::root::moves::RootMove;
use crate::quantum::root::task::Task;
use crate::sliced::Budget;

/// How well a level plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// The moves that it looks ahead.
    depth: i32,
    /// The most that chance adds to the rating of an action.
    noise: i16,
    /// How many times as much an action's static evaluation counts as its rating.
    static_weight: i32,
    /// By how many percent it may misjudge the worth of a line.
    misjudgement: u32,
    /// By how many percent it likes a line better for each of its own marks that has landed there.
    own_mark_bonus: u32,
    /// How much the opponent's lines count, as a percentage of its own.
    caution: u32,
    /// About how many of the opponent's lines it overlooks in ten moves.
    oversights: u32,
    /// Whether it notices every line that the next collapse could complete.
    alert: bool,
}

impl Skill {
    const EASY: Self = Self {
        depth: 1,
        noise: 950,
        static_weight: 2,
        misjudgement: 30,
        own_mark_bonus: 0,
        caution: 50,
        oversights: 160,
        alert: false,
    };
    const NORMAL: Self = Self {
        depth: 1,
        noise: 550,
        static_weight: 8,
        misjudgement: 12,
        own_mark_bonus: 0,
        caution: 50,
        oversights: 150,
        alert: true,
    };
    const HARD: Self = Self {
        depth: 2,
        noise: 50,
        static_weight: 0,
        misjudgement: 10,
        own_mark_bonus: 0,
        caution: 100,
        oversights: 48,
        alert: true,
    };

    pub(crate) fn of(level: Level, setup: Setup) -> Option<Self> {
        let skill = match level {
            Level::Random | Level::Easy => Self::EASY,
            Level::Normal => Self::NORMAL,
            Level::Hard => Self::HARD,
            Level::Best => return None,
        };
        // A slip costs little on a small, drawn board, and the game on a sharp one.
        Some(match (level, setup.area(), setup.line_length()) {
            // With its search alone, it walks into one tie-break again and again.
            (Level::Hard, 9, _) => Self { oversights: 20, static_weight: 8, ..skill },
            (Level::Hard, _, 3) => Self { oversights: 0, ..skill },
            (_, ..=16, _) => skill,
            (Level::Hard, ..) => Self { oversights: 8, ..skill },
            (Level::Normal, ..) => {
                Self { oversights: 28, caution: 75, noise: 330, own_mark_bonus: 15, ..skill }
            }
            _ => Self { oversights: 55, caution: 65, ..skill },
        })
    }

    pub(crate) async fn play(self, task: Task, mut rng: Pcg32, budget: Budget) {
        let Task { position, table, root, .. } = task;
        root.get().vary(&position, self.noise, &mut rng);
        let mut lookahead = lookahead(&position, &table, &budget);
        self.handicap(&mut *lookahead, &position, &mut rng);
        let mut deepening = Deepening::new(lookahead, root.clone());
        self.blend_in_static_evals(&mut root.get().moves);
        for depth in 1..=self.depth {
            deepening.find_leader(depth).await;
        }
    }

    /// Counts against each move how much worse it looks without a search than the best.
    fn blend_in_static_evals(self, moves: &mut [RootMove]) {
        let top = moves.iter().map(|each| i32::from(each.rating.0)).max().unwrap_or(0);
        for each in moves {
            each.noise -= ((top - i32::from(each.rating.0)) * self.static_weight).min(2_000) as i16;
        }
    }

    /// Gives a lookahead this level's view of a position, which is drawn anew for each action.
    fn handicap(self, on: &mut dyn Lookahead, position: &Position, rng: &mut Pcg32) {
        let (salt, mut line_weights, mut overlooked) =
            (rng.random::<u32>() | 1, [1.0; 256], Lines::NONE);
        let (setup, lines_left) = (position.setup(), on.live_lines());
        let opposing = lines_left.live & Lines::of(position.to_act().opponent());
        let noticed = match position.phase() {
            // Whoever chooses a collapse has both outcomes before their eyes.
            Phase::Collapsing => Lines::ALL,
            _ if self.alert => lines_left.one_away,
            _ => Lines::NONE,
        };
        for (number, line) in setup.lines().enumerate() {
            let both = Lines::both(number);
            let marks = line.squares().filter_map(|square| position.landed(square));
            let own = marks.filter(|mark| mark.player() == position.to_act()).count() as u32;
            let liking = rng.random_range(100 - self.misjudgement..=100 + self.misjudgement)
                + self.own_mark_bonus * own;
            let liking = liking as f32 / 100.0;
            both.for_each(|line| line_weights[line] = liking);
            (both & opposing).for_each(|line| line_weights[line] *= self.caution as f32 / 100.0);

            let mut squares = line.squares().map(|square| square.index());
            let step = squares.next().zip(squares.next()).map_or(1, |(a, b)| a.abs_diff(b));
            // A diagonal is the easier to miss.
            let odds = self.oversights * if step == 1 || step == setup.width() { 2 } else { 3 };
            if rng.random_range(0..25 * (opposing.count() as u32 + 4)) < odds {
                overlooked = overlooked | (both & opposing);
            }
        }
        on.handicap(&line_weights, overlooked - noticed, salt);
    }
}
