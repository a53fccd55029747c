//! The part of the page's address after `#`. A downloaded page carries its lesson in the same form.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::base::Watch;
use crate::script::{LESSONS, Script, lesson};
use crate::session::{Mode, Session, open_saved};
use crate::workbench::{Failure, Workbench};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Link {
    Run(String),
    /// The bytes of a file, and the command that opens it.
    File(Vec<u8>, &'static str),
}

impl Link {
    pub(super) fn read(fragment: &str) -> Result<Self, Failure> {
        if is_cut_off(fragment) {
            return Err(Failure::new(
                "This link is cut off: its end is missing. Copy the whole of it into the address \
                 bar, or ask its sender for \"Download as a page\".",
            ));
        }
        let (key, value) = fragment.split_once('=').unwrap_or_default();
        let bytes: Vec<u8> = percent_decode_str(value).collect();
        let has_commands = || Script::read(&bytes).is_ok_and(|script| script.is_lesson());
        match key {
            "run" => Ok(Self::Run(String::from_utf8_lossy(&bytes).into_owned())),
            "game" if !has_commands() => Ok(Self::File(bytes, "load")),
            "game" | "lesson" => Ok(Self::File(bytes, "replay")),
            _ => Err(Failure::new(
                "The page does not know this link. After `#` it takes `run=COMMANDS`, `game=FILE` \
                 or `lesson=FILE`.",
            )),
        }
    }
}

/// Mail programs and course sites cut off long links.
fn is_cut_off(fragment: &str) -> bool {
    let mut last_two = fragment.chars().rev().take(2);
    let ends_in_an_escape = last_two.any(|character| character == '%');
    let Some((key, value)) = fragment.split_once('=') else {
        let keys = ["run", "game", "lesson"];
        return keys.iter().any(|key| key.starts_with(fragment));
    };
    let value = percent_decode_str(value).decode_utf8_lossy();
    let ends_early = match key {
        "run" => commands_end_early(&value),
        "game" | "lesson" => {
            serde_json::from_str::<IgnoredAny>(&value).is_err_and(|error| error.is_eof())
        }
        _ => return false,
    };
    ends_in_an_escape || ends_early
}

/// Only a tree with a bracket left open, or the mere start of a lesson's name, shows it.
fn commands_end_early(commands: &str) -> bool {
    if commands.matches('[').count() > commands.matches(']').count() {
        return true;
    }
    let mut whole_commands = LESSONS.iter().map(|(name, _)| replay_command(name));
    let is_whole = commands.strip_prefix("replay ").and_then(lesson).is_some();
    !is_whole && whole_commands.any(|whole| whole.starts_with(commands))
}

fn replay_command(lesson: &str) -> String {
    format!("replay {lesson}")
}

/// What a link or a downloaded page gives to someone else.
#[derive(Debug, Serialize)]
pub(super) struct Handout {
    pub title: String,
    pub is_lesson: bool,
    pub link: String,
}

/// A lesson that was recorded in this tab.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct RecordedFile {
    pub name: String,
    pub text: String,
}

impl Handout {
    /// The open lesson. Or else the tab's last recording, until the game moves on. Or else the game.
    pub(super) fn of(session: &Session, last_recording: Option<RecordedFile>) -> Self {
        let bench = session.bench();
        if let Mode::Lesson(open) = session.mode() {
            let opened = open.opened();
            let mut handout = Self::of_lesson(opened.script.clone(), &opened.name, bench);
            if open.is_built_in() {
                handout.link = encoded("run", &replay_command(&opened.name));
            }
            return handout;
        }
        if let Some(RecordedFile { name, text }) = last_recording
            && let Ok(script) = Script::read(text.as_bytes())
            && !script.moves.is_empty()
            && ends_at(&text, bench)
        {
            return Self::of_lesson(script, &name, bench);
        }
        let game = bench.saved();
        let title = game.heading.title.clone();
        Self {
            title: title.unwrap_or_else(|| bench.state().title()),
            is_lesson: false,
            link: encoded("game", &game.write()),
        }
    }

    fn of_lesson(mut script: Script, file: &str, bench: &Workbench) -> Self {
        // A file that names no game is read as the current one, which the reader will not have.
        if script.game.is_none() {
            let current = bench.saved();
            script.game = current.game;
            script.rulebooks.extend(current.rulebooks);
        }
        // Nor will the reader see the file's name.
        let name = file.trim_end_matches(".json").to_owned();
        let title = script.heading.title.get_or_insert(name).clone();
        Self {
            title,
            is_lesson: true,
            link: encoded("lesson", &script.write()),
        }
    }
}

fn ends_at(recording: &str, bench: &Workbench) -> bool {
    let position = |bench: &Workbench| {
        let state = bench.state();
        (state.info().name.clone(), state.notation_with_turn())
    };
    open_saved(recording, &Watch::default()).is_ok_and(|end| position(&end) == position(bench))
}

fn encoded(key: &str, value: &str) -> String {
    // A line break in JSON is never inside a string, so the indentation can go.
    let one_line: String = value.lines().map(str::trim_start).collect();
    format!("{key}={}", utf8_percent_encode(&one_line, NON_ALPHANUMERIC))
}
