//! A board in SVG.

use svg::node::element::{Circle, Element, Group, Path, Rectangle};
use svg::{Document, Node};

use super::page::text;
use crate::game::{Diagram, NotePlace, Square, Surface};
use crate::view::picture::figure::board::{BoardArt, Form, LABEL_ROOM, Label, SQUARE};
use crate::view::picture::figure::prose;

/// The height of a line of values above or below a board.
const NOTE_ROOM: i32 = 8;

/// An image for a page, in the page's own size and styles. Each square that a piece can stand on
/// has a transparent `square` on top, whose `data-square` is its number in the diagram,
/// and whose `data-note-y` is the height at which a value is written for it.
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
pub(crate) fn image(art: &BoardArt) -> Document {
    let (width, height) = art.size();
    // Pits have their values beyond their labels.
    let note_room = if art.diagram.surface == Surface::Pits {
        NOTE_ROOM
    } else {
        0
    };
    let above = LABEL_ROOM + note_room;
    let below = art.foot_room() + note_room + 2;
    let frame = (
        -LABEL_ROOM,
        -above,
        width + 2 * LABEL_ROOM,
        above + height + below,
    );
    Document::new()
        .set("class", "figure")
        .set("viewBox", frame)
        .add(labelled(art).set("aria-hidden", "true"))
}

fn square_to_click(art: &BoardArt, square: usize) -> Rectangle {
    let diagram = &art.diagram;
    let (row, column) = diagram.place(square);
    let (x, _) = art.corner(square);
    let rows = diagram.rows_of(square);
    let note_y = match diagram.room_for_note(square) {
        Some(NotePlace::Above) => -LABEL_ROOM - NOTE_ROOM / 2,
        Some(NotePlace::Below) => art.size().1 + LABEL_ROOM + NOTE_ROOM / 2,
        Some(NotePlace::OnSquare) | None => art.centre(square).1,
    };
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
        .set("data-note-y", note_y)
        .set("aria-label", square_in_words(diagram, square))
        .set("x", x)
        .set("y", rows.start as i32 * SQUARE)
        .set("width", SQUARE)
        .set("height", rows.len() as i32 * SQUARE)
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
    let name = match (diagram.square_number(square), diagram.surface) {
        (Some(number), _) => number.to_string(),
        (_, Surface::Rack) => format!("column {column_label}, row {}", diagram.rows() - row),
        (_, Surface::Bare) => format!("row {row_label}, place {column_label}"),
        (_, Surface::Pits) if diagram.rows_of(square).len() > 1 => format!("{row_label}'s store"),
        (_, Surface::Pits) if row == 0 => format!("{row_label}'s pit {column_label}"),
        (_, Surface::Pits) => format!("{row_label}'s pit {}", diagram.foot_labels[column]),
        _ => format!("{column_label}{row_label}"),
    };
    let content = diagram.piece(square).map_or("empty", |piece| &piece.words);
    prose::line(&format!("{name}: {content}"))
}

/// The board and its labels, with the board's top left corner at the origin.
pub(crate) fn labelled(art: &BoardArt) -> Group {
    art.labels().iter().map(label).fold(layers(art), Group::add)
}

fn label(label: &Label) -> Element {
    let content = match label.sign {
        // The selector asks for a letter, where a phone would draw an emoji.
        Some(sign) => format!("{sign}\u{FE0E}"),
        None => label.text.clone(),
    };
    let size = font_size(label);
    let (x, y) = label.middle;
    // The baseline is a third of the font's size below the middle.
    let mut element = text(label.style, x, y + (size / 3.0).round() as i32, &content);
    element.assign("font-size", size);
    element
}

fn font_size(label: &Label) -> f64 {
    label.sign.map_or(label.size, |_| f64::from(SQUARE - 2))
}

/// The board with its top middle at the origin, and squares of `square_size` pixels.
pub(crate) fn board(art: &BoardArt, square_size: i32) -> Group {
    let scale = f64::from(square_size) / f64::from(SQUARE);
    let (width, _) = art.size();
    let transform = format!("scale({scale}) translate({} 0)", -width / 2);
    layers(art).set("transform", transform)
}

/// The board on a card of the tree viewer. It is small, but its writing is at least 1em high.
pub(crate) fn miniature(art: &BoardArt) -> String {
    let (width, height) = art.size();
    // In the board's own units.
    let usual_em = (f64::from(width) / 5.8).max(f64::from(height) / 4.0);
    let em = (art.written_pieces().iter())
        .map(font_size)
        .fold(usual_em.min(27.0), f64::min);
    let in_ems = |length: i32| format!("{:.2}em", f64::from(length) / em);
    Document::new()
        .set("class", "figure")
        .set("aria-hidden", "true")
        .set("viewBox", (0, 0, width, height))
        .set("width", in_ems(width))
        .set("height", in_ems(height))
        .add(layers(art))
        .to_string()
}

fn layers(art: &BoardArt) -> Group {
    let mut group = Group::new().set("class", "board");
    for layer in art.layers() {
        let data: String = layer.forms.iter().map(path_data).collect();
        group = group.add(Path::new().set("class", layer.style).set("d", data));
    }
    art.written_pieces()
        .iter()
        .map(label)
        .fold(group, Group::add)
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
