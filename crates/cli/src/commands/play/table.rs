//! A game and who plays it. Each change returns the text that tells of it.

use anyhow::Result;
use qttt_engine::{Action, Game, Player};
use qttt_search::{Engine, Level};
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
    seeds: Pcg64Mcg,
}

impl Opponent {
    pub(super) fn new(side: Player, level: Level, bots: Bots) -> Result<Self> {
        let seeds = Pcg64Mcg::seed_from_u64(bots.seed()?);
        Ok(Self { side, level, bots, engine: Engine::new(), seeds })
    }
}

pub(super) struct Table {
    game: Game,
    /// With none, people play both sides.
    bot: Option<Opponent>,
}

impl Table {
    pub(super) fn new(game: Game, bot: Option<Opponent>) -> Self {
        Self { game, bot }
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

    /// Plays one action, if the bot is to act.
    pub(super) fn let_bot_act(&mut self) -> Result<Option<String>> {
        let position = self.game.position();
        let Some(bot) = self.bot.as_mut().filter(|bot| bot.side == position.to_act()) else {
            return Ok(None);
        };
        let action = bot.bots.choose(&bot.engine, position, bot.level, bot.seeds.next_u64())?;
        self.play(action).map(Some)
    }

    /// Takes back a person's last action, and whatever the bot did after it.
    pub(super) fn undo(&mut self) -> String {
        let bot_side = self.bot.as_ref().map(|bot| bot.side);
        let played = self.game.played();
        let Some(kept) = played.iter().rposition(|turn| Some(turn.player) != bot_side) else {
            return "There is nothing to undo.".to_owned();
        };
        let undone: Vec<_> = played[kept..].iter().map(|turn| turn.action.to_string()).collect();
        self.game.seek(kept);
        format!("\nTook back {}.\n{}", undone.join(" "), screen::position(&self.game))
    }
}
