//! The flags that subcommands share.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use clap::error::ErrorKind;
use clap::{Args, Error};

use crate::command::{Setting, SettingName, read_player};
use crate::examine::program::Program;
use crate::game::Numbering;
use crate::games::{State, read_game};
use crate::player::Player;
use crate::terminal::console::{Console, ConsoleOptions, Exit};
use crate::view::{Text, Tone};
use crate::workbench::Failure;

/// Without `--seed`, samples and openings are always the same, so that a mark can be repeated.
pub(super) const USUAL_SEED: u64 = 1;

#[derive(Args)]
pub(super) struct GlobalOptions {
    /// The game: scoring, classic, "5x5 k4", "nim 3 4 5", game.py
    #[arg(long, global = true, value_parser = game)]
    pub game: Option<State>,
    /// How numbers name cells: 0, 1 or numpad
    #[arg(long, global = true, value_name = "FROM", value_parser = numbering)]
    pub numbering: Option<Numbering>,
    /// The number behind all chance
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub console: ConsoleOptions,
}

fn game(text: &str) -> Result<State, String> {
    let game = read_game(text).map_err(|error| error.message)?;
    if game.state().is_written_tree() {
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

/// A built-in player, as it was typed.
#[derive(Clone)]
pub(super) struct NamedPlayer {
    pub name: String,
}

impl NamedPlayer {
    /// It is read only once the game has started, since its formula may use the terms of a rules file.
    /// A slip ends the process, with a message.
    pub(super) fn settings(&self) -> Vec<Setting> {
        read_player(&self.name).unwrap_or_else(|error| {
            let message = format!("invalid player '{}': {}\n", self.name, error.message);
            Error::raw(ErrorKind::InvalidValue, message).exit()
        })
    }

    /// A formula with a term that the game lacks ends the process, with a message.
    pub(super) fn player_for(&self, game: &State) -> Player {
        let mut player = Player::default_for(game);
        for setting in self.settings() {
            player = setting.apply(player);
        }
        if let Some(term) = game.missing_term(&player.strength) {
            let game = game.game_name();
            let message = format!(
                "{game} has no term `{}`. `help strength` lists its terms.\n",
                term.as_str()
            );
            Error::raw(ErrorKind::InvalidValue, message).exit();
        }
        player
    }
}

pub(super) fn named_player(text: &str) -> Result<NamedPlayer, String> {
    Ok(NamedPlayer {
        name: text.trim().to_owned(),
    })
}

/// How a class's programs are run.
#[derive(Args)]
pub(super) struct Running {
    /// Run several at once, at most one for each core
    #[arg(long, value_name = "N", default_value = "1", value_parser = jobs)]
    jobs: usize,
    /// Do not keep the programs apart
    #[arg(long)]
    trust: bool,
}

impl Running {
    /// With more jobs than cores, a sound program could run out of time.
    pub(super) fn jobs(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.min(cores)
    }

    /// Each file with its program. `save` is the folder of `--save`, once it has been made.
    pub(super) fn programs(
        &self,
        program: &Program,
        files: &[PathBuf],
        save: Option<&Path>,
        console: &Console,
    ) -> Result<Vec<(PathBuf, Program)>, Exit> {
        if !files.is_empty() && !program.has_placeholder() {
            let message = "--each needs {} where each file belongs, as in `-- python3 \"{}\"`.\n";
            Error::raw(ErrorKind::MissingRequiredArgument, message).exit();
        }
        if self.trust {
            return Ok(program.for_each(files));
        }
        let (programs, class) = program.for_each_apart(files, save).map_err(|error| {
            console.complain(&Failure::new(format_args!(
                "Cannot make the programs' scratch folders: {error}. Set TMPDIR to a folder that you can write in."
            )))
        })?;
        if let Some(gap) = class.not_covered() {
            let warning = format!(
                "Each program runs on a copy of its files. Not covered on this system: it can still {gap}. \
                 Linux 6.12 or later, with Landlock, prevents that."
            );
            console.warn(&Text::default().prose(Tone::Note, warning));
        }
        Ok(programs)
    }
}

fn jobs(text: &str) -> Result<usize, String> {
    let count: Option<usize> = text.parse().ok().filter(|&count| count > 0);
    count.ok_or("Give a whole number above 0, such as 4.".into())
}
