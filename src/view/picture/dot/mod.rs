//! The figure as a Graphviz graph.

pub(super) mod label;

use self::label::{BoardLook, font, paragraphs};
use super::figure::board::BoardArt;
use super::figure::caption::{Caption, Mark};
use super::figure::layout::{Layout, Sizes};
use super::figure::palette::{
    BEST, BEST_WASH, BOUND, BOUND_WASH, CROSS, CUT, Colour, HIT, HIT_WASH, INK, LINE, MUTED, PAPER,
    WASH,
};
use super::figure::{Aside, AsideKind, Card, Figure, Shape, Status};

pub(super) fn graph(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let heading = heading(caption, layout.width.clamp(560, 1100));
    let mut lines: Vec<String> = vec![
        // `ordering=out` keeps the moves in their order.
        "graph [ordering=out, splines=line, nodesep=0.14, ranksep=0.6, pad=0.3]".into(),
        format!("graph [fontname=Helvetica, labelloc=t, labeljust=l, label=<{heading}>]"),
        "node [fontname=Helvetica, fontsize=15]".into(),
        format!(
            "edge [fontname=Helvetica, dir=none, color=\"{}\"]",
            LINE.light
        ),
    ];
    for (level, words) in figure.levels.iter().enumerate() {
        let words: Vec<String> = words.iter().map(|word| font(MUTED, 13, word)).collect();
        let label = words.join("<br/>");
        lines.push(format!("level{level} [shape=plain, label=<{label}>]"));
        if level > 0 {
            lines.push(format!("level{} -> level{level} [style=invis]", level - 1));
        }
    }
    for (index, card) in figure.cards.iter().enumerate() {
        let look = match &card.board {
            Some(art) => position(card, art, &layout.sizes),
            None => badge(card, &layout.sizes),
        };
        lines.push(format!("n{index} [{look}]"));
        if let Some(parent) = card.parent {
            lines.push(format!("n{parent} -> n{index} [{}]", branch(figure, card)));
        }
    }
    format!("digraph search {{\n  {};\n}}\n", lines.join(";\n  "))
}

/// A graph has one label, so all the words go above it.
fn heading(caption: &Caption, room: i32) -> String {
    let marks: Vec<String> = caption.legend.iter().copied().map(describe).collect();
    let legend = [marks.join(" ")];
    let parts = [
        (&caption.title[..], INK, 22),
        (&caption.note, INK, 15),
        (&caption.setting, MUTED, 13),
        (&caption.outcome, INK, 15),
        (&caption.remarks, MUTED, 13),
        (&legend, MUTED, 13),
    ];
    paragraphs(&parts, room)
}

fn describe(mark: Mark) -> String {
    let look = match mark {
        Mark::Best => "Thick",
        Mark::Bound => "≤ or ≥",
        Mark::Hit => "Purple",
        Mark::Pruned => "Dashed",
    };
    format!("{look}: {}.", mark.meaning())
}

/// The colours of a badge.
struct Paint {
    outline: Colour,
    fill: Colour,
    text: Colour,
}

fn paint(card: &Card) -> Paint {
    let (outline, fill, text) = match card.status {
        _ if card.is_hit => (HIT, HIT_WASH, HIT),
        Status::Bound => (BOUND, BOUND_WASH, BOUND),
        _ if card.on_best_line => (BEST, BEST_WASH, BEST),
        Status::Pruned | Status::Spared | Status::Unrated => (LINE, PAPER, MUTED),
        Status::Exact if card.shape != Shape::Leaf => (MUTED, WASH, INK),
        Status::Exact | Status::Blank => (MUTED, PAPER, INK),
    };
    Paint {
        outline,
        fill,
        text,
    }
}

/// A node of a homework tree.
fn badge(card: &Card, sizes: &Sizes) -> String {
    let paint = paint(card);
    let shape = match card.shape {
        Shape::Max => "trapezium",
        Shape::Min => "invtrapezium",
        Shape::Round | Shape::Chance => "ellipse",
        Shape::Leaf => "box",
    };
    // Graphviz lets branches run through labels, so the small print goes inside.
    let mut lines: Vec<String> = Vec::new();
    if !card.probability.is_empty() {
        lines.push(font(CROSS, 11, &format!("p = {}", card.probability)));
    }
    if !card.name.is_empty() {
        lines.push(font(MUTED, 11, &card.name));
    }
    lines.push(font(paint.text, 15, &card.value));
    lines.extend(card.asides.iter().map(small_print));
    let label = lines.join("<br/>");
    let small_lines = lines.len() as i32 - 1;
    let width = match small_lines {
        0 => sizes.badge_width(card.shape),
        _ if card.shape == Shape::Leaf => 2 * sizes.reach(card) + 14,
        _ => 2 * sizes.reach(card) + 12 * small_lines,
    };
    let height = sizes.badge_height + 12 * small_lines;
    let style = match card.status {
        Status::Pruned => "filled,dashed",
        _ => "filled",
    };
    let pen = if card.on_best_line { 2.4 } else { 1.2 };
    format!(
        "shape={shape}, fixedsize=shape, width={:.2}, height={:.2}, style=\"{style}\", \
         penwidth={pen}, color=\"{}\", fillcolor=\"{}\", label=<{label}>",
        inches(width),
        inches(height),
        paint.outline.light,
        paint.fill.light,
    )
}

fn small_print(aside: &Aside) -> String {
    match aside.kind {
        AsideKind::Answer => font(INK, 11, &aside.text),
        AsideKind::Given | AsideKind::Remark => font(MUTED, 10, &aside.text),
    }
}

fn inches(points: i32) -> f64 {
    f64::from(points) / 72.0
}

/// A node with a board, as a table: the move, the board, the value and the asides.
fn position(card: &Card, art: &BoardArt, sizes: &Sizes) -> String {
    let paint = paint(card);
    let mut cells: Vec<String> = Vec::new();
    if !card.name.is_empty() {
        cells.push(format!("<td>{}</td>", font(paint.text, 12, &card.name)));
    }
    let look = BoardLook {
        frame: paint.outline,
        square: 18,
        is_faded: card.is_skipped(),
    };
    let board = label::board(art, look);
    cells.push(format!("<td>{board}</td>"));
    cells.push(format!(
        "<td border=\"1\" width=\"{}\" height=\"{}\" color=\"{}\" bgcolor=\"{}\">{}</td>",
        sizes.badge_width(card.shape),
        sizes.badge_height,
        paint.outline.light,
        paint.fill.light,
        font(paint.text, 13, &card.value)
    ));
    for aside in &card.asides {
        cells.push(format!("<td>{}</td>", small_print(aside)));
    }
    format!(
        "shape=plain, label=<<table border=\"0\" cellspacing=\"1\" cellpadding=\"0\">\
         <tr>{}</tr></table>>",
        cells.join("</tr><tr>")
    )
}

fn branch(figure: &Figure, card: &Card) -> String {
    let mut attributes = "tailport=s, headport=n".to_owned();
    if card.on_best_line {
        attributes += &format!(", color=\"{}\", penwidth=3.2", BEST.light);
    }
    if card.is_skipped() {
        attributes += ", style=dashed";
    }
    if figure.is_cut(card) {
        attributes += &format!(", color=\"{}\", dir=forward, arrowhead=nonetee", CUT.light);
    }
    attributes
}
