//! `help`: one screen of commands, and a short page on each command, setting and topic.

use super::{aside, say};
use crate::command::{COMMANDS, Entry, Group, SettingName, Topic};
use crate::games::State;
use crate::games::tic_tac_toe::Rules;
use crate::strength::Strength;

use crate::view::markup::WIDTH;
use crate::view::{Align, Line, Text, Tone};

pub(super) fn show(topic: Option<Topic>) -> Text {
    match topic {
        None => overview(),
        Some(Topic::Command(name)) => Entry::named(name).map(command).unwrap_or_default(),
        Some(Topic::Settings) => terms(
            SettingName::WORDS
                .iter()
                .map(|&(word, name)| (word, gist(name))),
        )
        .apart(aside(
            "`set NAME VALUE` changes one, and `help NAME` says more. Example: set depth 4",
        )),
        Some(Topic::Setting(name)) => setting(name),
        Some(Topic::Games) => terms([
            (
                "new scoring",
                "4x4, played until the board is full. Every three in a row scores 3, so four in a row scores 6.",
            ),
            ("new classic", "3x3. The first with three in a row wins."),
            (
                "new 5x6 k4",
                "5 rows by 6 columns, up to 8x8. The first with 4 in a row wins.",
            ),
            ("new 5x4 k3 scoring", "The same, but played for points."),
            ("new tree ...", "A homework tree. See `help tree`."),
        ]),
        Some(Topic::Tree) => terms([
            (
                "show tree",
                "Each move's value, and the best move's replies.",
            ),
            ("show tree 2", "Two whole levels."),
            (
                "show tree from b2 a1",
                "The moves after b2 and a1, in the same search.",
            ),
            (
                "new tree [[3,12],[2,4]]",
                "A homework tree in place of a board. Its moves are 1, 2, ... from the left.",
            ),
            (
                "new tree 2x2 3 12 2 4",
                "The same tree, by its shape and its leaves.",
            ),
            (
                "new tree random 3x3x2",
                "A random one with something to prune.",
            ),
            (
                "new tree min [[3,12],2]",
                "With MIN at the root. Values are always MAX's.",
            ),
        ]),
    }
}

fn overview() -> Text {
    let usage = |entry: &Entry| {
        format!("{}\u{a0}{}", entry.name, entry.usage)
            .trim_end()
            .replace(' ', "\u{a0}")
    };
    let groups = Group::WORDS.iter().map(|&(title, group)| {
        (
            title,
            COMMANDS
                .iter()
                .filter(|entry| entry.group == group)
                .map(usage)
                .collect::<Vec<_>>()
                .join(",  "),
        )
    });
    let first_steps = [
        ("b2", "move there; the computer replies"),
        ("why", "see the tree behind its reply"),
        ("show tree", "see the tree behind your own next move"),
        ("set depth 4", "change the skill level"),
        ("new classic", "play 3x3 in place of the 4x4 scoring game"),
    ];
    terms(groups).apart(say("To begin with:").then(terms(first_steps))).apart(aside(
        "`help COMMAND` gives an example. Also: help settings, games, cells, tree, strength. Tab completes.",
    ))
}

fn command(
    Entry {
        name,
        aliases,
        usage,
        summary,
        example,
        ..
    }: &Entry,
) -> Text {
    let also = if aliases.is_empty() {
        String::new()
    } else {
        format!("Also: {}", aliases.join(", "))
    };
    let body = Text::wrapped(Tone::Plain, summary, WIDTH - 2)
        .line(format!("Example: {example}"))
        .prose(Tone::Dim, also);
    Text::default()
        .line(Tone::Strong.on(format!("{name} {usage}")))
        .then(body.indented(2))
}

/// Terms on the left, and what they mean wrapped on the right. A no-break space holds words together.
fn terms<'a>(rows: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>) -> Text {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = rows.iter().map(|(term, _)| term.len()).max().unwrap_or(0) + 4;
    let mut text = Text::default();
    for (term, meaning) in rows {
        let labels = std::iter::once(Tone::Strong.on(format!("  {term}")))
            .chain(std::iter::repeat(Line::default()));
        for (label, line) in
            labels.zip(Text::wrapped(Tone::Plain, meaning.as_ref(), WIDTH - width).lines())
        {
            let words: String = line
                .spans()
                .iter()
                .map(|(_, words)| words.replace('\u{a0}', " "))
                .collect();
            text = text.line(label.padded(width, Align::Left).then(words));
        }
    }
    text
}

fn gist(name: SettingName) -> &'static str {
    match name {
        SettingName::Search => "How the computer chooses a move.",
        SettingName::Depth => "The skill level: plies to look ahead, or full.",
        SettingName::Strength => "How a position is rated where the search stops.",
        SettingName::Computer => "The side that it plays: o, x, both or none.",
        SettingName::First => "Who starts on an empty board: x or o.",
        SettingName::Ties => "Which of equally good moves it takes.",
        SettingName::Seed => "The number behind all chance, so that a game repeats.",
        SettingName::Numbering => "How numbers name cells: from 1, from 0, or numpad.",
        SettingName::Playouts => "How many random games mcts plays for a move.",
        SettingName::Cutoff => "Whether alpha-beta cuts on equality.",
        SettingName::Order => "The order in which a search tries moves.",
        SettingName::Frontier => "Whether average uses recursion, a queue or a stack.",
    }
}

fn setting(name: SettingName) -> Text {
    let (example, values): (&str, &[(&str, &str)]) = match name {
        SettingName::Search => (
            "minimax",
            &[
                ("random", "Any legal move."),
                (
                    "average",
                    "The best mean strength over all sequences of moves.",
                ),
                ("minimax", "The best strength against the best replies."),
                (
                    "alphabeta",
                    "The same move as minimax, skipping what cannot matter.",
                ),
                (
                    "perfect",
                    "The solved game. Depth and strength play no part.",
                ),
                ("mcts", "Monte Carlo tree search: the most visited move."),
            ],
        ),
        SettingName::Depth => (
            "4",
            &[
                ("1", "Rates the board after each move."),
                ("2", "After each reply, and so on."),
                ("full", "To the end of the game."),
            ],
        ),
        SettingName::Strength => return strength(),
        SettingName::Computer => ("none", &[]),
        SettingName::First => ("o", &[]),
        SettingName::Ties => (
            "first",
            &[
                (
                    "quickest",
                    "The soonest win, the latest loss, or else the first in reading order. An opening move is drawn at random.",
                ),
                ("first", "The first one tried, as in the textbook."),
                ("random", "Any of them."),
            ],
        ),
        SettingName::Seed => ("7", &[]),
        SettingName::Numbering => (
            "numpad",
            &[
                ("b3", "Column b, row 3 from the top. This always works."),
                (
                    "1",
                    "Cell numbers (5), and rows and columns (2,3), count from 1.",
                ),
                ("0", "They count from 0."),
                (
                    "numpad",
                    "Cell numbers start at the bottom left: 7 8 9 is the top row.",
                ),
            ],
        ),
        SettingName::Playouts => ("10000", &[]),
        SettingName::Cutoff => (
            "strict",
            &[
                ("equal", "Cuts when alpha >= beta."),
                ("strict", "Cuts only when alpha > beta."),
            ],
        ),
        SettingName::Order => (
            "centre",
            &[
                ("reading", "a1, b1, c1, and so on."),
                ("reverse", "The other way round."),
                ("centre", "The cells in most windows first."),
                ("best", "The truly best move first: the most pruning."),
                ("worst", "The truly worst move first: the least."),
            ],
        ),
        SettingName::Frontier => (
            "queue",
            &[
                ("recursion", "The usual way."),
                (
                    "queue",
                    "Breadth first. `trace` shows the queue at each step.",
                ),
                ("stack", "Depth first."),
            ],
        ),
    };
    say(gist(name))
        .then(terms(values.iter().copied()))
        .line(format!("Example: set {name} {example}"))
}

fn strength() -> Text {
    let game = State::from(Some(Rules::scoring()));
    let counts = game
        .terms()
        .into_iter()
        .filter(|(name, _)| !name.contains('('));
    say("A strength is a name, or a formula of numbers, terms, + - * / and brackets.")
        .then(terms(Strength::NAMED.map(|(name, strength)| {
            (name, game.formula(&strength).to_string())
        })))
        .apart(say(
            "A term is my.NAME, their.NAME, or NAME alone for mine minus theirs:",
        ))
        .then(terms(counts.chain([(
            "open(N)",
            "open windows that hold exactly N of this side's marks",
        )])))
        .apart(say("Example: set strength 3*open(2) + open(1)"))
        .then(aside(
            "`show strength [x|o]` works it out for the board, term by term.",
        ))
}
