//! Tidies up before a signal ends the command.

use std::process::Command;
use std::{io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The signal still ends the command, while what `tidy` returns is alive.
pub fn before_dying<T>(tidy: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    let hangup = (!ignores_hangups()?).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _held = tidy();
            // This fails only for a signal that it doesn't know.
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// As under `nohup`, which a handler would undo. A child inherits the setting, and so shows it.
fn ignores_hangups() -> io::Result<bool> {
    Ok(Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status()?.success())
}
