//! The settings: all of them, or the one that has just changed.

use super::notes;
use crate::base::words::listed;
use crate::command::{Computer, Setting, SettingName};
use crate::search::Algorithm;
use crate::view::{Align, Line, Text, Tone, advice, aside, say};
use crate::workbench::{SettingsEvent, SettingsReport};

pub(crate) fn show(report: &SettingsReport) -> Text {
    let text = tell(report);
    if report.put_moves_aside {
        return text
            .then(aside("The moves taken back went with the old game."))
            .then(advice("`resume` brings back that game."));
    }
    text
}

fn tell(report: &SettingsReport) -> Text {
    let now = |name: &SettingName| {
        let setting = report.all.iter().find(|setting| setting.name() == *name);
        setting.map(Setting::to_string).unwrap_or_default()
    };
    match &report.event {
        SettingsEvent::Shown => table(report),
        SettingsEvent::Changed(name) => {
            let change = match name {
                SettingName::Computer => who_plays(report.current.computer).to_owned(),
                _ => format!("{name} is now {}.", now(name)),
            };
            let remark = remark(*name, report).map(aside).unwrap_or_default();
            say(change).then(remark).then(wait_for_go(*name, report))
        }
        SettingsEvent::Reset(cleared) if cleared.is_empty() => {
            say("Every setting has its default already.")
        }
        SettingsEvent::Reset(cleared) => {
            let defaults = cleared.iter().map(|name| format!("{name} {}", now(name)));
            say(format!("Back to {}.", listed(defaults, "and")))
        }
    }
}

fn who_plays(computer: Computer) -> &'static str {
    match computer {
        Computer::O => "You play X, and the computer O.",
        Computer::X => "You play O, and the computer X.",
        Computer::Both => "The computer plays both sides.",
        Computer::None => "You play both sides.",
    }
}

fn wait_for_go(name: SettingName, report: &SettingsReport) -> Text {
    let state = report.current.stack.now();
    let turn = state.turn();
    let is_computers_turn =
        !state.is_written_tree() && !state.is_over() && report.current.computer.plays(turn);
    let has_changed_turn =
        name == SettingName::Computer || name == SettingName::First && state.is_opening();
    if is_computers_turn && has_changed_turn {
        return advice(format!(
            "It is {turn}'s turn: type `go` to let the computer move."
        ));
    }
    Text::default()
}

fn table(report: &SettingsReport) -> Text {
    let row = |setting: &Setting| {
        let value = if report.chosen.contains(&setting.name()) {
            Tone::Strong
                .on(setting.to_string())
                .and(Tone::Dim, "  (set by you)")
        } else {
            setting.to_string().into()
        };
        vec![Line::from(format!("  {}", setting.name())), value]
    };
    Text::table(&[Align::Left; 2], report.listed().map(row)).then(aside(
        "`set NAME VALUE` changes one. `help settings` explains them.",
    ))
}

/// Why a change may seem to do nothing.
fn remark(name: SettingName, report: &SettingsReport) -> Option<String> {
    let state = report.current.stack.now();
    match name {
        SettingName::Depth if !state.uses_depth() => {
            Some("It plays no part in a homework tree that has no estimates.".into())
        }
        SettingName::Strength if state.is_written_tree() => {
            Some("It plays no part in a homework tree.".into())
        }
        SettingName::First if !state.is_opening() => {
            Some("It applies from the next empty board.".into())
        }
        SettingName::Search
        | SettingName::Deepening
        | SettingName::Budget
        | SettingName::Table
        | SettingName::Quiescence
        | SettingName::Window
        | SettingName::Bounds => {
            let idle = notes::idle_settings(&report.player, state);
            (!idle.is_empty()).then(|| idle.join(" "))
        }
        _ => unused_under(name, report.player.algorithm),
    }
}

/// Says so if a setting plays no part in a search.
fn unused_under(name: SettingName, search: Algorithm) -> Option<String> {
    let plays_a_part = name.info().only_under?;
    if plays_a_part(search) {
        return None;
    }
    let mut users = Algorithm::WORDS
        .iter()
        .filter(|(_, other)| plays_a_part(*other));
    Some(match (users.next(), users.next()) {
        (Some((only, _)), None) => {
            format!("It matters under `set search {only}`. The search is {search}.")
        }
        _ => format!("It plays no part under {search}."),
    })
}
