//! The tree as `--json` gives it, less what the figure leaves out.

use super::figure::request::Picture;
use super::figure::{Card, Figure};
use crate::base::{Json, json};
use crate::explain::Tree;
use crate::view::json::tree;

pub(super) fn document(picture: &Picture<'_>, figure: &Figure) -> String {
    let mut answer = tree(picture.tree);
    if picture.is_worksheet() {
        answer = worksheet(&answer, picture.tree, figure);
    } else {
        keep_drawn(&mut answer, figure, figure.root());
    }
    if let Some(title) = picture.title {
        answer.set("title", title);
    }
    if let Some(note) = picture.note {
        answer.set("note", note);
    }
    format!("{answer:#}\n")
}

/// Drops the entries below `entry` that have no card.
fn keep_drawn(entry: &mut Json, figure: &Figure, card: &Card) {
    let Some(Json::Array(entries)) = entry.get_mut("children") else {
        return;
    };
    for mut entry in std::mem::take(entries) {
        let is_its_card = |child: &&Card| entry["move"] == move_name(card, child);
        if let Some(child) = figure.children(card).find(is_its_card) {
            add_twins(&mut entry, card, child);
            keep_drawn(&mut entry, figure, child);
            entries.push(entry);
        }
    }
}

fn worksheet(answer: &Json, tree: &Tree, figure: &Figure) -> Json {
    let mut sheet = json!({
        "search": answer["search"].clone(),
        "view": answer["view"].clone(),
        "children": givens(figure, figure.root()),
    });
    add_givens(&mut sheet, figure.root());
    if !tree.from.is_empty() {
        sheet.set("from", tree.root.state.line_names(&tree.from));
    }
    sheet
}

/// A worksheet's entries: the moves, and the values of the leaves.
fn givens(figure: &Figure, card: &Card) -> Json {
    let mut entries: Vec<Json> = Vec::new();
    for child in figure.children(card) {
        let mut entry = json!({ "move": move_name(card, child) });
        add_twins(&mut entry, card, child);
        add_givens(&mut entry, child);
        if is_out_of_turn(card, child) {
            entry.set("to_move", child.state.mover_name());
        }
        if let Some(value) = &child.given {
            entry.set("value", value);
        } else if !child.children.is_empty() {
            entry.set("children", givens(figure, child));
        }
        entries.push(entry);
    }
    entries.into()
}

/// What a homework tree says of a node besides a leaf's value.
fn add_givens(entry: &mut Json, card: &Card) {
    entry.set_some("name", card.state.given_name());
    entry.set_some("estimate", card.state.estimate());
    if !card.probability.is_empty() {
        entry.set("probability", &card.probability);
    }
}

/// Whether it takes more than taking turns to tell who moves at an inner node.
fn is_out_of_turn(parent: &Card, card: &Card) -> bool {
    let has_chance = parent.state.is_chance() || card.state.is_chance();
    card.given.is_none() && (has_chance || card.state.turn() == parent.state.turn())
}

fn add_twins(entry: &mut Json, parent: &Card, card: &Card) {
    if !card.twins.is_empty() {
        entry.set("twins", parent.state.names(&card.twins));
    }
}

fn move_name(parent: &Card, card: &Card) -> Json {
    card.choice.map(|choice| parent.state.name(choice)).into()
}
