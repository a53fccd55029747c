//! `plywise replay FILE...`: each file afresh, going on past failures, with a summary at the end.

use std::path::Path;

use crate::base::{Json, json};

use super::arguments::ReplayArguments;
use super::console::{Console, Exit};
use super::disk_storage::DiskStorage;
use super::driver::Driver;
use super::signals::INTERRUPT;
use super::{keys, repl};
use crate::base::Watch;
use crate::base::words::{counted, grouped};
use crate::session::{Input, Playback, files};
use crate::study::solved_table::SolvedTableCache;
use crate::view::{Text, json, spreadsheet, text};
use crate::workbench::{Failure, GameEvent, Workbench};

const CSV_HEADER: [&str; 7] = [
    "file", "game", "result", "score_x", "score_o", "moves", "error",
];

/// A file that has replayed to its end.
struct ReplayedFile {
    bench: Workbench,
    /// What must be said about how it was read.
    events: Vec<GameEvent>,
}

/// Replays one file after another, each from the same workbench.
struct FileReplayer<'a> {
    bench: Workbench,
    console: &'a Console,
    cache: SolvedTableCache,
    writes_csv: bool,
    shows_steps: bool,
}

pub(super) fn run(task: &ReplayArguments, bench: Workbench, console: &Console) -> Result<(), Exit> {
    let is_prose = !task.csv && !console.is_json;
    if let [file] = &task.files[..]
        && is_prose
        && console.is_attended()
        && keys::are_available()
    {
        return replay_with_keys(file, Driver::attended(bench, console));
    }
    if task.csv {
        console.write(&spreadsheet::row(CSV_HEADER))?;
    }
    let mut replayer = FileReplayer {
        bench,
        console,
        cache: SolvedTableCache::default(),
        writes_csv: task.csv,
        shows_steps: is_prose && (task.steps || task.files.len() == 1),
    };
    let mut passed = 0;
    let mut failed = 0;
    let _held = INTERRUPT.hold();
    for path in &task.files {
        if INTERRUPT.has_arrived() {
            break;
        }
        let result = console.watched(|watch| replayer.replay(path, watch))?;
        if result.is_ok() {
            passed += 1;
        } else {
            failed += 1;
            console.note_failure();
        }
        replayer.show_result(&path.display().to_string(), &result)?;
    }

    let summary = summary(passed, failed, task.files.len() - passed - failed);
    if is_prose {
        console.print(&summary)?;
    } else {
        console.warn(&summary);
    }
    if passed == task.files.len() {
        Ok(())
    } else {
        Err(Exit::Failed)
    }
}

/// One file at the person's pace. If they stop midway, they play on at the prompt.
fn replay_with_keys(path: &Path, mut driver: Driver<'_>) -> Result<(), Exit> {
    driver.run(Input::Replay(path.to_owned()), |_| Input::NoLine)?;
    if driver.stopped_midway {
        repl::run(driver)?;
    }
    Ok(())
}

impl FileReplayer<'_> {
    /// The outer error ends the program. The inner one is this file's failure, not yet shown.
    fn replay(
        &mut self,
        path: &Path,
        watch: &Watch,
    ) -> Result<Result<ReplayedFile, Failure>, Exit> {
        let started = files::open_argument(&DiskStorage::new(), path)
            .and_then(|opened| Playback::start(opened, &self.bench, watch, &mut self.cache));
        let mut playback = match started {
            Ok(playback) => playback,
            Err(failure) => return Ok(Err(failure)),
        };
        if self.shows_steps {
            self.console.print(&playback.opening())?;
        }
        while !playback.is_at_end() {
            if self.shows_steps {
                self.console
                    .print(&playback.announcement().then(playback.echo()))?;
            }
            match playback.step(watch, &mut self.cache) {
                Ok(Some(report)) if self.shows_steps => self.console.answer(&report)?,
                Ok(_) => {}
                Err(failure) => return Ok(Err(failure)),
            }
        }
        let events = playback.introduction();
        let finished = playback.finish(watch, &mut self.cache);
        Ok(finished.map(|bench| ReplayedFile { bench, events }))
    }

    fn show_result(&self, file: &str, result: &Result<ReplayedFile, Failure>) -> Result<(), Exit> {
        let console = self.console;
        if self.writes_csv {
            console.write(&csv_row(file, &as_json(result)))?;
        } else if console.is_json {
            console.print_json(&json!({"file": file}).extended(as_json(result)))?;
        } else if let Ok(replayed) = result {
            console.print(&text::replay::ending(
                file,
                &replayed.bench,
                &replayed.events,
            ))?;
        }
        if let Err(failure) = result {
            console.warn(&console.worded(failure));
        }
        Ok(())
    }
}

fn summary(passed: usize, failed: usize, untried: usize) -> Text {
    let mut summary = format!(
        "{}: {} passed, {} failed.",
        counted(passed + failed, "file"),
        grouped(passed),
        grouped(failed)
    );
    if untried > 0 {
        summary += &format!(" Ctrl-C left {} untried.", grouped(untried));
    }
    text::say(summary)
}

fn as_json(result: &Result<ReplayedFile, Failure>) -> Json {
    match result {
        Ok(replayed) => json::answer(&replayed.bench.report(replayed.events.clone())),
        Err(failure) => json::failure(failure),
    }
}

fn csv_row(file: &str, answer: &Json) -> String {
    let result = if answer["to_move"].is_null() {
        csv_cell(&answer["result"])
    } else {
        "unfinished".into()
    };
    spreadsheet::row([
        file.into(),
        csv_cell(&answer["game"]),
        result,
        csv_cell(&answer["score"]["X"]),
        csv_cell(&answer["score"]["O"]),
        csv_cell(&answer["moves"]),
        csv_cell(&answer["error"]),
    ])
}

fn csv_cell(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Number(number) => number.to_string(),
        Json::Array(items) => items.iter().map(csv_cell).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}
