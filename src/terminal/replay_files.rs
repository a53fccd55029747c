//! `plywise replay FILE...`: each file afresh, going on past failures, with a summary at the end.

use std::path::Path;

use serde_json::json;

use super::arguments::Replay;
use super::console::{Console, Exit};
use super::driver::Driver;
use super::replay::{self, Left};
use super::signals::INTERRUPT;
use super::{keys, repl};
use crate::base::Watch;
use crate::base::words::{counted, grouped};
use crate::session::files::{self, Opened};
use crate::session::{Playback, sheet};
use crate::study::solved_table::SolvedTableCache;
use crate::view::{json, text};
use crate::workbench::{Failure, GameEvent, Workbench};

/// The workbench that a file leaves, and what must be said about how it was read.
type ReplayEnd = (Workbench, Vec<GameEvent>);

pub(super) fn run(task: &Replay, bench: Workbench, console: &Console) -> Result<(), Exit> {
    let is_prose = !task.csv && !console.is_json;
    if let ([file], true) = (
        &task.files[..],
        is_prose && console.is_attended() && keys::are_available(),
    ) {
        return with_a_person(file, bench, console);
    }
    if task.csv {
        console.write(&sheet::row([
            "file", "game", "result", "score_x", "score_o", "moves", "error",
        ]))?;
    }
    let (mut cache, mut tried, mut failed) = (SolvedTableCache::default(), 0, 0);
    let steps = (is_prose && (task.steps || task.files.len() == 1)).then_some(console);
    let _held = INTERRUPT.hold();
    for path in task.files.iter().take_while(|_| !INTERRUPT.has_arrived()) {
        let (file, ending) = (
            path.display().to_string(),
            console.watched(|watch| play(path, &bench, steps, watch, &mut cache))?,
        );
        if ending.is_err() {
            console.note_failure();
        }
        let answer = || match &ending {
            Ok((bench, events)) => json::answer(&bench.report(events.clone())),
            Err(failure) => json::failure(failure),
        };
        match &ending {
            _ if task.csv => console.write(&row(&file, &answer()))?,
            _ if console.is_json => {
                console.print_json(&json::extended(json!({ "file": file }), answer()))?
            }
            Ok((bench, events)) => console.print(&text::replay::ending(&file, bench, events))?,
            Err(_) => {}
        }
        if let Err(failure) = &ending {
            console.warn(&console.worded(failure));
        }
        (tried, failed) = (tried + 1, failed + usize::from(ending.is_err()));
    }
    let left = task.files.len() - tried;
    let stopped = if left > 0 {
        format!(" Ctrl-C left {} untried.", grouped(left))
    } else {
        String::new()
    };
    let summary = text::say(format!(
        "{}: {} passed, {} failed.{stopped}",
        counted(tried, "file"),
        grouped(tried - failed),
        grouped(failed)
    ));
    if is_prose {
        console.print(&summary)?
    } else {
        console.warn(&summary)
    }
    if failed + left > 0 {
        Err(Exit::Failed)
    } else {
        Ok(())
    }
}

/// The shell has already expanded the name, so a file that is there is the one meant.
fn open(path: &Path) -> Result<Opened, Failure> {
    if path.is_file() {
        files::open_path(path)
    } else {
        files::open(&path.to_string_lossy())
    }
}

/// Replays one file, showing its steps on the console if one is given.
fn play(
    path: &Path,
    bench: &Workbench,
    steps: Option<&Console>,
    watch: &Watch,
    cache: &mut SolvedTableCache,
) -> Result<Result<ReplayEnd, Failure>, Exit> {
    let mut playback =
        match open(path).and_then(|opened| Playback::start(opened, bench, watch, cache)) {
            Ok(playback) => playback,
            Err(failure) => return Ok(Err(failure)),
        };
    let result = match steps {
        Some(console) => console
            .print(&replay::opening(&playback))
            .and_then(|()| replay::show_rest(&mut playback, console, watch, cache))?,
        None => playback.run_to_end(watch, cache),
    };
    let events = playback.introduction();
    Ok(result
        .and_then(|()| playback.finish(watch, cache))
        .map(|bench| (bench, events)))
}

fn row(file: &str, answer: &serde_json::Value) -> String {
    let plain = |value: &serde_json::Value| {
        value.as_str().map_or_else(
            || {
                value
                    .as_number()
                    .map(ToString::to_string)
                    .unwrap_or_default()
            },
            String::from,
        )
    };
    let result = if answer["to_move"].is_null() {
        plain(&answer["result"])
    } else {
        "unfinished".into()
    };
    let moves: Vec<String> = answer["moves"]
        .as_array()
        .into_iter()
        .flatten()
        .map(plain)
        .collect();
    sheet::row([
        file.into(),
        plain(&answer["game"]),
        result,
        plain(&answer["score"]["X"]),
        plain(&answer["score"]["O"]),
        moves.join(" "),
        plain(&answer["error"]),
    ])
}

/// One file at the person's pace. If they stop midway, they play on at the prompt.
fn with_a_person(path: &Path, bench: Workbench, console: &Console) -> Result<(), Exit> {
    let start = |watch: &Watch| {
        Playback::start(open(path)?, &bench, watch, &mut SolvedTableCache::default())
    };
    let playback = console
        .watched(start)
        .map_err(|failure| console.complain(&failure))?;
    let mut driver = Driver::attended(bench, console);
    match replay::run(&mut driver, playback)? {
        Left::AtTheEnd => Ok(()),
        Left::Midway => repl::converse(driver),
    }
}
