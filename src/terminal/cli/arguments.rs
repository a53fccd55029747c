//! Reading the command line.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use glob::MatchOptions;

use super::examine::Examine;
use super::options::GlobalOptions;
use super::play::PlayArguments;
use super::replay::ReplayArguments;
use super::tournament::TournamentArguments;
use super::verify::VerifyArguments;
use crate::examine::program::Program;
use crate::examine::starters::Starter;

/// Only double quotes work in every shell: cmd knows no others.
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
    pub options: GlobalOptions,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub(super) enum Task {
    /// Play on a clickable board
    Tui,
    /// Replay saved games and lessons
    Replay(ReplayArguments),
    /// Test a student's program, and name its likely bug
    Examine(Examine),
    /// Print a starter player or game, or a course's adapter
    Starter {
        /// A language, a course, or rules
        name: Starter,
    },
    /// Play against a student's program
    Play(PlayArguments),
    /// Play students' programs against each other
    Tournament(TournamentArguments),
    /// Look for faults in the rules of your own game
    Verify(VerifyArguments),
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

impl Arguments {
    /// The process's own arguments. Bad ones end it, with a message.
    pub(super) fn read() -> Self {
        let mut arguments = Self::parse();
        let takes_commands = matches!(arguments.task, None | Some(Task::Play(_)));
        if !takes_commands && !arguments.commands.is_empty() {
            let message = "-c cannot be used with a subcommand";
            Self::command()
                .error(ErrorKind::ArgumentConflict, message)
                .exit();
        }
        let (files, program) = match &mut arguments.task {
            Some(Task::Replay(task)) => (&mut task.files, &[][..]),
            Some(Task::Examine(task)) => (&mut task.each, &task.program[..]),
            Some(Task::Tournament(task)) => (&mut task.each, &task.program[..]),
            _ => return arguments,
        };
        if cfg!(windows) {
            *files = expand_wildcards(files);
        }
        if !program.is_empty() {
            let game = arguments.options.game.clone().unwrap_or_default();
            Program::playing(&game, program).keep_students(files);
        }
        arguments
    }
}

/// Replaces each pattern, such as `*.json`, by the files that it matches. A Windows shell leaves
/// that to the program.
fn expand_wildcards(names: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for name in names {
        let matches = matches_of(name);
        if matches.is_empty() {
            files.push(name.clone());
        }
        files.extend(matches);
    }
    files
}

fn matches_of(name: &Path) -> Vec<PathBuf> {
    // A browser names a download `g[1].json`. As a pattern, that would open `g1.json`.
    if name.exists() {
        return Vec::new();
    }
    let options = MatchOptions {
        case_sensitive: false,
        ..MatchOptions::default()
    };
    match glob::glob_with(&name.to_string_lossy(), options) {
        Ok(paths) => paths.flatten().collect(),
        Err(_) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_that_very_name_wins_over_a_pattern() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["g1.json", "g2.json", "g[1].json"] {
            std::fs::write(path(name), "[]").unwrap();
        }
        assert_eq!(
            expand_wildcards(&["g[1].json", "g[2].json", "G?.json", "*.txt"].map(path)),
            ["g[1].json", "g2.json", "g1.json", "g2.json", "*.txt"].map(path)
        );
    }
}
