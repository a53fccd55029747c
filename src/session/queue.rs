//! From lines of input to commands. A board or a tree may take several lines.

use std::collections::VecDeque;

use crate::base::syntax::next_word;
use crate::command::{Change, Command, Entry, MAX_LINE_BYTES, Request, split};
use crate::game::{BoardError, is_board_line};
use crate::games::State;
use crate::search::Side;
use crate::workbench::Failure;

/// No printed board has more lines.
const MAX_BOARD_LINES: usize = 40;

const SETUP: &str = "setup";
const OPENING: [char; 2] = ['[', '('];
const CLOSING: [char; 2] = [']', ')'];

/// The input that has arrived and has not yet run.
#[derive(Default)]
pub(super) struct CommandQueue {
    /// A `setup` or a `new tree` that needs more lines.
    unfinished: Option<String>,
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
        self.unfinished.is_some()
    }

    pub(super) fn has_commands(&self) -> bool {
        let needs_reply = |line: &String| line.len() > MAX_LINE_BYTES || !split(line).is_empty();
        !self.commands.is_empty() || self.lines.iter().any(needs_reply)
    }

    /// The next command to run in this state. `None` means that more input is needed.
    pub(super) fn next_command(&mut self, state: &State) -> Result<Option<String>, Failure> {
        if let Some(command) = self.unfinished.take() {
            // If no more lines came, it runs as it is, and its error says what is missing.
            if self.lines.is_empty() {
                return Ok(Some(command));
            }
            return self.gather(command, state);
        }
        while self.commands.is_empty()
            && let Some(line) = self.lines.pop_front()
        {
            check_length(&line)?;
            self.add_commands(&line);
        }
        let Some(command) = self.commands.pop_front() else {
            return Ok(None);
        };
        let may_go_on = begins_a_board(&command, state)
            || self.begins_a_tree(&command)
            || begins_weights(&command);
        if self.commands.is_empty() && may_go_on {
            return self.gather(command, state);
        }
        Ok(Some(command))
    }

    /// Adds the lines that belong to a command. Gives `None` if it needs more.
    fn gather(&mut self, command: String, state: &State) -> Result<Option<String>, Failure> {
        if is_setup(&command) {
            Ok(self.gather_board(command, state))
        } else {
            self.gather_tree(command)
        }
    }

    /// Whether this is a `new tree` that has a bracket open, or whose tree is on the next line.
    fn begins_a_tree(&self, command: &str) -> bool {
        let mut words = command.split_whitespace();
        let entry = words.next().and_then(Entry::named);
        let is_new_tree = entry.is_some_and(|entry| entry.name == "new")
            && words.take(2).any(|word| word.eq_ignore_ascii_case("tree"));
        let has_a_bracket = |text: &String| text.contains(OPENING);
        let starts_below = !command.contains(OPENING)
            && Command::read(command).is_err()
            && self.lines.front().is_some_and(has_a_bracket);
        is_new_tree && (open_brackets(command) > 0 || starts_below)
    }

    /// Adds lines to a `new tree`, or to a table of weights, until its brackets are closed, or a line is a command.
    fn gather_tree(&mut self, mut tree: String) -> Result<Option<String>, Failure> {
        let mut open = open_brackets(&tree);
        while self.commands.is_empty() {
            let Some(line) = self.lines.pop_front() else {
                // Nobody will type the rest of a link.
                if self.is_from_a_link {
                    break;
                }
                self.unfinished = Some(tree);
                return Ok(None);
            };
            if tree.len() + line.trim().len() > MAX_LINE_BYTES {
                return Err(too_long("That tree", "Write a smaller one."));
            }
            self.add_commands(&line);
            let Some(part) = self.commands.pop_front_if(|part| !is_a_command(part)) else {
                continue;
            };
            open += open_brackets(&part);
            tree.push(' ');
            tree.push_str(&part);
            if open <= 0 {
                break;
            }
        }
        Ok(Some(tree))
    }

    fn add_commands(&mut self, line: &str) {
        let commands = split(line).into_iter().map(String::from);
        self.commands.extend(commands);
    }

    /// Adds to a `setup` the lines that look like a board's. Gives `None` if it needs more.
    fn gather_board(&mut self, mut setup: String, state: &State) -> Option<String> {
        while self.commands.is_empty() && setup.matches('\n').count() < MAX_BOARD_LINES {
            let Some(line) = self.lines.pop_front() else {
                if self.is_from_a_link || is_whole(&setup, state) {
                    break;
                }
                self.unfinished = Some(setup);
                return None;
            };
            let (row, commands) = line.split_once(';').unwrap_or((&line, ""));
            // Until the board is whole, any line but a command may be a row of it.
            let is_next_row =
                || !split(row).is_empty() && !is_a_command(row) && !is_whole(&setup, state);
            if row.len() > MAX_LINE_BYTES || !(is_board_line(row) || is_next_row()) {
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

pub(super) fn check_length(line: &str) -> Result<(), Failure> {
    if line.len() > MAX_LINE_BYTES {
        return Err(too_long("That line", "Break it up."));
    }
    Ok(())
}

fn too_long(what: &str, remedy: &str) -> Failure {
    let limit = MAX_LINE_BYTES / 1024;
    Failure::new(format_args!(
        "{what} is too long: the limit is {limit} KiB. {remedy}"
    ))
}

/// Whether this command leaves the bracket of a `cells(` open.
fn begins_weights(command: &str) -> bool {
    let has_weights = command.to_lowercase().replace(' ', "").contains("cells(");
    has_weights && open_brackets(command) > 0 && Command::read(command).is_err()
}

fn open_brackets(text: &str) -> isize {
    text.matches(OPENING).count() as isize - text.matches(CLOSING).count() as isize
}

/// A line of a tree may read as a move, such as `3, 12`, but it is none.
fn is_a_command(text: &str) -> bool {
    match Command::read(text) {
        Ok(Command::Request(Request::Change(Change::Move(_)))) | Err(_) => false,
        Ok(_) => true,
    }
}

fn is_setup(command: &str) -> bool {
    next_word(command).eq_ignore_ascii_case(SETUP)
}

/// Whether this is a `setup` whose board may go on in the next line.
fn begins_a_board(command: &str, state: &State) -> bool {
    // A `/` parts the rows of a board that is written on one line.
    if !is_setup(command) || command.contains('/') || state.is_written_tree() {
        return false;
    }
    let reading = state.setup(&command[SETUP.len()..], Side::X);
    matches!(reading, Err(BoardError::Unreadable(_))) || !is_whole(command, state)
}

fn is_whole(setup: &str, state: &State) -> bool {
    let lacks_rows = state
        .setup(&setup[SETUP.len()..], Side::X)
        .is_err_and(|error| error.is_incomplete());
    open_brackets(setup) <= 0 && !lacks_rows
}
