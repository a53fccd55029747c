//! What a person can ask for, and the grammar for asking.
//! One table feeds the parser, the help and completion.

mod arguments;
mod entry;

mod kinds;
mod line_grammar;
mod picture;
mod read;
mod setting;
mod setting_grammar;
mod setting_kinds;
mod split;
mod table;
mod table_game;
mod table_study;
#[cfg(test)]
mod tests;
mod topics;

pub(crate) use entry::{Entry, Follows, Group};

pub(crate) use kinds::{About, Change, Command, Edit, Export, IoCommand, Query, Request, Topic};
pub(crate) use picture::{Format, InnerValues, PictureOf, Thinning, TreeOptions};
pub(crate) use setting::{Setting, SettingName};
pub(crate) use setting_grammar::read_player;
pub(crate) use setting_kinds::{Computer, SettingValues, Takes};
pub(crate) use split::{MAX_LINE_BYTES, split};
pub(crate) use table::COMMANDS;
pub(crate) use topics::{GLOSSARY, SHELL_COMMANDS};
