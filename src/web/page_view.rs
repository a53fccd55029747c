//! All that the page shows between commands, apart from the transcript and the tree.

use serde::Serialize;

use super::buttons::{self, Button};
use super::live_tree::TreeShown;
use super::menus::{self, Chooser, Menu};
use super::transcript::{Block, Span, blocks, spans};
use crate::game::Goal;
use crate::games::MoveStack;
use crate::session::{Mode, Session};
use crate::view::{picture, text};

#[derive(Debug, Serialize)]
pub(super) struct PageView {
    pub rules: String,
    /// Who is to move or who won, and the score.
    pub status: Vec<Span>,
    pub position: PositionShown,
    pub moves_off_the_board: Vec<Button>,
    pub game_buttons: Vec<Button>,
    pub line: Vec<Button>,
    pub variations: Vec<Button>,
    pub choosers: Vec<Chooser>,
    pub menus: Vec<Menu>,
    pub prompt: &'static str,
    pub prompt_buttons: Vec<Button>,
    pub is_replaying: bool,
    pub tree: TreeShown,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub(super) enum PositionShown {
    Board(BoardPicture),
    Written(Vec<Block>),
}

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

impl PageView {
    pub(super) fn of(session: &Session, clicked: &[usize], can_resume: bool) -> Self {
        let is_playing = matches!(session.mode(), Mode::Play);
        let bench = session.shown();
        let state = bench.state();
        let mut status = text::state::game_status(bench.stack());
        if let Goal::Margin { .. } = state.goal() {
            status = status.then("   ").then(text::state::score(state));
        }
        let position = match BoardPicture::of(bench.stack(), clicked, is_playing) {
            Some(board) => PositionShown::Board(board),
            None => PositionShown::Written(blocks(&text::state::drawing(state))),
        };
        let mut view = Self {
            rules: state.info().summary.clone(),
            status: spans(&status),
            position,
            moves_off_the_board: Vec::new(),
            game_buttons: Vec::new(),
            line: Vec::new(),
            variations: Vec::new(),
            choosers: menus::choosers(bench),
            menus: menus::menus(),
            prompt: session.prompt(),
            prompt_buttons: buttons::for_prompt(session),
            is_replaying: matches!(session.mode(), Mode::Lesson(_)),
            tree: TreeShown::new(bench, session.mode().hides_answer(), None),
        };
        // A stray click must not end a lesson.
        if is_playing {
            view.moves_off_the_board = buttons::for_moves_off_the_board(bench, clicked);
            view.game_buttons = buttons::for_game(bench, can_resume);
            view.line = buttons::for_line(bench);
            view.variations = buttons::for_variations(bench);
        }
        view
    }
}
