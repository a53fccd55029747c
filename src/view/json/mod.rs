//! The JSON answers. Their fields are a contract with other programs.

mod accuracy;
mod count;
pub(crate) mod examine;
mod matches;
mod tree;

use num_bigint::BigUint;
use serde_json::Value as Json;

pub(crate) use tree::tree;

use crate::base::Value;
use crate::base::syntax::MOST_DIGITS;

/// Exact if it is a whole number or a short decimal, and otherwise the nearest float.
pub(crate) fn number(value: &Value) -> Json {
    let decimal = value.decimal(MOST_DIGITS);
    let exact = value.is_whole() || Value::parse(&decimal).as_ref() == Some(value);
    decimal.parse().ok().filter(|_| exact).map_or_else(|| value.to_f64().into(), Json::Number)
}

/// An exact integer, however large.
pub(crate) fn count(count: &BigUint) -> Json {
    number(&Value::whole(count.clone()))
}
