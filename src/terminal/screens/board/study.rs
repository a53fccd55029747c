//! What a lesson or a quiz puts beside the board.

use super::action::Action;
use crate::session::{Lesson, Mode, Quiz};
use crate::view::{Control, Text, Tone, aside, say, text};

pub(super) struct Study {
    /// The note or the question.
    pub words: Text,
    /// Only those that have a key.
    pub controls: Vec<Control<String>>,
}

impl Study {
    /// `None` while the person plays.
    pub(super) fn of(mode: &Mode) -> Option<Self> {
        let words = match mode {
            Mode::Play => return None,
            Mode::Lesson(lesson) => note(lesson),
            Mode::Quiz(quiz) => question(quiz),
        };
        let controls = mode.keyed_controls();
        Some(Self { words, controls })
    }

    /// One to a row.
    pub(super) fn buttons(&self) -> Vec<Vec<Control<Action>>> {
        let mut rows = Vec::new();
        for (place, control) in self.controls.iter().enumerate() {
            let action = Action::OfStudy(place);
            rows.push(vec![Control::on_key(control.key, &control.label, action)]);
        }
        rows.push(vec![Control::on_key("Esc", "To the prompt", Action::Quit)]);
        rows
    }
}

fn note(lesson: &Lesson) -> Text {
    if lesson.is_at_end() {
        return text::replay::end();
    }
    let guess = lesson.guess().map(text::replay::guess);
    aside(format!("Step {} of {}", lesson.step(), lesson.steps()))
        .prose(Tone::Note, lesson.note().unwrap_or_default())
        .then(guess.unwrap_or_default())
}

fn question(quiz: &Quiz) -> Text {
    let question = quiz.question();
    // The steps that follow the verdict get a page of their own.
    let verdict = match quiz.verdict().lines().first() {
        Some(line) => Text::default().line(line.clone()),
        None => say(format!("{}.", text::quiz::form(question))),
    };
    text::quiz::figures(question)
        .prose(Tone::Note, text::quiz::wording(question))
        .then(verdict)
}
