//! A game's moves and positions as people read, write and see them.

use super::{BoardError, Diagram, GameRules, Move, MoveText, Numbering};
use crate::base::words::listed;
use crate::search::{BySide, Side};

pub(crate) trait Notation: GameRules {
    /// The name of one of this position's moves.
    fn name(&self, choice: Move) -> String;

    /// The position on one line, without the side to move.
    fn notation(&self) -> String;

    /// Reads a position of this game, which a side to move may follow.
    /// Where neither the text nor the position says whose turn it is, it is `first`'s.
    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError>
    where
        Self: Sized;

    /// The board, if the game is played on one.
    fn diagram(&self) -> Option<Diagram>;

    // The rest may be left as they are. First, other ways to write a move than by its name.

    /// The legal move that a text names in an unfinished game, or why it names none.
    fn read_move(&self, text: &MoveText, _numbering: Numbering) -> Result<Move, MoveError>
    where
        Self: Sized,
    {
        let written = text.to_string();
        let is_named = |choice: &Move| self.name(*choice).eq_ignore_ascii_case(&written);
        self.moves().find(is_named).ok_or_else(|| {
            let legal = listed(self.moves().map(|choice| self.name(choice)), "or");
            MoveError::Illegal(format!("{text} is no move here. Play {legal}."))
        })
    }

    /// Whether a word that is no cell is written like a move of this game, legal or not.
    /// `read_move` is given only such words.
    fn is_move_word(&self, word: &str) -> bool
    where
        Self: Sized,
    {
        self.moves()
            .any(|choice| self.name(choice).eq_ignore_ascii_case(word))
    }

    /// The moves of a transcript that is written as one word, such as `f5d6c3`.
    fn split_transcript(&self, _text: &MoveText) -> Option<Vec<MoveText>> {
        None
    }

    /// The legal moves that a text could stand for, if the game's records shorten moves.
    fn readings(&self, _text: &MoveText) -> Vec<Move> {
        Vec::new()
    }

    /// Whether a numbering puts this text on the board, or `None` if numbering plays no part in it.
    fn fits_numbering(&self, _text: &MoveText, _numbering: Numbering) -> Option<bool> {
        None
    }

    /// The position as lines of text, for a game that has no board.
    fn written_out(&self) -> Option<String> {
        None
    }

    /// What is easy to miss in this position, to show beside the board: `must capture: 22x15`.
    fn reminder(&self) -> Option<String> {
        None
    }

    /// What a move does, to follow "X plays b2 and": `scores 3`.
    fn effect(&self, _choice: Move) -> Option<String> {
        None
    }

    /// What speaks for a move in a hint, each to follow "It": `blocks a threat of O`.
    fn merits(&self, choice: Move) -> Vec<String> {
        self.effect(choice).into_iter().collect()
    }

    /// In a game of lines, the position with these marks, whether or not play can come to it, as it
    /// may in a program with a bug. A set has a bit for each square of the diagram.
    fn with_marks(&self, _marks: BySide<u64>, _turn: Side) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// The position as numbers, which set its random draws apart from others'. Saved games depend on them.
    fn seed_parts(&self) -> Vec<u64> {
        self.notation().bytes().map(u64::from).collect()
    }
}

/// Why a text is no legal move. Each holds whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveError {
    /// The cause, in the game's own terms.
    #[error("{0}")]
    Illegal(String),
    /// How the game ended.
    #[error("{0}")]
    Over(String),
}

/// The first move of a written line that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Move {number}: {cause}")]
pub(crate) struct LineError {
    /// Its place among the written moves, counted from 1.
    pub number: usize,
    pub cause: MoveError,
}
