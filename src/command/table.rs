//! The one table of commands, behind parsing, help and completion.

use nom::Parser;

use super::arguments::{self, SHOWN, file, plies, text, within};
use super::{
    Change, Command, Edit, IoCommand, Query, SettingName, Subject, games, setting, topics,
};
use crate::base::syntax::Parsed;
use crate::base::words::worded;
use crate::games::MoveText;

worded! {
    /// What a person wants to do.
    pub(crate) enum Group {
        Play = "Play",
        Look = "See the search",
        Judge = "Judge moves",
        Keep = "Keep",
        Teach = "Learn and teach",
        Other = "Other",
    }
}

/// What may follow a command's name, for completion.
#[derive(Clone, Copy)]
pub(crate) enum Follows {
    Nothing,
    Words(fn() -> Vec<&'static str>),
    Cell,
    Setting,
    Players,
    /// Or one of these words.
    File(&'static [&'static str]),
    FileOrLesson,
}

pub(crate) struct Entry {
    pub name: &'static str,
    /// Other words that people try.
    pub aliases: &'static [&'static str],
    pub group: Group,
    /// What follows the name.
    pub usage: &'static str,
    pub summary: &'static str,
    pub example: &'static str,
    pub follows: Follows,
    pub(super) parse: for<'a> fn(&'a str) -> Parsed<'a, Command>,
}

impl Entry {
    pub(crate) fn named(word: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|entry| {
            entry
                .aliases
                .iter()
                .chain([&entry.name])
                .any(|name| name.eq_ignore_ascii_case(word))
        })
    }
}

/// An entry for a command that is only its name.
macro_rules! bare {
    ($name:literal, $aliases:expr, $group:ident, $command:expr, $summary:literal) => {
        Entry {
            name: $name,
            aliases: &$aliases,
            group: Group::$group,
            usage: "",
            summary: $summary,
            example: $name,
            follows: Follows::Nothing,
            parse: |input| Ok((input, $command.into())),
        }
    };
}

#[rustfmt::skip]
pub(crate) static COMMANDS: &[Entry] = &[
    Entry {
        name: "move", aliases: &["play", "m"], group: Group::Play, usage: "CELL", example: "move b2",
        summary: "Plays a move, and the computer replies. The cell alone will do: b2, 6 or 2,2.",
        follows: Follows::Cell, parse: |input| MoveText::required.map(|cell| Change::Move(cell).into()).parse(input),
    },
    bare!("go", [], Play, Change::Go, "The search plays one move for the side to move."),
    Entry {
        name: "undo", aliases: &["u", "back"], group: Group::Play, usage: "[N]", example: "undo 3",
        summary: "Takes back N plies, or without N goes back to your previous turn.",
        follows: Follows::Nothing, parse: |input| plies.map(|plies| Change::Undo(plies).into()).parse(input),
    },
    Entry {
        name: "redo", aliases: &["forward"], group: Group::Play, usage: "[N]", example: "redo",
        summary: "Plays again what was taken back.",
        follows: Follows::Nothing, parse: |input| plies.map(|plies| Change::Redo(plies).into()).parse(input),
    },
    Entry {
        name: "new", aliases: &["restart", "again", "start"], group: Group::Play, usage: "[GAME]", example: "new 5x5 k4",
        summary: "Starts a game: scoring, classic, RxC kN [scoring], or a homework tree. See `help games`.",
        follows: Follows::Words(|| vec!["scoring", "classic", "tree", "random"]), parse: games::new,
    },
    Entry {
        name: "setup", aliases: &[], group: Group::Play, usage: "BOARD [x|o]", example: "setup ..../XXO./.XO./.... o",
        summary: "Starts from a position of this game. A board may be pasted on several lines, or as a list of rows.",
        follows: Follows::Nothing, parse: arguments::setup,
    },
    Entry {
        name: "set", aliases: &[], group: Group::Play, usage: "NAME VALUE", example: "set depth 4",
        summary: "Changes a setting until `set NAME default` or `reset`. See `help settings`.",
        follows: Follows::Setting, parse: setting::set,
    },
    bare!("reset", [], Play, Change::Reset, "Clears every setting that you have set."),
    bare!("tui", ["gui"], Play, IoCommand::Tui, "Opens the game full screen, with a board to click on."),
    Entry {
        name: "show", aliases: &["print"], group: Group::Look, usage: "WHAT", example: "show tree 2 from b2",
        summary: "Shows the board, moves, settings, nodes, strength [x|o], or tree [LEVELS] [from CELL...].",
        follows: Follows::Words(|| SHOWN.iter().map(|(name, _)| *name).collect()), parse: arguments::show,
    },
    bare!("hint", [], Look, Query::Hint, "The move that the search would play, and why."),
    bare!("why", ["why?"], Look, Query::Why, "The tree behind the computer's last move."),
    bare!("trace", [], Look, Query::Trace, "The search step by step, with alpha, beta and each cut."),
    Entry {
        name: "export", aliases: &[], group: Group::Look, usage: "FILE [LEVELS]", example: "export tree.svg 2 top 3",
        summary: "Draws the tree as .html, .svg, .dot, .tex or .json. Add `blank` for a worksheet, `merged` or `top N` for \
                  fewer moves, `from CELL...` for one branch.",
        follows: Follows::File(&[]), parse: arguments::export,
    },
    Entry {
        name: "solve", aliases: &[], group: Group::Judge, usage: "[all]", example: "solve all",
        summary: "The result under perfect play and a move that keeps it. With `all`, every move's result.",
        follows: Follows::Words(|| vec!["all"]), parse: arguments::solve,
    },
    bare!("compare", [], Judge, Query::Compare, "Each move under average, minimax and perfect play, side by side."),
    Entry {
        name: "review", aliases: &[], group: Group::Judge, usage: "[N]", example: "review 2",
        summary: "Each move so far against the best, or move N in detail.",
        follows: Follows::Nothing,
        parse: |input| nom::combinator::opt(within("A move's number", 1..=u64::MAX)).map(|n| Query::Review(n).into()).parse(input),
    },
    bare!("count", [], Judge, Query::Count, "The size of the game from here: games, nodes, positions and outcomes."),
    bare!("accuracy", [], Judge, Query::Accuracy, "How often the current search and strength keep the best result."),
    Entry {
        name: "match", aliases: &[], group: Group::Judge, usage: "N PLAYER vs PLAYER",
        example: "match 100 minimax depth 2 strength improved vs average",
        summary: "Plays N games, changing sides. A player is SEARCH [depth N] [playouts N] [strength S].",
        follows: Follows::Players, parse: arguments::matches,
    },
    Entry {
        name: "save", aliases: &[], group: Group::Keep, usage: "FILE", example: "save week9",
        summary: "Writes the game, its settings and the moves taken back, as JSON.",
        follows: Follows::File(&[]), parse: |input| file.map(|file| IoCommand::Save(file).into()).parse(input),
    },
    Entry {
        name: "load", aliases: &["open"], group: Group::Keep, usage: "FILE", example: "load week9",
        summary: "Opens a game at its last move, with its settings.",
        follows: Follows::FileOrLesson, parse: |input| file.map(|file| IoCommand::Load(file).into()).parse(input),
    },
    Entry {
        name: "replay", aliases: &[], group: Group::Keep, usage: "FILE", example: "replay averaging",
        summary: "Goes through a game or a lesson step by step.",
        follows: Follows::FileOrLesson, parse: |input| file.map(|file| IoCommand::Replay(file).into()).parse(input),
    },
    bare!("resume", ["restore"], Keep, IoCommand::Resume, "Brings back the game that was last replaced or left at a quit. Again, it goes further back."),
    bare!("lessons", [], Teach, Query::Lessons, "Lists the built-in lessons."),
    Entry {
        name: "quiz", aliases: &[], group: Group::Teach, usage: "[QUESTION] [random]", example: "quiz pruned random",
        summary: "Asks about this position or a random one: strength, average, minimax or pruned.",
        follows: Follows::Words(|| Subject::WORDS.iter().map(|(name, _)| *name).chain(["random"]).collect()), parse: arguments::quiz,
    },
    Entry {
        name: "record", aliases: &[], group: Group::Teach, usage: "FILE|stop|drop", example: "record lesson1",
        summary: "Writes what you do as a lesson until `record stop`. `record drop` takes the last step out, and \
                  `record title TEXT` names the lesson.",
        follows: Follows::File(&["stop", "drop", "title"]), parse: arguments::record,
    },
    Entry {
        name: "note", aliases: &[], group: Group::Teach, usage: "TEXT", example: "note Which move is best here?",
        summary: "Adds words to the last step recorded. A replay shows them before it runs the step.",
        follows: Follows::Nothing, parse: |input| text("the note").map(|note| IoCommand::Edit(Edit::Note(note)).into()).parse(input),
    },
    bare!("check", [], Teach, IoCommand::Edit(Edit::Check), "Stores the heart of the last recorded answer, for a replay to check."),
    Entry {
        name: "help", aliases: &["?", "h", "--help"], group: Group::Other, usage: "[TOPIC]", example: "help undo",
        summary: "Lists the commands, or explains a command, a setting or a topic.",
        follows: Follows::Words(|| topics::names().chain(SettingName::WORDS.iter().map(|(name, _)| *name)).collect()), parse: topics::help,
    },
    bare!("quit", ["exit", "q", "bye"], Other, IoCommand::Quit, "Leaves. The game in hand is kept for `resume`."),
];
