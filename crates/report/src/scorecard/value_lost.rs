//! The mean value that a player's actions gave up.

use serde_json::{Value, json};

use super::{GradedGame, Z};

/// Sums over games, of their judged actions `n` and their loss `l`.
#[derive(Debug, Default)]
pub(super) struct ValueLost {
    actions: u64,
    hopeless: u64,
    judged: u64,
    mistakes: u64,
    /// The games that had a judged action.
    games: u32,
    total: f64,
    /// The sums of `l²`, `l n` and `n²`.
    products: [f64; 3],
}

impl ValueLost {
    pub(super) fn add(&mut self, graded: &GradedGame) {
        let losses = graded.losses.iter().map(|&(_, lost)| lost);
        let (n, l) = (graded.losses.len() as f64, losses.clone().sum::<f64>());
        self.actions += u64::from(graded.actions);
        self.hopeless += u64::from(graded.hopeless);
        self.judged += graded.losses.len() as u64;
        self.mistakes += losses.filter(|&lost| lost > 0.0).count() as u64;
        self.games += u32::from(!graded.losses.is_empty());
        self.total += l;
        for (sum, product) in self.products.iter_mut().zip([l * l, l * n, n * n]) {
            *sum += product;
        }
    }

    fn mean(&self) -> Option<f64> {
        (self.judged > 0).then(|| self.total / self.judged as f64)
    }

    /// The 95% interval of a ratio. Games are its samples, since the actions of one are not independent.
    fn interval(&self) -> Option<[f64; 2]> {
        let (mean, games) = (self.mean().filter(|_| self.games > 1)?, f64::from(self.games));
        let [ll, ln, nn] = self.products;
        let residuals = (ll - 2.0 * mean * ln + mean * mean * nn).max(0.0);
        let spread = Z * (residuals * games / (games - 1.0)).sqrt() / self.judged as f64;
        Some([(mean - spread).max(0.0), mean + spread])
    }

    pub(super) fn json(&self) -> Value {
        json!({
            "mean": self.mean(),
            "interval": self.interval(),
            "total": (self.judged > 0).then_some(self.total),
            "actions": self.actions,
            "hopeless": self.hopeless,
            "judged": self.judged,
            "mistakes": self.mistakes,
        })
    }

    pub(super) fn text(&self) -> String {
        let Self { actions, hopeless, judged, mistakes, .. } = self;
        let Some(mean) = self.mean() else {
            return "value lost: unknown, since no action could be judged".to_owned();
        };
        let interval = (self.interval())
            .map(|[low, high]| format!(" (95% confidence interval {low:.3} to {high:.3})"));
        let mut text = format!("value lost: {mean:.3} an action{}", interval.unwrap_or_default());
        text += &format!("\nmistakes: {mistakes} in {judged} judged actions");
        let unproven = actions - hopeless - judged;
        for (count, why) in [(*hopeless, "came in lost games"), (unproven, "have no exact value")] {
            text.extend((count > 0).then(|| format!("; {count} more {why}")));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use qttt_engine::{Game, Player};

    use super::*;

    fn of_games(games: &[&[f64]]) -> ValueLost {
        let mut value_lost = ValueLost::default();
        for losses in games {
            let losses = losses.iter().copied().enumerate().collect();
            let (game, side) = (Game::default(), Player::X);
            value_lost.add(&GradedGame { game, side, actions: 4, hopeless: 0, losses });
        }
        value_lost
    }

    #[test]
    fn with_one_action_a_game_the_interval_is_that_of_a_mean() {
        // The mean is 1, and the standard error is √(1/6) / 2.
        let interval = of_games(&[&[0.5], &[1.0], &[], &[1.0], &[1.5]]).interval().unwrap();
        assert_eq!(interval.map(|bound| (bound * 1e3).round()), [600.0, 1400.0]);
    }

    #[test]
    fn games_that_lose_at_one_rate_leave_no_doubt() {
        let value_lost = of_games(&[&[0.5, 0.0], &[0.0, 0.0, 1.0, 0.0]]);
        assert_eq!((value_lost.interval(), value_lost.mistakes), (Some([0.25; 2]), 2));
    }

    #[test]
    fn what_is_unknown_is_not_zero() {
        assert_eq!(of_games(&[&[], &[]]).mean(), None);
        assert_eq!(of_games(&[&[0.5]]).interval(), None);
    }
}
