//! The marks of one program.

use rustc_hash::FxHashSet;

use super::diagnosis::diagnose;
use super::reading::Reading;
use super::verdict::Attempt;
use super::{Answer, Fault, Grade, TestCase, TestSet};
use crate::base::{Stop, Value, Watch};
use crate::games::Numbering;
use crate::games::tic_tac_toe::{Cell, Position};

/// One bug fails thousands of positions, and no one reads more than these.
const MAX_EXAMPLES: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Findings {
    /// No move was illegal, and the right ones reach the pass mark.
    pub passed: bool,
    pub positions: u64,
    pub illegal: u64,
    pub blunders: u64,
    pub missed_wins: u64,
    /// The wrong answers with the fewest empty cells, or if there are none, the missed wins.
    pub examples: Vec<Example>,
    /// The likeliest first.
    pub causes: Vec<Fault>,
}

/// A position where the program could have done better.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub question: TestCase,
    pub answer: Answer,
    /// The cell that the answer names, empty or not.
    pub cell: Option<Cell>,
    pub verdict: Grade,
}

impl Findings {
    /// Marks the answers, which are in the order of the paper's questions.
    pub(crate) fn of(
        test_set: &TestSet,
        answers: &[Answer],
        numbering: Numbering,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let attempts: Vec<Attempt> = Reading::plain(numbering).attempts(test_set, answers);
        let count = |verdict: Grade| {
            attempts
                .iter()
                .filter(|attempt| attempt.verdict == verdict)
                .count() as u64
        };
        let (positions, illegal, blunders) = (
            attempts.len() as u64,
            count(Grade::Illegal),
            count(Grade::Blunder),
        );
        let percent = Value::ratio((positions - illegal - blunders) * 100, positions);
        Ok(Self {
            passed: illegal == 0 && percent >= test_set.plan.pass_mark,
            positions,
            illegal,
            blunders,
            missed_wins: count(Grade::MissedWin),
            examples: simplest(&attempts),
            causes: diagnose(test_set, answers, numbering, watch)?,
        })
    }

    pub(crate) fn right(&self) -> u64 {
        self.positions - self.illegal - self.blunders
    }
}

/// The fullest boards have the smallest trees to trace by hand. Mirror images would teach nothing new.
fn simplest(attempts: &[Attempt]) -> Vec<Example> {
    let with = |verdict: Grade| {
        let mut seen: FxHashSet<Position> = FxHashSet::default();
        let is_new = move |attempt: &&Attempt| {
            let board = &attempt.question.board;
            seen.insert(
                board
                    .rules
                    .geometry()
                    .symmetries()
                    .canonical(&board.position),
            )
        };
        attempts
            .iter()
            .filter(move |attempt| attempt.verdict == verdict)
            .filter(is_new)
            .enumerate()
    };
    // Illegal moves and blunders take turns, so that neither kind hides the other.
    let mut chosen: Vec<(usize, &Attempt)> =
        with(Grade::Illegal).chain(with(Grade::Blunder)).collect();
    chosen.sort_by_key(|(place, _)| *place);
    if chosen.is_empty() {
        chosen.extend(with(Grade::MissedWin));
    }
    let example = |(_, attempt): (usize, &Attempt)| Example {
        question: attempt.question.clone(),
        answer: attempt.answer.clone(),
        cell: attempt.cell,
        verdict: attempt.verdict,
    };
    chosen.into_iter().take(MAX_EXAMPLES).map(example).collect()
}
