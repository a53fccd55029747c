//! Running and timing whole processes.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// A process's standard output, and the median of its times in seconds.
pub struct Timed {
    pub output: String,
    pub seconds: f64,
}

/// A peer's time to hold plywise to.
pub struct Target {
    pub name: String,
    pub seconds: f64,
}

/// The folder that holds the peers' programs.
pub struct Peers(PathBuf);

/// Five runs of a quick command and three of a slow one.
pub fn time(command: &mut Command) -> Timed {
    median_of(|| time_once(command))
}

pub fn time_with_input(command: &mut Command, input: &str) -> Timed {
    median_of(|| time_once(with_input(command, input)))
}

/// One run, for its output alone.
pub fn output_with_input(command: &mut Command, input: &str) -> String {
    time_once(with_input(command, input)).output
}

fn with_input<'a>(command: &'a mut Command, input: &str) -> &'a mut Command {
    let mut file = tempfile::tempfile().expect("a temporary file");
    file.write_all(input.as_bytes())
        .expect("room for the input");
    file.rewind().expect("a file can be read again");
    command.stdin(file)
}

fn median_of(mut run: impl FnMut() -> Timed) -> Timed {
    let first = run();
    let runs = if first.seconds > 0.3 { 3 } else { 5 };
    let mut times = vec![first.seconds];
    while times.len() < runs {
        times.push(run().seconds);
    }
    times.sort_by(f64::total_cmp);
    Timed {
        output: first.output,
        seconds: times[runs / 2],
    }
}

fn time_once(command: &mut Command) -> Timed {
    let started = Instant::now();
    let ended = command
        .stderr(Stdio::null())
        .output()
        .expect("the program starts");
    let seconds = started.elapsed().as_secs_f64();
    assert!(ended.status.success(), "{command:?} failed");
    Timed {
        output: String::from_utf8_lossy(&ended.stdout).into_owned(),
        seconds,
    }
}

pub fn plywise() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.args(["--seed", "1"]);
    command
}

pub fn commands(commands: &str) -> Timed {
    time(plywise().args(["-c", commands]))
}

/// One row of the table. A ratio of at most 1 meets the target.
pub fn report(what: &str, seconds: f64, target: &Target) {
    println!(
        "| {what} | {} | {} | {} | {:.2} |",
        milliseconds(seconds),
        target.name,
        milliseconds(target.seconds),
        seconds / target.seconds
    );
}

fn milliseconds(seconds: f64) -> String {
    let decimals = if seconds < 0.1 { 1 } else { 0 };
    format!("{:.decimals$} ms", seconds * 1000.0)
}

impl Target {
    pub fn new(name: &str, seconds: f64) -> Self {
        Self {
            name: name.to_owned(),
            seconds,
        }
    }

    pub fn times(&self, factor: f64) -> Self {
        Self {
            name: format!("{factor} x {}", self.name),
            seconds: factor * self.seconds,
        }
    }
}

impl Peers {
    pub fn build() -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peer");
        let mut cargo = Command::new(env!("CARGO"));
        let built = cargo
            .args(["build", "--release", "--examples", "--target-dir", "target"])
            .current_dir(&folder)
            .status();
        assert!(
            built.is_ok_and(|status| status.success()),
            "the peers did not build"
        );
        Self(folder.join("target/release/examples"))
    }

    pub fn plain_walk(&self, depth: u32) -> Target {
        let seconds = time(Command::new(self.0.join("plain-walk")).arg(depth.to_string())).seconds;
        Target {
            name: format!("`plain-walk {depth}`"),
            seconds,
        }
    }

    /// Each line of `games` holds the columns played.
    pub fn connect4_crate(&self, games: &str) -> Timed {
        time_with_input(&mut Command::new(self.0.join("connect4-crate")), games)
    }

    pub fn minimax_crate(&self, game: &str, board: &str) -> Timed {
        time(Command::new(self.0.join("minimax-crate")).args([game, board]))
    }
}
