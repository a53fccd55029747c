//! The small print under a node's value.

use std::collections::HashMap;

use super::figure::{Aside, AsideKind};
use super::numbers::Numbers;
use super::request::Picture;
use crate::base::words::counted;
use crate::games::Move;
use crate::player::{Node, NodeValue, SearchAction};
use crate::search::{Algorithm, Window};

/// Under a node that alpha-beta calls a bound, though its children show the value to be exact.
pub(super) const ALL_READ: &str = "all read";

pub(super) struct AsideMaker<'a> {
    picture: &'a Picture<'a>,
    /// By the moves from the search's root. It is empty unless the picture shows windows.
    windows: HashMap<&'a [Move], WindowChange<'a>>,
}

struct WindowChange<'a> {
    on_arrival: &'a Window,
    /// Unknown where the search below the node was not recorded.
    on_leaving: Option<&'a Window>,
}

impl<'a> AsideMaker<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let mut windows = HashMap::new();
        for step in picture.tree.steps.iter().filter(|_| picture.windows) {
            let change = windows.entry(&step.path[..]).or_insert(WindowChange {
                on_arrival: &step.window,
                on_leaving: None,
            });
            if !matches!(step.action, SearchAction::Known(_)) {
                change.on_leaving = Some(&step.window);
            }
        }
        Self { picture, windows }
    }

    /// The asides that any node may have.
    pub(super) fn of_any(&self, node: &Node) -> Vec<Aside> {
        let mut asides = Vec::new();
        if self.picture.tree.player.algorithm == Algorithm::Mcts {
            let visits = counted(node.value.visits(), "visit");
            asides.push(self.answer(visits, "___ visits"));
        }
        if let Some(origin) = &node.hit {
            let how = if origin.is_mirrored {
                "symmetric to"
            } else {
                "same as"
            };
            asides.push(Aside::new(AsideKind::Remark, format!("hit: {how}")));
            asides.push(Aside::new(AsideKind::Remark, origin.names.join(" ")));
        }
        if node.is_exact_after_all {
            asides.push(Aside::new(AsideKind::Remark, ALL_READ));
        }
        asides
    }

    /// What the next playout of `mcts` would compare a move by. Chance compares nothing.
    pub(super) fn ucb(&self, parent: &Node, child: &Node) -> Option<Aside> {
        let tree = self.picture.tree;
        if tree.player.algorithm != Algorithm::Mcts || parent.state.is_chance() {
            return None;
        }
        let found = match tree.ucb(parent, child) {
            Some(ucb) => format!("UCB {ucb:.2}"),
            None => "untried".to_owned(),
        };
        Some(self.answer(found, "UCB ____"))
    }

    /// Alpha and beta at an inner node, if the picture shows them.
    pub(super) fn window(&self, node: &Node, path: &[Move], numbers: &Numbers) -> Vec<Aside> {
        if !self.picture.windows {
            return Vec::new();
        }
        let change = self
            .windows
            .get(path)
            .filter(|_| node.value != NodeValue::Pruned);
        let alpha = history(change, |window| numbers.limit(&window.alpha));
        let beta = history(change, |window| numbers.limit(&window.beta));
        vec![
            self.answer(format!("α {alpha}"), "α _______"),
            self.answer(format!("β {beta}"), "β _______"),
        ]
    }

    /// The characters that an answer may need, where a value has at most so many digits.
    pub(super) fn answer_length(&self, digits: usize) -> usize {
        if self.picture.windows {
            "α  → ".chars().count() + 2 * digits.max(2)
        } else {
            "000 visits".len()
        }
    }

    fn answer(&self, found: String, blank: &str) -> Aside {
        if self.picture.is_worksheet() {
            Aside::new(AsideKind::Answer, blank)
        } else {
            Aside::new(AsideKind::Answer, found)
        }
    }
}

/// What became of alpha or of beta: `3`, `−∞ → 3`, or a dash where the search never came.
fn history(change: Option<&WindowChange<'_>>, written: impl Fn(&Window) -> String) -> String {
    let Some(change) = change else {
        return "–".to_owned();
    };
    let first = written(change.on_arrival);
    match change.on_leaving.map(written) {
        Some(last) if last == first => first,
        Some(last) => format!("{first} → {last}"),
        None => format!("{first} → …"),
    }
}
