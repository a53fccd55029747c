//! A board as squares, circles and lines, which SVG and TeX write out in their own ways.

use super::prose;
use crate::game::{Diagram, DiscColour, Move, Piece, PieceShape, Square, Surface};
use crate::games::State;
use crate::search::Side;

/// The side of a square, in the units of a [`Point`].
pub(crate) const SQUARE: i32 = 20;

/// The margin that holds the labels of the rows or the columns.
pub(crate) const LABEL_ROOM: i32 = 12;

/// The outline of a king's crown, around the middle of its disc.
const CROWN: [Point; 8] = [
    (-4, 3),
    (-5, -3),
    (-2, 0),
    (0, -4),
    (2, 0),
    (5, -3),
    (4, 3),
    (-4, 3),
];

/// How far right of the board's top left corner, and how far down.
pub(crate) type Point = (i32, i32);

/// A position's diagram, and what the move that led to it changed.
#[derive(Clone)]
pub(crate) struct BoardArt {
    pub diagram: Diagram,
    /// The squares that the move took a piece from.
    pub emptied: Vec<usize>,
}

/// Forms that are painted alike. A page of thousands of boards stays light with one path for each.
pub(crate) struct PaintLayer {
    /// The name of a style, in CSS and in TeX.
    pub style: &'static str,
    pub forms: Vec<Form>,
}

pub(crate) struct Label {
    /// The name of a style, in CSS and in TeX.
    pub style: &'static str,
    pub middle: Point,
    pub text: String,
    /// The size of its font.
    pub size: f64,
    /// A sign to draw in place of the text, in a format whose fonts have it.
    pub sign: Option<char>,
}

impl Label {
    fn new(style: &'static str, size: f64, middle: Point, text: &str) -> Self {
        Self {
            style,
            middle,
            text: prose::line(text),
            size,
            sign: None,
        }
    }

    /// In smaller letters, if it would not fit inside a square.
    fn fitted(self) -> Self {
        let width = f64::from(prose::width(&self.text, 100)) / 100.0;
        let fitting = (f64::from(SQUARE - 5) / width * 10.0).floor() / 10.0;
        let size = self.size.min(fitting);
        Self { size, ..self }
    }
}

pub(crate) enum Form {
    Rectangle {
        corner: Point,
        size: Point,
    },
    Circle {
        centre: Point,
        radius: i32,
    },
    /// Straight lines from each point to the next.
    Stroke(Vec<Point>),
}

impl BoardArt {
    pub(crate) fn new(diagram: Diagram) -> Self {
        Self {
            diagram,
            emptied: Vec::new(),
        }
    }

    /// The board after a move, if the game has one.
    pub(crate) fn after(state: &State, choice: Move) -> Option<Self> {
        let before = state.diagram().unwrap_or_default();
        let diagram = state.diagram_after(choice)?;
        let emptied = (0..diagram.squares.len().min(before.squares.len()))
            .filter(|&square| before.piece(square).is_some() && diagram.piece(square).is_none())
            .collect();
        Some(Self { diagram, emptied })
    }

    pub(crate) fn size(&self) -> Point {
        let width = self.diagram.columns() as i32 * SQUARE;
        let height = self.diagram.rows() as i32 * SQUARE;
        (width, height)
    }

    /// Whether the last move put a piece on this square or took one from it.
    pub(crate) fn is_changed(&self, square: usize) -> bool {
        self.diagram.last == Some(square) || self.emptied.contains(&square)
    }

    pub(crate) fn corner(&self, square: usize) -> Point {
        let (row, column) = self.diagram.place(square);
        (column as i32 * SQUARE, row as i32 * SQUARE)
    }

    pub(crate) fn centre(&self, square: usize) -> Point {
        let (x, _) = self.corner(square);
        let rows = self.diagram.rows_of(square);
        (x + SQUARE / 2, (rows.start + rows.end) as i32 * SQUARE / 2)
    }

    /// The margin that the labels take below the board.
    pub(crate) fn foot_room(&self) -> i32 {
        if self.diagram.foot_labels.is_empty() {
            0
        } else {
            LABEL_ROOM
        }
    }

    /// The labels of the columns and the rows around the board, or the squares' own numbers.
    pub(crate) fn labels(&self) -> Vec<Label> {
        let diagram = &self.diagram;
        if diagram.is_numbered {
            let number = |square: usize| {
                let (x, y) = self.corner(square);
                let text = diagram.square_number(square)?.to_string();
                Some(Label::new("number", 4.2, (x + 3, y + 3), &text))
            };
            return (0..diagram.squares.len()).filter_map(number).collect();
        }
        let (_, height) = self.size();
        let middles = || (SQUARE / 2..).step_by(SQUARE as usize);
        let above = middles().map(|x| (x, -LABEL_ROOM / 2));
        let below = middles().map(|x| (x, height + LABEL_ROOM / 2));
        let left = middles().map(|y| (-LABEL_ROOM / 2, y));
        above
            .zip(&diagram.column_labels)
            .chain(below.zip(&diagram.foot_labels))
            .chain(left.zip(&diagram.row_labels))
            .filter(|(_, text)| !text.is_empty())
            .map(|(middle, text)| Label::new("coordinate", 6.5, middle, text))
            .collect()
    }

    /// The pieces that are written and not drawn. They lie on top of the layers.
    pub(crate) fn written_pieces(&self) -> Vec<Label> {
        let written = |square: usize| {
            let piece = self.diagram.piece(square)?;
            let (style, sign) = match (piece.shape, piece.owner) {
                (PieceShape::Writing, Some(Side::X)) => ("x-writing", None),
                (PieceShape::Writing, Some(Side::O)) => ("o-writing", None),
                (PieceShape::Writing, None) => ("writing", None),
                (PieceShape::Figurine(DiscColour::Black, sign), _) => ("dark-figurine", Some(sign)),
                (PieceShape::Figurine(_, sign), _) => ("light-figurine", Some(sign)),
                _ => return None,
            };
            let label = Label::new(style, 12.0, self.centre(square), &piece.label);
            Some(Label {
                sign,
                ..label.fitted()
            })
        };
        (0..self.diagram.squares.len())
            .filter_map(written)
            .collect()
    }

    /// All that is drawn, from the bottom up.
    pub(crate) fn layers(&self) -> Vec<PaintLayer> {
        let mut stack = LayerStack::default();
        self.draw_surface(&mut stack);
        for square in 0..self.diagram.squares.len() {
            if let Some(piece) = self.diagram.piece(square) {
                self.draw_piece(piece, square, &mut stack);
            }
        }
        for (side, line) in &self.diagram.lines {
            let centres = line.iter().map(|&square| self.centre(square));
            stack.add(self.strike_style(*side), Form::Stroke(centres.collect()));
        }
        stack.raise("crown");
        self.mark_last_disc(&mut stack);
        stack.add("frame", self.whole());
        stack.layers
    }

    fn draw_surface(&self, stack: &mut LayerStack) {
        match self.diagram.surface {
            Surface::Ruled => {
                self.shade_changes(stack);
                self.draw_grid("grid", stack);
            }
            Surface::Bare => {
                self.shade_changes(stack);
                for square in self.squares_that_are(&Square::Empty) {
                    stack.add("spot", self.circle(square, 2));
                }
            }
            Surface::Rack => {
                stack.add("rack", self.whole());
                for square in self.squares_that_are(&Square::Empty) {
                    stack.add("hole", self.circle(square, 8));
                }
            }
            Surface::Felt => {
                stack.add("felt", self.whole());
                self.draw_grid("felt-grid", stack);
            }
            Surface::Chequered => {
                stack.add("dark-square", self.whole());
                for square in 0..self.diagram.squares.len() {
                    if !self.diagram.is_dark(square) {
                        stack.add("light-square", self.tile(square));
                    }
                }
                for square in self.changed_squares() {
                    stack.add("trail", self.tile(square));
                }
            }
            Surface::Pits => self.draw_pits(stack),
        }
    }

    fn draw_pits(&self, stack: &mut LayerStack) {
        stack.add("dark-square", self.whole());
        for square in 0..self.diagram.squares.len() {
            let (x, y) = self.centre(square);
            let reach = (self.diagram.rows_of(square).len() as i32 - 1) * SQUARE / 2;
            match self.diagram.squares[square] {
                Square::Unused => {}
                _ if reach > 0 => {
                    stack.add("store", Form::Stroke(vec![(x, y - reach), (x, y + reach)]))
                }
                _ if self.is_changed(square) => stack.add("latest", self.circle(square, 9)),
                _ => stack.add("hole", self.circle(square, 9)),
            }
        }
    }

    fn squares_that_are(&self, content: &Square) -> impl Iterator<Item = usize> {
        let squares = &self.diagram.squares;
        (0..squares.len()).filter(move |&square| squares[square] == *content)
    }

    fn changed_squares(&self) -> impl Iterator<Item = usize> {
        (0..self.diagram.squares.len()).filter(|&square| self.is_changed(square))
    }

    fn shade_changes(&self, stack: &mut LayerStack) {
        for square in self.changed_squares() {
            stack.add("latest", self.tile(square));
        }
    }

    /// A disc hides most of its square, so the one just played gets a dot.
    fn mark_last_disc(&self, stack: &mut LayerStack) {
        if matches!(self.diagram.surface, Surface::Rack | Surface::Felt)
            && let Some(square) = self.diagram.last
        {
            stack.add("dot", self.circle(square, 3));
        }
    }

    fn draw_grid(&self, style: &'static str, stack: &mut LayerStack) {
        let (width, height) = self.size();
        for y in (SQUARE..height).step_by(SQUARE as usize) {
            stack.add(style, Form::Stroke(vec![(0, y), (width, y)]));
        }
        for x in (SQUARE..width).step_by(SQUARE as usize) {
            stack.add(style, Form::Stroke(vec![(x, 0), (x, height)]));
        }
    }

    fn draw_piece(&self, piece: &Piece, square: usize, stack: &mut LayerStack) {
        let (x, y) = self.centre(square);
        match piece.shape {
            PieceShape::Cross => {
                stack.add("cross", Form::Stroke(vec![(x - 5, y - 5), (x + 5, y + 5)]));
                stack.add("cross", Form::Stroke(vec![(x + 5, y - 5), (x - 5, y + 5)]));
            }
            PieceShape::Nought => stack.add("nought", self.circle(square, 5)),
            PieceShape::Stone => stack.add("stone", self.circle(square, 7)),
            PieceShape::Disc(colour) => stack.add(disc_style(colour), self.disc(square)),
            PieceShape::CrownedDisc(colour) => {
                stack.add(disc_style(colour), self.disc(square));
                let points = CROWN.iter().map(|(right, down)| (x + right, y + down));
                stack.add("crown", Form::Stroke(points.collect()));
            }
            PieceShape::Figurine(..) | PieceShape::Writing => {}
        }
    }

    fn strike_style(&self, side: Side) -> &'static str {
        match (self.diagram.surface, side) {
            (Surface::Ruled, Side::X) => "cross-strike",
            (Surface::Ruled, Side::O) => "nought-strike",
            _ => "disc-strike",
        }
    }

    fn whole(&self) -> Form {
        Form::Rectangle {
            corner: (0, 0),
            size: self.size(),
        }
    }

    fn tile(&self, square: usize) -> Form {
        Form::Rectangle {
            corner: self.corner(square),
            size: (SQUARE, SQUARE),
        }
    }

    /// On a chequered board it leaves room for its square's number.
    fn disc(&self, square: usize) -> Form {
        self.circle(square, if self.diagram.is_numbered { 7 } else { 8 })
    }

    fn circle(&self, square: usize, radius: i32) -> Form {
        Form::Circle {
            centre: self.centre(square),
            radius,
        }
    }
}

/// `X is Red, and O is Yellow.`, in a game with discs.
pub(crate) fn colours_in_words(game: &State) -> Option<String> {
    // The class's own game has no discs, and a file of it may lack these moves.
    if game.class_game().is_some() {
        return None;
    }
    // After a move each, both sides have a disc on the board.
    let mut state = game.start(Side::X);
    for _ in 0..2 {
        state = state.after(*state.moves().first()?);
    }
    let diagram = state.diagram()?;
    let colour_of = |side: Side| {
        let own = diagram.pieces().find(|piece| piece.owner == Some(side));
        own?.colour()
    };
    Some(format!(
        "X is {:?}, and O is {:?}.",
        colour_of(Side::X)?,
        colour_of(Side::O)?
    ))
}

fn disc_style(colour: DiscColour) -> &'static str {
    match colour {
        DiscColour::Red => "red-disc",
        DiscColour::Yellow => "yellow-disc",
        DiscColour::Black => "black-disc",
        DiscColour::White => "white-disc",
    }
}

#[derive(Default)]
struct LayerStack {
    layers: Vec<PaintLayer>,
}

impl LayerStack {
    /// A style's first form starts a new layer, on top of the others.
    fn add(&mut self, style: &'static str, form: Form) {
        match self.layers.iter_mut().find(|layer| layer.style == style) {
            Some(layer) => layer.forms.push(form),
            None => self.layers.push(PaintLayer {
                style,
                forms: vec![form],
            }),
        }
    }

    /// Puts a style's layer on top of the others.
    fn raise(&mut self, style: &str) {
        self.layers.sort_by_key(|layer| layer.style == style);
    }
}
