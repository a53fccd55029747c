//! Reading a script's steps, and the settings that it or one of its steps has.

use super::item::Item;
use super::keys::{KeySet, Object};
use super::move_list::{may_be_pairs, split_moves};
use crate::base::Json;
use crate::base::syntax::{next_word, unknown};
use crate::base::words::excerpt;
use crate::command::{Change, Command, MAX_LINE_BYTES, Request, Setting, SettingName, split};
use crate::game::MoveText;
use crate::script::limits::{Allowance, check_steps};
use crate::script::{Mover, ScriptError, Step, StepKind};
use crate::search::Side;

const A_MOVE: &str = r#"a move such as "b2", 5 or [2, 2]"#;

pub(in crate::script) const STEP_KEYS: KeySet = KeySet {
    known: &[
        "move",
        "row",
        "col",
        "column",
        "player",
        "computer",
        "run",
        "note",
        "expect",
        "chosen_with",
    ],
    misnomers: &[
        ("move", "cell"),
        ("player", "side mark symbol"),
        ("run", "command cmd"),
    ],
};
const CELL_KEYS: KeySet = KeySet {
    known: &["row", "col", "column"],
    misnomers: &[],
};

/// Reads a list of steps, or moves in one text.
pub(in crate::script) fn read(
    moves: Item<'_>,
    allowance: &Allowance<'_>,
) -> Result<Vec<Step>, ScriptError> {
    if let Some(items) = moves.list() {
        return read_each(items, allowance, step);
    }
    let text = moves.text("a list of moves")?;
    steps_in_text(&text, allowance).map_err(|error| error.on_line(moves.line()))
}

pub(in crate::script) fn steps_in_text(
    text: &str,
    allowance: &Allowance<'_>,
) -> Result<Vec<Step>, ScriptError> {
    if may_be_pairs(text) {
        return Err(ScriptError::new(
            "Those numbers could be cells, or rows and columns. Write a list: [1, 2] or [[1, 2]].",
        ));
    }
    read_each(split_moves(text), allowance, |word| {
        let move_text = MoveText::read_any(word).map_err(ScriptError::new)?;
        Ok(StepKind::plain_move(move_text).into())
    })
}

/// Reads the parts of a list of steps. An error says which part it is in.
fn read_each<T>(
    parts: Vec<T>,
    allowance: &Allowance<'_>,
    read_one: impl Fn(T) -> Result<Step, ScriptError>,
) -> Result<Vec<Step>, ScriptError> {
    check_steps(parts.len())?;
    let mut steps = Vec::new();
    for (part, number) in parts.into_iter().zip(1..) {
        allowance.check()?;
        let step = read_one(part).map_err(|error| error.at(format_args!("move {number}")))?;
        if let Some(game) = step.new_game() {
            allowance.count(game);
        }
        steps.push(step);
    }
    Ok(steps)
}

fn step(item: Item<'_>) -> Result<Step, ScriptError> {
    if !item.is_object() {
        return Ok(StepKind::plain_move(move_text(item)?).into());
    }
    let object = STEP_KEYS.sort(item.fields()?)?;
    let mut kind = step_kind(item, &object)?;
    if let StepKind::Move { player, by, .. } = &mut kind {
        *player = object.read("player", side)?;
        *by = object.read("computer", mover)?.unwrap_or(Mover::Person);
    } else if let Some(stray) = object.get("player").or(object.get("computer")) {
        return Err(stray.error("Only a move has a player. Remove this key."));
    }
    if let Some(stray) = object.get("chosen_with")
        && !matches!(
            kind,
            StepKind::Move {
                by: Mover::Computer,
                ..
            }
        )
    {
        return Err(stray
            .error(r#"`chosen_with` goes with "computer": true. Add that, or remove this key."#));
    }
    Ok(Step {
        kind,
        computer_settings: object.read("chosen_with", settings)?.unwrap_or_default(),
        expect: object.read("expect", expectation)?,
        remarks: object.remarks,
    })
}

fn step_kind(item: Item<'_>, object: &Object<'_>) -> Result<StepKind, ScriptError> {
    let pair = row_and_column(item, object)?;
    let says_something = object.remarks.note.is_some() || object.get("expect").is_some();
    match (object.get("move"), pair, object.get("run")) {
        (Some(written), None, None) => Ok(StepKind::plain_move(move_text(written)?)),
        (None, Some(pair), None) => Ok(StepKind::plain_move(pair)),
        (None, None, Some(command)) => run(command),
        (None, None, None) if says_something && object.remarks.extra.is_empty() => {
            Ok(StepKind::Nothing)
        }
        (None, None, None) => Err(item.error("A step needs `move`, or `row` and `col`, or `run`.")),
        _ => Err(item.error("A step has one move or one command. Make it two steps.")),
    }
}

fn move_text(item: Item<'_>) -> Result<MoveText, ScriptError> {
    if let Some(&[row, col]) = item.list().as_deref() {
        return Ok(MoveText::RowColumn(index(row)?, index(col)?));
    }
    if item.is_object() {
        let object = CELL_KEYS.sort(item.fields()?)?;
        return match row_and_column(item, &object)? {
            Some(pair) if object.remarks.is_empty() => Ok(pair),
            _ => Err(item.expected(A_MOVE)),
        };
    }
    let word = item.word(A_MOVE)?;
    // Only the game can say whether a word is a move, but -1 and 2.5 never are.
    let is_odd_number = !item.raw().starts_with('"') && word.contains(['-', '.', 'e', 'E']);
    match MoveText::read_any(&word) {
        Ok(move_text) if !is_odd_number => Ok(move_text),
        // The class's own game may call a move anything.
        Err(_) if item.raw().starts_with('"') && !word.trim().is_empty() => {
            Ok(MoveText::Word(word))
        }
        _ => Err(item.expected(A_MOVE)),
    }
}

fn row_and_column(item: Item<'_>, object: &Object<'_>) -> Result<Option<MoveText>, ScriptError> {
    match (object.get("row"), object.get("col"), object.get("column")) {
        (None, None, None) => Ok(None),
        (Some(row), Some(col), None) | (Some(row), None, Some(col)) => {
            Ok(Some(MoveText::RowColumn(index(row)?, index(col)?)))
        }
        _ => Err(item.error("Give one `row` and one `col`.")),
    }
}

fn index(item: Item<'_>) -> Result<usize, ScriptError> {
    item.whole_number("a row or a column: a whole number, 0 or more")
}

fn side(item: Item<'_>) -> Result<Side, ScriptError> {
    match item.word("X or O")?.to_uppercase().as_str() {
        "X" | "MAX" => Ok(Side::X),
        "O" | "MIN" => Ok(Side::O),
        _ => Err(item.expected("X or O")),
    }
}

fn mover(item: Item<'_>) -> Result<Mover, ScriptError> {
    match item.raw().trim_matches('"').to_lowercase().as_str() {
        "true" => Ok(Mover::Computer),
        "false" => Ok(Mover::Person),
        _ => Err(item.expected("true or false")),
    }
}

fn expectation(item: Item<'_>) -> Result<Json, ScriptError> {
    if !item.is_object() {
        return Err(item.expected("an object in { }"));
    }
    item.json()
}

fn run(item: Item<'_>) -> Result<StepKind, ScriptError> {
    let text = item.text("a command")?;
    if text.len() > MAX_LINE_BYTES {
        return Err(item.error(format_args!(
            "That command is too long: the limit is {} KiB.",
            MAX_LINE_BYTES >> 10
        )));
    }
    let mut kinds = Vec::new();
    for command in text.split(['\n', '\r']).flat_map(split) {
        kinds.push(command_step(command).map_err(|message| item.error(message))?);
    }
    if kinds.len() != 1 {
        return Err(item.error("`run` holds one command. Give each a step of its own."));
    }
    Ok(kinds.remove(0))
}

fn command_step(text: &str) -> Result<StepKind, String> {
    match Command::read(text).map_err(|error| error.to_string())? {
        Command::Request(Request::Change(Change::Move(move_text))) => {
            Ok(StepKind::plain_move(move_text))
        }
        Command::Request(request) => Ok(StepKind::Run(text.to_owned(), Box::new(request))),
        Command::IoCommand(_) => Err(format!(
            "A script may not run `{}`: nothing in a script touches a file, asks for input or \
             quits. Remove the step.",
            excerpt(next_word(text))
        )),
    }
}

pub(super) fn settings(object: Item<'_>) -> Result<Vec<Setting>, ScriptError> {
    let mut settings: Vec<Setting> = Vec::new();
    for (key, item) in object.fields()? {
        let Some(name) = SettingName::named(key.trim()) else {
            let names = SettingName::names();
            return Err(item.error(unknown("a setting", &key, names)));
        };
        if settings.iter().any(|earlier| earlier.name() == name) {
            return Err(item.error(format_args!(
                "The setting `{name}` is there twice. Keep one."
            )));
        }
        let is_default = item.is_null() || item.raw().eq_ignore_ascii_case(r#""default""#);
        if !is_default {
            settings.push(setting(name, item)?);
        }
    }
    Ok(settings)
}

pub(super) fn setting(name: SettingName, item: Item<'_>) -> Result<Setting, ScriptError> {
    let word = item.word("a word or a number")?;
    name.read(&word)
        .map_err(|error| item.error(format_args!("In `{name}`: {error}")))
}
