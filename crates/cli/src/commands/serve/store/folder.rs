//! The stored messages on disk: `messages/ID.json` for each, in a folder that one server holds.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use fs4::{FileExt, TryLockError};
use nostr::{Event, EventId, JsonUtil};

use crate::terminal;

#[derive(Debug)]
pub struct Folder {
    messages: PathBuf,
    /// The system releases the lock when the process ends, however it ends.
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let cannot_use = || format!("can't keep games in {}", path.display());
        let messages = path.join("messages");
        fs::create_dir_all(&messages).with_context(cannot_use)?;
        let lock = File::options().create(true).truncate(false).write(true).open(path.join("lock"));
        let lock = lock.with_context(cannot_use)?;
        // The standard library's method of the same name needs a later Rust than ours.
        match FileExt::try_lock(&lock) {
            Ok(()) => Ok(Self { messages, _lock: lock }),
            Err(TryLockError::WouldBlock) => bail!(
                "another qttt serve keeps its games in {}. Stop it, or choose another folder with --data",
                path.display()
            ),
            Err(TryLockError::Error(error)) => Err(error).with_context(cannot_use),
        }
    }

    /// Removes any message that is damaged, and leaves alone files that aren't named like one.
    pub fn read_all(&self) -> Result<Vec<Event>> {
        let cannot_read = |path: &Path| format!("can't read {}", path.display());
        let mut messages = Vec::new();
        for file in fs::read_dir(&self.messages).with_context(|| cannot_read(&self.messages))? {
            let path = file.with_context(|| cannot_read(&self.messages))?.path();
            let Some(id) = id_in_name(&path) else { continue };
            match Event::from_json(fs::read(&path).with_context(|| cannot_read(&path))?) {
                Ok(message) if message.id == id => messages.push(message),
                _ => {
                    terminal::complain(format_args!("removing {}: it is damaged", path.display()));
                    self.remove(&id);
                }
            }
        }
        Ok(messages)
    }

    /// It doesn't wait for the disk, which would delay every move. After a power cut, the page sends
    /// its latest message again.
    pub fn write(&self, message: &Event) -> Result<()> {
        let path = self.path(&message.id);
        fs::write(&path, message.as_json())
            .inspect_err(|_| self.remove(&message.id))
            .with_context(|| format!("can't write {}", path.display()))
    }

    pub fn remove(&self, id: &EventId) {
        // A file that stays is found to be old at the next start, and is removed then.
        let _ = fs::remove_file(self.path(id));
    }

    fn path(&self, id: &EventId) -> PathBuf {
        self.messages.join(format!("{id}.json"))
    }
}

fn id_in_name(path: &Path) -> Option<EventId> {
    EventId::from_hex(path.file_name()?.to_str()?.strip_suffix(".json")?).ok()
}
