//! From one command's text to a [`Command`], or to what was probably meant.

use nom::Parser;

use super::arguments::{self, SHOWN};
use super::topics::SHELL_COMMANDS;
use super::{COMMANDS, Change, Command, Entry, Query, Request, SettingName, setting_grammar};
use crate::base::syntax::{
    Parsed, SyntaxError, keyword, next_word, parse_all, refuse, skip_blanks,
};
use crate::base::words::{excerpt, nearest};
use crate::game::{MoveText, is_board_line};
use crate::games::{State, is_a_tree, read_game};

impl Command {
    /// Reads one command, as [`split()`](super::split()) gives them.
    pub(crate) fn read(text: &str) -> Result<Self, SyntaxError> {
        parse_all(text, |input| command(input, None))
    }

    /// Reads what was typed at the prompt, where a move of the current game needs no `move`.
    pub(crate) fn read_in(text: &str, state: &State) -> Result<Self, SyntaxError> {
        if let Some(command) = about_a_class_move(text, state) {
            return Ok(command);
        }
        parse_all(text, |input| command(input, Some(state))).or_else(|error| {
            match state.recognise_move(text) {
                Some(written) if !is_reserved(next_word(text)) => Ok(Change::Move(written).into()),
                _ => Err(error),
            }
        })
    }
}

/// A move of the class's own game may have a name that no grammar foresees, such as `take 3` or `0,1,h`.
fn about_a_class_move(text: &str, state: &State) -> Option<Command> {
    if let Ok((name, _)) = keyword("move")(text) {
        return Some(Change::Move(state.class_move(name)?).into());
    }
    if let Ok((name, _)) = (keyword("why"), keyword("not")).parse(text) {
        // It may be about the position before the last move.
        let is_named = state.class_game().is_some() && !skip_blanks(name).is_empty();
        let name = MoveText::Word(name.trim().to_owned());
        return is_named.then(|| Query::WhyNot(name).into());
    }
    let named = state.class_move(text)?;
    let is_a_command = !matches!(
        Command::read(text),
        Ok(Command::Request(Request::Change(Change::Move(_)))) | Err(_)
    );
    (!is_a_command).then(|| Change::Move(named).into())
}

/// The current game, if it is known, makes the advice fit.
fn command<'a>(input: &'a str, game: Option<&State>) -> Parsed<'a, Command> {
    let input = skip_blanks(input);
    let name = next_word(input);
    if let Some(entry) = Entry::named(name) {
        return (entry.parse)(&input[name.len()..]);
    }
    // `board` stands for `show board`, and `depth 4` for `set depth 4`. `strength` can be either.
    let is_shown = SHOWN
        .iter()
        .any(|(shown, _)| shown.eq_ignore_ascii_case(name));
    let is_setting = SettingName::named(name).is_some();
    if is_shown && !is_bare_show(input) && read_game(input).is_ok() {
        return refuse(name, "To start that tree, type `new` before it.");
    }
    if is_shown && (!is_setting || is_bare_show(input)) {
        return arguments::show(input);
    }
    if is_setting {
        return setting_grammar::set(input);
    }
    match MoveText::parse(input) {
        Ok((rest, text)) => Ok((rest, Change::Move(text).into())),
        Err(nom::Err::Error(_)) => refuse(name, not_a_command(name, input, game)),
        Err(failure) => Err(failure),
    }
}

/// A bare word is a command first, even where a move has that name.
fn is_reserved(word: &str) -> bool {
    Entry::named(word).is_some() || SettingName::named(word).is_some()
}

/// A number or a word after `strength` is a formula, and only a cell such as `b2` is a move.
fn is_bare_show(input: &str) -> bool {
    match parse_all(input, arguments::show) {
        Ok(Command::Request(Request::Query(Query::StrengthAfter(text)))) => {
            matches!(text, MoveText::Name(..))
        }
        parsed => parsed.is_ok(),
    }
}

fn not_a_command(name: &str, line: &str, game: Option<&State>) -> String {
    let a_move = game.map_or("a move".into(), State::how_to_move);
    let commands = COMMANDS.iter().map(|entry| entry.name);
    let shorthands = SHOWN
        .iter()
        .map(|(shown, _)| *shown)
        .chain(SettingName::names());
    let remedy = if read_game(line).is_ok() {
        format!("To start that game, type `new {}`.", excerpt(line))
    } else if let Ok(settings) = parse_all(line, setting_grammar::player) {
        let setting = settings[0].name();
        let value = name.to_lowercase();
        format!("To use that {setting}, type `set {setting} {value}`.")
    } else if SHELL_COMMANDS
        .iter()
        .any(|other| other.eq_ignore_ascii_case(name))
    {
        "It runs from the shell, not from this prompt. See `help examine`.".to_owned()
    } else if is_a_tree(line) {
        "For a homework tree, type `new tree` before it.".to_owned()
    } else if line.starts_with("{(") {
        "Write a homework tree as nested lists: `new tree [[3,12],[2,4]]`.".to_owned()
    } else if is_a_slip_in_a_cell(line, game) {
        "Write a cell as b2, as 6, or as 2,2.".to_owned()
    } else if is_board_line(line) && line.len() > 2 && line.contains(['x', 'X', 'o', 'O', '.']) {
        "To start from a board, type `setup` before it.".to_owned()
    } else if let Some(guess) = nearest(name, commands.chain(shorthands)) {
        format!("Did you mean `{guess}`?")
    } else {
        format!("Type {a_move}, or `help`.")
    };
    format!("`{}` is not a command. {remedy}", excerpt(name))
}

fn is_a_slip_in_a_cell(line: &str, game: Option<&State>) -> bool {
    let has_cells = game.is_none_or(State::is_played_on_cells);
    has_cells && line.len() <= 5 && line.contains(|character: char| character.is_ascii_digit())
}
