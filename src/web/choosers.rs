//! The settings that the page offers with no typing of commands.

use serde::Serialize;

use super::buttons::Button;
use crate::command::{Computer, SettingName};
use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Depth, Side};
use crate::strength::Strength;
use crate::view::text;
use crate::workbench::Workbench;

/// No list of levels is longer. Any other depth can be typed.
const MAX_LEVELS: usize = 16;

const PLAYOUTS: [u32; 5] = [10, 100, 1_000, 10_000, 100_000];

const SEARCHES: [(Algorithm, &str); 7] = [
    (Algorithm::Random, "Random"),
    (Algorithm::Average, "Averaging"),
    (Algorithm::Expectimax, "Expectimax"),
    (Algorithm::Minimax, "Minimax"),
    (Algorithm::AlphaBeta, "Alpha-beta"),
    (Algorithm::Mcts, "Monte Carlo"),
    (Algorithm::Perfect, "Perfect play"),
];

/// Each has a button for each value. It has none where the setting plays no part.
#[derive(Debug, Serialize)]
pub(super) struct Choosers {
    pub side: Vec<Button>,
    pub level: Vec<Button>,
    pub playouts: Vec<Button>,
    pub search: Vec<Button>,
}

/// The evaluation function, and what it may be made of.
#[derive(Debug, Serialize)]
pub(super) struct FormulaEditor {
    pub formula: String,
    pub named: Vec<Button>,
    /// Each name and meaning.
    pub terms: Vec<(String, String)>,
}

impl Choosers {
    pub(super) fn of(bench: &Workbench) -> Self {
        let state = bench.state();
        let player = bench.player();
        let usual = Player::default_for(state);
        let mut choosers = Self {
            side: Vec::new(),
            level: Vec::new(),
            playouts: Vec::new(),
            search: chooser(
                SettingName::Search,
                SEARCHES.map(|(search, name)| (search, name.to_owned())),
                player.algorithm,
                usual.algorithm,
            ),
        };
        if !state.is_written_tree() {
            choosers.side = sides(bench);
        }
        if player.algorithm.looks_ahead() && state.uses_depth() {
            let depths = levels(bench.stack().start());
            choosers.level = chooser(SettingName::Depth, depths, player.depth, usual.depth);
        }
        if player.algorithm == Algorithm::Mcts {
            let counts = PLAYOUTS.map(|count| (count, count.to_string()));
            choosers.playouts = chooser(
                SettingName::Playouts,
                counts,
                player.playouts,
                usual.playouts,
            );
        }
        choosers
    }
}

fn levels(start: &State) -> impl Iterator<Item = (Depth, String)> {
    let plies = (1..start.plies_left()).take(MAX_LEVELS);
    let depths = plies.map(Depth::Plies).chain([Depth::Full]);
    depths.map(|depth| (depth, depth.to_string()))
}

/// Choosing the game's own value unsets the setting, so that the next game has its own too.
fn chooser<T: PartialEq + ToString>(
    name: SettingName,
    offered: impl IntoIterator<Item = (T, String)>,
    current: T,
    usual: T,
) -> Vec<Button> {
    let button = |value: &T, label: String| {
        let button = if *value == usual {
            Button::new(format!("{label} (default)"), format!("set {name} default"))
        } else {
            Button::new(label, format!("set {name} {}", value.to_string()))
        };
        button.main_if(*value == current)
    };
    let mut buttons = Vec::new();
    let mut has_current = false;
    for (value, label) in offered {
        has_current |= value == current;
        buttons.push(button(&value, label));
    }
    if !has_current {
        buttons.push(button(&current, current.to_string()));
    }
    buttons
}

/// The sides that the person may take. The computer moves at once if that makes it its turn.
fn sides(bench: &Workbench) -> Vec<Button> {
    let state = bench.state();
    let current = bench.settings().computer();
    let with_colour = |side: Side, place: usize| match state.info().colours {
        Some(colours) => format!("{side} ({:?})", colours[place]),
        None => side.to_string(),
    };
    let mut sides = vec![
        (Computer::O, with_colour(Side::X, 0)),
        (Computer::X, with_colour(Side::O, 1)),
        (Computer::None, "Both sides".into()),
    ];
    if current == Computer::Both {
        sides.push((current, "Neither".into()));
    }
    let button = |(computer, label): (Computer, String)| {
        let moves_now = computer.plays(state.turn()) && !bench.stack().is_over();
        let then = if moves_now { "\ngo" } else { "" };
        Button::new(label, format!("set computer {computer}{then}")).main_if(computer == current)
    };
    sides.into_iter().map(button).collect()
}

impl FormulaEditor {
    /// `None` where the search rates no board.
    pub(super) fn of(bench: &Workbench) -> Option<Self> {
        let state = bench.state();
        let player = bench.player();
        let named = |(label, strength): (&str, Strength)| {
            Button::new(label, format!("set strength {strength}"))
                .with_detail(state.formula(&strength).to_string())
        };
        let names = [("Basic", Strength::Basic), ("Improved", Strength::Improved)];
        (!state.is_written_tree() && player.algorithm.looks_ahead()).then(|| Self {
            formula: state.formula(&player.strength).to_string(),
            named: names.map(named).into(),
            terms: text::help::terms_of(state),
        })
    }
}
