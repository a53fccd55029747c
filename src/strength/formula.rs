//! A strength formula as a tree, with the ways to work it out and to write it out.

use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::TermName;
use crate::base::{MAX_DIGITS, Value};
use crate::search::Side;

/// `T` stands for a term: its name as it was typed, or a game's own type for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Formula<T = TermName> {
    Number(Value),
    /// Without an owner, mine minus theirs.
    Term(Option<Whose>, T),
    Negated(Box<Self>),
    Bracketed(Box<Self>),
    /// Worked from left to right. A list, so that a long sum is not a deep tree.
    Chain(Box<Self>, Vec<(Operator, Self)>),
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
}

impl<T: Copy + Eq> Formula<T> {
    /// Works the formula out, given what its numbers and its terms stand for.
    pub(crate) fn evaluate<N: Arithmetic>(
        &self,
        number: &impl Fn(&Value) -> N,
        term: &impl Fn(Whose, T) -> N,
    ) -> N {
        match self {
            Self::Number(value) => number(value),
            Self::Term(Some(whose), name) => term(*whose, *name),
            Self::Term(None, name) => term(Whose::Mine, *name) - term(Whose::Theirs, *name),
            Self::Negated(inner) => -inner.evaluate(number, term),
            Self::Bracketed(inner) => inner.evaluate(number, term),
            Self::Chain(first, rest) => {
                let mut result = first.evaluate(number, term);
                for (operator, operand) in rest {
                    let operand = operand.evaluate(number, term);
                    result = match operator {
                        Operator::Plus => result + operand,
                        Operator::Minus => result - operand,
                        Operator::Times => result * operand,
                        Operator::Over => result / operand,
                    };
                }
                result
            }
        }
    }

    /// The same formula over other terms, or `None` if `translate` does not know one of them.
    pub(crate) fn translated<U>(&self, translate: &impl Fn(T) -> Option<U>) -> Option<Formula<U>> {
        Some(match self {
            Self::Number(value) => Formula::Number(value.clone()),
            Self::Term(whose, term) => Formula::Term(*whose, translate(*term)?),
            Self::Negated(inner) => Formula::Negated(Box::new(inner.translated(translate)?)),
            Self::Bracketed(inner) => Formula::Bracketed(Box::new(inner.translated(translate)?)),
            Self::Chain(first, rest) => {
                let mut links = Vec::new();
                for (operator, operand) in rest {
                    links.push((*operator, operand.translated(translate)?));
                }
                Formula::Chain(Box::new(first.translated(translate)?), links)
            }
        })
    }

    /// The counts that the formula uses, each once, in the order written.
    pub(crate) fn terms(&self) -> Vec<(Whose, T)> {
        let mut terms = Vec::new();
        self.collect_terms(&mut terms);
        terms
    }

    fn collect_terms(&self, terms: &mut Vec<(Whose, T)>) {
        match self {
            Self::Number(_) => {}
            Self::Term(owner, term) => {
                for whose in Whose::BOTH {
                    let is_used = owner.is_none_or(|owner| owner == whose);
                    if is_used && !terms.contains(&(whose, *term)) {
                        terms.push((whose, *term));
                    }
                }
            }
            Self::Negated(inner) | Self::Bracketed(inner) => inner.collect_terms(terms),
            Self::Chain(first, rest) => {
                first.collect_terms(terms);
                for (_, operand) in rest {
                    operand.collect_terms(terms);
                }
            }
        }
    }

    /// Writes the formula with each bare term opened into mine minus theirs, and `term` in place of each count.
    pub(crate) fn written_out(&self, term: &impl Fn(Whose, T) -> String) -> String {
        self.write(TermPlace::InSum, &|whose, name, place| {
            let difference = || {
                format!(
                    "{} - {}",
                    term(Whose::Mine, name),
                    term(Whose::Theirs, name)
                )
            };
            match (whose, place) {
                (Some(whose), _) => term(whose, name),
                (None, TermPlace::InSum) => difference(),
                (None, TermPlace::NeedsBrackets) => format!("({})", difference()),
            }
        })
    }

    fn write(
        &self,
        place: TermPlace,
        term: &impl Fn(Option<Whose>, T, TermPlace) -> String,
    ) -> String {
        match self {
            Self::Number(value) => value.decimal(MAX_DIGITS),
            Self::Term(whose, name) => term(*whose, *name, place),
            Self::Negated(inner) => format!("-{}", inner.write(TermPlace::NeedsBrackets, term)),
            Self::Bracketed(inner) => format!("({})", inner.write(TermPlace::InSum, term)),
            Self::Chain(first, rest) => {
                let is_sum = matches!(rest.first(), Some((Operator::Plus | Operator::Minus, _)));
                let first_place = if is_sum {
                    TermPlace::InSum
                } else {
                    TermPlace::NeedsBrackets
                };
                let mut text = first.write(first_place, term);
                for (operator, operand) in rest {
                    let (sign, place) = match operator {
                        Operator::Plus => (" + ", TermPlace::InSum),
                        Operator::Minus => (" - ", TermPlace::NeedsBrackets),
                        Operator::Times => ("*", TermPlace::NeedsBrackets),
                        Operator::Over => ("/", TermPlace::NeedsBrackets),
                    };
                    text = text + sign + &operand.write(place, term);
                }
                text
            }
        }
    }
}

/// Whether a difference can stand as it is, or needs brackets.
#[derive(Clone, Copy)]
enum TermPlace {
    InSum,
    NeedsBrackets,
}

impl fmt::Display for Whose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::Mine { "my" } else { "their" })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.write(TermPlace::InSum, &|whose, term, _| match whose {
            Some(whose) => format!("{whose}.{term}"),
            None => term.to_string(),
        });
        out.write_str(&text)
    }
}
