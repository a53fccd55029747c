//! The answers of `trace` and `show nodes` as JSON.

use serde_json::{Value as Json, json};

use super::{count, extended, number, tree};
use crate::player::{Algorithm, NodeValue, SearchAction, SearchStep};
use crate::search::Limit;
use crate::study::conventions::NodeCounts;
use crate::study::trace::{Steps, Trace, Turn};
use crate::view::text::nodes::convention_name;

pub(super) fn answer(
    Trace {
        state,
        player,
        best,
        value,
        steps,
    }: &Trace,
) -> Json {
    let turn = |Turn {
                    moves,
                    rated,
                    size,
                    next,
                }: &Turn| {
        let next: Json = next.iter().map(|moves| state.names(moves)).collect();
        json!({"path": state.names(moves), "value": rated.as_ref().map(number), "size": size, "next": next})
    };
    let mut answer = json!({
        "value": value.as_ref().map(number),
        "best": best.map(|best| state.name(best)),
        "nodes": steps.nodes(),
        "leaves": steps.leaves().into_iter().map(number).collect::<Json>(),
    });
    if let Some(peak) = steps.peak() {
        answer["peak"] = peak.into();
    }
    answer["steps"] = match steps {
        Steps::Recursive(steps) => steps
            .iter()
            .map(|each| step(each, player.algorithm))
            .collect(),
        Steps::Looped(turns) => turns.iter().map(turn).collect(),
    };
    answer
}

fn step(
    SearchStep {
        path,
        state,
        window,
        action,
        ..
    }: &SearchStep,
    algorithm: Algorithm,
) -> Json {
    let (event, details) = match action {
        SearchAction::Enter => ("enter", json!({"to_move": state.side_name(state.turn())})),
        SearchAction::Leaf(value) => ("leaf", json!({"value": number(value)})),
        SearchAction::Narrow => ("narrow", Json::Null),
        SearchAction::Cut(skipped) => ("cut", json!({"skipped": state.names(skipped)})),
        SearchAction::Return(NodeValue::Value(value, bound))
            if algorithm == Algorithm::AlphaBeta =>
        {
            (
                "return",
                json!({"value": number(value), "bound": tree::name(*bound)}),
            )
        }
        SearchAction::Skim(worth) | SearchAction::Return(worth) => {
            ("return", json!({"value": worth.value().map(number)}))
        }
    };
    // JSON has no infinity, and null would not say which.
    let limit = |limit: &Limit| {
        if let Limit::At(value) = limit {
            number(value)
        } else {
            crate::view::number::limit(limit).into()
        }
    };
    let window = (algorithm == Algorithm::AlphaBeta)
        .then(|| json!({"alpha": limit(&window.alpha), "beta": limit(&window.beta)}));
    extended(
        extended(json!({"event": event, "path": state.names(path)}), details),
        window.into(),
    )
}

pub(super) fn node_counts(
    NodeCounts {
        sizes, followed, ..
    }: &NodeCounts,
) -> Json {
    let conventions = sizes.iter().map(|(convention, size)| {
        json!({
            "name": convention_name(*convention),
            "nodes": count(&size.nodes),
            "without_root": count(&(&size.nodes - 1_u8)),
            "leaves": count(&size.leaves),
        })
    });
    let own = sizes
        .iter()
        .find(|(convention, _)| Some(*convention) == *followed);
    json!({"nodes": own.map(|(_, size)| count(&size.nodes)), "conventions": conventions.collect::<Json>()})
}
