//! The page's buttons. Each stands for a line that could be typed.

use crate::game::Move;
use crate::session::Session;
use crate::view::{Control, ControlState};
use crate::workbench::Workbench;

/// Later lines get no button. `variation N` goes to any.
const MAX_VARIATIONS: usize = 100;

pub(super) type Button = Control<String>;

/// What can be done with the game.
pub(super) fn for_game(bench: &Workbench, can_resume: bool) -> Vec<Button> {
    let state = bench.state();
    let stack = bench.stack();
    let undo = Button::new("Undo", "undo").only_if(stack.plies() > 0);
    if stack.is_over() {
        let again = Button::new("Play again", "new").main_if(true);
        return vec![
            again,
            Button::new("Review", "review").only_if(!state.is_written_tree()),
            undo,
        ];
    }
    let is_computers_turn =
        !state.is_written_tree() && bench.settings().computer().plays(state.turn());
    let mut buttons = vec![
        undo,
        Button::new("Redo", "redo").only_if(!stack.undone().is_empty()),
        Button::new("Hint", "hint"),
        Button::new("Why?", "why").only_if(stack.plies() > 0),
        Button::new("Go", "go")
            .with_detail("The computer moves for the side to move")
            .main_if(is_computers_turn),
    ];
    if can_resume && bench.is_blank() {
        buttons.push(Button::new("Resume", "resume").with_detail("Go on with your last game"));
    } else {
        buttons.push(Button::new("New", "new").only_if(!bench.is_blank()));
    }
    buttons
}

/// The legal moves that have no square to click: a pass, and the branches of a homework tree.
/// After some clicks, they are the moves that those leave a choice of.
pub(super) fn for_moves_off_the_board(bench: &Workbench, clicked: &[usize]) -> Vec<Button> {
    let state = bench.state();
    let diagram = state.diagram().unwrap_or_default();
    let mut moves = state.moves();
    moves.retain(|&choice| diagram.squares_of(choice) == clicked);
    let button = |choice: Move| {
        let command = format!("move {}", bench.line_as_typed(&[choice]));
        Button::new(format!("Play {}", state.name(choice)), command)
    };
    moves.into_iter().map(button).collect()
}

/// The moves of the current line. Each goes to the position after it.
pub(super) fn for_line(bench: &Workbench) -> Vec<Button> {
    let stack = bench.stack();
    let line = [stack.played(), stack.undone()].concat();
    let mut buttons = Vec::new();
    for (name, ply) in stack.start().line_names(&line).into_iter().zip(1..) {
        let button = Button::new(name, format!("goto {ply}"))
            .main_if(ply == stack.plies())
            .with_state_if(ControlState::Undone, ply > stack.plies());
        buttons.push(button);
    }
    buttons
}

/// The game's lines, if it has more than one.
pub(super) fn for_variations(bench: &Workbench) -> Vec<Button> {
    let game = bench.game_report();
    let count = game.variations.count();
    let button = |line: usize| {
        let number = line + 1;
        Button::new(format!("Line {number}"), format!("variation {number}"))
            .main_if(line == game.line)
    };
    if count > 1 {
        (0..count.min(MAX_VARIATIONS)).map(button).collect()
    } else {
        Vec::new()
    }
}

/// The answers to what the session is asking.
pub(super) fn for_prompt(session: &Session) -> Vec<Button> {
    let mut buttons = session.mode().controls();
    if session.is_recording() {
        buttons.push(Button::new("Stop recording", "record stop"));
    }
    buttons
}
