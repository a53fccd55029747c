//! A board as a table in a Graphviz label, with a character for each piece.

use super::board_art::BoardArt;
use super::dot_text::font;
use super::palette::{
    BLACK_DISC, CROSS, Colour, DARK_SQUARE, FELT, GRID, LATEST, LIGHT_SQUARE, LINE, MUTED, NOUGHT,
    PAPER, RACK, RED_DISC, TRAIL, WASH, WHITE_DISC, YELLOW_DISC,
};
use crate::games::{DiscColour, Piece, Square, Surface};
use crate::search::Side;

/// How a board is set out.
#[derive(Clone, Copy)]
pub(super) struct BoardLook {
    pub frame: Colour,
    /// The side of a square, in points.
    pub square: i32,
    /// A faded board is one that the search never came to.
    pub is_faded: bool,
}

pub(super) fn table(art: &BoardArt, look: BoardLook) -> String {
    let mut rows = String::new();
    for row in 0..art.diagram.rows() {
        rows += &format!("<tr>{}</tr>", cells(art, row, look));
    }
    framed(art, &rows, &format!("color=\"{}\"", look.frame.light))
}

/// The board with the labels of its columns above it, and those of its rows to its left.
pub(super) fn labelled(art: &BoardArt, look: BoardLook) -> String {
    let diagram = &art.diagram;
    let size = look.square;
    let label = |text: &String| {
        let text = font(MUTED, size / 3, text);
        format!("<td width=\"{size}\" height=\"{size}\" border=\"0\">{text}</td>")
    };
    let column_labels: String = diagram.column_labels.iter().map(label).collect();
    let mut rows = format!("<tr>{}{column_labels}</tr>", label(&String::new()));
    for (row, row_label) in diagram.row_labels.iter().enumerate() {
        rows += &format!("<tr>{}{}</tr>", label(row_label), cells(art, row, look));
    }
    framed(art, &rows, "border=\"0\"")
}

fn framed(art: &BoardArt, rows: &str, frame: &str) -> String {
    let has_lines = matches!(art.diagram.surface, Surface::Ruled | Surface::Felt);
    format!(
        "<table {frame} cellborder=\"{}\" cellspacing=\"0\" cellpadding=\"0\">{rows}</table>",
        u8::from(has_lines),
    )
}

fn cells(art: &BoardArt, row: usize, look: BoardLook) -> String {
    let columns = art.diagram.columns();
    let squares = row * columns..(row + 1) * columns;
    squares.map(|square| cell(art, square, look)).collect()
}

fn cell(art: &BoardArt, square: usize, look: BoardLook) -> String {
    let is_on_paper = matches!(art.diagram.surface, Surface::Ruled | Surface::Bare);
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
    format!(
        "<td width=\"{size}\" height=\"{size}\" color=\"{}\" bgcolor=\"{}\">{}</td>",
        lines.light,
        background.light,
        font(colour, font_size, sign)
    )
}

fn background(art: &BoardArt, square: usize) -> Colour {
    let is_changed = art.is_changed(square);
    match art.diagram.surface {
        Surface::Ruled | Surface::Bare if is_changed => LATEST,
        Surface::Ruled | Surface::Bare => PAPER,
        Surface::Rack if is_changed => BLACK_DISC,
        Surface::Rack => RACK,
        Surface::Felt | Surface::Chequered if is_changed => TRAIL,
        Surface::Felt => FELT,
        Surface::Chequered if art.diagram.squares[square] == Square::Unused => LIGHT_SQUARE,
        Surface::Chequered => DARK_SQUARE,
    }
}

fn sign(art: &BoardArt, square: usize) -> (&'static str, Colour) {
    match (&art.diagram.squares[square], art.diagram.surface) {
        (Square::Taken(Piece::Mark(Side::X)), _) => ("X", CROSS),
        (Square::Taken(Piece::Mark(Side::O)), _) => ("O", NOUGHT),
        (Square::Taken(Piece::Stone), _) => ("●", MUTED),
        (Square::Taken(Piece::Disc(_, colour)), _) => ("●", disc_colour(*colour)),
        (Square::Taken(Piece::King(_, colour)), _) => ("♚", disc_colour(*colour)),
        (Square::Empty, Surface::Bare) => ("·", LINE),
        (Square::Empty, Surface::Rack) => ("●", PAPER),
        (Square::Empty | Square::Unused, _) => ("", LINE),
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
