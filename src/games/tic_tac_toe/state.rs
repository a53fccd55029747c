//! Tic-tac-toe as one of plywise's games.

use super::{Board, Cell, CellSet, Position, Rules, Term, WIN, naming};
use crate::base::Value;
use crate::base::syntax::Parsed;
use crate::base::words::counted;
use crate::game::{
    Blank, BoardError, Described, Diagram, GameInfo, GameRules, Goal, Move, MoveError, MoveText,
    NewGame, Notation, Numbering, Offer, Piece, TermInfo, Terms,
};
use crate::search::{Algorithm, BySide, Depth, Side};

impl Described for Board {
    const EXAMPLES: &[(&str, &str)] = &[
        (
            "scoring",
            "4x4, played until the board is full. Every three in a row scores 3, so four in a row scores 6.",
        ),
        ("classic", "3x3. The first with three in a row wins."),
        (
            "5x6 k4",
            "5 rows by 6 columns, up to 8x8. The first with 4 in a row wins.",
        ),
        ("5x4 k3 scoring", "The same, but played for points."),
    ];

    const OFFERS: &[Offer] = &[
        Offer {
            title: "Tic-tac-toe",
            aim: "Be the first to fill a line.",
            pattern: "{}x{} k{}",
            blanks: &[
                Blank::count("Rows", "3", 1),
                Blank::count("Columns", "3", 1),
                Blank::count("In a row", "3", 2),
            ],
        },
        Offer {
            title: "Scoring tic-tac-toe",
            aim: "Fill the board, and score for every line.",
            pattern: "{}x{} k{} scoring",
            blanks: &[
                Blank::count("Rows", "4", 1),
                Blank::count("Columns", "4", 1),
                Blank::count("In a row", "3", 2),
            ],
        },
    ];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, game) = naming::rules(input)?;
        Ok((rest, game.convert()))
    }

    fn info(&self) -> GameInfo {
        GameInfo {
            name: self.rules.to_string(),
            summary: self.rules_in_words(),
            rules: self.rules_in_full(),
            goal: if self.rules.is_scoring() {
                Goal::Margin {
                    step: self.rules.k() as i32,
                }
            } else {
                Goal::Win(WIN)
            },
            cells: Some(self.rules.cells().len() as usize),
            usual_search: match self.rules.cells().len() {
                _ if self.rules == Rules::scoring() => (Algorithm::Average, Depth::Plies(2)),
                ..=12 => (Algorithm::AlphaBeta, Depth::Full),
                13..=36 => (Algorithm::AlphaBeta, Depth::Plies(4)),
                _ => (Algorithm::AlphaBeta, Depth::Plies(3)),
            },
            terms: TermInfo::list(Term::ALL, |term| term.limit()),
            basic: "score + threats".into(),
            improved: "0.375*potential + 0.17*tempo - 0.25*splits".into(),
            draws_fill_the_board: true,
            is_uniform: self.rules.is_scoring(),
            ..GameInfo::default()
        }
    }
}

impl GameRules for Board {
    fn start(&self, first: Side) -> Self {
        Self::empty(self.rules, first)
    }

    fn turn(&self) -> Side {
        self.position.turn()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.legal().iter().map(Move::from)
    }

    fn after(&self, choice: Move) -> Self {
        Board::after(self, choice.into())
    }

    fn outcome(&self) -> Option<Value> {
        self.rules.result(&self.position, Side::X).map(Value::from)
    }

    fn plies_left(&self) -> u32 {
        self.legal().len()
    }

    fn score(&self, side: Side) -> i32 {
        self.rules.score(&self.position, side)
    }

    fn canonical(&self) -> Self {
        let position = self.rules.geometry().symmetries().canonical(&self.position);
        Self { position, ..*self }
    }

    fn centrality(&self, choice: Move) -> Option<u32> {
        let cell = Cell::from(choice);
        Some(self.rules.geometry().lines_through[cell.index()].len() as u32)
    }
}

impl Notation for Board {
    fn name(&self, choice: Move) -> String {
        self.rules.name(choice.into())
    }

    fn notation(&self) -> String {
        self.rules.notation(&self.position)
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        let rules = self.rules;
        let position = rules.read_pasted(text, first)?;
        Ok(Self { rules, position })
    }

    fn diagram(&self) -> Option<Diagram> {
        let piece = |cell: Cell| self.position.mark(cell).map(Piece::mark);
        let mut diagram =
            Diagram::lettered(self.rules.cols(), self.rules.cells().iter().map(piece));
        for side in Side::BOTH {
            for line in self.lines(side) {
                diagram
                    .lines
                    .push((side, line.iter().map(Cell::index).collect()));
            }
        }
        for cell in self.legal().iter() {
            diagram.add_move(cell, [cell.index()]);
        }
        Some(diagram)
    }

    fn read_move(&self, text: &MoveText, numbering: Numbering) -> Result<Move, MoveError> {
        let Some(cell) = self.rules.cell_named(text, numbering) else {
            return Err(MoveError::Illegal(
                self.rules.off_the_board(text, numbering),
            ));
        };
        let Some(owner) = self.position.mark(cell) else {
            return Ok(cell.into());
        };
        let name = match text {
            MoveText::Name(..) => self.rules.name(cell),
            _ => format!("{} ({text})", self.rules.name(cell)),
        };
        Err(MoveError::Illegal(format!("{name} is taken by {owner}.")))
    }

    fn fits_numbering(&self, text: &MoveText, numbering: Numbering) -> Option<bool> {
        let is_numbered = text.is_numbered_cell();
        is_numbered.then(|| self.rules.cell_named(text, numbering).is_some())
    }

    fn effect(&self, choice: Move) -> Option<String> {
        let cell = Cell::from(choice);
        let points = Board::after(self, cell).score(self.turn()) - self.score(self.turn());
        (points > 0).then(|| format!("scores {points}"))
    }

    fn merits(&self, choice: Move) -> Vec<String> {
        let cell = Cell::from(choice);
        let side = self.turn();
        let mut merits = Vec::from_iter(self.effect(choice));
        if self
            .rules
            .threats(&self.position, side.other())
            .contains(cell)
        {
            merits.push(format!("blocks a threat of {}", side.other()));
        }
        let old_threats = self.rules.threats(&self.position, side);
        let new_threats = self.rules.threats(&self.position.after(cell), side) - old_threats;
        if !new_threats.is_empty() {
            merits.push(format!(
                "makes {}",
                counted(new_threats.len(), "new threat")
            ));
        }
        merits
    }

    fn seed_parts(&self) -> Vec<u64> {
        vec![self.position.mover().0, self.position.opponent().0]
    }

    fn with_marks(&self, marks: BySide<u64>, turn: Side) -> Option<Self> {
        let position = Position::of(turn, CellSet(marks[turn]), CellSet(marks[turn.other()]));
        Some(Self { position, ..*self })
    }
}

impl Terms for Board {
    #[inline]
    fn count(&self, term: usize, side: Side) -> i32 {
        let (_, term, _) = Term::ALL[term];
        term.count(self, side)
    }

    fn holder(&self, cell: usize) -> Option<Side> {
        self.position.mark(Cell::at(cell))
    }

    fn places(&self, term: usize, side: Side) -> Vec<String> {
        let (_, term, _) = Term::ALL[term];
        let ends = |line: CellSet| {
            let names = self.names(line);
            format!("{}-{}", names[0], names[names.len() - 1])
        };
        let mut places = self.names(term.cells(self, side));
        places.extend(term.lines(self, side).map(ends));
        places
    }
}

impl Board {
    fn rules_in_words(&self) -> String {
        let k = self.rules.k();
        if self.rules.is_scoring() {
            format!("Every {k} in a row scores {k}, until the board is full.")
        } else {
            format!("The first with {k} in a row wins.")
        }
    }

    fn rules_in_full(&self) -> Vec<String> {
        let k = self.rules.k();
        let board = format!(
            "X and O take turns to mark an empty cell, on {} of {}.",
            counted(self.rules.rows(), "row"),
            self.rules.cols()
        );
        let aim = if self.rules.is_scoring() {
            format!(
                "Every {k} marks in a row, across, down or diagonally, score {k}. Rows may overlap, \
                 so {} in a row score {}. When the board is full, the higher score wins.",
                k + 1,
                2 * k
            )
        } else {
            format!(
                "The first with {k} marks in a row, across, down or diagonally, wins. \
                 A full board with no such row is a draw."
            )
        };
        let typing = "Type a cell to move. Its letter is the column and its number the row: \
                      a1 is top left.";
        vec![board, aim, typing.into()]
    }
}

impl From<Rules> for Board {
    fn from(rules: Rules) -> Self {
        Self::empty(rules, Side::X)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self(cell.index() as u32)
    }
}

impl From<Move> for Cell {
    fn from(Move(index): Move) -> Self {
        Self::at(index as usize)
    }
}
