//! The state, and what each command does to it. Nothing here reads or writes anything.

mod bench;
mod change;
mod context;
mod current_game;
mod failure;
mod loading;
mod move_note;
mod navigating;
mod opponent;
mod origin;
mod playing;
mod query;
mod questions;
mod replacing;
mod report;
mod request;
mod saving;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod trees;
mod variations;
mod why;

pub(crate) use bench::Workbench;
pub(crate) use context::{Context, Source};
use current_game::CurrentGame;
pub(crate) use failure::Failure;
pub(crate) use opponent::OutsideOpponent;
pub(crate) use origin::FileOrigin;
pub(crate) use query::lesson_titles;
pub(crate) use replacing::GAMES_KEPT;
pub(crate) use report::{
    GameEvent, GameReport, ListedGame, Notice, Report, SettingsEvent, SettingsReport, StrengthOf,
};
pub(crate) use settings::Settings;
