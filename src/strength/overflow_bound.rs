//! How large a formula's numbers can get, so that one that could overflow is refused when it is typed.

use std::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::Formula;
use crate::base::Value;

/// Bounds on a part of a formula, over every position of every game.
#[derive(Clone)]
pub(super) struct OverflowBound {
    /// Its value, if that is the same everywhere.
    constant: Option<Value>,
    /// A bound on its size.
    size: f64,
    /// Its denominator divides `fixed` times some number no larger than `varying`.
    fixed: BigUint,
    varying: f64,
    /// A bound on every numerator and denominator met on the way here.
    peak: f64,
}

impl OverflowBound {
    pub(super) fn of(formula: &Formula) -> Self {
        let count = |size: f64| Self {
            constant: None,
            size,
            fixed: 1_u8.into(),
            varying: 1.0,
            peak: 0.0,
        };
        formula.evaluate(&|number| Self::number(number.clone(), 0.0), &|_, term| {
            count(term.limit.into())
        })
    }

    /// Whether fractions of 128-bit numbers can hold it, with room to spare.
    pub(super) fn fits_fraction(&self) -> bool {
        self.peak < 1e36
    }

    fn number(value: Value, peak: f64) -> Self {
        let size = value.to_f64().abs();
        let fixed = value.denominator();
        Self {
            constant: Some(value),
            size,
            fixed,
            varying: 1.0,
            peak,
        }
        .with_peak_updated()
    }

    fn denominator(&self) -> f64 {
        self.fixed.to_f64().unwrap_or(f64::INFINITY) * self.varying
    }

    fn with_peak_updated(self) -> Self {
        Self {
            peak: self.peak.max(self.size.max(1.0) * self.denominator()),
            ..self
        }
    }

    fn combine(
        self,
        other: Self,
        exact: fn(Value, Value) -> Value,
        size: f64,
        fixed: BigUint,
    ) -> Self {
        let peak = self.peak.max(other.peak);
        match (self.constant, other.constant) {
            (Some(left), Some(right)) => Self::number(exact(left, right), peak),
            _ => Self {
                constant: None,
                size,
                fixed,
                varying: self.varying * other.varying,
                peak,
            }
            .with_peak_updated(),
        }
    }

    fn reciprocal(self) -> Self {
        let size = self.denominator();
        let varying = self.size.max(1.0) * self.denominator();
        match self.constant {
            Some(value) => Self::number(Value::from(1) / value, self.peak),
            None => Self {
                constant: None,
                size,
                fixed: 1_u8.into(),
                varying,
                peak: self.peak,
            },
        }
    }
}

impl Add for OverflowBound {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let size = self.size + other.size;
        let fixed = self.fixed.lcm(&other.fixed);
        self.combine(other, Value::add, size, fixed)
    }
}

impl Mul for OverflowBound {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let size = self.size * other.size;
        let fixed = &self.fixed * &other.fixed;
        self.combine(other, Value::mul, size, fixed)
    }
}

impl Neg for OverflowBound {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            constant: self.constant.map(Value::neg),
            ..self
        }
    }
}

impl Sub for OverflowBound {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }
}

impl Div for OverflowBound {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.mul(other.reciprocal())
    }
}
