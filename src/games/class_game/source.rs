//! Where a game's rules come from.

use std::fmt;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::is_not;
use nom::combinator::fail;
use nom::multi::many1;
use nom::sequence::delimited;

use crate::base::syntax::{Parsed, expect, is_blank, keyword, symbol, unquoted, word};
use crate::base::{Stop, Watch};

/// What follows `new`. Reading it starts nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RulesSource {
    /// The path of a file that the built-in adapter runs.
    Python(String),
    /// A program that speaks the protocol, and its arguments.
    Command(Vec<String>),
}

/// A program that a person has started. If it has ended, the next question starts it again.
pub(crate) trait RulesProgram: Send {
    /// Adds an answer for each question in turn, so that a stop leaves those before it.
    fn ask(
        &mut self,
        questions: Vec<String>,
        answers: &mut Vec<String>,
        watch: &Watch,
    ) -> Result<(), Stop>;

    /// Ends its process.
    fn rest(&mut self);
}

impl RulesSource {
    pub(crate) fn parse(input: &str) -> Parsed<'_, Self> {
        if let Ok((rest, ())) = keyword("rules")(input) {
            let quoted = delimited(symbol('"'), is_not("\""), symbol('"'));
            let words = many1(alt((quoted, word)).map(String::from));
            let wanted = "the command that runs the rules, as in `new rules java Rules.java`";
            return expect(wanted, words).map(Self::Command).parse(rest);
        }
        let path = unquoted(input.trim_matches(is_blank));
        if !path.to_ascii_lowercase().ends_with(".py") {
            return fail().parse(input);
        }
        Ok((&input[input.len()..], Self::Python(path.to_owned())))
    }
}

/// The game's name. It leaves out a file's folder, which means nothing on another machine.
impl fmt::Display for RulesSource {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Python(path) => out.write_str(path.rsplit(['/', '\\']).next().unwrap_or(path)),
            Self::Command(words) => {
                out.write_str("rules")?;
                for word in words {
                    let quote = if word.contains(is_blank) { "\"" } else { "" };
                    write!(out, " {quote}{word}{quote}")?;
                }
                Ok(())
            }
        }
    }
}
