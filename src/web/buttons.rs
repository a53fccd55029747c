//! The page's buttons. Each stands for a command that could be typed.

use crate::game::{Move, PieceShape};
use crate::view::{Control, ControlState};
use crate::workbench::Workbench;

/// Later lines get no button. `variation N` goes to any.
const MAX_VARIATIONS: usize = 100;

pub(super) type Button = Control<String>;

/// What can be done with the game. A button keeps its place from move to move.
pub(super) fn for_game(bench: &Workbench, can_resume: bool) -> Vec<Button> {
    let state = bench.state();
    let stack = bench.stack();
    let mut buttons = vec![
        Button::new("Undo", "undo").only_if(stack.plies() > 0),
        Button::new("Redo", "redo").only_if(!stack.undone().is_empty()),
    ];
    let hint = Button::new("Hint", "hint").only_if(!stack.is_over());
    let why = Button::new("Why?", "why")
        .with_detail("Why the computer made its last move")
        .only_if(stack.plies() > 0);
    let go = match state.mover_name() {
        _ if state.is_chance() => Button::new("Draw a branch", "go"),
        mover => Button::new(format!("Move for {mover}"), "go"),
    };
    let go = go.with_detail("The computer makes this move");
    if state.is_written_tree() {
        buttons.extend([hint, why, go.only_if(!stack.is_over())]);
    } else if stack.is_over() {
        let again = Button::new("Play again", "new").main_if(true);
        buttons.extend([Button::new("Review", "review"), why, again]);
    } else {
        let restart = if can_resume && bench.is_blank() {
            Button::new("Resume", "resume").with_detail("Go on with your last game")
        } else {
            Button::new("New", "new").only_if(!bench.is_blank())
        };
        buttons.extend([hint, why, go.main_if(bench.is_computers_turn()), restart]);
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
    // The signs of chess go from the queen down to the knight.
    let sign_promoted_to = |&choice: &Move| {
        let &square = clicked.last()?;
        match state.diagram_after(choice)?.piece(square)?.shape {
            PieceShape::Figurine(_, sign) => Some(sign),
            _ => None,
        }
    };
    moves.sort_by_cached_key(sign_promoted_to);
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
