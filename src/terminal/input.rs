//! From lines of input to commands. A pasted board may take several lines.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use crate::base::syntax::next_word;
use crate::command::{MAX_LINE_BYTES, is_board_line, read_board, split};
use crate::script::{MAX_FILE_BYTES, decode};
use crate::search::Side;
use crate::workbench::{Failure, Workbench};

/// No printed board has more lines.
const TALLEST_BOARD: usize = 40;

/// Gives the next line, or `None` at the end. It may wait for one, behind the prompt that it is given.
type LineSource<'a> = Box<dyn FnMut(&str) -> Option<Result<String, Failure>> + 'a>;

pub(super) struct Lines<'a> {
    source: LineSource<'a>,
    /// Lines that have arrived, and commands of the line in hand.
    lines: VecDeque<String>,
    commands: VecDeque<String>,
    /// Whether the source is asked for further commands, or only to finish a board.
    is_endless: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn of(text: &str) -> Self {
        Self::typed(text, |_| None)
    }

    /// What was typed or pasted at a prompt. `more` asks for another line.
    pub(super) fn typed(text: &str, mut more: impl FnMut(&str) -> Option<String> + 'a) -> Self {
        let lines = text
            .split(['\n', '\r'])
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect();
        Self {
            source: Box::new(move |prompt| more(prompt).map(Ok)),
            lines,
            commands: VecDeque::new(),
            is_endless: false,
        }
    }

    pub(super) fn standard_input() -> Self {
        let mut input = BufReader::new(io::stdin());
        let source = move |_: &str| {
            // A line, and the whole lines that came with it, so that a board's last rule is seen to belong to it.
            let mut bytes = Vec::new();
            let read = input
                .by_ref()
                .take(MAX_LINE_BYTES as u64 + 2)
                .read_until(b'\n', &mut bytes);
            // UTF-16 cannot be cut at a byte. It comes from a file, so all of it is there to be read.
            if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
                let _ = input
                    .by_ref()
                    .take(MAX_FILE_BYTES as u64)
                    .read_to_end(&mut bytes);
                if bytes.len() > MAX_FILE_BYTES {
                    return Some(Err(Failure::new(
                        "That is too much UTF-16 input. Save it as UTF-8.",
                    )));
                }
            }
            let whole_lines = input
                .buffer()
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |last| last + 1);
            bytes.extend(&input.buffer()[..whole_lines]);
            input.consume(whole_lines);
            match read {
                Ok(0) => None,
                Ok(_) => Some(Ok(decode(&bytes))),
                Err(error) => Some(Err(Failure::new(format_args!(
                    "Cannot read the input: {error}."
                )))),
            }
        };
        Self {
            source: Box::new(source),
            lines: VecDeque::new(),
            commands: VecDeque::new(),
            is_endless: true,
        }
    }

    pub(super) fn has_more(&self) -> bool {
        !self.commands.is_empty() || self.lines.iter().any(|line| !split(line).is_empty())
    }

    pub(super) fn next_command(&mut self, bench: &Workbench) -> Result<Option<String>, Failure> {
        loop {
            match self.commands.pop_front() {
                Some(command)
                    if self.commands.is_empty()
                        && next_word(&command).eq_ignore_ascii_case("setup") =>
                {
                    return self.whole_board(command, bench).map(Some);
                }
                Some(command) => return Ok(Some(command)),
                None if self.lines.is_empty() && !(self.is_endless && self.fetch()?) => {
                    return Ok(None);
                }
                None => {}
            }
            let line = self.lines.pop_front().unwrap_or_default();
            if line.len() > MAX_LINE_BYTES {
                return Err(Failure::new(format_args!(
                    "That line is too long: the limit is {} KiB. Break it up.",
                    MAX_LINE_BYTES >> 10
                )));
            }
            self.commands
                .extend(split(&line).into_iter().map(String::from));
        }
    }

    /// A fresh line in reply to a question. What was pasted before the question cannot answer it.
    pub(super) fn reply(&mut self, prompt: &str) -> Option<String> {
        (self.source)(prompt)?.ok()
    }

    fn fetch(&mut self) -> Result<bool, Failure> {
        let Some(text) = (self.source)("... ").transpose()? else {
            return Ok(false);
        };
        self.lines.extend(text.lines().map(String::from));
        Ok(true)
    }

    /// Adds the lines that belong to a `setup`: those at hand that look like a board's, and more until it is whole.
    fn whole_board(&mut self, mut command: String, bench: &Workbench) -> Result<String, Failure> {
        let Some(rules) = bench.rules() else {
            return Ok(command);
        };
        let is_whole = |command: &str| {
            !read_board(&command["setup".len()..], rules, Side::X)
                .is_err_and(|error| error.is_shape())
        };
        let is_closed =
            |command: &str| command.matches('[').count() <= command.matches(']').count();
        if command.contains('/') || is_whole(&command) && is_closed(&command) {
            return Ok(command);
        }
        for _ in 0..TALLEST_BOARD {
            if self.lines.is_empty()
                && (is_whole(&command) && is_closed(&command) || !self.fetch()?)
            {
                break;
            }
            let Some((row, rest)) = self
                .lines
                .front()
                .map(|line| line.split_once(';').unwrap_or((line, "")))
            else {
                break;
            };
            if !is_board_line(row) || row.len() > MAX_LINE_BYTES {
                break;
            }
            command = command + "\n" + row;
            self.commands
                .extend(split(rest).into_iter().map(String::from));
            self.lines.pop_front();
            if !self.commands.is_empty() {
                break;
            }
        }
        Ok(command)
    }
}
