//! The settings: all of them, or the one that has just changed.

use super::{aside, say};
use crate::command::{Setting, SettingName};
use crate::player::Algorithm;
use crate::view::{Align, Line, Text, Tone};
use crate::workbench::GameReport;

pub(super) fn show(
    all: &[Setting],
    chosen: &[SettingName],
    changed: Option<SettingName>,
    current: &GameReport,
) -> Text {
    let Some(setting) = all.iter().find(|setting| Some(setting.name()) == changed) else {
        let row = |setting: &Setting| {
            let is_set = chosen.contains(&setting.name());
            let value = if is_set {
                Tone::Strong
                    .on(setting.to_string())
                    .and(Tone::Dim, "  (set by you)")
            } else {
                setting.to_string().into()
            };
            vec![Line::from(format!("  {}", setting.name())), value]
        };
        return Text::table(&[Align::Left; 2], all.iter().map(row)).then(aside(
            "`set NAME VALUE` changes one. `help settings` explains them.",
        ));
    };
    say(format!("{} is now {setting}.", setting.name()))
        .then(remark(setting, all, current).map(aside).unwrap_or_default())
}

/// Why a change may seem to do nothing.
fn remark(setting: &Setting, all: &[Setting], current: &GameReport) -> Option<String> {
    let state = current.stack.now();
    let search = all.iter().find_map(|setting| {
        if let Setting::Search(search) = setting {
            Some(*search)
        } else {
            None
        }
    })?;
    let only_under = |used: Algorithm| {
        (search != used)
            .then(|| format!("It matters under `set search {used}`. The search is {search}."))
    };
    match setting {
        Setting::Depth(_) | Setting::Strength(_) if state.board().is_none() => {
            Some("It plays no part in a homework tree.".into())
        }
        Setting::Depth(_) | Setting::Strength(_) if !search.looks_ahead() => {
            Some(format!("It plays no part under {search}."))
        }
        Setting::Playouts(_) => only_under(Algorithm::Mcts),
        Setting::Cutoff(_) => only_under(Algorithm::AlphaBeta),
        Setting::Frontier(_) => only_under(Algorithm::Average),
        Setting::First(_)
            if state
                .board()
                .is_none_or(|board| !board.position.taken().is_empty()) =>
        {
            Some("It applies from the next empty board.".into())
        }
        Setting::Computer(_) | Setting::First(_)
            if state.board().is_some()
                && !state.is_over()
                && current.computer.plays(state.turn()) =>
        {
            Some(format!(
                "It is {}'s turn: type `go` to let the computer move.",
                state.turn()
            ))
        }
        _ => None,
    }
}
