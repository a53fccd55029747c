//! Arithmetic on fractions that do not fit in machine numbers. All are in lowest terms.
//!
//! A mean under a formula that divides by a term can have thousands of digits. `BigRational`'s own operators then
//! take minutes to reduce it. These cancel common factors first (Knuth, The Art of Computer Programming, 4.5.1).

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::Zero;

/// a/b + c/d
pub(super) fn sum(left: &BigRational, right: &BigRational) -> BigRational {
    let shared = gcd(left.denom(), right.denom());
    let only_left = left.denom() / &shared;
    let only_right = right.denom() / &shared;
    let numerator = left.numer() * only_right + right.numer() * &only_left;
    // Only a factor that the denominators share can cancel.
    let cancelled = gcd(&numerator, &shared);
    BigRational::new_raw(
        numerator / &cancelled,
        only_left * (right.denom() / &cancelled),
    )
}

/// a/b * c/d
pub(super) fn product(left: &BigRational, right: &BigRational) -> BigRational {
    let one_way = gcd(left.numer(), right.denom());
    let other_way = gcd(right.numer(), left.denom());
    BigRational::new_raw(
        (left.numer() / &one_way) * (right.numer() / &other_way),
        (left.denom() / &other_way) * (right.denom() / &one_way),
    )
}

pub(super) fn compare(left: &BigRational, right: &BigRational) -> Ordering {
    if left.denom() == right.denom() {
        return left.numer().cmp(right.numer());
    }
    (left.numer() * right.denom()).cmp(&(right.numer() * left.denom()))
}

/// The library's `gcd` removes a bit or two at a time, so a remainder first brings the longer number down.
fn gcd(one: &BigInt, other: &BigInt) -> BigInt {
    let (longer, shorter) = if one.bits() >= other.bits() {
        (one, other)
    } else {
        (other, one)
    };
    if shorter.is_zero() || longer.bits() - shorter.bits() < 64 {
        return longer.gcd(shorter);
    }
    gcd(shorter, &(longer % shorter))
}
