//! An alpha-beta search that tries only the promising moves, yet knows when it has a proof.
//!
//! A side that had moves left untried is never scored as lost, only as likely to lose. So every win
//! that the search reports is real, and a draw is real when its result is sure.

use crate::classic::entry::Entry;
use crate::classic::lookahead::window::{PLY, Window};
use crate::classic::node_result::{INFINITY, LIKELY_WIN, NodeResult};
use crate::classic::position::shape::Threat;
use crate::classic::prover::tactics::Tactics;
use crate::classic::searcher::{Breadth, LONGEST_LINE, Pending, Searcher};

/// What it is taken to cost when only a four, which a leaf does not try, can answer a fork.
const LAST_RESORT: i32 = 300;

impl Searcher {
    /// What a move is worth to its maker. The move must not complete a line.
    pub(crate) fn try_move(&mut self, square: usize, window: Window) -> Pending<'_> {
        Box::pin(async move {
            let undo = self.board.play(square);
            let reply = self.search(window.of_reply()).await;
            self.board.take_back(&undo);
            reply.map(|reply| NodeResult { score: -reply.score, ..reply }.by(square))
        })
    }

    /// What the board is worth to the mover.
    pub(crate) async fn search(&mut self, mut window: Window) -> Option<NodeResult> {
        self.pay().await?;
        let block = match self.board.tactics() {
            Tactics::Decided(result) => return Some(result),
            Tactics::MustBlock(square) => Some(square),
            Tactics::Open => None,
        };
        let (least, most) = self.board.score_range();
        window.beta = window.beta.min(most);
        // The root has to find a move that earns the least score, and not just know of it.
        if window.ply > 0 {
            window.alpha = window.alpha.max(least);
        }
        if window.alpha >= window.beta {
            return Some(NodeResult::sure(if most <= window.alpha { most } else { least }));
        }
        let result = match block {
            _ if window.ply >= LONGEST_LINE => NodeResult::guess(self.board.estimate()),
            Some(square) => self.try_move(square, window).await?,
            None if window.depth == 0 => self.quiesce(window).await?,
            None => self.probe_or_expand(window).await?,
        };
        Some(NodeResult { score: result.score.clamp(least, most), ..result })
    }

    /// An estimate means little while a run of fours wins or a fork looms, so those are played out.
    async fn quiesce(&mut self, mut window: Window) -> Option<NodeResult> {
        let estimate = self.board.estimate();
        if self.follows_threats
            && estimate < window.beta
            && let Some(win) = self.board.win_by_fours()
        {
            return Some(win);
        }
        let Some(parries) = self.board.parries() else { return Some(NodeResult::guess(estimate)) };
        let has_four = self.board.has(self.board.mover(), Threat::Four);
        let mut best = if has_four { estimate - LAST_RESORT } else { -LIKELY_WIN };
        for square in parries.into_iter().flatten() {
            if best < window.beta {
                window.alpha = window.alpha.max(best);
                best = best.max(self.try_move(square, window).await?.score);
            }
        }
        Some(NodeResult::guess(best))
    }

    async fn probe_or_expand(&mut self, window: Window) -> Option<NodeResult> {
        let known = self.probe(self.board.key);
        if let Some(entry) = known.filter(|_| window.ply > 0) {
            let score = entry.result.score;
            if entry.answers(window.depth, window.alpha, window.beta) {
                return Some(entry.result);
            }
            let settles = entry.proves_win() && score > window.alpha
                || entry.proves_loss() && score < window.beta;
            if settles && self.breadth != Breadth::Exhaustive {
                return Some(NodeResult { sure: false, ..entry.result });
            }
        }
        if self.breadth == Breadth::Selective
            && let Some(score) = window.reverse_futility(&self.board)
        {
            return Some(NodeResult::guess(score));
        }
        if let Some(win) = self.seek_win(window).await.filter(|win| win.score > window.alpha) {
            self.store(self.board.key, Entry::at_least(win, window.depth));
            return Some(win);
        }
        let result = self.expand(window, known.and_then(|entry| entry.result.square)).await?;
        let (at_least, at_most) = (result.score > window.alpha, result.score < window.beta);
        self.store(self.board.key, Entry { result, depth: window.depth, at_least, at_most });
        Some(result)
    }

    /// Looks for a forcing win. Threes are dear, so they are tried only for the move to play, and
    /// against a move that is about to be trusted.
    async fn seek_win(&mut self, window: Window) -> Option<NodeResult> {
        if !self.follows_threats {
            return None;
        }
        let win = self.board.win_by_fours();
        if win.is_some() || window.ply > 1 || window.is_null_window() || window.alpha > LIKELY_WIN {
            return win;
        }
        self.forcing_win(window.ply, window.forcing_nodes()).await
    }

    async fn expand(&mut self, mut window: Window, hash_move: Option<u16>) -> Option<NodeResult> {
        let selective = self.breadth == Breadth::Selective;
        let mut candidates = self.board.candidates(window.ply == 0);
        if candidates.len() == 0 {
            return Some(NodeResult { sure: candidates.complete, ..NodeResult::guess(0) });
        }
        if let Some(square) = hash_move {
            candidates.put_first(square);
        }
        let (mut best, mut all_sure) = (NodeResult::guess(-INFINITY), true);
        for rank in 0.. {
            // While every move is proven to lose, trying all the rest may prove the position lost.
            let is_proving = rank > 0 && best.is_loss() && window.has_depth_to_prove();
            let width = window.width(candidates.defensive, best.score <= -LIKELY_WIN);
            if selective && !is_proving && rank >= width {
                break;
            }
            if is_proving && candidates.len() == 0 && !candidates.complete {
                candidates = self.board.remote_candidates();
            }
            let Some(square) = candidates.take_best(&mut self.board) else { break };
            let may_stop = selective && !candidates.defensive && best.score > -LIKELY_WIN;
            if may_stop && window.is_futile(&self.board, square, rank) {
                candidates.complete = false;
                break;
            }
            let result = self.try_ranked(square, rank, candidates.defensive, window).await?;
            if result.score > best.score {
                best = result;
            }
            if window.ply == 0 && result.score > window.alpha.max(-LIKELY_WIN) {
                self.board.work += self.root.prefer(square);
            }
            if best.score >= window.beta {
                return Some(best);
            }
            window.alpha = window.alpha.max(best.score);
            all_sure &= result.sure || result.is_loss();
        }
        let complete = candidates.complete && candidates.len() == 0;
        let score = if complete { best.score } else { best.score.max(-LIKELY_WIN) };
        Some(NodeResult { score, sure: complete && all_sure, ..best })
    }

    /// A later move is first asked only whether it is better, and the later the more briefly.
    async fn try_ranked(
        &mut self,
        square: usize,
        rank: usize,
        defensive: bool,
        window: Window,
    ) -> Option<NodeResult> {
        let four = self.board.cells[square].threats[self.board.mover()] >= Threat::LoneFour;
        let window = window.shallower(if defensive && !four { PLY / 2 } else { PLY });
        if rank > 0 {
            let exhaustive = self.breadth == Breadth::Exhaustive;
            let reduction =
                if exhaustive || defensive && !four { 0 } else { window.reduction(rank) };
            let result = self.try_move(square, window.null_window().shallower(reduction)).await?;
            if result.score <= window.alpha || reduction == 0 && result.score >= window.beta {
                return Some(result);
            }
        }
        self.try_move(square, window).await
    }
}
