//! Reading a game: its keys, its variations, and whether a file has several.

use std::collections::HashSet;
use std::sync::Arc;

use super::format::{file_keys, is_setting, read_format};
use super::item::Item;
use super::keys::{KeySet, Object};
use super::steps;
use crate::command::{Setting, SettingName};
use crate::game::{MoveText, Numbering};
use crate::games::{SavedBook, State, read_game};
use crate::script::limits::{Allowance, check_steps};
use crate::script::{Heading, Script, ScriptError, WrittenVariation};

const VARIATION_KEYS: KeySet = KeySet {
    known: &["number", "from", "after", "moves"],
    misnomers: &[],
};

pub(in crate::script) fn script(
    whole: Item<'_>,
    allowance: &Allowance<'_>,
) -> Result<Script, ScriptError> {
    if whole.is_list() {
        return Ok(Script {
            moves: steps::read(whole, allowance)?,
            ..Script::default()
        });
    }
    if !whole.is_object() {
        return Err(whole.expected(r#"a list of moves, or {"moves": [...]}"#));
    }
    let fields = whole.fields()?;
    // This comes first, since a newer format may have keys that would be taken for slips.
    let format = read_format(&fields)?;
    let object = file_keys(format).sort(fields)?;
    check_own_keys(whole, &object, format)?;
    let Some(moves) = object.get("moves") else {
        return Err(whole.error(r#"There is no `moves`. Add "moves": [...], even if it is empty."#));
    };
    // These come before any formula, which may use their terms.
    let rulebooks = object.read("rulebooks", rulebooks)?.unwrap_or_default();
    let (game, start) = game_and_start(&object)?;
    if let Some(game) = &game {
        allowance.count(game);
    }
    let read_steps = |list| steps::read(list, allowance);
    Ok(Script {
        game,
        start,
        rulebooks,
        numbering: object.read("numbering", numbering)?,
        settings: object
            .read("settings", steps::settings)?
            .unwrap_or_default(),
        before: object.read("before", read_steps)?.unwrap_or_default(),
        moves: read_steps(moves)?,
        redo: object.read("redo", read_steps)?.unwrap_or_default(),
        variations: object
            .read("variations", |list| variations(list, allowance))?
            .unwrap_or_default(),
        heading: Heading {
            title: object.read("title", |title| title.text("text"))?,
            remarks: object.remarks,
        },
    })
}

fn rulebooks(list: Item<'_>) -> Result<Vec<Arc<SavedBook>>, ScriptError> {
    let book = |item: Item<'_>| {
        let damaged = |cause| item.error(format_args!("These answers are damaged: {cause}."));
        SavedBook::read(item.raw()).map(Arc::new).map_err(damaged)
    };
    let items = list.list().ok_or_else(|| list.expected("a list"))?;
    items.into_iter().map(book).collect()
}

/// Refuses unknown keys that show a misunderstanding.
fn check_own_keys(whole: Item<'_>, object: &Object<'_>, format: u64) -> Result<(), ScriptError> {
    let own = &object.remarks.extra;
    if object.get("moves").is_none() && own.contains_key("children") {
        return Err(ScriptError::new(
            "This is a tree that `export` wrote. A game is written by `save`.",
        ));
    }
    match own.keys().find(|key| is_setting(key, format)) {
        Some(key) => Err(whole.error(format_args!(
            r#"`{key}` is a setting. Move it into "settings": {{...}}."#
        ))),
        None => Ok(()),
    }
}

fn game_and_start(object: &Object<'_>) -> Result<(Option<State>, Option<String>), ScriptError> {
    let start = object.read("start", text_or_list)?;
    let name = object.read("game", |game| game.text("a game's name"))?;
    let named = object.get("game").zip(name);
    let Some(tree) = object.get("tree") else {
        let game = named.map(|(item, name)| exact_game(item, &name));
        return Ok((game.transpose()?, start));
    };
    if let Some((item, name)) = named
        && !name.trim().eq_ignore_ascii_case("tree")
    {
        return Err(
            item.error(r#"A file with a `tree` has "game": "tree". Remove one of the two."#)
        );
    }
    // For a tree, `start` says who moves at the root.
    let name = format!("tree {} {}", text_or_list(tree)?, start.unwrap_or_default());
    Ok((Some(exact_game(tree, &name)?), None))
}

fn exact_game(item: Item<'_>, name: &str) -> Result<State, ScriptError> {
    let game = read_game(name).map_err(|error| item.error(error))?;
    game.exact().map_err(|error| item.error(error))
}

/// A list is handed on as it was written: the readers of boards and of trees both know lists.
fn text_or_list(item: Item<'_>) -> Result<String, ScriptError> {
    if item.is_list() {
        Ok(item.raw().to_owned())
    } else {
        item.text("text or a list")
    }
}

fn numbering(item: Item<'_>) -> Result<Numbering, ScriptError> {
    match steps::setting(SettingName::Numbering, item)? {
        Setting::Numbering(numbering) => Ok(numbering),
        _ => Err(item.expected("0, 1 or numpad")),
    }
}

/// They are a flat list, so no limit on nesting can be met.
fn variations(
    list: Item<'_>,
    allowance: &Allowance<'_>,
) -> Result<Vec<WrittenVariation>, ScriptError> {
    let items = list
        .list()
        .ok_or_else(|| list.expected("a list of variations"))?;
    // The line in `moves` is one more.
    let lines = items.len() + 1;
    let mut numbers = HashSet::new();
    let mut variations = Vec::new();
    let mut all_steps = 0;
    for item in items {
        allowance.check()?;
        let variation = variation(item, allowance)?;
        all_steps += variation.moves.len();
        check_steps(all_steps)?;
        if let Some(from) = variation.from
            && !numbers.contains(&from)
        {
            return Err(item.error(format_args!(
                "No earlier variation has the number {from}. \
                 To branch off from `moves`, leave `from` out."
            )));
        }
        if let Some(number) = variation.number
            && !((1..=lines).contains(&number) && numbers.insert(number))
        {
            return Err(item.error(format_args!(
                "Give each variation a `number` of its own, from 1 to {lines}, or none."
            )));
        }
        variations.push(variation);
    }
    Ok(variations)
}

fn variation(item: Item<'_>, allowance: &Allowance<'_>) -> Result<WrittenVariation, ScriptError> {
    let object = VARIATION_KEYS.sort(item.fields()?)?;
    let whole_number = |item: Item<'_>| item.whole_number("a whole number, 0 or more");
    let after = object.read("after", whole_number)?;
    let moves = object.read("moves", |moves| steps::read(moves, allowance))?;
    match (after, moves) {
        (Some(after), Some(moves)) if object.remarks.is_empty() => Ok(WrittenVariation {
            number: object.read("number", whole_number)?,
            from: object.read("from", whole_number)?,
            after,
            moves,
        }),
        _ => Err(item.error(
            "A variation has `after` and `moves`, and may have `number` and `from`. \
             Anything else goes beside one of its moves.",
        )),
    }
}

/// The games, if the value is a list of games and not of one game's steps.
pub(in crate::script) fn list_of_games(whole: Item<'_>) -> Option<Vec<Item<'_>>> {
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
