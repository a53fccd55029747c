//! Exact numbers, so that rounding never picks a move.

mod big;
mod operators;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_rational::{BigRational, Ratio};
use num_traits::{ToPrimitive, Zero};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value(Representation);

/// A fraction in lowest terms. It is `Small` whenever it fits, so equal values are stored alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Representation {
    /// Nearly every value that a search meets. It allocates nothing.
    Small(Ratio<i64>),
    Big(Arc<BigRational>),
}

impl Value {
    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        let float = match &self.0 {
            Representation::Small(small) => small.to_f64(),
            Representation::Big(big) => big.to_f64(),
        };
        float.unwrap_or(f64::NAN)
    }

    /// The exact value of a finite float.
    pub(crate) fn from_f64(float: f64) -> Self {
        BigRational::from_float(float).map_or_else(Self::default, Self::from_big)
    }

    /// The decimal with exactly `places` digits after the point. Halves round away from zero.
    pub fn rounded(&self, places: usize) -> String {
        let numerator = self.numerator().magnitude() * BigUint::from(10_u8).pow(places as u32);
        let denominator = self.denominator();
        let scaled = (numerator + &denominator / 2_u8) / denominator;
        let digits = format!("{scaled:0>width$}", width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if self.is_negative() && !scaled.is_zero() {
            "-"
        } else {
            ""
        };
        let point = if places == 0 { "" } else { "." };
        format!("{sign}{whole}{point}{fraction}")
    }

    /// The decimal that is exactly this value, if there is one no longer than a person may type.
    pub(crate) fn exact_decimal(&self) -> Option<String> {
        if self.is_whole() {
            return Some(self.to_string());
        }
        let denominator = self.denominator();
        let is_enough =
            |places: &usize| (BigUint::from(10_u8).pow(*places as u32) % &denominator).is_zero();
        (0..=MAX_DIGITS)
            .find(is_enough)
            .map(|places| self.rounded(places))
    }

    /// The exact decimal, or else one rounded to `places`.
    pub(crate) fn decimal(&self, places: usize) -> String {
        self.exact_decimal().unwrap_or_else(|| self.rounded(places))
    }

    /// The exact decimal, or else the fraction.
    pub(crate) fn exactly(&self) -> String {
        self.exact_decimal().unwrap_or_else(|| self.to_string())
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
        let scale = BigRational::from(BigInt::from(10)).pow(shift);
        Some(Self::from_big(scale * digits))
    }

    pub(crate) fn whole(number: impl ToPrimitive + Into<BigInt>) -> Self {
        match number.to_i64() {
            Some(small) => Self(Representation::Small(small.into())),
            None => Self::from_big(BigRational::from(number.into())),
        }
    }

    pub(crate) fn ratio(
        numerator: impl ToPrimitive + Into<BigInt>,
        denominator: impl ToPrimitive + Into<BigInt>,
    ) -> Self {
        Self::whole(numerator) / Self::whole(denominator)
    }

    pub(crate) fn numerator(&self) -> BigInt {
        match &self.0 {
            Representation::Small(small) => BigInt::from(*small.numer()),
            Representation::Big(big) => big.numer().clone(),
        }
    }

    pub(crate) fn denominator(&self) -> BigUint {
        match &self.0 {
            Representation::Small(small) => small.denom().unsigned_abs().into(),
            Representation::Big(big) => big.denom().magnitude().clone(),
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        match &self.0 {
            Representation::Small(small) => small.is_integer(),
            Representation::Big(big) => big.is_integer(),
        }
    }

    pub(crate) fn is_zero(&self) -> bool {
        *self == Self::from(0)
    }

    pub(crate) fn is_negative(&self) -> bool {
        *self < Self::from(0)
    }

    pub(crate) fn abs(&self) -> Self {
        if self.is_negative() {
            -self.clone()
        } else {
            self.clone()
        }
    }

    /// The memory that it owns besides its own size.
    #[inline]
    pub(crate) fn heap_bytes(&self) -> usize {
        match &self.0 {
            Representation::Small(_) => 0,
            Representation::Big(big) => {
                128 + (big.numer().bits() + big.denom().bits()) as usize / 8
            }
        }
    }

    fn from_big(big: BigRational) -> Self {
        match (big.numer().to_i64(), big.denom().to_i64()) {
            (Some(numerator), Some(denominator)) => Self(Representation::Small(Ratio::new_raw(
                numerator,
                denominator,
            ))),
            _ => Self(Representation::Big(Arc::new(big))),
        }
    }

    fn to_big(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Representation::Small(_) => Cow::Owned(BigRational::new_raw(
                self.numerator(),
                self.denominator().into(),
            )),
            Representation::Big(big) => Cow::Borrowed(big),
        }
    }

    /// A small value's numerator and denominator, widened so that a sum of two products cannot overflow.
    pub(crate) fn small_parts(&self) -> Option<(i128, i128)> {
        match &self.0 {
            Representation::Small(small) => {
                Some((i128::from(*small.numer()), i128::from(*small.denom())))
            }
            Representation::Big(_) => None,
        }
    }

    /// The fraction in lowest terms. The denominator is not zero.
    fn from_parts(numerator: i128, denominator: i128) -> Self {
        if denominator == 1 {
            return Self::whole(numerator);
        }
        // Reducing is much quicker in 64 bits.
        if let (Ok(numerator), Ok(denominator @ 1..)) =
            (numerator.try_into(), denominator.try_into())
        {
            return Self(Representation::Small(Ratio::<i64>::new(
                numerator,
                denominator,
            )));
        }
        let (numerator, denominator) = Ratio::new(numerator, denominator).into_raw();
        match (numerator.try_into(), denominator.try_into()) {
            (Ok(numerator), Ok(denominator)) => Self(Representation::Small(Ratio::new_raw(
                numerator,
                denominator,
            ))),
            _ => Self::from_big(BigRational::new_raw(numerator.into(), denominator.into())),
        }
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::from(0)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::whole(number)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Representation::Small(small) => small.fmt(out),
            Representation::Big(big) => big.fmt(out),
        }
    }
}
