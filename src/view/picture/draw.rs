//! From a request to the content of a file, if the tree is no larger than the format can take.

use super::figure::board::BoardArt;
use super::figure::caption::Caption;
use super::figure::layout::Layout;
use super::figure::request::{MAX_NODES, Picture};
use super::figure::{Card, Figure, sketch};
use super::{dot, html, json, svg, tex};
use crate::base::words::{grouped, listed};
use crate::command::{Format, InnerValues};
use crate::explain::Node;
use crate::game::Move;
use crate::search::Algorithm;

/// A picture, ready to be written to a file.
pub(crate) struct Drawing {
    pub content: String,
    /// The nodes drawn.
    pub nodes: usize,
    /// What would make it more readable, if it is too wide for a slide.
    pub advice: Option<String>,
}

impl Picture<'_> {
    /// An error says which limit of the format the tree passes, and the remedy.
    pub(crate) fn draw(&self, format: Format) -> Result<Drawing, String> {
        check_options(self)?;
        let figure = sketch::figure(self, max_nodes(self, format))
            .map_err(|sketch::TooMany| too_many(self, format))?;
        let caption = Caption::new(self, &figure);
        let layout = Layout::new(&figure);
        check_width(self, format, &layout)?;
        let content = match format {
            Format::Html => html::page(self, &figure, &caption),
            Format::Svg => svg::document(&figure, &caption, &layout),
            Format::Dot => dot::graph(&figure, &caption, &layout),
            Format::Tex => tex::document(&figure, &caption, &layout),
            Format::Json => json::document(self, &figure),
        };
        Ok(Drawing {
            content,
            nodes: figure.cards.len(),
            advice: advice(self, format, &figure, &layout),
        })
    }
}

/// Shrunk to fit a slide, a wider tree has numbers that the back row cannot read.
const SLIDE_WIDTH: i32 = 1_800;

/// TeX has no length past 16,383 points, and a pixel of the layout comes to less than a point.
const TEX_WIDTH: i32 = 16_000;

/// TeX's memory is fixed, and the marks on the boards fill it. A written piece takes as much as two.
const TEX_CELLS: usize = 4_200;

fn max_nodes(picture: &Picture<'_>, format: Format) -> usize {
    let board = picture.tree.root.state.diagram().map(BoardArt::new);
    let cells = board.map_or(1, |art| {
        art.diagram.squares.len() + art.written_pieces().len()
    });
    match format {
        Format::Json => MAX_NODES,
        Format::Html => 10_000,
        Format::Svg | Format::Dot => 5_000,
        // `forest` lays out its tree in TeX macros, at some tens of nodes a second.
        Format::Tex => (TEX_CELLS / cells).min(300),
    }
}

fn check_options(picture: &Picture<'_>) -> Result<(), String> {
    if picture.inner != InnerValues::Shown && picture.thinning.top.is_some() {
        return Err(format!(
            "A worksheet cannot take `top`, which would give the best moves away. To narrow it, {}.",
            remedies(picture)
        ));
    }
    let algorithm = picture.tree.player.algorithm;
    if picture.windows && algorithm != Algorithm::AlphaBeta {
        return Err(format!(
            "`windows` shows alpha and beta, and {algorithm} has none. `set search alphabeta` first."
        ));
    }
    Ok(())
}

fn check_width(picture: &Picture<'_>, format: Format, layout: &Layout) -> Result<(), String> {
    if format == Format::Tex && layout.width > TEX_WIDTH {
        return Err(format!(
            "That tree is wider than TeX's largest page. Use .svg, or {}.",
            remedies(picture)
        ));
    }
    Ok(())
}

fn too_many(picture: &Picture<'_>, format: Format) -> String {
    let most = max_nodes(picture, format);
    let html = max_nodes(picture, Format::Html);
    let roomier = if most < html {
        format!(" An .html page takes {}.", grouped(html))
    } else {
        String::new()
    };
    format!(
        "That tree has more than the {} nodes that .{format} takes. To make it smaller, {}.{roomier}",
        grouped(most),
        remedies(picture)
    )
}

fn advice(
    picture: &Picture<'_>,
    format: Format,
    figure: &Figure,
    layout: &Layout,
) -> Option<String> {
    let mut advice: Vec<String> = Vec::new();
    if !matches!(format, Format::Json | Format::Html) && layout.width > SLIDE_WIDTH {
        let remedies = remedies(picture);
        advice.push(format!(
            "It is too wide for a slide. To narrow it, {remedies}."
        ));
    }
    let stops_short = |card: &Card| card.children.is_empty() && card.given.is_none();
    if picture.is_worksheet() && figure.cards.iter().any(stops_short) {
        advice.push(
            "The worksheet stops above the leaves. To give them, ask for more levels.".into(),
        );
    }
    if picture.is_worksheet() && picture.has_boards() {
        advice.push(format!(
            "It is an exercise in {}, and its answers are on the `key`.",
            picture.tree.player.algorithm
        ));
    }
    (!advice.is_empty()).then(|| advice.join(" "))
}

/// Only those that would make a difference to this tree.
fn remedies(picture: &Picture<'_>) -> String {
    let top = picture.tree.shown();
    let thinning = picture.thinning;
    let mut remedies: Vec<&str> = Vec::new();
    if !thinning.merged && sketch::has_twins(top) {
        remedies.push("add `merged` (symmetric moves drawn once)");
    }
    let widest = most_children(top).min(thinning.top.unwrap_or(usize::MAX));
    match (picture.inner, widest) {
        (InnerValues::Blank | InnerValues::Key, _) | (_, ..=1) => {}
        (_, 2) => remedies.push("use `top 1` (only the best move)"),
        (_, 3) => remedies.push("use `top 2` (only the best two moves)"),
        _ => remedies.push("add `top 3` (only the best three moves)"),
    }
    let has_replies = |(_, child): &(Move, Node)| !child.children.is_empty();
    if top.children.iter().any(has_replies) {
        remedies.push("ask for fewer levels");
    }
    if remedies.is_empty() {
        "start from a position with fewer moves".into()
    } else {
        listed(remedies, "or")
    }
}

/// The most children that this node or any below it has.
fn most_children(node: &Node) -> usize {
    let below = node.children.iter().map(|(_, child)| most_children(child));
    below.fold(node.children.len(), usize::max)
}
