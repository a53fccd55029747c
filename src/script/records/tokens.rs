//! The smallest parts of a record.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, take_till, take_while, take_while1};
use nom::character::complete::{char, digit1, none_of, one_of, satisfy};
use nom::combinator::{all_consuming, not, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};

use super::kind::RecordKind;
use crate::base::syntax::{Parsed, is_blank, skip_blanks};
use crate::games::move_number;

/// Games of two points write the last four.
const RESULTS: [&str; 9] = [
    "*", "1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1", "0-0",
];
const TAG_QUOTES: &str = "\"“”";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RecordToken<'a> {
    /// `[Name "value"]`
    Tag(&'a str, String),
    /// `{text}`
    Comment(&'a str),
    /// Any other word, less the `!` or `?` after it.
    Move(&'a str),
    VariationStart,
    VariationEnd,
    Result(&'a str),
    /// A move's number, a numbered mark such as `$1`, a comma, or a line after `%`.
    Ignored,
    /// What is wrong, and the remedy.
    Fault(&'static str),
}

/// It takes at least one character, and fails only at the end of the text.
pub(super) fn token<'a>(input: &'a str, kind: &RecordKind) -> Parsed<'a, RecordToken<'a>> {
    let word = |word: &'a str| match word {
        _ if is_result(word, kind) => RecordToken::Result(word),
        _ => match word.trim_end_matches(['!', '?', '*', '.']) {
            "" => RecordToken::Ignored,
            word => RecordToken::Move(word),
        },
    };
    let is_in_word = |character: char| !is_blank(character) && !"{}[](),;$".contains(character);
    alt((
        value(RecordToken::Ignored, ignored),
        tag_pair,
        comment,
        value(RecordToken::VariationStart, char('(')),
        value(RecordToken::VariationEnd, char(')')),
        take_while1(is_in_word).map(word),
        fault,
    ))
    .parse(skip_blanks(input))
}

fn is_result(word: &str, kind: &RecordKind) -> bool {
    let score: Parsed<'_, _> = all_consuming((digit1, one_of("-–"), digit1)).parse(word);
    RESULTS.contains(&word.replace('–', "-").as_str()) || kind.has_scores && score.is_ok()
}

fn ignored(input: &str) -> Parsed<'_, &str> {
    alt((
        recognize(move_number),
        recognize((digit1, char('…'))),
        recognize((char('$'), digit1)),
        // A mark in brackets, as in `11-15(!)`.
        recognize((char('('), is_a("!?"), char(')'))),
        recognize(one_of(",…")),
        preceded(char('%'), rest_of_line),
    ))
    .parse(input)
}

/// Real files leave quotes inside a value bare, so it ends only at a quote before the bracket.
fn tag_pair(input: &str) -> Parsed<'_, RecordToken<'_>> {
    let name = take_while1(|letter: char| letter.is_alphanumeric() || letter == '_');
    let end = || (one_of(TAG_QUOTES), spaces, char(']'));
    let text = recognize(many0_count(preceded(not(end()), none_of("\n"))));
    let (rest, name) = preceded((char('['), spaces), name).parse(input)?;
    let (rest, text) = delimited((spaces, one_of(TAG_QUOTES)), text, end()).parse(rest)?;
    let text = text.replace("\\\"", "\"").replace("\\\\", "\\");
    Ok((rest, RecordToken::Tag(name, text)))
}

/// `{text}`, or `;` and the rest of the line.
fn comment(input: &str) -> Parsed<'_, RecordToken<'_>> {
    let braced = delimited(
        char('{'),
        take_till(|character| character == '}'),
        char('}'),
    );
    alt((braced, preceded(char(';'), rest_of_line)))
        .map(RecordToken::Comment)
        .parse(input)
}

fn fault(input: &str) -> Parsed<'_, RecordToken<'_>> {
    let open_comment = value(
        "This comment never ends. Close it with }.",
        (char('{'), take_till(|_| false)),
    );
    let bad_tag = value(
        "Write a tag on one line, as [Name \"value\"].",
        (char('['), rest_of_line),
    );
    let stray = value(
        "A bracket or a $ stands alone here. Remove it.",
        satisfy(|_| true),
    );
    alt((open_comment, bad_tag, stray))
        .map(RecordToken::Fault)
        .parse(input)
}

fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    take_till(|character| character == '\n')(input)
}

fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(|character| is_blank(character) && character != '\n')(input)
}
