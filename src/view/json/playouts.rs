//! The steps of a Monte Carlo search.

use serde::Serialize;

use crate::games::State;
use crate::study::playouts::{Phase, PlayoutStep};

#[derive(Serialize)]
pub(super) struct PlayoutEntry {
    playout: u32,
    event: &'static str,
    path: Vec<String>,
    #[serde(flatten)]
    details: PlayoutDetails,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlayoutDetails {
    Move {
        r#move: Option<String>,
    },
    Choice {
        r#move: String,
        visits: u32,
        children: Vec<CandidateEntry>,
    },
    Simulation {
        moves: Vec<String>,
        reward: f64,
    },
    Counts {
        counts: Vec<TallyEntry>,
    },
}

#[derive(Serialize)]
struct CandidateEntry {
    r#move: String,
    visits: u32,
    mean: f64,
    ucb: f64,
}

#[derive(Serialize)]
struct TallyEntry {
    visits: u32,
    total: f64,
}

pub(super) fn step(root: &State, step: &PlayoutStep) -> PlayoutEntry {
    let state = root.after_all(&step.path);
    let only_move = |choice| PlayoutDetails::Move {
        r#move: Some(state.name(choice)),
    };
    let (event, details) = match &step.phase {
        Phase::StayAtRoot => ("select", PlayoutDetails::Move { r#move: None }),
        Phase::Select {
            visits,
            candidates,
            chosen,
        } => {
            let children = candidates.iter().map(|candidate| CandidateEntry {
                r#move: state.name(candidate.choice),
                visits: candidate.visits,
                mean: candidate.mean,
                ucb: candidate.ucb,
            });
            let details = PlayoutDetails::Choice {
                r#move: state.name(*chosen),
                visits: *visits,
                children: children.collect(),
            };
            ("select", details)
        }
        Phase::Draw(choice) => ("select", only_move(*choice)),
        Phase::Expand { added, .. } => ("expand", only_move(*added)),
        &Phase::Simulate { ref moves, reward } => {
            let moves = state.line_names(moves);
            ("simulate", PlayoutDetails::Simulation { moves, reward })
        }
        Phase::Backpropagate(tallies) => {
            let counts = tallies.iter().map(|tally| TallyEntry {
                visits: tally.visits,
                total: tally.total,
            });
            let counts = counts.collect();
            ("backpropagate", PlayoutDetails::Counts { counts })
        }
    };
    PlayoutEntry {
        playout: step.playout,
        event,
        path: root.line_names(&step.path),
        details,
    }
}
