//! Tic-tac-toe players as students write them, bugs included. The tests build this with `rustc`.
//!
//! It shares nothing with plywise: it searches for real, in one order of moves and with one tie rule.
//! Its arguments are switches, as in `student no-diagonals order=reverse ties=last depth-scores`.

use std::io::stdin;

struct Student {
    switches: Vec<String>,
    board: Vec<char>,
    me: char,
    lines: Vec<Vec<usize>>,
    order: Vec<usize>,
    limit: usize,
    full_first: bool,
    depth_scores: bool,
    dice: u64,
}

fn other(side: char) -> char {
    if side == 'X' { 'O' } else { 'X' }
}

impl Student {
    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.switches.iter().find_map(|given| given.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice = self.dice.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.dice >> 33) as usize % sides
    }

    fn learn_the_board(&mut self, rows: usize, cols: usize) {
        let k = self.number("k").unwrap_or(3) as isize;
        let ways = if self.has("no-diagonals") { 2 } else { 4 };
        for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().take(ways) {
            for start in 0..rows * cols {
                let (row, col) = ((start / cols) as isize, (start % cols) as isize);
                if row + down * (k - 1) < rows as isize
                    && (0..cols as isize).contains(&(col + across * (k - 1)))
                {
                    let cell =
                        |step: isize| ((row + down * step) * cols as isize + col + across * step) as usize;
                    self.lines.push((0..k).map(cell).collect());
                }
            }
        }
        if let Some(line) = self.number("no-line") {
            self.lines.remove(line);
        }
        self.order = (0..rows * cols).collect();
        if self.has("order=reverse") {
            self.order.reverse();
        } else if self.has("order=centre") {
            self.order = vec![4, 0, 2, 6, 8, 1, 3, 5, 7];
        }
    }

    fn free(&self) -> Vec<usize> {
        self.order.iter().copied().filter(|&cell| self.board[cell] == '.').collect()
    }

    fn has_won(&self, side: char) -> bool {
        self.lines.iter().any(|line| line.iter().all(|&cell| self.board[cell] == side))
    }

    fn trying<T>(&mut self, cell: usize, side: char, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board[cell] = side;
        let seen = look(self);
        self.board[cell] = '.';
        seen
    }

    /// The score for `me`, if the search stops here.
    fn score(&self, depth: usize) -> Option<f64> {
        let full = !self.board.contains(&'.');
        let win = if self.depth_scores { 10.0 - depth as f64 } else { 1.0 };
        match () {
            _ if full && self.full_first => Some(0.0),
            _ if self.has_won(self.me) => Some(win),
            _ if self.has_won(other(self.me)) => Some(-win),
            _ if full => Some(0.0),
            _ if depth < self.limit => None,
            _ if self.has("open-lines") => {
                let open = |side: char| {
                    self.lines
                        .iter()
                        .filter(|line| line.iter().all(|&cell| self.board[cell] != other(side)))
                        .count()
                };
                Some((open(self.me) as f64 - open(other(self.me)) as f64) / 100.0)
            }
            _ => Some(0.0),
        }
    }

    /// `mine` and `theirs` say what becomes of the children's scores on each side's turns.
    fn search(&mut self, turn: char, depth: usize, mine: Fold, theirs: Fold) -> f64 {
        self.score(depth).unwrap_or_else(|| {
            let free = self.free();
            let below = |cell| self.trying(cell, turn, |me| me.search(other(turn), depth + 1, mine, theirs));
            let scores: Vec<f64> = free.into_iter().map(below).collect();
            if turn == self.me { mine(&scores) } else { theirs(&scores) }
        })
    }

    fn alphabeta(&mut self, turn: char, depth: usize, mut alpha: f64, mut beta: f64, hard: bool) -> f64 {
        if let Some(score) = self.score(depth) {
            return score;
        }
        let mut best = if turn == self.me { -99.0 } else { 99.0 };
        for cell in self.free() {
            let score = self.trying(cell, turn, |me| me.alphabeta(other(turn), depth + 1, alpha, beta, hard));
            if turn == self.me {
                (best, alpha) = (score.max(best), score.max(alpha));
            } else {
                (best, beta) = (score.min(best), score.min(beta));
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

    /// Negamax with its minus sign left out.
    fn posimax(&mut self, turn: char) -> f64 {
        if let Some(score) = self.score(0) {
            return -score.abs();
        }
        let free = self.free().into_iter();
        most(&free.map(|cell| self.trying(cell, turn, |me| me.posimax(other(turn)))).collect::<Vec<_>>())
    }

    /// The total of the leaves, and how many there are.
    fn leaves(&mut self, turn: char) -> (f64, f64) {
        if let Some(score) = self.score(0) {
            return (score, 1.0);
        }
        let parts = self.free().into_iter().map(|cell| self.trying(cell, turn, |me| me.leaves(other(turn))));
        parts.fold((0.0, 0.0), |sum, part| (sum.0 + part.0, sum.1 + part.1))
    }

    /// The score of the move just tried.
    fn rate(&mut self, best_so_far: f64) -> f64 {
        let (me, them) = (self.me, other(self.me));
        match () {
            _ if self.has("random") => self.roll(1000) as f64,
            _ if self.has("root-min") => -self.search(them, 1, most, least),
            _ if self.has("scores-for-x") && me == 'O' => -self.search(them, 1, most, least),
            _ if self.has("always-max") => self.search(them, 1, most, most),
            _ if self.has("always-min") => self.search(them, 1, least, least),
            _ if self.has("swapped-levels") => self.search(them, 1, least, most),
            _ if self.has("moves-twice") => self.search(me, 1, most, least),
            _ if self.has("no-negation") => self.posimax(them),
            _ if self.has("mean-replies") => self.search(them, 1, most, mean),
            _ if self.has("mean-both") => self.search(them, 1, mean, mean),
            _ if self.has("mean-leaves") => {
                let (total, count) = self.leaves(them);
                total / count
            }
            _ if self.has("fail-soft") => self.alphabeta(them, 1, best_so_far, 99.0, false),
            _ if self.has("fail-hard") => self.alphabeta(them, 1, best_so_far, 99.0, true),
            _ => self.alphabeta(them, 1, -99.0, 99.0, false),
        }
    }

    fn choose(&mut self) -> usize {
        let free = self.free();
        let opens = self.has("random-opening") && free.len() == self.board.len();
        if opens || self.number("slips").is_some_and(|percent| self.roll(100) < percent) {
            return free[self.roll(free.len())];
        }
        if self.has("reflexes") {
            for side in [self.me, other(self.me)] {
                if let Some(&cell) = free.iter().find(|&&cell| self.trying(cell, side, |me| me.has_won(side)))
                {
                    return cell;
                }
            }
        }
        let (mut best, mut choice, mut ties) = (if self.has("starts-at-loss") { -1.0 } else { -99.0 }, 0, 0);
        for cell in free {
            let score = self.trying(cell, self.me, |me| me.rate(best));
            ties = if score > best { 1 } else { ties + usize::from(score == best && ties > 0) };
            let takes_tie = self.has("ties=last") || self.has("ties=random") && self.roll(ties.max(1)) == 0;
            if score > best || score == best && ties > 0 && takes_tie {
                (best, choice) = (score, cell);
            }
        }
        choice
    }

    fn spell(&self, cell: usize, cols: usize) -> String {
        let (row, col) =
            if self.has("swapped") { (cell % cols, cell / cols) } else { (cell / cols, cell % cols) };
        let base = usize::from(!self.has("from-0"));
        match () {
            _ if self.has("pairs") => format!("({}, {})", row + base, col + base),
            _ if self.has("numbers") => (row * cols + col + base).to_string(),
            _ => format!("{}{}", char::from(b'a' + col as u8), row + base),
        }
    }
}

type Fold = fn(&[f64]) -> f64;

fn most(scores: &[f64]) -> f64 {
    scores.iter().copied().fold(-99.0, f64::max)
}

fn least(scores: &[f64]) -> f64 {
    scores.iter().copied().fold(99.0, f64::min)
}

fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len() as f64
}

fn main() {
    let switches: Vec<String> = std::env::args().skip(1).collect();
    let (board, lines, order) = Default::default();
    let mut student = Student {
        switches,
        board,
        me: 'X',
        lines,
        order,
        limit: 0,
        full_first: false,
        depth_scores: false,
        dice: 1,
    };
    student.limit = student.number("depth").unwrap_or(99);
    student.full_first = student.has("full-first");
    student.depth_scores = student.has("depth-scores");
    for line in stdin().lines().map_while(Result::ok) {
        let Some((board, side)) = line.split_once(' ') else { return };
        let rows = board.split('/').count();
        student.board = board.chars().filter(|&mark| mark != '/').collect();
        student.me = if side == "X" && !student.has("always-o") { 'X' } else { 'O' };
        let cols = student.board.len() / rows;
        if student.order.is_empty() {
            student.learn_the_board(rows, cols);
        }
        let cell = student.choose();
        println!("{}", student.spell(cell, cols));
    }
}
