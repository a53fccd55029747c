//! The board's buttons, and what a key or a click asks for.

use crate::game::Move;
use crate::search::{Algorithm, Depth};
use crate::view::Control;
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
    /// The next character of a move or an answer.
    Type(char),
    Erase,
    /// Enter, after some typing.
    Submit,
    Run(&'static str),
    /// The control at this place among those of the lesson or the quiz.
    OfStudy(usize),
    NextOpponent,
    /// So many plies deeper.
    Deeper(i32),
    OtherSideStarts,
    Values,
    /// Closes what is open, or stops the running job.
    Escape,
    Quit,
}

impl Action {
    /// What a person would type at the prompt to do the same. Some actions only change the screen.
    pub(super) fn commands(
        self,
        bench: &Workbench,
        typed: &str,
        of_study: &[Control<String>],
    ) -> Vec<String> {
        match self {
            Self::Submit => vec![typed.trim().to_owned()],
            Self::OfStudy(place) => vec![of_study[place].command.clone()],
            Self::Play(choice) => vec![format!("move {}", bench.line_as_typed(&[choice]))],
            Self::Run(command) => vec![command.to_owned()],
            Self::NextOpponent => vec![format!("set search {}", next_opponent(bench))],
            Self::Deeper(change) => vec![format!("set depth {}", changed_depth(bench, change))],
            Self::OtherSideStarts => change_who_starts(bench),
            Self::Square(_)
            | Self::Arrow(..)
            | Self::Tab
            | Self::Type(_)
            | Self::Erase
            | Self::Values
            | Self::Escape
            | Self::Quit => Vec::new(),
        }
    }

    /// Whether it is worth more than the computer's move. A stray click on the board is not.
    pub(super) fn stops_thinking(self) -> bool {
        self.stops_valuing() && !matches!(self, Self::Play(_) | Self::Submit | Self::Values)
    }

    pub(super) fn stops_valuing(self) -> bool {
        !matches!(
            self,
            Self::Square(_) | Self::Arrow(..) | Self::Tab | Self::Type(_) | Self::Erase
        )
    }
}

/// Those beside the board, row by row.
pub(super) fn controls(
    bench: &Workbench,
    pass: Option<Action>,
    shows_values: bool,
) -> Vec<Vec<Control<Action>>> {
    let run = |key, label, command| Control::on_key(key, label, Action::Run(command));
    let player = bench.player();
    let first = bench.settings().first();
    let starter = if bench.settings().computer().plays(first) {
        "computer"
    } else {
        "you"
    };
    let values = if shows_values {
        "Values: on"
    } else {
        "Values: off"
    };
    let opponent = format!("Opponent: {}", player.algorithm);
    let level = format!("Level {}", player.depth);
    let starts = format!("Starts: {first} ({starter})");
    // A program has no search to explain or to set.
    let has_search = !bench.has_opponent();
    let has_level = has_search && player.algorithm.looks_ahead();
    vec![
        Vec::from_iter(pass.map(|pass| Control::on_key("p", "Pass", pass))),
        vec![run("u", "Undo", "undo"), run("r", "Redo", "redo")],
        vec![run("n", "New game", "new")],
        vec![run("e", "Earlier game (resume)", "resume")],
        vec![run("g", "Computer moves", "go")],
        vec![
            run("w", "Why that move?", "why").only_if(has_search),
            run("w", "Review the game", "review").only_if(!has_search),
        ],
        vec![],
        vec![Control::on_key("o", opponent, Action::NextOpponent).only_if(has_search)],
        vec![
            Control::on_key("-", level, Action::Deeper(-1)).only_if(has_level),
            Control::on_key("+", "", Action::Deeper(1)).only_if(has_level),
        ],
        vec![Control::on_key("s", starts, Action::OtherSideStarts)],
        vec![Control::on_key("v", values, Action::Values)],
        vec![],
        vec![Control::on_key("q", "Quit", Action::Quit)],
    ]
}

/// Those of the dialog at the end of a game.
pub(super) fn endings() -> [Control<Action>; 3] {
    [
        Control::on_key("p", "Play again", Action::Run("new")),
        Control::on_key("r", "Review", Action::Run("review")),
        Control::on_key("q", "Quit", Action::Quit),
    ]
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
