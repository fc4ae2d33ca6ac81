//! One module a subcommand, each with its `Args` and a `run`.

pub mod analyse;
pub mod bot_match;
pub mod bot_move;
pub mod check_relays;
pub mod perft;
pub mod play;
pub mod replay;
pub mod review;
pub mod serve;
pub mod solve;
