//! `plywise play`: the REPL, with a student's program as the computer.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use crate::examine::opponent::ProgramOpponent;
use crate::examine::program::{Connection, Program};
use crate::terminal::console::{Console, Exit, seconds};
use crate::workbench::Workbench;

const EXAMPLES: &str = "\
The program is asked for moves as `plywise examine` asks it.

Examples:
  plywise play --game classic -- python3 player.py
  plywise play --game connect4 --tui -- java Player.java";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PlayArguments {
    /// Start on the clickable board
    #[arg(long)]
    pub tui: bool,
    /// The time allowed for each move
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    move_time: Duration,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

/// Starts the program, and gives it the computer's moves.
pub(super) fn add_opponent(
    task: &PlayArguments,
    bench: &mut Workbench,
    console: &Console,
) -> Result<(), Exit> {
    let program = Program::playing(bench.state(), &task.program);
    let connection = Connection::new(program, task.move_time);
    let opponent = ProgramOpponent::start(connection, bench.state())
        .map_err(|failure| console.complain(&failure))?;
    bench.set_opponent(Arc::new(opponent));
    Ok(())
}
