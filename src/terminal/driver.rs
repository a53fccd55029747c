//! Runs commands on a session and shows what comes of them, for a person or for a pipe.

use std::io;

use super::console::{Console, Exit};
use super::input::Lines;
use super::signals::INTERRUPT;
use super::{keys, replay, stepper, tui};
use crate::base::Stop;
use crate::session::{Outcome, Replacing, Session, StateFolder};
use crate::view::{Text, Tone, text};
use crate::workbench::{Failure, Notice, Report, Workbench};

pub(super) struct Driver<'a> {
    pub session: Session,
    pub console: &'a Console,
    is_attended: bool,
    has_warned: bool,
}

impl<'a> Driver<'a> {
    /// Never asks anything, and leaves no state behind.
    pub(super) fn unattended(bench: Workbench, console: &'a Console) -> Self {
        Self {
            session: Session::new(bench),
            console,
            is_attended: false,
            has_warned: false,
        }
    }

    pub(super) fn attended(bench: Workbench, console: &'a Console) -> Self {
        let (mut driver, folder) = (
            Self {
                is_attended: true,
                ..Self::unattended(bench, console)
            },
            StateFolder::find(),
        );
        match folder.create() {
            Ok(()) => driver.session.autosave_in(folder),
            Err(failure) => driver.warn_of_state(&failure),
        }
        driver
    }

    /// Says, once, that the state folder is no use.
    pub(super) fn warn_of_state(&mut self, failure: &Failure) {
        if !std::mem::replace(&mut self.has_warned, true) {
            let warning = format!(
                "Warning: games and history are not kept, so use `save`. {}",
                failure.message
            );
            self.console
                .warn(&Text::default().prose(Tone::Note, warning));
        }
    }

    /// Runs commands until they end, or one fails.
    pub(super) fn run_all(&mut self, lines: &mut Lines<'_>) -> Result<(), Exit> {
        let console = self.console;
        while let Some(command) = lines
            .next_command(self.session.bench())
            .map_err(|failure| console.complain(&failure))?
        {
            let replacing = if self.is_attended {
                Replacing::AskFirst
            } else {
                Replacing::Allowed
            };
            let outcome = console.watched(|watch| self.session.execute(&command, replacing, watch));
            let result = self.follow(outcome, lines);
            if let Some(failure) = self.session.take_warning() {
                self.warn_of_state(&failure);
            }
            result?;
            // Ctrl-C may have come during a command too short to look for it.
            if INTERRUPT.has_arrived() && (!self.is_attended || lines.has_more()) {
                return Err(console.complain(&Stop::Interrupted.into()));
            }
        }
        Ok(())
    }

    /// Whether the person can be given single keys to press.
    pub(super) fn takes_keys(&self) -> bool {
        self.is_attended && !self.console.is_json && keys::are_available()
    }

    fn follow(
        &mut self,
        outcome: Result<Outcome, Failure>,
        lines: &mut Lines<'_>,
    ) -> Result<(), Exit> {
        let console = self.console;
        match outcome.map_err(|failure| console.complain(&failure))? {
            Outcome::Show(report @ Report::Notice(Notice::Quit)) => {
                console.answer(&report).and(Err(Exit::Quit))
            }
            Outcome::Show(Report::Trace(trace)) if self.takes_keys() => {
                stepper::walk(&trace, console.look).map_err(|error| self.lost_terminal(&error))?;
                console.print(&text::trace::summary(&trace))
            }
            Outcome::Show(report) => console.answer(&report),
            Outcome::Confirm(path, io_command) => {
                console.warn(
                    &Text::default()
                        .prose(Tone::Note, format!("{} already exists.", path.display())),
                );
                let answer = lines.reply("Replace it? [y/N] ").unwrap_or_default();
                if !["y", "yes"]
                    .iter()
                    .any(|yes| yes.eq_ignore_ascii_case(answer.trim()))
                {
                    return Err(console
                        .complain(&Failure::new("It is left as it was. Choose another name.")));
                }
                let outcome = console.watched(|watch| {
                    self.session
                        .io_command(io_command, Replacing::Allowed, watch)
                });
                self.follow(outcome, lines)
            }
            Outcome::Replay(playback) => replay::run(self, playback).map(drop),
            Outcome::Tui if console.is_attended() && keys::are_available() => {
                self.session
                    .bench()
                    .board("tui")
                    .map_err(|failure| console.complain(&failure))?;
                tui::run(&mut self.session, console).map_err(|error| self.lost_terminal(&error))?;
                console.answer(&self.session.bench().report(Vec::new()))
            }
            Outcome::Tui => Err(console.complain(&Failure::new(
                "`tui` needs a terminal for both input and output. Run it in one, without a pipe.",
            ))),
        }
    }

    pub(super) fn lost_terminal(&self, error: &io::Error) -> Exit {
        self.console.complain(&Failure::new(format_args!(
            "Cannot use the terminal: {error}."
        )))
    }
}
