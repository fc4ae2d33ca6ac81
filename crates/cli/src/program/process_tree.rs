//! Starts a program so that it, and all that it starts, can be killed together.
//!
//! On Unix it leads a session, which is killed here, on a signal too. On Windows it is in a job,
//! which the system also kills when the command ends in any way.

use std::collections::BTreeMap;
use std::io;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Every program that is running. A signal's handler keeps the lock, so that nothing more starts,
/// and no game is forfeited for a death that it caused.
static RUNNING: Mutex<Running> = Mutex::new(Running { started: 0, programs: BTreeMap::new() });

struct Running {
    started: u64,
    programs: BTreeMap<u64, Box<dyn ChildWrapper>>,
}

impl Running {
    fn lock() -> MutexGuard<'static, Self> {
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kill(&mut self, key: u64) {
        let Some(mut program) = self.programs.remove(&key) else { return };
        // It fails if nothing is left to kill.
        let _ = program.kill();
        // A process with a session of its own could belong to any program that is still running.
        #[cfg(target_os = "linux")]
        super::strays::kill_where(|session| session == program.id() || self.programs.is_empty());
    }

    #[cfg(unix)]
    fn kill_all() -> MutexGuard<'static, Self> {
        let mut running = Self::lock();
        while let Some(&key) = running.programs.keys().next() {
            running.kill(key);
        }
        running
    }
}

/// A program and its descendants, which are killed when this is dropped.
pub(super) struct ProcessTree {
    key: u64,
}

impl ProcessTree {
    /// Standard error is left to the program, for its author to read.
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut running = Running::lock();
        let key = running.started;
        if key == 0 {
            #[cfg(target_os = "linux")]
            super::strays::adopt();
            #[cfg(unix)]
            crate::signals::before_dying(Running::kill_all)?;
        }
        running.started += 1;

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        let mut program = command.spawn()?;
        let pipes = program.stdin().take().zip(program.stdout().take());
        let (input, output) = pipes.expect("both streams are piped");
        running.programs.insert(key, program);
        Ok((Self { key }, input, output))
    }

    /// How the program itself ended, if it has. Its descendants may live on.
    pub(super) fn exit_status(&self) -> Option<ExitStatus> {
        Running::lock().programs.get_mut(&self.key)?.inner_mut().try_wait().ok()?
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        Running::lock().kill(self.key);
    }
}
