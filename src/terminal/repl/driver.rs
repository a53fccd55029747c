//! Gives a session its input and shows its replies, for a person or for a pipe.

use std::fmt::Display;
use std::sync::Arc;

use crate::base::{Stop, Watch};
use crate::session::{Awaiting, FullScreen, Input, Interaction, Message, Reply, Session};
use crate::terminal::console::{Console, Exit};
use crate::terminal::disk::state_folder::StateFolder;
use crate::terminal::disk::storage::DiskStorage;
use crate::terminal::screens::keys;
use crate::terminal::screens::{board, explorer, trace};
use crate::terminal::signals::INTERRUPT;
use crate::view::{Text, Tone};
use crate::workbench::{Failure, Notice, Report, Workbench};

pub(crate) struct Driver<'a> {
    pub session: Session,
    pub console: &'a Console,
    is_attended: bool,
    has_warned_of_state: bool,
}

impl<'a> Driver<'a> {
    /// Never asks anything, and leaves no state behind.
    pub(crate) fn unattended(bench: Workbench, console: &'a Console) -> Self {
        Self::new(bench, console, Interaction::Unattended)
    }

    pub(crate) fn attended(bench: Workbench, console: &'a Console) -> Self {
        let interaction = if !console.is_json && keys::are_available() {
            Interaction::LinesAndKeys
        } else {
            Interaction::Lines
        };
        let mut driver = Self::new(bench, console, interaction);
        if let Err(failure) = StateFolder::find().create() {
            driver.warn_of_state(&failure);
        }
        driver
    }

    fn new(bench: Workbench, console: &'a Console, interaction: Interaction) -> Self {
        let mut session = Session::new(bench, Arc::new(DiskStorage::new()), interaction);
        if console.has_force {
            session.force_writes();
        }
        Self {
            session,
            console,
            is_attended: interaction != Interaction::Unattended,
            has_warned_of_state: false,
        }
    }

    /// Says, once, that the state folder cannot be used.
    pub(crate) fn warn_of_state(&mut self, failure: &Failure) {
        if self.has_warned_of_state {
            return;
        }
        self.has_warned_of_state = true;
        let warning = format!(
            "Warning: games and history are not kept, so use `save`. {}",
            failure.message
        );
        self.console
            .warn(&Text::default().prose(Tone::Note, warning));
    }

    /// Runs commands after which no more lines come.
    pub(crate) fn run_commands(&mut self, commands: &str) -> Result<(), Exit> {
        self.run(Input::Typed(commands.to_owned()), |_| Input::NoLine)
    }

    /// Runs until the session awaits a new command, or one fails. `read_line` is given a prompt
    /// when a command needs another line.
    pub(crate) fn run(
        &mut self,
        mut input: Input,
        mut read_line: impl FnMut(&str) -> Input,
    ) -> Result<(), Exit> {
        loop {
            // If the output cannot be written, the session does not know that it must stop.
            let awaiting = self.send(input).inspect_err(|_| self.session.cancel())?;
            // Ctrl-C may have come during a command too short to look for it.
            let would_go_on = !self.is_attended || matches!(awaiting, Awaiting::NextCommand);
            input = match awaiting {
                Awaiting::Nothing => return Err(Exit::Quit),
                _ if would_go_on && INTERRUPT.has_arrived() => {
                    Input::Abort(Stop::Interrupted.into())
                }
                Awaiting::Command => return Ok(()),
                Awaiting::NextCommand | Awaiting::RestOfCommand => Input::Continue,
                Awaiting::YesOrNo | Awaiting::MoreOfBoard => read_line(self.session.prompt()),
                Awaiting::FullScreen(view) => {
                    self.open_full_screen(&view).unwrap_or_else(Input::Abort)
                }
            };
        }
    }

    /// Gives the session one input, and shows all that comes of it.
    fn send(&mut self, input: Input) -> Result<Awaiting, Exit> {
        let console = self.console;
        let reply = console.watched(|watch| self.last_reply_to(input, watch))?;
        self.show_all(reply.messages)?;
        Ok(reply.awaiting)
    }

    /// A command may reply in several parts, under one watch. All but the last are shown here.
    fn last_reply_to(&mut self, input: Input, watch: &Watch) -> Result<Reply, Exit> {
        let mut reply = self.session.respond(input, watch);
        while let Awaiting::RestOfCommand = reply.awaiting {
            self.show_all(reply.messages)?;
            reply = self.session.respond(Input::Continue, watch);
        }
        Ok(reply)
    }

    /// Shows every message, also those after a failure, and gives the first reason to end.
    fn show_all(&mut self, messages: Vec<Message>) -> Result<(), Exit> {
        let mut result = Ok(());
        for message in messages {
            result = result.and(self.show(message));
        }
        result
    }

    fn show(&mut self, message: Message) -> Result<(), Exit> {
        let console = self.console;
        match message {
            Message::Answer(Report::Notice(Notice::ClearScreen)) if !console.is_json => {
                console.clear_screen();
            }
            Message::Answer(report) => console.answer(&report)?,
            Message::Prose(prose) => console.print(&prose)?,
            Message::ReplayStep(_) if console.is_json => {}
            Message::ReplayStep(report) => console.answer(&report)?,
            Message::ReplayEnded { game, .. } if console.is_json => console.answer(&game)?,
            Message::ReplayEnded { text, .. } => console.print(&text)?,
            Message::Warning(warning) => console.warn(&warning),
            Message::AutosaveFailed(failure) => self.warn_of_state(&failure),
            Message::Failure(failure) => return Err(console.complain(&failure)),
        }
        Ok(())
    }

    /// Gives the input for the session when the person has left the view.
    fn open_full_screen(&mut self, view: &FullScreen) -> Result<Input, Failure> {
        match view {
            FullScreen::Trace(trace) => {
                trace::walk(trace, self.console.look).map_err(unusable_terminal)?;
            }
            FullScreen::ClickableBoard => {
                self.check_terminal("tui", "Run it in one, without a pipe.")?;
                self.session.shown().board("tui")?;
                board::run(&mut self.session, self.console).map_err(unusable_terminal)?;
            }
            FullScreen::Explorer => {
                self.check_terminal("explore", "Here, `show tree 2` prints two levels.")?;
                let bench = self.session.shown();
                let line = explorer::run(bench, self.console).map_err(unusable_terminal)??;
                if !line.is_empty() {
                    return Ok(Input::Typed(format!("line {}", bench.line_as_typed(&line))));
                }
            }
        }
        Ok(Input::Continue)
    }

    fn check_terminal(&self, command: &str, remedy: &str) -> Result<(), Failure> {
        if self.console.is_attended() && keys::are_available() {
            return Ok(());
        }
        Err(Failure::new(format_args!(
            "`{command}` needs a terminal for both input and output. {remedy}"
        )))
    }
}

pub(crate) fn unusable_terminal(error: impl Display) -> Failure {
    Failure::new(format_args!("Cannot use the terminal: {error}."))
}
