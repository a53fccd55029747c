//! A script that a person goes through at their own pace, forward and back.

use std::mem;

use super::files::OpenedScript;
use super::playback::Playback;
use super::protocol::Message;
use super::queue::CommandQueue;
use crate::base::Watch;
use crate::base::syntax::next_word;
use crate::base::words::{excerpt, nearest};
use crate::command::{COMMANDS, Change, Command, Query, Request};
use crate::script::{self, Step, StepKind};
use crate::view::{Control, Text, text};
use crate::workbench::{Failure, Report, Workbench};

pub(crate) struct Lesson {
    pace: Pace,
    place: Place,
    /// The places that Back returns to, the latest last.
    earlier: Vec<Place>,
    /// What the student answered to the question of this step.
    guess: Option<String>,
    /// The commands that came after `replay`. They run when the lesson is left.
    pub(super) waiting: CommandQueue,
}

/// Where a lesson waits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// For a terminal, where an answer stays in view above the next note.
    BeforeEachStep,
    /// For a page, which shows one note beside its answer. It also waits at a question.
    AfterEachStep,
}

struct Place {
    playback: Playback,
    showing: Showing,
}

enum Showing {
    Introduction,
    /// The note of a step that has not run.
    Note,
    /// The answer of the step that has just run. A step that is only a note has none.
    Answer(Option<Box<Report>>),
}

/// What a line means to a lesson, if it is no command.
pub(super) enum LessonInput {
    Next,
    Back,
    All,
    Stop,
    Guess(String),
}

impl Lesson {
    pub(super) fn start(playback: Playback, pace: Pace, messages: &mut Vec<Message>) -> Self {
        messages.push(Message::Prose(playback.opening()));
        let mut lesson = Self {
            pace,
            place: Place {
                playback,
                showing: Showing::Introduction,
            },
            earlier: Vec::new(),
            guess: None,
            waiting: CommandQueue::default(),
        };
        lesson.look_ahead(messages);
        lesson
    }

    pub(super) fn playback(&self) -> &Playback {
        &self.place.playback
    }

    pub(crate) fn opened(&self) -> &OpenedScript {
        self.playback().opened()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        let OpenedScript { name, origin, .. } = self.opened();
        origin.is_none() && script::lesson(name).is_some()
    }

    pub(super) fn bench(&self) -> &Workbench {
        self.playback().bench()
    }

    pub(crate) fn title(&self) -> &str {
        let OpenedScript { script, name, .. } = self.opened();
        script.heading.title.as_deref().unwrap_or(name)
    }

    /// The step on show, counted from 1. The introduction is 0.
    pub(crate) fn step(&self) -> usize {
        let steps_done = self.playback().steps_done();
        match self.place.showing {
            Showing::Note => steps_done + 1,
            Showing::Introduction | Showing::Answer(_) => steps_done,
        }
    }

    pub(crate) fn steps(&self) -> usize {
        self.opened().script.moves.len()
    }

    fn step_on_show(&self) -> Option<&Step> {
        self.opened().script.moves.get(self.step().checked_sub(1)?)
    }

    pub(crate) fn note(&self) -> Option<&str> {
        let remarks = match self.step_on_show() {
            Some(step) => &step.remarks,
            None => &self.opened().script.heading.remarks,
        };
        remarks.note.as_deref()
    }

    /// The command whose answer is on show.
    pub(crate) fn command(&self) -> Option<&str> {
        match (&self.place.showing, &self.step_on_show()?.kind) {
            (Showing::Answer(_), StepKind::Run(command, _)) => Some(command),
            _ => None,
        }
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        match &self.place.showing {
            Showing::Answer(report) => report.as_deref(),
            Showing::Introduction | Showing::Note => None,
        }
    }

    pub(crate) fn guess(&self) -> Option<&str> {
        self.guess.as_deref()
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.place.showing, Showing::Note) && self.step_on_show().is_some_and(asks)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.playback().is_at_end()
    }

    /// The step that asks about the position on show, now or after some settings.
    fn question_ahead(&self) -> Option<&Step> {
        let mut steps = self.playback().steps_left().iter();
        let next = steps.find(|step| asks(step) || !keeps_the_position(step));
        next.filter(|step| asks(step))
    }

    pub(super) fn hides_answer(&self) -> bool {
        let shows_a_search = matches!(
            self.report(),
            Some(Report::Tree(_) | Report::Trace(_) | Report::Why(..) | Report::WhyNot(_))
        );
        self.question_ahead().is_some() && !shows_a_search
    }

    pub(super) fn asks_for_a_strength(&self) -> bool {
        matches!(
            self.question_ahead().and_then(request_of),
            Some(Request::Query(Query::Strength(_) | Query::StrengthAfter(_)))
        )
    }

    pub(super) fn controls(&self) -> Vec<Control<String>> {
        let goes_on = !self.is_at_end();
        let control = |key, label, line: &str| Control::on_key(key, label, line.to_owned());
        vec![
            control("Enter", "Next", "next")
                .main_if(true)
                .only_if(goes_on),
            control("b", "Back", "back").only_if(!self.earlier.is_empty()),
            control("a", "All", "all").only_if(goes_on),
            control("q", "Play on from here", "stop"),
        ]
    }

    /// A capital letter is left to name a node of a homework tree.
    pub(super) fn read(&self, text: &str) -> Option<LessonInput> {
        match (text, text.to_lowercase().as_str()) {
            (_, "next") => Some(LessonInput::Next),
            ("b", _) | (_, "back") => Some(LessonInput::Back),
            ("a", _) | (_, "all") => Some(LessonInput::All),
            (_, "q" | "stop") => Some(LessonInput::Stop),
            _ if self.is_asking() => self.guess_in(text).map(LessonInput::Guess),
            _ => None,
        }
    }

    /// A move, or whatever is neither a command nor a slip in typing one.
    fn guess_in(&self, text: &str) -> Option<String> {
        match Command::read_in(text, self.bench().state()) {
            Ok(Command::Request(Request::Change(Change::Move(choice)))) => Some(choice.to_string()),
            Ok(_) => None,
            Err(_) => {
                let word = next_word(text);
                let names = COMMANDS.iter().map(|entry| entry.name);
                let is_a_slip = word.len() > 2 && nearest(word, names).is_some();
                (!is_a_slip).then(|| excerpt(text))
            }
        }
    }

    /// It is not marked, since only the note's author knows what it asks for.
    pub(super) fn take_guess(&mut self, guess: String, messages: &mut Vec<Message>) {
        messages.push(Message::Prose(text::replay::guess(&guess)));
        self.guess = Some(guess);
    }

    /// Goes to the next place. If its step fails, the lesson stays where it is.
    pub(super) fn next(
        &mut self,
        watch: &Watch,
        messages: &mut Vec<Message>,
    ) -> Result<(), Failure> {
        let mut playback = self.playback().clone();
        let Some(is_a_question) = playback.steps_left().first().map(asks) else {
            messages.push(Message::Prose(text::replay::end()));
            return Ok(());
        };
        if !matches!(self.place.showing, Showing::Note) {
            messages.push(Message::Prose(playback.announcement()));
            self.guess = None;
            if is_a_question {
                self.go_to(playback, Showing::Note);
                return Ok(());
            }
        }
        messages.push(Message::Prose(playback.echo()));
        let report = playback.step(watch)?;
        messages.extend(report.clone().map(Message::ReplayStep));
        self.go_to(playback, Showing::Answer(report.map(Box::new)));
        self.look_ahead(messages);
        Ok(())
    }

    fn go_to(&mut self, playback: Playback, showing: Showing) {
        let left = mem::replace(&mut self.place, Place { playback, showing });
        self.earlier.push(left);
    }

    /// Tells of the end, or in a terminal of the next step.
    fn look_ahead(&mut self, messages: &mut Vec<Message>) {
        if self.is_at_end() {
            messages.push(Message::Prose(text::replay::end()));
        } else if self.pace == Pace::BeforeEachStep {
            messages.push(Message::Prose(self.playback().announcement()));
            self.place.showing = Showing::Note;
            self.guess = None;
        }
    }

    pub(super) fn back(&mut self, messages: &mut Vec<Message>) {
        let Some(place) = self.earlier.pop() else {
            return;
        };
        self.place = place;
        self.guess = None;
        let words = text::say("Back one step.").then(self.position_and_note());
        messages.push(Message::Prose(words));
    }

    pub(super) fn position_and_note(&self) -> Text {
        let note = match self.place.showing {
            Showing::Note => self.playback().announcement(),
            Showing::Introduction | Showing::Answer(_) => Text::default(),
        };
        text::replay::position(self.bench()).then(note)
    }
}

/// Whether the step's note has a question mark, as Latin, Chinese or Arabic script writes it.
fn asks(step: &Step) -> bool {
    let note = step.remarks.note.as_deref().unwrap_or_default();
    note.contains(['?', '？', '؟'])
}

fn request_of(step: &Step) -> Option<&Request> {
    match &step.kind {
        StepKind::Run(_, request) => Some(request),
        StepKind::Move { .. } | StepKind::Nothing => None,
    }
}

/// Whether the step is only a note or a setting.
fn keeps_the_position(step: &Step) -> bool {
    step.kind == StepKind::Nothing
        || matches!(
            request_of(step),
            Some(Request::Change(Change::Set(_) | Change::Unset(_)))
        )
}
