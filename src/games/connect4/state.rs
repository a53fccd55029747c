//! Connect Four as one of plywise's games.

use super::grid::{Cells, column_of, each};
use super::lines::fours;
use super::position::{ColumnIndex, ConnectFour};
use super::terms::DiscTerm;
use super::{naming, setup};
use crate::base::Value;
use crate::base::syntax::Parsed;
use crate::base::words::counted;
use crate::game::{
    Blank, BoardError, Described, Diagram, DiscColour, Estimates, GameInfo, GameRules, Goal, Move,
    MoveError, MoveText, NewGame, Notation, Numbering, Offer, Piece, Square, Surface, TermInfo,
    Terms,
};
use crate::search::{BySide, Side};

pub(super) const WIN: i32 = 1000;

impl Described for ConnectFour {
    const EXAMPLES: &[(&str, &str)] = &[(
        "connect4",
        "Drop discs into 6 rows by 7 columns, and win with four in a row. Add a size, such as 4x5.",
    )];

    const OFFERS: &[Offer] = &[Offer {
        title: "Connect Four",
        aim: "Drop discs, and line up four.",
        pattern: "connect4 {}x{}",
        blanks: &[
            Blank::count("Rows", "6", 4),
            Blank::count("Columns", "7", 4),
        ],
    }];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, grid) = naming::grid(input)?;
        let game = Self::new(grid, BySide::default(), Side::X);
        Ok((rest, NewGame::Exact(game)))
    }

    fn info(&self) -> GameInfo {
        GameInfo {
            name: naming::game_name(self.grid),
            summary: self.rules_in_words(),
            rules: self.rules_in_full(),
            goal: Goal::Win(WIN),
            colours: Some([DiscColour::Red, DiscColour::Yellow]),
            terms: TermInfo::list(DiscTerm::ALL, |_| 512),
            cells: Some(self.grid.rows() * self.grid.columns()),
            // Rivest's weights.
            basic: "open(1) + 10*open(2) + 50*open(3)".into(),
            improved: "2*open + 6*open(2) + 10*threats + 40*parity + 2*centre + 15*turn".into(),
            key_to_places: Some(
                "Cells are named from the bottom left: b3 is the third cell up in column 2.".into(),
            ),
            draws_fill_the_board: true,
            estimates: Estimates {
                depth: 10,
                // Two threats on the right rows.
                margin: (!self.grid.is_standard_or_smaller()).then_some(80),
            },
            ..GameInfo::default()
        }
    }
}

impl GameRules for ConnectFour {
    fn start(&self, first: Side) -> Self {
        Self::new(self.grid, BySide::default(), first)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        each(self.playable()).map(|cell| ColumnIndex(column_of(cell)).into())
    }

    #[inline]
    fn after(&self, choice: Move) -> Self {
        self.with_disc(self.landing(choice.into()))
    }

    #[inline]
    fn outcome(&self) -> Option<Value> {
        if self.is_won {
            return Some(self.turn.view(-WIN).into());
        }
        (self.empty() == 0).then(Value::default)
    }

    fn plies_left(&self) -> u32 {
        if self.is_won {
            return 0;
        }
        self.empty().count_ones()
    }

    fn canonical(&self) -> Self {
        std::cmp::min_by_key(*self, self.mirrored(), |game| game.discs)
    }

    fn centrality(&self, choice: Move) -> Option<u32> {
        let ColumnIndex(index) = ColumnIndex::from(choice);
        let from_the_right = self.grid.columns() - 1 - index;
        Some(index.min(from_the_right) as u32)
    }
}

impl Notation for ConnectFour {
    fn name(&self, choice: Move) -> String {
        let column = ColumnIndex::from(choice);
        column.to_string()
    }

    fn notation(&self) -> String {
        setup::notation(self)
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        setup::setup(self.grid, text, first)
    }

    fn diagram(&self) -> Option<Diagram> {
        let grid = self.grid;
        let square = |cell: Cells| match self.owner(cell) {
            Some(Side::X) => Square::Taken(Piece::disc(Side::X, DiscColour::Red)),
            Some(Side::O) => Square::Taken(Piece::disc(Side::O, DiscColour::Yellow)),
            None => Square::Empty,
        };
        let squares_of = |cells: Cells| each(cells).map(|cell| grid.square(cell)).collect();
        let last = self.turn.other();
        let line = |cells: Cells| (last, squares_of(cells));
        let click = |choice: Move| (choice, squares_of(self.landing(choice.into())));
        let label = |index: usize| ColumnIndex(index).to_string();
        Some(Diagram {
            row_labels: vec![String::new(); grid.rows()],
            column_labels: (0..grid.columns()).map(label).collect(),
            squares: grid.in_reading_order().map(square).collect(),
            surface: Surface::Rack,
            lines: fours(self.discs[last]).map(line).collect(),
            clicks: self.moves().map(click).collect(),
            ..Diagram::default()
        })
    }

    fn read_move(&self, text: &MoveText, numbering: Numbering) -> Result<Move, MoveError> {
        naming::read_move(self, text, numbering).map(Move::from)
    }

    fn is_move_word(&self, word: &str) -> bool {
        naming::is_move_word(word)
    }

    fn split_transcript(&self, text: &MoveText) -> Option<Vec<MoveText>> {
        naming::split_transcript(text)
    }

    fn fits_numbering(&self, text: &MoveText, numbering: Numbering) -> Option<bool> {
        let is_numbered = matches!(text, MoveText::Number(_));
        is_numbered.then(|| naming::column_named(self.grid, text, numbering).is_some())
    }

    fn merits(&self, choice: Move) -> Vec<String> {
        let side = self.turn;
        let next = self.after(choice);
        let mut merits = Vec::new();
        if self.threats(side.other()) & self.landing(choice.into()) != 0 {
            merits.push(format!("blocks a threat of {}", side.other()));
        }
        let new_threats = next.threats(side) & !self.threats(side);
        if new_threats != 0 && !next.is_won {
            let threats = counted(new_threats.count_ones(), "new threat");
            merits.push(format!("makes {threats}"));
        }
        merits
    }

    fn with_marks(&self, marks: BySide<u64>, turn: Side) -> Option<Self> {
        let discs = |side: Side| {
            let cells = self.grid.in_reading_order().enumerate();
            let held = cells.filter(|(square, _)| marks[side] >> square & 1 == 1);
            held.map(|(_, cell)| cell).sum()
        };
        Some(Self::new(self.grid, BySide::from_fn(discs), turn))
    }
}

impl Terms for ConnectFour {
    #[inline]
    fn count(&self, term: usize, side: Side) -> i32 {
        let (_, term, _) = DiscTerm::ALL[term];
        term.count(self, side)
    }

    #[inline]
    fn holder(&self, cell: usize) -> Option<Side> {
        self.owner(self.grid.cell_at(cell))
    }

    fn places(&self, term: usize, side: Side) -> Vec<String> {
        let (_, term, _) = DiscTerm::ALL[term];
        term.places(self, side)
    }
}

impl ConnectFour {
    fn rules_in_words(&self) -> String {
        let rows = self.grid.rows();
        let columns = self.grid.columns();
        format!(
            "{rows} rows by {columns} columns. X is red and O is yellow. \
             Drop a disc into a column, 1 to {columns}. The first with four in a row wins."
        )
    }

    fn rules_in_full(&self) -> Vec<String> {
        let rows = self.grid.rows();
        let columns = self.grid.columns();
        vec![
            format!(
                "The board stands upright, with {rows} rows and {columns} columns. \
                 X has the red discs, and O the yellow."
            ),
            "The sides take turns to drop a disc into a column that is not full. \
             It falls to the lowest empty cell."
                .into(),
            "The first with four discs in a row, across, up or on a diagonal, wins. \
             A full board with no four is a draw."
                .into(),
            format!(
                "Type a column's number, 1 to {columns}. `line 4433` plays four moves at once."
            ),
        ]
    }
}
