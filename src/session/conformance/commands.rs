//! Every command of the table in every game, through a session, as text and as JSON.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::random_game;
use crate::base::syntax::next_word;
use crate::base::{Json, Stop, Watch};
use crate::command::{COMMANDS, Entry, Follows, Format, Group};
use crate::games::game_examples;
use crate::player::Role;
use crate::search::Algorithm;
use crate::session::memory::MemoryStorage;
use crate::session::{Awaiting, Input, Interaction, Message, Session};
use crate::view::{Charset, Look, json, text};
use crate::workbench::{Report, Workbench};

/// Long work that looks at more positions is stopped, as if by Ctrl-C.
const MAX_POSITIONS: u64 = 3_000;

/// What a line of commands asks of a game. Every game that has that must carry the line out.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    /// The game is not over.
    Moves,
    /// It is the turn of the side that searches count for, and not of chance or of a written tree's MIN.
    Choice,
    /// It is no written tree.
    Board,
    BoardAndMoves,
}

/// `MOVE` stands for a legal move, and `BOARD` for the position.
const REQUIRED: &[(Needs, &[&str])] = &[
    (
        Needs::Nothing,
        &[
            "show board; show moves; show settings; rules; help; help commands; lessons; clear",
            "undo; redo; goto 0; goto end; variations; variation 1",
            "note Why this?; note drop",
            "set depth 4; set depth default; reset",
            "new; resume",
            "save week9; load week9; replay week9",
            "record lesson1; undo; check; record stop; replay lesson1",
            "review; review 1",
        ],
    ),
    (
        Needs::Moves,
        &[
            "line MOVE; undo 1; move MOVE",
            "set depth 2; show tree 2; show tree 1 from MOVE; show nodes; trace",
            "set search mcts; set playouts 20; trace",
            "set search average; set depth 2; set frontier queue; trace",
            "solve; solve all",
            "set depth 2; compare",
            "count 2",
        ],
    ),
    (
        Needs::Board,
        &[
            "setup BOARD",
            "score; show strength; set strength improved; show strength",
            "export board.svg board",
            "count",
            "set depth 1; accuracy",
            "match 2 minimax depth 2 strength improved vs random",
            "set depth 2; quiz strength random",
            "set depth 2; quiz pruned random",
        ],
    ),
    (Needs::Choice, &["set depth 2; why not MOVE"]),
    (Needs::BoardAndMoves, &["show strength MOVE"]),
];

/// These need a terminal.
const TESTED_ELSEWHERE: [&str; 3] = ["tui", "explore", "quit"];

/// Only these may have too much to do, and so be stopped or refused as too large.
const LONG_WORK: [&str; 6] = ["solve", "compare", "review", "count", "accuracy", "perfect"];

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
        let names = start.line_names(&line[..plies]);
        fixture.keep(&format!("line {}", names.join(" ")));
        fixture
    }

    /// Runs commands that must work, and stays where they lead.
    fn keep(&mut self, commands: &str) -> Json {
        let mut session = self.session();
        let answer = run(&mut session, commands, &Watch::default());
        self.bench = session.bench().clone();
        answer.unwrap_or_else(|failure| panic!("`{commands}`: {failure}"))
    }

    fn session(&self) -> Session {
        let bench = self.bench.clone();
        Session::new(bench, self.storage.clone(), Interaction::Unattended)
    }

    fn has(&self, needs: Needs) -> bool {
        let state = self.bench.state();
        match needs {
            Needs::Nothing => true,
            Needs::Moves => !self.bench.stack().is_over(),
            Needs::Choice => {
                self.has(Needs::Moves) && Role::of_root(state, Algorithm::Expectimax).picks()
            }
            Needs::Board => !state.is_written_tree(),
            Needs::BoardAndMoves => self.has(Needs::Board) && self.has(Needs::Moves),
        }
    }

    /// Why some commands fail here, unless they are long work that there is too much of.
    fn refusal(&self, commands: &str) -> Option<String> {
        let state = self.bench.state();
        let names = state.names(&state.moves());
        let commands = commands
            .replace("MOVE", names.first().map_or("b2", String::as_str))
            .replace("BOARD", &state.notation_with_turn());
        let is_long = LONG_WORK.iter().any(|word| commands.contains(word));
        let watch = if is_long {
            impatient_watch()
        } else {
            Watch::default()
        };
        let failure = run(&mut self.session(), &commands, &watch).err()?;
        let was_stopped = failure.contains(&Stop::Interrupted.to_string());
        let is_too_large = failure.contains("Try `count N`") || failure.contains("far too long");
        let is_excused = is_long && (was_stopped || is_too_large);
        (!is_excused).then_some(failure)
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
fn run(session: &mut Session, commands: &str, watch: &Watch) -> Result<Json, String> {
    let mut last = Json::Null;
    let mut input = Input::Typed(commands.to_owned());
    loop {
        let reply = session.respond(input, watch);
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

/// The lines of [`REQUIRED`], and those for each search and each kind of picture.
fn required_lines() -> Vec<(Needs, String)> {
    let mut lines = Vec::new();
    for &(needs, group) in REQUIRED {
        lines.extend(group.iter().map(|line| (needs, line.to_string())));
    }
    for (format, _) in Format::WORDS {
        let line = format!("set depth 2; export picture.{format} 2 top 2");
        lines.push((Needs::Moves, line));
    }
    for (search, _) in Algorithm::WORDS {
        let line = format!("set search {search}; set depth 2; hint; show tree 2; go");
        lines.push((Needs::Moves, line));
        lines.push((
            Needs::Choice,
            format!("set search {search}; set depth 2; go; why"),
        ));
    }
    for command in ["show tree 3", "trace", "show nodes", "go; why"] {
        let settings = "set search alphabeta; set depth 3; set table symmetry; set deepening on";
        lines.push((
            Needs::Choice,
            format!("{settings}; set budget 300; {command}"),
        ));
    }
    lines
}

/// A command alone, and with each word that may follow it.
fn short_forms(entry: &Entry) -> Vec<String> {
    let mut forms = vec![entry.name.to_owned()];
    if let Follows::Words(words) = entry.follows
        && !matches!(entry.group, Group::Play | Group::Other)
    {
        forms.extend(words().iter().map(|word| format!("{} {word}", entry.name)));
    }
    forms
}

/// Every game carries out the lines that are required of it. It may refuse others, but never panics.
fn check_every_command(stage: Stage) {
    let check_game = |game: &str| {
        let fixture = Fixture::new(game, stage);
        let mut faults = Vec::new();
        for (needs, line) in required_lines() {
            if let Some(refusal) = fixture.refusal(&line).filter(|_| fixture.has(needs)) {
                faults.push(format!("{game}, {stage:?}: `{line}`: {refusal}"));
            }
        }
        for line in COMMANDS.iter().flat_map(short_forms) {
            run(&mut fixture.session(), &line, &impatient_watch()).ok();
        }
        faults
    };
    let games: Vec<&str> = game_examples().map(|(game, _)| game).collect();
    let faults: Vec<String> = games.into_par_iter().flat_map(check_game).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_command_is_required_of_some_game() {
    let lines = required_lines();
    let commands = lines.iter().flat_map(|(_, line)| line.split("; "));
    let mut names: Vec<&str> = commands.map(next_word).collect();
    names.extend(TESTED_ELSEWHERE);
    for entry in COMMANDS.iter() {
        assert!(names.contains(&entry.name), "{}", entry.name);
    }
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
        assert!(loader.bench.stack().is_over(), "{game}");
    }
}
