//! Nearly every formula is a weighted sum of terms. Scaled to whole weights, it needs only integers.

use std::collections::BTreeMap;
use std::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::BigUint;
use num_integer::Integer;

use super::{Formula, Score, TermName, Whose};
use crate::base::Value;

/// No finished game is worth more, whatever the weights.
pub(crate) const MAX_RESULT: i32 = 4096;

/// A formula multiplied by `unit`.
pub(crate) struct WeightedSum {
    pub unit: i32,
    pub constant: i32,
    pub weights: Vec<(Whose, TermName, i32)>,
}

impl WeightedSum {
    /// `None` if the formula multiplies or divides by a term, or if its sum might not fit an `i32`.
    pub(crate) fn of(formula: &Formula) -> Option<Self> {
        let Weights::Sum { constant, terms } = formula.evaluate(&Weights::number, &Weights::term)
        else {
            return None;
        };
        let mut unit = BigUint::from(1_u8).lcm(&constant.denominator());
        let mut largest = Value::from(MAX_RESULT) + constant.abs();
        for ((_, term), weight) in &terms {
            unit = unit.lcm(&weight.denominator());
            largest = largest + weight.abs() * Value::whole(term.limit);
        }
        let unit = Value::whole(unit);
        if largest * unit.clone() >= Value::from(i32::MAX) {
            return None;
        }
        let scaled = |weight: Value| i32::from_exact(&(weight * unit.clone()));
        Some(Self {
            unit: i32::from_exact(&unit),
            constant: scaled(constant),
            weights: terms
                .into_iter()
                .map(|((whose, term), weight)| (whose, term, scaled(weight)))
                .collect(),
        })
    }
}

/// A part of a formula, multiplied out.
enum Weights {
    Sum {
        constant: Value,
        terms: BTreeMap<(Whose, TermName), Value>,
    },
    NotLinear,
}

impl Weights {
    fn number(value: &Value) -> Self {
        Self::Sum {
            constant: value.clone(),
            terms: BTreeMap::new(),
        }
    }

    fn term(whose: Whose, term: TermName) -> Self {
        Self::Sum {
            constant: Value::default(),
            terms: [((whose, term), Value::from(1))].into(),
        }
    }

    fn as_number(&self) -> Option<Value> {
        match self {
            Self::Sum { constant, terms } if terms.is_empty() => Some(constant.clone()),
            _ => None,
        }
    }

    fn scaled(self, factor: Value) -> Self {
        let Self::Sum {
            constant,
            mut terms,
        } = self
        else {
            return Self::NotLinear;
        };
        for weight in terms.values_mut() {
            *weight = weight.clone() * factor.clone();
        }
        Self::Sum {
            constant: constant * factor,
            terms,
        }
    }
}

impl Add for Weights {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self::Sum {
            constant,
            mut terms,
        } = self
        else {
            return Self::NotLinear;
        };
        let Self::Sum {
            constant: other_constant,
            terms: other_terms,
        } = other
        else {
            return Self::NotLinear;
        };
        for (term, weight) in other_terms {
            let before = terms.remove(&term).unwrap_or_default();
            terms.insert(term, before + weight);
        }
        Self::Sum {
            constant: constant + other_constant,
            terms,
        }
    }
}

impl Neg for Weights {
    type Output = Self;

    fn neg(self) -> Self {
        self.scaled(Value::from(-1))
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
        match (self.as_number(), other.as_number()) {
            (Some(factor), _) => other.scaled(factor),
            (_, Some(factor)) => self.scaled(factor),
            (None, None) => Self::NotLinear,
        }
    }
}

impl Div for Weights {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        match other.as_number() {
            Some(divisor) => self.scaled(Value::from(1).div(divisor)),
            None => Self::NotLinear,
        }
    }
}
