//! The short answers: the list of lessons, and what was done with a file.

use super::state;
use crate::base::words::{counted, grouped, listed};
use crate::view::{Align, Text, Tone, WIDTH, advice, aside, say};
use crate::workbench::{ListedGame, Notice};

pub(crate) fn lessons(lessons: &[(&str, String)]) -> Text {
    let mut rows = Vec::new();
    for (index, (name, title)) in lessons.iter().enumerate() {
        let number = Tone::Dim.on((index + 1).to_string());
        rows.push(vec![number, Tone::Strong.on(name), title.into()]);
    }
    Text::table(&[Align::Right, Align::Left, Align::Left], rows)
        .apart(advice("`replay NAME` or `replay NUMBER` goes through one."))
}

pub(crate) fn show(notice: &Notice) -> Text {
    const HOW_TO_RECORD: &str = "`note TEXT` annotates the last step, `check` stores its answer, \
        `record drop` takes it out, and `record stop` ends.";
    match notice {
        Notice::Recording { file } => {
            say(format!("Recording to {file}.")).then(advice(HOW_TO_RECORD))
        }
        Notice::Noted => say("Noted."),
        Notice::NotedOn(stack) => match stack.history().last() {
            Some((before, choice)) => say(format!(
                "Noted on move {}, {}'s {}.",
                stack.plies(),
                before.mover_name(),
                before.name(choice)
            )),
            None => say("Noted on the game as a whole."),
        },
        Notice::NoteDropped(note) => {
            say("Dropped this note:").then(Text::wrapped(Tone::Note, note, WIDTH))
        }
        Notice::Checked(expect) => {
            let fields = expect.to_string();
            say(format!("A replay will check {}", fields.replace(',', ", ")))
        }
        Notice::Dropped(command, current) => {
            say(format!("Dropped `{command}`.")).then(state::show(current))
        }
        Notice::Recorded { file, steps } => {
            say(format!("Recorded {} in {file}.", counted(steps, "step")))
                .then(advice(format!("`replay {file}` plays it back.")))
        }
        Notice::Exported {
            file,
            nodes: 1,
            advice: None,
        } => say(format!("Wrote {file}.")),
        Notice::Exported {
            file,
            nodes,
            advice: remark,
        } => {
            let wrote = say(format!("Wrote {file}, with {}.", counted(nodes, "node")));
            wrote.then(aside(remark.as_deref().unwrap_or_default()))
        }
        Notice::SavedGames(files) => saved_games(files),
        Notice::GamesInFile(games) => games_in_file(games),
        Notice::ClearScreen | Notice::Quit => Text::default(),
    }
}

fn saved_games(files: &[String]) -> Text {
    const MAX_NAMED: usize = 20;
    let mut names: Vec<String> = files.iter().take(MAX_NAMED).cloned().collect();
    if files.len() > MAX_NAMED {
        names.push(format!("{} more", grouped(files.len() - MAX_NAMED)));
    }
    let text = match files.first() {
        None => say("This folder has no saved game. `save NAME` writes one."),
        Some(first) => say(format!("This folder has {}.", listed(&names, "and")))
            .then(say(format!("Name one, as in `load {first}`."))),
    };
    text.then(aside(
        "`lessons` lists the built-in lessons, and `replay 1` starts the first.",
    ))
}

fn games_in_file(games: &[Option<ListedGame>]) -> Text {
    const MAX_LISTED: usize = 1000;
    let mut text = Text::default();
    let width = games.len().min(MAX_LISTED).to_string().len();
    for (game, number) in games.iter().take(MAX_LISTED).zip(1..) {
        let mut line = Tone::Dim.on(format!("{number:>width$}  "));
        line = match game {
            Some(game) => line.then(describe(game)),
            None => line.then("It cannot be read."),
        };
        text.push(line);
    }
    if games.len() > MAX_LISTED {
        text = text.then(aside(format!(
            "And {} more.",
            grouped(games.len() - MAX_LISTED)
        )));
    }
    text
}

fn describe(game: &ListedGame) -> String {
    let players = (!game.players.is_empty()).then(|| game.players.join(" against "));
    let parts = [
        players,
        game.title.clone(),
        Some(counted(game.moves, "move")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("; ")
}
