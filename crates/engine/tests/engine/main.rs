//! The engine, tested through its public interface. One binary, since each costs a link.

mod baselines;
mod chat;
mod classic;
mod classical;
mod counters;
mod history;
mod links;
mod lists;
mod model;
mod notations;
mod records;
mod refusals;
mod rules;
mod strategies;
mod threads;
mod tic_tac_toe;
mod trees;
mod vectors;
mod wave;
