//! The sum behind a mean, written out.

use super::prose;
use crate::base::Value;
use crate::base::words::grouped;
use crate::player::{Node, NodeValue};
use crate::view::number;

/// With more terms than this, a sum is given only as its total.
const MAX_TERMS: usize = 9;

/// `(3 + 12 + 8) / 3 = 23 / 3`, for a node that takes the mean of its children.
pub(super) fn mean(node: &Node) -> Option<String> {
    let mean = node.value.number()?;
    let values = children_values(node)?;
    if let NodeValue::Mean { sequences, .. } = &node.value
        && values.is_empty()
        && node.state.info().is_uniform
    {
        let sum = mean.clone() * Value::whole(sequences.clone());
        return Some(format!("{} / {} sequences", term(&sum), grouped(sequences)));
    }
    let moves = node.state.moves().len();
    let sum = mean.clone() * Value::whole(moves);
    let total = format!("{} / {moves}", term(&sum));
    if !(2..=MAX_TERMS).contains(&values.len()) {
        return Some(total);
    }
    let terms: Vec<String> = values.into_iter().map(term).collect();
    Some(format!("({}) / {moves} = {total}", terms.join(" + ")))
}

/// `1/2 × 8 + 1/2 × (−4)`, for a chance node whose children are known.
pub(super) fn weighted_mean(node: &Node) -> Option<String> {
    let values = children_values(node).filter(|values| !values.is_empty())?;
    let mut terms: Vec<String> = Vec::new();
    for (probability, value) in node.state.written_probabilities().iter().zip(values) {
        terms.push(format!("{probability} × {}", term(value)));
    }
    Some(terms.join(" + "))
}

/// `None` if a child has no value.
fn children_values(node: &Node) -> Option<Vec<&Value>> {
    node.children
        .iter()
        .map(|(_, child)| child.value.number())
        .collect()
}

fn term(value: &Value) -> String {
    let written = prose::typeset(&number::plain(value));
    if value.is_negative() {
        format!("({written})")
    } else {
        written
    }
}
