//! Reading a script's list of moves and commands.

use super::json::Item;
use super::read::{Keyed, Misnomers};
use super::{MAX_STEPS, Mover, ScriptError, Step, StepKind};
use crate::base::syntax::{is_blank, next_word};
use crate::base::words::{excerpt, grouped};
use crate::command::{Change, Command, MAX_LINE_BYTES, Request, read_move_text, split};
use crate::games::MoveText;
use crate::search::Side;

const KEYS: &[&str] = &[
    "move", "row", "col", "column", "player", "computer", "run", "note", "expect",
];
const MISNOMERS: Misnomers = &[
    ("move", &["cell"]),
    ("player", &["side", "mark", "symbol"]),
    ("run", &["command", "cmd"]),
];
const A_MOVE: &str = r#"a move such as "b2", 5 or [2, 2]"#;

pub(super) fn read(moves: Item<'_>) -> Result<Vec<Step>, ScriptError> {
    let numbered = |(step, number): (Result<Step, ScriptError>, usize)| match number {
        ..=MAX_STEPS => step.map_err(|error| error.at(format_args!("move {number}"))),
        _ => Err(moves.error(format_args!(
            "There are too many steps: the limit is {}. Split the file.",
            grouped(MAX_STEPS)
        ))),
    };
    if let Some(items) = moves.list() {
        return items.into_iter().map(step).zip(1..).map(numbered).collect();
    }
    let text = moves.text("a list of moves")?;
    if may_be_pairs(&text) {
        return Err(moves.error(
            "Those numbers could be cells, or rows and columns. Write a list: [1, 2] or [[1, 2]].",
        ));
    }
    let read = |word: &str| {
        read_move_text(word)
            .map(|move_text| by_a_person(move_text).into())
            .map_err(|error| moves.error(error))
    };
    words(&text).map(read).zip(1..).map(numbered).collect()
}

/// Whether bare numbers are parted in two ways, as in `1 2, 3 4`, or are just two with a comma.
fn may_be_pairs(text: &str) -> bool {
    let gaps = text
        .trim_matches(|character: char| !character.is_ascii_digit())
        .split(|character: char| character.is_ascii_digit());
    let kinds: Vec<_> = gaps
        .filter(|gap| !gap.is_empty())
        .map(|gap| [',', ';', '\n'].map(|mark| gap.contains(mark)))
        .collect();
    let is_bare = text.chars().all(|character| {
        character.is_ascii_digit() || is_blank(character) || ",;".contains(character)
    });
    // `1,2 3,4` is pairs beyond doubt.
    let is_joined = kinds.len() > 1
        && text
            .split_whitespace()
            .all(|word| matches!(read_move_text(word), Ok(MoveText::RowColumn(..))));
    is_bare
        && !is_joined
        && (kinds.iter().any(|kind| *kind != kinds[0]) || kinds == [[true, false, false]])
}

/// The moves of `"b2 a1, c1"` or `"1,1 (2, 2)"`. A comma parts moves unless it joins a row to its column.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut bracketed = false;
    let parts = text.split(move |character: char| {
        bracketed = matches!(character, '(' | '[') || bracketed && !matches!(character, ')' | ']');
        !bracketed && (is_blank(character) || character == ';')
    });
    let is_pair = |word: &str| word.starts_with(['(', '[']) || read_move_text(word).is_ok();
    let words = parts.map(|word| word.trim_matches(','));
    words
        .flat_map(move |word| word.splitn(if is_pair(word) { 1 } else { usize::MAX }, ','))
        .filter(|word| !word.is_empty())
}

fn by_a_person(move_text: MoveText) -> StepKind {
    StepKind::Move {
        move_text,
        player: None,
        by: Mover::Person,
    }
}

fn step(item: Item<'_>) -> Result<Step, ScriptError> {
    if !item.is_object() {
        return Ok(by_a_person(move_text(item)?).into());
    }
    let keyed = Keyed::sort(item, KEYS, MISNOMERS)?;
    let pair = row_and_column(item, &keyed)?;
    let mut kind = match (keyed.get("move"), pair, keyed.get("run")) {
        (Some(written), None, None) => by_a_person(move_text(written)?),
        (None, Some(move_text), None) => by_a_person(move_text),
        (None, None, Some(command)) => run(command)?,
        (None, None, None) if keyed.remarks.note.is_some() && keyed.remarks.extra.is_empty() => {
            StepKind::Nothing
        }
        (None, None, None) if keyed.get("expect").is_some() && keyed.remarks.extra.is_empty() => {
            StepKind::Nothing
        }
        (None, None, None) => {
            return Err(item.error("A step needs `move`, or `row` and `col`, or `run`."));
        }
        _ => return Err(item.error("A step has one move or one command. Make it two steps.")),
    };
    match (&mut kind, keyed.get("player").or(keyed.get("computer"))) {
        (StepKind::Move { player, by, .. }, _) => {
            *player = keyed.get("player").map(side).transpose()?;
            *by = keyed.get("computer").map_or(Ok(Mover::Person), mover)?;
        }
        (_, Some(stray)) => return Err(stray.error("Only a move has a player. Remove this key.")),
        (_, None) => {}
    }
    let expect = keyed
        .get("expect")
        .map(|expect| expect.fields().and_then(|_| expect.json()))
        .transpose()?;
    Ok(Step {
        kind,
        expect,
        remarks: keyed.remarks,
    })
}

fn move_text(item: Item<'_>) -> Result<MoveText, ScriptError> {
    match item.list().as_deref() {
        Some(&[row, col]) => Ok(MoveText::RowColumn(index(row)?, index(col)?)),
        None if item.is_object() => {
            let keyed = Keyed::sort(item, &["row", "col", "column"], &[])?;
            row_and_column(item, &keyed)?
                .filter(|_| keyed.remarks.is_empty())
                .ok_or_else(|| item.expected(A_MOVE))
        }
        _ => read_move_text(&item.word(A_MOVE)?).map_err(|_| item.expected(A_MOVE)),
    }
}

fn row_and_column(item: Item<'_>, keyed: &Keyed<'_>) -> Result<Option<MoveText>, ScriptError> {
    match (keyed.get("row"), keyed.get("col"), keyed.get("column")) {
        (None, None, None) => Ok(None),
        (Some(row), Some(col), None) | (Some(row), None, Some(col)) => {
            Ok(Some(MoveText::RowColumn(index(row)?, index(col)?)))
        }
        _ => Err(item.error("Give one `row` and one `col`.")),
    }
}

fn index(item: Item<'_>) -> Result<usize, ScriptError> {
    const WANTED: &str = "a row or a column: a whole number, 0 or more";
    item.word(WANTED)?
        .parse()
        .map_err(|_| item.expected(WANTED))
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

fn run(item: Item<'_>) -> Result<StepKind, ScriptError> {
    let text = item.text("a command")?;
    if text.len() > MAX_LINE_BYTES {
        return Err(item.error(format_args!(
            "That command is too long: the limit is {} KiB.",
            MAX_LINE_BYTES >> 10
        )));
    }
    let mut requests = Vec::new();
    for command in text.split(['\n', '\r']).flat_map(split) {
        match Command::read(command).map_err(|error| item.error(error))? {
            Command::Request(request) => requests.push((command, request)),
            Command::IoCommand(_) => {
                return Err(item.error(format_args!(
                    "A script may not run `{}`: nothing in a script touches a file, asks for input or quits. Remove the step.",
                    excerpt(next_word(command))
                )));
            }
        }
    }
    match <[_; 1]>::try_from(requests) {
        Ok([(_, Request::Change(Change::Move(move_text)))]) => Ok(by_a_person(move_text)),
        Ok([(command, request)]) => Ok(StepKind::Run(command.to_owned(), Box::new(request))),
        Err(_) => Err(item.error("`run` holds one command. Give each a step of its own.")),
    }
}
