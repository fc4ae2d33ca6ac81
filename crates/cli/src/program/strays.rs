//! Finds the processes that left a program's process group, as daemons and `timeout` do.
//! Linux can make this process the parent of each once its own parent has died.

use std::fs;

use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpid, getsid};

pub(super) fn adopt() {
    // Where this is refused, the process groups are still killed.
    let _ = set_child_subreaper(true);
}

/// Kills the adopted processes whose session is `doomed`, and then those that they leave.
pub(super) fn kill_where(doomed: impl Fn(u32) -> bool) {
    // A shell can hand down children of its own, as in `>(gzip)`. No program can join their session.
    let Ok(own_session) = getsid(None) else { return };
    let is_stray = |&child: &Pid| {
        getsid(Some(child))
            .is_ok_and(|session| session != own_session && doomed(session.as_raw().unsigned_abs()))
    };
    let bury =
        |&child: &Pid| kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None)).is_ok();
    while children().filter(is_stray).filter(bury).count() > 0 {}
}

fn children() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    processes.map(Pid::from_raw).filter(|&process| parent(process) == Some(getpid()))
}

fn parent(process: Pid) -> Option<Pid> {
    // The line is "pid (name) state parent …", and the name may hold any bytes.
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok().map(Pid::from_raw)
}
