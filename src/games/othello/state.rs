//! Othello as one of plywise's games.

use std::cmp::Ordering;

use super::cells::{BoardWidth, each, only};
use super::position::{Othello, OthelloMove};
use super::terms::OthelloTerm;
use super::{naming, setup};
use crate::base::Value;
use crate::base::syntax::Parsed;
use crate::base::words::counted;
use crate::game::{
    Blank, BoardError, Described, Diagram, DiscColour, Estimates, GameInfo, GameRules, Goal, Move,
    MoveError, MoveText, NewGame, Notation, Numbering, Offer, Piece, Surface, TermInfo, Terms,
};
use crate::search::Side;

/// The number of a pass comes after those of the cells.
const PASS: Move = Move(64);

impl Described for Othello {
    const EXAMPLES: &[(&str, &str)] = &[(
        "othello",
        "Outflank discs to flip them, and end with the most. Add 6x6 or 4x4 for a smaller board.",
    )];

    const OFFERS: &[Offer] = &[Offer {
        title: "Othello",
        aim: "Flip discs, and end with the most.",
        pattern: "othello {}",
        blanks: &[Blank::new("Board", "8x8", &["4x4", "6x6", "8x8"])],
    }];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, width) = naming::board_width(input)?;
        Ok((rest, NewGame::Exact(Self::opening(width, Side::X))))
    }

    fn info(&self) -> GameInfo {
        GameInfo {
            name: self.width.game_name(),
            summary: format!(
                "Othello on {0} rows by {0} columns. X is Black and O is White. Outflank the other \
             side's discs to flip them, and end with the most.",
                self.width.get()
            ),
            rules: self.rules_in_full(),
            // The cells are even in number, and a winner has all that the loser has not.
            goal: Goal::Margin { step: 2 },
            colours: Some([DiscColour::Black, DiscColour::White]),
            terms: TermInfo::list(OthelloTerm::ALL, |_| BoardWidth::Eight.cells().count_ones()),
            cells: Some(self.width.get().pow(2)),
            basic: "score".into(),
            improved: "8*corners + mobility - 0.5*frontier - 4*risky".into(),
            estimates: Estimates {
                depth: 6,
                // Two corners.
                margin: Some(16),
            },
            ..GameInfo::default()
        }
    }
}

impl GameRules for Othello {
    fn start(&self, first: Side) -> Self {
        Self::opening(self.width, first)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.legal_moves().map(Move::from)
    }

    #[inline]
    fn after(&self, choice: Move) -> Self {
        self.play(choice.into())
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

    /// At the end the empty cells go to the winner, and in a draw half go to each side.
    fn score(&self, side: Side) -> i32 {
        let discs = OthelloTerm::Score.count(self, side);
        if !self.is_over() {
            return discs;
        }
        let empty = self.empty().count_ones() as i32;
        match discs.cmp(&OthelloTerm::Score.count(self, side.other())) {
            Ordering::Greater => discs + empty,
            Ordering::Equal => discs + empty / 2,
            Ordering::Less => discs,
        }
    }

    fn canonical(&self) -> Self {
        let images = (0..8).map(|symmetry| self.image(symmetry));
        images.min_by_key(|image| image.discs).unwrap_or(*self)
    }
}

impl Notation for Othello {
    fn name(&self, choice: Move) -> String {
        match choice.into() {
            OthelloMove::Place(cell) => self.width.name(cell),
            OthelloMove::Pass => "pass".into(),
        }
    }

    fn notation(&self) -> String {
        setup::write_board(self)
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        setup::read_board(text, self.width, first)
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

    fn read_move(&self, text: &MoveText, numbering: Numbering) -> Result<Move, MoveError> {
        self.move_named(text, numbering).map(Move::from)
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

    fn fits_numbering(&self, text: &MoveText, numbering: Numbering) -> Option<bool> {
        let is_numbered = text.is_numbered_cell();
        is_numbered.then(|| self.width.cell_named(text, numbering).is_some())
    }

    fn reminder(&self) -> Option<String> {
        if self.must_pass() {
            return Some("has no move, and must `pass`".into());
        }
        if !self.is_over() {
            let moves = self.width.names(self.legal);
            return Some(format!("can play {}", moves.join(" ")));
        }
        let empty = self.empty().count_ones();
        let [of_x, of_o] = Side::BOTH.map(|side| OthelloTerm::Score.count(self, side));
        let share = if of_x == of_o {
            "the sides share"
        } else {
            "the winner gets"
        };
        (empty > 0).then(|| {
            format!(
                "neither side can move: the discs are {of_x} to {of_o}, and {share} the {}",
                counted(empty, "empty cell")
            )
        })
    }

    fn effect(&self, choice: Move) -> Option<String> {
        let OthelloMove::Place(cell) = choice.into() else {
            return None;
        };
        let flips = self.discs.flips(cell).count_ones();
        Some(format!("flips {}", counted(flips, "disc")))
    }

    fn merits(&self, choice: Move) -> Vec<String> {
        let mut merits = Vec::from_iter(self.effect(choice));
        if matches!(choice.into(), OthelloMove::Place(cell) if only(cell) & self.width.corners() != 0)
        {
            merits.push("takes a corner".into());
        }
        if self.after(choice).must_pass() {
            merits.push(format!("leaves {} no move", self.turn.other()));
        }
        merits
    }

    fn seed_parts(&self) -> Vec<u64> {
        vec![self.discs.mover, self.discs.opponent]
    }
}

impl Terms for Othello {
    #[inline(always)]
    fn count(&self, term: usize, side: Side) -> i32 {
        let (_, term, _) = OthelloTerm::ALL[term];
        term.count(self, side)
    }

    #[inline]
    fn holder(&self, cell: usize) -> Option<Side> {
        let width = self.width.get();
        self.owner(self.width.cell(cell / width, cell % width))
    }

    fn places(&self, term: usize, side: Side) -> Vec<String> {
        let (_, term, _) = OthelloTerm::ALL[term];
        match term {
            // The board shows them better than a list would.
            OthelloTerm::Score => Vec::new(),
            _ => self.width.names(term.cells(self, side)),
        }
    }
}

impl Othello {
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
