//! The large board: its picture, what is marked on it, and why a click on it is no move.

use serde::Serialize;

use super::transcript::{Block, blocks};
use crate::base::words::listed;
use crate::game::{Diagram, Move, Surface};
use crate::games::{MoveStack, State};
use crate::view::{picture, text};

/// More legal moves than this are not listed after a wrong click.
const MAX_MOVES_LISTED: usize = 8;

/// What is pointed at on the board, until the next command.
#[derive(Default)]
pub(super) struct Pointing {
    /// The squares of a move that needs more clicks.
    pub clicked: Vec<usize>,
    pub hinted: Option<Move>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub(super) enum PositionShown {
    Board(BoardPicture),
    /// A homework tree has no board.
    Written(Vec<Block>),
}

#[derive(Debug, Serialize)]
pub(super) struct BoardPicture {
    pub svg: String,
    pub picked: Vec<usize>,
    /// The squares on which a click begins a move or goes on with it.
    pub targets: Vec<usize>,
    /// The squares of a hint, or else the pieces that must capture.
    pub marked: Vec<usize>,
    /// Each stone that can be clicked, with the stones that this takes.
    pub takes: Vec<(usize, Vec<usize>)>,
}

impl PositionShown {
    pub(super) fn of(stack: &MoveStack, pointing: &Pointing, is_playable: bool) -> Self {
        let state = stack.now();
        let Some(mut diagram) = text::state::last_diagram(stack) else {
            return Self::Written(blocks(&text::state::drawing(state)));
        };
        let hinted = pointing
            .hinted
            .map(|hint| diagram.squares_of(hint).to_vec());
        if !is_playable || stack.is_over() {
            diagram.clicks.clear();
        }
        let next = diagram.next_squares(&pointing.clicked);
        let is_target = |square: &usize| next.contains(&diagram.square_meant(*square));
        let marked = match hinted {
            Some(squares) => squares,
            None if pointing.clicked.is_empty() && must_capture(state) => next.clone(),
            None => Vec::new(),
        };
        Self::Board(BoardPicture {
            svg: picture::board_svg(&diagram),
            picked: pointing.clicked.clone(),
            targets: (0..diagram.squares.len()).filter(is_target).collect(),
            marked,
            takes: stones_taken(state, &diagram),
        })
    }
}

fn must_capture(state: &State) -> bool {
    let has_captures = state.info().captures.is_some() && !state.is_over();
    has_captures && (state.moves().into_iter()).all(|choice| state.is_capture(choice))
}

fn stones_taken(state: &State, diagram: &Diagram) -> Vec<(usize, Vec<usize>)> {
    if diagram.surface != Surface::Bare {
        return Vec::new();
    }
    let taken_by = |square: usize| {
        let after = state.diagram_after(diagram.move_at(square)?)?;
        let is_taken =
            |stone: &usize| diagram.piece(*stone).is_some() && after.piece(*stone).is_none();
        Some((square, (0..after.squares.len()).filter(is_taken).collect()))
    };
    (0..diagram.squares.len()).filter_map(taken_by).collect()
}

/// What to say of a click that neither makes a move nor begins one.
pub(super) fn why_no_move(state: &State, diagram: &Diagram, square: usize) -> String {
    let mover = state.mover_name();
    let moves = state.moves();
    let choices = listed(state.names(&moves), "or");
    if must_capture(state) {
        return format!("{mover} must capture, with {choices}.");
    }
    let is_own = diagram.holder(square) == Some(state.turn());
    let reason = match diagram.surface {
        Surface::Ruled => "That square is taken.",
        Surface::Rack => "That column is full.",
        Surface::Felt => "A disc goes on an empty square, and must flip another.",
        Surface::Chequered if is_own => "That piece cannot move now.",
        Surface::Chequered => "Choose one of your pieces, and then a square that is marked for it.",
        Surface::Pits => "Choose one of your own pits that has seeds.",
        Surface::Bare => "That is no move.",
    };
    if moves.len() > MAX_MOVES_LISTED {
        return reason.into();
    }
    format!("{reason} {mover} can play {choices}.")
}
