//! The one table of commands, behind parsing, help and completion.

use nom::Parser;

use super::arguments::{self, SHOWN, file, plies};
use super::{Change, Edit, Entry, Follows, Group, IoCommand, Query, setting_grammar, topics};
use crate::game::MoveText;
use crate::games::game_words;
use crate::study::quiz::Subject;

impl Entry {
    pub(crate) fn named(word: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|entry| entry.is_called(word))
    }
}

pub(crate) static COMMANDS: &[Entry] = &[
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
        parse: arguments::line,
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
        parse: arguments::goto,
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
        parse: arguments::variation,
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
    Entry {
        name: "show",
        aliases: &["print"],
        group: Group::Look,
        usage: "WHAT",
        example: "show tree 2 from b2",
        summary: "Shows the board, moves, score, rules, settings, nodes, strength [x|o|MOVE], or tree [LEVELS] \
                  [from CELL...].",
        follows: Follows::Words(|| SHOWN.iter().map(|(name, _)| *name).collect()),
        parse: arguments::show,
    },
    Entry {
        name: "hint",
        aliases: &[],
        group: Group::Look,
        usage: "",
        example: "hint",
        summary: "The move that the search would play, and why.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Query::Hint.into())),
    },
    Entry {
        name: "why",
        aliases: &["why?"],
        group: Group::Look,
        usage: "[MOVE]",
        example: "why not b4",
        summary: "The tree behind the computer's last move. With a move, that move beside the one \
                  it chose.",
        follows: Follows::Cell,
        parse: arguments::why,
    },
    Entry {
        name: "explore",
        aliases: &[],
        group: Group::Look,
        usage: "",
        example: "explore",
        summary: "Opens the search tree full screen. The arrow keys or a click on a move unfold it, \
                  and `q` leaves.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Explore.into())),
    },
    Entry {
        name: "trace",
        aliases: &[],
        group: Group::Look,
        usage: "",
        example: "trace",
        summary: "The search step by step, with alpha, beta and each cut.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Query::Trace.into())),
    },
    Entry {
        name: "export",
        aliases: &[],
        group: Group::Look,
        usage: "FILE [LEVELS]",
        example: "export tree.svg 2 top 3",
        summary: "Draws the tree as .html, .svg, .dot, .tex or .json. Add `blank` for a \
                  worksheet, `key` for its answers, `windows` for alpha and beta, `merged` or \
                  `top N` for fewer moves, `from CELL...` for one branch, `board` for the board alone.",
        follows: Follows::File(&[]),
        parse: arguments::export,
    },
    Entry {
        name: "solve",
        aliases: &[],
        group: Group::Judge,
        usage: "[all]",
        example: "solve all",
        summary: "The result under perfect play and a move that keeps it. With `all`, every \
                  move's result.",
        follows: Follows::Words(|| vec!["all"]),
        parse: arguments::solve,
    },
    Entry {
        name: "compare",
        aliases: &[],
        group: Group::Judge,
        usage: "",
        example: "compare",
        summary: "Each move under average, minimax and perfect play, side by side.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Query::Compare.into())),
    },
    Entry {
        name: "review",
        aliases: &[],
        group: Group::Judge,
        usage: "[N] [depth D]",
        example: "review 2",
        summary: "Each move so far against the best, or move N in detail. \
                  Where the solver does not reach, estimates look D plies ahead.",
        follows: Follows::Nothing,
        parse: arguments::review,
    },
    Entry {
        name: "count",
        aliases: &[],
        group: Group::Judge,
        usage: "[N]",
        example: "count 2",
        summary: "The size of the game from here: games, nodes, positions and outcomes. \
                  With N, the sequences and positions at each of the next N plies.",
        follows: Follows::Nothing,
        parse: arguments::count,
    },
    Entry {
        name: "accuracy",
        aliases: &[],
        group: Group::Judge,
        usage: "",
        example: "accuracy",
        summary: "How often the current search and strength keep the best result.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Query::Accuracy.into())),
    },
    Entry {
        name: "match",
        aliases: &[],
        group: Group::Judge,
        usage: "N PLAYER vs PLAYER",
        example: "match 100 minimax depth 2 strength improved vs average",
        summary: "Plays N games, changing sides. A player is a search, then any of depth, strength, \
                  deepening, budget, table, quiescence, window, playouts and exploration with a value. \
                  What it leaves out is as you have set it, so `basic vs improved` will do.",
        follows: Follows::Players,
        parse: arguments::matches,
    },
    Entry {
        name: "lessons",
        aliases: &[],
        group: Group::Teach,
        usage: "",
        example: "lessons",
        summary: "Lists the built-in lessons.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, Query::Lessons.into())),
    },
    Entry {
        name: "quiz",
        aliases: &[],
        group: Group::Teach,
        usage: "[QUESTION] [here|random]",
        example: "quiz pruned random",
        summary: "Asks about this position or a random one: its strength, an average, its minimax \
                  or expectimax value, which leaves are pruned or evaluated, a node's alpha and \
                  beta (alphabeta), UCT's next move (uct), quiescence, an unknown leaf, or \
                  several players.",
        follows: Follows::Words(|| {
            Subject::WORDS
                .iter()
                .map(|(name, _)| *name)
                .chain(["random"])
                .collect()
        }),
        parse: arguments::quiz,
    },
    Entry {
        name: "record",
        aliases: &[],
        group: Group::Teach,
        usage: "FILE|stop|drop",
        example: "record lesson1",
        summary: "Writes what you do as a lesson until `record stop`. `record drop` takes the \
                  last step out, and `record title TEXT` names the lesson.",
        follows: Follows::File(&["stop", "drop", "title"]),
        parse: arguments::record,
    },
    Entry {
        name: "note",
        aliases: &[],
        group: Group::Teach,
        usage: "TEXT",
        example: "note Which move is best here?",
        summary: "Annotates the last move, and `note drop` takes its note away. While recording \
                  it annotates the last step, and a replay shows it before that step.",
        follows: Follows::Nothing,
        parse: arguments::note,
    },
    Entry {
        name: "check",
        aliases: &[],
        group: Group::Teach,
        usage: "",
        example: "check",
        summary: "Stores the main fields of the last recorded answer, for a replay to check.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Edit(Edit::Check).into())),
    },
    Entry {
        name: "help",
        aliases: &["?", "h", "--help"],
        group: Group::Other,
        usage: "[TOPIC]",
        example: "help undo",
        summary: "Lists the commands, or explains a command, a setting or a topic.",
        follows: Follows::Words(|| topics::names(COMMANDS).collect()),
        parse: |input| topics::help(input, COMMANDS),
    },
    Entry {
        name: "clear",
        aliases: &["cls"],
        group: Group::Other,
        usage: "",
        example: "clear",
        summary: "Clears the screen. The game stays as it is.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Clear.into())),
    },
    Entry {
        name: "quit",
        aliases: &["exit", "q", "bye"],
        group: Group::Other,
        usage: "",
        example: "quit",
        summary: "Leaves. The current game is kept for `resume`.",
        follows: Follows::Nothing,
        parse: |input| Ok((input, IoCommand::Quit.into())),
    },
];
