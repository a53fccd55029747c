//! `plywise replay FILE...`: each game afresh, going on past failures, with a summary at the end.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;

use crate::base::words::{counted, grouped};
use crate::base::{Json, Watch};
use crate::examine::tournament::report::forfeit_note;
use crate::search::Side;
use crate::session::files::{self, OpenedFile, OpenedScript};
use crate::session::{FileKind, Input, Playback, Storage};
use crate::terminal::console::{Console, Exit};
use crate::terminal::disk::storage::DiskStorage;
use crate::terminal::repl::driver::Driver;
use crate::terminal::repl::prompt;
use crate::terminal::screens::keys;
use crate::terminal::signals::INTERRUPT;
use crate::view::{Text, json, spreadsheet, text};
use crate::workbench::{Failure, GameEvent, Workbench};

const CSV_HEADER: [&str; 10] = [
    "file", "game", "result", "score_x", "score_o", "moves", "error", "number", "start", "forfeit",
];

/// Without `--timeout`, the time for each file of a batch, so that none holds up the rest for ever.
const BATCH_TIME_LIMIT: Duration = Duration::from_secs(20);

#[derive(Args)]
pub(super) struct ReplayArguments {
    /// Scripts, or the names of built-in lessons. `FILE game N` picks one game of several
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write a row for each game, for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "steps"])]
    csv: bool,
    /// Show every step of several files, as for one
    #[arg(long)]
    steps: bool,
}

/// A file as the command line names it: `FILE`, or `FILE game N`.
struct NamedFile<'a> {
    path: &'a Path,
    picked: Option<usize>,
}

/// A game that has replayed to its end.
struct ReplayedGame {
    bench: Workbench,
    /// What must be said about how it was read.
    events: Vec<GameEvent>,
    /// If the side to move forfeited, the note that says why.
    forfeit: Option<String>,
}

/// Replays one game after another, each from the same workbench.
struct FileReplayer<'a> {
    bench: Workbench,
    console: &'a Console,
    task: &'a ReplayArguments,
    is_only_file: bool,
    time_limit: Option<Duration>,
    tally: ReplayTally,
}

#[derive(Default)]
struct ReplayTally {
    passed: usize,
    failed: usize,
    untried: usize,
    has_lists: bool,
}

pub(super) fn run(task: &ReplayArguments, bench: Workbench, console: &Console) -> Result<(), Exit> {
    let is_prose = !task.csv && !console.is_json;
    let files = named_files(&task.files);
    if let [file] = &files[..]
        && is_prose
        && console.is_attended()
        && keys::are_available()
        && file
            .look_into(console)
            .is_none_or(|opened| opened.numbers().count() == 1)
    {
        return replay_as_a_lesson(file, Driver::attended(bench, console));
    }

    let _held = INTERRUPT.hold();
    if task.csv {
        console.write(&spreadsheet::row(CSV_HEADER))?;
    }
    let is_batch = task.csv || files.len() > 1;
    let mut replayer = FileReplayer {
        bench,
        console,
        task,
        is_only_file: files.len() == 1,
        time_limit: console.timeout.or(is_batch.then_some(BATCH_TIME_LIMIT)),
        tally: ReplayTally::default(),
    };
    for file in &files {
        replayer.replay_file(file)?;
    }

    let tally = replayer.tally;
    if is_prose {
        console.print(&tally.summary())?;
    } else {
        console.warn(&tally.summary());
    }
    if tally.failed + tally.untried == 0 {
        Ok(())
    } else {
        Err(Exit::Failed)
    }
}

/// `game N` after a file picks one of its games, unless there is a file called `game`.
fn named_files(mut arguments: &[PathBuf]) -> Vec<NamedFile<'_>> {
    let is_keyword = |word: &Path| {
        word == Path::new("game") && !word.is_file() && !Path::new("game.json").is_file()
    };
    let mut files = Vec::new();
    while let [path, rest @ ..] = arguments {
        let picked = match rest {
            [word, number, ..] if is_keyword(word) => number.to_string_lossy().parse().ok(),
            _ => None,
        };
        arguments = if picked.is_some() { &rest[2..] } else { rest };
        files.push(NamedFile { path, picked });
    }
    files
}

/// One game at the person's pace. When they leave it, they play on at the prompt.
fn replay_as_a_lesson(file: &NamedFile<'_>, mut driver: Driver<'_>) -> Result<(), Exit> {
    let mut name = file.path.as_os_str().to_owned();
    if let Some(number) = file.picked {
        name.push(format!(" game {number}"));
    }
    driver.run(Input::Replay(name.into()), |_| Input::NoLine)?;
    prompt::run(driver)
}

impl NamedFile<'_> {
    fn open(&self, console: &Console) -> Result<OpenedFile, Failure> {
        let storage = DiskStorage::new();
        let opened = console.watched(|watch| files::open_argument(&storage, self.path, watch))?;
        Ok(match self.picked {
            Some(number) => opened.pick(number),
            None => opened,
        })
    }

    /// Opens the file ahead of its turn, unless it is a pipe, which can be read only once.
    fn look_into(&self, console: &Console) -> Option<OpenedFile> {
        if DiskStorage::new().kind(self.path) == Some(FileKind::Device) {
            return None;
        }
        self.open(console).ok()
    }
}

impl FileReplayer<'_> {
    fn replay_file(&mut self, named: &NamedFile<'_>) -> Result<(), Exit> {
        if INTERRUPT.has_arrived() {
            self.tally.untried += 1;
            return Ok(());
        }
        let console = self.console;
        let name = named.path.display().to_string();
        let file = match named.open(console) {
            Ok(file) => file,
            Err(failure) => return self.show_result(&name, None, &Err(failure)),
        };
        self.tally.has_lists |= file.is_list();
        let is_only_game = self.is_only_file && file.numbers().count() == 1;
        let shows_steps = !self.task.csv && !console.is_json && (self.task.steps || is_only_game);
        // Only commands can take long, so the games that have any share the file's time.
        let mut time_left = self.time_limit;
        for number in file.numbers() {
            if INTERRUPT.has_arrived() {
                self.tally.untried += 1;
                continue;
            }
            let game = file.game(number);
            let has_commands = game.as_ref().is_ok_and(|game| game.script.is_lesson());
            let limit = if has_commands {
                time_left
            } else {
                self.time_limit
            };
            let started = Instant::now();
            let result =
                console.watched_for(limit, |watch| self.replay(game, shows_steps, watch))?;
            if has_commands {
                time_left = time_left.map(|left| left.saturating_sub(started.elapsed()));
            }
            self.show_result(&name, file.is_list().then_some(number), &result)?;
        }
        Ok(())
    }

    /// The outer error ends the program. The inner one is this game's failure, not yet shown.
    fn replay(
        &mut self,
        game: Result<OpenedScript, Failure>,
        shows_steps: bool,
        watch: &Watch,
    ) -> Result<Result<ReplayedGame, Failure>, Exit> {
        let started = game.and_then(|opened| Playback::start(opened, &self.bench, watch));
        let mut playback = match started {
            Ok(playback) => playback,
            Err(failure) => return Ok(Err(failure)),
        };
        if shows_steps {
            self.console.print(&playback.opening())?;
        }
        while !playback.is_at_end() {
            if shows_steps {
                self.console
                    .print(&playback.announcement().then(playback.echo()))?;
            }
            match playback.step(watch) {
                Ok(Some(report)) if shows_steps => self.console.answer(&report)?,
                Ok(_) => {}
                Err(failure) => return Ok(Err(failure)),
            }
        }
        let events = playback.introduction();
        let forfeit = forfeit_note(&playback.opened().script, playback.bench().state());
        let finished = playback.finish(watch);
        Ok(finished.map(|bench| ReplayedGame {
            bench,
            events,
            forfeit,
        }))
    }

    fn show_result(
        &mut self,
        file: &str,
        number: Option<usize>,
        result: &Result<ReplayedGame, Failure>,
    ) -> Result<(), Exit> {
        let console = self.console;
        if result.is_ok() {
            self.tally.passed += 1;
        } else {
            self.tally.failed += 1;
            console.note_failure();
        }
        let mut answer = Json::field("file", file);
        answer.set_some("number", number);
        let answer = answer.extended(result.as_ref().map_or_else(json::failure, as_json));
        if self.task.csv {
            console.write(&csv_row(&answer))?;
        } else if console.is_json {
            console.print_json(&answer)?;
        } else if let Ok(replayed) = result {
            let name = match number {
                Some(number) => format!("{file} game {number}"),
                None => file.to_owned(),
            };
            console.print(&text::replay::ending(
                &name,
                &replayed.bench,
                &replayed.events,
                replayed.forfeit.is_some(),
            ))?;
        }
        if let Err(failure) = result {
            console.warn(&console.worded(failure));
        }
        Ok(())
    }
}

impl ReplayTally {
    fn summary(&self) -> Text {
        let noun = if self.has_lists { "game" } else { "file" };
        let mut summary = format!(
            "{}: {} passed, {} failed.",
            counted(self.passed + self.failed, noun),
            grouped(self.passed),
            grouped(self.failed)
        );
        if self.untried > 0 {
            summary += &format!(" Ctrl-C left {} untried.", grouped(self.untried));
        }
        text::say(summary)
    }
}

fn as_json(replayed: &ReplayedGame) -> Json {
    let bench = &replayed.bench;
    let mut answer = json::answer(&bench.report(replayed.events.clone()));
    let start = bench.stack().start();
    if *start != start.start(Side::X) {
        answer.set("start", start.notation_with_turn());
    }
    if let Some(note) = &replayed.forfeit {
        let state = bench.state();
        answer.set("to_move", Json::Null);
        answer.set("result", state.side_name(state.turn().other()));
        answer.set("forfeit", note);
    }
    answer
}

fn csv_row(answer: &Json) -> String {
    spreadsheet::row(CSV_HEADER.map(|column| match column {
        "result" if !answer["to_move"].is_null() => "unfinished".into(),
        "score_x" => csv_cell(&answer["score"]["X"]),
        "score_o" => csv_cell(&answer["score"]["O"]),
        field => csv_cell(&answer[field]),
    }))
}

fn csv_cell(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Number(number) => number.to_string(),
        Json::Array(items) => items.iter().map(csv_cell).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}
