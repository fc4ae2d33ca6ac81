//! Wins by an unbroken run of fours and open threes.
//!
//! The attacker tries only likely threats, but the defender every answer, its own fours included.
//! So a win is a proof, while a failure proves nothing. A failure is *sure* if more depth would not
//! change it.

use super::memo::Memo;
use super::searcher::{LONGEST_LINE, Pending, Searcher};
use super::tactics::Outlook;
use super::verdict::Verdict;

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
    pub(super) async fn forcing_win(&mut self, ply: u8, nodes: i64) -> Option<Verdict> {
        let outer_limit = self.limit;
        self.limit = outer_limit.min(self.board.work + nodes);
        let mut win = None;
        for threats in 1..=MAX_THREATS {
            let Some(verdict) = self.attack(Attack { ply, threats, previous: None }).await else {
                break;
            };
            win = Some(verdict).filter(|verdict| verdict.is_win());
            if verdict.is_proof() {
                break;
            }
        }
        self.limit = outer_limit;
        win
    }

    fn attack(&mut self, attack: Attack) -> Pending<'_> {
        Box::pin(async move {
            self.pay().await?;
            match self.board.outlook() {
                Outlook::Decided(verdict) if verdict.is_win() => {
                    Some(Verdict { sure: false, ..verdict })
                }
                Outlook::MustBlock(square) if attack.ply < LONGEST_LINE => {
                    self.threaten(square, attack).await
                }
                Outlook::Open if attack.threats == 0 || attack.ply >= LONGEST_LINE => {
                    Some(self.board.win_by_fours().unwrap_or(Verdict::guess(0)))
                }
                Outlook::Open => self.try_threats(attack).await,
                _ => Some(Verdict::sure(0)),
            }
        })
    }

    async fn try_threats(&mut self, attack: Attack) -> Option<Verdict> {
        let failure_key = self.board.key.then(FAILURE).then(attack.previous.is_some().into());
        if let Some(Memo { verdict, depth, .. }) = self.recall(failure_key)
            && (verdict.sure || depth >= attack.threats)
        {
            return Some(verdict);
        }
        if let Some(memo) = self.recall(self.board.key).filter(Memo::proves_win) {
            return Some(Verdict { sure: false, ..memo.verdict });
        }
        let (mut attacks, mut sure) = (self.board.attacks(attack.previous), true);
        while let Some(square) = attacks.take_best(&mut self.board) {
            let next = Attack { threats: attack.threats - 1, previous: Some(square), ..attack };
            let verdict = self.threaten(square, next).await?;
            if verdict.is_win() {
                self.remember(self.board.key, Memo::at_least(verdict, attack.threats));
                return Some(verdict);
            }
            sure &= verdict.sure;
        }
        let verdict = Verdict { sure, ..Verdict::guess(0) };
        self.remember(failure_key, Memo::at_least(verdict, attack.threats));
        Some(verdict)
    }

    async fn threaten(&mut self, square: usize, attack: Attack) -> Option<Verdict> {
        let undo = self.board.play(square);
        let verdict = self.defend(Attack { ply: attack.ply + 2, ..attack }).await;
        self.board.take_back(&undo);
        Some(verdict?.by(square))
    }

    /// What the defender's best answer leaves the attacker.
    async fn defend(&mut self, attack: Attack) -> Option<Verdict> {
        let defences = match self.board.outlook() {
            Outlook::Decided(verdict) if verdict.is_win() => None,
            Outlook::Decided(verdict) => return Some(Verdict::guess(-verdict.score)),
            Outlook::MustBlock(square) => return self.answer(square, attack).await,
            Outlook::Open => self.board.defences(),
        };
        let Some(mut defences) = defences else { return Some(Verdict::sure(0)) };
        let mut slowest = i32::MAX;
        while let Some(square) = defences.take_best(&mut self.board) {
            let verdict = self.answer(square, attack).await?;
            if !verdict.is_win() {
                return Some(verdict);
            }
            slowest = slowest.min(verdict.score);
        }
        Some(Verdict::guess(slowest))
    }

    async fn answer(&mut self, square: usize, attack: Attack) -> Option<Verdict> {
        let undo = self.board.play(square);
        let verdict = self.attack(attack).await;
        self.board.take_back(&undo);
        verdict
    }
}
