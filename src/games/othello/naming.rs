//! The names of games and moves, and why a written move may be illegal.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::satisfy;
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many1;
use nom::sequence::preceded;

use super::cells::{BoardWidth, each, only};
use super::position::{Othello, OthelloMove};
use crate::base::syntax::{Parsed, expect, keyword, refuse, taken};
use crate::base::words::listed;
use crate::game::{MoveError, MoveText, Numbering, by, index};

/// No game is longer, even with a pass before every move.
const MAX_TRANSCRIPT_BYTES: usize = 64 * "passf5".len();

/// `othello [NxN]`
pub(super) fn board_width(input: &str) -> Parsed<'_, BoardWidth> {
    let (start, ()) = alt((keyword("othello"), keyword("reversi"))).parse(input)?;
    let columns = preceded(by, expect("the number of columns", index));
    let (rest, size) = opt((index, opt(columns))).parse(start)?;
    let Some((rows, columns)) = size else {
        return Ok((rest, BoardWidth::Eight));
    };
    let fits = |width: &BoardWidth| width.get() == rows && columns.unwrap_or(rows) == rows;
    match BoardWidth::ALL.into_iter().find(fits) {
        Some(width) => Ok((rest, width)),
        None => refuse(taken(start, rest), "Othello is played on 4x4, 6x6 or 8x8."),
    }
}

/// The moves of a word such as `f5d6c3`, which may have passes among them.
pub(super) fn transcript(word: &str) -> Option<Vec<MoveText>> {
    if word.len() > MAX_TRANSCRIPT_BYTES {
        return None;
    }
    let letter = satisfy(|letter| letter.is_ascii_alphabetic());
    let digit = satisfy(|digit| digit.is_ascii_digit());
    let one_move = alt((pass, recognize((letter, digit)))).map_res(MoveText::read_any);
    let (_, moves) = all_consuming(many1(one_move)).parse(word).ok()?;
    Some(moves)
}

/// Records write a pass in several ways.
fn pass(input: &str) -> nom::IResult<&str, &str> {
    alt(["pass", "pa", "ps", "--"].map(tag_no_case)).parse(input)
}

pub(super) fn is_pass(word: &str) -> bool {
    all_consuming(pass).parse(word).is_ok()
}

impl BoardWidth {
    pub(super) fn game_name(self) -> String {
        match self {
            Self::Eight => "othello".into(),
            _ => format!("othello {0}x{0}", self.get()),
        }
    }

    pub(super) fn name(self, cell: u8) -> String {
        let (row, column) = self.place(cell);
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    }

    pub(super) fn names(self, cells: u64) -> Vec<String> {
        each(cells).map(|cell| self.name(cell)).collect()
    }

    pub(super) fn cell_named(self, text: &MoveText, numbering: Numbering) -> Option<u8> {
        let (row, column) = text.place(self.get(), self.get(), numbering)?;
        Some(self.cell(row, column))
    }
}

impl Othello {
    /// The game must not be over.
    pub(super) fn move_named(
        &self,
        text: &MoveText,
        numbering: Numbering,
    ) -> Result<OthelloMove, MoveError> {
        let side = self.turn;
        let is_pass = matches!(text, MoveText::Word(word) if is_pass(word));
        let cause = match self.width.cell_named(text, numbering) {
            _ if self.must_pass() && is_pass => return Ok(OthelloMove::Pass),
            _ if self.must_pass() => {
                let cause = format!("{side} can outflank nothing, and must `pass`.");
                return Err(MoveError::Illegal(cause));
            }
            Some(cell) if self.legal & only(cell) != 0 => return Ok(OthelloMove::Place(cell)),
            Some(cell) => match self.owner(cell) {
                Some(owner) => format!("{} is taken by {owner}.", self.width.name(cell)),
                None => format!(
                    "{} outflanks none of {}'s discs.",
                    self.width.name(cell),
                    side.other()
                ),
            },
            None if is_pass => "A side may pass only when it has no move.".to_owned(),
            None => {
                let last = self.width.get() - 1;
                let corner = self.width.name(self.width.cell(last, last));
                format!("{text} is not on the board, which goes from a1 to {corner}.")
            }
        };
        let choices = listed(self.width.names(self.legal), "or");
        Err(MoveError::Illegal(format!(
            "{cause} {side} can play {choices}."
        )))
    }
}
