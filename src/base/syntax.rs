//! What the nom grammars share: errors that point at a spot, and the smallest parsers.

use std::ops::Range;

use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::opt;
use nom::error::{ErrorKind, ParseError};
use nom::sequence::preceded;
use nom::{IResult, Offset, Parser};

use super::words::{excerpt, listed, nearest};
use super::{MAX_DIGITS, Value};

/// Something wrong with a line of input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct SyntaxError {
    pub line: String,
    /// The bytes of `line` to point at.
    pub span: Range<usize>,
    pub message: String,
}

/// A [`SyntaxError`] on its way up through the parsers. `spot` is a slice of the input.
#[derive(Debug)]
pub(crate) struct ParseFailure<'a> {
    spot: &'a str,
    message: String,
}

pub(crate) type Parsed<'a, T> = IResult<&'a str, T, ParseFailure<'a>>;

impl<'a> ParseError<&'a str> for ParseFailure<'a> {
    fn from_error_kind(input: &'a str, _: ErrorKind) -> Self {
        // Most of these are never shown, so the word is not looked for yet.
        Self {
            spot: input,
            message: String::new(),
        }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// Runs a parser over a whole line.
pub(crate) fn parse_all<'a, T>(
    line: &'a str,
    parser: impl FnOnce(&'a str) -> Parsed<'a, T>,
) -> Result<T, SyntaxError> {
    let ParseFailure { spot, message } = match parser(line) {
        Ok((rest, parsed)) if skip_blanks(rest).is_empty() => return Ok(parsed),
        Ok((rest, _)) => ParseFailure::from_error_kind(rest, ErrorKind::Eof),
        Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) => fault,
        Err(nom::Err::Incomplete(_)) => {
            ParseFailure::from_error_kind(&line[line.len()..], ErrorKind::Eof)
        }
    };
    let spot = if message.is_empty() {
        next_word(spot)
    } else {
        spot
    };
    let message = match (message.as_str(), spot) {
        ("", "") => "Something is missing at the end.".to_owned(),
        ("", _) => {
            format!(
                "`{}` does not belong here. Remove it, or part two commands with `;`.",
                excerpt(spot)
            )
        }
        _ => message,
    };
    let start = line.offset(spot);
    Err(SyntaxError {
        line: line.to_owned(),
        span: start..start + spot.len(),
        message,
    })
}

/// Fails for good: no other branch of the grammar is tried.
pub(crate) fn refuse<'a, T>(spot: &'a str, message: impl Into<String>) -> Parsed<'a, T> {
    Err(nom::Err::Failure(ParseFailure {
        spot,
        message: message.into(),
    }))
}

/// Turns a parser's "not mine" into a refusal that says what was wanted.
pub(crate) fn expect<'a, T>(
    wanted: &str,
    mut parser: impl Parser<&'a str, Output = T, Error = ParseFailure<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => match next_word(input) {
            spot @ "" => refuse(spot, format!("Add {wanted}.")),
            spot => refuse(spot, format!("Expected {wanted}, not `{}`.", excerpt(spot))),
        },
        result => result,
    }
}

/// Any kind of space, the invisible ones that come with pasted text included.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

pub(crate) fn skip_blanks(input: &str) -> &str {
    input.trim_start_matches(is_blank)
}

/// Up to the next blank. At the end of the input it is empty.
pub(crate) fn next_word(input: &str) -> &str {
    let input = skip_blanks(input);
    &input[..input.find(is_blank).unwrap_or(input.len())]
}

/// The text that a parser took, given its input and what it left.
pub(crate) fn taken<'a>(input: &'a str, rest: &str) -> &'a str {
    skip_blanks(&input[..input.len() - rest.len()])
}

pub(crate) fn word(input: &str) -> Parsed<'_, &str> {
    take_while1(|character| !is_blank(character))(skip_blanks(input))
}

pub(crate) fn symbol<'a>(wanted: char) -> impl FnMut(&'a str) -> Parsed<'a, char> {
    move |input| nom::character::complete::char(wanted)(skip_blanks(input))
}

/// A whole word, in any case.
pub(crate) fn keyword<'a>(wanted: &str) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    move |input| {
        nom::combinator::verify(word, |found: &str| found.eq_ignore_ascii_case(wanted))
            .map(drop)
            .parse(input)
    }
}

/// One of a table of words. Any other is refused, with the nearest.
pub(crate) fn one_of<'a, T: Copy>(
    what: &str,
    table: &[(&str, T)],
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| {
        let found = next_word(input);
        match table
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(found))
        {
            Some((_, meaning)) => Ok((&skip_blanks(input)[found.len()..], *meaning)),
            None => refuse(
                found,
                unknown(what, found, table.iter().map(|(name, _)| *name)),
            ),
        }
    }
}

/// The message for a word that is none of `known`. `what` has its article: "a search".
pub(crate) fn unknown<'a>(
    what: &str,
    found: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> String {
    match nearest(found, known.clone()) {
        _ if found.is_empty() => format!("Add {what}: {}.", listed(known, "or")),
        Some(guess) => format!(
            "`{}` is not {what}. Did you mean `{guess}`?",
            excerpt(found)
        ),
        None => format!(
            "`{}` is not {what}. Choose {}.",
            excerpt(found),
            listed(known, "or")
        ),
    }
}

/// Digits, as a whole number.
pub(crate) fn natural(input: &str) -> Parsed<'_, u64> {
    let (rest, digits) =
        take_while1(|character: char| character.is_ascii_digit())(skip_blanks(input))?;
    digits.parse().map_or_else(
        |_| refuse(digits, "That number is too large."),
        |number| Ok((rest, number)),
    )
}

/// A number without a sign, such as `3`, `0.25` or `.5`.
pub(crate) fn decimal(input: &str) -> Parsed<'_, Value> {
    let is_digit_or_point = |character: char| character.is_ascii_digit() || character == '.';
    let (rest, text) = take_while(is_digit_or_point)(skip_blanks(input))?;
    if text.split('.').any(|digits| digits.len() > MAX_DIGITS) {
        return refuse(
            text,
            format!(
                "That number is too long: keep to {MAX_DIGITS} digits on each side of the point."
            ),
        );
    }
    match Value::parse(text) {
        Some(value) => Ok((rest, value)),
        None => Err(nom::Err::Error(ParseFailure::from_error_kind(
            input,
            ErrorKind::Float,
        ))),
    }
}

/// The last two are the minus signs of text copied from a book or a slide.
pub(crate) const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// A [`decimal`] that may have a sign.
pub(crate) fn signed_decimal(input: &str) -> Parsed<'_, Value> {
    let input = skip_blanks(input);
    match input.strip_prefix(MINUS_SIGNS) {
        Some(size) => decimal.map(|size: Value| -size).parse(size),
        None => decimal(input.strip_prefix('+').unwrap_or(input)),
    }
}

/// A [`signed_decimal`] in a list that commas part. `what` names one of them: "leaf".
pub(crate) fn listed_number<'a>(what: &str) -> impl FnMut(&'a str) -> Parsed<'a, Value> {
    move |input| {
        let (rest, value) = signed_decimal(input)?;
        let written = taken(input, rest);
        if let [b'0', b'0'..=b'9', ..] = written.as_bytes() {
            return refuse(
                written,
                format!("No {what} is written `{written}`. {COMMAS}"),
            );
        }
        if rest.starts_with(['+', '-']) {
            let advice = format!("Put a comma or a space before the next {what}.");
            return refuse(&rest[..1], advice);
        }
        Ok((rest, value))
    }
}

pub(crate) const COMMAS: &str = "A comma parts numbers, so write 1000 for 1,000 and 0.5 for 0,5.";

/// A [`signed_decimal`], or one over another.
pub(crate) fn fraction(input: &str) -> Parsed<'_, Value> {
    let (rest, (above, below)) =
        (signed_decimal, opt(preceded(symbol('/'), signed_decimal))).parse(input)?;
    match below {
        Some(below) if below.is_zero() => {
            refuse(taken(input, rest), "Nothing can be divided by 0.")
        }
        Some(below) => Ok((rest, above / below)),
        None => Ok((rest, above)),
    }
}

/// Each opening quote with its closing one.
pub(crate) const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The text inside a pair of quotes, or else the text itself.
pub(crate) fn unquoted(text: &str) -> &str {
    let inside = |&(open, close): &(char, char)| {
        text.strip_prefix(open)?
            .strip_suffix(close)
            .filter(|inside| !inside.contains(close))
    };
    QUOTES.iter().find_map(inside).unwrap_or(text)
}
