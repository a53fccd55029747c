//! How values are written for people.

use crate::base::Value;
use crate::base::words::grouped;
use crate::explain::NodeValue;
use crate::games::State;
use crate::search::{Bound, Limit, Window};

/// The decimals of a value that has no exact ones.
pub(crate) const PLACES: usize = 4;

/// `3`, `-0.25`, or rounded to four places if it has no exact decimal.
pub(crate) fn plain(value: &Value) -> String {
    value.decimal(PLACES)
}

/// `-1,200`, or with at most `places` decimals.
pub(crate) fn with_commas(value: &Value, places: usize) -> String {
    if value.is_whole() {
        grouped(value)
    } else {
        value.decimal(places)
    }
}

/// `3` or `(-3)`, as it stands in a sum or a product.
pub(crate) fn factor(value: &Value) -> String {
    let written = plain(value);
    if value.is_negative() {
        format!("({written})")
    } else {
        written
    }
}

/// `+3`, `0`, `-3`.
pub(crate) fn signed(value: &Value) -> String {
    if value.is_negative() || value.is_zero() {
        plain(value)
    } else {
        format!("+{}", plain(value))
    }
}

/// `(1, 2, 6)`.
pub(crate) fn utilities(each: &[Value]) -> String {
    format!("({})", Vec::from_iter(each.iter().map(plain)).join(", "))
}

/// What stands at a written tree's leaf in place of one number: its utilities, or the unknown.
pub(crate) fn unusual_leaf(leaf: &State) -> Option<String> {
    leaf.outcome()?;
    let unknown = leaf.open_unknown().map(|unknown| unknown.symbol.clone());
    unknown.or_else(|| Some(utilities(&leaf.utilities()?)))
}

pub(crate) fn limit(limit: &Limit) -> String {
    match limit {
        Limit::MinusInfinity => "-inf".into(),
        Limit::At(value) => plain(value),
        Limit::PlusInfinity => "+inf".into(),
    }
}

/// `alpha 3, beta +inf`.
pub(crate) fn window(window: &Window) -> String {
    let alpha = limit(&window.alpha);
    let beta = limit(&window.beta);
    format!("alpha {alpha}, beta {beta}")
}

/// `3`, `<=2`, a mean with `places` decimals, `pruned`, or nothing.
pub(crate) fn node_value(node_value: &NodeValue, places: usize) -> String {
    match node_value {
        NodeValue::Value(value, Bound::Exact) => plain(value),
        NodeValue::Value(value, Bound::Upper) => format!("<={}", plain(value)),
        NodeValue::Value(value, Bound::Lower) => format!(">={}", plain(value)),
        NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. } => mean.rounded(places),
        NodeValue::Utilities(each) => utilities(each),
        NodeValue::Pruned => "pruned".into(),
        NodeValue::Unrated => String::new(),
    }
}

/// The fewest decimals, from two to six, that tell the two extremes of some values from their nearest rivals.
pub(crate) fn places_for<'a>(values: impl IntoIterator<Item = &'a Value>) -> usize {
    let mut values: Vec<&Value> = values.into_iter().collect();
    values.sort();
    values.dedup();
    let ends = [values.first_chunk::<2>(), values.last_chunk::<2>()];
    let differ = |places: &usize| {
        ends.iter()
            .flatten()
            .all(|[one, other]| one.rounded(*places) != other.rounded(*places))
    };
    (2..6).find(differ).unwrap_or(6)
}

/// `81.41%`. It never rounds up to 100% or down to 0%.
pub(crate) fn percent(part: u64, whole: u64) -> String {
    let share = Value::ratio(part, whole) * 100.into();
    let shown = if part == 0 || part == whole {
        share
    } else {
        share.clamp(Value::ratio(1, 100), Value::ratio(9999, 100))
    };
    format!("{}%", shown.rounded(2))
}
