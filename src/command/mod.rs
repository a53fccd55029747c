//! What a person can ask for, and the grammar for asking.
//! One table feeds the parser, the help and completion.

mod arguments;
mod entry;
mod read;
mod setting;
mod setting_grammar;
mod setting_kinds;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod topics;

use crate::base::Value;
use crate::base::words::worded;
use crate::game::{MoveText, NewGame};
use crate::games::State;
use crate::search::Side;
use crate::study::quiz::Subject;

pub(crate) use entry::{Entry, Follows, Group};
pub(crate) use setting::{Setting, SettingName};
pub(crate) use setting_grammar::read_player;
pub(crate) use setting_kinds::{Computer, SettingValues, Takes};
pub(crate) use split::{MAX_LINE_BYTES, split};
pub(crate) use table::COMMANDS;
pub(crate) use topics::{GLOSSARY, SHELL_COMMANDS};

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
    /// Without a game, the current one again.
    New(Option<NewGame<State>>),
    /// The board as it was written. Reading it takes the game's size.
    Setup(String),
    Move(MoveText),
    /// Moves for both sides. One text may be a whole transcript.
    Line(Vec<MoveText>),
    Go,
    Undo(Option<u64>),
    Redo(Option<u64>),
    /// After so many plies of the current line, or else at its end.
    Goto(Option<u64>),
    /// Lines are counted from 1.
    Variation(u64),
    DropVariation(u64),
    Set(Setting),
    Unset(SettingName),
    Reset,
    /// A tree's unknown, and the number to try for it from now on.
    Try(String, Option<Value>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Board,
    Moves,
    Variations,
    Score,
    Rules,
    Settings,
    Strength(Option<Side>),
    StrengthAfter(MoveText),
    Tree {
        levels: Option<u32>,
        from: Vec<MoveText>,
    },
    Nodes,
    Hint,
    Why,
    WhyNot(MoveText),
    Trace,
    Solve,
    SolveAll,
    /// The whole game, or so many plies of it.
    Count(Option<u32>),
    Compare,
    /// The whole game or one move, and how far estimates look.
    Review {
        number: Option<u64>,
        depth: Option<u32>,
    },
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
    /// `load` or `replay` with no name.
    ListFiles,
    Resume,
    Export(Export),
    Record(String),
    Edit(Edit),
    Quiz {
        subject: Option<Subject>,
        about: Option<About>,
    },
    Tui,
    Clear,
    Explore,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Export {
    pub file: String,
    pub format: Format,
    pub subject: PictureOf,
}

/// What can be done to a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Title(String),
    Note(String),
    DropNote,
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

/// What `help` can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// By its name in the table.
    Command(&'static str),
    Setting(SettingName),
    Settings,
    Commands,
    Games,
    Rules,
    Examine,
    Tree,
    Words,
    /// By its place in the glossary.
    Word(usize),
}

impl Request {
    /// The moves that it names.
    pub(crate) fn move_texts(&self) -> &[MoveText] {
        match self {
            Self::Change(Change::Move(text))
            | Self::Query(Query::WhyNot(text) | Query::StrengthAfter(text)) => {
                std::slice::from_ref(text)
            }
            Self::Change(Change::Line(texts)) | Self::Query(Query::Tree { from: texts, .. }) => {
                texts
            }
            _ => &[],
        }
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

worded! {
    /// A kind of picture, by its file extension.
    pub(crate) enum Format {
        Html = "html",
        Svg = "svg",
        Dot = "dot",
        Tex = "tex",
        Json = "json",
    }
}

/// What a picture is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureOf {
    Tree(TreeOptions),
    /// The current board alone.
    Board,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeOptions {
    pub levels: Option<u32>,
    pub from: Vec<MoveText>,
    pub inner: InnerValues,
    pub thinning: Thinning,
    /// Whether each node shows its alpha and beta.
    pub windows: bool,
}

/// What a picture shows besides its leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InnerValues {
    #[default]
    Shown,
    /// A worksheet: the inner values, the best line and the pruning are left for the student to fill in.
    Blank,
    /// The tree of that worksheet, filled in.
    Key,
}

/// How a wide tree is made narrower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Thinning {
    /// One move stands for those that are the same by symmetry.
    pub merged: bool,
    /// Only this many of each node's best moves are drawn.
    pub top: Option<usize>,
}
