//! The file in which a match saves its games.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use qttt_engine::Player;

use super::outcome::Outcome;

pub(super) struct Records {
    path: PathBuf,
    /// Unbuffered, so that an interrupted match leaves whole lines.
    file: File,
}

impl Records {
    pub(super) fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), file })
    }

    pub(super) fn save(&mut self, outcome: &Outcome) -> Result<()> {
        self.file.write_all(line(outcome).as_bytes()).with_context(|| cannot_write(&self.path))
    }
}

fn line(outcome: &Outcome) -> String {
    let (game, ordinal) = (&outcome.game, outcome.ordinal());
    let [x, o] = [Player::X, Player::O].map(|side| outcome.contestant(side));
    let explain = |fault| format!("; {} forfeits: {fault}", game.position().to_act());
    let forfeit = outcome.forfeit.as_ref().map(explain).unwrap_or_default();
    format!("{game} # game {ordinal}: X is {x}, O is {o}{forfeit}\n")
}

fn cannot_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
