//! A game's diagram as text, with its row and column labels.

use crate::game::{Diagram, Move, NotePlace, Piece, Square, Surface};
use crate::view::{Align, Line, Text, Tone, WIDTH};

/// The pieces, with the last move in round brackets and the rest of each filled line in square ones.
pub(crate) fn pieces(diagram: &Diagram) -> Text {
    with_notes(diagram, |_| None)
}

/// The pieces, with what `note` gives for each square that has room for it. The columns widen to fit.
pub(crate) fn with_notes(diagram: &Diagram, note: impl Fn(usize) -> Option<Line>) -> Text {
    let mut contents = Contents::of(diagram);
    for square in 0..diagram.squares.len() {
        let Some((note, place)) = note(square).zip(diagram.room_for_note(square)) else {
            continue;
        };
        let (_, column) = diagram.place(square);
        match place {
            NotePlace::OnSquare => contents.squares[square] = note,
            NotePlace::Above => contents.notes_above[column] = note,
            NotePlace::Below => contents.notes_below[column] = note,
        }
    }
    contents.laid_out(diagram)
}

/// The pieces, with a star wherever a move lands, and square brackets round a piece that it moves.
pub(crate) fn with_star(diagram: &Diagram, choice: Move) -> Text {
    let mut contents = Contents::of(diagram);
    for &square in diagram.squares_of(choice) {
        contents.squares[square] = match diagram.piece(square) {
            Some(piece) if piece.owner.is_some() => {
                tone(piece).on(format!("[{}]", piece.in_text()))
            }
            _ => Tone::Note.on("*"),
        };
    }
    contents.laid_out(diagram)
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
    let widest = widest(values);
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

/// The tone to write a piece's label in.
pub(crate) fn tone(piece: &Piece) -> Tone {
    match (piece.colour(), piece.owner) {
        (Some(colour), _) => Tone::Disc(colour),
        (None, Some(side)) => Tone::Mark(side),
        (None, None) => Tone::Strong,
    }
}

/// The columns that the widest piece takes.
pub(crate) fn piece_width(diagram: &Diagram) -> usize {
    widest(diagram.pieces().map(Piece::in_text))
}

/// The columns that the widest of some labels takes.
pub(crate) fn widest(labels: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = labels.into_iter().map(|label| Line::from(label).width());
    widths.max().unwrap_or(0)
}

/// What is written on each square, and above and below each column.
struct Contents {
    squares: Vec<Line>,
    notes_above: Vec<Line>,
    notes_below: Vec<Line>,
}

impl Contents {
    fn of(diagram: &Diagram) -> Self {
        let squares = 0..diagram.squares.len();
        Self {
            squares: squares.map(|square| content(diagram, square)).collect(),
            notes_above: vec![Line::default(); diagram.columns()],
            notes_below: vec![Line::default(); diagram.columns()],
        }
    }

    /// Each cell is centred, in columns at least three wide.
    fn laid_out(self, diagram: &Diagram) -> Text {
        let dim = |labels: &[String]| Vec::from_iter(labels.iter().map(|text| Tone::Dim.on(text)));
        let mut above = vec![self.notes_above, dim(&diagram.column_labels)];
        let mut below = vec![dim(&diagram.foot_labels), self.notes_below];
        // Room for brackets round any piece, so that the board keeps its width from move to move.
        let bracketed = piece_width(diagram).max(1) + 2;
        let cells = above.iter().chain(&below).flatten().chain(&self.squares);
        let width = cells.map(Line::width).fold(bracketed, usize::max);
        // A rule tells the pits' numbers from the counts of their seeds.
        if diagram.surface == Surface::Pits {
            let rule = vec![Tone::Dim.on("─".repeat(width)); diagram.columns()];
            above.push(rule.clone());
            below.insert(0, rule);
        }

        let row = |label: &str, cells: &[Line]| {
            let label = Tone::Dim
                .on(label)
                .padded(widest(&diagram.row_labels), Align::Right);
            let mut line = Line::from("  ").then(label).then(" ");
            for cell in cells {
                line = line.then(cell.clone().padded(width, Align::Centre));
            }
            line
        };
        let margin = |rows: Vec<Vec<Line>>| -> Text {
            let is_used = |cells: &&Vec<Line>| cells.iter().any(|cell| cell.width() > 0);
            rows.iter()
                .filter(is_used)
                .map(|cells| row("", cells))
                .collect()
        };
        let mut text = margin(above);
        let rows = self.squares.chunks(diagram.columns().max(1));
        for (label, cells) in diagram.row_labels.iter().zip(rows) {
            text.push(row(label, cells));
        }
        text.then(margin(below))
    }
}

fn content(diagram: &Diagram, square: usize) -> Line {
    let piece = match &diagram.squares[square] {
        Square::Unused => return Line::default(),
        Square::Empty => {
            let number = diagram.square_number(square);
            return Tone::Dim.on(number.map_or("·".into(), |number| number.to_string()));
        }
        Square::Taken(piece) => piece,
    };
    let label = piece.in_text();
    if diagram.last == Some(square) {
        tone(piece).on(format!("({label})"))
    } else if diagram.is_in_a_line(square) {
        tone(piece).on(format!("[{label}]"))
    } else {
        tone(piece).on(label)
    }
}
