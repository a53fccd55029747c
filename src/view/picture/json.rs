//! The tree as `--json` gives it, less what the figure leaves out.

use serde::Serialize;

use super::figure::request::Picture;
use super::figure::{Card, Figure};
use crate::base::Json;
use crate::explain::Tree;
use crate::view::json::{ChildEntry, tree, value_at};

#[derive(Serialize)]
struct Worksheet {
    search: String,
    view: &'static str,
    children: Vec<WorksheetEntry>,
    #[serde(flatten)]
    givens: Givens,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    from: Vec<String>,
}

/// A move, and a value if it leads to a leaf.
#[derive(Serialize)]
struct WorksheetEntry {
    r#move: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twins: Vec<String>,
    #[serde(flatten)]
    givens: Givens,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_move: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Json>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<WorksheetEntry>,
}

/// What a homework tree says of a node besides a leaf's value.
#[derive(Serialize)]
struct Givens {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Json>,
    #[serde(skip_serializing_if = "String::is_empty")]
    probability: String,
}

pub(super) fn document(picture: &Picture<'_>, figure: &Figure) -> String {
    let mut answer = if picture.is_worksheet() {
        Json::of(&worksheet(picture.tree, figure))
    } else {
        let mut answer = tree(picture.tree);
        keep_drawn(&mut answer.children, figure, figure.root());
        Json::of(&answer)
    };
    answer.set_some("title", picture.title);
    answer.set_some("note", picture.note);
    format!("{answer:#}\n")
}

/// Drops the entries below `card` that have no card of their own.
fn keep_drawn(entries: &mut Vec<ChildEntry>, figure: &Figure, card: &Card) {
    entries.retain_mut(|entry| {
        let is_its_card = |child: &&Card| move_name(card, child).as_ref() == Some(&entry.r#move);
        let Some(child) = figure.children(card).find(is_its_card) else {
            return false;
        };
        entry.twins = card.state.names(&child.twins);
        if let Some(below) = &mut entry.children {
            keep_drawn(below, figure, child);
        }
        true
    });
}

fn worksheet(tree: &Tree, figure: &Figure) -> Worksheet {
    Worksheet {
        search: tree.player.algorithm.to_string(),
        view: tree.root.state.viewpoint_name(),
        children: worksheet_entries(figure, figure.root()),
        givens: givens(figure.root()),
        from: tree.root.state.line_names(&tree.from),
    }
}

fn worksheet_entries(figure: &Figure, card: &Card) -> Vec<WorksheetEntry> {
    let entry = |child: &Card| WorksheetEntry {
        r#move: move_name(card, child),
        twins: card.state.names(&child.twins),
        givens: givens(child),
        to_move: is_out_of_turn(card, child).then(|| child.state.mover_name()),
        value: child
            .given
            .as_ref()
            .map(|given| value_at(&child.state, Some(given))),
        children: match child.given {
            Some(_) => Vec::new(),
            None => worksheet_entries(figure, child),
        },
    };
    let mut in_reading_order = Vec::from_iter(figure.children(card));
    in_reading_order.sort_by_key(|child| child.choice);
    in_reading_order.into_iter().map(entry).collect()
}

fn givens(card: &Card) -> Givens {
    Givens {
        name: card.state.given_name(),
        estimate: card.state.estimate().map(Json::from),
        probability: card.probability.clone(),
    }
}

/// Whether it takes more than taking turns to tell who moves at an inner node.
fn is_out_of_turn(parent: &Card, card: &Card) -> bool {
    let has_chance = parent.state.is_chance() || card.state.is_chance();
    card.given.is_none() && (has_chance || card.state.turn() == parent.state.turn())
}

fn move_name(parent: &Card, card: &Card) -> Option<String> {
    card.choice.map(|choice| parent.state.name(choice))
}
