//! Standard output and standard error: answers as text or as JSON, and progress.

use std::cell::Cell;
use std::io::{self, ErrorKind, IsTerminal, Write, stderr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::Args;
use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};

use super::disk::files;
use super::signals::{self, INTERRUPT};
use crate::base::{Json, Progress, Watch};
use crate::session::is_yes;
use crate::view::text::progress::describe;
use crate::view::{Charset, Look, Text, Tone, WIDTH, json, text};
use crate::workbench::{Failure, Report};

#[derive(Args)]
pub(super) struct ConsoleOptions {
    /// Answer with one line of JSON each time
    #[arg(long, global = true)]
    json: bool,
    /// Fail a command that takes longer
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Replace files without asking
    #[arg(long, global = true)]
    force: bool,
    /// Write only ASCII (or set PLYWISE_ASCII=1)
    #[arg(long, global = true)]
    ascii: bool,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("Give a number of seconds above 0, such as 2.5.".into())
}

/// Why the program ends before its input does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    /// The person quit, or whoever was reading has gone.
    Quit,
    /// Something failed, and that has been said.
    Failed,
}

pub(super) struct Console {
    pub is_json: bool,
    /// How standard output looks.
    pub look: Look,
    error_look: Look,
    pub timeout: Option<Duration>,
    pub has_force: bool,
    meter: Arc<ProgressMeter>,
    /// How the program ends if its reader goes away.
    on_closed_pipe: Cell<Exit>,
}

impl Console {
    pub(super) fn new(options: &ConsoleOptions) -> Self {
        signals::survive_file_size_limit();
        let wants_ascii = options.ascii
            || std::env::var_os("PLYWISE_ASCII")
                .is_some_and(|value| !value.is_empty() && value != "0");
        let charset = if wants_ascii {
            Charset::Ascii
        } else {
            Charset::Unicode
        };
        let look = |choice: ColorChoice| Look {
            coloured: choice != ColorChoice::Never,
            charset,
        };
        Self {
            is_json: options.json,
            look: look(AutoStream::choice(&io::stdout())),
            error_look: look(AutoStream::choice(&io::stderr())),
            timeout: options.timeout,
            has_force: options.force,
            meter: Arc::default(),
            on_closed_pipe: Cell::new(Exit::Quit),
        }
    }

    /// Whether a person is at a terminal, to be asked things.
    pub(super) fn is_attended(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Whether the person says yes. Standard output may be a file. With no terminal it is a no.
    pub(super) fn asks(&self, reason: &str, prompt: &str) -> bool {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return false;
        }
        self.warn(&Text::default().prose(Tone::Note, reason));
        let mut answer = String::new();
        write!(io::stderr(), "{prompt}").is_ok()
            && io::stdin().read_line(&mut answer).is_ok()
            && is_yes(&answer)
    }

    /// Runs one piece of work, with progress shown, that Ctrl-C and `--timeout` stop.
    pub(super) fn watched<T>(&self, work: impl FnOnce(&Watch) -> T) -> T {
        self.watched_for(self.timeout, work)
    }

    /// The same, with a time limit of its own.
    pub(super) fn watched_for<T>(
        &self,
        limit: Option<Duration>,
        work: impl FnOnce(&Watch) -> T,
    ) -> T {
        let _held = INTERRUPT.hold();
        let result = work(&self.watches(limit)());
        self.meter.clear();
        result
    }

    /// Makes a watch for each of several pieces of work that run at once. One Ctrl-C stops them all.
    pub(super) fn watches(&self, limit: Option<Duration>) -> impl Fn() -> Watch + Sync + use<> {
        let meter = Arc::clone(&self.meter);
        let interrupted = INTERRUPT.fresh_flag();
        move || {
            let meter = Arc::clone(&meter);
            let show_progress = Box::new(move |progress| meter.show(progress));
            Watch::new(Arc::clone(&interrupted), limit, show_progress)
        }
    }

    /// Does nothing where the output is no terminal.
    pub(super) fn clear_screen(&self) {
        if io::stdout().is_terminal() {
            // If the output is gone, the next answer finds that out.
            let _ = execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
        }
    }

    /// Writes to standard output, just as given.
    pub(super) fn write(&self, text: &str) -> Result<(), Exit> {
        let written = self.meter.while_clear(|| {
            let mut out = AutoStream::always(io::stdout().lock());
            out.write_all(text.as_bytes()).and_then(|()| out.flush())
        });
        match written {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(self.on_closed_pipe.get()),
            Err(error) => {
                let cause = files::explain(&error);
                self.warn(&text::say(format!("Cannot write the output: {cause}")));
                Err(Exit::Failed)
            }
        }
    }

    /// Words for a person. A program that asked for JSON gets none.
    pub(super) fn print(&self, text: &Text) -> Result<(), Exit> {
        if self.is_json {
            Ok(())
        } else {
            self.write(&self.look.render(text))
        }
    }

    pub(super) fn print_json(&self, answer: &Json) -> Result<(), Exit> {
        self.write(&json::line(&answer.to_string(), self.look))
    }

    /// Writes to standard error.
    pub(super) fn warn(&self, text: &Text) {
        let text = self.error_look.render(text);
        let write = || AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
        // There is nowhere left to say that this failed.
        let _ = self.meter.while_clear(write);
    }

    pub(super) fn answer(&self, report: &Report) -> Result<(), Exit> {
        if self.is_json {
            self.write(&json::line(&json::answer_text(report), self.look))
        } else {
            self.print(&text::report(report))
        }
    }

    /// Says that a command failed, after whatever it had done by then.
    pub(super) fn complain(&self, failure: &Failure) -> Exit {
        // The failure counts, whether or not anyone is still reading.
        if self.is_json {
            let _ = self.print_json(&json::failure(failure));
        } else if let Some(kept) = &failure.kept {
            let _ = self.answer(kept);
        }
        self.warn(&self.worded(failure));
        Exit::Failed
    }

    /// One of a batch has failed. That counts even if the reader goes away before the end.
    pub(super) fn note_failure(&self) {
        self.on_closed_pipe.set(Exit::Failed);
    }

    /// A failure as standard error should have it.
    pub(super) fn worded(&self, failure: &Failure) -> Text {
        text::failure(failure, io::stderr().is_terminal().then_some(WIDTH))
    }
}

const QUIET_FOR: Duration = Duration::from_millis(500);
const MIN_INTERVAL: Duration = Duration::from_millis(100);

/// A terminal gets one line that is rewritten. A log or a pipe gets nothing.
#[derive(Default)]
struct ProgressMeter {
    shown: Mutex<Option<ShownProgress>>,
}

#[derive(Clone, Copy, Default)]
struct ShownProgress {
    elapsed: Duration,
    /// The widest line so far, which the next one must cover.
    width: usize,
}

impl ProgressMeter {
    fn show(&self, progress: Progress) {
        if progress.elapsed <= QUIET_FOR || !stderr().is_terminal() {
            return;
        }
        // If another thread is showing progress, that is enough.
        let Ok(mut shown) = self.shown.try_lock() else {
            return;
        };
        let last = shown.unwrap_or_default();
        if progress.elapsed < last.elapsed + MIN_INTERVAL {
            return;
        }
        let line = describe(progress) + " (Ctrl-C stops)";
        // Progress that cannot be written is no reason to stop the work.
        let _ = write!(stderr(), "\r{line:width$}", width = last.width);
        *shown = Some(ShownProgress {
            elapsed: progress.elapsed,
            width: last.width.max(line.len()),
        });
    }

    /// Clears the line, ready for other output.
    fn clear(&self) {
        self.while_clear(|| ());
    }

    /// Clears the line, and keeps other threads from showing progress until `write` is done.
    fn while_clear<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(last) = shown.take() {
            // The terminal may have echoed a ^C after the line.
            let blanks = " ".repeat(last.width + "^C".len());
            let _ = write!(stderr(), "\r{blanks}\r");
        }
        write()
    }
}
