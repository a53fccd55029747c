//! A row of the table of commands.

use super::Command;
use crate::base::syntax::Parsed;
use crate::base::words::worded;

worded! {
    /// What a person wants to do.
    pub(crate) enum Group {
        Play = "Play",
        Look = "See the search",
        Judge = "Judge moves",
        Keep = "Keep",
        Teach = "Learn and teach",
        Other = "Other",
    }
}

/// What may follow a command's name, for completion.
#[derive(Clone, Copy)]
pub(crate) enum Follows {
    Nothing,
    Words(fn() -> Vec<&'static str>),
    Cell,
    Setting,
    Players,
    /// Or one of these words.
    File(&'static [&'static str]),
    FileOrLesson,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub name: &'static str,
    /// Other words that people try.
    pub aliases: &'static [&'static str],
    pub group: Group,
    /// What follows the name.
    pub usage: &'static str,
    pub summary: &'static str,
    pub example: &'static str,
    pub follows: Follows,
    pub(super) parse: for<'a> fn(&'a str) -> Parsed<'a, Command>,
}

impl Entry {
    pub(super) fn is_called(&self, word: &str) -> bool {
        let mut names = self.aliases.iter().chain([&self.name]);
        names.any(|name| name.eq_ignore_ascii_case(word))
    }
}
