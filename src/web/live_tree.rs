//! The search tree beside the board. Its worker has no session: each request brings the saved game.

use std::time::Duration;

use serde::Serialize;

use super::buttons::Button;
use super::speaker::{Sender, reporting_watch};
use crate::base::words::counted;
use crate::base::{Random, Stop, Watch};
use crate::games::State;
use crate::player::Engine;
use crate::search::Algorithm;
use crate::session::open_saved;
use crate::view::number;
use crate::view::picture::{ViewerRequest, viewer_data};
use crate::workbench::{Failure, Workbench};

/// No one asked for this search, so it does not run for long.
const TIME_LIMIT: Duration = Duration::from_secs(15);

/// Beside another search, the averages go only as deep as about this many sequences allow.
const MAX_SEQUENCES: u64 = 500_000;

#[derive(Debug, Default, Serialize)]
pub(super) struct LiveTree {
    /// The viewer's data, as JSON. Without it, `caption` says why there is no tree.
    pub data: Option<String>,
    pub caption: String,
    pub averages: Vec<SquareAverage>,
}

#[derive(Debug, Serialize)]
pub(super) struct SquareAverage {
    pub square: usize,
    pub text: String,
    pub is_best: bool,
}

/// The tree of a saved game's position, or the children of the node that `path` leads to.
pub(super) fn search(game: &str, path: &[String], send: Sender) -> LiveTree {
    let watch = reporting_watch(send, Some(TIME_LIMIT));
    let tree = open_saved(game, &watch).and_then(|bench| {
        bench
            .state()
            .asking(&watch, || live_tree(&bench, path, &watch))
    });
    tree.unwrap_or_else(|failure| {
        let caption = match watch.tick(0) {
            Err(Stop::TimedOut) => format!(
                "This tree takes more than {} seconds. Choose a lower skill level or another \
                 search, or type `show tree` to wait for it.",
                TIME_LIMIT.as_secs()
            ),
            _ => failure.message,
        };
        LiveTree {
            caption,
            ..LiveTree::default()
        }
    })
}

/// The button that plays the moves to a node of the tree.
pub(super) fn button_to(game: &str, path: &[String]) -> Option<Button> {
    let bench = open_saved(game, &Watch::default()).ok()?;
    let line = bench.state().line_with_names(path)?;
    let command = format!("line {}", bench.line_as_typed(&line));
    (!line.is_empty()).then(|| Button::new(format!("Play {}", path.join(" ")), command))
}

fn live_tree(bench: &Workbench, path: &[String], watch: &Watch) -> Result<LiveTree, Failure> {
    let state = bench.state();
    let player = bench.player().adviser(state);
    let average_depth = (!state.is_written_tree()).then(|| average_depth(bench));
    let request = ViewerRequest {
        state,
        player: &player,
        seed: bench.settings().seed(),
        path,
        average_depth,
    };
    let mut tree = LiveTree {
        data: Some(viewer_data(&request, watch).map_err(Failure::new)?),
        ..LiveTree::default()
    };
    if let Some(depth) = average_depth
        && path.is_empty()
    {
        tree.averages = square_averages(bench, depth, watch)?;
        if player.algorithm != Algorithm::Average {
            tree.caption = format!("The averages are over {}.", counted(depth, "ply"));
        }
    }
    Ok(tree)
}

fn average_depth(bench: &Workbench) -> u32 {
    let player = bench.player();
    let depth = player.plies(bench.state());
    if player.algorithm == Algorithm::Average {
        return depth;
    }
    depth.min(affordable_depth(bench.state()))
}

/// It estimates the number of sequences from the numbers of moves along one random game.
fn affordable_depth(start: &State) -> u32 {
    let mut random = Random::new(&[0]);
    let mut state = start.clone();
    let mut sequences = 1;
    let mut depth = 0;
    loop {
        // Where that game ends early, others go on.
        if state.is_over() {
            state = start.clone();
        }
        let moves = state.moves();
        sequences *= moves.len().max(2) as u64;
        if sequences > MAX_SEQUENCES {
            return depth;
        }
        state = state.after(moves[random.below(moves.len())]);
        depth += 1;
    }
}

fn square_averages(
    bench: &Workbench,
    depth: u32,
    watch: &Watch,
) -> Result<Vec<SquareAverage>, Stop> {
    let state = bench.state();
    let diagram = state.diagram().unwrap_or_default();
    if !diagram.has_a_square_for_each_move() {
        return Ok(Vec::new());
    }
    let averages = Engine::new(bench.player(), watch).averages(state, state.turn(), depth)?;
    let values = || averages.iter().map(|(_, value)| value);
    let places = number::places_for(values());
    let best = values().max();
    // The same number on every square would only hide the board.
    if averages.len() > 1 && values().min() == best {
        return Ok(Vec::new());
    }
    let mut squares = Vec::new();
    for (choice, value) in &averages {
        squares.extend(diagram.landing(*choice).map(|square| SquareAverage {
            square,
            text: value.rounded(places),
            is_best: Some(value) == best,
        }));
    }
    Ok(squares)
}
