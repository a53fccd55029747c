//! The numbers in a homework tree: values and probabilities.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use crate::base::Value;
use crate::base::syntax::{Parsed, decimal, refuse, signed_decimal, symbol, taken};

/// A leaf's value, or an estimate.
pub(super) fn leaf(input: &str) -> Parsed<'_, Value> {
    let (rest, value) = signed_decimal(input)?;
    if rest.starts_with(['+', '-']) {
        return refuse(&rest[..1], "Put a comma or a space between two leaves.");
    }
    Ok((rest, value))
}

/// `1/3:`, `0.25:` or `25%:`.
pub(super) fn probability(input: &str) -> Parsed<'_, Value> {
    let divisor = alt((
        preceded(symbol('/'), decimal),
        value(Value::from(100), symbol('%')),
    ));
    let (after_number, (above, below)) = (leaf, opt(divisor)).parse(input)?;
    let spot = taken(input, after_number);
    if below.is_some() && symbol(':')(after_number).is_err() {
        return refuse(
            spot,
            "A probability needs a colon after it, as in `1/2: 8`. Write a leaf as a decimal.",
        );
    }
    let (rest, _) = symbol(':')(after_number)?;
    let below = below.unwrap_or(1.into());
    if above.is_negative() || below.is_zero() || above > below {
        return refuse(spot, "A probability is from 0 to 1, such as 1/3 or 0.25.");
    }
    Ok((rest, above / below))
}
