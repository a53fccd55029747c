//! The command line: each subcommand, and the flags that they share.

mod arguments;
mod examine;
mod options;
mod play;
mod replay;
mod save_folder;
mod tournament;
mod verify;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::CommandFactory;

use self::arguments::{Arguments, Task};
use self::options::GlobalOptions;
use super::console::{Console, Exit};
use super::repl::driver::Driver;
use super::repl::{pipe, prompt};
use crate::base::Watch;
use crate::command::{Change, Request, Setting};
use crate::examine::program::run_if_confining;
use crate::examine::rules::launch;
use crate::game::{NewGame, Numbering};
use crate::games::State;
use crate::workbench::{Context, Source, Workbench};

/// Runs the `plywise` program on the process's own arguments, and gives its exit status.
pub fn main() -> ExitCode {
    if let Some(status) = run_if_confining() {
        return status;
    }
    let arguments = Arguments::read();
    match run(&arguments, &Console::new(&arguments.options.console)) {
        Ok(()) | Err(Exit::Quit) => ExitCode::SUCCESS,
        Err(Exit::Failed) => ExitCode::FAILURE,
    }
}

fn run(arguments: &Arguments, console: &Console) -> Result<(), Exit> {
    let mut bench = workbench(&arguments.options, console)?;
    let mut task = arguments.task.as_ref();
    if let Some(Task::Play(play)) = task {
        play::add_opponent(play, &mut bench, console)?;
        task = play.tui.then_some(&Task::Tui);
    }
    match task {
        None if !arguments.commands.is_empty() => {
            Driver::unattended(bench, console).run_commands(&arguments.commands.join("\n"))
        }
        None if console.is_attended() => {
            let driver = Driver::attended(bench, console);
            console.print(&driver.session.greeting())?;
            prompt::run(driver)
        }
        None | Some(Task::Play(_)) => pipe::run(Driver::unattended(bench, console)),
        Some(Task::Tui) if console.is_attended() => {
            Driver::attended(bench, console).run_commands("tui")
        }
        Some(Task::Tui) => Driver::unattended(bench, console).run_commands("tui"),
        Some(Task::Replay(replay)) => replay::run(replay, bench, console),
        Some(Task::Examine(examine)) => examine::run(examine, &bench, console),
        Some(Task::Starter { name }) => {
            let start = bench.state();
            let source = console.watched(|watch| start.asking(watch, || Ok(name.source(start))));
            console.write(&source.map_err(|failure| console.complain(&failure))?)
        }
        Some(Task::Tournament(task)) => tournament::run(task, &bench, console),
        Some(Task::Verify(task)) => verify::run(task, console),
        Some(Task::Lessons) => Driver::unattended(bench, console).run_commands("lessons"),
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
fn workbench(options: &GlobalOptions, console: &Console) -> Result<Workbench, Exit> {
    // Short enough to type.
    let random_seed = RandomState::new().hash_one(()) % 1_000_000_000;
    let mut bench = Workbench::new(random_seed);
    bench.set_launcher(launch);
    if let Some(book) = options.game.as_ref().and_then(State::rule_book) {
        let started = console.watched(|watch| bench.start_rules(book.source(), watch));
        started.map_err(|stop| console.complain(&stop.into()))?;
    }
    let game = options.game.clone().map(NewGame::Exact);
    let changes = [
        game.map(|game| Change::New(Some(game))),
        options.seed.map(Setting::Seed).map(Change::Set),
        options.numbering.map(Setting::Numbering).map(Change::Set),
    ];
    let context = Context {
        watch: &Watch::default(),
        source: Source::Script(Numbering::FromOne),
    };
    for change in changes.into_iter().flatten() {
        // With no computer's move to follow it, neither kind of change can fail.
        let _ = bench.run(&Request::Change(change), &context);
    }
    Ok(bench)
}
