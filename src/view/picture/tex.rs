//! The figure as a standalone LaTeX document, drawn by `forest`.

use super::board_art::SQUARE;
use super::caption::{Caption, Mark};
use super::figure::{Card, Figure, Shape, Status};
use super::layout::Layout;
use super::tex_text::{escaped, stand_ins};
use super::{palette, prose, tex_board};

/// A pixel of the layout, in TeX's points.
const PIXEL: f64 = 0.7;

pub(super) fn document(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let room = layout.width.clamp(640, 1100);
    let mut body = lines("titleline", 22, &caption.title, room);
    body += &lines("noteline", 15, &caption.note, room);
    body += &lines("smallline", 13, &caption.setting, room);
    body += "\\bigskip\n\\hbox{\\begin{forest} search tree\n";
    body += &subtree(figure, 0);
    body += &level_labels(figure);
    body += "\\end{forest}}\n\\bigskip\n";
    body += &lines("noteline", 15, &caption.outcome, room);
    body += &legend(caption);
    format!(
        "{}{}\n\\begin{{document}}\n\\vbox{{\n{body}}}\n\\end{{document}}\n",
        preamble(figure, layout),
        stand_ins(&body)
    )
}

/// `size` is about the font size of `command`, in pixels.
fn lines(command: &str, size: i32, paragraphs: &[String], room: i32) -> String {
    prose::wrapped(paragraphs, size, room)
        .iter()
        .map(|line| format!("\\{command}{{{}}}\n", escaped(line)))
        .collect()
}

/// Only the parts that this figure uses, so a worksheet does not even carry the styles of the answers.
fn preamble(figure: &Figure, layout: &Layout) -> String {
    let mut text = include_str!("assets/preamble.tex").to_owned();
    if let Some(art) = &figure.root().board {
        let (width, height) = art.size();
        let unit = f64::from(layout.sizes.square) / f64::from(SQUARE);
        text += include_str!("assets/boards.tex");
        text += &format!("\\newcommand\\boardwidth{{{width}}}\n");
        text += &format!("\\newcommand\\boardheight{{{height}}}\n");
        text += &length("boardunit", unit);
    }
    if figure.has_answers() {
        text += include_str!("assets/answers.tex");
    }
    text.push('\n');
    for colour in palette::ALL {
        let digits = colour.light.trim_start_matches('#');
        text += &format!("\\definecolor{{{}}}{{HTML}}{{{digits}}}\n", colour.name);
    }
    text + &lengths(figure, layout)
}

fn lengths(figure: &Figure, layout: &Layout) -> String {
    let sizes = &layout.sizes;
    // In a homework tree the asides are inside the badges.
    let without_boards = figure.cards.iter().filter(|card| card.board.is_none());
    let most_asides = without_boards.map(|card| card.asides.len()).max();
    let lines_inside = most_asides.unwrap_or(0) as i32;
    let wider = if lines_inside > 0 { 36 } else { 0 };
    [
        length("leafwidth", sizes.badge_width(Shape::Leaf) + wider),
        length("innerwidth", sizes.badge_width(Shape::Max) + wider),
        length("badgeheight", sizes.badge_height + 12 * lines_inside),
        length("leveldrop", (layout.width / 16).clamp(46, 96)),
    ]
    .concat()
}

fn length(name: &str, pixels: impl Into<f64>) -> String {
    format!("\\newcommand\\{name}{{{:.2}pt}}\n", pixels.into() * PIXEL)
}

/// A card and all below it, in `forest`'s brackets.
fn subtree(figure: &Figure, index: usize) -> String {
    let card = &figure.cards[index];
    let indent = "  ".repeat(card.level);
    let options = options(figure, card).join(", ");
    let mut text = format!("{indent}[{{{}}}, name=n{index}, {options}", content(card));
    if !card.children.is_empty() {
        text.push('\n');
        for &child in &card.children {
            text += &subtree(figure, child);
        }
        text += &indent;
    }
    text + "]\n"
}

fn content(card: &Card) -> String {
    let value = escaped(&card.value);
    let asides: String = card
        .asides
        .iter()
        .map(|aside| format!("\\aside{{{}}}", escaped(aside)))
        .collect();
    let Some(art) = &card.board else {
        return format!("\\words{{{value}}}{{{asides}}}");
    };
    let styles = card.styles().join(", ");
    let name = escaped(&card.name);
    let board = tex_board::paths(art);
    format!("\\position{{{styles}}}{{{name}}}{{{board}}}{{{value}}}{{{asides}}}")
}

fn options(figure: &Figure, card: &Card) -> Vec<String> {
    let mut options: Vec<String> = Vec::new();
    if card.board.is_some() {
        options.push("position".into());
    } else {
        options.push(format!("badge, {}", card.styles().join(", ")));
        if let Some(number) = card.name.strip_prefix("move ") {
            options.push(format!("move={number}"));
        }
    }
    if card.on_best_line {
        options.push("chosen".into());
    }
    if card.status == Status::Pruned {
        options.push("skipped".into());
    }
    if figure.is_cut(card) {
        options.push("severed".into());
    }
    options
}

fn level_labels(figure: &Figure) -> String {
    let mut text = "\\coordinate (margin) at (current bounding box.west);\n".to_owned();
    for (level, words) in figure.levels.iter().enumerate() {
        if let Some(first) = figure.cards.iter().position(|card| card.level == level) {
            let label = words.join(r"\\");
            text += &format!("\\node[level label] at (margin |- n{first}) {{{label}}};\n");
        }
    }
    text
}

fn legend(caption: &Caption) -> String {
    let mut entries: Vec<String> = Vec::new();
    for mark in &caption.legend {
        let sample = match mark {
            Mark::Best => r"\bestsample",
            Mark::Bound => r"\boundsample",
            Mark::Pruned => r"\prunedsample",
        };
        entries.push(format!("{sample}~{}", mark.meaning()));
    }
    format!("\\smallline{{{}}}\n", entries.join(r"\qquad"))
}
