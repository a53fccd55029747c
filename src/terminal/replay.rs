//! Showing a replay: at a person's pace on a terminal, and straight through elsewhere.

use std::io;

use crossterm::event::KeyCode;

use super::console::{Console, Exit};
use super::driver::Driver;
use super::keys::{self, Keys};
use crate::base::Watch;
use crate::session::Playback;
use crate::study::solved_table::SolvedTableCache;
use crate::view::{Text, text};
use crate::workbench::{Failure, Report};

/// Where the person left a replay.
#[derive(PartialEq, Eq)]
pub(super) enum Left {
    AtTheEnd,
    Midway,
}

enum Wish {
    Next,
    Back,
    All,
    Stop,
}

/// Goes through a replay, then takes up the game where it ended.
pub(super) fn run(driver: &mut Driver<'_>, mut playback: Playback) -> Result<Left, Exit> {
    let console = driver.console;
    console.print(&opening(&playback))?;
    if driver.takes_keys() {
        pace(driver, &mut playback)?;
    } else {
        console
            .watched(|watch| show_rest(&mut playback, console, watch, driver.session.cache()))?
            .map_err(|failure| console.complain(&failure))?;
    }
    let left = if playback.next_step().is_none() {
        Left::AtTheEnd
    } else {
        Left::Midway
    };
    let current = console
        .watched(|watch| driver.session.conclude(playback, watch))
        .map_err(|failure| console.complain(&failure))?;
    match left {
        _ if console.is_json => console.answer(&current)?,
        Left::AtTheEnd => console.print(
            &Text::default()
                .line("")
                .then(text::aside("That is the end of the replay.")),
        )?,
        Left::Midway => console.print(
            &text::aside("Stopped. Play on from here, with your own settings.")
                .then(text::report(&current)),
        )?,
    }
    Ok(left)
}

pub(super) fn opening(playback: &Playback) -> Text {
    text::report(&playback.bench().report(playback.introduction()))
}

/// Shows every step that is left. The inner error is a step's failure, not yet told.
pub(super) fn show_rest(
    playback: &mut Playback,
    console: &Console,
    watch: &Watch,
    cache: &mut SolvedTableCache,
) -> Result<Result<(), Failure>, Exit> {
    if console.is_json {
        return Ok(playback.run_to_end(watch, cache));
    }
    while let Some(step) = playback.next_step() {
        console.print(&announce(playback).then(text::replay::echo(step)))?;
        match playback.step(watch, cache) {
            Ok(report) => console.print(&shown(report))?,
            Err(failure) => return Ok(Err(failure)),
        }
    }
    Ok(Ok(()))
}

fn announce(playback: &Playback) -> Text {
    let announce =
        |step| text::replay::announce(step, playback.done() + 1, playback.script().moves.len());
    playback.next_step().map(announce).unwrap_or_default()
}

fn shown(report: Option<Report>) -> Text {
    report.as_ref().map(text::report).unwrap_or_default()
}

/// Shows each step's note, and waits for a key before the step runs.
fn pace(driver: &mut Driver<'_>, playback: &mut Playback) -> Result<(), Exit> {
    let (console, mut earlier) = (driver.console, Vec::new());
    while let Some(step) = playback.next_step() {
        let echo = text::replay::echo(step);
        console.print(&announce(playback))?;
        let wish =
            ask(console, !earlier.is_empty()).map_err(|error| driver.lost_terminal(&error))?;
        match wish {
            Wish::Stop => break,
            Wish::Back => {
                *playback = earlier.pop().unwrap_or_else(|| playback.clone());
                console.print(
                    &text::say("Back one step.")
                        .then(text::report(&playback.bench().report(Vec::new()))),
                )?;
            }
            Wish::Next | Wish::All => {
                earlier.push(playback.clone());
                console.print(&echo)?;
                let report = console.watched(|watch| playback.step(watch, driver.session.cache()));
                console.print(&shown(
                    report.map_err(|failure| console.complain(&failure))?,
                ))?;
            }
        }
        if let Wish::All = wish {
            console
                .watched(|watch| show_rest(playback, console, watch, driver.session.cache()))?
                .map_err(|failure| console.complain(&failure))?;
        }
    }
    Ok(())
}

fn ask(console: &Console, can_go_back: bool) -> io::Result<Wish> {
    let keys = Keys::take()?;
    let legend = format!(
        "[Enter: next   {}a: all   q: stop and play on]",
        if can_go_back { "b: back   " } else { "" }
    );
    let _ = console.write(console.look.render(&text::aside(&legend)).trim_end());
    let wish = loop {
        match keys::code(&keys.wait()?) {
            Some(KeyCode::Char('q' | 's') | KeyCode::Esc) => break Wish::Stop,
            Some(KeyCode::Char('a') | KeyCode::End) => break Wish::All,
            Some(KeyCode::Char('b' | 'p') | KeyCode::Left | KeyCode::Up | KeyCode::Backspace)
                if can_go_back =>
            {
                break Wish::Back;
            }
            Some(KeyCode::Char('b' | 'p') | KeyCode::Left | KeyCode::Up | KeyCode::Backspace)
            | None => {}
            Some(_) => break Wish::Next,
        }
    };
    let _ = console.write(&format!("\r{:width$}\r", "", width = legend.len()));
    Ok(wish)
}
