//! Chess as one of plywise's games.

use std::cmp::Reverse;

use cozy_chess::util::display_san_move;
use cozy_chess::{BitBoard, Board, BoardBuilder, Color, Square};

use super::naming::{FIGURINES, meanings, piece_name};
use super::position::{Chess, ChessMove, Ending, QUIET_PLIES_TO_DRAW, WIN, colour, side};
use super::{fen, terms};
use crate::base::Value;
use crate::base::syntax::{Parsed, keyword, next_word, refuse};
use crate::game::{
    BoardError, Described, Diagram, DiscColour, Estimates, GameInfo, GameRules, Goal, Move,
    MoveError, MoveText, NewGame, Notation, Numbering, Offer, Piece, PieceShape, Surface, TermInfo,
};
use crate::search::{Algorithm, CaptureRule, Depth, Side};

/// The count of quiet plies is shown beside the board from here on.
const QUIET_PLIES_SHOWN: u8 = 40;
const MATERIAL: &str = "pawns + 3*knights + 3*bishops + 5*rooks + 9*queens";

const VARIANTS: [&str; 12] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "antichess",
    "atomic",
    "bughouse",
    "crazyhouse",
    "horde",
    "kingofthehill",
    "racingkings",
    "threecheck",
];

const RULES: [&str; 5] = [
    "Chess is played on 8 ranks by 8 files, with a1 at the bottom left. X is White and \
     begins; O is Black. You win by checkmate: the other king is attacked, and no move \
     can save it. No move may leave your own king attacked.",
    "The king (K) goes one square any way. The rook (R) goes along ranks and files, the \
     bishop (B) along diagonals, and the queen (Q) along both, until a piece is in the \
     way. The knight (N) leaps two squares one way and one the other. A piece captures \
     by landing on an enemy.",
    "A pawn goes one square forward, or two from its start, and captures one square \
     diagonally forward. A pawn that has just gone two may be captured as if it had gone \
     one. On the far rank a pawn becomes a queen, rook, bishop or knight. To castle, an \
     unmoved king goes two squares towards an unmoved rook, which hops over it.",
    "It is a draw if the side to move has no move and is not in check, if too little \
     material is left to mate, after 100 plies with no capture and no pawn moved, and \
     when the same position stands for the third time.",
    "Type a move as e4, Nf3, exd5, O-O or e8=Q, or by its two squares, as g1f3.",
];

impl Described for Chess {
    const EXAMPLES: &[(&str, &str)] = &[("chess", "Checkmate the other king.")];

    const OFFERS: &[Offer] = &[Offer {
        title: "Chess",
        aim: "Checkmate the other king.",
        pattern: "chess",
        blanks: &[],
    }];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let after_chess = keyword("chess")(input).map_or(input, |(rest, ())| rest);
        let word = next_word(after_chess);
        if VARIANTS.contains(&word.to_lowercase().replace('-', "").as_str()) {
            let message = format!("`{word}` is a variant. plywise plays only standard `chess`.");
            return refuse(word, message);
        }
        let (rest, ()) = keyword("chess")(input)?;
        Ok((rest, NewGame::Exact(Self::new(Board::startpos()))))
    }

    fn info(&self) -> GameInfo {
        let summary = "Chess. X is White and O is Black. Checkmate the other king. \
                       Move as in e4, Nf3 or O-O, or by two squares, as in g1f3.";
        GameInfo {
            name: "chess".into(),
            summary: summary.into(),
            rules: RULES.map(String::from).into(),
            goal: Goal::Win(WIN),
            colours: Some([DiscColour::White, DiscColour::Black]),
            usual_search: (Algorithm::AlphaBeta, Depth::Plies(4)),
            terms: TermInfo::list(terms::TERMS, |_| 512),
            basic: MATERIAL.into(),
            improved: format!("{MATERIAL} + 0.03*mobility + 0.15*centre + 0.04*advance"),
            captures: Some(CaptureRule::Optional),
            notation_has_turn: true,
            estimates: Estimates {
                depth: 3,
                margin: Some(2),
            },
            depth_to_blame: Some(5),
            ..GameInfo::default()
        }
    }
}

impl GameRules for Chess {
    fn start(&self, first: Side) -> Self {
        let mut builder = BoardBuilder::startpos();
        builder.side_to_move = colour(first);
        Self::new(builder.build().expect("either side can begin"))
    }

    #[inline]
    fn turn(&self) -> Side {
        side(self.board.side_to_move())
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves_between(BitBoard::FULL, BitBoard::FULL)
    }

    #[inline]
    fn after(&self, choice: Move) -> Self {
        let mut board = self.board.clone();
        let played = self.board_move(choice);
        board.play_unchecked(played);
        let opponent = board.side_to_move();
        if played.promotion.is_some() || board.colors(opponent) != self.board.colors(opponent) {
            return Self::new(board);
        }
        Self {
            board,
            material: self.material,
            is_played_on: false,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Value> {
        Some(match self.ending()? {
            Ending::Checkmate => self.turn().view(-WIN).into(),
            Ending::Stalemate | Ending::TooLittleMaterial | Ending::TooQuiet => 0.into(),
        })
    }

    #[inline]
    fn is_capture(&self, choice: Move) -> bool {
        self.victim(choice).is_some()
    }

    /// The most valuable victim first, and then the least valuable attacker.
    fn likely_captures(&self) -> Vec<Move> {
        let en_passant = self.en_passant().map_or(BitBoard::EMPTY, Square::bitboard);
        let moves = self.moves_between(BitBoard::FULL, self.board.occupied() | en_passant);
        let mut captures = Vec::from_iter(moves.filter(|&choice| self.is_capture(choice)));
        captures.sort_by_key(|&choice| {
            let attacker = self.board.piece_on(ChessMove::from(choice).from);
            (Reverse(self.victim(choice)), attacker)
        });
        captures
    }

    fn repetition_key(&self) -> Option<Self> {
        Some(self.without_counts())
    }

    fn played_on(&self) -> Option<Self> {
        let has_moves = matches!(self.ending()?, Ending::TooLittleMaterial | Ending::TooQuiet);
        has_moves.then(|| Self {
            is_played_on: true,
            ..self.clone()
        })
    }

    fn centrality(&self, choice: Move) -> Option<u32> {
        let to = ChessMove::from(choice).to;
        let from_edge = |line: u32| line.min(7 - line);
        Some(from_edge(to.file() as u32) + from_edge(to.rank() as u32))
    }
}

impl Notation for Chess {
    fn name(&self, choice: Move) -> String {
        display_san_move(&self.board, self.board_move(choice)).to_string()
    }

    fn notation(&self) -> String {
        fen::write_fen(self)
    }

    fn setup(&self, text: &str, _: Side) -> Result<Self, BoardError> {
        fen::read_fen(text)
    }

    fn diagram(&self) -> Option<Diagram> {
        let index = |square: Square| square.flip_rank() as usize;
        let pieces = Square::ALL.map(|square| self.piece(square.flip_rank()));
        let mut diagram = Diagram::lettered(8, pieces.into_iter());
        diagram.row_labels.reverse();
        diagram.surface = Surface::Chequered;
        for choice in self.moves() {
            let ChessMove { from, to, .. } = choice.into();
            diagram.add_move(choice, [index(from), index(to)]);
        }
        Some(diagram)
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        self.move_named(&text.to_string())
    }

    fn is_move_word(&self, word: &str) -> bool {
        !meanings(word).is_empty()
    }

    fn reminder(&self) -> Option<String> {
        let quiet_plies = self.board.halfmove_clock();
        match self.ending() {
            Some(Ending::Checkmate) => Some("checkmate".into()),
            Some(Ending::Stalemate) => Some("stalemate".into()),
            Some(Ending::TooLittleMaterial) => Some("too little material to mate".into()),
            None if self.is_check() => Some("check".into()),
            None if quiet_plies < QUIET_PLIES_SHOWN => None,
            Some(Ending::TooQuiet) | None => Some(format!(
                "{quiet_plies} of {QUIET_PLIES_TO_DRAW} plies with no capture and no pawn moved"
            )),
        }
    }

    fn effect(&self, choice: Move) -> Option<String> {
        Some(format!("captures a {}", piece_name(self.victim(choice)?)))
    }
}

impl Chess {
    fn piece(&self, square: Square) -> Option<Piece> {
        let (kind, owner) = self
            .board
            .piece_on(square)
            .zip(self.board.color_on(square))?;
        let (colour, letter) = match owner {
            Color::White => (DiscColour::White, kind.to_string().to_uppercase()),
            Color::Black => (DiscColour::Black, kind.to_string()),
        };
        Some(Piece {
            owner: Some(side(owner)),
            shape: PieceShape::Figurine(colour, FIGURINES[Color::Black as usize][kind as usize]),
            label: letter.into(),
            words: format!("{owner:?}'s {}", piece_name(kind)).into(),
        })
    }
}
