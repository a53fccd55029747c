//! The ways in which the student rates a move.

use crate::{INFINITY, Student, other};

impl Student {
    /// The score for `me`, if the search stops here.
    fn score(&self, depth: usize) -> Option<f64> {
        let full = !self.board.contains(&'.');
        let win = if self.depth_scores {
            10.0 - depth as f64
        } else {
            1.0
        };
        if full && self.full_first {
            Some(0.0)
        } else if self.has_won(self.me) {
            Some(win)
        } else if self.has_won(other(self.me)) {
            Some(-win)
        } else if full {
            Some(0.0)
        } else if depth < self.limit {
            None
        } else if self.has("open-lines") {
            Some((self.open_lines(self.me) - self.open_lines(other(self.me))) / 100.0)
        } else {
            Some(0.0)
        }
    }

    fn open_lines(&self, side: char) -> f64 {
        let is_open = |line: &&Vec<usize>| line.iter().all(|&cell| self.board[cell] != other(side));
        self.lines.iter().filter(is_open).count() as f64
    }

    /// `mine` and `theirs` say what becomes of the children's scores on each side's turns.
    fn search(&mut self, turn: char, depth: usize, mine: Combine, theirs: Combine) -> f64 {
        if let Some(score) = self.score(depth) {
            return score;
        }
        let mut scores = Vec::new();
        for cell in self.free() {
            scores.push(self.trying(cell, turn, |me| {
                me.search(other(turn), depth + 1, mine, theirs)
            }));
        }
        if turn == self.me {
            mine(&scores)
        } else {
            theirs(&scores)
        }
    }

    fn alphabeta(
        &mut self,
        turn: char,
        depth: usize,
        mut alpha: f64,
        mut beta: f64,
        hard: bool,
    ) -> f64 {
        if let Some(score) = self.score(depth) {
            return score;
        }
        let mut best = if turn == self.me { -INFINITY } else { INFINITY };
        for cell in self.free() {
            let score = self.trying(cell, turn, |me| {
                me.alphabeta(other(turn), depth + 1, alpha, beta, hard)
            });
            if turn == self.me {
                best = best.max(score);
                alpha = alpha.max(score);
            } else {
                best = best.min(score);
                beta = beta.min(score);
            }
            if alpha >= beta {
                return if !hard {
                    best
                } else if turn == self.me {
                    beta
                } else {
                    alpha
                };
            }
        }
        best
    }

    fn negamax_without_minus(&mut self, turn: char) -> f64 {
        if let Some(score) = self.score(0) {
            return -score.abs();
        }
        let mut best = -INFINITY;
        for cell in self.free() {
            best = best.max(self.trying(cell, turn, |me| me.negamax_without_minus(other(turn))));
        }
        best
    }

    /// The total of the leaves, and how many there are.
    fn leaves(&mut self, turn: char) -> (f64, f64) {
        if let Some(score) = self.score(0) {
            return (score, 1.0);
        }
        let mut total = 0.0;
        let mut count = 0.0;
        for cell in self.free() {
            let (subtotal, leaves) = self.trying(cell, turn, |me| me.leaves(other(turn)));
            total += subtotal;
            count += leaves;
        }
        (total, count)
    }

    /// The score of the move just tried.
    pub fn rate(&mut self, best_so_far: f64) -> f64 {
        let them = other(self.me);
        if self.has("random") {
            self.roll(1000) as f64
        } else if self.has("root-min") || (self.has("scores-for-x") && self.me == 'O') {
            -self.search(them, 1, most, least)
        } else if self.has("always-max") {
            self.search(them, 1, most, most)
        } else if self.has("always-min") {
            self.search(them, 1, least, least)
        } else if self.has("swapped-levels") {
            self.search(them, 1, least, most)
        } else if self.has("moves-twice") {
            self.search(self.me, 1, most, least)
        } else if self.has("no-negation") {
            self.negamax_without_minus(them)
        } else if self.has("mean-replies") {
            self.search(them, 1, most, mean)
        } else if self.has("mean-both") {
            self.search(them, 1, mean, mean)
        } else if self.has("mean-leaves") {
            let (total, count) = self.leaves(them);
            total / count
        } else if self.has("fail-soft") {
            self.alphabeta(them, 1, best_so_far, INFINITY, false)
        } else if self.has("fail-hard") {
            self.alphabeta(them, 1, best_so_far, INFINITY, true)
        } else {
            self.alphabeta(them, 1, -INFINITY, INFINITY, false)
        }
    }
}

type Combine = fn(&[f64]) -> f64;

fn most(scores: &[f64]) -> f64 {
    scores.iter().copied().fold(-INFINITY, f64::max)
}

fn least(scores: &[f64]) -> f64 {
    scores.iter().copied().fold(INFINITY, f64::min)
}

fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len() as f64
}
