//! Every command of the table in every game, through a session, as text and as JSON.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::random_play::random_game;
use crate::base::{Json, Stop, Watch};
use crate::command::{COMMANDS, Entry, Follows, Format, Group};
use crate::games::{State, game_examples};
use crate::search::Algorithm;
use crate::session::memory::MemoryStorage;
use crate::session::{Awaiting, Input, Interaction, Message, Session};
use crate::view::{Charset, Look, json, text};
use crate::workbench::{Report, Workbench};

/// A command that looks at more positions is stopped, as if by Ctrl-C.
const MAX_POSITIONS: u64 = 3_000;

/// A game at one position. Each line of commands gets a session of its own that starts there.
struct Fixture {
    bench: Workbench,
    storage: Arc<MemoryStorage>,
}

/// How far a random game is played.
#[derive(Clone, Copy, Debug)]
enum Stage {
    TwoPlies,
    AllButThreePlies,
    ToTheEnd,
}

impl Fixture {
    fn new(game: &str, stage: Stage) -> Self {
        let mut fixture = Self {
            bench: Workbench::new(1),
            storage: Arc::default(),
        };
        fixture.keep(&format!("set computer none; set playouts 20; new {game}"));
        let start = fixture.bench.state().clone();
        let line = random_game(&start, 1);
        let plies = match stage {
            Stage::TwoPlies => 2.min(line.len() - 1),
            Stage::AllButThreePlies => line.len().saturating_sub(3).max(1),
            Stage::ToTheEnd => line.len(),
        };
        for name in start.line_names(&line[..plies]) {
            fixture.keep(&format!("move {name}"));
        }
        fixture
    }

    /// Runs commands that must work, and stays where they lead.
    fn keep(&mut self, commands: &str) -> Json {
        let mut session = self.session();
        let answer = run(&mut session, commands);
        self.bench = session.bench().clone();
        answer.unwrap_or_else(|failure| panic!("`{commands}`: {failure}"))
    }

    fn session(&self) -> Session {
        let bench = self.bench.clone();
        Session::new(bench, self.storage.clone(), Interaction::Unattended)
    }

    /// Why some commands fail here, unless they were only stopped, or the game is too large to count or solve.
    fn refusal(&self, commands: &str) -> Option<String> {
        let commands = in_the_games_words(commands, self.bench.state());
        let failure = run(&mut self.session(), &commands).err()?;
        let was_stopped = failure.contains(&Stop::Interrupted.to_string());
        let is_too_large = failure.contains("Try `count N`") || failure.contains("far too long");
        (!was_stopped && !is_too_large).then_some(failure)
    }
}

fn impatient_watch() -> Watch {
    let interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&interrupted);
    Watch::new(
        interrupted,
        None,
        Box::new(move |progress| flag.store(progress.positions > MAX_POSITIONS, Relaxed)),
    )
}

/// The last answer, or the failure. Every message is put into each form that a front end shows.
fn run(session: &mut Session, commands: &str) -> Result<Json, String> {
    let watch = impatient_watch();
    let mut last = Json::Null;
    let mut input = Input::Typed(commands.to_owned());
    loop {
        let reply = session.respond(input, &watch);
        for message in reply.messages {
            match message {
                Message::Answer(report) | Message::ReplayStep(report) => last = show(&report),
                Message::Failure(failure) => {
                    assert!(matches!(json::failure(&failure), Json::Object(_)));
                    failure.kept.as_deref().map(show);
                    return Err(failure.message);
                }
                _ => {}
            }
        }
        if !matches!(
            reply.awaiting,
            Awaiting::NextCommand | Awaiting::RestOfCommand
        ) {
            return Ok(last);
        }
        input = Input::Continue;
    }
}

fn show(report: &Report) -> Json {
    let ascii = Look {
        charset: Charset::Ascii,
        ..Look::default()
    };
    let shown = ascii.render(&text::report(report));
    assert!(
        !shown.contains("\\u{"),
        "A symbol has no ASCII form:\n{shown}"
    );
    let answer = json::answer(report);
    assert!(matches!(answer, Json::Object(_)), "{answer}");
    answer
}

/// The table's examples name a cell or a board of the first game.
fn in_the_games_words(commands: &str, state: &State) -> String {
    if commands.starts_with("setup") {
        return format!("setup {}", state.notation_with_turn());
    }
    let names = state.names(&state.moves());
    let legal = names.first().map_or("b2", String::as_str);
    let legal = format!(" {legal}");
    commands.replace(" b2", &legal).replace(" b4", &legal)
}

/// A command alone, as its example has it, and with each word that may follow it.
fn forms(entry: &Entry) -> Vec<String> {
    let mut forms = vec![entry.name.to_owned(), entry.example.replace("100", "2")];
    if let Follows::Words(words) = entry.follows
        && !matches!(entry.group, Group::Play | Group::Other)
    {
        forms.extend(words().iter().map(|word| format!("{} {word}", entry.name)));
    }
    forms.dedup();
    forms
}

fn lines_of_commands() -> Vec<String> {
    let mut lines: Vec<String> = COMMANDS.iter().flat_map(forms).collect();
    for (format, _) in Format::WORDS {
        lines.push(format!("set depth 2; export picture.{format} 2 top 2"));
    }
    for (search, _) in Algorithm::WORDS {
        for commands in ["hint; show tree 2", "go; why; undo; redo"] {
            lines.push(format!("set search {search}; set depth 2; {commands}"));
        }
    }
    lines.push("set strength improved; show strength; set depth 2; trace".into());
    lines.push("set search mcts; set playouts 20; trace".into());
    for command in ["show tree 3", "trace", "show nodes", "go; why"] {
        let settings = "set search alphabeta; set depth 3; set table symmetry; set deepening on";
        lines.push(format!("{settings}; set budget 300; {command}"));
    }
    lines.push("review 1".into());
    lines
}

/// Nothing panics, and what works in the first game works in every game that has a board.
fn check_every_command(stage: Stage) {
    let lines = lines_of_commands();
    let first_game = Fixture::new(&State::default().game_name(), stage);
    let works = |line: &String| first_game.refusal(line).is_none();
    let must_work: Vec<bool> = lines.iter().map(works).collect();

    let check_game = |game: &str| {
        let fixture = Fixture::new(game, stage);
        let mut faults = Vec::new();
        for (line, &must_work) in lines.iter().zip(&must_work) {
            if let Some(refusal) = fixture.refusal(line)
                && must_work
                && fixture.bench.state().has_board()
            {
                faults.push(format!("{game}, {stage:?}: `{line}`: {refusal}"));
            }
        }
        faults
    };
    let games: Vec<&str> = game_examples().map(|(game, _)| game).collect();
    let faults: Vec<String> = games.into_par_iter().flat_map(check_game).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_command_works_in_the_opening() {
    check_every_command(Stage::TwoPlies);
}

#[test]
fn every_command_works_near_the_end() {
    check_every_command(Stage::AllButThreePlies);
}

#[test]
fn every_command_works_when_the_game_is_over() {
    check_every_command(Stage::ToTheEnd);
}

#[test]
fn a_saved_game_loads_as_it_was() {
    for (game, _) in game_examples() {
        let mut saver = Fixture::new(game, Stage::ToTheEnd);
        saver.keep("undo 2");
        let saved = saver.keep("save game");

        let mut loader = Fixture {
            bench: Workbench::new(2),
            storage: Arc::clone(&saver.storage),
        };
        assert_eq!(loader.keep("load game"), saved);
        assert_eq!(loader.bench.state(), saver.bench.state());
        assert_eq!(loader.keep("redo 2"), saver.keep("redo 2"));
        assert!(loader.bench.state().is_over(), "{game}");
    }
}
