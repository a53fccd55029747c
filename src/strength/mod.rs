//! How a position is rated where a search stops: `basic`, `improved`, or a formula.

mod formula;
mod grammar;
mod overflow_bound;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub(crate) use formula::{Formula, Whose};

use crate::base::Value;
use crate::base::syntax::{Parsed, SyntaxError, keyword, parse_all};
use crate::games::tic_tac_toe::{Board, WIN};
use crate::search::Side;

/// The formulas that have a name.
pub(crate) const NAMED: [(&str, &str); 2] = [
    ("basic", "score + threats"),
    ("improved", "0.375*potential + 0.17*tempo - 0.25*splits"),
];

/// A formula, with its name if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strength {
    name: Option<&'static str>,
    formula: Arc<Formula>,
}

impl Strength {
    pub(crate) fn basic() -> Self {
        static BASIC: LazyLock<Strength> =
            LazyLock::new(|| Strength::read("basic").expect("the named formulas parse"));
        BASIC.clone()
    }

    /// The strength that rates every unfinished position alike.
    pub(crate) fn flat() -> Self {
        Self {
            name: None,
            formula: Arc::new(Formula::Number(Value::default())),
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, SyntaxError> {
        parse_all(text, Self::parse)
    }

    /// The parser for a name or a formula. It stops at the first word that cannot continue one.
    pub(crate) fn parse(input: &str) -> Parsed<'_, Self> {
        for (name, text) in NAMED {
            if let (Ok((rest, ())), Ok((_, formula))) =
                (keyword(name)(input), grammar::formula(text))
            {
                return Ok((
                    rest,
                    Self {
                        name: Some(name),
                        formula: Arc::new(formula),
                    },
                ));
            }
        }
        grammar::formula(input).map(|(rest, formula)| {
            (
                rest,
                Self {
                    name: None,
                    formula: Arc::new(formula),
                },
            )
        })
    }

    pub(crate) fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The formula's own value for `side`, before the rules of [`rate`](Self::rate).
    pub(crate) fn raw(&self, board: &Board, side: Side) -> Value {
        self.formula.evaluate(&Value::clone, &|whose, term| {
            Value::from(whose.count(term, board, side))
        })
    }

    /// What the position is worth to `side`. A finished game is worth its result, and no guess outranks a win.
    pub(crate) fn rate(&self, board: &Board, side: Side) -> Value {
        match board.rules.result(&board.position, side) {
            Some(result) => result.into(),
            None if board.rules.is_scoring() => self.raw(board, side),
            None => self
                .raw(board, side)
                .clamp((1 - WIN).into(), (WIN - 1).into()),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => out.write_str(name),
            None => self.formula.fmt(out),
        }
    }
}
