//! The file in which a match saves its games.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use qttt_engine::Player;

use super::outcome::Outcome;

pub(super) struct Records {
    path: PathBuf,
    /// Unbuffered, so that an interrupted match leaves whole lines.
    file: File,
    /// Whether it still holds what it did before. That goes only once there is a game to replace it.
    is_stale: bool,
}

impl Records {
    /// A file that holds anything is refused, unless it may be `overwritten`.
    pub(super) fn open(path: &Path, overwritten: bool) -> Result<Self> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(|| cannot_write(path))?;
        let is_stale = file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        ensure!(overwritten || !is_stale, "{} exists; --overwrite replaces it", path.display());
        Ok(Self { path: path.to_owned(), file, is_stale })
    }

    pub(super) fn save(&mut self, outcome: &Outcome) -> Result<()> {
        let context = || cannot_write(&self.path);
        if std::mem::take(&mut self.is_stale) {
            File::create(&self.path).with_context(context)?;
        }
        self.file.write_all(line(outcome).as_bytes()).with_context(context)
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
