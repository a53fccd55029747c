//! A move as someone wrote it. Only a position can say which move that is.

use std::fmt;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, take_while1};
use nom::character::complete::{digit1, one_of, satisfy};
use nom::combinator::{not, opt, value, verify};
use nom::multi::{many1, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use crate::base::syntax::{
    Parsed, SyntaxError, expect, is_blank, keyword, natural, parse_all, skip_blanks, symbol,
    unquoted,
};
use crate::base::words::worded;
use crate::search::Side;

const A_CELL: &str = "a cell, such as b2, 5 or 2,3";
/// A longer number can only be a transcript, and might not fit a browser's 32-bit `usize`.
const MAX_CELL_NUMBER: usize = 999_999_999;

worded! {
    /// How numbers name cells.
    pub(crate) enum Numbering {
        FromOne = "1",
        FromZero = "0",
        /// From 1 at the bottom left, so that 7 8 9 is the top row of a 3x3 board.
        /// Rows and columns count from 1.
        Numpad = "numpad",
    }
}

/// The first three forms are those of a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveText {
    /// A lower-case letter and a number, such as `b3`.
    Name(char, usize),
    Number(usize),
    RowColumn(usize, usize),
    /// Any other word, as it was written: `pass`, `11-15`, `d`.
    Word(String),
}

impl Numbering {
    /// The number of the first cell, row or column.
    pub(crate) fn base(self) -> usize {
        usize::from(self != Self::FromZero)
    }
}

impl MoveText {
    /// Reads a cell or any one word, and nothing else.
    pub(crate) fn read_any(text: &str) -> Result<Self, SyntaxError> {
        parse_all(text, Self::any)
    }

    /// A cell or any word, where nothing else will do.
    pub(crate) fn any(input: &str) -> Parsed<'_, Self> {
        expect("a move, such as b2", |input| {
            cell_or_word(input, Self::parse)
        })(input)
    }

    /// A list of moves, which may stand in square brackets as a program prints it.
    pub(crate) fn list(input: &str) -> Parsed<'_, Vec<Self>> {
        // Digits that are too many for a number may still be a transcript.
        let moves =
            |input| numbers_with_commas(input).or_else(|_| many1(Self::any_in_list).parse(input));
        alt((moves, delimited(symbol('['), moves, symbol(']')))).parse(input)
    }

    /// A cell or any word in a list of moves. A move's number before it, as in `1. f5`, is skipped.
    fn any_in_list(input: &str) -> Parsed<'_, Self> {
        let (rest, _) = opt(move_number).parse(input)?;
        let (rest, text) = cell_or_word(rest, Self::parse_in_list)?;
        let (rest, _) = opt(symbol(',')).parse(rest)?;
        match text {
            Self::Word(word) if unquoted(&word) != word => Ok((
                rest,
                Self::read_any(unquoted(&word)).unwrap_or(Self::Word(word)),
            )),
            _ => Ok((rest, text)),
        }
    }

    /// A cell or any word in a list of moves that are not numbered, where `2.1` is a path.
    pub(crate) fn any_in_path(input: &str) -> Parsed<'_, Self> {
        cell_or_word(input, Self::parse_in_list)
    }

    /// Whether it names a cell by numbers, so that its meaning depends on the [`Numbering`].
    pub(crate) fn is_numbered_cell(&self) -> bool {
        matches!(self, Self::Number(_) | Self::RowColumn(..))
    }

    /// Whether it reads like a word of a sentence, and not like a move in any game.
    pub(crate) fn is_prose(&self) -> bool {
        let Self::Word(word) = self else {
            return false;
        };
        let has_digit = word.contains(|character: char| character.is_ascii_digit());
        !has_digit && word.len() > 1 && !word.eq_ignore_ascii_case("pass")
    }

    /// The row and the column that it names on a board of this size, counted from 0.
    pub(crate) fn place(
        &self,
        rows: usize,
        cols: usize,
        numbering: Numbering,
    ) -> Option<(usize, usize)> {
        let base = numbering.base();
        let (row, col) = match *self {
            Self::Name(letter, row) => (
                row.checked_sub(1)?,
                (letter as usize).checked_sub('a' as usize)?,
            ),
            Self::RowColumn(row, col) => (row.checked_sub(base)?, col.checked_sub(base)?),
            Self::Number(number) => {
                let place = number.checked_sub(base)?;
                let mut row = place / cols;
                if numbering == Numbering::Numpad {
                    row = (rows - 1).checked_sub(row)?;
                }
                (row, place % cols)
            }
            Self::Word(_) => return None,
        };
        (row < rows && col < cols).then_some((row, col))
    }

    /// Reads a cell, and nothing else.
    pub(crate) fn read(text: &str) -> Result<Self, SyntaxError> {
        parse_all(text, Self::required)
    }

    /// A cell, where nothing else will do.
    pub(crate) fn required(input: &str) -> Parsed<'_, Self> {
        expect(A_CELL, Self::parse)(input)
    }

    /// A cell on its own, where `2 3` is a row and a column.
    pub(crate) fn parse(input: &str) -> Parsed<'_, Self> {
        let spaced = (index, index).map(|(row, col)| Self::RowColumn(row, col));
        alt((terminated(spaced, not(symbol(','))), Self::parse_in_list)).parse(input)
    }

    /// A cell in a list of moves, where `2 3` is two of them.
    pub(crate) fn parse_in_list(input: &str) -> Parsed<'_, Self> {
        let name = (satisfy(|letter| letter.is_ascii_alphabetic()), index);
        let bracketed = |open: char, close: char| {
            delimited(
                symbol(open),
                separated_pair(index, opt(symbol(',')), index),
                symbol(close),
            )
        };
        let pair = alt((
            bracketed('(', ')'),
            bracketed('[', ']'),
            separated_pair(index, symbol(','), index),
        ));
        // `01` is more likely a row and a column than the number 1.
        let leading_zero = (symbol('0'), satisfy(|next| next.is_ascii_digit()));
        let forms = alt((
            name.map(|(letter, row)| Self::Name(letter.to_ascii_lowercase(), row)),
            pair.map(|(row, col)| Self::RowColumn(row, col)),
            preceded(not(leading_zero), index).map(Self::Number),
        ));
        let word_goes_on = satisfy(|next| next.is_alphanumeric() || next == '.');
        terminated(forms, not(word_goes_on)).parse(skip_blanks(input))
    }
}

/// `3, 4, 4` is three moves. Commas join rows to columns only in pairs, as in `1,1, 2,2`.
fn numbers_with_commas(input: &str) -> Parsed<'_, Vec<MoveText>> {
    let numbers = terminated(separated_list1(symbol(','), index), opt(symbol(',')));
    let is_no_pair = |numbers: &Vec<usize>| {
        let is_pair = |word: &str| word.trim_matches([',', ']']).matches(',').count() == 1;
        numbers.len() > 2 && !input.split_whitespace().all(is_pair)
    };
    let (rest, numbers) = verify(numbers, is_no_pair).parse(input)?;
    let (rest, ()) = not(satisfy(|next| next != ']')).parse(skip_blanks(rest))?;
    Ok((rest, numbers.into_iter().map(MoveText::Number).collect()))
}

/// A cell, unless it is only the start of a longer word, as 11 is of `11-15`.
fn cell_or_word<'a>(
    input: &'a str,
    cell: impl Fn(&'a str) -> Parsed<'a, MoveText>,
) -> Parsed<'a, MoveText> {
    let is_in_word = |character: char| !is_blank(character) && !",()[]".contains(character);
    let word: Parsed<'a, &str> = take_while1(is_in_word)(skip_blanks(input));
    match (cell(input), word) {
        (Ok((_, MoveText::Number(number))), Ok((rest, word))) if number > MAX_CELL_NUMBER => {
            Ok((rest, MoveText::Word(word.to_owned())))
        }
        (Ok((rest, cell)), Ok((after_word, _))) if rest.len() <= after_word.len() => {
            Ok((rest, cell))
        }
        (_, Ok((rest, word))) => Ok((rest, MoveText::Word(word.to_owned()))),
        (cell, Err(_)) => cell,
    }
}

/// The `12.` or `12...` before a move in a record. `2.1` starts with none.
pub(crate) fn move_number(input: &str) -> Parsed<'_, ()> {
    let bare_number = (digit1, not(one_of("-xX")));
    value((), (digit1, is_a("."), not(bare_number))).parse(skip_blanks(input))
}

/// `x` or `o`.
pub(crate) fn side(input: &str) -> Parsed<'_, Side> {
    alt((value(Side::X, keyword("x")), value(Side::O, keyword("o")))).parse(input)
}

/// The sign between the numbers of a size such as `6x7`.
pub(crate) fn by(input: &str) -> Parsed<'_, char> {
    one_of("xX×*")(skip_blanks(input))
}

/// A whole number. One too large for the machine is off every board, as its largest is.
pub(crate) fn index(input: &str) -> Parsed<'_, usize> {
    natural
        .map(|number| number.try_into().unwrap_or(usize::MAX))
        .parse(input)
}

impl fmt::Display for MoveText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(letter, row) => write!(out, "{letter}{row}"),
            Self::Number(number) => write!(out, "{number}"),
            Self::RowColumn(row, col) => write!(out, "{row},{col}"),
            Self::Word(word) => out.write_str(word),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_no_cell_is_a_word() {
        let long_number = "4".repeat(42);
        for word in [
            "pass",
            "11-15",
            "22x15x6",
            "d",
            "f5d6c3",
            "01",
            "4444435555",
            &long_number,
        ] {
            assert_eq!(MoveText::read_any(word), Ok(MoveText::Word(word.into())));
        }
        for cell in ["b2", "B 2", "5", "2 3", "2,3", "(2, 3)"] {
            assert_eq!(MoveText::read_any(cell), MoveText::read(cell));
        }
    }

    #[test]
    fn a_list_may_number_its_moves() {
        let moves = parse_all("1. 11-15 b2, 2.pass 2... (1,2)(3,4) 5", MoveText::list).unwrap();
        let names: Vec<String> = moves.iter().map(MoveText::to_string).collect();
        assert_eq!(names, ["11-15", "b2", "pass", "1,2", "3,4", "5"]);
    }
}
