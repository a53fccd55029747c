//! What a key or a click asks for, and the commands that do it.

use crossterm::event::KeyCode;

use crate::games::tic_tac_toe::Cell;
use crate::player::{Algorithm, Depth};
use crate::workbench::Workbench;

/// From the weakest to the strongest.
const OPPONENTS: [Algorithm; 6] = [
    Algorithm::Random,
    Algorithm::Average,
    Algorithm::Mcts,
    Algorithm::Minimax,
    Algorithm::AlphaBeta,
    Algorithm::Perfect,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Place(Cell),
    /// An arrow key: so many rows down and columns across.
    Arrow(isize, isize),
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
    /// Closes what is open, or stops the work in hand.
    Escape,
    Quit,
}

impl Action {
    pub(super) fn of_key(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Up => Self::Arrow(-1, 0),
            KeyCode::Down | KeyCode::Tab => Self::Arrow(1, 0),
            KeyCode::Left => Self::Arrow(0, -1),
            KeyCode::Right => Self::Arrow(0, 1),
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
        let (player, cells) = (
            bench.player(),
            bench.rules().map_or(1, |rules| rules.cells().len()),
        );
        let level = if let Depth::Plies(plies) = player.depth {
            plies.min(cells)
        } else {
            cells
        };
        let set_level = |level: u32| {
            if level >= cells {
                "set depth full".into()
            } else {
                format!("set depth {}", level.max(1))
            }
        };
        let command = match self {
            Self::Place(cell) => bench.state().name(cell.into()),
            Self::Undo => "undo".into(),
            Self::Redo => "redo".into(),
            Self::New => "new".into(),
            Self::Resume => "resume".into(),
            Self::Go => "go".into(),
            Self::Why => "why".into(),
            Self::Review => "review".into(),
            Self::Opponent => {
                let next = OPPONENTS
                    .iter()
                    .cycle()
                    .skip_while(|&&opponent| opponent != player.algorithm)
                    .nth(1);
                format!("set search {}", next.unwrap_or(&Algorithm::Random))
            }
            Self::Easier => set_level(level - 1),
            Self::Harder => set_level(level + 1),
            Self::First => {
                // Before the person has moved, the game starts over, so that the computer opens if it should.
                let computer = bench.settings().computer();
                let is_untouched = bench
                    .stack()
                    .history()
                    .all(|(state, _)| computer.plays(state.turn()))
                    && bench
                        .stack()
                        .start()
                        .board()
                        .is_some_and(|board| board.position.taken().is_empty());
                let set = format!("set first {}", bench.settings().first().other());
                return [set]
                    .into_iter()
                    .chain(is_untouched.then(|| "new".into()))
                    .collect();
            }
            Self::Arrow(..) | Self::Values | Self::Escape | Self::Quit => return Vec::new(),
        };
        vec![command]
    }

    /// Whether it is worth more than the computer's move. A stray click on the board is not.
    pub(super) fn stops_thinking(self) -> bool {
        !matches!(self, Self::Place(_) | Self::Arrow(..) | Self::Values)
    }

    pub(super) fn stops_valuing(self) -> bool {
        !matches!(self, Self::Arrow(..))
    }
}
