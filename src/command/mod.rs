//! What a person can ask for, and the grammar for asking. One table feeds the parser, the help and completion.

mod arguments;

mod games;
mod picture;
mod setting;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod topics;

use nom::Parser;
use nom::combinator::opt;

pub(crate) use crate::games::{BoardError, is_board_line, read_board};
pub(crate) use games::{NewGame, read_game};
pub(crate) use picture::{Format, Inner, Thinning};
pub(crate) use setting::{Computer, Setting, SettingName, read_player};
pub(crate) use split::{MAX_LINE_BYTES, split};
pub(crate) use table::{COMMANDS, Entry, Follows, Group};
pub(crate) use topics::Topic;

use crate::base::Value;
use crate::base::syntax::{Parsed, SyntaxError, next_word, parse_all, refuse, skip_blanks, word};
use crate::base::words::{excerpt, nearest, worded};
use crate::games::MoveText;
use crate::search::Side;
use crate::study::quiz::Subject;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Request(Request),
    IoCommand(IoCommand),
}

/// What the workbench does alone. None of it reaches outside, and a script can hold nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Change(Change),
    Query(Query),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Without a game, the one in hand again.
    New(Option<NewGame>),
    /// The board as it was written. Reading it takes the game's size.
    Setup(String),
    Move(MoveText),
    Go,
    Undo(Option<u64>),
    Redo(Option<u64>),
    Set(Setting),
    Unset(SettingName),
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Board,
    Moves,
    Settings,
    Strength(Option<Side>),
    Tree {
        levels: Option<u32>,
        from: Vec<MoveText>,
    },
    Nodes,
    Hint,
    Why,
    Trace,
    Solve,
    SolveAll,
    Count,
    Compare,
    Review(Option<u64>),
    Accuracy,
    /// Each player is the settings that it does not share with the person's.
    Match {
        games: u32,
        players: [Vec<Setting>; 2],
    },
    Lessons,
    Help(Option<Topic>),
}

/// What touches a file, asks for input, or ends the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum IoCommand {
    Save(String),
    Load(String),
    Replay(String),
    Resume,
    Export(Export),
    Record(String),
    Edit(Edit),
    Quiz {
        subject: Option<Subject>,
        about: About,
    },
    Tui,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Export {
    pub file: String,
    pub format: Format,
    pub levels: Option<u32>,
    pub from: Vec<MoveText>,
    pub inner: Inner,
    pub thinning: Thinning,
}

/// What can be done to a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Title(String),
    Note(String),
    Check,
    Drop,
    Stop,
}

worded! {
    /// Which position a quiz is about.
    pub(crate) enum About {
        Here = "here",
        Random = "random",
    }
}

impl From<Change> for Command {
    fn from(change: Change) -> Self {
        Self::Request(Request::Change(change))
    }
}

impl From<Query> for Command {
    fn from(query: Query) -> Self {
        Self::Request(Request::Query(query))
    }
}

impl From<IoCommand> for Command {
    fn from(io_command: IoCommand) -> Self {
        Self::IoCommand(io_command)
    }
}

impl Command {
    /// Reads one command, as [`split()`] gives them.
    pub(crate) fn read(text: &str) -> Result<Self, SyntaxError> {
        parse_all(text, command)
    }
}

/// Reads a move in any accepted form, and nothing else.
pub(crate) fn read_move_text(text: &str) -> Result<MoveText, SyntaxError> {
    parse_all(text, MoveText::required)
}

fn command(input: &str) -> Parsed<'_, Command> {
    let name = next_word(input);
    let (rest, _) = opt(word).parse(input)?;
    if let Some(entry) = Entry::named(name) {
        return (entry.parse)(rest);
    }
    // `board` for `show board`, and `depth 4` for `set depth 4`.
    match (
        arguments::SHOWN
            .iter()
            .any(|(shown, _)| shown.eq_ignore_ascii_case(name)),
        SettingName::named(name),
    ) {
        (true, None) => return arguments::show(input),
        (true, Some(_)) if parse_all(input, arguments::show).is_ok() => {
            return arguments::show(input);
        }
        (_, Some(_)) => return setting::set(input),
        (false, None) => {}
    }
    if let (rest, Some(move_text)) = opt(MoveText::parse).parse(input)? {
        return Ok((rest, Change::Move(move_text).into()));
    }
    refuse(name, not_a_command(name, skip_blanks(input)))
}

fn not_a_command(name: &str, line: &str) -> String {
    let shorthands = arguments::SHOWN
        .iter()
        .map(|(shown, _)| *shown)
        .chain(SettingName::WORDS.iter().map(|(name, _)| *name));
    let way_out = if read_game(line).is_ok() {
        format!("To start that game, type `new {}`.", excerpt(line))
    } else if parse_all(line, setting::player).is_ok() {
        format!(
            "To use that search, type `set search {}`.",
            name.to_lowercase()
        )
    } else if line.contains(|character: char| character.is_ascii_digit()) && line.len() <= 5 {
        "Write a cell as b2, as 6, or as 2,2.".to_owned()
    } else if is_board_line(line) && line.len() > 2 && line.contains(['x', 'X', 'o', 'O', '.']) {
        "To start from a board, type `setup` before it.".to_owned()
    } else if let Some(guess) = nearest(
        name,
        COMMANDS.iter().map(|entry| entry.name).chain(shorthands),
    ) {
        format!("Did you mean `{guess}`?")
    } else {
        "Type a cell such as b2, or `help`.".to_owned()
    };
    format!("`{}` is not a command. {way_out}", excerpt(name))
}

/// Reads the answer to a quiz, if the text is one.
pub(crate) fn read_answer(text: &str) -> Option<Vec<Value>> {
    parse_all(text, arguments::answer).ok()
}
