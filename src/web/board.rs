//! The board that the page draws.

use serde::Serialize;

use crate::games::MoveStack;
use crate::view::{picture, text};

#[derive(Debug, Serialize)]
pub(super) struct BoardPicture {
    pub svg: String,
    /// The squares of a move that needs more clicks.
    pub picked: Vec<usize>,
    /// The squares on which a click begins a move or goes on with it.
    pub targets: Vec<usize>,
}

impl BoardPicture {
    /// A homework tree has no board.
    pub(super) fn of(stack: &MoveStack, picked: &[usize], is_playable: bool) -> Option<Self> {
        let diagram = text::state::last_diagram(stack)?;
        let next = diagram.next_squares(picked);
        let is_playable = is_playable && !stack.is_over();
        let is_target =
            |square: &usize| is_playable && next.contains(&diagram.square_meant(*square));
        Some(Self {
            svg: picture::board_svg(&diagram),
            picked: picked.to_vec(),
            targets: (0..diagram.squares.len()).filter(is_target).collect(),
        })
    }
}
