//! Reading a script. It gives the game that its author meant, or an error: never another game.

use super::allowance::Allowance;
use super::format::{file_keys, is_setting, read_format};
use super::item::Item;
use super::keys::Object;
use super::{Heading, Script, ScriptError, settings, steps, variations};
use crate::command::{Setting, SettingName};
use crate::games::{Numbering, State, read_game};

pub(super) fn script(whole: Item<'_>, allowance: &Allowance<'_>) -> Result<Script, ScriptError> {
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
    let (game, start) = game_and_start(&object)?;
    if let Some(game) = &game {
        allowance.count(game);
    }
    let read_steps = |list| steps::read(list, allowance);
    Ok(Script {
        game,
        start,
        numbering: object.read("numbering", numbering)?,
        settings: object.read("settings", settings::read)?.unwrap_or_default(),
        before: object.read("before", read_steps)?.unwrap_or_default(),
        moves: read_steps(moves)?,
        redo: object.read("redo", read_steps)?.unwrap_or_default(),
        variations: object
            .read("variations", |list| variations::read(list, allowance))?
            .unwrap_or_default(),
        heading: Heading {
            title: object.read("title", |title| title.text("text"))?,
            remarks: object.remarks,
        },
    })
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
    match settings::setting(SettingName::Numbering, item)? {
        Setting::Numbering(numbering) => Ok(numbering),
        _ => Err(item.expected("0, 1 or numpad")),
    }
}
