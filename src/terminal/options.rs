//! The flags that every subcommand shares.

use std::time::Duration;

use clap::Args;

use crate::command::{Setting, SettingName};
use crate::games::{Numbering, State, read_game};

#[derive(Args)]
pub(super) struct GlobalOptions {
    /// The game: scoring, classic, "5x5 k4", "nim 3 4 5"
    #[arg(long, global = true, value_parser = game)]
    pub game: Option<State>,
    /// How numbers name cells: 0, 1 or numpad
    #[arg(long, global = true, value_name = "FROM", value_parser = numbering)]
    pub numbering: Option<Numbering>,
    /// The number behind all chance
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Answer with one line of JSON each time
    #[arg(long, global = true)]
    pub json: bool,
    /// Fail a command that takes longer
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Write only ASCII (or set PLYWISE_ASCII=1)
    #[arg(long, global = true)]
    pub ascii: bool,
}

fn game(text: &str) -> Result<State, String> {
    let game = read_game(text).map_err(|error| error.message)?;
    if !game.state().has_board() {
        return Err("Name a board game, such as classic, scoring or `5x5 k4`.".into());
    }
    game.exact()
}

fn numbering(text: &str) -> Result<Numbering, String> {
    match SettingName::Numbering.read(text) {
        Ok(Setting::Numbering(numbering)) => Ok(numbering),
        _ => Err("Choose 0, 1 or numpad.".into()),
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("Give a number of seconds above 0, such as 2.5.".into())
}
