//! An alpha-beta search that tries only the appealing moves, yet knows when it has a proof.
//!
//! A side that had moves left untried is never scored as lost, only as likely to lose. So every win
//! that the search reports is real, and a draw is real when its verdict is sure.

use super::memo::Memo;
use super::scope::{PLY, Scope};
use super::searcher::{Breadth, LONGEST_LINE, Pending, Searcher};
use super::shape::Threat;
use super::tactics::Outlook;
use super::verdict::{INFINITY, LIKELY_WIN, Verdict};

/// What it is taken to cost when only a four, which a leaf does not try, can answer a fork.
const LAST_RESORT: i32 = 300;

impl Searcher {
    /// What a move is worth to its maker. The move must not complete a line.
    pub(super) fn try_move(&mut self, square: usize, scope: Scope) -> Pending<'_> {
        Box::pin(async move {
            let undo = self.board.play(square);
            let reply = self.search(scope.of_reply()).await;
            self.board.take_back(&undo);
            reply.map(|reply| Verdict { score: -reply.score, ..reply }.by(square))
        })
    }

    /// What the board is worth to the mover.
    pub(super) async fn search(&mut self, mut scope: Scope) -> Option<Verdict> {
        self.pay().await?;
        let block = match self.board.outlook() {
            Outlook::Decided(verdict) => return Some(verdict),
            Outlook::MustBlock(square) => Some(square),
            Outlook::Open => None,
        };
        let (least, most) = self.board.score_range();
        scope.beta = scope.beta.min(most);
        // The root has to find a move that earns the least score, and not just know of it.
        if scope.ply > 0 {
            scope.alpha = scope.alpha.max(least);
        }
        if scope.alpha >= scope.beta {
            return Some(Verdict::sure(if most <= scope.alpha { most } else { least }));
        }
        let verdict = match block {
            _ if scope.ply >= LONGEST_LINE => Verdict::guess(self.board.estimate()),
            Some(square) => self.try_move(square, scope).await?,
            None if scope.depth == 0 => self.judge_leaf(scope).await?,
            None => self.recall_or_expand(scope).await?,
        };
        Some(Verdict { score: verdict.score.clamp(least, most), ..verdict })
    }

    /// An estimate means little while a run of fours wins or a fork looms, so those are played out.
    async fn judge_leaf(&mut self, mut scope: Scope) -> Option<Verdict> {
        let estimate = self.board.estimate();
        if self.farsighted
            && estimate < scope.beta
            && let Some(win) = self.board.win_by_fours()
        {
            return Some(win);
        }
        let Some(parries) = self.board.parries() else { return Some(Verdict::guess(estimate)) };
        let has_four = self.board.has(self.board.mover(), Threat::Four);
        let mut best = if has_four { estimate - LAST_RESORT } else { -LIKELY_WIN };
        for square in parries.into_iter().flatten() {
            if best < scope.beta {
                scope.alpha = scope.alpha.max(best);
                best = best.max(self.try_move(square, scope).await?.score);
            }
        }
        Some(Verdict::guess(best))
    }

    async fn recall_or_expand(&mut self, scope: Scope) -> Option<Verdict> {
        let known = self.recall(self.board.key);
        if let Some(memo) = known.filter(|_| scope.ply > 0) {
            let score = memo.verdict.score;
            if memo.answers(scope.depth, scope.alpha, scope.beta) {
                return Some(memo.verdict);
            }
            let settles = memo.proves_win() && score > scope.alpha
                || memo.proves_loss() && score < scope.beta;
            if settles && self.breadth != Breadth::Exhaustive {
                return Some(Verdict { sure: false, ..memo.verdict });
            }
        }
        if self.breadth == Breadth::Selective
            && let Some(score) = scope.foregone(&self.board)
        {
            return Some(Verdict::guess(score));
        }
        if let Some(win) = self.seek_win(scope).await.filter(|win| win.score > scope.alpha) {
            self.remember(self.board.key, Memo::at_least(win, scope.depth));
            return Some(win);
        }
        let verdict = self.expand(scope, known.and_then(|memo| memo.verdict.square)).await?;
        let (at_least, at_most) = (verdict.score > scope.alpha, verdict.score < scope.beta);
        self.remember(self.board.key, Memo { verdict, depth: scope.depth, at_least, at_most });
        Some(verdict)
    }

    /// Looks for a forcing win. Threes are dear, so they are tried only for the move to play, and
    /// against a move that is about to be trusted.
    async fn seek_win(&mut self, scope: Scope) -> Option<Verdict> {
        if !self.farsighted {
            return None;
        }
        let win = self.board.win_by_fours();
        if win.is_some() || scope.ply > 1 || scope.is_scout() || scope.alpha > LIKELY_WIN {
            return win;
        }
        self.forcing_win(scope.ply, scope.forcing_nodes()).await
    }

    async fn expand(&mut self, mut scope: Scope, favourite: Option<u16>) -> Option<Verdict> {
        let selective = self.breadth == Breadth::Selective;
        let mut candidates = self.board.candidates(scope.ply == 0);
        if candidates.len() == 0 {
            return Some(Verdict { sure: candidates.complete, ..Verdict::guess(0) });
        }
        if let Some(square) = favourite {
            candidates.favour(square);
        }
        let (mut best, mut all_sure) = (Verdict::guess(-INFINITY), true);
        for rank in 0.. {
            // While every move is proven to lose, trying all the rest may prove the position lost.
            let is_proving = rank > 0 && best.is_loss() && scope.has_depth_to_prove();
            let width = scope.width(candidates.defensive, best.score <= -LIKELY_WIN);
            if selective && !is_proving && rank >= width {
                break;
            }
            if is_proving && candidates.len() == 0 && !candidates.complete {
                candidates = self.board.remote_candidates();
            }
            let Some(square) = candidates.take_best(&mut self.board) else { break };
            let may_stop = selective && !candidates.defensive && best.score > -LIKELY_WIN;
            if may_stop && scope.is_futile(&self.board, square, rank) {
                candidates.complete = false;
                break;
            }
            let verdict = self.try_ranked(square, rank, candidates.defensive, scope).await?;
            if verdict.score > best.score {
                best = verdict;
            }
            if scope.ply == 0 && verdict.score > scope.alpha.max(-LIKELY_WIN) {
                self.board.work += self.report.prefer(square);
            }
            if best.score >= scope.beta {
                return Some(best);
            }
            scope.alpha = scope.alpha.max(best.score);
            all_sure &= verdict.sure || verdict.is_loss();
        }
        let complete = candidates.complete && candidates.len() == 0;
        let score = if complete { best.score } else { best.score.max(-LIKELY_WIN) };
        Some(Verdict { score, sure: complete && all_sure, ..best })
    }

    /// A later move is first asked only whether it is better, and the later the more briefly.
    async fn try_ranked(
        &mut self,
        square: usize,
        rank: usize,
        defensive: bool,
        scope: Scope,
    ) -> Option<Verdict> {
        let four = self.board.cells[square].threats[self.board.mover()] >= Threat::LoneFour;
        let scope = scope.shallower(if defensive && !four { PLY / 2 } else { PLY });
        if rank > 0 {
            let exhaustive = self.breadth == Breadth::Exhaustive;
            let reduction =
                if exhaustive || defensive && !four { 0 } else { scope.reduction(rank) };
            let verdict = self.try_move(square, scope.scout().shallower(reduction)).await?;
            if verdict.score <= scope.alpha || reduction == 0 && verdict.score >= scope.beta {
                return Some(verdict);
            }
        }
        self.try_move(square, scope).await
    }
}
