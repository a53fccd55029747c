//! One run of a program. When this is dropped, the program is ended with all that it started.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::pipes::{self, ErrorLog, Output};
use super::process_group::ProcessGroup;
use crate::base::{Stop, Watch};

/// How often a wait looks up, for Ctrl-C and for the program's end.
const GLANCE: Duration = Duration::from_millis(10);

/// How long a program's last words may take to come through its pipes.
const LAST_WORDS: Duration = Duration::from_millis(250);

/// What a wait for a line ends in.
#[derive(Debug)]
pub(crate) enum Heard {
    Line(String),
    Overlong,
    /// No more can come.
    End,
    Nothing,
}

pub(crate) struct Child {
    process_group: ProcessGroup,
    input: Option<Sender<String>>,
    output: Receiver<Output>,
    errors: ErrorLog,
}

impl Child {
    pub(crate) fn start(mut command: Command, max_line_bytes: usize) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process_group = ProcessGroup::start(command)?;
        let head = &mut process_group.head;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (head.stdin.take(), head.stdout.take(), head.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let input = Some(pipes::feed(stdin)?);
        let output = pipes::listen(stdout, max_line_bytes)?;
        Ok(Self {
            process_group,
            input,
            output,
            errors: ErrorLog::keep(stderr)?,
        })
    }

    /// If the program no longer reads, that shows when it is next listened to.
    pub(crate) fn tell(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.send(line + "\n");
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits up to `patience` for the next line.
    pub(crate) fn hear(&mut self, patience: Duration, watch: &Watch) -> Result<Heard, Stop> {
        let started = Instant::now();
        loop {
            watch.tick(0)?;
            // A program's own children may hold its output open after it has gone.
            let is_gone: bool = self.process_group.is_ended();
            let wait = if is_gone {
                LAST_WORDS
            } else {
                GLANCE.min(patience)
            };
            match self.output.recv_timeout(wait) {
                Ok(Output::Line(line)) => return Ok(Heard::Line(line)),
                Ok(Output::Overlong) => return Ok(Heard::Overlong),
                Err(RecvTimeoutError::Disconnected) => return Ok(Heard::End),
                Err(RecvTimeoutError::Timeout) if is_gone => return Ok(Heard::End),
                Err(RecvTimeoutError::Timeout) if started.elapsed() >= patience => {
                    return Ok(Heard::Nothing);
                }
                Err(RecvTimeoutError::Timeout) => drop(self.process_group.status()),
            }
        }
    }

    /// Closes the program's input and gives it a moment to exit by itself. `None` if it does not.
    pub(crate) fn dismiss(&mut self, watch: &Watch) -> Result<Option<ExitStatus>, Stop> {
        self.close_input();
        let started = Instant::now();
        while self.process_group.status().is_none() && started.elapsed() < LAST_WORDS {
            watch.tick(0)?;
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(self.process_group.status())
    }

    /// Ends the program, and gives what it wrote to standard error.
    pub(crate) fn into_stderr(mut self) -> String {
        self.process_group.end();
        self.errors.text(LAST_WORDS)
    }
}
