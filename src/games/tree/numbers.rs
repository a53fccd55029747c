//! The numbers in a homework tree: values and probabilities.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use crate::base::Value;
use crate::base::syntax::{
    COMMAS, Parsed, decimal, is_blank, listed_number, refuse, skip_blanks, symbol, taken,
};

/// A leaf's value, or an estimate.
pub(super) fn leaf(input: &str) -> Parsed<'_, Value> {
    not_infinite(input)?;
    listed_number("leaf")(input)
}

/// Refuses `-inf`, `∞`, `math.inf` and `float('inf')`.
pub(super) fn not_infinite(input: &str) -> Parsed<'_, ()> {
    let input = skip_blanks(input);
    let end = input.find(|next| ",[]=:".contains(next) || is_blank(next));
    let (word, rest) = input.split_at(
        end.unwrap_or(input.len())
            .min(input.floor_char_boundary(40)),
    );
    let mut parts = word.split(|sign: char| !sign.is_alphanumeric() && !"∞_".contains(sign));
    let is_infinite = parts.any(|part| ["inf", "infinity", "∞"].contains(&&*part.to_lowercase()));
    let is_a_name =
        skip_blanks(rest).starts_with(|next: char| next.is_alphabetic() || "=[".contains(next));
    if is_infinite && !is_a_name {
        return refuse(
            word,
            "A leaf cannot be infinite. Use a large number in its place, such as 1000 or -1000.",
        );
    }
    Ok((input, ()))
}

/// Refuses leaves whose commas may be inside numbers: `1,500, 20` or `0,5 2,5`.
pub(super) fn check_commas(leaves: &str) -> Parsed<'_, ()> {
    let words = leaves.split_whitespace();
    let words: Vec<&str> = words
        .map(|word| word.trim_matches(['[', ']', '(', ')', ',']))
        .collect();
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let has_thousands = |word: &&str| {
        word.contains(',')
            && word
                .split(',')
                .skip(1)
                .all(|group| group.len() == 3 && is_digits(group))
    };
    let has_one_comma = |word: &&str| word.matches(',').count() == 1 && !word.contains(['=', '.']);
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    if words.len() > 1 && (words.iter().any(has_thousands) || words.iter().all(has_one_comma)) {
        return refuse(
            leaves,
            format!("Some of these commas may be inside numbers. {COMMAS} Space the others alike."),
        );
    }
    Ok((leaves, ()))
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
