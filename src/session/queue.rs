//! From lines of input to commands. A pasted board may take several lines.

use std::collections::VecDeque;

use crate::base::syntax::next_word;
use crate::command::{MAX_LINE_BYTES, split};
use crate::games::{State, is_board_line};
use crate::search::Side;
use crate::workbench::Failure;

/// No printed board has more lines.
const MAX_BOARD_LINES: usize = 40;

const SETUP: &str = "setup";

/// The input that has arrived and has not yet run.
#[derive(Default)]
pub(super) struct CommandQueue {
    /// A `setup` that needs more lines.
    unfinished_setup: Option<String>,
    /// What is left of the current line.
    commands: VecDeque<String>,
    /// The lines after it.
    lines: VecDeque<String>,
    is_from_a_link: bool,
}

impl CommandQueue {
    /// A terminal may end a pasted line with `\r`, `\n` or both, so empty lines mean nothing.
    pub(super) fn add_typed(&mut self, text: &str) {
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
        // What is left of a link must not run as if it were typed.
        self.is_from_a_link &= self.has_commands();
        self.lines.extend(lines.map(String::from));
    }

    pub(super) fn add_linked(&mut self, text: &str) {
        self.add_typed(text);
        self.is_from_a_link = true;
    }

    pub(super) fn is_from_a_link(&self) -> bool {
        self.is_from_a_link
    }

    pub(super) fn add_piped(&mut self, text: &str) {
        self.lines.extend(text.lines().map(String::from));
    }

    pub(super) fn needs_more_of_board(&self) -> bool {
        self.unfinished_setup.is_some()
    }

    pub(super) fn has_commands(&self) -> bool {
        let needs_reply = |line: &String| line.len() > MAX_LINE_BYTES || !split(line).is_empty();
        !self.commands.is_empty() || self.lines.iter().any(needs_reply)
    }

    /// The next command to run in this state. `None` means that more input is needed.
    pub(super) fn next_command(&mut self, state: &State) -> Result<Option<String>, Failure> {
        if let Some(setup) = self.unfinished_setup.take() {
            // If no more lines came, it runs as it is, and its error says what is missing.
            if self.lines.is_empty() {
                return Ok(Some(setup));
            }
            return Ok(self.gather_board(setup, state));
        }
        while self.commands.is_empty()
            && let Some(line) = self.lines.pop_front()
        {
            if line.len() > MAX_LINE_BYTES {
                return Err(Failure::new(format_args!(
                    "That line is too long: the limit is {} KiB. Break it up.",
                    MAX_LINE_BYTES / 1024
                )));
            }
            self.add_commands(&line);
        }
        let Some(command) = self.commands.pop_front() else {
            return Ok(None);
        };
        if self.commands.is_empty() && begins_a_board(&command, state) {
            return Ok(self.gather_board(command, state));
        }
        Ok(Some(command))
    }

    fn add_commands(&mut self, line: &str) {
        let commands = split(line).into_iter().map(String::from);
        self.commands.extend(commands);
    }

    /// Adds to a `setup` the lines that look like a board's. Gives `None` if it needs more.
    fn gather_board(&mut self, mut setup: String, state: &State) -> Option<String> {
        while self.commands.is_empty() && setup.matches('\n').count() < MAX_BOARD_LINES {
            let Some(line) = self.lines.pop_front() else {
                if is_whole(&setup, state) {
                    break;
                }
                self.unfinished_setup = Some(setup);
                return None;
            };
            let (row, commands) = line.split_once(';').unwrap_or((&line, ""));
            if row.len() > MAX_LINE_BYTES || !is_board_line(row) {
                self.lines.push_front(line);
                break;
            }
            setup.push('\n');
            setup.push_str(row);
            self.add_commands(commands);
        }
        Some(setup)
    }
}

/// Whether this is a `setup` whose board goes on in the next line.
fn begins_a_board(command: &str, state: &State) -> bool {
    let is_setup = next_word(command).eq_ignore_ascii_case(SETUP);
    // A `/` parts the rows of a board that is written on one line.
    is_setup && !command.contains('/') && !is_whole(command, state)
}

fn is_whole(setup: &str, state: &State) -> bool {
    if !state.has_board() {
        return true;
    }
    let has_open_bracket = setup.matches('[').count() > setup.matches(']').count();
    let lacks_rows = state
        .setup(&setup[SETUP.len()..], Side::X)
        .is_err_and(|error| error.is_incomplete());
    !has_open_bracket && !lacks_rows
}
