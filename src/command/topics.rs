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
    ("alpha-beta", Topic::Setting(SettingName::Search)),
    ("tie", Topic::Setting(SettingName::Ties)),
    ("threat", Topic::Setting(SettingName::Strength)),
    ("threats", Topic::Setting(SettingName::Strength)),
    ("board", Topic::Command("show")),
    ("moves", Topic::Command("show")),
    ("words", Topic::Words),
    ("glossary", Topic::Words),
];

/// The words of the subject that the output uses. Each has its other forms, and its meaning.
pub(crate) const GLOSSARY: &[(&[&str], &str)] = &[
    (
        &["ply", "plies"],
        "One move by one side. Your move and the reply are two plies.",
    ),
    (
        &["node", "nodes", "position"],
        "One position in the tree. `show nodes` counts those that the search visits.",
    ),
    (&["root"], "The node that the search starts from."),
    (
        &["child", "children", "branch", "reply", "replies"],
        "A node that is one move on from another.",
    ),
    (
        &["leaf", "leaves", "horizon"],
        "A node where the search stops, because the game is over or the depth is used up.",
    ),
    (
        &["value", "values"],
        "What a node is worth to one side. A leaf has its result or its strength, and any other \
         node gets its value from its children.",
    ),
    (
        &["estimate", "evaluation", "heuristic"],
        "A guess at the value of an unfinished game. On a board it is the strength.",
    ),
    (
        &["MAX", "MIN"],
        "MAX is the side that the values count for, and takes the greatest. MIN takes the least.",
    ),
    (
        &["sequence", "sequences", "mean"],
        "The moves from a node to a leaf. `average` takes the mean of their values.",
    ),
    (
        &["alpha", "beta"],
        "Alpha is the most that MAX is already sure of, and beta the least that MIN is. \
         Only a value in the window between them can matter.",
    ),
    (
        &["pruned", "prune", "pruning", "cut"],
        "Never looked at. Alpha-beta cuts off a node's other moves once one shows that the node \
         will not be chosen.",
    ),
    (
        &["bound", "exact", "<=", ">="],
        "All that is known of a value after a cut: <=2 is at most 2, and >=2 at least 2.",
    ),
    (
        &["hit", "hits", "transposition"],
        "A node whose value is in the table, since other moves led to the same position.",
    ),
    (
        &["playout", "visit", "visits", "reward"],
        "One random game to the end, under `mcts`. Its reward is 1 for a win and 0 for a loss.",
    ),
    (
        &["UCB", "UCT"],
        "A move's mean reward, plus a bonus for having few visits. The next playout takes the \
         move with the greatest.",
    ),
];

/// What teachers run from the shell. `help examine` tells of them all.
pub(crate) const SHELL_COMMANDS: [&str; 4] = ["examine", "starter", "tournament", "verify"];

pub(super) fn names(commands: &'static [Entry]) -> impl Iterator<Item = &'static str> {
    let general = GENERAL.iter().map(|(name, _)| *name);
    commands
        .iter()
        .map(|entry| entry.name)
        .chain(general)
        .chain(SettingName::names())
        .chain(GLOSSARY.iter().map(|(words, _)| words[0]))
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
        None => "`help commands` and `help words` list what there is.".to_owned(),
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
    if let Some(index) = GLOSSARY
        .iter()
        .position(|(words, _)| is_among(words.to_vec()))
    {
        return Some(Topic::Word(index));
    }
    let mut with_named_values = [SettingName::Search, SettingName::Strength].into_iter();
    let setting = SettingName::named(word)
        .or_else(|| with_named_values.find(|name| is_among(name.choices())));
    setting.map(Topic::Setting)
}
