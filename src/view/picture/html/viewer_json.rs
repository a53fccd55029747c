//! A figure as the tree viewer reads it. `assets/viewer/types.js` describes each field.

use serde::Serialize;

use super::playback::Frame;
use crate::base::words::counted;
use crate::view::picture::figure::caption::Caption;
use crate::view::picture::figure::layout::{COUSIN_GAP, SIBLING_GAP, Sizes, height_above};
use crate::view::picture::figure::{AsideKind, Card, Figure, Shape, Status};
use crate::view::picture::svg;
use crate::view::picture::svg::glyph;
use crate::view::picture::svg::glyph::SAMPLE_WIDTH;

/// A worksheet or a homework tree of up to this many nodes starts with nothing folded.
const MAX_OPEN_NODES: usize = 400;
/// Any other tree starts with the levels that hold no more nodes than this.
const COMFORTABLE_ROW: usize = 32;
/// The best line starts open for this many moves.
const OPEN_LINE: usize = 3;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TreeData<'a> {
    nodes: Vec<NodeData>,
    levels: Vec<String>,
    labels_width: i32,
    gaps: [i32; 2],
    badge_top: i32,
    setting: String,
    outcome: Vec<&'a String>,
    legend: String,
    steps: &'a [Frame],
    settled_styles: Vec<&'static str>,
    final_styles: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NodeData {
    parent: Option<usize>,
    r#move: String,
    title: String,
    description: String,
    svg: String,
    styles: String,
    branch_styles: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_mark: Option<String>,
    reach: i32,
    above: i32,
    below: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    more: Option<String>,
    folded: bool,
    leads: bool,
}

pub(super) fn json(figure: &Figure, caption: &Caption, steps: &[Frame]) -> String {
    let sizes = Sizes::new(figure);
    let first_folded = first_folded_level(figure);
    let node = |card: &Card| node(figure, card, &sizes, first_folded);
    let label = |words: &Vec<String>| svg::level_label(words, &sizes).to_string();
    let mut data = TreeData {
        nodes: figure.cards.iter().map(node).collect(),
        levels: figure.levels.iter().map(label).collect(),
        labels_width: svg::labels_width(figure),
        gaps: [SIBLING_GAP, COUSIN_GAP],
        badge_top: sizes.badge_top(),
        setting: caption.setting.join(" "),
        outcome: caption.outcome.iter().chain(&caption.remarks).collect(),
        legend: legend(caption),
        steps,
        settled_styles: Vec::new(),
        final_styles: Vec::new(),
    };
    if !steps.is_empty() {
        data.settled_styles = vec!["bound", "hit", "pruned", "skipped"];
        data.final_styles = vec!["best", "chosen"];
    }
    serde_json::to_string(&data).expect("it holds only lists, numbers and text")
}

fn node(figure: &Figure, card: &Card, sizes: &Sizes, first_folded: usize) -> NodeData {
    let parts = glyph::card_parts(card, sizes);
    let moves = match card.children.len() {
        0 if card.is_searched_below => card.state.moves().len(),
        drawn => drawn,
    };
    let is_kept_open = card.on_best_line && card.level < OPEN_LINE;
    NodeData {
        parent: card.parent,
        r#move: move_name(figure, card),
        title: title(figure, card),
        description: description(figure, card),
        svg: parts.iter().map(ToString::to_string).collect(),
        styles: glyph::card_styles(card),
        branch_styles: glyph::branch_styles(card),
        cut_mark: figure.is_cut(card).then(|| glyph::scissors().to_string()),
        reach: sizes.reach(card),
        above: height_above(card),
        below: sizes.height(card),
        more: (moves > 0).then(|| counted(moves, "move")),
        folded: card.children.is_empty() || card.level >= first_folded && !is_kept_open,
        leads: card.on_best_line,
    }
}

/// The level above the first crowded one. The root's moves are always shown.
fn first_folded_level(figure: &Figure) -> usize {
    let is_exercise = figure.root().board.is_none() || !figure.has_answers();
    if is_exercise && figure.cards.len() <= MAX_OPEN_NODES {
        return usize::MAX;
    }
    let is_above_a_crowd = |level: &usize| figure.level(level + 1).count() > COMFORTABLE_ROW;
    (1..figure.levels.len())
        .find(is_above_a_crowd)
        .unwrap_or(usize::MAX)
}

/// The legend's entries, as the items of an HTML list.
pub(super) fn legend(caption: &Caption) -> String {
    let mut items = String::new();
    for &mark in &caption.legend {
        items += &format!(
            "<li><svg class=\"figure\" viewBox=\"0 -10 {SAMPLE_WIDTH} 20\">{}</svg>{}</li>",
            glyph::sample(mark),
            mark.meaning()
        );
    }
    items
}

/// The name of the move that leads to a card. The root's is empty.
fn move_name(figure: &Figure, card: &Card) -> String {
    match card.parent.zip(card.choice) {
        Some((parent, choice)) => figure.cards[parent].state.name(choice),
        None => String::new(),
    }
}

/// What a node is called, with what is known of it before the search: `b2 (O to move)`.
fn title(figure: &Figure, card: &Card) -> String {
    let name = match card.state.node_name() {
        Some(name) => name,
        None if card.parent.is_none() => "This position".to_owned(),
        None => move_name(figure, card),
    };
    let mut facts = vec![match card.shape {
        Shape::Leaf => "a leaf".to_owned(),
        Shape::Chance => "chance".to_owned(),
        _ => format!("{} to move", card.state.mover_name()),
    }];
    if !card.probability.is_empty() {
        facts.push(format!("probability {}", card.probability));
    }
    format!("{name} ({})", facts.join(", "))
}

/// The title, and all that the search says of the node.
fn description(figure: &Figure, card: &Card) -> String {
    let value = &card.value;
    let value_in_words = match (card.status, &card.working) {
        (Status::Blank, _) => "to be filled in".to_owned(),
        (Status::Pruned | Status::Spared, _) => "never looked at".to_owned(),
        (Status::Unrated, _) => "not rated".to_owned(),
        (Status::Bound, _) => format!("worth {value}, which is only a bound"),
        (Status::Exact, Some(working)) => format!("worth {working} = {value}"),
        (Status::Exact, None) => format!("worth {value}"),
    };
    let mut facts = vec![value_in_words];
    for (line, aside) in card.asides.iter().enumerate() {
        // A remark may take several lines.
        let goes_on =
            line > 0 && [aside.kind, card.asides[line - 1].kind] == [AsideKind::Remark; 2];
        match facts.last_mut() {
            Some(remark) if goes_on => *remark += &format!(" {}", aside.text),
            _ => facts.push(aside.text.clone()),
        }
    }
    if card.on_best_line {
        facts.push("on the best line".to_owned());
    }
    format!("{}: {}.", title(figure, card), facts.join("; "))
}
