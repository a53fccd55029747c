//! Fractions of machine numbers, for formulas that multiply or divide by a term.
//!
//! The grammar has refused the formulas that could overflow them.

use std::collections::BTreeMap;
use std::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::Zero;

use super::{Score, Total};
use crate::base::{Pacer, Stop, Value};

/// A total with more would be too long a fraction to work with.
const MAX_DENOMINATORS: usize = 40_000;
/// An entry of the map, with its numerator's digits.
const BYTES_PER_DENOMINATOR: usize = 128;

/// A fraction for which dividing by zero gives zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fraction(Ratio<i128>);

impl Fraction {
    /// Whole numbers need no reducing, and most of a formula's work is on those.
    fn apply(
        self,
        other: Self,
        whole: fn(i128, i128) -> i128,
        any: fn(Ratio<i128>, Ratio<i128>) -> Ratio<i128>,
    ) -> Self {
        if self.0.is_integer() && other.0.is_integer() {
            return Self(whole(*self.0.numer(), *other.0.numer()).into());
        }
        Self(any(self.0, other.0))
    }
}

impl From<i32> for Fraction {
    fn from(number: i32) -> Self {
        Self(i128::from(number).into())
    }
}

impl Score for Fraction {
    const INFINITY: Self = Self(Ratio::new_raw(i128::MAX / 4, 1));

    fn below(self) -> Self {
        self - 1.into()
    }

    fn exact(self) -> Value {
        Value::ratio(*self.0.numer(), *self.0.denom())
    }

    fn from_exact(value: &Value) -> Self {
        if let Some((numerator, denominator)) = value.small_parts() {
            return Self(Ratio::new_raw(numerator, denominator));
        }
        match (value.numerator().try_into(), value.denominator().try_into()) {
            (Ok(numerator), Ok(denominator)) => Self(Ratio::new_raw(numerator, denominator)),
            _ => Self::INFINITY,
        }
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.apply(other, Add::add, Add::add)
    }
}

impl Sub for Fraction {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.apply(other, Sub::sub, Sub::sub)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.apply(other, Mul::mul, Mul::mul)
    }
}

impl Div for Fraction {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.0.is_zero() {
            other
        } else {
            Self(self.0 / other.0)
        }
    }
}

impl Neg for Fraction {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// A sum of fractions, kept as a sum of numerators for each denominator so that adding one is cheap.
#[derive(Clone, Default)]
pub(crate) struct ByDenominator(BTreeMap<i128, BigInt>);

impl Total<Fraction> for ByDenominator {
    fn add(&mut self, Fraction(score): Fraction) {
        *self.0.entry(*score.denom()).or_default() += *score.numer();
    }

    fn merge(&mut self, other: &Self) {
        for (denominator, numerator) in &other.0 {
            *self.0.entry(*denominator).or_default() += numerator;
        }
    }

    fn exact(&self, pacer: &mut Pacer) -> Result<Value, Stop> {
        let mut sum = Value::default();
        for (denominator, numerator) in &self.0 {
            sum = sum + Value::ratio(numerator.clone(), *denominator);
            pacer.step_for(&sum)?;
        }
        Ok(sum)
    }

    fn heap_bytes(&self) -> usize {
        self.0.len() * BYTES_PER_DENOMINATOR
    }

    fn check_size(&self) -> Result<(), Stop> {
        if self.0.len() > MAX_DENOMINATORS {
            return Err(Stop::mean_too_long());
        }
        Ok(())
    }
}
