//! Running and timing whole processes.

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

pub struct Peers(PathBuf);

/// Five runs of a quick command and three of a slow one.
pub fn time(command: &mut Command) -> Timed {
    let (mut times, mut output) = (Vec::new(), Vec::new());
    while times.len()
        < if times.first().is_some_and(|&first| first > 0.3) {
            3
        } else {
            5
        }
    {
        let started = Instant::now();
        let ended = command
            .stderr(Stdio::null())
            .output()
            .expect("the program starts");
        times.push(started.elapsed().as_secs_f64());
        assert!(ended.status.success(), "{command:?} failed");
        output = ended.stdout;
    }
    times.sort_by(f64::total_cmp);
    Timed {
        output: String::from_utf8_lossy(&output).into_owned(),
        seconds: times[times.len() / 2],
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
    let millis = |seconds: f64| format!("{:.*} ms", usize::from(seconds < 0.1), seconds * 1000.0);
    println!(
        "| {what} | {} | {} | {} | {:.2} |",
        millis(seconds),
        target.name,
        millis(target.seconds),
        seconds / target.seconds
    );
}

impl Target {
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
            .args(["build", "--release", "--target-dir", "target"])
            .current_dir(&folder)
            .status();
        assert!(
            built.is_ok_and(|status| status.success()),
            "the peers did not build"
        );
        Self(folder.join("target/release"))
    }

    pub fn plain_walk(&self, depth: u32) -> Target {
        let seconds = time(Command::new(self.0.join("plain-walk")).arg(depth.to_string())).seconds;
        Target {
            name: format!("`plain-walk {depth}`"),
            seconds,
        }
    }

    pub fn minimax_crate(&self, game: &str, board: &str) -> Timed {
        time(Command::new(self.0.join("minimax-crate")).args([game, board]))
    }
}
