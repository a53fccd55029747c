//! Running the real binary.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_plywise");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A folder to work in, which is also the home folder and holds the state folder.
pub struct Desk(TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn pipe(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .write_stdin(input)
            .timeout(Duration::from_secs(600));
        command
            .env("HOME", self.0.path())
            .env("USERPROFILE", self.0.path())
            .env("PLYWISE_STATE", self.path("state"));
        let output = command
            .env_remove("CLICOLOR_FORCE")
            .env_remove("PLYWISE_ASCII")
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run {
            status: output.status.code().unwrap(),
            out,
            err,
        }
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    /// The answer to each command. All must succeed.
    pub fn answers(&self, commands: &str) -> Vec<Value> {
        let run = self.pipe(&["--json"], commands);
        assert_eq!(run.status, 0, "{commands}: {}", run.err);
        run.json()
    }

    pub fn last(&self, commands: &str) -> Value {
        self.answers(commands).pop().unwrap()
    }

    /// The message of the command that must fail.
    pub fn refusal(&self, commands: &str) -> String {
        let run = self.pipe(&["--json"], commands);
        assert_eq!(run.status, 1, "{}", run.out);
        run.json().pop().unwrap()["error"]
            .as_str()
            .unwrap()
            .to_owned()
    }
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn last(commands: &str) -> Value {
    Desk::new().last(commands)
}

pub fn refusal(commands: &str) -> String {
    Desk::new().refusal(commands)
}

/// One field of each entry of `children`.
pub fn column(answer: &Value, field: &str) -> Value {
    answer["children"]
        .as_array()
        .unwrap()
        .iter()
        .map(|child| child[field].clone())
        .collect()
}
