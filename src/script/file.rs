//! A file, which may hold several games.

use super::allowance::Allowance;
use super::item::Item;
use super::records::{RecordKind, read_records};
use super::tidy::tidy;
use super::{Script, ScriptError, decode, read};
use crate::base::Watch;
use crate::games::MoveText;

pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScriptFile {
    /// A faulty game of a list does not spoil the others.
    pub games: Vec<Result<Script, ScriptError>>,
    pub layout: FileLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileLayout {
    OneGame,
    OneGameWithComments,
    /// Games that are known by their numbers. There may be just one.
    List,
}

impl ScriptFile {
    /// `extension` is in lower case, and says which reader the file needs.
    pub(crate) fn read(bytes: &[u8], extension: &str, watch: &Watch) -> Result<Self, ScriptError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ScriptError::new(format_args!(
                "The file is too large: the limit is {} MiB. Split it.",
                MAX_FILE_BYTES >> 20
            )));
        }
        let text = decode(bytes);
        match RecordKind::of(extension, &text) {
            Some(kind) => Ok(Self {
                games: read_records(&text, kind, watch)?,
                layout: FileLayout::List,
            }),
            None => Self::read_json(&text, watch),
        }
    }

    fn read_json(text: &str, watch: &Watch) -> Result<Self, ScriptError> {
        let allowance = Allowance::new(watch);
        let tidied = tidy(text)?;
        let whole = Item::whole(&tidied.json)?;
        let Some(items) = list_of_games(whole) else {
            let layout = if tidied.had_comments {
                FileLayout::OneGameWithComments
            } else {
                FileLayout::OneGame
            };
            let games = vec![Ok(read::script(whole, &allowance)?)];
            return Ok(Self { games, layout });
        };
        let mut games = Vec::new();
        for item in items {
            games.push(read::script(item, &allowance));
            allowance.check()?;
        }
        Ok(Self {
            games,
            layout: FileLayout::List,
        })
    }
}

impl Script {
    /// Reads a game that plywise itself wrote or has built in.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ScriptError> {
        let file = ScriptFile::read(bytes, "json", &Watch::default())?;
        match <[_; 1]>::try_from(file.games) {
            Ok([game]) => game,
            Err(_) => Err(ScriptError::new("There are several games. Keep one.")),
        }
    }
}

/// The games, if the value is a list of games and not of one game's steps.
fn list_of_games(whole: Item<'_>) -> Option<Vec<Item<'_>>> {
    if whole.is_object() && whole.field("moves").is_none() {
        let games = whole.field("games")?.list()?;
        return (!games.is_empty()).then_some(games);
    }
    let items = whole.list()?;
    let has_whole_game = items.iter().any(|item| item.field("moves").is_some());
    let starts_with_step = !items.first()?.is_object() || is_step(items[0]);
    let is_games = (has_whole_game && !starts_with_step) || are_lists_of_moves(&items);
    is_games.then_some(items)
}

fn is_step(object: Item<'_>) -> bool {
    let mut keys = ["move", "row", "run"].into_iter();
    object.field("moves").is_none() && keys.any(|key| object.field(key).is_some())
}

/// Pairs of numbers are moves, and rows of one length may be a board or a tree.
fn are_lists_of_moves(items: &[Item<'_>]) -> bool {
    let Some(rows) = items
        .iter()
        .map(|item| item.list())
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let word = |item: &Item<'_>| item.word("").unwrap_or_default();
    let is_pair = |row: &Vec<Item<'_>>| {
        row.len() == 2 && row.iter().all(|item| word(item).parse::<usize>().is_ok())
    };
    let is_surely_move = |item: &Item<'_>| {
        item.is_object() || matches!(MoveText::read(&word(item)), Ok(MoveText::Name(..)))
    };
    let lengths_differ = rows.iter().any(|row| row.len() != rows[0].len());
    !rows.iter().any(is_pair) && (lengths_differ || rows.iter().flatten().any(is_surely_move))
}
