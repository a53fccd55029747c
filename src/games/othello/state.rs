//! Othello as one of plywise's games.

use super::cells::{BoardWidth, each, image, only};
use super::position::{Othello, OthelloMove};
use super::terms::OthelloTerm;
use super::{naming, setup};
use crate::base::Value;
use crate::base::syntax::Parsed;
use crate::base::words::counted;
use crate::games::{
    BoardError, Diagram, DiscColour, GameState, Goal, Move, MoveError, MoveText, NewGame,
    Numbering, Piece, Surface,
};
use crate::search::{Algorithm, Depth, Side};

/// The number of a pass comes after those of the cells.
const PASS: Move = Move(64);

impl GameState for Othello {
    type Move = OthelloMove;
    type Term = OthelloTerm;

    const EXAMPLES: &[(&str, &str)] = &[(
        "othello",
        "Outflank discs to flip them, and end with the most. Add 6x6 or 4x4 for a smaller board.",
    )];
    const TERMS: &[(&str, OthelloTerm, &str)] = OthelloTerm::ALL;
    const BASIC: &str = "score";
    const IMPROVED: &str = "8*corners + mobility - 0.5*frontier - 4*risky";

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, width) = naming::board_width(input)?;
        Ok((rest, NewGame::Exact(Self::opening(width, Side::X))))
    }

    fn game_name(&self) -> String {
        self.width.game_name()
    }

    fn rules_in_words(&self) -> String {
        format!(
            "Othello on {0} rows by {0} columns. X is Black and O is White. Outflank the other \
             side's discs to flip them, and end with the most.",
            self.width.get()
        )
    }

    fn rules_in_full(&self) -> Vec<String> {
        let example = &self.width.names(self.start(Side::X).legal)[0];
        vec![
            format!(
                "Othello is played on {0} rows by {0} columns. X is Black and begins; O is White.",
                self.width.get()
            ),
            "A new disc must outflank: in a row, a column or a diagonal, an unbroken run of the \
             other side's discs must lie between it and one of your own. Every such run flips to \
             your side."
                .into(),
            "A side with no move must pass, and no other may. A forced pass is made for you."
                .into(),
            "The game ends when neither side can move. The side with more discs wins, and the \
             empty cells are added to its margin."
                .into(),
            format!("Type a cell to play there, as in {example}."),
        ]
    }

    fn goal(&self) -> Goal {
        // The cells are even in number, and a winner has all that the loser has not.
        Goal::Margin { step: 2 }
    }

    fn usual_search(&self) -> (Algorithm, Depth) {
        (Algorithm::AlphaBeta, Depth::Plies(4))
    }

    fn start(&self, first: Side) -> Self {
        Self::opening(self.width, first)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = OthelloMove> {
        self.legal_moves()
    }

    #[inline]
    fn after(&self, choice: OthelloMove) -> Self {
        self.play(choice)
    }

    #[inline]
    fn outcome(&self) -> Option<Value> {
        let for_x = || self.turn.view(self.discs.margin(self.empty())).into();
        self.is_over().then(for_x)
    }

    /// A pass may come before each disc.
    fn plies_left(&self) -> u32 {
        if self.is_over() {
            return 0;
        }
        2 * self.empty().count_ones() - u32::from(self.legal != 0)
    }

    fn usual_plies_left(&self) -> u32 {
        self.plies_left().div_ceil(2)
    }

    fn move_name(&self, choice: OthelloMove) -> String {
        match choice {
            OthelloMove::Place(cell) => self.width.name(cell),
            OthelloMove::Pass => "pass".into(),
        }
    }

    fn read_move(&self, text: &MoveText, numbering: Numbering) -> Result<OthelloMove, MoveError> {
        self.move_named(text, numbering)
    }

    fn notation(&self) -> String {
        setup::write_board(self)
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        setup::read_board(text, self.width, first)
    }

    #[inline]
    fn count_term(&self, term: OthelloTerm, side: Side) -> i32 {
        term.count(self, side)
    }

    fn diagram(&self) -> Option<Diagram> {
        let disc = |side: Side| match side {
            Side::X => Piece::disc(side, DiscColour::Black),
            Side::O => Piece::disc(side, DiscColour::White),
        };
        let pieces = each(self.width.cells()).map(|cell| self.owner(cell).map(disc));
        let mut diagram = Diagram::lettered(self.width.get(), pieces);
        diagram.surface = Surface::Felt;
        for cell in each(self.legal) {
            let (row, column) = self.width.place(cell);
            let square = row * self.width.get() + column;
            diagram.add_move(OthelloMove::Place(cell), [square]);
        }
        if self.must_pass() {
            diagram.add_move(PASS, []);
        }
        Some(diagram)
    }

    fn is_move_word(&self, word: &str) -> bool {
        naming::is_pass(word)
    }

    fn split_transcript(&self, text: &MoveText) -> Option<Vec<MoveText>> {
        match text {
            MoveText::Word(word) => naming::transcript(word),
            _ => None,
        }
    }

    fn forced_pass(&self) -> Option<OthelloMove> {
        self.must_pass().then_some(OthelloMove::Pass)
    }

    fn reminder(&self) -> Option<String> {
        if self.must_pass() {
            return Some("has no move, and must `pass`".into());
        }
        let moves = self.width.names(self.legal);
        (!moves.is_empty()).then(|| format!("can play {}", moves.join(" ")))
    }

    fn score(&self, side: Side) -> i32 {
        OthelloTerm::Score.count(self, side)
    }

    fn is_quick_to_solve(&self) -> bool {
        self.empty().count_ones() <= 14
    }

    fn is_within_solvers_reach(&self) -> bool {
        self.empty().count_ones() <= 18
    }

    /// Half a corner.
    fn estimate_margin(&self) -> Option<i32> {
        Some(4)
    }

    fn canonical(&self) -> Self {
        let images = (0..8).map(|symmetry| self.image(symmetry));
        images.min_by_key(|image| image.discs).unwrap_or(*self)
    }

    fn twins(&self, choice: OthelloMove) -> Vec<OthelloMove> {
        let OthelloMove::Place(cell) = choice else {
            return Vec::new();
        };
        let mut twins = 0;
        for symmetry in (1..8).filter(|&symmetry| self.image(symmetry) == *self) {
            twins |= image(only(cell), symmetry);
        }
        each(twins & !only(cell)).map(OthelloMove::Place).collect()
    }

    fn fits_numbering(&self, text: &MoveText, numbering: Numbering) -> Option<bool> {
        let is_numbered = text.is_numbered_cell();
        is_numbered.then(|| self.width.cell_named(text, numbering).is_some())
    }

    fn effect(&self, choice: OthelloMove) -> Option<String> {
        let OthelloMove::Place(cell) = choice else {
            return None;
        };
        let flips = self.discs.flips(cell).count_ones();
        Some(format!("flips {}", counted(flips, "disc")))
    }

    fn merits(&self, choice: OthelloMove) -> Vec<String> {
        let mut merits = Vec::from_iter(self.effect(choice));
        if matches!(choice, OthelloMove::Place(cell) if only(cell) & self.width.corners() != 0) {
            merits.push("takes a corner".into());
        }
        if self.play(choice).must_pass() {
            merits.push(format!("leaves {} no move", self.turn.other()));
        }
        merits
    }

    fn term_places(&self, term: OthelloTerm, side: Side) -> Vec<String> {
        match term {
            // The board shows them better than a list would.
            OthelloTerm::Score => Vec::new(),
            _ => self.width.names(term.cells(self, side)),
        }
    }

    fn term_limit(_: OthelloTerm) -> u32 {
        BoardWidth::Eight.cells().count_ones()
    }

    fn seed_parts(&self) -> Vec<u64> {
        vec![self.discs.mover, self.discs.opponent]
    }
}

impl From<OthelloMove> for Move {
    fn from(choice: OthelloMove) -> Self {
        match choice {
            OthelloMove::Place(cell) => Self(cell.into()),
            OthelloMove::Pass => PASS,
        }
    }
}

impl From<Move> for OthelloMove {
    fn from(choice: Move) -> Self {
        match choice {
            PASS => Self::Pass,
            Move(cell) => Self::Place(cell as u8),
        }
    }
}
