//! Running the program through pipes, in a temporary folder.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::paths::binary;

/// Long enough for the slowest ignored test. It only ends a run that hangs.
const PATIENCE: Duration = Duration::from_secs(600);

/// A temporary folder to work in, which is also the home folder and holds the state folder.
pub struct Sandbox(TempDir);

/// What a program left when it ended.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Any program, ready to start in the sandbox.
    pub fn tool(&self, program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.0.path());
        command
    }

    /// plywise, ready to start in the sandbox and cut off from the user's own settings.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.tool(binary(), arguments);
        command
            .env("HOME", self.0.path())
            .env("USERPROFILE", self.0.path())
            .env("PLYWISE_STATE", self.path("state"))
            .env_remove("CLICOLOR_FORCE")
            .env_remove("PLYWISE_ASCII");
        command
    }

    pub fn pipe(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        Run::with_input(self.command(arguments), input)
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(self.command(arguments))
    }

    /// What the commands print for a person. All must succeed.
    #[track_caller]
    pub fn text(&self, commands: &str) -> String {
        let run = self.pipe(&[], commands);
        assert_eq!(run.status, 0, "{commands}: {}", run.err);
        run.out
    }

    /// The JSON answer to each command. All must succeed.
    #[track_caller]
    pub fn answers(&self, commands: &str) -> Vec<Value> {
        let run = self.pipe(&["--json"], commands);
        assert_eq!(run.status, 0, "{commands}: {}", run.err);
        run.json()
    }

    /// The JSON answer to the last command. All must succeed.
    #[track_caller]
    pub fn last(&self, commands: &str) -> Value {
        self.answers(commands).pop().unwrap()
    }

    /// The message of the command that must fail.
    #[track_caller]
    pub fn refusal(&self, commands: &str) -> String {
        let run = self.pipe(&["--json"], commands);
        assert_eq!(run.status, 1, "{commands}: {}", run.out);
        let answer = run.json().pop().unwrap();
        answer["error"].as_str().unwrap().to_owned()
    }
}

impl Run {
    pub fn of(command: Command) -> Self {
        Self::with_input(command, "")
    }

    pub fn with_input(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let description = format!("{command:?}");
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .unwrap_or_else(|error| panic!("{description} did not start: {error}"));
        let Some(status) = output.status.code() else {
            panic!("{description} was killed: {output:?}");
        };
        Self {
            status,
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Each line of the output, read as JSON.
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// [`Sandbox::text`] in an empty folder.
#[track_caller]
pub fn text(commands: &str) -> String {
    Sandbox::new().text(commands)
}

/// [`Sandbox::last`] in an empty folder.
#[track_caller]
pub fn last(commands: &str) -> Value {
    Sandbox::new().last(commands)
}

/// [`Sandbox::refusal`] in an empty folder.
#[track_caller]
pub fn refusal(commands: &str) -> String {
    Sandbox::new().refusal(commands)
}

/// One field of each entry of `children`.
pub fn column(answer: &Value, field: &str) -> Value {
    let children = answer["children"].as_array().unwrap();
    children.iter().map(|child| child[field].clone()).collect()
}
