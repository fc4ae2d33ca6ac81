//! `qttt serve`, on this computer's loopback address.

mod client;
mod events;
mod limits;
mod relay;
pub mod server;
mod site;
mod start;
mod store;
