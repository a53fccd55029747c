//! Holding an answer to a step's `expect`.

use serde_json::Value as Json;

use crate::base::Value;
use crate::base::words::{excerpt, listed};

/// Objects match as subsets, lists in full, integers exactly, and decimals after rounding to the digits written.
/// The error names the first field that differs, with the wanted value and the real one.
pub(crate) fn check_expectation(wanted: &Json, real: &Json) -> Result<(), String> {
    check(wanted, real, "")
}

fn check(wanted: &Json, real: &Json, path: &str) -> Result<(), String> {
    match (wanted, real) {
        (Json::Object(wanted), Json::Object(real)) => {
            wanted.iter().try_for_each(|(key, wanted)| {
                let path = if path.is_empty() {
                    excerpt(key)
                } else {
                    format!("{path}.{}", excerpt(key))
                };
                match real
                    .iter()
                    .find(|(name, _)| name.eq_ignore_ascii_case(key.trim()))
                {
                    Some((_, real)) => check(wanted, real, &path),
                    None => Err(format!(
                        "Expected `{path}` to be {}, but the answer has only {}.",
                        brief(wanted),
                        listed(real.keys(), "and")
                    )),
                }
            })
        }
        (Json::Array(wanted), Json::Array(real)) if wanted.len() == real.len() => {
            let mut pairs = wanted.iter().zip(real).enumerate();
            pairs.try_for_each(|(index, (wanted, real))| {
                check(wanted, real, &format!("{path}[{index}]"))
            })
        }
        (Json::Number(wanted), Json::Number(real)) if rounds_to(real.as_str(), wanted.as_str()) => {
            Ok(())
        }
        (Json::String(wanted), Json::Number(real)) if rounds_to(real.as_str(), wanted.trim()) => {
            Ok(())
        }
        (Json::Number(wanted), Json::String(real)) if wanted.as_str() == real => Ok(()),
        (Json::String(wanted), Json::String(real)) if wanted.trim().eq_ignore_ascii_case(real) => {
            Ok(())
        }
        _ if wanted == real => Ok(()),
        _ => Err(format!(
            "Expected `{path}` to be {}, but it is {}.",
            brief(wanted),
            brief(real)
        )),
    }
}

fn rounds_to(real: &str, wanted: &str) -> bool {
    let values = (wanted.len() < 200)
        .then(|| Value::parse(real).zip(Value::parse(wanted)))
        .flatten();
    let Some((real, value)) = values else {
        return false;
    };
    let (digits, exponent) = wanted.split_once(['e', 'E']).unwrap_or((wanted, "0"));
    let fraction = digits
        .split_once('.')
        .map_or(0, |(_, fraction)| fraction.len());
    match fraction.saturating_add_signed(-exponent.parse().unwrap_or(0)) {
        0 => real == value,
        places => real.rounded(places) == value.rounded(places),
    }
}

fn brief(value: &Json) -> String {
    let text = value.to_string();
    text.char_indices()
        .nth(200)
        .map_or(text.clone(), |(end, _)| format!("{}...", &text[..end]))
}
