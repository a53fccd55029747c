//! The flags that every subcommand shares.

use std::time::Duration;

use clap::Args;

use crate::command::{Setting, SettingName, read_game};
use crate::games::Numbering;
use crate::games::tic_tac_toe::Rules;

#[derive(Args)]
pub(super) struct GlobalOptions {
    /// The game: scoring, classic, or such as "5x5 k4"
    #[arg(long, global = true, value_parser = game)]
    pub game: Option<Rules>,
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

fn game(text: &str) -> Result<Rules, String> {
    read_game(text)
        .map_err(|error| error.message)?
        .exact_rules()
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
