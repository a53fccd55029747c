//! The settings, and the grammar of their values.

use std::fmt;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::value;

use super::arguments::within;
use super::{Change, Command, Query};
use crate::base::syntax::{
    Parsed, SyntaxError, expect, keyword, natural, next_word, one_of, parse_all, refuse,
    skip_blanks, unknown,
};
use crate::base::words::worded;
use crate::games::Numbering;
use crate::games::{parse_strength, side};
use crate::player::{Algorithm, Depth, Player, Ties};
use crate::search::{Cutoff, Frontier, MAX_PLAYOUTS, Order, Side};
use crate::strength::Strength;

worded! {
    pub(crate) enum SettingName {
        Search = "search",
        Depth = "depth",
        Strength = "strength",
        Computer = "computer",
        First = "first",
        Ties = "ties",
        Seed = "seed",
        Numbering = "numbering",
        Playouts = "playouts",
        Cutoff = "cutoff",
        Order = "order",
        Frontier = "frontier",
    }
}

worded! {
    /// The sides that the computer plays.
    pub(crate) enum Computer {
        O = "o",
        X = "x",
        Both = "both",
        None = "none",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Search(Algorithm),
    Depth(Depth),
    Strength(Strength),
    Computer(Computer),
    First(Side),
    Ties(Ties),
    Seed(u64),
    Numbering(Numbering),
    Playouts(u32),
    Cutoff(Cutoff),
    Order(Order),
    Frontier(Frontier),
}

impl Computer {
    pub(crate) fn plays(self, side: Side) -> bool {
        matches!(
            (self, side),
            (Self::Both, _) | (Self::X, Side::X) | (Self::O, Side::O)
        )
    }
}

impl SettingName {
    pub(crate) fn named(word: &str) -> Option<Self> {
        let others = [
            ("level", Self::Depth),
            ("skill", Self::Depth),
            ("opponent", Self::Search),
        ];
        Self::WORDS
            .iter()
            .chain(&others)
            .find(|(name, _)| name.eq_ignore_ascii_case(word))
            .map(|(_, name)| *name)
    }

    /// The words that it takes, apart from numbers and formulas.
    pub(crate) fn choices(self) -> Vec<&'static str> {
        fn words<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
            table.iter().map(|(word, _)| *word).collect()
        }
        match self {
            Self::Search => words(Algorithm::WORDS),
            Self::Depth => vec!["full"],
            Self::Strength => words(&Strength::NAMED),
            Self::Computer => words(Computer::WORDS),
            Self::First => vec!["x", "o"],
            Self::Ties => words(Ties::WORDS),
            Self::Seed | Self::Playouts => Vec::new(),
            Self::Numbering => words(Numbering::WORDS),
            Self::Cutoff => words(Cutoff::WORDS),
            Self::Order => words(Order::WORDS),
            Self::Frontier => words(Frontier::WORDS),
        }
    }

    /// Reads a value of this setting, and nothing else.
    pub(crate) fn read(self, text: &str) -> Result<Setting, SyntaxError> {
        parse_all(text, |input| self.parse(input))
    }

    fn parse(self, input: &str) -> Parsed<'_, Setting> {
        match self {
            Self::Search => algorithm.map(Setting::Search).parse(input),
            Self::Depth => expect("a depth: a number of plies, or `full`", depth)
                .map(Setting::Depth)
                .parse(input),
            Self::Strength => parse_strength.map(Setting::Strength).parse(input),
            Self::Computer => one_of("a side for the computer", Computer::WORDS)
                .map(Setting::Computer)
                .parse(input),
            Self::First => expect("x or o", side).map(Setting::First).parse(input),
            Self::Ties => one_of("a tie rule", Ties::WORDS)
                .map(Setting::Ties)
                .parse(input),
            Self::Seed => expect("a whole number, 0 or more", natural)
                .map(Setting::Seed)
                .parse(input),
            Self::Numbering => one_of("a numbering", Numbering::WORDS)
                .map(Setting::Numbering)
                .parse(input),
            Self::Playouts => {
                let playouts = expect(
                    "a number of playouts",
                    within("The number of playouts", 1..=MAX_PLAYOUTS.into()),
                );
                playouts
                    .map(|playouts| Setting::Playouts(playouts as u32))
                    .parse(input)
            }
            Self::Cutoff => one_of("a cutoff", Cutoff::WORDS)
                .map(Setting::Cutoff)
                .parse(input),
            Self::Order => alt((
                value(Order::Centre, keyword("center")),
                one_of("an order", Order::WORDS),
            ))
            .map(Setting::Order)
            .parse(input),
            Self::Frontier => one_of("a frontier", Frontier::WORDS)
                .map(Setting::Frontier)
                .parse(input),
        }
    }
}

impl Setting {
    pub(crate) fn name(&self) -> SettingName {
        match self {
            Self::Search(_) => SettingName::Search,
            Self::Depth(_) => SettingName::Depth,
            Self::Strength(_) => SettingName::Strength,
            Self::Computer(_) => SettingName::Computer,
            Self::First(_) => SettingName::First,
            Self::Ties(_) => SettingName::Ties,
            Self::Seed(_) => SettingName::Seed,
            Self::Numbering(_) => SettingName::Numbering,
            Self::Playouts(_) => SettingName::Playouts,
            Self::Cutoff(_) => SettingName::Cutoff,
            Self::Order(_) => SettingName::Order,
            Self::Frontier(_) => SettingName::Frontier,
        }
    }

    /// The player with this setting, if it is one of a player's.
    pub(crate) fn apply(&self, player: Player) -> Player {
        match self.clone() {
            Self::Search(algorithm) => Player {
                algorithm,
                ..player
            },
            Self::Depth(depth) => Player { depth, ..player },
            Self::Strength(strength) => Player { strength, ..player },
            Self::Ties(ties) => Player { ties, ..player },
            Self::Playouts(playouts) => Player { playouts, ..player },
            Self::Cutoff(cutoff) => Player { cutoff, ..player },
            Self::Order(order) => Player { order, ..player },
            Self::Frontier(frontier) => Player { frontier, ..player },
            Self::Computer(_) | Self::First(_) | Self::Seed(_) | Self::Numbering(_) => player,
        }
    }
}

/// The value alone, as [`SettingName::read`] reads it.
impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(value) => value.fmt(out),
            Self::Depth(value) => value.fmt(out),
            Self::Strength(value) => value.fmt(out),
            Self::Computer(value) => value.fmt(out),
            Self::First(value) => value.to_string().to_lowercase().fmt(out),
            Self::Ties(value) => value.fmt(out),
            Self::Seed(value) => value.fmt(out),
            Self::Numbering(value) => value.fmt(out),
            Self::Playouts(value) => value.fmt(out),
            Self::Cutoff(value) => value.fmt(out),
            Self::Order(value) => value.fmt(out),
            Self::Frontier(value) => value.fmt(out),
        }
    }
}

fn algorithm(input: &str) -> Parsed<'_, Algorithm> {
    alt((
        value(Algorithm::AlphaBeta, keyword("alpha-beta")),
        one_of("a search", Algorithm::WORDS),
    ))
    .parse(input)
}

fn depth(input: &str) -> Parsed<'_, Depth> {
    let plies = within("The depth", 1..=u64::MAX)
        .map(|plies| plies.try_into().map_or(Depth::Full, Depth::Plies));
    alt((plies, value(Depth::Full, keyword("full")))).parse(input)
}

/// What follows a setting's name and any `=`, and the setting if it is one.
fn name(input: &str) -> (&str, Option<SettingName>) {
    let word = next_word(input).split('=').next().unwrap_or_default();
    let rest = skip_blanks(&skip_blanks(input)[word.len()..]);
    (
        rest.strip_prefix('=').unwrap_or(rest),
        SettingName::named(word),
    )
}

/// What follows `set`.
pub(super) fn set(input: &str) -> Parsed<'_, Command> {
    let (rest, Some(name)) = name(input) else {
        return match next_word(input) {
            "" => Ok((input, Query::Settings.into())),
            word => refuse(
                word,
                unknown(
                    "a setting",
                    word,
                    SettingName::WORDS.iter().map(|(name, _)| *name),
                ),
            ),
        };
    };
    let change = alt((
        value(Change::Unset(name), keyword("default")),
        (|input| name.parse(input)).map(Change::Set),
    ));
    change.map(Command::from).parse(rest)
}

/// `SEARCH [depth N] [playouts N] [strength S]`, in any order after the search.
pub(super) fn player(input: &str) -> Parsed<'_, Vec<Setting>> {
    let (mut rest, search) = SettingName::Search.parse(input)?;
    let mut settings = vec![search];
    while let (
        start,
        Some(name @ (SettingName::Depth | SettingName::Playouts | SettingName::Strength)),
    ) = name(rest)
    {
        let (after, setting) = name.parse(start)?;
        settings.push(setting);
        rest = after;
    }
    Ok((rest, settings))
}

/// Reads a player such as `average depth 2`, as the settings that it names.
pub(crate) fn read_player(text: &str) -> Result<Vec<Setting>, SyntaxError> {
    parse_all(text, player)
}
