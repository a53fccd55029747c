//! `help`: one screen of commands, and a short page on each command, setting and topic.

use super::events::game_name;
use crate::command::{COMMANDS, Entry, GLOSSARY, Group, SettingName, Topic};
use crate::games::{State, game_examples};
use crate::strength::Strength;
use crate::view::{Align, Text, Tone, WIDTH, aside, say};

pub(crate) fn show(topic: Option<Topic>, game: &State) -> Text {
    match topic {
        None => overview(game),
        Some(Topic::Command(name)) => Entry::named(name).map(command).unwrap_or_default(),
        Some(Topic::Settings) => settings(),
        Some(Topic::Setting(SettingName::Strength)) => strength(game),
        Some(Topic::Setting(name)) => setting(name),
        Some(Topic::Games) => {
            let own = [("game.py", "Your own rules: see `plywise starter rules`.")];
            terms(
                game_examples()
                    .chain(own)
                    .map(|(example, meaning)| (format!("new {example}"), meaning)),
            )
        }
        Some(Topic::Commands) => usages().apart(aside(
            "`help COMMAND` gives an example. Also: help settings, games, rules, tree, strength, \
             words, examine.",
        )),
        Some(Topic::Words) => terms(GLOSSARY.iter().map(|(words, meaning)| (words[0], meaning))),
        Some(Topic::Word(index)) => word(index),
        Some(Topic::Rules) => rules(game),
        Some(Topic::Tree) => tree(),
        Some(Topic::Examine) => examine(),
    }
}

fn tree() -> Text {
    let showing = [
        (
            "show tree",
            "Each move's value, and the best move's replies.",
        ),
        ("show tree 2", "Two whole levels."),
        (
            "show tree from b2 a1",
            "The moves after b2 and a1, in the same search.",
        ),
    ];
    let writing = [
        ("[[3,12],[2,4]]", "Moves are 1, 2, ... from the left."),
        ("2x2 3 12 2 4", "The same, by its shape and its leaves."),
        (
            "min [[3,12],2]",
            "MIN at the root. Values are always MAX's.",
        ),
        ("A[B[D=3,E=12],C=2]", "Names."),
        (
            "[B=5[3,12],C=7[2,4]]",
            "Estimates, for where the depth ends.",
        ),
        (
            "[chance[1/4:8,3/4:2],3]",
            "Chance. Leave out equal probabilities.",
        ),
        (
            "[max[1,9],min[2,8]]",
            "Kinds, where the sides do not alternate.",
        ),
        ("[[3,x],[2,4]]", "An unknown leaf, for `solve`."),
        ("players 2 [(1,2),(4,0)]", "A utility for each player."),
        (
            "random 3x3x2",
            "Drawn from the seed, with something to prune.",
        ),
        (
            "random 2x2x2 named chance 2",
            "With names, and chance at level 2. Add `estimates` for those too.",
        ),
    ];
    terms(showing)
        .apart(say(
            "For a homework tree in place of a board, type `new tree` and then:",
        ))
        .then(terms(writing))
        .apart(aside(
            "A tree may take several lines. `quiz` asks about it.",
        ))
}

fn examine() -> Text {
    let commands = [
        ("starter python", "Prints a player to start from."),
        (
            "examine -- python3 me.py",
            "Marks a program, and names its likely bug.",
        ),
        ("play -- python3 me.py", "Lets you play against it."),
        ("tournament", "Plays a class's programs against each other."),
        ("verify game.py", "Checks the rules of a game of your own."),
    ];
    let in_the_shell = commands.map(|(words, meaning)| (format!("plywise {words}"), meaning));
    say(
        "plywise can test a player that you wrote, in any language. The program reads a \
         position such as `X../.O./... X` on each line, and prints its move.",
    )
    .apart(say("Leave with `quit`, and type in the shell:"))
    .then(terms(in_the_shell))
    .apart(aside("`plywise examine --help` lists the options."))
}

pub(crate) fn rules(game: &State) -> Text {
    let mut text =
        Text::default().line(Tone::Strong.on(format!("The rules of {}", game_name(game))));
    for paragraph in &game.info().rules {
        text = text.apart(say(paragraph));
    }
    text
}

fn word(index: usize) -> Text {
    let (words, meaning) = GLOSSARY[index];
    terms([(words[0], meaning)]).then(aside("`help words` explains the others."))
}

fn usages() -> Text {
    let mut rows = Vec::new();
    for &(title, group) in Group::WORDS {
        let entries = COMMANDS.iter().filter(|entry| entry.group == group);
        let usage = |entry: &Entry| {
            let words = format!("{} {}", entry.name, entry.usage);
            words.trim_end().replace(' ', "\u{a0}")
        };
        rows.push((title, entries.map(usage).collect::<Vec<_>>().join(",  ")));
    }
    terms(rows)
}

fn overview(game: &State) -> Text {
    let example = game.example_move();
    let a_move = example.map_or("b2".into(), |choice| game.name(choice));
    let first_steps = [
        (
            a_move.as_str(),
            "Plays that move, and the computer replies.",
        ),
        ("undo", "Takes your move back."),
        ("why", "Says why the computer made its last move."),
        (
            "show tree",
            "Shows the moves ahead, and what each is worth.",
        ),
        (
            "set depth 4",
            "Sets the skill level: how many moves it looks ahead.",
        ),
        ("save NAME", "Keeps the game in a file."),
        ("load NAME", "Brings it back."),
        (
            "new",
            "Starts again. `new classic` is 3x3, and `help games` has more.",
        ),
        ("lessons", "Lists the guided lessons."),
        ("quit", "Leaves."),
    ];
    terms(first_steps).apart(aside(
        "`help commands` lists the rest. `help WORD` explains one, such as `help ply`.",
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
fn terms(rows: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Text {
    let rows: Vec<_> = rows.into_iter().collect();
    let longest = rows.iter().map(|(term, _)| term.as_ref().len()).max();
    let width = longest.unwrap_or(0) + 4;
    let mut text = Text::default();
    for (term, meaning) in rows {
        let label = Tone::Strong.on(format!("  {}", term.as_ref()));
        let label = label.padded(width, Align::Left);
        for line in Text::hanging(label, Tone::Plain, meaning.as_ref(), WIDTH).lines() {
            text.push(line.clone().with_plain_spaces());
        }
    }
    text
}

fn settings() -> Text {
    let summaries = SettingName::all().map(|name| (name.to_string(), name.info().summary));
    terms(summaries).apart(aside(
        "`set NAME VALUE` changes one, and `help NAME` says more. Example: set depth 4",
    ))
}

fn setting(name: SettingName) -> Text {
    let info = name.info();
    say(info.summary)
        .then(terms(info.explained.iter().copied()))
        .line(format!("Example: set {name} {}", info.example))
}

/// The name and the meaning of each term that a formula may have.
pub(crate) fn terms_of(game: &State) -> Vec<(String, String)> {
    let mut terms = Vec::new();
    for term in &game.info().terms {
        let name = term.name.as_str();
        // A term with a number has an entry for each number, and one is enough here.
        if !name.ends_with(')') || name.ends_with("(0)") {
            terms.push((name.replace("(0)", "(N)"), term.meaning.clone()));
        }
    }
    if game.info().cells.is_some() {
        let meaning = "the weights of its cells, given one to a cell in reading order";
        terms.push(("cells(..)".into(), meaning.into()));
    }
    terms
}

fn strength(current: &State) -> Text {
    // A homework tree has no terms.
    let game = if current.is_written_tree() {
        State::default()
    } else {
        current.clone()
    };
    let named = Strength::NAMED.map(|(name, strength)| (name, game.formula(&strength).to_string()));
    let example = game.formula(&Strength::Improved);
    say("A strength, or evaluation function, is a name, or a formula of numbers, terms, + - * / and brackets.")
        .then(terms(named))
        .apart(say("A term is my.NAME, their.NAME, or NAME alone for mine minus theirs:"))
        .then(terms(terms_of(&game)))
        .apart(say(format!("Example: set strength {example}")))
        .then(aside("`show strength [x|o]` works it out for the board, term by term."))
}
