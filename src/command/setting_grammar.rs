//! The grammar of `set`, and of a player such as `minimax depth 2`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::combinator::{opt, value, verify};

use super::{Change, Command, Query, Setting, SettingName, SettingValues};
use crate::base::syntax::{
    Parsed, SyntaxError, fraction, keyword, next_word, parse_all, refuse, skip_blanks, symbol,
    unknown,
};
use crate::base::words::nearest;
use crate::player::Player;

impl SettingName {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|(_, name)| *name)
    }

    pub(crate) fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::WORDS.iter().map(|(word, _)| *word)
    }

    /// The setting with this name or alias, in any case.
    pub(crate) fn named(word: &str) -> Option<Self> {
        let is_called = |(name, setting): &&(&str, Self)| {
            let mut names = setting.info().aliases.iter().chain([name]);
            names.any(|name| name.eq_ignore_ascii_case(word))
        };
        Self::WORDS
            .iter()
            .find(is_called)
            .map(|(_, setting)| *setting)
    }

    /// Whether a word is so unlike every setting that `set` takes it for a tree's unknown.
    pub(crate) fn leaves_free(word: &str) -> bool {
        Self::named(word).is_none() && nearest(word, Self::names()).is_none()
    }

    /// The message for a word that names no setting. It offers the advanced ones only to someone who seems to mean one.
    pub(crate) fn not_one(word: &str) -> String {
        let is_near = nearest(word, Self::names()).is_some();
        let offered = Self::WORDS
            .iter()
            .filter(|(_, name)| is_near || !name.info().is_advanced);
        unknown("a setting", word, offered.map(|(word, _)| *word))
    }

    /// The words that it takes, apart from numbers and formulas.
    pub(crate) fn choices(self) -> Vec<&'static str> {
        (self.info().words)()
    }

    /// Reads a value of this setting, and nothing else.
    pub(crate) fn read(self, text: &str) -> Result<Setting, SyntaxError> {
        parse_all(text, |input| self.parse(input))
    }
}

impl Setting {
    /// The player with this setting, if it is one of a player's.
    pub(crate) fn apply(&self, player: Player) -> Player {
        let mut values = SettingValues::with_player(player);
        self.store_in(&mut values);
        values.player
    }
}

/// What follows `set`.
pub(super) fn set(input: &str) -> Parsed<'_, Command> {
    let Some((rest, name)) = setting_name(input) else {
        return match next_word(input) {
            "" => Ok((input, Query::Settings.into())),
            word => try_for_unknown(input).or_else(|_| refuse(word, SettingName::not_one(word))),
        };
    };
    let unset = value(Change::Unset(name), keyword("default"));
    let set = (|input| name.parse(input)).map(Change::Set);
    alt((unset, set)).map(Command::from).parse(rest)
}

/// `x 5`, `x = 7/3` or `x default`.
fn try_for_unknown(input: &str) -> Parsed<'_, Command> {
    let is_part_of_a_name = |next: char| next.is_alphanumeric() || "_'".contains(next);
    let name = verify(take_while1(is_part_of_a_name), SettingName::leaves_free);
    let tried = alt((fraction.map(Some), value(None, keyword("default"))));
    (name, opt(symbol('=')), tried)
        .map(|(name, _, tried): (&str, _, _)| Change::Try(name.to_owned(), tried).into())
        .parse(skip_blanks(input))
}

/// A search, and then such settings as `depth N` and `strength S` in any order.
/// The search may be left out, and a named strength needs no `strength` before it.
pub(super) fn player(input: &str) -> Parsed<'_, Vec<Setting>> {
    let (mut rest, first) = match player_setting(input)? {
        (rest, Some(setting)) => (rest, setting),
        (_, None) => SettingName::Search.parse(input)?,
    };
    let mut settings = vec![first];
    while let (end, Some(setting)) = player_setting(rest)? {
        settings.push(setting);
        rest = end;
    }
    Ok((rest, settings))
}

fn player_setting(input: &str) -> Parsed<'_, Option<Setting>> {
    let is_next = |word: &&str| word.eq_ignore_ascii_case(next_word(input));
    let (start, name) = match setting_name(input) {
        Some((start, name)) if name.info().is_part_of_player => (start, name),
        _ if SettingName::Strength.choices().iter().any(is_next) => (input, SettingName::Strength),
        _ => return Ok((input, None)),
    };
    let (rest, setting) = name.parse(start)?;
    Ok((rest, Some(setting)))
}

/// Reads a player such as `average depth 2`, as the settings that it names.
pub(crate) fn read_player(text: &str) -> Result<Vec<Setting>, SyntaxError> {
    parse_all(text, player)
}

/// What follows a setting's name and any `=`, and the setting.
fn setting_name(input: &str) -> Option<(&str, SettingName)> {
    let word = next_word(input).split('=').next()?;
    let rest = skip_blanks(&skip_blanks(input)[word.len()..]);
    Some((
        rest.strip_prefix('=').unwrap_or(rest),
        SettingName::named(word)?,
    ))
}
