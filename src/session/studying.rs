//! How a session begins a lesson or a quiz, gives it input, and leaves it.

use std::mem;

use super::files::OpenedScript;
use super::lesson::{Lesson, LessonInput, Pace};
use super::mode::Mode;
use super::playback::Playback;
use super::protocol::{Awaiting, Interaction, Message};
use super::quiz::{Quiz, QuizInput, Standing};
use super::{Session, Unfinished};
use crate::base::Watch;
use crate::command::{About, Command, Query, Request};
use crate::study::quiz::Subject;
use crate::view::text;
use crate::workbench::{Context, Failure, Report};

impl Session {
    /// Gives `None` if the text is not for the mode, but a command.
    pub(super) fn give_to_mode(
        &mut self,
        text: &str,
        watch: &Watch,
    ) -> Result<Option<Awaiting>, Failure> {
        match &self.mode {
            Mode::Play => Ok(None),
            Mode::Lesson(lesson) => {
                let input = lesson.read(text);
                input
                    .map(|input| self.follow_lesson(input, watch))
                    .transpose()
            }
            Mode::Quiz(_) if self.interaction == Interaction::Unattended => self.mark_once(text),
            Mode::Quiz(quiz) => {
                let input = quiz.read(text)?;
                input
                    .map(|input| self.follow_quiz(input, text, watch))
                    .transpose()
            }
        }
    }

    /// Runs a command that starts something else. If it fails, the person keeps their place.
    pub(super) fn leave_for(
        &mut self,
        command: &Command,
        text: &str,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        let mut own_game = None;
        if let Mode::Lesson(lesson) = &self.mode {
            own_game = Some(self.bench().clone());
            self.interpreter
                .take_over(lesson.playback().clone(), watch)?;
        }
        let mode = mem::take(&mut self.mode);
        self.perform(command, text, watch).inspect_err(|_| {
            self.mode = mode;
            if let Some(bench) = own_game {
                self.interpreter.bench = bench;
            }
        })
    }

    /// Shows where the person is, after a full screen has hidden it.
    pub(super) fn show_place(&mut self) -> Awaiting {
        let report = match &self.mode {
            Mode::Play => self.bench().report(Vec::new()),
            Mode::Quiz(quiz) => Report::Question(Box::new(quiz.question().clone())),
            Mode::Lesson(lesson) => {
                self.messages
                    .push(Message::Prose(lesson.position_and_note()));
                return self.between_commands();
            }
        };
        self.answer(report)
    }

    /// A person goes through it as a lesson. For anyone else it runs straight through.
    pub(super) fn start_replay(
        &mut self,
        opened: OpenedScript,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        let playback = Playback::start(opened, self.bench(), watch)?;
        let pace = match self.interaction {
            Interaction::LinesAndKeys => Pace::BeforeEachStep,
            Interaction::Browser => Pace::AfterEachStep,
            Interaction::Unattended | Interaction::Lines => {
                self.messages.push(Message::Prose(playback.opening()));
                return self.announce_step(playback, watch);
            }
        };
        let mut lesson = Lesson::start(playback, pace, &mut self.messages);
        lesson.waiting = mem::take(&mut self.queue);
        self.mode = Mode::Lesson(Box::new(lesson));
        Ok(self.between_commands())
    }

    /// Runs a step of a replay that goes straight through.
    pub(super) fn run_step(
        &mut self,
        mut playback: Playback,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        let report = playback.step(watch)?;
        self.messages.extend(report.map(Message::ReplayStep));
        self.announce_step(playback, watch)
    }

    fn announce_step(&mut self, playback: Playback, watch: &Watch) -> Result<Awaiting, Failure> {
        if playback.is_at_end() {
            let game = self.interpreter.take_over(playback, watch)?;
            let text = text::replay::end();
            self.messages.push(Message::ReplayEnded { text, game });
            return Ok(self.between_commands());
        }
        let announcement = playback.announcement().then(playback.echo());
        self.messages.push(Message::Prose(announcement));
        self.unfinished = Some(Unfinished::Replay(Box::new(playback)));
        Ok(Awaiting::RestOfCommand)
    }

    pub(super) fn follow_lesson(
        &mut self,
        input: LessonInput,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        let Mode::Lesson(lesson) = &mut self.mode else {
            return Ok(self.between_commands());
        };
        match input {
            LessonInput::Next => lesson.next(watch, &mut self.messages)?,
            LessonInput::Back => lesson.back(&mut self.messages),
            LessonInput::Guess(guess) => lesson.take_guess(guess, &mut self.messages),
            LessonInput::All => {
                lesson.next(watch, &mut self.messages)?;
                if !lesson.is_at_end() {
                    self.unfinished = Some(Unfinished::RestOfLesson);
                    return Ok(Awaiting::RestOfCommand);
                }
            }
            LessonInput::Stop => {
                let game = self
                    .interpreter
                    .take_over(lesson.playback().clone(), watch)?;
                if !self.queue.has_commands() {
                    self.queue = mem::take(&mut lesson.waiting);
                }
                self.mode = Mode::Play;
                let text = text::aside("Play on from here, with your own settings.")
                    .then(text::report(&game));
                self.messages.push(Message::ReplayEnded { text, game });
            }
        }
        Ok(self.between_commands())
    }

    pub(super) fn ask(
        &mut self,
        subject: Option<Subject>,
        about: Option<About>,
        watch: &Watch,
    ) -> Result<Report, Failure> {
        let context = Context::of_person(watch);
        let bench = self.bench();
        let question = bench.question(subject, about, self.questions_asked, &context)?;
        self.mode = Mode::Quiz(Box::new(Quiz::new(question.clone(), subject, bench)));
        self.questions_asked += 1;
        Ok(Report::Question(Box::new(question)))
    }

    fn follow_quiz(
        &mut self,
        input: QuizInput,
        text: &str,
        watch: &Watch,
    ) -> Result<Awaiting, Failure> {
        let Mode::Quiz(quiz) = &mut self.mode else {
            return Ok(self.between_commands());
        };
        let question = Box::new(quiz.question().clone());
        let report = match input {
            QuizInput::Answer { is_right: true } => {
                quiz.standing = Standing::Right;
                Report::Marked(question, Some(true))
            }
            QuizInput::Answer { is_right: false } => {
                quiz.standing = Standing::Wrong(quiz.answer_in(text).to_owned());
                self.messages.push(Message::Warning(quiz.verdict()));
                return Ok(self.between_commands());
            }
            QuizInput::Again => {
                quiz.standing = Standing::Open;
                Report::Question(question)
            }
            QuizInput::Skip => {
                quiz.standing = Standing::Shown;
                Report::Marked(question, None)
            }
            QuizInput::Another => {
                let subject = quiz.subject;
                self.ask(subject, Some(About::Random), watch)?
            }
            QuizInput::Stop => {
                self.mode = Mode::Play;
                self.bench().report(Vec::new())
            }
        };
        Ok(self.answer(report))
    }

    /// A program cannot read a verdict and try again, so its first answer ends the quiz. So does a
    /// command, unless it only looks at the program's own game.
    fn mark_once(&mut self, text: &str) -> Result<Option<Awaiting>, Failure> {
        let Mode::Quiz(quiz) = &self.mode else {
            return Ok(None);
        };
        let is_right = match (quiz.read(text), Command::read(text)) {
            (Ok(Some(QuizInput::Answer { is_right })), _) => Some(is_right),
            (Ok(Some(QuizInput::Skip | QuizInput::Stop)), _) => None,
            (_, Err(_)) => return Err(quiz.refusal()),
            (_, Ok(Command::Request(Request::Query(query)))) => {
                let is_elsewhere = quiz.question().state != *self.bench().state();
                if is_elsewhere && !matches!(query, Query::Help(_)) {
                    self.remark("This is about your own game, not the question.");
                }
                return Ok(None);
            }
            (_, Ok(command)) => {
                if let Command::Request(_) = command {
                    self.remark("That is a command, so the question is dropped.");
                }
                self.mode = Mode::Play;
                return Ok(None);
            }
        };
        let marked = Report::Marked(Box::new(quiz.question().clone()), is_right);
        self.mode = Mode::Play;
        Ok(Some(self.answer(marked)))
    }
}
