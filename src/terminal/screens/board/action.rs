//! What a key or a click asks for, and the commands that do it.

use crossterm::event::KeyCode;

use crate::game::Move;
use crate::search::{Algorithm, Depth};
use crate::workbench::Workbench;

/// From the weakest to the strongest.
const OPPONENTS: &[Algorithm] = &[
    Algorithm::Random,
    Algorithm::Average,
    Algorithm::Mcts,
    Algorithm::Expectimax,
    Algorithm::Minimax,
    Algorithm::AlphaBeta,
    Algorithm::Perfect,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Play(Move),
    /// A click on a square that completes no move.
    Square(usize),
    /// An arrow key: so many rows down and columns across.
    Arrow(isize, isize),
    /// To the next square or button that can be clicked.
    Tab,
    Undo,
    Redo,
    New,
    Resume,
    Go,
    Why,
    Review,
    Opponent,
    Easier,
    Harder,
    First,
    Values,
    /// Closes what is open, or stops the running job.
    Escape,
    Quit,
}

impl Action {
    pub(super) fn of_key(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Up => Self::Arrow(-1, 0),
            KeyCode::Down => Self::Arrow(1, 0),
            KeyCode::Left => Self::Arrow(0, -1),
            KeyCode::Right => Self::Arrow(0, 1),
            KeyCode::Tab => Self::Tab,
            KeyCode::Char('u') | KeyCode::Backspace => Self::Undo,
            KeyCode::Char('r') => Self::Redo,
            KeyCode::Char('n') => Self::New,
            KeyCode::Char('e') => Self::Resume,
            KeyCode::Char('g') => Self::Go,
            KeyCode::Char('w') => Self::Why,
            KeyCode::Char('o') => Self::Opponent,
            KeyCode::Char('-') => Self::Easier,
            KeyCode::Char('+' | '=') => Self::Harder,
            KeyCode::Char('s') => Self::First,
            KeyCode::Char('v') => Self::Values,
            KeyCode::Char('q') => Self::Quit,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }

    /// What a person would type to do the same. Some actions only change the screen.
    pub(super) fn commands(self, bench: &Workbench) -> Vec<String> {
        let command = match self {
            Self::Play(choice) => format!("move {}", bench.line_as_typed(&[choice])),
            Self::Undo => "undo".into(),
            Self::Redo => "redo".into(),
            Self::New => "new".into(),
            Self::Resume => "resume".into(),
            Self::Go => "go".into(),
            Self::Why if bench.has_opponent() => "review".into(),
            Self::Why => "why".into(),
            Self::Review => "review".into(),
            Self::Opponent => format!("set search {}", next_opponent(bench)),
            Self::Easier => format!("set depth {}", changed_depth(bench, -1)),
            Self::Harder => format!("set depth {}", changed_depth(bench, 1)),
            Self::First => return change_who_starts(bench),
            Self::Square(_)
            | Self::Arrow(..)
            | Self::Tab
            | Self::Values
            | Self::Escape
            | Self::Quit => return Vec::new(),
        };
        vec![command]
    }

    /// Whether it is worth more than the computer's move. A stray click on the board is not.
    pub(super) fn stops_thinking(self) -> bool {
        self.stops_valuing() && !matches!(self, Self::Play(_) | Self::Values)
    }

    pub(super) fn stops_valuing(self) -> bool {
        !matches!(self, Self::Square(_) | Self::Arrow(..) | Self::Tab)
    }
}

fn next_opponent(bench: &Workbench) -> Algorithm {
    let current = bench.player().algorithm;
    let place = OPPONENTS.iter().position(|&opponent| opponent == current);
    OPPONENTS[place.map_or(0, |place| (place + 1) % OPPONENTS.len())]
}

fn changed_depth(bench: &Workbench, change: i32) -> Depth {
    let whole_game = bench.state().start(bench.settings().first()).plies_left();
    bench.player().depth.changed_by(change, whole_game)
}

/// Before the person has moved, the game starts over, so that the computer opens if it should.
fn change_who_starts(bench: &Workbench) -> Vec<String> {
    let mut commands = vec![format!("set first {}", bench.settings().first().other())];
    let computer = bench.settings().computer();
    let mut history = bench.stack().history();
    let only_computer_moved = history.all(|(state, _)| computer.plays(state.turn()));
    if only_computer_moved && bench.stack().start().is_opening() {
        commands.push("new".into());
    }
    commands
}
