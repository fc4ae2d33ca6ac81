//! How the wave game's bots score against each other, at the page's budget. It takes a while.
//!
//! `cargo bench --package qttt-search --bench wave -- [GAMES] [NODES]`

#[path = "../tests/bots/wave_match.rs"]
mod wave_match;

use qttt_search::Level;
use wave_match::{Contestant, share};

/// A quarter of a second or so on a desktop, and so well within the page's second.
const NODES: u64 = 5_000_000;
const GAMES: u64 = 1_000;

fn main() {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse().ok());
    let (games, nodes) = (numbers.next().unwrap_or(GAMES) as u32, numbers.next().unwrap_or(NODES));
    for (&weak, &strong) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let pair = [strong, weak].map(Contestant::Usual);
        println!("{strong} against {weak}: {:.1}%", 100.0 * share(pair, games, nodes));
    }
    let pair = [Contestant::Usual(Level::Best), Contestant::WithoutMixes(Level::Best)];
    println!("best against best without mixes: {:.1}%", 100.0 * share(pair, games, nodes));
}
