//! Holding an answer to a step's `expect`.

use crate::base::words::{excerpt, listed, shortened};
use crate::base::{Json, JsonObject, Value};

/// The most characters of a value that a message shows, and the most digits that are compared.
const MAX_LENGTH: usize = 200;

/// Objects match as subsets, lists in full, integers exactly, and decimals after rounding to the
/// digits written. The error names the first field that differs, with both values.
pub(crate) fn check_expectation(wanted: &Json, real: &Json) -> Result<(), String> {
    check(wanted, real, "")
}

fn check(wanted: &Json, real: &Json, path: &str) -> Result<(), String> {
    match (wanted, real) {
        (Json::Object(wanted), Json::Object(real)) => check_fields(wanted, real, path),
        (Json::Array(wanted), Json::Array(real)) if wanted.len() == real.len() => {
            for (index, (wanted, real)) in wanted.iter().zip(real).enumerate() {
                check(wanted, real, &format!("{path}[{index}]"))?;
            }
            Ok(())
        }
        _ if is_alike(wanted, real) => Ok(()),
        _ => Err(format!(
            "Expected `{path}` to be {}, but it is {}.",
            brief(wanted),
            brief(real)
        )),
    }
}

fn check_fields(wanted: &JsonObject, real: &JsonObject, path: &str) -> Result<(), String> {
    for (key, wanted) in wanted {
        let path = match path {
            "" => excerpt(key),
            _ => format!("{path}.{}", excerpt(key)),
        };
        let field = real
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key.trim()));
        let Some((_, value)) = field else {
            return Err(format!(
                "Expected `{path}` to be {}, but the answer has only {}.",
                brief(wanted),
                listed(real.keys(), "and")
            ));
        };
        check(wanted, value, &path)?;
    }
    Ok(())
}

/// Case does not matter, nor whether a number is in quotes.
fn is_alike(wanted: &Json, real: &Json) -> bool {
    match (wanted, real) {
        _ if wanted == real => true,
        (Json::Number(wanted) | Json::String(wanted), Json::Number(real)) => {
            rounds_to(real, wanted.trim())
        }
        (Json::Number(wanted) | Json::String(wanted), Json::String(real)) => {
            wanted.trim().eq_ignore_ascii_case(real)
        }
        _ => false,
    }
}

fn rounds_to(real: &str, wanted: &str) -> bool {
    if wanted.len() >= MAX_LENGTH {
        return false;
    }
    let Some((real, value)) = Value::parse(real).zip(Value::parse(wanted)) else {
        return false;
    };
    match decimal_places(wanted) {
        0 => real == value,
        places => real.rounded(places) == value.rounded(places),
    }
}

/// `1.25` has 2, and so has `12.5e-1`.
fn decimal_places(number: &str) -> usize {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (_, fraction) = digits.split_once('.').unwrap_or_default();
    let exponent: isize = exponent.parse().unwrap_or(0);
    fraction.len().saturating_sub_signed(exponent)
}

fn brief(value: &Json) -> String {
    shortened(&value.to_string(), MAX_LENGTH)
}
