//! The smallest parts of a record.

use std::iter;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_till, take_while, take_while1};
use nom::character::complete::{char, digit1, none_of, one_of, satisfy};
use nom::combinator::{not, recognize, value};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};

use super::kind::RecordKind;
use crate::base::syntax::{Parsed, is_blank};

/// Games of two points write the last four.
const RESULTS: [&str; 9] = [
    "*", "1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1", "0-0",
];
const TAG_QUOTES: &str = "\"“”";
const DASHES: [char; 4] = ['‐', '‑', '–', '−'];
/// A comment has no way to hold a `}`, so this sign, which looks the same, stands for it.
pub(super) const BRACE_IN_COMMENT: &str = "｝";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[Name "value"]`
    Tag(&'a str, String),
    /// `{text}`
    Comment(&'a str),
    /// `12.` or `12...`
    Number(&'a str),
    /// Any other word.
    Move(String),
    /// In chess, a pass that no rule allows, written to show a threat.
    NullMove,
    /// A verdict on the move before it, such as `!?` or `$1`.
    Glyph(&'a str),
    VariationStart,
    VariationEnd,
    Result(String),
    /// What is wrong, and the remedy.
    Fault(String),
}

/// A token, and where it stands in the file.
pub(super) struct Placed<'a> {
    pub token: Token<'a>,
    pub line: usize,
    /// The line breaks between the token before it and this one.
    pub gap: usize,
}

pub(super) fn tokens<'a>(text: &'a str, kind: &RecordKind) -> impl Iterator<Item = Placed<'a>> {
    let mut rest = text;
    let mut line = 1;
    let mut is_after_move = false;
    iter::from_fn(move || {
        let (start, passed) = ignored(rest).ok()?;
        let (after, mut token) = token(start, kind).ok()?;
        if is_after_move && passed.is_empty() && start.starts_with('*') {
            token = Token::Glyph("*");
        }
        is_after_move = matches!(token, Token::Move(_) | Token::Glyph(_));
        let gap = passed.matches('\n').count();
        let placed = Placed {
            token,
            line: line + gap,
            gap,
        };
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
        Some(placed)
    })
}

pub(super) fn is_result(word: &str, kind: &RecordKind) -> bool {
    let is_castling = kind.is_chess() && word == "0-0";
    RESULTS.contains(&word) && !is_castling || kind.points.is_some() && scores(word).is_some()
}

/// The two numbers of a result such as `1-0` or `34-30`.
pub(super) fn scores(result: &str) -> Option<(u32, u32)> {
    let (first, second) = result.split_once('-')?;
    first.parse().ok().zip(second.parse().ok())
}

/// It takes at least one character, and fails only at the end of the text.
fn token<'a>(input: &'a str, kind: &RecordKind) -> Parsed<'a, Token<'a>> {
    let move_or_result = |written: &'a str| {
        let word = written.trim_end_matches('.').replace(is_blank, "");
        let word = word.replace(DASHES, "-");
        match word.as_str() {
            word if is_result(word, kind) => Token::Result(word.into()),
            _ if !kind.is_chess() => Token::Move(word),
            "--" | "Z0" | "0000" => Token::NullMove,
            _ if word.bytes().all(|sign| sign.is_ascii_digit()) => Token::Number(written),
            // Such as `+-`, for "White is winning".
            _ if word == "e.p" || !word.contains(char::is_alphanumeric) => Token::Comment(written),
            _ => Token::Move(word),
        }
    };
    alt((
        move_number.map(Token::Number),
        glyph.map(Token::Glyph),
        tag_pair,
        comment.map(Token::Comment),
        value(Token::VariationStart, char('(')),
        value(Token::VariationEnd, char(')')),
        word.map(move_or_result),
        fault.map(|message| Token::Fault(message.into())),
    ))
    .parse(input)
}

/// Blanks, commas, dots, the Ctrl-Z with which old editors end a file, and what follows a `%` or
/// a chat's fence of backticks on its line.
fn ignored(input: &str) -> Parsed<'_, &str> {
    let filler = take_while1(|character| is_blank(character) || ",.…\u{1a}".contains(character));
    let remark = preceded(alt((tag("%"), tag("```"))), rest_of_line);
    recognize(many0_count(alt((filler, remark)))).parse(input)
}

fn move_number(input: &str) -> Parsed<'_, &str> {
    let dots = many1_count((spaces, one_of(".…")));
    recognize((digit1, dots)).parse(input)
}

pub(super) fn glyph(input: &str) -> Parsed<'_, &str> {
    let in_brackets = delimited(char('('), is_a("!?"), char(')'));
    alt((is_a("!?"), in_brackets, recognize((char('$'), digit1)))).parse(input)
}

/// Old programs put spaces inside a move or a result, as in `11 - 15`.
fn word(input: &str) -> Parsed<'_, &str> {
    let is_in_word =
        |character: char| !is_blank(character) && !"{}[](),;$!?*\u{1a}".contains(character);
    let sign = satisfy(|sign| "-/xX×:".contains(sign) || DASHES.contains(&sign));
    let blanks = || take_while(is_blank);
    let numbers = (digit1, many1_count((blanks(), sign, blanks(), digit1)));
    let spaced = terminated(recognize(numbers), not(satisfy(is_in_word)));
    alt((tag("*"), spaced, take_while1(is_in_word))).parse(input)
}

fn tag_pair(input: &str) -> Parsed<'_, Token<'_>> {
    let name = take_while1(|letter: char| letter.is_alphanumeric() || letter == '_');
    let end = || (one_of(TAG_QUOTES), spaces, char(']'));
    let escaped = alt((preceded(char('\\'), none_of("\n")), none_of("\"\n")));
    let by_the_standard = terminated(recognize(many0_count(escaped)), end());
    // Real files leave quotes inside a value bare, so there only a quote before the bracket ends it.
    let bare = preceded(not(end()), none_of("\n"));
    let with_bare_quotes = terminated(recognize(many0_count(bare)), end());

    let (rest, name) = preceded((char('['), spaces), name).parse(input)?;
    let (rest, _) = (spaces, one_of(TAG_QUOTES)).parse(rest)?;
    let (rest, text) = alt((by_the_standard, with_bare_quotes)).parse(rest)?;
    let parts: Vec<String> = text
        .split(r"\\")
        .map(|part| part.replace(r#"\""#, "\""))
        .collect();
    Ok((rest, Token::Tag(name, parts.join(r"\"))))
}

/// `{text}`, or `;` and the rest of the line.
fn comment(input: &str) -> Parsed<'_, &str> {
    let text = take_till(|character| character == '}');
    let braced = delimited(char('{'), text, char('}'));
    alt((braced, preceded(char(';'), rest_of_line))).parse(input)
}

fn fault(input: &str) -> Parsed<'_, &'static str> {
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
    alt((open_comment, bad_tag, stray)).parse(input)
}

fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    take_till(|character| character == '\n')(input)
}

fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(|character| is_blank(character) && character != '\n')(input)
}
