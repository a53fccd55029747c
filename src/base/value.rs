//! Exact numbers, so that rounding never picks a move.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

/// How many digits a typed number may have on either side of the point.
pub(crate) const MAX_DIGITS: usize = 18;

/// What a position is worth: an exact fraction of any size.
///
/// ```
/// use plywise::Value;
///
/// let mean = Value::from(23) / Value::from(3);
/// assert_eq!(mean.to_string(), "23/3");
/// assert_eq!(mean.rounded(2), "7.67");
/// ```
///
/// Dividing by zero gives zero, as it does in a strength formula.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(Arc<BigRational>);

impl Value {
    fn new(ratio: BigRational) -> Self {
        Self(Arc::new(ratio))
    }

    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }

    /// The decimal with exactly `places` digits after the point. Halves round away from zero.
    pub fn rounded(&self, places: usize) -> String {
        let scaled = (&*self.0 * BigInt::from(10).pow(places as u32))
            .round()
            .to_integer();
        let digits = format!("{:0>width$}", scaled.magnitude(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if scaled.is_negative() { "-" } else { "" };
        format!(
            "{sign}{whole}{}{fraction}",
            if places == 0 { "" } else { "." }
        )
    }

    /// The decimal that is exactly this value, if there is one no longer than a person may type.
    pub(crate) fn exact_decimal(&self) -> Option<String> {
        let is_enough =
            |places: &usize| (BigInt::from(10).pow(*places as u32) % self.0.denom()).is_zero();
        (0..=MAX_DIGITS)
            .find(is_enough)
            .map(|places| self.rounded(places))
    }

    /// The exact decimal, or else one rounded to `places`.
    pub(crate) fn decimal(&self, places: usize) -> String {
        self.exact_decimal().unwrap_or_else(|| self.rounded(places))
    }

    /// Reads `12`, `-0.25`, `.5` or `1e3`. Callers bound the length of the text.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let unsigned = whole.strip_prefix(['+', '-']).unwrap_or(whole);
        if !unsigned
            .bytes()
            .chain(fraction.bytes())
            .all(|byte| byte.is_ascii_digit())
        {
            return None;
        }
        let digits: BigInt = format!("{whole}{fraction}").parse().ok()?;
        let shift = i32::from(exponent.parse::<i8>().ok()?) - i32::try_from(fraction.len()).ok()?;
        Some(Self::new(
            BigRational::from(digits) * BigRational::from(BigInt::from(10)).pow(shift),
        ))
    }

    pub(crate) fn whole(number: impl Into<BigInt>) -> Self {
        Self::new(BigRational::from(number.into()))
    }

    pub(crate) fn ratio(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Self {
        Self::whole(numerator) / Self::whole(denominator)
    }

    pub(crate) fn numerator(&self) -> &BigInt {
        self.0.numer()
    }

    pub(crate) fn denominator(&self) -> &BigUint {
        self.0.denom().magnitude()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.0.is_integer()
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    pub(crate) fn is_negative(&self) -> bool {
        self.0.is_negative()
    }

    pub(crate) fn abs(&self) -> Self {
        Self::new(self.0.abs())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::whole(number)
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        // Whole numbers need no common denominator, and long sums are mostly of those.
        if self.is_whole() && other.is_whole() {
            return Self::whole(self.0.numer() + other.0.numer());
        }
        Self::new(&*self.0 + &*other.0)
    }
}

impl Sub for Value {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }
}

impl Mul for Value {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self.is_whole() && other.is_whole() {
            return Self::whole(self.0.numer() * other.0.numer());
        }
        Self::new(&*self.0 * &*other.0)
    }
}

impl Div for Value {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.is_zero() {
            other
        } else {
            Self::new(&*self.0 / &*other.0)
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-&*self.0)
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_read_and_written_exactly() {
        for (text, shown) in [
            ("-0.25", "-0.25"),
            ("2.0", "2"),
            (".5", "0.5"),
            ("-.5", "-0.5"),
            ("1e3", "1000"),
        ] {
            assert_eq!(Value::parse(text).unwrap().decimal(9), shown);
        }
        for text in ["", "-", ".", "1_0", "1.-2", "1e999", "0x10"] {
            assert_eq!(Value::parse(text), None, "{text}");
        }
        assert_eq!(Value::ratio(-1, 1000).rounded(2), "0.00");
        assert_eq!(Value::ratio(-1, 8).rounded(2), "-0.13");
    }
}
