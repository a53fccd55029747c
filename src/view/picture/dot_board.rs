//! A board as a table in a Graphviz label, with a character for each piece.

use super::board_art::BoardArt;
use super::dot_text::font;
use super::palette::{CROSS, Colour, GRID, LATEST, LINE, MUTED, NOUGHT, PAPER, WASH};
use crate::games::{Piece, Square, Surface};
use crate::search::Side;

/// A faded board is one that the search never came to.
pub(super) fn table(art: &BoardArt, frame: Colour, is_faded: bool) -> String {
    let diagram = &art.diagram;
    let mut rows = String::new();
    for row in 0..diagram.rows() {
        rows += "<tr>";
        for column in 0..diagram.columns() {
            rows += &cell(art, row * diagram.columns() + column, is_faded);
        }
        rows += "</tr>";
    }
    format!(
        "<table color=\"{}\" cellborder=\"{}\" cellspacing=\"0\" cellpadding=\"0\">{rows}</table>",
        frame.light,
        u8::from(diagram.surface == Surface::Ruled),
    )
}

fn cell(art: &BoardArt, square: usize, is_faded: bool) -> String {
    let (sign, colour) = sign(art, square);
    let colour = if is_faded { LINE } else { colour };
    let background = match (art.is_changed(square), is_faded) {
        (false, _) => PAPER,
        (true, false) => LATEST,
        (true, true) => WASH,
    };
    format!(
        "<td width=\"18\" height=\"18\" color=\"{}\" bgcolor=\"{}\">{}</td>",
        GRID.light,
        background.light,
        font(colour, 12, sign)
    )
}

fn sign(art: &BoardArt, square: usize) -> (&'static str, Colour) {
    match art.diagram.squares[square] {
        Square::Taken(Piece::Mark(Side::X)) => ("X", CROSS),
        Square::Taken(Piece::Mark(Side::O)) => ("O", NOUGHT),
        Square::Taken(Piece::Stone | Piece::Disc(..) | Piece::King(..)) => ("●", MUTED),
        Square::Empty if art.diagram.surface == Surface::Bare => ("·", LINE),
        Square::Empty | Square::Unused => ("", LINE),
    }
}
