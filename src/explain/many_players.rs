//! The steps of max-n, in a tree with a utility for each player.

use super::{Horizon, NodeValue, SearchAction, SearchStep};
use crate::game::Move;
use crate::games::State;
use crate::search::Window;

/// It visits every node from left to right.
pub(crate) fn max_n_steps(root: &State) -> Vec<SearchStep> {
    let mut steps = Vec::new();
    visit(root, &[], "root", &mut steps);
    steps
}

fn visit(state: &State, path: &[Move], name: &str, steps: &mut Vec<SearchStep>) {
    let step = |action: SearchAction| SearchStep {
        path: path.to_vec(),
        name: name.to_owned(),
        state: state.clone(),
        window: Window::INFINITE,
        action,
        horizon: Horizon::Before,
        bounds: None,
        handed_back: Vec::new(),
        is_exact_after_all: false,
    };
    if let Some(for_first_player) = state.outcome() {
        steps.push(step(SearchAction::Leaf(for_first_player)));
        return;
    }
    steps.push(step(SearchAction::Enter));
    for choice in state.moves() {
        let path = [path, &[choice]].concat();
        visit(&state.after(choice), &path, &state.name(choice), steps);
    }
    let utilities = state.utilities().unwrap_or_default();
    steps.push(step(SearchAction::Return(NodeValue::Utilities(utilities))));
}
