//! A strength formula as a tree, with the ways to work it out and to write it out.

use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::base::{MAX_DIGITS, Value};
use crate::games::tic_tac_toe::{Board, Term};
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    Number(Value),
    /// Without an owner, mine minus theirs.
    Term(Option<Whose>, Term),
    Negated(Box<Formula>),
    Bracketed(Box<Formula>),
    /// Worked from left to right. A list, so that a long sum is not a deep tree.
    Chain(Box<Formula>, Vec<(Operator, Formula)>),
}

/// `Mine` is the side that the search counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Whose {
    Mine,
    Theirs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
}

/// Anything that a formula can be worked out in.
pub(crate) trait Arithmetic:
    Sized
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
}

impl<T: Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T> + Neg<Output = T>>
    Arithmetic for T
{
}

impl Whose {
    pub(crate) const BOTH: [Self; 2] = [Self::Mine, Self::Theirs];

    pub(crate) fn side(self, me: Side) -> Side {
        if self == Self::Mine { me } else { me.other() }
    }

    pub(crate) fn count(self, term: Term, board: &Board, me: Side) -> i32 {
        term.count(board, self.side(me))
    }
}

impl Formula {
    /// Works the formula out, given what its numbers and its terms stand for.
    pub(crate) fn evaluate<T: Arithmetic>(
        &self,
        number: &impl Fn(&Value) -> T,
        term: &impl Fn(Whose, Term) -> T,
    ) -> T {
        match self {
            Self::Number(value) => number(value),
            Self::Term(Some(whose), name) => term(*whose, *name),
            Self::Term(None, name) => term(Whose::Mine, *name) - term(Whose::Theirs, *name),
            Self::Negated(inner) => -inner.evaluate(number, term),
            Self::Bracketed(inner) => inner.evaluate(number, term),
            Self::Chain(first, rest) => {
                rest.iter()
                    .fold(first.evaluate(number, term), |left, (operator, right)| {
                        let right = right.evaluate(number, term);
                        match operator {
                            Operator::Plus => left + right,
                            Operator::Minus => left - right,
                            Operator::Times => left * right,
                            Operator::Over => left / right,
                        }
                    })
            }
        }
    }

    /// The counts that the formula uses, each once, in the order written.
    pub(crate) fn terms(&self) -> Vec<(Whose, Term)> {
        let terms = std::cell::RefCell::new(Vec::new());
        self.evaluate(&|_| 0.0, &|whose, term| {
            let mut terms = terms.borrow_mut();
            if !terms.contains(&(whose, term)) {
                terms.push((whose, term));
            }
            0.0_f64
        });
        terms.into_inner()
    }

    /// Writes the formula with each bare term opened into mine minus theirs, and `term` in place of each count.
    pub(crate) fn written_out(&self, term: &impl Fn(Whose, Term) -> String) -> String {
        self.write(Place::Added, &|whose, name, place| {
            let difference = || {
                format!(
                    "{} - {}",
                    term(Whose::Mine, name),
                    term(Whose::Theirs, name)
                )
            };
            match (whose, place) {
                (Some(whose), _) => term(whose, name),
                (None, Place::Added) => difference(),
                (None, Place::Bound) => format!("({})", difference()),
            }
        })
    }

    fn write(&self, place: Place, term: &impl Fn(Option<Whose>, Term, Place) -> String) -> String {
        match self {
            Self::Number(value) => value.decimal(MAX_DIGITS),
            Self::Term(whose, name) => term(*whose, *name, place),
            Self::Negated(inner) => format!("-{}", inner.write(Place::Bound, term)),
            Self::Bracketed(inner) => format!("({})", inner.write(Place::Added, term)),
            Self::Chain(first, rest) => {
                let is_sum = matches!(rest.first(), Some((Operator::Plus | Operator::Minus, _)));
                let mut text = first.write(if is_sum { Place::Added } else { Place::Bound }, term);
                for (operator, operand) in rest {
                    let (sign, place) = match operator {
                        Operator::Plus => (" + ", Place::Added),
                        Operator::Minus => (" - ", Place::Bound),
                        Operator::Times => ("*", Place::Bound),
                        Operator::Over => ("/", Place::Bound),
                    };
                    text = text + sign + &operand.write(place, term);
                }
                text
            }
        }
    }
}

/// Whether a difference can stand at a spot as it is, or needs brackets.
#[derive(Clone, Copy)]
enum Place {
    Added,
    Bound,
}

impl fmt::Display for Whose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::Mine { "my" } else { "their" })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.write(Place::Added, &|whose, term, _| match whose {
            Some(whose) => format!("{whose}.{term}"),
            None => term.to_string(),
        }))
    }
}
