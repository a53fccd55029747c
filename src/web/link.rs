//! The part of the page's address after `#`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::script::lesson;
use crate::session::Session;
use crate::workbench::Failure;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Link {
    Run(String),
    /// The bytes of a saved file.
    Game(Vec<u8>),
}

impl Link {
    pub(super) fn read(fragment: &str) -> Result<Self, Failure> {
        match fragment.split_once('=') {
            Some(("run", commands)) => {
                let commands = percent_decode_str(commands).decode_utf8_lossy();
                Ok(Self::Run(commands.into_owned()))
            }
            Some(("game", file)) => Ok(Self::Game(percent_decode_str(file).collect())),
            _ => Err(Failure::new(
                "The page does not know this link. After `#` it takes `run=COMMANDS` or `game=FILE`.",
            )),
        }
    }
}

/// A link to the lesson that is being replayed, or else to the current game.
pub(super) fn to_current(session: &Session) -> String {
    let Some(replay) = session.paused_replay() else {
        return encoded("game", &session.bench().saved().write());
    };
    let opened = replay.playback().opened();
    if opened.origin.is_none() && lesson(&opened.name).is_some() {
        encoded("run", &format!("replay {}", opened.name))
    } else {
        encoded("game", &opened.script.write())
    }
}

fn encoded(key: &str, value: &str) -> String {
    // A line break in JSON is never inside a string, so the indentation can go.
    let one_line: String = value.lines().map(str::trim_start).collect();
    format!("{key}={}", utf8_percent_encode(&one_line, NON_ALPHANUMERIC))
}
