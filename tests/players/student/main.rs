//! Tic-tac-toe players as students write them, bugs included. The tests build this with `rustc`.
//!
//! It shares nothing with plywise: it searches for real, in one order of moves and with one tie rule.
//! Its arguments are switches, as in `student no-diagonals order=reverse ties=last depth-scores`.

mod searches;

use std::io::stdin;

/// Beyond every score.
const INFINITY: f64 = 99.0;

#[derive(Default)]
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

/// The `k` cells from `start` in one direction, if they are all on the board.
fn line_from(
    start: usize,
    (down, across): (usize, isize),
    k: usize,
    rows: usize,
    cols: usize,
) -> Option<Vec<usize>> {
    let mut line = Vec::new();
    for step in 0..k {
        let row = start / cols + down * step;
        let col = (start % cols).checked_add_signed(across * step as isize)?;
        if row >= rows || col >= cols {
            return None;
        }
        line.push(row * cols + col);
    }
    Some(line)
}

impl Student {
    fn new(switches: Vec<String>) -> Self {
        let mut student = Student {
            switches,
            me: 'X',
            dice: 1,
            ..Student::default()
        };
        // The search asks for these at every node, so they are looked up once.
        student.limit = student.number("depth").unwrap_or(usize::MAX);
        student.full_first = student.has("full-first");
        student.depth_scores = student.has("depth-scores");
        student
    }

    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.switches
            .iter()
            .find_map(|given| given.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice = self
            .dice
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.dice >> 33) as usize % sides
    }

    fn learn_the_board(&mut self, rows: usize, cols: usize) {
        let k = self.number("k").unwrap_or(3);
        let mut directions = vec![(0, 1), (1, 0)];
        if !self.has("no-diagonals") {
            directions.extend([(1, 1), (1, -1)]);
        }
        for direction in directions {
            for start in 0..rows * cols {
                self.lines
                    .extend(line_from(start, direction, k, rows, cols));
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
        self.order
            .iter()
            .copied()
            .filter(|&cell| self.board[cell] == '.')
            .collect()
    }

    fn has_won(&self, side: char) -> bool {
        self.lines
            .iter()
            .any(|line| line.iter().all(|&cell| self.board[cell] == side))
    }

    /// Looks at the board with one more mark on it, and takes the mark back.
    fn trying<T>(&mut self, cell: usize, side: char, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board[cell] = side;
        let seen = look(self);
        self.board[cell] = '.';
        seen
    }

    fn choose(&mut self) -> usize {
        let free = self.free();
        let opens = self.has("random-opening") && free.len() == self.board.len();
        if opens
            || self
                .number("slips")
                .is_some_and(|percent| self.roll(100) < percent)
        {
            return free[self.roll(free.len())];
        }
        if self.has("reflexes") {
            for side in [self.me, other(self.me)] {
                if let Some(&cell) = free
                    .iter()
                    .find(|&&cell| self.trying(cell, side, |me| me.has_won(side)))
                {
                    return cell;
                }
            }
        }
        self.best_of(free)
    }

    fn best_of(&mut self, cells: Vec<usize>) -> usize {
        let mut best = if self.has("starts-at-loss") {
            -1.0
        } else {
            -INFINITY
        };
        let mut choice = 0;
        let mut ties = 0;
        for cell in cells {
            let score = self.trying(cell, self.me, |me| me.rate(best));
            let is_better = score > best;
            let is_tie = score == best && ties > 0;
            if is_better {
                ties = 1;
            } else if is_tie {
                ties += 1;
            }
            let takes_tie =
                self.has("ties=last") || (self.has("ties=random") && self.roll(ties.max(1)) == 0);
            if is_better || (is_tie && takes_tie) {
                best = score;
                choice = cell;
            }
        }
        choice
    }

    fn spell(&self, cell: usize, cols: usize) -> String {
        let mut row = cell / cols;
        let mut col = cell % cols;
        if self.has("swapped") {
            std::mem::swap(&mut row, &mut col);
        }
        let base = if self.has("from-0") { 0 } else { 1 };
        if self.has("pairs") {
            format!("({}, {})", row + base, col + base)
        } else if self.has("numbers") {
            (row * cols + col + base).to_string()
        } else {
            format!("{}{}", char::from(b'a' + col as u8), row + base)
        }
    }
}

fn main() {
    let mut student = Student::new(std::env::args().skip(1).collect());
    for line in stdin().lines().map_while(Result::ok) {
        let Some((board, side)) = line.split_once(' ') else {
            return;
        };
        let rows = board.split('/').count();
        student.board = board.chars().filter(|&mark| mark != '/').collect();
        student.me = if side == "X" && !student.has("always-o") {
            'X'
        } else {
            'O'
        };
        let cols = student.board.len() / rows;
        if student.order.is_empty() {
            student.learn_the_board(rows, cols);
        }
        let cell = student.choose();
        println!("{}", student.spell(cell, cols));
    }
}
