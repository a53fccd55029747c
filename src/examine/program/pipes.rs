//! A thread for each of a child's three pipes, so that nothing it does or fails to do can block us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// A child that is this many lines ahead is made to wait, so a flood costs no memory.
const LINES_AHEAD: usize = 16;

/// The bytes kept from each end of standard error. Java says what went wrong first, and Python last.
const KEPT_AT_EACH_END: usize = 2048;

/// What comes from a child's standard output.
pub(super) enum Output {
    Line(String),
    Overlong,
}

/// Writes what is sent. Dropping the sender closes the child's input.
pub(super) fn feed(mut stdin: ChildStdin) -> io::Result<Sender<String>> {
    let (sender, lines) = mpsc::channel::<String>();
    thread::Builder::new().spawn(move || {
        for line in lines {
            if stdin.write_all(line.as_bytes()).is_err() {
                break;
            }
        }
    })?;
    Ok(sender)
}

/// Reads lines until the child's output closes or no one listens.
pub(super) fn listen(stdout: ChildStdout, max_line_bytes: usize) -> io::Result<Receiver<Output>> {
    let (sender, outputs) = mpsc::sync_channel(LINES_AHEAD);
    let mut reader = BufReader::new(stdout);
    let mut next_output = move || {
        let mut bytes: Vec<u8> = Vec::new();
        match reader
            .by_ref()
            .take(max_line_bytes as u64)
            .read_until(b'\n', &mut bytes)
            .ok()?
        {
            0 => None,
            length if length == max_line_bytes => Some(Output::Overlong),
            _ => Some(Output::Line(
                String::from_utf8_lossy(&bytes).trim().to_owned(),
            )),
        }
    };
    thread::Builder::new().spawn(move || {
        while let Some(output) = next_output() {
            if sender.send(output).is_err() {
                break;
            }
        }
    })?;
    Ok(outputs)
}

/// The start and the end of a child's standard error.
pub(super) struct ErrorLog {
    kept: Arc<Mutex<Ends>>,
    /// Nothing is ever sent: it hangs up when the pipe closes.
    closed: Receiver<()>,
}

#[derive(Default)]
struct Ends {
    bytes: Vec<u8>,
    is_cut: bool,
}

impl ErrorLog {
    pub(super) fn keep(mut stderr: ChildStderr) -> io::Result<Self> {
        let kept: Arc<Mutex<Ends>> = Arc::default();
        let (open, closed) = mpsc::channel::<()>();
        let shared = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0_u8; 8192];
            while let Ok(length @ 1..) = stderr.read(&mut chunk) {
                shared
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .add(&chunk[..length]);
            }
            drop(open);
        })?;
        Ok(Self { kept, closed })
    }

    /// The text, once the pipe has closed or `patience` has run out.
    pub(super) fn text(&self, patience: Duration) -> String {
        let _ = self.closed.recv_timeout(patience);
        let ends = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let parts: Vec<&[u8]> = if ends.is_cut {
            ends.bytes.chunks(KEPT_AT_EACH_END).collect()
        } else {
            vec![&ends.bytes]
        };
        String::from_utf8_lossy(&parts.join(b"\n...\n".as_slice())).into_owned()
    }
}

impl Ends {
    fn add(&mut self, more: &[u8]) {
        self.bytes.extend(more);
        if self.bytes.len() > 2 * KEPT_AT_EACH_END {
            self.bytes
                .drain(KEPT_AT_EACH_END..self.bytes.len() - KEPT_AT_EACH_END);
            self.is_cut = true;
        }
    }
}
