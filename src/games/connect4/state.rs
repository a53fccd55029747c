//! Connect Four as one of plywise's games.

use super::grid::{Cells, column_of, each};
use super::lines::fours;
use super::position::{ColumnIndex, ConnectFour};
use super::terms::DiscTerm;
use super::{naming, setup};
use crate::base::Value;
use crate::base::syntax::Parsed;
use crate::base::words::counted;
use crate::games::{
    BoardError, Diagram, DiscColour, GameState, Goal, MoveError, MoveText, NewGame, Numbering,
    Piece, Square, Surface,
};
use crate::search::{Algorithm, BySide, Depth, Side};

pub(super) const WIN: i32 = 1000;

impl GameState for ConnectFour {
    type Move = ColumnIndex;
    type Term = DiscTerm;

    const EXAMPLES: &[(&str, &str)] = &[(
        "connect4",
        "Drop discs into 6 rows by 7 columns, and win with four in a row. Add a size, such as 4x5.",
    )];
    const TERMS: &[(&str, DiscTerm, &str)] = DiscTerm::ALL;
    /// Rivest's weights.
    const BASIC: &str = "open(1) + 10*open(2) + 50*open(3)";
    const IMPROVED: &str = "2*open + 6*open(2) + 10*threats + 40*parity + 2*centre + 15*turn";

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, grid) = naming::grid(input)?;
        let game = Self::new(grid, BySide::default(), Side::X);
        Ok((rest, NewGame::Exact(game)))
    }

    fn game_name(&self) -> String {
        naming::game_name(self.grid)
    }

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

    fn goal(&self) -> Goal {
        Goal::Win(WIN)
    }

    fn usual_search(&self) -> (Algorithm, Depth) {
        (Algorithm::AlphaBeta, Depth::Plies(4))
    }

    fn start(&self, first: Side) -> Self {
        Self::new(self.grid, BySide::default(), first)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = ColumnIndex> {
        each(self.playable()).map(|cell| ColumnIndex(column_of(cell)))
    }

    #[inline]
    fn after(&self, column: ColumnIndex) -> Self {
        self.with_disc(self.landing(column))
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

    fn move_name(&self, column: ColumnIndex) -> String {
        column.to_string()
    }

    fn read_move(&self, text: &MoveText, numbering: Numbering) -> Result<ColumnIndex, MoveError> {
        naming::read_move(self, text, numbering)
    }

    fn notation(&self) -> String {
        setup::notation(self)
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        setup::setup(self.grid, text, first)
    }

    #[inline]
    fn count_term(&self, term: DiscTerm, side: Side) -> i32 {
        term.count(self, side)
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
        let click = |column: ColumnIndex| (column.into(), squares_of(self.landing(column)));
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

    fn with_marks(&self, marks: BySide<u64>, turn: Side) -> Option<Self> {
        let discs = |side: Side| {
            let cells = self.grid.in_reading_order().enumerate();
            let held = cells.filter(|(square, _)| marks[side] >> square & 1 == 1);
            held.map(|(_, cell)| cell).sum()
        };
        Some(Self::new(self.grid, BySide::from_fn(discs), turn))
    }

    fn is_move_word(&self, word: &str) -> bool {
        naming::is_move_word(word)
    }

    fn split_transcript(&self, text: &MoveText) -> Option<Vec<MoveText>> {
        naming::split_transcript(text)
    }

    fn is_quick_to_solve(&self) -> bool {
        self.plies_left() <= 28
    }

    /// An eighth column brings more moves at each ply.
    fn is_within_solvers_reach(&self) -> bool {
        let discs = self.grid.rows() * self.grid.columns() - self.plies_left() as usize;
        let max_empty = if self.grid.columns() <= 7 { 34 } else { 30 };
        self.plies_left() <= max_empty || self.grid.is_standard_or_smaller() && discs >= 4
    }

    fn estimate_depth(&self) -> u32 {
        10
    }

    /// Two threats.
    fn estimate_margin(&self) -> Option<i32> {
        (!self.grid.is_standard_or_smaller()).then_some(20)
    }

    fn canonical(&self) -> Self {
        std::cmp::min_by_key(*self, self.mirrored(), |game| game.discs)
    }

    fn twins(&self, column: ColumnIndex) -> Vec<ColumnIndex> {
        let twin = ColumnIndex(self.grid.columns() - 1 - column.0);
        let is_twin = twin != column && self.mirrored() == *self;
        Vec::from_iter(is_twin.then_some(twin))
    }

    fn centrality(&self, ColumnIndex(index): ColumnIndex) -> Option<u32> {
        let from_the_right = self.grid.columns() - 1 - index;
        Some(index.min(from_the_right) as u32)
    }

    fn fits_numbering(&self, text: &MoveText, numbering: Numbering) -> Option<bool> {
        let is_numbered = matches!(text, MoveText::Number(_));
        is_numbered.then(|| naming::column_named(self.grid, text, numbering).is_some())
    }

    fn merits(&self, column: ColumnIndex) -> Vec<String> {
        let side = self.turn;
        let next = self.after(column);
        let mut merits = Vec::new();
        if self.threats(side.other()) & self.landing(column) != 0 {
            merits.push(format!("blocks a threat of {}", side.other()));
        }
        let new_threats = next.threats(side) & !self.threats(side);
        if new_threats != 0 && !next.is_won {
            let threats = counted(new_threats.count_ones(), "new threat");
            merits.push(format!("makes {threats}"));
        }
        merits
    }

    fn term_places(&self, term: DiscTerm, side: Side) -> Vec<String> {
        term.places(self, side)
    }

    fn key_to_places(&self) -> Option<&'static str> {
        Some("Cells are named from the bottom left: b3 is the third cell up in column 2.")
    }
}
