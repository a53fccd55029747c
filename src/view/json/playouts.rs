//! The steps of a Monte Carlo search as JSON.

use crate::base::{Json, json};
use crate::games::State;
use crate::study::playouts::{Candidate, NodeTally, Phase, PlayoutStep};

pub(super) fn step(root: &State, step: &PlayoutStep) -> Json {
    let state = root.after_all(&step.path);
    let candidate = |candidate: &Candidate| {
        json!({
            "move": state.name(candidate.choice),
            "visits": candidate.visits,
            "mean": candidate.mean,
            "ucb": candidate.ucb,
        })
    };
    let tally = |tally: &NodeTally| json!({"visits": tally.visits, "total": tally.total});
    let (event, details) = match &step.phase {
        Phase::StayAtRoot => ("select", json!({"move": Json::Null})),
        Phase::Select {
            visits,
            candidates,
            chosen,
        } => {
            let children: Json = candidates.iter().map(candidate).collect();
            let details =
                json!({"move": state.name(*chosen), "visits": *visits, "children": children});
            ("select", details)
        }
        Phase::Draw(choice) => ("select", json!({"move": state.name(*choice)})),
        Phase::Expand { added, .. } => ("expand", json!({"move": state.name(*added)})),
        Phase::Simulate { moves, reward } => {
            let details = json!({"moves": state.line_names(moves), "reward": *reward});
            ("simulate", details)
        }
        Phase::Backpropagate(tallies) => {
            let counts: Json = tallies.iter().map(tally).collect();
            ("backpropagate", json!({"counts": counts}))
        }
    };
    let path = root.line_names(&step.path);
    json!({"playout": step.playout, "event": event, "path": path}).extended(details)
}
