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
    /// `cells(...)`: a weight for each cell, with the term that counts a piece there.
    Cells(Option<Whose>, Vec<(Value, T)>),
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
            Self::Cells(whose, cells) => {
                let mut sum = number(&Value::default());
                for (weight, cell) in cells {
                    sum = sum + number(weight) * Self::Term(*whose, *cell).evaluate(number, term);
                }
                sum
            }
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
            Self::Cells(whose, cells) => {
                let translated =
                    |(weight, cell): &(Value, T)| Some((weight.clone(), translate(*cell)?));
                Formula::Cells(*whose, cells.iter().map(translated).collect::<Option<_>>()?)
            }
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
        for part in self.parts() {
            match part {
                Self::Term(Some(whose), term) => terms.push((whose, term)),
                Self::Cells(Some(whose), cells) => {
                    terms.extend(cells.into_iter().map(|(_, cell)| (whose, cell)));
                }
                _ => {}
            }
        }
        terms
    }

    /// The terms and the tables of cells that it uses, each for one side, once, and in the order written.
    pub(crate) fn parts(&self) -> Vec<Self> {
        let mut parts = Vec::new();
        self.collect_parts(&mut parts);
        parts
    }

    fn collect_parts(&self, parts: &mut Vec<Self>) {
        match self {
            Self::Number(_) => {}
            Self::Term(owner, _) | Self::Cells(owner, _) => {
                for whose in Whose::BOTH {
                    let part = self.owned_by(whose);
                    if owner.is_none_or(|owner| owner == whose) && !parts.contains(&part) {
                        parts.push(part);
                    }
                }
            }
            Self::Negated(inner) | Self::Bracketed(inner) => inner.collect_parts(parts),
            Self::Chain(first, rest) => {
                first.collect_parts(parts);
                for (_, operand) in rest {
                    operand.collect_parts(parts);
                }
            }
        }
    }

    /// Whose count a term or a table of cells is, unless it is mine minus theirs.
    pub(crate) fn owner(&self) -> Option<Whose> {
        match self {
            Self::Term(owner, _) | Self::Cells(owner, _) => *owner,
            _ => None,
        }
    }

    fn owned_by(&self, whose: Whose) -> Self {
        let mut part = self.clone();
        if let Self::Term(owner, _) | Self::Cells(owner, _) = &mut part {
            *owner = Some(whose);
        }
        part
    }

    /// Writes the formula with each bare term opened into mine minus theirs, and each count in place of its term.
    pub(crate) fn written_out(&self, count: &impl Fn(Whose, T) -> Value) -> String {
        self.write(TermPlace::InSum, &|part, place| {
            let written = |whose: Whose| {
                let value = part.owned_by(whose).evaluate(&Value::clone, count);
                match value.decimal(4) {
                    negative if value.is_negative() => format!("({negative})"),
                    written => written,
                }
            };
            let difference = || format!("{} - {}", written(Whose::Mine), written(Whose::Theirs));
            match (part.owner(), place) {
                (Some(whose), _) => written(whose),
                (None, TermPlace::InSum) => difference(),
                (None, TermPlace::NeedsBrackets) => format!("({})", difference()),
            }
        })
    }

    fn write(&self, place: TermPlace, term: &impl Fn(&Self, TermPlace) -> String) -> String {
        match self {
            Self::Number(value) => value.decimal(MAX_DIGITS),
            Self::Term(..) | Self::Cells(..) => term(self, place),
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

impl Formula {
    /// `threats` or `my.cells`, for a term or a table of cells.
    pub(crate) fn label(&self) -> String {
        let name = match self {
            Self::Term(_, term) => term.as_str(),
            _ => TermName::CELLS,
        };
        match self.owner() {
            Some(whose) => format!("{whose}.{name}"),
            None => name.to_owned(),
        }
    }

    /// Whether it is sure to rate a position's turns and flips alike. Only `cells` can tell them apart.
    pub(crate) fn is_symmetric(&self) -> bool {
        !self
            .parts()
            .iter()
            .any(|part| matches!(part, Self::Cells(..)))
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
        let text = self.write(TermPlace::InSum, &|part, _| {
            let Self::Cells(_, cells) = part else {
                return part.label();
            };
            let weights = cells.iter().map(|(weight, _)| weight.decimal(MAX_DIGITS));
            format!("{}({})", part.label(), Vec::from_iter(weights).join(" "))
        });
        out.write_str(&text)
    }
}
