//! The rules of each game, and the features that an evaluation may weigh.

const DIRECTIONS: [(i32, i32); 8] = [
    (0, 1),
    (1, 0),
    (1, 1),
    (1, -1),
    (0, -1),
    (-1, 0),
    (-1, -1),
    (-1, 1),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    TicTacToe,
    /// The same in `tests/data/rules`, which writes its boards in JSON.
    RulesFile,
    ConnectFour,
    Othello,
    Checkers,
    Kalah,
    Nim,
}

pub struct Game {
    kind: Kind,
    rows: usize,
    pub columns: usize,
    lines: Vec<Vec<usize>>,
    pub unseen_direction: Option<usize>,
}

/// X's pieces are 1 and O's -1, and kings are twice that. In Kalah and Nim a cell holds a count.
#[derive(Clone, Copy)]
pub struct Position {
    cells: [i8; 64],
    pub side: i8,
}

#[derive(Clone)]
pub struct Step {
    /// The cells that name it. In Nim, the heap and the amount.
    pub route: Vec<usize>,
    pub after: Position,
}

const PASS: usize = 64;

impl Step {
    pub fn is_pass(&self) -> bool {
        self.route[0] == PASS
    }
}

impl Position {
    pub fn sign(&self) -> f64 {
        self.side.into()
    }

    /// The step that changes some cells, and hands over the turn.
    fn step(&self, route: Vec<usize>, changes: &[(usize, i8)]) -> Step {
        let mut after = *self;
        after.side = -self.side;
        for &(cell, piece) in changes {
            after.cells[cell] = piece;
        }
        Step { route, after }
    }
}

impl Game {
    pub fn named(name: &str) -> Self {
        let kind = match name {
            _ if name.ends_with(".py") => Kind::RulesFile,
            "connect4" => Kind::ConnectFour,
            "othello" => Kind::Othello,
            "checkers" => Kind::Checkers,
            "kalah" => Kind::Kalah,
            "nim" => Kind::Nim,
            _ => Kind::TicTacToe,
        };
        Self {
            kind,
            rows: 8,
            columns: 8,
            lines: Vec::new(),
            unseen_direction: None,
        }
    }

    pub fn is_for_points(&self) -> bool {
        matches!(self.kind, Kind::Othello | Kind::Kalah)
    }

    pub fn read(&mut self, line: &str) -> Position {
        let (board, side) = line.rsplit_once(' ').unwrap();
        let mut cells = [0; 64];
        match self.kind {
            Kind::Kalah | Kind::Nim => {
                (self.rows, self.columns) = (1, board.split([' ', '/']).count());
                for (cell, count) in board.split([' ', '/']).enumerate() {
                    cells[cell] = count.parse().unwrap();
                }
            }
            Kind::Checkers => {
                for list in board.split(':').skip(1) {
                    let owner = if list.starts_with('B') { 1 } else { -1 };
                    for piece in list[1..].split_terminator(',') {
                        let square = piece.trim_matches('K').parse::<usize>().unwrap() - 1;
                        let rank = if piece.starts_with('K') { 2 } else { 1 };
                        cells[2 * square + 1 - square / 4 % 2] = owner * rank;
                    }
                }
            }
            _ => {
                let mut board = board.replace("null", ".").replace("],", "/");
                board.retain(|sign| "XO./".contains(sign));
                self.rows = board.split('/').count();
                self.columns = board.find('/').unwrap();
                for (cell, mark) in board.replace('/', "").chars().enumerate() {
                    cells[cell] = i8::from(mark == 'X') - i8::from(mark == 'O');
                }
                self.find_lines();
            }
        }
        let side = if side == "X" { 1 } else { -1 };
        Position { cells, side }
    }

    fn find_lines(&mut self) {
        let length = self.rows.clamp(3, 4) as i32;
        self.lines.clear();
        for direction in (0..4).filter(|&direction| Some(direction) != self.unseen_direction) {
            for start in self.cells() {
                let cells = (0..length).map(|steps| self.beyond(start, direction, steps));
                self.lines.extend(cells.collect::<Option<Vec<usize>>>());
            }
        }
    }

    pub fn name(&self, step: &Step) -> String {
        let (row, column) = (step.route[0] / self.columns, step.route[0] % self.columns);
        let letter = char::from(b'a' + column as u8);
        match self.kind {
            Kind::RulesFile => format!("{row},{column}"),
            Kind::ConnectFour => (column + 1).to_string(),
            Kind::Kalah => (column % (self.columns / 2) + 1).to_string(),
            Kind::Nim => format!("{letter}{}", step.route[1]),
            Kind::Checkers => {
                let squares = step.route.iter().map(|cell| (cell / 2 + 1).to_string());
                let is_jump = row.abs_diff(step.route[1] / 8) == 2;
                Vec::from_iter(squares).join(if is_jump { "x" } else { "-" })
            }
            _ => format!("{letter}{}", row + 1),
        }
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.rows * self.columns
    }

    fn beyond(&self, cell: usize, direction: usize, steps: i32) -> Option<usize> {
        let (down, across) = DIRECTIONS[direction];
        let row = (cell / self.columns).checked_add_signed((down * steps) as isize)?;
        let column = (cell % self.columns).checked_add_signed((across * steps) as isize)?;
        (row < self.rows && column < self.columns).then_some(row * self.columns + column)
    }

    pub fn off_centre(&self, cell: usize) -> usize {
        let across = (2 * (cell % self.columns) + 1).abs_diff(self.columns);
        match self.kind {
            Kind::ConnectFour => across,
            _ => across + (2 * (cell / self.columns) + 1).abs_diff(self.rows),
        }
    }

    /// The moves of an unfinished position.
    pub fn steps(&self, position: &Position) -> Vec<Step> {
        let is_empty = |cell: &usize| position.cells[*cell] == 0;
        let place = |cell: usize| position.step(vec![cell], &[(cell, position.side)]);
        match self.kind {
            Kind::TicTacToe | Kind::RulesFile => self.cells().filter(is_empty).map(place).collect(),
            Kind::ConnectFour => {
                let column = |top: usize| (0..self.rows).map(move |row| top + row * self.columns);
                let landings = (0..self.columns).filter_map(|top| column(top).rfind(is_empty));
                landings.map(place).collect()
            }
            Kind::Othello => {
                let mut steps = self.flips(position);
                steps.extend(steps.is_empty().then(|| position.step(vec![PASS], &[])));
                steps
            }
            Kind::Checkers => self.draughts(position),
            Kind::Kalah => {
                let pits = self.pits(position.side).filter(|pit| !is_empty(pit));
                pits.map(|pit| self.sow(position, pit)).collect()
            }
            Kind::Nim => {
                let mut steps = Vec::new();
                for heap in self.cells() {
                    let stones = position.cells[heap];
                    for taken in 1..=stones {
                        steps.push(
                            position.step(vec![heap, taken as usize], &[(heap, stones - taken)]),
                        );
                    }
                }
                steps
            }
        }
    }

    fn flips(&self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        for cell in self.cells().filter(|&cell| position.cells[cell] == 0) {
            let mut changes = Vec::new();
            for direction in 0..8 {
                let ray = (1..).map_while(|steps| self.beyond(cell, direction, steps));
                let is_theirs = |cell: &usize| position.cells[*cell] == -position.side;
                let end = ray.clone().find(|cell| !is_theirs(cell));
                if end.is_some_and(|end| position.cells[end] == position.side) {
                    changes.extend(ray.take_while(is_theirs).map(|won| (won, position.side)));
                }
            }
            if !changes.is_empty() {
                changes.push((cell, position.side));
                steps.push(position.step(vec![cell], &changes));
            }
        }
        steps
    }

    fn draughts(&self, position: &Position) -> Vec<Step> {
        let (mut jumps, mut slides) = (Vec::new(), Vec::new());
        for from in self
            .cells()
            .filter(|&cell| position.cells[cell] * position.side > 0)
        {
            let piece = position.cells[from];
            self.jump_on(position.step(vec![from], &[(from, 0)]), piece, &mut jumps);
            for to in diagonals(piece).filter_map(|direction| self.beyond(from, direction, 1)) {
                if position.cells[to] == 0 {
                    slides.push(
                        position.step(vec![from, to], &[(from, 0), (to, crowned(piece, to))]),
                    );
                }
            }
        }
        let mut steps = if jumps.is_empty() { slides } else { jumps };
        steps.sort_by(|one, other| one.route.cmp(&other.route));
        steps
    }

    pub fn must_jump(&self, position: &Position) -> bool {
        let is_jump = |step: &Step| self.name(step).contains('x');
        self.kind == Kind::Checkers && self.draughts(position).first().is_some_and(is_jump)
    }

    /// Adds every way to finish a capture by a piece that is in the air.
    fn jump_on(&self, mut so_far: Step, piece: i8, jumps: &mut Vec<Step>) {
        let from = so_far.route[so_far.route.len() - 1];
        let before = jumps.len();
        for to in diagonals(piece).filter_map(|direction| self.beyond(from, direction, 2)) {
            let over = (from + to) / 2;
            if so_far.after.cells[over] * piece < 0 && so_far.after.cells[to] == 0 {
                let mut longer = so_far.clone();
                longer.route.push(to);
                longer.after.cells[over] = 0;
                self.jump_on(longer, piece, jumps);
            }
        }
        if jumps.len() == before && so_far.route.len() > 1 {
            so_far.after.cells[from] = crowned(piece, from);
            jumps.push(so_far);
        }
    }

    /// A side's pits. Its store is the next cell.
    fn pits(&self, side: i8) -> std::ops::Range<usize> {
        let first = if side > 0 { 0 } else { self.columns / 2 };
        first..first + self.columns / 2 - 1
    }

    fn sow(&self, position: &Position, pit: usize) -> Step {
        let own = self.pits(position.side);
        let mut step = position.step(vec![pit], &[(pit, 0)]);
        let cells = &mut step.after.cells;
        let round = self.cells().cycle().skip(pit + 1);
        let sown = round.filter(|&cell| cell != self.pits(-position.side).end);
        let mut last = pit;
        for cell in sown.take(position.cells[pit] as usize) {
            cells[cell] += 1;
            last = cell;
        }
        if last == own.end {
            step.after.side = position.side;
        } else if own.contains(&last) && cells[last] == 1 && cells[self.columns - 2 - last] > 0 {
            cells[own.end] += 1 + cells[self.columns - 2 - last];
            (cells[last], cells[self.columns - 2 - last]) = (0, 0);
        }
        step
    }

    /// What a finished game is worth to X.
    pub fn result(&self, position: &Position) -> Option<f64> {
        let cells = &position.cells[self.cells()];
        let empty = cells.iter().filter(|&&cell| cell == 0).count();
        match self.kind {
            Kind::Nim => (empty == cells.len()).then_some(-position.sign()),
            Kind::Checkers => self
                .draughts(position)
                .is_empty()
                .then_some(-position.sign()),
            Kind::Kalah => {
                let is_bare = |side: i8| total(&cells[self.pits(side)]) == 0.0;
                let (of_x, of_o) = cells.split_at(self.columns / 2);
                (is_bare(1) || is_bare(-1)).then(|| total(of_x) - total(of_o))
            }
            Kind::Othello => {
                let is_stuck = |side: i8| self.flips(&Position { side, ..*position }).is_empty();
                let lead = total(cells);
                let margin = lead + empty as f64 * lead.clamp(-1.0, 1.0);
                (is_stuck(1) && is_stuck(-1)).then_some(margin)
            }
            _ => {
                let is_filled = |line: &&Vec<usize>| {
                    cells[line[0]] != 0 && line.iter().all(|&cell| cells[cell] == cells[line[0]])
                };
                let winner = self.lines.iter().find(is_filled).map(|line| cells[line[0]]);
                winner.or((empty == 0).then_some(0)).map(f64::from)
            }
        }
    }

    /// Three things that count for X: first the game's plainest measure, and then two that refine it.
    pub fn features(&self, position: &Position) -> [f64; 3] {
        let cells = &position.cells[self.cells()];
        let by_cell = |worth: &dyn Fn(usize) -> f64| {
            let pieces = self
                .cells()
                .map(|cell| f64::from(cells[cell].signum()) * worth(cell));
            pieces.sum::<f64>()
        };
        let central = by_cell(&|cell| 8.0 - self.off_centre(cell) as f64);
        let moves = |side: i8| self.steps(&Position { side, ..*position }).len() as f64;
        match self.kind {
            Kind::Nim => {
                let heaps = cells.iter().filter(|&&heap| heap > 0).count();
                let largest = f64::from(*cells.iter().max().unwrap());
                [total(cells), (heaps % 2) as f64, largest].map(|count| count * position.sign())
            }
            Kind::Kalah => {
                let (of_x, of_o) = (self.pits(1), self.pits(-1));
                let stores = f64::from(cells[of_x.end] - cells[of_o.end]);
                [
                    stores,
                    total(&cells[of_x]) - total(&cells[of_o]),
                    moves(1) - moves(-1),
                ]
            }
            Kind::Othello => {
                let is_corner = |cell: usize| self.off_centre(cell) == self.off_centre(0);
                [
                    total(cells),
                    by_cell(&|cell| is_corner(cell).into()),
                    moves(1) - moves(-1),
                ]
            }
            Kind::Checkers => [by_cell(&|_| 1.0), total(cells), central],
            _ => {
                let (mut open, mut filling) = (0.0, 0.0);
                for line in &self.lines {
                    let count = |side: i8| line.iter().filter(|&&cell| cells[cell] == side).count();
                    for side in [1, -1].into_iter().filter(|&side| count(-side) == 0) {
                        open += f64::from(side);
                        filling += f64::from(side) * count(side).pow(3) as f64;
                    }
                }
                [open, filling, central]
            }
        }
    }
}

fn total(cells: &[i8]) -> f64 {
    cells.iter().copied().map(f64::from).sum()
}

/// The directions in which a piece of checkers moves.
fn diagonals(piece: i8) -> impl Iterator<Item = usize> {
    let is_allowed =
        move |&direction: &usize| piece.abs() == 2 || DIRECTIONS[direction].0 == piece.into();
    [2, 3, 6, 7].into_iter().filter(is_allowed)
}

fn crowned(piece: i8, cell: usize) -> i8 {
    match (piece, cell / 8) {
        (1, 7) | (-1, 0) => 2 * piece,
        _ => piece,
    }
}
