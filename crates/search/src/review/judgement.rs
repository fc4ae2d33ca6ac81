//! Whether an action was a mistake, given a search of its position and what came of it.

use qttt_engine::{Action, Player, Position};

use super::{Alternative, Moment, Reviewed};
use crate::Value;
use crate::inquiry::Answers;
use crate::symmetry::{Symmetry, representative};
use crate::value::{NOISE, SUREST};

/// A position that is worth no more than this is as good as lost.
const LOST: f32 = -0.7;
/// The action that leads to one is marked for a smaller drop than any other.
const FATAL_DROP: f32 = 0.2;

/// An action that was taken, and what is known of the position that it led to.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub(super) action: Action,
    pub(super) value: Value,
    pub(super) winner: Option<Player>,
}

/// The fall of a coin is nobody's mistake. Of the side that came up, hindsight knows best.
pub(super) fn flip(answers: &Answers, played: Played) -> Moment {
    let landed = played.value.worth_to(Player::X);
    let other = answers.actions.iter().find(|each| each.0 != played.action);
    let mean = (landed + other.map_or(landed, |each| each.1.worth_to(Player::X))) / 2.0;
    let value =
        if answers.exact { answers.value } else { Value::Estimate(mean.clamp(-SUREST, SUREST)) };
    Moment { luck: Some(landed - mean), ..Moment::plain(value, Some(answers)) }
}

/// A proof settles what the action played is worth, and so does a game that turned out lost. Between
/// any other two estimates, the search's and hindsight's, the player has the benefit of the doubt.
pub(super) fn judge(position: &Position, answers: &Answers, played: Played) -> Reviewed {
    let worth = |value: Value| value.worth_to(position.to_act());
    let higher = |a, b| if worth(b) > worth(a) { b } else { a };
    let symmetries = Symmetry::of(position);
    let is_played =
        |action| representative(&symmetries, action) == representative(&symmetries, played.action);

    let mut ranking = answers.ranking(position.to_act());
    let foreseen =
        ranking.iter().find(|each| each.0 == played.action).map_or(played.value, |it| it.1);
    let [own, hindsight] = match (foreseen, played.value) {
        _ if answers.exact => [foreseen; 2],
        (_, proven @ Value::Proven(_)) | (proven @ Value::Proven(_), _) => [proven; 2],
        _ if played.winner.is_some() || worth(played.value) <= LOST => [played.value; 2],
        _ => [higher(foreseen, played.value), played.value],
    };
    ranking.iter_mut().filter(|each| is_played(each.0)).for_each(|each| each.1 = own);
    let rival = ranking.iter().copied().find(|each| !is_played(each.0));

    let best = rival.map_or(hindsight, |(_, value)| higher(hindsight, value));
    let value = match answers.value {
        exact if answers.exact => exact,
        Value::Estimate(_) if ranking.iter().any(|each| each.1.proven().is_none()) => {
            Value::Estimate(best.worth_to(Player::X).clamp(-SUREST, SUREST))
        }
        Value::Estimate(_) => best,
        proven => proven,
    };
    let is_mistake = |rival: f32| {
        let fatal = worth(own) <= LOST && rival > LOST;
        rival - worth(own) >= if fatal { FATAL_DROP } else { NOISE }
            || answers.exact && rival > worth(own)
    };
    let moment = Moment::plain(value, Some(answers));
    let Some((better, best)) = rival.filter(|&(_, value)| is_mistake(worth(value))) else {
        return (moment, Vec::new());
    };
    let tolerance =
        if answers.exact { f32::EPSILON } else { NOISE }.min((worth(best) - worth(own)) / 2.0);
    let alternatives = ranking.into_iter().map(|(action, value)| Alternative {
        action,
        value,
        exact: answers.exactly(value),
        keeps_value: worth(best) - worth(value) < tolerance,
    });
    (Moment { better: Some(better), ..moment }, alternatives.collect())
}
