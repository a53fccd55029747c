//! The marks of one program.

use rustc_hash::FxHashSet;

use super::marking::{Answer, Attempt, Cause, Grade, TestCase, TestSet};
use super::tic_tac_toe;
use crate::base::{Stop, Value, Watch};
use crate::games::{Move, MoveError, Numbering, State};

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
    pub causes: Vec<Cause>,
}

/// A position where the program could have done better.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub question: TestCase,
    pub answer: Answer,
    /// `None` unless it is legal.
    pub choice: Option<Move>,
    /// The move's name, or the answer itself if it names none.
    pub played: String,
    /// Why the rules forbid it.
    pub flaw: Option<MoveError>,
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
        let attempts: Vec<Attempt> = test_set
            .questions
            .iter()
            .zip(answers)
            .map(|(question, answer)| Attempt::new(question, answer, numbering))
            .collect();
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
            examples: simplest(&attempts, numbering),
            causes: tic_tac_toe::causes(test_set, answers, numbering, watch)?,
        })
    }

    pub(crate) fn right(&self) -> u64 {
        self.positions - self.illegal - self.blunders
    }
}

/// The fullest boards have the smallest trees to trace by hand. Mirror images would teach nothing new.
fn simplest(attempts: &[Attempt], numbering: Numbering) -> Vec<Example> {
    let with = |verdict: Grade| {
        let mut seen: FxHashSet<State> = FxHashSet::default();
        let is_new = move |attempt: &&Attempt| seen.insert(attempt.question.state.canonical());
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
    chosen.truncate(MAX_EXAMPLES);
    chosen
        .iter()
        .map(|(_, attempt)| Example::of(attempt, numbering))
        .collect()
}

impl Example {
    fn of(attempt: &Attempt, numbering: Numbering) -> Self {
        let state = &attempt.question.state;
        let text = attempt.answer.move_text.as_ref();
        // A cell that is taken now could be played at the start, so it has its name from there.
        let name_in = |state: &State| Some(state.name(state.read_move(text?, numbering).ok()?));
        let name = name_in(state).or_else(|| name_in(&state.start(state.turn())));
        Self {
            question: attempt.question.clone(),
            answer: attempt.answer.clone(),
            choice: attempt.choice,
            played: name.unwrap_or_else(|| attempt.answer.text.clone()),
            flaw: text.and_then(|text| state.read_move(text, numbering).err()),
            verdict: attempt.verdict,
        }
    }

    /// The moves that it should have chosen from.
    pub(crate) fn better(&self) -> &[Move] {
        if self.verdict == Grade::MissedWin {
            &self.question.wins
        } else {
            &self.question.right
        }
    }
}
