//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::examine::Examine;
use crate::command::{Setting, SettingName, read_game};
use crate::games::Numbering;
use crate::games::tic_tac_toe::Rules;

const EXAMPLES: &str = r#"Examples:
  plywise                                  play, and type `help`
  plywise tui                              play on a clickable board
  plywise -c "new classic; b2; why"        run commands and exit
  plywise --json -c "set depth 4; show tree"
  plywise lessons                          list the built-in lessons
  plywise replay averaging                 go through one
  plywise replay --csv *.json              a row for each saved game
  plywise examine --game classic -- python3 player.py

Exit status: 0 if all went well, 1 if a command or a check failed,
2 for bad arguments."#;

/// Play tic-tac-toe and watch game-tree search work.
#[derive(Parser)]
#[command(name = "plywise", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Run commands, separated by `;`, and exit
    #[arg(
        short = 'c',
        long = "command",
        value_name = "COMMANDS",
        allow_hyphen_values = true
    )]
    pub commands: Vec<String>,
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Args)]
pub(super) struct Options {
    /// The game: scoring, classic, or such as '5x5 k4'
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

#[derive(Subcommand)]
pub(super) enum Task {
    /// Play on a clickable board
    Tui,
    /// Replay saved games and lessons
    Replay(Replay),
    /// Test a student's program, and name its likely bug
    Examine(Examine),
    /// List the built-in lessons
    Lessons,
    /// Print the JSON Schema of scripts
    Schema,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct Replay {
    /// Scripts, or the names of built-in lessons
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write a row for each file, for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "steps"])]
    pub csv: bool,
    /// Show every step of several files, as for one
    #[arg(long)]
    pub steps: bool,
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
