//! The answers of `trace` and `show nodes` as JSON.

use super::playouts;
use super::tree::{bound_name, passes};
use crate::base::{Json, json};
use crate::explain::{NodeValue, SearchAction, SearchStep};
use crate::games::State;
use crate::search::{Algorithm, Limit};
use crate::study::conventions::NodeCounts;
use crate::study::trace::{LoopStep, Steps, Trace};
use crate::view::number;
use crate::view::text::nodes::convention_name;

pub(super) fn answer(trace: &Trace) -> Json {
    let root = &trace.state;
    let mut answer = json!({
        "value": trace.value.as_ref(),
        "best": trace.best.map(|best| root.name(best)),
        "nodes": trace.nodes(),
        "leaves": trace.steps.leaves(),
        "evaluated": trace.evaluated(),
        "pruned": trace.pruned(),
    });
    answer.set_some("peak", trace.steps.peak());
    answer.set_some("hits", trace.hits());
    if !trace.passes.is_empty() {
        answer.set(
            "passes",
            passes(root, &trace.passes, trace.hits().is_some()),
        );
    }
    let steps: Json = match &trace.steps {
        Steps::Recursive(steps) => steps
            .iter()
            .map(|step| recursive_step(root, step, trace.player.algorithm))
            .collect(),
        Steps::Looped(iterations) => iterations
            .iter()
            .map(|iteration| loop_step(root, iteration))
            .collect(),
        Steps::Playouts(steps) => steps
            .iter()
            .map(|step| playouts::step(root, step))
            .collect(),
    };
    answer.set("steps", steps);
    answer
}

fn loop_step(root: &State, iteration: &LoopStep) -> Json {
    json!({
        "path": root.line_names(&iteration.moves),
        "value": iteration.rated.as_ref(),
        "size": iteration.size,
        "next": iteration.next.iter().map(|line| root.line_names(line)).collect::<Json>(),
    })
}

fn recursive_step(root: &State, step: &SearchStep, algorithm: Algorithm) -> Json {
    let state = &step.state;
    let has_bounds = algorithm == Algorithm::AlphaBeta;
    let (event, details) = match &step.action {
        SearchAction::Enter => ("enter", json!({"to_move": state.mover_name()})),
        SearchAction::Leaf(value) => ("leaf", json!({"value": value})),
        SearchAction::Narrow => ("narrow", json!({})),
        SearchAction::Cut(skipped) => ("cut", json!({"skipped": state.names(skipped)})),
        SearchAction::Return(NodeValue::Value(value, bound)) if has_bounds => (
            "return",
            json!({"value": value, "bound": bound_name(*bound)}),
        ),
        SearchAction::Hit(returned, origin) => {
            let mut details = json!({"value": returned.number(), "from": origin.names.clone()});
            if let NodeValue::Value(_, bound) = returned
                && has_bounds
            {
                details.set("bound", bound_name(*bound));
            }
            ("hit", details)
        }
        SearchAction::Known(returned) | SearchAction::Return(returned) => {
            ("return", json!({"value": returned.number()}))
        }
    };
    let mut entry = json!({"event": event, "path": root.line_names(&step.path)}).extended(details);
    if has_bounds {
        entry.set("alpha", limit(&step.window.alpha));
        entry.set("beta", limit(&step.window.beta));
    }
    entry
}

/// JSON has no infinity, and null would not say which one. So they are written as text.
pub(super) fn limit(limit: &Limit) -> Json {
    match limit {
        Limit::At(value) => value.into(),
        infinite => number::limit(infinite).into(),
    }
}

pub(super) fn node_counts(counts: &NodeCounts) -> Json {
    let mut nodes = None;
    let mut conventions = Vec::new();
    for (convention, size) in &counts.sizes {
        if counts.followed == Some(*convention) {
            nodes = Some(&size.nodes);
        }
        conventions.push(json!({
            "name": convention_name(*convention),
            "nodes": &size.nodes,
            "without_root": counts.without_root(*convention, size),
            "leaves": &size.leaves,
        }));
    }
    let mut answer = json!({"nodes": nodes, "conventions": conventions});
    answer.set_some("hits", counts.hits);
    answer
}
