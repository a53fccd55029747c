//! The answers of `trace` and `show nodes`.

use serde::Serialize;

use super::playouts::{self, PlayoutEntry};
use super::tree::{PassEntry, bound_at_root, bound_name, passes, value_at};
use crate::base::Json;
use crate::explain::{Horizon, NodeValue, SearchAction, SearchStep};
use crate::games::State;
use crate::search::{Algorithm, Limit};
use crate::study::conventions::NodeCounts;
use crate::study::trace::{LoopStep, Steps, Trace};
use crate::view::number;
use crate::view::text::nodes::convention_name;

#[derive(Serialize)]
pub(super) struct TraceAnswer {
    value: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<&'static str>,
    best: Option<String>,
    nodes: Json,
    leaves: Vec<Json>,
    evaluated: Vec<String>,
    pruned: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peak: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passes: Vec<PassEntry>,
    steps: StepEntries,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StepEntries {
    Recursive(Vec<RecursiveEntry>),
    Looped(Vec<LoopEntry>),
    Playouts(Vec<PlayoutEntry>),
}

#[derive(Serialize)]
struct LoopEntry {
    path: Vec<String>,
    value: Json,
    size: usize,
    next: Vec<Vec<String>>,
}

#[derive(Default, Serialize)]
struct RecursiveEntry {
    event: &'static str,
    path: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_move: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alpha: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beta: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiescence: Option<bool>,
}

pub(super) fn answer(trace: &Trace) -> TraceAnswer {
    let root = &trace.state;
    let steps = match &trace.steps {
        Steps::Recursive(steps) => {
            let entry = |step| recursive_step(root, step, trace.player.algorithm);
            StepEntries::Recursive(steps.iter().map(entry).collect())
        }
        Steps::Looped(steps) => {
            StepEntries::Looped(steps.iter().map(|step| loop_step(root, step)).collect())
        }
        Steps::Playouts(steps) => {
            let entry = |step| playouts::step(root, step);
            StepEntries::Playouts(steps.iter().map(entry).collect())
        }
    };
    TraceAnswer {
        value: value_at(root, trace.value.as_ref()),
        bound: bound_at_root(&trace.player, root, trace.value.as_ref()),
        best: trace.best.map(|best| root.name(best)),
        nodes: trace.nodes().into(),
        leaves: leaves(&trace.steps),
        evaluated: trace.evaluated(),
        pruned: trace.pruned(),
        peak: trace.steps.peak(),
        hits: trace.hits(),
        passes: passes(root, &trace.passes, trace.hits().is_some()),
        steps,
    }
}

fn leaves(steps: &Steps) -> Vec<Json> {
    let Steps::Recursive(steps) = steps else {
        return steps.leaves().into_iter().map(Json::from).collect();
    };
    let leaves = steps.iter().filter(|step| step.leaf_value().is_some());
    leaves
        .map(|step| value_at(&step.state, step.leaf_value()))
        .collect()
}

fn loop_step(root: &State, step: &LoopStep) -> LoopEntry {
    LoopEntry {
        path: root.line_names(&step.moves),
        value: step.rated.as_ref().into(),
        size: step.size,
        next: step.next.iter().map(|line| root.line_names(line)).collect(),
    }
}

fn recursive_step(root: &State, step: &SearchStep, algorithm: Algorithm) -> RecursiveEntry {
    let has_bounds = algorithm == Algorithm::AlphaBeta;
    let bound = |returned: &NodeValue| match returned {
        NodeValue::Value(_, bound) if has_bounds => Some(bound_name(*bound)),
        _ => None,
    };
    let mut entry = RecursiveEntry {
        path: root.line_names(&step.path),
        alpha: has_bounds.then(|| limit(&step.window.alpha)),
        beta: has_bounds.then(|| limit(&step.window.beta)),
        quiescence: (step.horizon == Horizon::Past).then_some(true),
        ..RecursiveEntry::default()
    };
    entry.event = match &step.action {
        SearchAction::Enter => {
            entry.to_move = Some(step.state.mover_name());
            "enter"
        }
        SearchAction::Leaf(value) => {
            entry.value = Some(value_at(&step.state, Some(value)));
            "leaf"
        }
        SearchAction::StandPat(strength) => {
            entry.value = Some(strength.into());
            "stand_pat"
        }
        SearchAction::Narrow => "narrow",
        SearchAction::Cut(skipped) => {
            entry.skipped = Some(step.state.names(skipped));
            "cut"
        }
        SearchAction::Hit(returned, origin) => {
            entry.value = Some(returned.number().into());
            entry.from = Some(origin.names.clone());
            entry.bound = bound(returned);
            "hit"
        }
        SearchAction::Return(returned) => {
            entry.value = Some(value_at(&step.state, returned.number()));
            entry.bound = bound(returned);
            "return"
        }
        SearchAction::Known(returned) => {
            entry.value = Some(returned.number().into());
            "return"
        }
    };
    entry
}

/// JSON has no infinity, and null would not say which one. So they are written as text.
pub(super) fn limit(limit: &Limit) -> Json {
    match limit {
        Limit::At(value) => value.into(),
        infinite => number::limit(infinite).into(),
    }
}

#[derive(Serialize)]
pub(super) struct NodesAnswer {
    nodes: Json,
    conventions: Vec<ConventionEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
}

#[derive(Serialize)]
struct ConventionEntry {
    name: String,
    nodes: Json,
    without_root: Json,
    leaves: Json,
}

pub(super) fn node_counts(counts: &NodeCounts) -> NodesAnswer {
    let mut nodes = None;
    let mut conventions = Vec::new();
    for (convention, size) in &counts.sizes {
        if counts.followed == Some(*convention) {
            nodes = Some(&size.nodes);
        }
        conventions.push(ConventionEntry {
            name: convention_name(*convention),
            nodes: Json::from(&size.nodes),
            without_root: counts.without_root(*convention, size).into(),
            leaves: Json::from(&size.leaves),
        });
    }
    NodesAnswer {
        nodes: nodes.into(),
        conventions,
        hits: counts.hits,
    }
}
