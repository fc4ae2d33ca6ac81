//! `qttt serve`: the page and a relay for its live games, on one port.

mod addresses;
mod http;
mod limits;
mod qr;
mod relay;
mod site;
mod store;

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;
use tokio::net::TcpListener;

use crate::terminal;
use relay::Relay;
use store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 7683)]
    port: u16,
    /// Let other devices on the network connect, and not only this computer
    #[arg(long)]
    lan: bool,
    /// The folder that keeps the games [default: qttt in your own data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The most messages to keep; a game has one for each player
    #[arg(long, value_name = "N", default_value = "20000")]
    max_messages: NonZeroUsize,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    // The relay depends on there being one thread: see `relay::connection`.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.context("can't start the server")?.block_on(serve(args))
}

/// Runs until the process is ended. A message is stored before it is confirmed, so any end is safe.
async fn serve(args: &Args) -> Result<ExitCode> {
    let listener = listen(args).await?;
    let folder = args.data.clone().map_or_else(default_folder, Ok)?;
    let store = Arc::new(Store::open(&folder, args.max_messages.get())?);
    allow_enough_open_files();
    announce(args.lan, listener.local_addr()?.port(), &folder)?;

    tokio::spawn(store.clone().keep_removing_expired());
    match http::accept_forever(listener, Relay::new(store)).await {}
}

async fn listen(&Args { port, lan, .. }: &Args) -> Result<TcpListener> {
    let ip = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    match TcpListener::bind((ip, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is already in use. Stop the program that has it, or choose another with --port"
        ),
        bound => bound.with_context(|| format!("can't listen on port {port}")),
    }
}

fn default_folder() -> Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy()
        .context("can't find your data folder. Choose a folder with --data")?;
    // On Windows this is the local AppData, which a school's network doesn't copy at every sign-in.
    let parent = if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() };
    Ok(parent.join("qttt"))
}

/// Every connection is an open file, and macOS starts a program with room for only 256.
fn allow_enough_open_files() {
    let wanted = limits::OPEN_FILES;
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < wanted
    {
        terminal::complain(format_args!(
            "the system allows only {allowed} open files, which limits the connections"
        ));
    }
}

/// Other programs read the page's address from the first line.
fn announce(lan: bool, port: u16, folder: &Path) -> Result<()> {
    let address = |ip: &Ipv4Addr| format!("http://{ip}:{port}/");
    let ips = if lan { addresses::of_this_computer()? } else { Vec::new() };
    let page = address(ips.first().unwrap_or(&Ipv4Addr::LOCALHOST));
    terminal::print(format_args!("Quantum Tic-Tac-Toe is at {page}\n"))?;
    qr::print(&page)?;

    let reach = match ips.as_slice() {
        [] if lan => "This computer is on no network. Connect it, and start again.".to_owned(),
        [] => "Only this computer can open it. To let others in, add --lan.".to_owned(),
        [_] => "Anyone on this network can open it.".to_owned(),
        [_, others @ ..] => {
            let others = Vec::from_iter(others.iter().map(address)).join(" or ");
            format!("Anyone on this network can open it. If they can't, try {others}")
        }
    };
    let folder = folder.display();
    terminal::print(format_args!("\n{reach}\nGames are kept in {folder}\nPress Ctrl+C to stop."))?;
    Ok(())
}
