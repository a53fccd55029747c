//! A figure as the tree viewer reads it. `viewer/types.js` describes each field.

use serde::Serialize;

use super::playback::{Frame, frames};
use crate::base::{Stop, Value};
use crate::command::InnerValues;
use crate::game::Move;
use crate::search::Algorithm;
use crate::view::picture::figure::caption::Caption;
use crate::view::picture::figure::request::{MAX_NODES, Picture};
use crate::view::picture::figure::sketch::{self, Unsearched};
use crate::view::picture::figure::{Aside, AsideKind, Card, Figure, Shape, Status, prose};
use crate::view::picture::svg::glyph::SAMPLE_WIDTH;
use crate::view::picture::svg::{board, glyph};

/// A worksheet or its key starts with nothing folded, unless it has more nodes than this.
const MAX_OPEN_NODES: usize = 400;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TreeData<'a> {
    nodes: Vec<NodeData<'a>>,
    levels: &'a [Vec<String>],
    outcome: &'a [String],
    small_print: Vec<&'a String>,
    legend: String,
    steps: Vec<Frame>,
    can_cut: bool,
    starts_open: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NodeData<'a> {
    parent: Option<usize>,
    r#move: String,
    title: String,
    description: String,
    mover: &'a str,
    styles: String,
    headings: Vec<(&'static str, &'a str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    value: &'a str,
    asides: Vec<(&'static str, &'a str)>,
    branch_styles: &'static str,
    is_cut: bool,
    is_best: bool,
    moves: usize,
}

/// The data for a page that can ask for more of the search, unless the tree `is_whole`.
/// `averages` are by the moves from the root, and `remark` says what they are.
pub(crate) fn viewer_data(
    picture: &Picture<'_>,
    is_whole: bool,
    averages: &[(Vec<Move>, Value)],
    remark: Option<String>,
) -> Result<String, Stop> {
    let unsearched = if is_whole {
        Unsearched::Whole
    } else {
        Unsearched::FirstNode
    };
    let mut figure = sketch::sketch(picture, unsearched, MAX_NODES)
        .map_err(|sketch::TooMany| Stop::TooLarge("That tree is too large to draw.".into()))?;
    for (path, mean) in averages {
        // A leaf's average is its value.
        if let Some(card) = figure.descend(path)
            && figure.cards[card].given.is_none()
        {
            let text = prose::typeset(&format!("avg {}", mean.rounded(2)));
            let aside = Aside::new(AsideKind::Given, text);
            figure.cards[card].asides.push(aside);
        }
    }
    let mut caption = Caption::new(picture, &figure);
    caption.remarks.extend(remark);
    if picture.is_worksheet() {
        caption.outcome = vec!["The values are hidden for now.".into()];
    }
    Ok(json(picture, &figure, &caption))
}

pub(super) fn json(picture: &Picture<'_>, figure: &Figure, caption: &Caption) -> String {
    let data = TreeData {
        nodes: figure.cards.iter().map(|card| node(figure, card)).collect(),
        levels: &figure.levels,
        outcome: &caption.outcome,
        small_print: caption.setting.iter().chain(&caption.remarks).collect(),
        legend: legend(caption),
        steps: frames(picture, figure),
        can_cut: picture.tree.player.algorithm == Algorithm::AlphaBeta,
        starts_open: picture.inner != InnerValues::Shown && figure.cards.len() <= MAX_OPEN_NODES,
    };
    serde_json::to_string(&data).expect("it holds only lists, numbers and text")
}

fn node<'a>(figure: &Figure, card: &'a Card) -> NodeData<'a> {
    let line = |aside: &'a Aside| (glyph::aside_styles(aside), aside.text.as_str());
    NodeData {
        parent: card.parent,
        r#move: move_name(figure, card),
        title: title(figure, card),
        description: description(figure, card),
        mover: &card.mover,
        styles: glyph::card_styles(card),
        headings: card.headings(),
        board: card.board.as_ref().map(board::miniature),
        value: &card.value,
        asides: card.asides.iter().map(line).collect(),
        branch_styles: glyph::branch_styles(card),
        is_cut: figure.is_cut(card),
        is_best: card.on_best_line,
        moves: match card.children.len() {
            0 if card.is_searched_below => card.state.moves().len(),
            drawn => drawn,
        },
    }
}

/// The legend's entries, as the items of an HTML list.
pub(super) fn legend(caption: &Caption) -> String {
    let mut items = String::new();
    for &mark in &caption.legend {
        items += &format!(
            "<li><svg class=\"figure\" aria-hidden=\"true\" viewBox=\"0 -10 {SAMPLE_WIDTH} 20\">{}</svg>{}</li>",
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
