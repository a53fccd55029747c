//! A game's diagram as text, with its row and column labels.

use crate::games::{Diagram, Move, Piece, Square};
use crate::view::{Align, Line, Text, Tone, WIDTH};

/// The pieces, with the last move in round brackets and the rest of each filled line in square ones.
pub(crate) fn pieces(diagram: &Diagram) -> Text {
    with_notes(diagram, |_| None)
}

/// The pieces, with what `note` gives on each square that neither side holds. The columns widen to fit.
pub(crate) fn with_notes(diagram: &Diagram, note: impl Fn(usize) -> Option<Line>) -> Text {
    with_contents(diagram, |square| match note(square) {
        Some(note) if !diagram.is_held(square) => note,
        _ => usual_content(diagram, square),
    })
}

/// The pieces, with a star wherever a move lands, and square brackets round a piece that it moves.
pub(crate) fn with_star(diagram: &Diagram, choice: Move) -> Text {
    let squares = diagram.squares_of(choice);
    with_contents(diagram, |square| match diagram.piece(square) {
        _ if !squares.contains(&square) => usual_content(diagram, square),
        Some(piece) if piece.owner().is_some() => {
            let (tone, symbol) = symbol(piece);
            tone.on(format!("[{symbol}]"))
        }
        _ => Tone::Note.on("*"),
    })
}

/// The pieces, with each move's value on its square and a star on the best.
/// `None` unless each move has a square of its own, and the values fit the screen.
pub(crate) fn with_values(
    diagram: &Diagram,
    best: Option<Move>,
    value: impl Fn(Move) -> Option<String>,
) -> Option<Text> {
    if !diagram.has_a_square_for_each_move() {
        return None;
    }
    let values = diagram
        .clicks
        .iter()
        .filter_map(|&(choice, _)| value(choice));
    let widest = values.map(|value| value.len()).max().unwrap_or(0);
    let draw = |width: usize| {
        with_notes(diagram, |square| {
            let choice = diagram.move_at(square)?;
            let value = value(choice)?;
            if best == Some(choice) {
                Some(Tone::Good.on(format!("{value:>width$}*")))
            } else {
                Some(format!("{value:>width$} ").into())
            }
        })
    };
    // A space before each value keeps it in the middle of its column, if there is room for that.
    [widest + 1, widest]
        .into_iter()
        .map(draw)
        .find(|text| text.width() <= WIDTH)
}

/// Lays out what `content` gives for each square, centred in columns at least three wide.
pub(crate) fn with_contents(diagram: &Diagram, content: impl Fn(usize) -> Line) -> Text {
    let contents: Vec<Line> = (0..diagram.squares.len()).map(content).collect();
    // Room for brackets round any piece, so that the board keeps its width from move to move.
    let pieces = (0..diagram.squares.len()).filter_map(|square| diagram.piece(square));
    let bracketed = pieces.map(|piece| symbol(piece).1.chars().count() + 2);
    let column_width = contents
        .iter()
        .map(Line::width)
        .chain(bracketed)
        .fold(3, usize::max);
    let label_width = diagram
        .row_labels
        .iter()
        .map(String::len)
        .max()
        .unwrap_or(0);
    let row = |label: &str, cells: &[Line]| {
        let mut line = Tone::Dim.on(format!("  {label:>label_width$} "));
        for cell in cells {
            line = line.then(cell.clone().padded(column_width, Align::Centre));
        }
        line
    };
    let column_labels: Vec<Line> = diagram
        .column_labels
        .iter()
        .map(|label| Tone::Dim.on(label))
        .collect();
    let mut text = Text::default();
    if diagram.column_labels.iter().any(|label| !label.is_empty()) {
        text.push(row("", &column_labels));
    }
    for (label, cells) in diagram
        .row_labels
        .iter()
        .zip(contents.chunks(diagram.columns()))
    {
        text.push(row(label, cells));
    }
    text
}

/// A piece as a character or two, and the tone to write it in.
pub(crate) fn symbol(piece: Piece) -> (Tone, String) {
    match piece {
        Piece::Mark(side) => (Tone::Mark(side), side.to_string()),
        Piece::Disc(side, colour) => (Tone::Disc(colour), side.to_string()),
        Piece::King(side, colour) => (Tone::Disc(colour), format!("{side}{side}")),
        Piece::Stone => (Tone::Strong, "●".to_owned()),
    }
}

fn usual_content(diagram: &Diagram, square: usize) -> Line {
    let (tone, symbol) = match diagram.squares[square] {
        Square::Unused => return Line::default(),
        Square::Empty => {
            let number = diagram
                .square_number(square)
                .map(|number| number.to_string());
            return Tone::Dim.on(number.unwrap_or("·".into()));
        }
        Square::Taken(piece) => symbol(piece),
    };
    if diagram.last == Some(square) {
        tone.on(format!("({symbol})"))
    } else if diagram.is_in_a_line(square) {
        tone.on(format!("[{symbol}]"))
    } else {
        tone.on(symbol)
    }
}
