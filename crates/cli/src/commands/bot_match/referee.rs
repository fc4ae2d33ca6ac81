//! Plays the games of a match, one at a call.

use anyhow::{Result, bail, ensure};
use qttt_engine::Game;
use qttt_report::Grader;
use qttt_search::Match;

use super::Args;
use super::contestant::{Contestant, Entrant};
use super::outcome::Outcome;
use crate::program::Fault;

pub(super) struct Referee<'a> {
    contestants: [&'a Contestant; 2],
    entrants: [Entrant<'a>; 2],
    series: Match,
    grader: Grader,
}

impl<'a> Referee<'a> {
    pub(super) fn new(args: &'a Args, start: &Game, seed: u64) -> Self {
        let (contestants, opening) = (args.contestants(), usize::from(args.opening));
        Self {
            contestants,
            entrants: contestants.map(|it| Entrant::new(it, args.bots, args.patience)),
            series: Match::new(start.clone(), seed).with_opening(opening),
            grader: Grader::new(start.played().len() + opening),
        }
    }

    /// Whether a contestant stays alive between games, or has yet to say.
    pub(super) fn may_keep_a_program(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.stays_alive() != Some(false))
    }

    pub(super) fn play(&self, number: u32) -> Result<Outcome<'a>> {
        let mut seats = self.entrants.each_ref().map(Entrant::take_seat);
        let mut forfeit = None;
        let game = self.series.play(number, |contestant, game, seed| {
            seats[contestant].act(game, seed).unwrap_or_else(|fault| {
                forfeit = Some((contestant, fault));
                None
            })
        });
        if let Some((contestant, Fault::NoStart(error))) = &forfeit {
            bail!("{} could not be started: {error}", self.contestants[*contestant]);
        }
        let forfeit = forfeit.map(|(_, fault)| fault);
        ensure!(forfeit.is_some() || game.position().score().is_some(), "a bot gave up in {game}");

        let side = Match::first_side(number);
        for (seat, side) in seats.into_iter().zip([side, side.opponent()]) {
            seat.leave(&game, number + 1, side);
        }
        let graded = self.grader.grade(&game, side, &mut ());
        Ok(Outcome { number, contestants: self.contestants, game, graded, forfeit })
    }
}
