//! A game and who plays it. Each change returns the text that tells of it.

use std::collections::HashMap;

use anyhow::Result;
use qttt_engine::{Action, Game, Player, Turn};
use qttt_search::{Engine, Level, random_action};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::screen;
use crate::bots::Bots;

/// The bot that takes one side.
pub(super) struct Opponent {
    side: Player,
    level: Level,
    bots: Bots,
    engine: Engine,
}

impl Opponent {
    pub(super) fn new(side: Player, level: Level, bots: Bots) -> Self {
        Self { side, level, bots, engine: Engine::new() }
    }
}

pub(super) struct Session {
    game: Game,
    /// With none, people play both sides.
    bot: Option<Opponent>,
    /// For the bot and for chance.
    seeds: Pcg64Mcg,
    /// What chance picked after each record, so that undo is no second draw.
    flips: HashMap<String, Action>,
}

impl Session {
    pub(super) fn new(game: Game, bot: Option<Opponent>, seed: u64) -> Self {
        Self { game, bot, seeds: Pcg64Mcg::seed_from_u64(seed), flips: HashMap::new() }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn welcome(&self) -> String {
        let sides = match &self.bot {
            Some(bot) => format!("You are {}, against the {} bot", bot.side.opponent(), bot.level),
            None => "Two players".to_owned(),
        };
        let position = self.game.position();
        let (setup, advice) = (position.setup(), screen::advice(position));
        format!("{sides}, on {setup}.\n{advice}\n{}", screen::position(&self.game))
    }

    pub(super) fn play(&mut self, action: Action) -> Result<String> {
        let news = screen::turn(self.game.play(action)?);
        Ok(format!("\n{news}\n{}", screen::position(&self.game)))
    }

    /// Plays one action, if it is for chance or the bot to pick.
    pub(super) fn act_unasked(&mut self) -> Result<Option<String>> {
        let position = self.game.position();
        if position.waits_for_chance() {
            let fall = random_action(position, self.seeds.next_u64())?;
            let fall = *self.flips.entry(self.game.to_string()).or_insert(fall);
            return self.play(fall).map(Some);
        }
        let Some(bot) = self.bot.as_ref().filter(|bot| bot.side == position.to_act()) else {
            return Ok(None);
        };
        let action = bot.bots.choose(&bot.engine, position, bot.level, self.seeds.next_u64())?;
        self.play(action).map(Some)
    }

    /// Takes back a person's last action, and whatever the bot or chance did after it.
    pub(super) fn undo(&mut self) -> String {
        let bot_side = self.bot.as_ref().map(|bot| bot.side);
        let played = self.game.played();
        let chosen = |turn: &Turn| Some(turn.player) != bot_side && !turn.by_chance;
        let Some(kept) = played.iter().rposition(chosen) else {
            return "There is nothing to undo.".to_owned();
        };
        let undone: Vec<_> = played[kept..].iter().map(|turn| turn.action.to_string()).collect();
        self.game.seek(kept);
        format!("\nTook back {}.\n{}", undone.join(" "), screen::position(&self.game))
    }
}
