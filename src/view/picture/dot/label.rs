//! The markup of Graphviz's labels: words, and a board as a table.

use crate::game::{DiscColour, PieceShape, Square, Surface};
use crate::search::Side;
use crate::view::picture::figure::board::BoardArt;
use crate::view::picture::figure::palette::{
    BLACK_DISC, CROSS, Colour, DARK_SQUARE, FELT, GRID, INK, LATEST, LIGHT_SQUARE, LINE, MUTED,
    NOUGHT, PAPER, RACK, RED_DISC, TRAIL, WASH, WHITE_DISC, YELLOW_DISC,
};
use crate::view::picture::figure::prose;

/// How a board is set out.
#[derive(Clone, Copy)]
pub(crate) struct BoardLook {
    pub frame: Colour,
    /// The side of a square, in points.
    pub square: i32,
    /// A faded board is one that the search never came to.
    pub is_faded: bool,
}

pub(crate) fn board(art: &BoardArt, look: BoardLook) -> String {
    let mut rows = String::new();
    for row in 0..art.diagram.rows() {
        rows += &format!("<tr>{}</tr>", cells(art, row, look));
    }
    framed(art, &rows, &format!("color=\"{}\"", look.frame.light))
}

/// The board with the labels of its columns above and below it, and those of its rows to its left.
pub(crate) fn labelled_board(art: &BoardArt, look: BoardLook) -> String {
    let diagram = &art.diagram;
    let size = look.square;
    let label = |text: &String| {
        let text = font(MUTED, size / 3, &prose::line(text));
        format!("<td width=\"{size}\" height=\"{size}\" border=\"0\">{text}</td>")
    };
    let margin = |labels: &[String]| {
        let labels: String = labels.iter().map(label).collect();
        format!("<tr>{}{labels}</tr>", label(&String::new()))
    };
    let mut rows = margin(&diagram.column_labels);
    for (row, row_label) in diagram.row_labels.iter().enumerate() {
        rows += &format!("<tr>{}{}</tr>", label(row_label), cells(art, row, look));
    }
    if !diagram.foot_labels.is_empty() {
        rows += &margin(&diagram.foot_labels);
    }
    framed(art, &rows, "border=\"0\"")
}

fn framed(art: &BoardArt, rows: &str, frame: &str) -> String {
    let has_lines = matches!(
        art.diagram.surface,
        Surface::Ruled | Surface::Felt | Surface::Pits
    );
    format!(
        "<table {frame} cellborder=\"{}\" cellspacing=\"0\" cellpadding=\"0\">{rows}</table>",
        u8::from(has_lines),
    )
}

fn cells(art: &BoardArt, row: usize, look: BoardLook) -> String {
    let diagram = &art.diagram;
    let mut cells = String::new();
    for square in row * diagram.columns()..(row + 1) * diagram.columns() {
        // A store is one cell, in the first of its rows.
        match diagram.rows_of(square) {
            rows if rows.len() == 1 => cells += &cell(art, square, look),
            rows if rows.start == row => cells += &cell(art, diagram.square_meant(square), look),
            _ => {}
        }
    }
    cells
}

fn cell(art: &BoardArt, square: usize, look: BoardLook) -> String {
    let is_on_paper = matches!(
        art.diagram.surface,
        Surface::Ruled | Surface::Bare | Surface::Pits
    );
    let (sign, mut colour) = sign(art, square);
    let mut background = background(art, square);
    // Discs differ only in colour, so they keep theirs.
    if look.is_faded && is_on_paper {
        colour = LINE;
        background = if art.is_changed(square) { WASH } else { PAPER };
    }
    let lines = if is_on_paper { GRID } else { BLACK_DISC };
    let size = look.square;
    let font_size = if is_on_paper {
        size * 2 / 3
    } else {
        size * 5 / 6
    };
    let span = match art.diagram.rows_of(square).len() {
        1 => String::new(),
        rows => format!(" rowspan=\"{rows}\""),
    };
    format!(
        "<td{span} width=\"{size}\" height=\"{size}\" color=\"{}\" bgcolor=\"{}\">{}</td>",
        lines.light,
        background.light,
        font(colour, font_size, &sign)
    )
}

fn background(art: &BoardArt, square: usize) -> Colour {
    let is_changed = art.is_changed(square);
    match art.diagram.surface {
        Surface::Ruled | Surface::Bare | Surface::Pits if is_changed => LATEST,
        Surface::Ruled | Surface::Bare | Surface::Pits => PAPER,
        Surface::Rack if is_changed => BLACK_DISC,
        Surface::Rack => RACK,
        Surface::Felt | Surface::Chequered if is_changed => TRAIL,
        Surface::Felt => FELT,
        Surface::Chequered if art.diagram.is_dark(square) => DARK_SQUARE,
        Surface::Chequered => LIGHT_SQUARE,
    }
}

fn sign(art: &BoardArt, square: usize) -> (String, Colour) {
    let piece = match (&art.diagram.squares[square], art.diagram.surface) {
        (Square::Taken(piece), _) => piece,
        (Square::Empty, Surface::Bare) => return ("·".into(), LINE),
        (Square::Empty, Surface::Rack) => return ("●".into(), PAPER),
        (Square::Empty | Square::Unused, _) => return (String::new(), LINE),
    };
    let label = prose::line(&piece.label);
    match (piece.shape, piece.owner) {
        (PieceShape::Disc(colour), _) => ("●".into(), disc_colour(colour)),
        (PieceShape::CrownedDisc(colour), _) => ("♚".into(), disc_colour(colour)),
        // Text here has no outline, so a white sign would be lost on a light square.
        (PieceShape::Figurine(..), _) => (piece.in_text(), INK),
        (PieceShape::Stone, _) => (label, MUTED),
        (_, Some(Side::X)) => (label, CROSS),
        (_, Some(Side::O)) => (label, NOUGHT),
        (_, None) => (label, INK),
    }
}

fn disc_colour(colour: DiscColour) -> Colour {
    match colour {
        DiscColour::Red => RED_DISC,
        DiscColour::Yellow => YELLOW_DISC,
        DiscColour::Black => BLACK_DISC,
        DiscColour::White => WHITE_DISC,
    }
}

pub(crate) fn font(colour: Colour, size: i32, text: &str) -> String {
    // Graphviz refuses an element with nothing in it.
    let text = if text.is_empty() { " " } else { text };
    format!(
        "<font color=\"{}\" point-size=\"{size}\">{}</font>",
        colour.light,
        escaped(text)
    )
}

/// A table with a row for each line of some paragraphs, each part in its own colour and size.
pub(crate) fn paragraphs(parts: &[(&[String], Colour, i32)], room: i32) -> String {
    let mut rows = String::new();
    for &(paragraphs, colour, size) in parts {
        for line in prose::wrapped(paragraphs, size, room) {
            let line = font(colour, size, &line);
            rows += &format!("\n    <tr><td align=\"left\">{line}</td></tr>");
        }
    }
    format!("<table border=\"0\" cellspacing=\"0\">{rows}<tr><td height=\"12\"></td></tr></table>")
}

/// Besides markup, Graphviz reads `\N` and the like as names, and stumbles over a bare `]`.
fn escaped(text: &str) -> String {
    prose::markup(text)
        .replace('\\', r"\\")
        .replace(']', "&#93;")
}
