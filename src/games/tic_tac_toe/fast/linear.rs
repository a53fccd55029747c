//! Nearly every formula is a weighted sum of terms. Scaled to whole weights, it needs only integers.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::BigUint;
use num_integer::Integer;

use super::{Rate, Score, Total};
use crate::base::Value;
use crate::games::tic_tac_toe::terms::Counter;
use crate::games::tic_tac_toe::{Board, CellSet, Pattern, Position, Rules, Term, WIN};
use crate::search::Side;
use crate::strength::{Strength, Whose};

#[derive(Clone)]
pub(crate) struct Linear {
    rules: Rules,
    side: Side,
    cells: CellSet,
    patterns: Option<&'static [Pattern]>,
    unit: i32,
    constant: i32,
    /// The weights of a filled window and of a threat, mine then theirs. These two terms come from one look-up.
    line: [i32; 2],
    threat: [i32; 2],
    others: Vec<(Side, Term, i32)>,
}

impl Linear {
    /// `None` if the formula multiplies or divides by a term, or its weights are too large or too fine.
    pub(crate) fn new(strength: &Strength, rules: Rules, side: Side) -> Option<Self> {
        let Weights(weights) = strength
            .formula()
            .evaluate(&Weights::number, &Weights::term);
        let weights = weights?;
        let unit = Value::whole(weights.values().fold(BigUint::from(1_u8), |unit, weight| {
            unit.lcm(&weight.denominator())
        }));
        let most = |(key, weight): (&WeightKey, &Value)| {
            weight.abs() * Value::whole(key.map_or(1, |(_, term)| term.limit()))
        };
        // A finished game is worth at most a score, whatever the weights.
        let largest = weights.iter().map(most).sum::<Value>() + Value::whole(Term::Score.limit());
        if largest * unit.clone() >= Value::from(i32::MAX) {
            return None;
        }
        let weight = |key: WeightKey| {
            weights.get(&key).map_or(0, |weight| {
                i32::from_exact(&(weight.clone() * unit.clone()))
            })
        };
        let pair = |term: Term| Whose::BOTH.map(|whose| weight(Some((whose, term))));
        let others = weights
            .keys()
            .flatten()
            .filter(|(_, term)| !matches!(term, Term::Score | Term::Threats));
        Some(Self {
            rules,
            side,
            cells: rules.cells(),
            patterns: rules.geometry().patterns(),
            unit: i32::from_exact(&unit),
            constant: weight(None),
            line: pair(Term::Score).map(|weight| weight * rules.k() as i32),
            threat: pair(Term::Threats),
            others: others
                .map(|&(whose, term)| (whose.side(side), term, weight(Some((whose, term)))))
                .collect(),
        })
    }

    /// The filled windows and the threats of some marks.
    #[inline(always)]
    fn look_up(&self, marks: CellSet, empty: CellSet) -> (i32, i32) {
        match self.patterns {
            Some(patterns) => {
                let Pattern { lines, gaps } = patterns[marks.0 as usize];
                (lines.into(), (gaps & empty.0 as u16).count_ones() as i32)
            }
            None => self.work_out(marks, empty),
        }
    }

    #[inline(never)]
    fn work_out(&self, marks: CellSet, empty: CellSet) -> (i32, i32) {
        let geometry = self.rules.geometry();
        (
            geometry.lines(marks) as i32,
            (geometry.gaps(marks) & empty).len() as i32,
        )
    }

    #[inline(never)]
    fn other_terms(&self, position: Position) -> i32 {
        let board = Board {
            rules: self.rules,
            position,
        };
        let counter = Counter::new(&board);
        self.others
            .iter()
            .map(|&(side, term, weight)| weight * counter.count(term, side))
            .sum()
    }
}

impl Rate for Linear {
    type Score = i32;
    type Total = i128;

    #[inline(always)]
    fn rate(&self, position: &Position) -> i32 {
        let empty = self.cells - position.taken();
        let (my_lines, my_threats) = self.look_up(position.marks(self.side), empty);
        let (their_lines, their_threats) = self.look_up(position.marks(self.side.other()), empty);
        let scoring = self.rules.is_scoring();
        if !scoring && my_lines != their_lines {
            return (my_lines - their_lines).signum() * WIN * self.unit;
        }
        if empty.is_empty() {
            return (my_lines - their_lines) * self.rules.k() as i32 * self.unit;
        }
        let sum = self.constant
            + (self.line[0] * my_lines + self.line[1] * their_lines)
            + (self.threat[0] * my_threats + self.threat[1] * their_threats)
            + if self.others.is_empty() {
                0
            } else {
                self.other_terms(*position)
            };
        if scoring {
            sum
        } else {
            sum.clamp((1 - WIN) * self.unit, (WIN - 1) * self.unit)
        }
    }

    fn unit(&self) -> Value {
        self.unit.into()
    }
}

impl Score for i32 {
    const INFINITY: Self = Self::MAX;

    fn below(self) -> Self {
        self - 1
    }

    fn exact(self) -> Value {
        self.into()
    }

    fn from_exact(value: &Value) -> Self {
        Self::try_from(value.numerator()).unwrap_or(Self::INFINITY)
    }
}

impl Total<i32> for i128 {
    #[inline]
    fn add(&mut self, score: i32) {
        *self += Self::from(score);
    }

    fn merge(&mut self, other: &Self) {
        *self += other;
    }

    fn exact(&self) -> Value {
        Value::whole(*self)
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.cmp(other)
    }
}

/// A term, or `None` for the constant.
type WeightKey = Option<(Whose, Term)>;

/// A part of a formula as a weight for each key, or `None` if it is no weighted sum.
struct Weights(Option<BTreeMap<WeightKey, Value>>);

impl Weights {
    fn number(value: &Value) -> Self {
        Self(Some([(None, value.clone())].into()))
    }

    fn term(whose: Whose, term: Term) -> Self {
        Self(Some([(Some((whose, term)), 1.into())].into()))
    }

    fn constant(&self) -> Option<Value> {
        self.0
            .as_ref()
            .filter(|weights| weights.len() == 1)?
            .get(&None)
            .cloned()
    }

    fn scaled(self, factor: Option<Value>) -> Self {
        Self(self.0.zip(factor).map(|(weights, factor)| {
            weights
                .into_iter()
                .map(|(key, weight)| (key, weight * factor.clone()))
                .collect()
        }))
    }
}

impl Add for Weights {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.zip(other.0).map(|(mut sum, more)| {
            for (key, weight) in more {
                let before = sum.remove(&key).unwrap_or_default();
                sum.insert(key, before + weight);
            }
            sum
        }))
    }
}

impl Neg for Weights {
    type Output = Self;

    fn neg(self) -> Self {
        self.scaled(Some((-1).into()))
    }
}

impl Sub for Weights {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }
}

impl Mul for Weights {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        match self.constant() {
            None => self.scaled(other.constant()),
            factor => other.scaled(factor),
        }
    }
}

impl Div for Weights {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.scaled(other.constant().map(|divisor| Value::from(1).div(divisor)))
    }
}
