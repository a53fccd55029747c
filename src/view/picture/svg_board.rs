//! A board in SVG.

use svg::node::element::{Circle, Group, Path, Rectangle};
use svg::{Document, Node};

use super::board_art::{BoardArt, Form, LABEL_ROOM, SQUARE};
use super::svg_page::text;
use crate::games::{Diagram, Piece, Square, Surface};

/// An image for a page, in the page's own size and styles. Each square that a piece can stand on
/// has a transparent `square` on top, whose `data-square` is its number in the diagram.
pub(crate) fn board_svg(diagram: &Diagram) -> String {
    let art = BoardArt::new(diagram.clone());
    let mut image = image(&art);
    for square in 0..diagram.squares.len() {
        // On felt, as in most programs for such games, a dot shows where a disc may go.
        if diagram.surface == Surface::Felt && is_playable(diagram, square) {
            let (x, y) = art.centre(square);
            image.append(
                Circle::new()
                    .set("class", "legal")
                    .set("cx", x)
                    .set("cy", y)
                    .set("r", 2),
            );
        }
        if diagram.squares[square] != Square::Unused {
            image.append(square_to_click(&art, square));
        }
    }
    image.to_string()
}

/// The board and its labels, to be sized and styled by a page.
pub(super) fn image(art: &BoardArt) -> Document {
    let (width, height) = art.size();
    let frame = (
        -LABEL_ROOM,
        -LABEL_ROOM,
        width + 2 * LABEL_ROOM,
        height + LABEL_ROOM + 2,
    );
    Document::new()
        .set("class", "figure position-board")
        .set("viewBox", frame)
        .add(labelled(art).set("aria-hidden", "true"))
}

fn square_to_click(art: &BoardArt, square: usize) -> Rectangle {
    let diagram = &art.diagram;
    let (row, column) = diagram.place(square);
    let (x, y) = art.corner(square);
    let class = if is_playable(diagram, square) {
        "square playable"
    } else {
        "square"
    };
    Rectangle::new()
        .set("class", class)
        .set("data-square", square)
        .set("data-row", row)
        .set("data-column", column)
        .set("aria-label", square_in_words(diagram, square))
        .set("x", x)
        .set("y", y)
        .set("width", SQUARE)
        .set("height", SQUARE)
}

/// Whether a move starts with a click on this square.
fn is_playable(diagram: &Diagram, square: usize) -> bool {
    diagram
        .clicks
        .iter()
        .any(|(_, squares)| squares.first() == Some(&square))
}

/// `b2: X`
fn square_in_words(diagram: &Diagram, square: usize) -> String {
    let (row, column) = diagram.place(square);
    let row_label = &diagram.row_labels[row];
    let column_label = &diagram.column_labels[column];
    let name = match diagram.surface {
        Surface::Rack => format!("column {column_label}, row {}", diagram.rows() - row),
        Surface::Chequered => diagram
            .square_number(square)
            .unwrap_or_default()
            .to_string(),
        Surface::Bare => format!("row {row_label}, place {column_label}"),
        Surface::Ruled | Surface::Felt => format!("{column_label}{row_label}"),
    };
    let content = match diagram.piece(square) {
        None => "empty".to_owned(),
        Some(Piece::Mark(side) | Piece::Disc(side, _)) => side.to_string(),
        Some(Piece::King(side, _)) => format!("{side}, a king"),
        Some(Piece::Stone) => "a stone".to_owned(),
    };
    format!("{name}: {content}")
}

/// The board and its labels, with the board's top left corner at the origin.
pub(super) fn labelled(art: &BoardArt) -> Group {
    let mut group = layers(art);
    for label in art.labels() {
        let (x, y) = label.middle;
        // The baseline is a third of the font's size below the middle.
        let drop = if label.style == "number" { 1 } else { 2 };
        group.append(text(label.style, x, y + drop, &label.text));
    }
    group
}

/// The board with its top middle at the origin, and squares of `square_size` pixels.
pub(super) fn board(art: &BoardArt, square_size: i32) -> Group {
    let scale = f64::from(square_size) / f64::from(SQUARE);
    let (width, _) = art.size();
    let transform = format!("scale({scale}) translate({} 0)", -width / 2);
    layers(art).set("transform", transform)
}

fn layers(art: &BoardArt) -> Group {
    let mut group = Group::new().set("class", "board");
    for layer in art.layers() {
        let data: String = layer.forms.iter().map(path_data).collect();
        group = group.add(Path::new().set("class", layer.style).set("d", data));
    }
    group
}

fn path_data(form: &Form) -> String {
    match form {
        Form::Rectangle {
            corner: (x, y),
            size: (width, height),
        } => format!("M{x} {y}h{width}v{height}h-{width}z"),
        Form::Circle {
            centre: (x, y),
            radius,
        } => {
            let half_turn = format!("a{radius} {radius} 0 1 0");
            let diameter = 2 * radius;
            format!(
                "M{} {y}{half_turn} {diameter} 0{half_turn} -{diameter} 0",
                x - radius
            )
        }
        Form::Stroke(points) => {
            let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
            format!("M{}", points.join("L"))
        }
    }
}
