//! Wins by an unbroken run of fours and open threes.
//!
//! The attacker tries only likely threats, but the defender every answer, its own fours included.
//! So a win is a proof, while a failure proves nothing. A failure is *sure* if more depth would not
//! change it.

use crate::classic::entry::Entry;
use crate::classic::node_result::NodeResult;
use crate::classic::prover::tactics::Tactics;
use crate::classic::searcher::{LONGEST_LINE, Pending, Searcher};

/// Keeps failures apart from what the table holds about the position itself.
const FAILURE: u64 = 1;
const MAX_THREATS: u8 = 16;

/// How far an attack has come.
#[derive(Clone, Copy)]
struct Attack {
    ply: u8,
    /// The threats that may yet be made, before a last run of fours.
    threats: u8,
    previous: Option<usize>,
}

impl Searcher {
    /// A win for the mover, with the fewest threats, if one is found within so many nodes.
    pub(crate) async fn forcing_win(&mut self, ply: u8, nodes: i64) -> Option<NodeResult> {
        let outer_limit = self.limit;
        self.limit = outer_limit.min(self.board.work + nodes);
        let mut win = None;
        for threats in 1..=MAX_THREATS {
            let Some(result) = self.attack(Attack { ply, threats, previous: None }).await else {
                break;
            };
            win = Some(result).filter(|result| result.is_win());
            if result.is_proof() {
                break;
            }
        }
        self.limit = outer_limit;
        win
    }

    fn attack(&mut self, attack: Attack) -> Pending<'_> {
        Box::pin(async move {
            self.pay().await?;
            match self.board.tactics() {
                Tactics::Decided(result) if result.is_win() => {
                    Some(NodeResult { sure: false, ..result })
                }
                Tactics::MustBlock(square) if attack.ply < LONGEST_LINE => {
                    self.threaten(square, attack).await
                }
                Tactics::Open if attack.threats == 0 || attack.ply >= LONGEST_LINE => {
                    Some(self.board.win_by_fours().unwrap_or(NodeResult::guess(0)))
                }
                Tactics::Open => self.try_threats(attack).await,
                _ => Some(NodeResult::sure(0)),
            }
        })
    }

    async fn try_threats(&mut self, attack: Attack) -> Option<NodeResult> {
        let failure_key = self.board.key.then(FAILURE).then(attack.previous.is_some().into());
        if let Some(Entry { result, depth, .. }) = self.probe(failure_key)
            && (result.sure || depth >= attack.threats)
        {
            return Some(result);
        }
        if let Some(entry) = self.probe(self.board.key).filter(Entry::proves_win) {
            return Some(NodeResult { sure: false, ..entry.result });
        }
        let (mut attacks, mut sure) = (self.board.attacks(attack.previous), true);
        while let Some(square) = attacks.take_best(&mut self.board) {
            let next = Attack { threats: attack.threats - 1, previous: Some(square), ..attack };
            let result = self.threaten(square, next).await?;
            if result.is_win() {
                self.store(self.board.key, Entry::at_least(result, attack.threats));
                return Some(result);
            }
            sure &= result.sure;
        }
        let result = NodeResult { sure, ..NodeResult::guess(0) };
        self.store(failure_key, Entry::at_least(result, attack.threats));
        Some(result)
    }

    async fn threaten(&mut self, square: usize, attack: Attack) -> Option<NodeResult> {
        let undo = self.board.play(square);
        let result = self.defend(Attack { ply: attack.ply + 2, ..attack }).await;
        self.board.take_back(&undo);
        Some(result?.by(square))
    }

    /// What the defender's best answer leaves the attacker.
    async fn defend(&mut self, attack: Attack) -> Option<NodeResult> {
        let defences = match self.board.tactics() {
            Tactics::Decided(result) if result.is_win() => None,
            Tactics::Decided(result) => return Some(NodeResult::guess(-result.score)),
            Tactics::MustBlock(square) => return self.answer(square, attack).await,
            Tactics::Open => self.board.defences(),
        };
        let Some(mut defences) = defences else { return Some(NodeResult::sure(0)) };
        let mut slowest = i32::MAX;
        while let Some(square) = defences.take_best(&mut self.board) {
            let result = self.answer(square, attack).await?;
            if !result.is_win() {
                return Some(result);
            }
            slowest = slowest.min(result.score);
        }
        Some(NodeResult::guess(slowest))
    }

    async fn answer(&mut self, square: usize, attack: Attack) -> Option<NodeResult> {
        let undo = self.board.play(square);
        let result = self.attack(attack).await;
        self.board.take_back(&undo);
        result
    }
}
