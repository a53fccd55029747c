//! What `help` can be asked about.

use super::{Command, Entry, Query, SettingName, Topic};
use crate::base::syntax::{Parsed, next_word, refuse, skip_blanks};
use crate::base::words::{excerpt, nearest};
use crate::games::game_words;

/// The topics that are neither a command nor a setting.
const GENERAL: &[(&str, Topic)] = &[
    ("settings", Topic::Settings),
    ("games", Topic::Games),
    ("rules", Topic::Rules),
    ("commands", Topic::Commands),
    ("examine", Topic::Examine),
    ("tree", Topic::Tree),
    ("trees", Topic::Tree),
    ("homework", Topic::Tree),
    ("chance", Topic::Tree),
    ("score", Topic::Command("show")),
    ("cells", Topic::Setting(SettingName::Numbering)),
    ("searches", Topic::Setting(SettingName::Search)),
    ("board", Topic::Command("show")),
    ("moves", Topic::Command("show")),
    ("nodes", Topic::Command("show")),
];

/// What teachers run from the shell. `help examine` tells of them all.
pub(crate) const SHELL_COMMANDS: [&str; 3] = ["examine", "starter", "tournament"];

pub(super) fn names(commands: &'static [Entry]) -> impl Iterator<Item = &'static str> {
    let general = GENERAL.iter().map(|(name, _)| *name);
    commands
        .iter()
        .map(|entry| entry.name)
        .chain(general)
        .chain(SettingName::names())
}

/// What follows `help`.
pub(super) fn help<'a>(input: &'a str, commands: &'static [Entry]) -> Parsed<'a, Command> {
    let first = next_word(input);
    // `help show tree` and `help set depth` are about their second word.
    let second = next_word(&skip_blanks(input)[first.len()..]);
    let topic = topic(second, commands).or_else(|| topic(first, commands));
    if topic.is_some() || first.is_empty() {
        return Ok((&input[input.len()..], Query::Help(topic).into()));
    }
    let remedy = match nearest(first, names(commands)) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => "`help` lists the topics.".to_owned(),
    };
    refuse(
        first,
        format!("There is no help on `{}`. {remedy}", excerpt(first)),
    )
}

fn topic(word: &str, commands: &'static [Entry]) -> Option<Topic> {
    let is_among = |words: Vec<&str>| words.iter().any(|other| other.eq_ignore_ascii_case(word));
    if let Some((_, topic)) = GENERAL
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
    {
        return Some(*topic);
    }
    if let Some(entry) = commands.iter().find(|entry| entry.is_called(word)) {
        return Some(Topic::Command(entry.name));
    }
    if is_among(SHELL_COMMANDS.to_vec()) {
        return Some(Topic::Examine);
    }
    if is_among(game_words()) {
        return Some(Topic::Games);
    }
    let mut with_named_values = [SettingName::Search, SettingName::Strength].into_iter();
    let setting = SettingName::named(word)
        .or_else(|| with_named_values.find(|name| is_among(name.choices())));
    setting.map(Topic::Setting)
}
