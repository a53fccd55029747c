//! A move as someone wrote it. Only a position can say which move that is.

use std::fmt;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{one_of, satisfy};
use nom::combinator::{not, opt, value};
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use crate::base::syntax::{
    Parsed, SyntaxError, expect, keyword, natural, parse_all, skip_blanks, symbol,
};
use crate::base::words::worded;
use crate::search::Side;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveText {
    /// A lower-case letter and a number, such as `b3`.
    Name(char, usize),
    Number(usize),
    RowColumn(usize, usize),
}

impl Numbering {
    /// The number of the first cell, row or column.
    pub(crate) fn base(self) -> usize {
        usize::from(self != Self::FromZero)
    }
}

impl MoveText {
    /// Reads a move in any accepted form, and nothing else.
    pub(crate) fn read(text: &str) -> Result<Self, SyntaxError> {
        parse_all(text, Self::required)
    }

    /// A move, where nothing else will do.
    pub(crate) fn required(input: &str) -> Parsed<'_, Self> {
        expect("a cell, such as b2, 5 or 2,3", Self::parse)(input)
    }

    /// A move on its own, where `2 3` is a row and a column.
    pub(crate) fn parse(input: &str) -> Parsed<'_, Self> {
        let spaced = (index, index).map(|(row, col)| Self::RowColumn(row, col));
        alt((terminated(spaced, not(symbol(','))), Self::parse_in_list)).parse(input)
    }

    /// A move in a list of moves, where `2 3` is two of them.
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
        }
    }
}
