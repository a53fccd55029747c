//! Comparing values and doing arithmetic on them. Each operator calls its two values a/b and c/d.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::{Value, big};

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Some((a, b)), Some((c, d))) = (self.small_parts(), other.small_parts()) {
            return (a * d).cmp(&(c * b));
        }
        big::compare(&self.to_big(), &other.to_big())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if let (Some((a, b)), Some((c, d))) = (self.small_parts(), other.small_parts()) {
            return Self::from_parts(a * d + c * b, b * d);
        }
        // Whole numbers need no common denominator, and long sums are mostly of those.
        if self.is_whole() && other.is_whole() {
            return Self::whole(self.numerator() + other.numerator());
        }
        Self::from_big(big::sum(&self.to_big(), &other.to_big()))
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
        if let (Some((a, b)), Some((c, d))) = (self.small_parts(), other.small_parts()) {
            return Self::from_parts(a * c, b * d);
        }
        if self.is_whole() && other.is_whole() {
            return Self::whole(self.numerator() * other.numerator());
        }
        Self::from_big(big::product(&self.to_big(), &other.to_big()))
    }
}

impl Div for Value {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.is_zero() {
            return Self::from(0);
        }
        if let (Some((a, b)), Some((c, d))) = (self.small_parts(), other.small_parts()) {
            return Self::from_parts(a * d, b * c);
        }
        Self::from_big(big::product(&self.to_big(), &other.to_big().recip()))
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self.small_parts() {
            Some((numerator, denominator)) => Self::from_parts(-numerator, denominator),
            None => Self::from_big(-&*self.to_big()),
        }
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Add::add)
    }
}
