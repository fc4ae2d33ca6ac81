use qttt_engine::{Player, Score};

/// A smaller gap between two estimates means little. Proven values differ by more, or not at all.
pub(crate) const NOISE: f32 = 0.3;

/// Keeps an estimate apart from a proven win.
pub(crate) const SUREST: f32 = 0.99;

/// The margin of a win that may be outright or on the tie-break: midway between the two.
const SOME_WIN: f32 = 0.75;

/// What a position or an action is worth to X.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The score under perfect play.
    Proven(Score),
    /// Where chance has a part, X's exact expected margin under perfect play. A certain outright win is
    /// [`Value::Proven`].
    Expected(f32),
    /// This player is proven to win, but not yet whether outright or on the tie-break.
    Wins(Player),
    /// A guess at [`Score::margin`], strictly between -1 and 1.
    Estimate(f32),
    /// Nothing is known, since no search has reached it.
    Unsearched,
}

impl Value {
    /// The score, if it is a fact.
    pub fn proven(self) -> Option<Score> {
        match self {
            Self::Proven(score) => Some(score),
            _ => None,
        }
    }

    /// X's margin under perfect play, on average where chance has a part, if it is a fact.
    pub fn exact(self) -> Option<f64> {
        match self {
            Self::Proven(score) => Some(score.margin()),
            Self::Expected(mean) => Some(mean.into()),
            _ => None,
        }
    }

    /// Who is proven to win.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Proven(score) => score.winner(),
            Self::Wins(player) => Some(player),
            _ => None,
        }
    }

    /// Whether a player is proven to lose.
    pub(crate) fn is_loss_for(self, player: Player) -> bool {
        self.winner() == Some(player.opponent())
    }

    /// Whether it rests on no estimate.
    pub fn is_certain(self) -> bool {
        !matches!(self, Self::Estimate(_) | Self::Unsearched)
    }

    /// A player's margin, exact or guessed.
    pub fn worth_to(self, player: Player) -> Option<f32> {
        let for_x = match self {
            Self::Proven(score) => score.margin() as f32,
            Self::Expected(margin) | Self::Estimate(margin) => margin,
            Self::Wins(winner) => return Some(if winner == player { SOME_WIN } else { -SOME_WIN }),
            Self::Unsearched => return None,
        };
        Some(if player == Player::X { for_x } else { -for_x })
    }

    /// Whether a player who could have had `best` keeps as much with this. Between estimates, nearly as
    /// much will do. A proven loss never does, unless `best` is one too.
    pub(crate) fn keeps(self, best: Self, player: Player) -> bool {
        let (Some(own), Some(most)) = (self.worth_to(player), best.worth_to(player)) else {
            return false;
        };
        if self.exact().and(best.exact()).is_some() {
            own >= most
        } else {
            most - own < NOISE && (!self.is_loss_for(player) || best.is_loss_for(player))
        }
    }

    /// Whether it wins, draws or loses as `best` does, tie-break or not. A likely win does not keep
    /// a certain one.
    pub(crate) fn keeps_outcome(self, best: Self, player: Player) -> bool {
        let outcome = |value: Self| value.worth_to(player).map(|it| (it > NOISE, it < -NOISE));
        let leaves_to_chance = matches!(self, Self::Expected(_)) && best.winner() == Some(player);
        let is_alike = outcome(self) == outcome(best) && !leaves_to_chance;
        self != Self::Unsearched && (is_alike || self.keeps(best, player))
    }
}
