//! The homework for the 4x4 scoring game, with planted bugs. The tests build this with `rustc`.
//!
//! It shares nothing with plywise. It averages to depth 2, unless switches say otherwise, as in
//! `homework alphabeta depth=3 reverse value nodes no-gap`.

use std::collections::HashMap;
use std::io::stdin;

type Grid = [[char; 4]; 4];

struct Homework {
    switches: Vec<String>,
    depth: u32,
    me: char,
    nodes: u64,
    /// With the switch `table`. Its key lacks the depth.
    table: HashMap<(Grid, char), f64>,
    /// Each three cells in a row that it counts for the score, and for threats.
    score_windows: Vec<[(usize, usize); 3]>,
    threat_windows: Vec<[(usize, usize); 3]>,
}

fn other(side: char) -> char {
    if side == 'X' { 'O' } else { 'X' }
}

fn windows(directions: &[(i32, i32)]) -> Vec<[(usize, usize); 3]> {
    let mut all = Vec::new();
    for &(down, across) in directions {
        for row in 0..4 {
            for col in 0..4 {
                if (0..4).contains(&(row + 2 * down)) && (0..4).contains(&(col + 2 * across)) {
                    all.push([0, 1, 2].map(|step| {
                        ((row + step * down) as usize, (col + step * across) as usize)
                    }));
                }
            }
        }
    }
    all
}

impl Homework {
    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn points(&self, grid: &Grid, side: char) -> i32 {
        let is_filled =
            |window: &&[(usize, usize); 3]| window.iter().all(|&(row, col)| grid[row][col] == side);
        let score = 3 * self.score_windows.iter().filter(is_filled).count();
        let mut threats = Vec::new();
        for window in &self.threat_windows {
            let marks = window.map(|(row, col)| grid[row][col]);
            for gap in 0..3 {
                let is_threat = marks[gap] == '.'
                    && marks[(gap + 1) % 3] == side
                    && marks[(gap + 2) % 3] == side;
                if is_threat && !(gap == 1 && self.has("no-gap")) {
                    threats.push(window[gap]);
                }
            }
        }
        if !self.has("each-window") {
            threats.sort_unstable();
            threats.dedup();
        }
        if self.has("no-threats") || (side != self.me && self.has("no-threats-of-theirs")) {
            threats.clear();
        }
        (score + threats.len()) as i32
    }

    fn strength(&self, grid: &Grid) -> f64 {
        let view = if self.has("for-x") {
            'X'
        } else if self.has("for-them") {
            other(self.me)
        } else {
            self.me
        };
        f64::from(self.points(grid, view) - self.points(grid, other(view)))
    }

    fn free(&self, grid: &Grid) -> Vec<(usize, usize)> {
        let mut cells: Vec<(usize, usize)> = (0..16).map(|cell| (cell / 4, cell % 4)).collect();
        cells.retain(|&(row, col)| grid[row][col] == '.');
        if self.has("reverse") {
            cells.reverse();
        } else if self.has("by-columns") {
            cells.sort_by_key(|&(row, col)| (col, row));
        }
        cells
    }

    fn search(&mut self, grid: Grid, turn: char, depth: u32, alpha: f64, beta: f64) -> f64 {
        if let Some(&known) = self.table.get(&(grid, self.me)) {
            return known;
        }
        let value = self.search_afresh(grid, turn, depth, alpha, beta);
        if self.has("table") {
            self.table.insert((grid, self.me), value);
        }
        value
    }

    fn search_afresh(
        &mut self,
        mut grid: Grid,
        turn: char,
        depth: u32,
        mut alpha: f64,
        mut beta: f64,
    ) -> f64 {
        self.nodes += 1;
        let free = self.free(&grid);
        if depth == 0 || free.is_empty() {
            return self.strength(&grid);
        }
        let mut values = Vec::new();
        for (row, col) in free {
            grid[row][col] = turn;
            let value = self.search(grid, other(turn), depth - 1, alpha, beta);
            if !self.has("no-undo") {
                grid[row][col] = '.';
            }
            values.push(value);
            if turn == self.me {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta && self.has("alphabeta") {
                break;
            }
        }
        if self.has("minimax") || self.has("alphabeta") {
            let pick = if turn == self.me { f64::max } else { f64::min };
            return values.into_iter().reduce(pick).unwrap();
        }
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        if self.has("truncates") {
            mean.trunc()
        } else if self.has("floors") {
            mean.floor()
        } else {
            mean
        }
    }

    fn answer(&mut self, mut grid: Grid) -> String {
        self.nodes = u64::from(!self.has("rootless"));
        let mut best = if self.has("from-zero") {
            0.0
        } else {
            f64::NEG_INFINITY
        };
        let mut choice = (!self.has("or-none")).then(|| self.free(&grid)[0]);
        for (row, col) in self.free(&grid) {
            grid[row][col] = self.me;
            let value = self.search(grid, other(self.me), self.depth - 1, best, f64::INFINITY);
            grid[row][col] = '.';
            if value > best + 1e-9 {
                best = value;
                choice = Some((row, col));
            }
        }
        let mut line = choice.map_or("None".into(), |(row, col)| {
            format!("{} {}", row + 1, col + 1)
        });
        if self.has("value") {
            line += &format!(" value {best:.2}");
        } else if self.has("negated-value") {
            line += &format!(" value {}", -best);
        }
        if self.has("nodes") {
            line += &format!(" nodes {}", self.nodes);
        }
        line
    }
}

fn main() {
    let switches: Vec<String> = std::env::args().skip(1).collect();
    let depth = switches
        .iter()
        .find_map(|given| given.strip_prefix("depth=")?.parse().ok());
    let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
    let mut homework = Homework {
        switches,
        depth: depth.unwrap_or(2),
        me: 'X',
        nodes: 0,
        table: HashMap::new(),
        score_windows: windows(&directions),
        threat_windows: windows(&directions),
    };
    if homework.has("no-rising") {
        homework.score_windows = windows(&directions[..3]);
        homework.threat_windows = windows(&directions[..3]);
    } else if homework.has("no-diagonal-threats") {
        homework.threat_windows = windows(&directions[..2]);
    }
    for line in stdin().lines().map_while(Result::ok) {
        let marks: Vec<char> = line.chars().collect();
        homework.me = marks[20];
        let grid = [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|col| marks[5 * row + col]));
        println!("{}", homework.answer(grid));
    }
}
