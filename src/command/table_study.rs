//! The commands that show a search, judge moves, and teach.

use super::arguments::{self, SHOWN};
use super::{Edit, Entry, Follows, Group, IoCommand, Query};
use crate::study::quiz::Subject;

pub(super) const ENTRIES: &[Entry] = &[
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
                  worksheet, `windows` for alpha and beta, `merged` or `top N` for fewer moves, \
                  `from CELL...` for one branch, `board` for the board alone.",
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
                  deepening, budget, table, playouts and exploration with a value. What it leaves \
                  out is as you have set it, so `basic vs improved` will do.",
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
        usage: "[QUESTION] [random]",
        example: "quiz pruned random",
        summary: "Asks about this position or a random one: its strength, an average, its minimax \
                  or expectimax value, which leaves are pruned or evaluated, a node's alpha and \
                  beta (alphabeta), or UCT's next move (uct).",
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
];
