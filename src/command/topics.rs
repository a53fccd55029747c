//! What `help` can be asked about.

use super::{COMMANDS, Command, Entry, Query, SettingName};
use crate::base::syntax::{Parsed, next_word, refuse, skip_blanks};
use crate::base::words::{excerpt, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// By its name in the table.
    Command(&'static str),
    Setting(SettingName),
    Settings,
    Games,
    Tree,
}

const GENERAL: &[(&str, Topic)] = &[
    ("settings", Topic::Settings),
    ("games", Topic::Games),
    ("rules", Topic::Games),
    ("tree", Topic::Tree),
    ("cells", Topic::Setting(SettingName::Numbering)),
    ("searches", Topic::Setting(SettingName::Search)),
    ("board", Topic::Command("show")),
    ("moves", Topic::Command("show")),
    ("nodes", Topic::Command("show")),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS
        .iter()
        .map(|entry| entry.name)
        .chain(GENERAL.iter().map(|(name, _)| *name))
}

pub(super) fn help(input: &str) -> Parsed<'_, Command> {
    let (first, end) = (next_word(input), &input[input.len()..]);
    // `help show tree` and `help set depth` are about their second word.
    let second = next_word(&skip_blanks(input)[first.len()..]);
    match (topic(second).or_else(|| topic(first)), first) {
        (None, "") => Ok((end, Query::Help(None).into())),
        (None, _) => {
            let guess = nearest(
                first,
                names().chain(SettingName::WORDS.iter().map(|(name, _)| *name)),
            );
            let way_out = guess.map_or("`help` lists the topics.".into(), |guess| {
                format!("Did you mean `{guess}`?")
            });
            refuse(
                first,
                format!("There is no help on `{}`. {way_out}", excerpt(first)),
            )
        }
        (topic, _) => Ok((end, Query::Help(topic).into())),
    }
}

fn topic(word: &str) -> Option<Topic> {
    let general = GENERAL
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
        .map(|(_, topic)| *topic);
    let is_its_value = |name: &SettingName| {
        name.choices()
            .iter()
            .any(|choice| choice.eq_ignore_ascii_case(word))
    };
    let setting = SettingName::named(word).or_else(|| {
        [SettingName::Search, SettingName::Strength]
            .into_iter()
            .find(is_its_value)
    });
    general
        .or(Entry::named(word).map(|entry| Topic::Command(entry.name)))
        .or(setting.map(Topic::Setting))
}
