//! The REPL, with no terminal and no disk. A front end gives a [`Session`] each [`Input`] and
//! shows each [`Reply`]. Files go through a [`Storage`].

mod answers;
mod completion;
#[cfg(test)]
mod conformance;
pub(crate) mod files;
mod greeting;
mod interpreter;
mod lesson;
mod memory;
mod mode;
mod playback;
mod protocol;
mod queue;
mod quiz;
mod recording;
mod storage;
mod studying;
#[cfg(test)]
mod tests;
mod writer;

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::greeting::greeting;
use self::interpreter::Interpreter;
use self::lesson::LessonInput;
use self::mode::Effect;
use self::playback::ask_for_all_shown;
use self::queue::{CommandQueue, check_length};
use crate::base::Watch;
use crate::base::syntax::next_word;
use crate::base::words::excerpt;
use crate::command::{Command, IoCommand, Query, Request};
use crate::script::{self, Script};
use crate::view::{Text, Tone, advice, text};
use crate::workbench::{Context, Failure, Notice, Report, Workbench};

pub(crate) use answers::{SmallGames, with_answers};
pub(crate) use completion::Completions;
pub(crate) use lesson::Lesson;
pub(crate) use memory::{MemoryStorage, ToKeep};
pub(crate) use mode::Mode;
pub(crate) use playback::{Playback, open_saved};
pub(crate) use protocol::{Awaiting, FullScreen, Input, Interaction, Message, Reply};
pub(crate) use quiz::Quiz;
pub(crate) use storage::{FileKind, Storage};
pub(crate) use writer::{Replaceable, Writer};

/// One person's REPL. It never waits, and it runs at most one command for each input, so that
/// a front end can show every answer as it comes.
pub(crate) struct Session {
    interpreter: Interpreter,
    interaction: Interaction,
    queue: CommandQueue,
    mode: Mode,
    /// So that each question is another one.
    questions_asked: u64,
    unfinished: Option<Unfinished>,
    /// The messages of the reply that is being made.
    messages: Vec<Message>,
}

/// A command that has begun, and needs another input to go on.
enum Unfinished {
    /// With the command as it was typed.
    Confirming(Command, String),
    /// A script that runs straight through.
    Replay(Box<Playback>),
    RestOfLesson,
    ClickableBoard,
    Explorer,
    /// With the summary that follows it.
    Trace(Text),
}

impl Session {
    pub(crate) fn new(
        bench: Workbench,
        storage: Arc<dyn Storage>,
        interaction: Interaction,
    ) -> Self {
        Self {
            interpreter: Interpreter::new(bench, storage, interaction),
            interaction,
            queue: CommandQueue::default(),
            mode: Mode::Play,
            questions_asked: 0,
            unfinished: None,
            messages: Vec::new(),
        }
    }

    /// From now on any file is replaced without asking.
    pub(crate) fn force_writes(&mut self) {
        self.interpreter.writer.has_consent = true;
    }

    /// The person's own game, which waits during a lesson or a quiz.
    pub(crate) fn bench(&self) -> &Workbench {
        &self.interpreter.bench
    }

    pub(crate) fn greeting(&self) -> Text {
        greeting(self.bench(), &*self.interpreter.storage)
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The position and the search that the person is looking at.
    pub(crate) fn shown(&self) -> &Workbench {
        self.mode.bench().unwrap_or(self.bench())
    }

    /// The lesson that is being recorded.
    pub(crate) fn recorded(&self) -> Option<&Script> {
        Some(self.interpreter.recording.as_ref()?.script())
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.interpreter.recording.is_some()
    }

    pub(crate) fn recording_file(&self) -> Option<String> {
        Some(self.interpreter.recording.as_ref()?.file())
    }

    /// What to show while a line is awaited.
    pub(crate) fn prompt(&self) -> &'static str {
        match &self.mode {
            _ if matches!(self.unfinished, Some(Unfinished::Confirming(..))) => {
                "Replace it? [y/N] "
            }
            _ if self.queue.needs_more_of_board() => "... ",
            Mode::Lesson(_) => "lesson> ",
            Mode::Quiz(quiz) if quiz.is_open() => "answer> ",
            Mode::Quiz(_) => "quiz> ",
            Mode::Play if self.is_recording() => "recording> ",
            Mode::Play => "> ",
        }
    }

    /// What Tab offers, until the next input.
    pub(crate) fn completions(&self) -> Completions {
        let storage = Arc::clone(&self.interpreter.storage);
        Completions::new(self.shown().state().clone(), storage)
    }

    pub(crate) fn respond(&mut self, input: Input, watch: &Watch) -> Reply {
        self.bench().answer_to(watch);
        self.shown().answer_to(watch);
        let was_gathering = self.queue.needs_more_of_board();
        let taken = self.take_input(input, watch);
        let awaiting =
            match taken.and_then(|awaiting| self.check_messages(watch).map(|()| awaiting)) {
                Ok(awaiting) => awaiting,
                Err(failure) => self.fail(failure),
            };
        if let Some(failure) = self.interpreter.autosave_failure.take() {
            self.messages.push(Message::AutosaveFailed(failure));
        }
        if matches!(
            self.interaction,
            Interaction::Lines | Interaction::LinesAndKeys
        ) {
            let advice = match awaiting {
                Awaiting::Command => self.mode.legend(),
                Awaiting::MoreOfBoard if !was_gathering => {
                    Some(advice("Type the rest, or an empty line to give up."))
                }
                _ => None,
            };
            self.messages.extend(advice.map(Message::Prose));
        }
        Reply {
            messages: mem::take(&mut self.messages),
            awaiting,
        }
    }

    /// Takes back a reply that the class's rules could not answer for.
    fn check_messages(&mut self, watch: &Watch) -> Result<(), Failure> {
        let mut checked = watch.check();
        if let Some(Message::Answer(report)) = self.messages.last() {
            checked = ask_for_all_shown(report, self.bench_for_queries(), watch);
        }
        if checked.is_err() {
            if let Some(Message::Answer(Report::Question(_))) = self.messages.last() {
                self.mode = Mode::Play;
            }
            self.messages.clear();
        }
        Ok(checked?)
    }

    /// Runs a line that was clicked or typed on the clickable board, and gives its last report.
    /// The queued commands go on waiting.
    pub(crate) fn run_button(
        &mut self,
        text: &str,
        watch: &Watch,
    ) -> Result<Option<Report>, Failure> {
        let board = self.unfinished.take();
        let result = self.run_without_prompt(text, watch);
        self.unfinished = board;
        let mut reports = self.messages.drain(..).filter_map(|message| match message {
            Message::Answer(report) | Message::ReplayStep(report) => Some(report),
            _ => None,
        });
        result.map(|()| reports.next_back())
    }

    fn run_without_prompt(&mut self, text: &str, watch: &Watch) -> Result<(), Failure> {
        if self.give_to_mode(text, watch)?.is_some() {
            while let Some(Unfinished::RestOfLesson) = self.unfinished.take() {
                self.follow_lesson(LessonInput::All, watch)?;
            }
            return Ok(());
        }
        let command = Command::read_in(text, self.shown().state())?;
        match &command {
            Command::IoCommand(resume @ IoCommand::Resume) => {
                self.interpreter.protect_recording(resume)?;
            }
            Command::IoCommand(_) | Command::Request(Request::Query(Query::Trace)) => {
                return Err(Failure::new("Type that command at the prompt."));
            }
            Command::Request(_) => {}
        }
        self.perform(&command, text, watch).map(drop)
    }

    /// Drops the command that has begun and those after it, without a word.
    pub(crate) fn cancel(&mut self) {
        self.unfinished = None;
        self.queue = CommandQueue::default();
    }

    fn fail(&mut self, failure: Failure) -> Awaiting {
        self.messages.push(Message::Failure(failure));
        if self.interaction != Interaction::Unattended && self.queue.has_commands() {
            self.remark("The commands after it were not run.");
        }
        self.cancel();
        self.between_commands()
    }

    fn between_commands(&self) -> Awaiting {
        if self.queue.needs_more_of_board() {
            Awaiting::MoreOfBoard
        } else if self.queue.has_commands() {
            Awaiting::NextCommand
        } else {
            Awaiting::Command
        }
    }

    fn take_input(&mut self, input: Input, watch: &Watch) -> Result<Awaiting, Failure> {
        if let Input::Abort(failure) = input {
            return Err(failure);
        }
        if let Some(unfinished) = self.unfinished.take() {
            return self.go_on(unfinished, &input, watch);
        }
        match input {
            Input::Typed(text) if text.trim().is_empty() && !self.queue.needs_more_of_board() => {
                return self.follow_lesson(LessonInput::Next, watch);
            }
            Input::Typed(text) => self.queue.add_typed(&text),
            Input::Whole(command) => {
                self.cancel();
                check_length(&command)?;
                return self.run_command(&command, watch);
            }
            Input::Piped(text) => self.queue.add_piped(&text),
            Input::Linked(text) => self.queue.add_linked(&text),
            Input::Replay(path) => {
                let opened =
                    files::open_argument(&*self.interpreter.storage, &path, watch)?.one_game()?;
                return self.start_replay(opened, watch);
            }
            _ => {}
        }
        let state = self.shown().state().clone();
        match self.queue.next_command(&state)? {
            Some(command) => self.run_command(&command, watch),
            None => Ok(self.between_commands()),
        }
    }

    fn go_on(
        &mut self,
        unfinished: Unfinished,
        input: &Input,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        // Only a fresh line answers. What was pasted before the question stays in the queue.
        let is_consent = matches!(input, Input::Typed(line) if is_yes(line));
        match unfinished {
            Unfinished::Confirming(command, text) if is_consent => {
                self.interpreter.writer.has_consent = true;
                let result = self.perform(&command, &text, watch);
                self.interpreter.writer.has_consent = false;
                result
            }
            Unfinished::Confirming(command, _) => Err(Failure::new(format_args!(
                "It is left as it was. {}.",
                way_around_a_loss(&command)
            ))),
            Unfinished::Replay(playback) => self.run_step(*playback, watch),
            Unfinished::RestOfLesson => self.follow_lesson(LessonInput::All, watch),
            Unfinished::ClickableBoard => Ok(self.show_place()),
            Unfinished::Explorer => match input {
                Input::Typed(command) => self.run_command(command, watch),
                _ => Ok(self.between_commands()),
            },
            Unfinished::Trace(summary) => {
                self.messages.push(Message::Prose(summary));
                Ok(self.between_commands())
            }
        }
    }

    fn run_command(&mut self, text: &str, watch: &Watch) -> Result<Awaiting, Failure> {
        if let Some(awaiting) = self.give_to_mode(text, watch)? {
            return Ok(awaiting);
        }
        let command = Command::read_in(text, self.bench_for_queries().state())?;
        if let Command::IoCommand(command) = &command {
            if self.queue.is_from_a_link() {
                check_for_a_link(command, text)?;
            }
            self.interpreter.protect_recording(command)?;
            self.warn_if_left_out(command, text);
        }
        match self.perform(&command, text, watch) {
            Err(failure) if failure.lacks_consent => self.ask_consent(command, text, &failure),
            result => result,
        }
    }

    /// The command has failed and so changed nothing. After a yes it runs again.
    fn ask_consent(
        &mut self,
        command: Command,
        text: &str,
        failure: &Failure,
    ) -> Result<Awaiting, Failure> {
        if self.interaction == Interaction::Unattended {
            return Err(Failure::new(format_args!(
                "{} {}, or add --force to replace it.",
                failure.message,
                way_around_a_loss(&command)
            )));
        }
        self.warn(&failure.message);
        self.unfinished = Some(Unfinished::Confirming(command, text.to_owned()));
        Ok(Awaiting::YesOrNo)
    }

    fn perform(
        &mut self,
        command: &Command,
        text: &str,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        let is_attended = self.interaction != Interaction::Unattended;
        if is_attended && self.mode.effect_of(command)? == Effect::Leaves {
            return self.leave_for(command, text, watch);
        }
        match command {
            Command::Request(request @ Request::Query(_))
                if is_attended && !matches!(self.mode, Mode::Play) =>
            {
                let mut bench = self.shown().clone();
                let report = bench.run(request, &Context::of_person(watch))?;
                Ok(self.answer(report))
            }
            Command::Request(request) => {
                let report = self.interpreter.run(text, request, watch)?;
                Ok(self.answer(report))
            }
            Command::IoCommand(command) => self.run_io(command.clone(), watch),
        }
    }

    /// A program sees no board, so even during a quiz it means its own game.
    fn bench_for_queries(&self) -> &Workbench {
        match self.interaction {
            Interaction::Unattended => self.bench(),
            _ => self.shown(),
        }
    }

    /// A script cannot ask for input or touch a file, so a recording leaves such commands out.
    fn warn_if_left_out(&mut self, command: &IoCommand, text: &str) {
        // What is clicked on the board is recorded.
        let is_no_loss = matches!(
            command,
            IoCommand::Edit(_) | IoCommand::Tui | IoCommand::Clear | IoCommand::Quit
        );
        if self.interpreter.recording.is_some() && !is_no_loss {
            let name = next_word(text).to_lowercase();
            self.warn(&format!(
                "`{name}` is left out of the recording: a replay cannot run it."
            ));
        }
    }

    fn remark(&mut self, words: &str) {
        self.messages.push(Message::Prose(text::aside(words)));
    }

    fn warn(&mut self, words: &str) {
        let warning = Text::default().prose(Tone::Note, words);
        self.messages.push(Message::Warning(warning));
    }

    fn run_io(&mut self, command: IoCommand, watch: &Watch) -> Result<Awaiting, Failure> {
        let interpreter = &mut self.interpreter;
        let report = match command {
            IoCommand::Save(name) => interpreter.save(&name, watch)?,
            IoCommand::Load(name) => interpreter.load(&name, watch)?,
            IoCommand::ListFiles => Report::Notice(Notice::SavedGames(files::saved_games(
                &*interpreter.storage,
            ))),
            IoCommand::Resume => interpreter.resume(watch)?,
            IoCommand::Export(export) => self.interpreter.export(self.shown(), &export, watch)?,
            IoCommand::Record(name) => interpreter.record(&name, watch)?,
            IoCommand::Edit(edit) => interpreter.edit_recording(&edit)?,
            IoCommand::Quiz { subject, about } => self.ask(subject, about, watch)?,
            IoCommand::Replay(name) => {
                let opened = files::open(&*interpreter.storage, &name, watch)?.one_game()?;
                return self.start_replay(opened, watch);
            }
            IoCommand::Tui => {
                self.unfinished = Some(Unfinished::ClickableBoard);
                return Ok(Awaiting::FullScreen(FullScreen::ClickableBoard));
            }
            IoCommand::Clear => Report::Notice(Notice::ClearScreen),
            IoCommand::Explore => {
                self.shown().state().check_unfinished()?;
                self.unfinished = Some(Unfinished::Explorer);
                return Ok(Awaiting::FullScreen(FullScreen::Explorer));
            }
            IoCommand::Quit => {
                self.messages
                    .push(Message::Answer(Report::Notice(Notice::Quit)));
                return Ok(Awaiting::Nothing);
            }
        };
        Ok(self.answer(report))
    }

    /// Ends a command with its report. Where there are keys, a trace is walked first.
    fn answer(&mut self, report: Report) -> Awaiting {
        match report {
            Report::Trace(trace) if self.interaction == Interaction::LinesAndKeys => {
                self.unfinished = Some(Unfinished::Trace(text::trace::summary(&trace)));
                Awaiting::FullScreen(FullScreen::Trace(Box::new(trace)))
            }
            report => {
                self.messages.push(Message::Answer(report));
                self.between_commands()
            }
        }
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            game: self.bench().saved().write(),
            seed_is_fresh: self.bench().settings().seed_is_fresh,
            questions_asked: self.questions_asked,
        }
    }

    pub(crate) fn restore(
        &mut self,
        checkpoint: &Checkpoint,
        watch: &Watch,
    ) -> Result<(), Failure> {
        let restored = open_saved(&checkpoint.game, watch)?;
        let mut settings = restored.settings().clone();
        settings.seed_is_fresh = checkpoint.seed_is_fresh;
        self.interpreter.bench.adopt(&restored, settings);
        self.interpreter.autosave();
        self.questions_asked = checkpoint.questions_asked;
        Ok(())
    }
}

fn way_around_a_loss(command: &Command) -> &'static str {
    match command {
        Command::IoCommand(IoCommand::Save(_) | IoCommand::Record(_) | IoCommand::Export(_)) => {
            "Choose another name"
        }
        _ => "Type `record stop` to go on without it",
    }
}

pub(crate) fn is_yes(line: &str) -> bool {
    matches!(line.trim().to_ascii_lowercase().as_str(), "y" | "yes")
}

/// A link may do what a script may, and replay a built-in lesson besides.
fn check_for_a_link(command: &IoCommand, text: &str) -> Result<(), Failure> {
    match command {
        IoCommand::Replay(name) if script::lesson(name).is_some() => Ok(()),
        _ => Err(Failure::new(format_args!(
            "A link cannot run `{}`. It can play, search, and replay a built-in lesson. \
             Type that command yourself if you want it.",
            excerpt(text)
        ))),
    }
}

/// A session between two commands, with no quiz, lesson or recording under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    /// The game and its settings, as `save` writes them.
    pub game: String,
    /// These two decide what the next random tree and the next question will be.
    seed_is_fresh: bool,
    questions_asked: u64,
}
