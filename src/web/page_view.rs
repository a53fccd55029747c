//! All that the page shows between commands, apart from the transcript and the tree's nodes.

use serde::Serialize;

use super::board::{Pointing, PositionShown};
use super::buttons::{self, Button};
use super::choosers::{Choosers, FormulaEditor};
use super::explanation::{Explanation, beside_the_board};
use super::live_tree::TreeShown;
use super::transcript::{Block, Span, blocks, spans};
use crate::game::{DiscColour, Goal};
use crate::games::MoveStack;
use crate::session::{Lesson, Mode, Quiz, Session};
use crate::study::quiz::{Ask, Question};
use crate::view::{Line, Text, Tone, text};
use crate::workbench::Workbench;

#[derive(Debug, Serialize)]
pub(super) struct PageView {
    pub title: String,
    pub game: GameShown,
    pub mode: ModeShown,
    pub explanation: Explanation,
    pub moves_off_the_board: Vec<Button>,
    /// The mode's own buttons.
    pub controls: Vec<Button>,
    pub prompt: &'static str,
    /// As it follows `set search`.
    pub search: String,
    pub tree: TreeShown,
}

/// The position, and how it stands.
#[derive(Debug, Serialize)]
pub(super) struct GameShown {
    /// Who is to move, or who won.
    pub status: Vec<Span>,
    /// The score, and what the rules demand just now.
    pub details: Vec<Span>,
    /// Those of X's discs and of O's.
    pub colours: Option<[DiscColour; 2]>,
    pub position: PositionShown,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub(super) enum ModeShown {
    Play(Box<PlayShown>),
    Lesson(LessonShown),
    Quiz(QuizShown),
}

#[derive(Debug, Serialize)]
pub(super) struct PlayShown {
    /// The rules in a sentence or two.
    pub summary: String,
    /// A homework tree, as it is written.
    pub written_tree: Option<String>,
    pub line: Vec<Button>,
    pub variations: Vec<Button>,
    pub choosers: Choosers,
    pub formula: Option<FormulaEditor>,
    /// How many steps the lesson that is being recorded has so far.
    pub steps_recorded: Option<usize>,
}

#[derive(Debug, Serialize)]
pub(super) struct LessonShown {
    /// The introduction is 0.
    pub step: usize,
    pub steps: usize,
    pub note: Vec<Block>,
    pub is_asking: bool,
    pub guess: Option<String>,
    pub command: Option<String>,
    pub answer: Vec<Block>,
    pub is_at_end: bool,
}

#[derive(Debug, Serialize)]
pub(super) struct QuizShown {
    pub question: Vec<Block>,
    /// What an answer looks like, while one is wanted.
    pub form: Option<&'static str>,
    pub figures: Vec<Block>,
    pub verdict: Vec<Block>,
}

impl PageView {
    pub(super) fn of(
        session: &Session,
        pointing: &Pointing,
        explanation: Explanation,
        can_resume: bool,
    ) -> Self {
        let bench = session.shown();
        let (title, mode) = match session.mode() {
            Mode::Play => (bench.state().title(), playing(session)),
            Mode::Lesson(lesson) => (lesson.title().into(), in_lesson(lesson)),
            Mode::Quiz(quiz) => (format!("Quiz: {}", bench.state().title()), in_quiz(quiz)),
        };
        let is_playable = takes_a_move(session);
        let mut game = GameShown::of(bench.stack(), pointing, is_playable);
        let mut controls = session.mode().controls();
        match session.mode() {
            Mode::Play => {
                controls = buttons::for_game(bench, can_resume);
                game.status = spans(&status_with_player(bench));
            }
            Mode::Lesson(_) => {
                // It would skip every note but the last.
                controls.retain(|control| control.command != "all");
                // Next goes on the right.
                controls.reverse();
            }
            Mode::Quiz(_) => {}
        }
        let mut moves_off_the_board = Vec::new();
        if is_playable {
            moves_off_the_board = buttons::for_moves_off_the_board(bench, &pointing.clicked);
        }
        Self {
            title,
            game,
            mode,
            explanation,
            moves_off_the_board,
            controls,
            prompt: session.prompt(),
            search: bench.player().algorithm.to_string(),
            tree: TreeShown::of(session),
        }
    }
}

impl GameShown {
    fn of(stack: &MoveStack, pointing: &Pointing, is_playable: bool) -> Self {
        let state = stack.now();
        let mut details = Line::default();
        if let Goal::Margin { .. } = state.goal() {
            details = text::state::score(state).then("   ");
        }
        let reminder = state.reminder().unwrap_or_default();
        Self {
            status: spans(&text::state::game_status(stack)),
            details: spans(&details.and(Tone::Note, reminder)),
            colours: state.info().colours,
            position: PositionShown::of(stack, pointing, is_playable),
        }
    }

    /// The game while the computer chooses its move.
    pub(super) fn thinking(stack: &MoveStack) -> Self {
        let state = stack.now();
        let status = Tone::Mark(state.turn()).on(format!("{} is thinking", state.mover_name()));
        Self {
            status: spans(&status),
            ..Self::of(stack, &Pointing::default(), false)
        }
    }
}

/// Whether a move is wanted: to be played, or as an answer.
fn takes_a_move(session: &Session) -> bool {
    match session.mode() {
        Mode::Play => !session.bench().is_computers_turn(),
        Mode::Lesson(lesson) => lesson.is_asking() && !session.shown().state().is_written_tree(),
        Mode::Quiz(quiz) => {
            matches!(quiz.question().ask, Ask::Uct(_)) && session.mode().hides_answer()
        }
    }
}

fn status_with_player(bench: &Workbench) -> Line {
    let status = text::state::game_status(bench.stack());
    let state = bench.state();
    let has_a_player = !bench.stack().is_over() && !state.is_written_tree() && !state.is_chance();
    let has_an_opponent = bench.settings().computer().plays(state.turn().other());
    if has_a_player && bench.is_computers_turn() {
        status.and(Tone::Dim, " (computer)")
    } else if has_a_player && has_an_opponent {
        status.and(Tone::Dim, " (you)")
    } else {
        status
    }
}

fn playing(session: &Session) -> ModeShown {
    let bench = session.bench();
    let start = bench.stack().start();
    let recording = session.recorded();
    ModeShown::Play(Box::new(PlayShown {
        summary: start.info().summary.clone(),
        written_tree: (start.is_written_tree()).then(|| text::state::spaced_notation(start)),
        line: buttons::for_line(bench),
        variations: buttons::for_variations(bench),
        choosers: Choosers::of(bench),
        formula: FormulaEditor::of(bench),
        steps_recorded: recording.map(|script| script.moves.len()),
    }))
}

fn in_lesson(lesson: &Lesson) -> ModeShown {
    let answer = lesson.report().map(beside_the_board).unwrap_or_default();
    ModeShown::Lesson(LessonShown {
        step: lesson.step(),
        steps: lesson.steps(),
        note: blocks(&text::say(lesson.note().unwrap_or_default())),
        is_asking: lesson.is_asking(),
        guess: lesson.guess().map(String::from),
        command: lesson.command().map(String::from),
        answer: blocks(&answer),
        is_at_end: lesson.is_at_end(),
    })
}

fn in_quiz(quiz: &Quiz) -> ModeShown {
    let question = quiz.question();
    ModeShown::Quiz(QuizShown {
        question: blocks(&text::say(text::quiz::wording(question))),
        form: quiz.is_open().then(|| text::quiz::form(question)),
        figures: blocks(&figures_or_terms(question)),
        verdict: blocks(&quiz.verdict()),
    })
}

/// Where a question gives no numbers, the student rates boards, and must know what to count.
fn figures_or_terms(question: &Question) -> Text {
    let state = &question.state;
    let figures = text::quiz::figures(question);
    let formula = state.formula(&question.player.strength).to_string();
    let mut terms = text::help::terms_of(state);
    terms.retain(|(name, _)| formula.contains(name.split('(').next().unwrap_or(name)));
    if !figures.is_empty() || terms.is_empty() {
        return figures;
    }
    let mut words = text::aside("A term alone is my count minus theirs.");
    for (name, meaning) in terms {
        words = words.then(text::say(format!("`{name}`: {meaning}")));
    }
    words
}
