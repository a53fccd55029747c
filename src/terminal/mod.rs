//! The front ends: the REPL, piped commands, the clickable board, and the subcommands.

mod arguments;
mod completion;
mod console;
mod driver;
mod examine;
mod input;
mod keys;
mod progress;
mod repl;
mod replay;
mod replay_files;
mod signals;
mod stepper;
mod tui;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Task};
use self::console::{Console, Exit};
use self::driver::Driver;
use self::input::Lines;
use crate::base::Watch;
use crate::command::{Change, NewGame, Request, Setting};
use crate::games::Numbering;
use crate::games::tic_tac_toe::Rules;
use crate::study::solved_table::SolvedTableCache;
use crate::workbench::{Context, Source, Workbench};

/// Runs the `plywise` program on the process's own arguments, and gives its exit status.
pub fn main() -> ExitCode {
    // A Windows shell leaves `*.json` for the program to expand.
    let arguments = Arguments::parse_from(wild::args_os());
    if arguments.task.is_some() && !arguments.commands.is_empty() {
        Arguments::command()
            .error(
                clap::error::ErrorKind::ArgumentConflict,
                "-c cannot be used with a subcommand",
            )
            .exit();
    }
    match run(&arguments, &Console::new(&arguments.options)) {
        Ok(()) | Err(Exit::Quit) => ExitCode::SUCCESS,
        Err(Exit::Failed) => ExitCode::FAILURE,
    }
}

fn run(arguments: &Arguments, console: &Console) -> Result<(), Exit> {
    let options = &arguments.options;
    let bench = || workbench(options.seed, options.game, options.numbering);
    match &arguments.task {
        None if !arguments.commands.is_empty() => Driver::unattended(bench(), console)
            .run_all(&mut Lines::of(&arguments.commands.join("\n"))),
        None if console.is_attended() => repl::greet(Driver::attended(bench(), console)),
        None => Driver::unattended(bench(), console).run_all(&mut Lines::standard_input()),
        Some(Task::Tui) if console.is_attended() => {
            Driver::attended(bench(), console).run_all(&mut Lines::of("tui"))
        }
        Some(Task::Tui) => Driver::unattended(bench(), console).run_all(&mut Lines::of("tui")),
        Some(Task::Replay(replay)) => replay_files::run(replay, bench(), console),
        Some(Task::Examine(examine)) => examine::run(examine, &bench(), console),
        Some(Task::Lessons) => {
            Driver::unattended(bench(), console).run_all(&mut Lines::of("lessons"))
        }
        Some(Task::Schema) => console.write(&crate::script::schema()),
        Some(Task::Completions { shell }) => {
            // `generate` panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "plywise", &mut script);
            console.write(&String::from_utf8_lossy(&script))
        }
    }
}

/// The workbench that the flags ask for.
fn workbench(seed: Option<u64>, game: Option<Rules>, numbering: Option<Numbering>) -> Workbench {
    let mut bench = Workbench::new(RandomState::new().hash_one(()) % 1_000_000_000);
    let game = game.map(|rules| Change::New(Some(NewGame::Board(rules))));
    let settings = [seed.map(Setting::Seed), numbering.map(Setting::Numbering)]
        .into_iter()
        .flatten()
        .map(Change::Set);
    let mut context = Context {
        watch: &Watch::default(),
        cache: &mut SolvedTableCache::default(),
        source: Source::Script(Numbering::FromOne),
    };
    for change in game.into_iter().chain(settings) {
        // With no computer's move to follow it, neither kind of change can fail.
        let _ = bench.run(&Request::Change(change), &mut context);
    }
    bench
}
