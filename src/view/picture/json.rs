//! The tree as `--json` gives it, less what the figure leaves out.

use crate::base::{Json, json};

use super::Picture;
use super::figure::{Card, Figure};
use crate::games::State;
use crate::view::json::tree;

pub(super) fn document(picture: &Picture<'_>, figure: &Figure) -> String {
    let state = &picture.tree.root.state;
    let mut answer = tree(picture.tree);
    if figure.has_answers() {
        keep_drawn(&mut answer, figure, figure.root(), state);
    } else {
        let children = givens(figure, figure.root(), state);
        answer = json!({ "search": answer["search"].clone(), "view": answer["view"].clone(), "children": children });
        if !picture.tree.from.is_empty() {
            answer.set("from", state.line_names(&picture.tree.from));
        }
    }
    for (key, text) in [("title", picture.title), ("note", picture.note)] {
        if let Some(text) = text {
            answer.set(key, text);
        }
    }
    format!("{answer:#}\n")
}

/// Drops the entries below `entry` that have no card.
fn keep_drawn(entry: &mut Json, figure: &Figure, card: &Card, state: &State) {
    let Some(Json::Array(entries)) = entry.get_mut("children") else {
        return;
    };
    // Both are in reading order, so one pass pairs them.
    let mut drawn = card
        .children
        .iter()
        .map(|&child| &figure.cards[child])
        .peekable();
    entries.retain_mut(|entry| {
        let Some(child) = drawn.next_if(|child| entry["move"] == name(child, state)) else {
            return false;
        };
        add_twins(entry, child, state);
        keep_drawn(entry, figure, child, state);
        true
    });
}

/// A worksheet's entries: the moves, and the values of the leaves.
fn givens(figure: &Figure, card: &Card, state: &State) -> Json {
    let entries = card.children.iter().map(|&child| {
        let child = &figure.cards[child];
        let mut entry = json!({ "move": name(child, state) });
        add_twins(&mut entry, child, state);
        if let Some(value) = &child.given {
            entry.set("value", value);
        } else if !child.children.is_empty() {
            entry.set("children", givens(figure, child, state));
        }
        entry
    });
    entries.collect()
}

fn add_twins(entry: &mut Json, card: &Card, state: &State) {
    if !card.twins.is_empty() {
        entry.set("twins", state.names(&card.twins));
    }
}

fn name(card: &Card, state: &State) -> Json {
    card.choice.map(|choice| state.name(choice)).into()
}
