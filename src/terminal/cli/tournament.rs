//! `plywise tournament`: a class against itself, and against built-in players.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, Error, value_parser};

use super::options::{NamedPlayer, Running, USUAL_SEED, named_player};
use super::save_folder::{self, SaveFolder};
use crate::base::words::counted;
use crate::examine::opponent::NoMove;
use crate::examine::program::{Connection, Program, RunFailure, Trouble};
use crate::examine::text;
use crate::examine::tournament::{
    Entrant, Field, Forfeit, PlayedGame, Standings, Tournament, report,
};
use crate::games::State;
use crate::terminal::console::{Console, Exit, seconds};
use crate::workbench::{Failure, Workbench};

const EXAMPLES: &str = "\
Each program is asked for moves as `plywise examine` asks it. A crash, a
time-out or an illegal move forfeits that game.

Examples:
  plywise tournament --game classic --each *.py -- python3 \"{}\"
  plywise tournament --game connect4 --gauntlet --with mcts -- ./player";

#[derive(Args)]
#[command(after_help = EXAMPLES, next_help_heading = "Tournament")]
pub(super) struct TournamentArguments {
    /// The games for each pair, changing sides [default: 100 or more for each entrant]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    /// Enter a built-in player too
    #[arg(long, value_name = "PLAYER", value_parser = named_player)]
    with: Vec<NamedPlayer>,
    /// Have the programs play only the --with players
    #[arg(long, requires_all = ["with", "program"])]
    gauntlet: bool,
    /// Enter each file, in place of {}
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "program")]
    pub each: Vec<PathBuf>,
    /// The length of the openings [default: suits the game]
    #[arg(long, value_name = "PLIES", value_parser = value_parser!(u32).range(..=40))]
    opening: Option<u32>,
    /// The time allowed for each move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    move_time: Duration,
    /// Write every game as a script
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write the results for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    running: Running,
    #[arg(from_global)]
    seed: Option<u64>,
    /// The program and its arguments
    #[arg(last = true, help_heading = None)]
    pub program: Vec<OsString>,
}

/// `bench` holds what `--game` and `--numbering` say.
pub(super) fn run(
    task: &TournamentArguments,
    bench: &Workbench,
    console: &Console,
) -> Result<(), Exit> {
    let start = bench.state();
    let folder = task.save.as_deref().map(SaveFolder::for_games);
    if let Some(top) = &task.save {
        save_folder::prepare(top, folder.as_slice(), console)?;
    }
    let entrants = task.entrants(start, console)?;
    let names: Vec<String> = entrants
        .iter()
        .map(|entrant| entrant.name.clone())
        .collect();
    let field = Field {
        programs: entrants.len() - task.with.len(),
        built_in: task.with.len(),
        is_gauntlet: task.gauntlet,
    };
    let tournament = Tournament {
        start: start.clone(),
        field,
        games: task.games.unwrap_or_else(|| field.usual_games()),
        opening_plies: task.opening,
        seed: task.seed.unwrap_or(USUAL_SEED),
        numbering: bench.settings().numbering(),
        jobs: task.running.jobs(),
    };

    let mut standings = Standings::new(&names, field);
    let mut games_to_save = Vec::new();
    let mut missing_interpreter = None;
    let on_game = |game: PlayedGame| {
        if let Some(Forfeit::NoMove(NoMove::Failed(failure))) = &game.forfeit
            && task.is_its_interpreter_missing(failure)
        {
            missing_interpreter = Some(Failure::new(text::run_failure::message(failure)));
        }
        if missing_interpreter.is_some() {
            return;
        }
        standings.add(&game);
        if folder.is_some() {
            games_to_save.push(game);
        }
    };
    let playing =
        console.watched(|watch| start.asking(watch, || tournament.play(&entrants, watch, on_game)));
    drop(entrants);
    if let Some(failure) = missing_interpreter {
        return Err(console.complain(&failure));
    }

    if let (Err(stop), 0) = (&playing, standings.games) {
        return Err(console.complain(&stop.clone().into()));
    }

    // The games that were finished count, whatever ended the tournament.
    let saving = folder.map_or(Ok(()), |folder| {
        if folder.has_earlier_files() && games_to_save.iter().all(is_lost_to_silence) {
            return Err(Failure::new(
                "Every game was forfeited by a program that never answered, so the earlier games \
                 are kept and these are not saved.",
            ));
        }
        let games = games_to_save.iter();
        folder.fill(games.map(|game| report::script(&tournament, &names, game)))
    });
    if task.csv {
        console.write(&report::csv(&standings))?;
    } else if console.is_json {
        for line in report::json_lines(&standings) {
            console.print_json(&line)?;
        }
    } else {
        console.print(&report::show(&tournament, &standings))?;
    }
    if let (Some(folder), Ok(())) = (&task.save, &saving) {
        console.warn(&text::saved(folder, standings.games as usize, "game"));
    }
    let playing = playing.map_err(|stop| {
        let games = counted(standings.games, "game");
        Failure::new(format_args!(
            "{stop} The results count the {games} played so far."
        ))
    });
    playing.and(saving).map_err(|failure| {
        console.warn(&console.worded(&failure));
        Exit::Failed
    })
}

fn is_lost_to_silence(game: &PlayedGame) -> bool {
    match &game.forfeit {
        Some(Forfeit::NoMove(NoMove::Failed(failure))) => failure.answered == 0,
        Some(Forfeit::GivenUp) => true,
        Some(Forfeit::NoMove(NoMove::Illegal(_))) | None => false,
    }
}

impl TournamentArguments {
    /// Whether what is missing is the program that runs every file, which is no entrant's fault.
    fn is_its_interpreter_missing(&self, failure: &RunFailure) -> bool {
        let first_word = self.program.first();
        matches!(&failure.trouble, Trouble::Missing(name) if first_word.is_some_and(|word| word == name.as_str()))
    }

    /// Bad arguments end the process with a message, before any scratch folder is made.
    fn entrants(&self, game: &State, console: &Console) -> Result<Vec<Entrant>, Exit> {
        let programs = self.each.len().max(usize::from(!self.program.is_empty()));
        if programs + self.with.len() < 2 {
            let message =
                "A tournament needs two entrants. Add files with --each, or players with --with.\n";
            Error::raw(ErrorKind::TooFewValues, message).exit();
        }
        let enter =
            |named: &NamedPlayer| Entrant::built_in(named.name.clone(), named.player_for(game));
        let built_in: Vec<Entrant> = self.with.iter().map(enter).collect();
        let mut entrants = Vec::new();
        if !self.program.is_empty() {
            let program = Program::playing(game, &self.program);
            let save = self.save.as_deref();
            for (file, program) in self.running.programs(&program, &self.each, save, console)? {
                let connection = Connection::new(program, self.move_time);
                entrants.push(Entrant::program(file.display().to_string(), connection));
            }
        }
        entrants.extend(built_in);
        let mut names: Vec<String> = Vec::new();
        for entrant in &mut entrants {
            let namesakes = names.iter().filter(|name| **name == entrant.name).count();
            names.push(entrant.name.clone());
            if namesakes > 0 {
                entrant.name += &format!(" ({})", namesakes + 1);
            }
        }
        Ok(entrants)
    }
}
