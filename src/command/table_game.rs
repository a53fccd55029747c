//! The commands that play a game, and keep it.

use nom::Parser;

use super::arguments::{self, file, plies};
use super::{Change, Entry, Follows, Group, IoCommand, Query, line_grammar, setting_grammar};
use crate::game::MoveText;
use crate::games::game_words;

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        name: "move",
        aliases: &["play", "m"],
        group: Group::Play,
        usage: "CELL",
        example: "move b2",
        summary: "Plays a move, and the computer replies. The move alone will do: b2, 6 or 2,2 \
                  in tic-tac-toe. `rules` says how another game writes one.",
        follows: Follows::Cell,
        parse: |input| {
            MoveText::any
                .map(|cell| Change::Move(cell).into())
                .parse(input)
        },
    },
    Entry {
        name: "go",
        aliases: &[],
        group: Group::Play,
        usage: "",
        example: "go",
        summary: "The search plays one move for the side to move.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Change::Go.into())),
    },
    Entry {
        name: "undo",
        aliases: &["u", "back"],
        group: Group::Play,
        usage: "[N]",
        example: "undo 3",
        summary: "Takes back N plies, or without N goes back to your previous turn.",
        follows: Follows::Nothing,
        parse: |input| plies.map(|plies| Change::Undo(plies).into()).parse(input),
    },
    Entry {
        name: "redo",
        aliases: &["forward"],
        group: Group::Play,
        usage: "[N]",
        example: "redo",
        summary: "Plays again what was taken back.",
        follows: Follows::Nothing,
        parse: |input| plies.map(|plies| Change::Redo(plies).into()).parse(input),
    },
    Entry {
        name: "new",
        aliases: &["restart", "again", "start"],
        group: Group::Play,
        usage: "[GAME]",
        example: "new 5x5 k4",
        summary: "Starts a game: scoring, classic, RxC kN [scoring], another game, or a homework \
                  tree. See \
                  `help games`.",
        follows: Follows::Words(game_words),
        parse: arguments::new,
    },
    Entry {
        name: "setup",
        aliases: &[],
        group: Group::Play,
        usage: "BOARD [x|o]",
        example: "setup ..../XXO./.XO./.... o",
        summary: "Starts from a position of this game. A board may be pasted on several lines, \
                  or as a list of rows.",
        follows: Follows::Nothing,
        parse: arguments::setup,
    },
    Entry {
        name: "set",
        aliases: &[],
        group: Group::Play,
        usage: "NAME VALUE",
        example: "set depth 4",
        summary: "Changes a setting until `set NAME default` or `reset`. See `help settings`.",
        follows: Follows::Setting,
        parse: setting_grammar::set,
    },
    Entry {
        name: "reset",
        aliases: &[],
        group: Group::Play,
        usage: "",
        example: "reset",
        summary: "Clears every setting that you have set.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Change::Reset.into())),
    },
    Entry {
        name: "tui",
        aliases: &["gui"],
        group: Group::Play,
        usage: "",
        example: "tui",
        summary: "Opens the game full screen, with a board to click on.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Tui.into())),
    },
    Entry {
        name: "line",
        aliases: &[],
        group: Group::Keep,
        usage: "MOVE...",
        example: "line b2 a1 c3",
        summary: "Plays several moves for both sides, all or none. The computer does not reply.",
        follows: Follows::Cell,
        parse: line_grammar::line,
    },
    Entry {
        name: "goto",
        aliases: &[],
        group: Group::Keep,
        usage: "N",
        example: "goto 0",
        summary: "Goes to the position after N moves of the current line, forward or back. \
                  `start` and `end` will do too.",
        follows: Follows::Words(|| vec!["start", "end"]),
        parse: line_grammar::goto,
    },
    Entry {
        name: "variations",
        aliases: &["lines"],
        group: Group::Keep,
        usage: "",
        example: "variations",
        summary: "Draws the game's lines. A move after `undo` starts a new one, and the old one \
                  stays.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Query::Variations.into())),
    },
    Entry {
        name: "variation",
        aliases: &[],
        group: Group::Keep,
        usage: "[drop] N",
        example: "variation 1",
        summary: "Goes to the end of line N. With `drop`, forgets the moves that only it has.",
        follows: Follows::Words(|| vec!["drop"]),
        parse: line_grammar::variation,
    },
    Entry {
        name: "save",
        aliases: &[],
        group: Group::Keep,
        usage: "FILE",
        example: "save week9",
        summary: "Writes the game as JSON, or under a .pdn or .pgn name as a record.",
        follows: Follows::File(&[]),
        parse: |input| file.map(|file| IoCommand::Save(file).into()).parse(input),
    },
    Entry {
        name: "load",
        aliases: &["open"],
        group: Group::Keep,
        usage: "FILE",
        example: "load week9",
        summary: "Opens a game at its last move, with its settings. In a file of several games, \
                  add `game N`. Alone, it lists what there is to open.",
        follows: Follows::FileOrLesson,
        parse: |input| arguments::file_to_open(input, IoCommand::Load),
    },
    Entry {
        name: "replay",
        aliases: &[],
        group: Group::Keep,
        usage: "FILE",
        example: "replay averaging",
        summary: "Goes through a game or a lesson step by step.",
        follows: Follows::FileOrLesson,
        parse: |input| arguments::file_to_open(input, IoCommand::Replay),
    },
    Entry {
        name: "resume",
        aliases: &["restore"],
        group: Group::Keep,
        usage: "",
        example: "resume",
        summary: "Brings back the game that was last replaced or left at a quit. Again, it goes \
                  further back.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Resume.into())),
    },
];
