//! Finding out whether a program's answer depends on what it was asked before.
//!
//! A program that moves by chance also answers differently from round to round. It differs in that it does
//! so when the same question is only repeated, so every trial here repeats its question.

use super::interview::Round;
use super::marking::{Attempt, TestCase, TestSet};
use super::program::{Answer, Connection, NoAnswer};
use crate::base::{Stop, Watch};
use crate::game::Numbering;
use crate::games::State;

const REPEATS: usize = 40;

/// So many of the repeats must change. Chance does that, after none has changed alone, under once in 10,000 times.
const CHANGED_REPEATS: usize = 12;

/// A program that guesses may keep its guesses in a table. Guessing never gets this share right.
const MIN_PERCENT_RIGHT: usize = 80;

const MAX_POSITIONS_TRIED: usize = 3;

/// So many mistakes are asked again alone, before a table is blamed.
const MIN_RETRIED: usize = 5;
const MAX_RETRIED: usize = 30;

/// A longer run of questions is of no use to a student.
const MAX_RUN: usize = 4;

/// A position that is answered rightly after some questions, and wrongly after others.
#[derive(Clone, Debug)]
pub(crate) struct Dependence {
    pub state: State,
    pub answer_alone: Answer,
    pub is_right_alone: bool,
    /// The few questions after which the answer changes. Empty if no short run was found.
    pub earlier: Vec<State>,
    pub answer_after: Answer,
    /// Whether earlier questions account for most mistakes. A sound program may remember things too,
    /// such as good moves to try first, but then it is no better with nothing asked before.
    pub explains_the_mistakes: bool,
}

pub(super) fn find_dependence(
    connection: &mut Connection,
    test_set: &TestSet,
    rounds: &[Round],
    watch: &Watch,
) -> Result<Option<Dependence>, Stop> {
    let is_wrong = |(question, answer): (&TestCase, &Option<Answer>)| {
        let attempt = |answer| Attempt::new(question, answer, test_set.plan.numbering);
        answer
            .as_ref()
            .map(attempt)
            .is_some_and(|attempt| attempt.is_wrong())
    };
    let mut wrong: Vec<Vec<bool>> = Vec::new();
    for round in rounds {
        let pairs = test_set.questions.iter().zip(&round.answers);
        wrong.push(pairs.map(is_wrong).collect());
    }
    let count = test_set.questions.len();
    let right_in = |round: &&Vec<bool>| round.iter().filter(|is_wrong| !**is_wrong).count();
    let is_poor = |round: &Vec<bool>| right_in(&round) * 100 < count * MIN_PERCENT_RIGHT;
    if wrong.iter().all(is_poor) {
        return Ok(None);
    }

    watch.expect_parts(0);
    for number in unsteady_questions(test_set, rounds, &wrong) {
        let question = &test_set.questions[number];
        let mut trials = Trials {
            connection,
            question,
            numbering: test_set.plan.numbering,
            watch,
        };
        let Some(answer_alone) = trials.steady_answer_alone()? else {
            continue;
        };
        let is_wrong_alone = trials.is_wrong(&answer_alone);
        let histories = rounds
            .iter()
            .zip(&wrong)
            .filter(|(_, wrong)| wrong[number] != is_wrong_alone)
            .map(|(round, _)| round.asked_before(&question.state));
        let history = histories
            .min_by_key(|history| history.len())
            .unwrap_or_default();
        if let Some(changed) = trials.changed_answer(history, is_wrong_alone)? {
            let shortest = trials.shortest_run(history, is_wrong_alone)?;
            let (earlier, answer_after) = shortest.unwrap_or((Vec::new(), changed));
            let worst = wrong.iter().min_by_key(right_in).expect("there is a round");
            return Ok(Some(Dependence {
                state: question.state.clone(),
                answer_alone,
                is_right_alone: !is_wrong_alone,
                earlier,
                answer_after,
                explains_the_mistakes: are_right_alone(connection, test_set, worst, watch)?,
            }));
        }
    }
    Ok(None)
}

/// Whether nearly all of a round's mistakes go away when each question is put to a fresh process.
fn are_right_alone(
    connection: &mut Connection,
    test_set: &TestSet,
    wrong: &[bool],
    watch: &Watch,
) -> Result<bool, Stop> {
    let mistakes = Vec::from_iter((0..wrong.len()).filter(|&number| wrong[number]));
    let gap = mistakes.len().div_ceil(MAX_RETRIED).max(1);
    let (mut retried, mut right) = (0, 0);
    for number in mistakes.into_iter().step_by(gap) {
        let question = &test_set.questions[number];
        let reply = connection.ask(&question.state, watch);
        connection.end();
        retried += 1;
        match reply {
            Ok(answer) => {
                let attempt = Attempt::new(question, &answer, test_set.plan.numbering);
                right += usize::from(!attempt.is_wrong());
            }
            Err(NoAnswer::Trouble(_)) => {}
            Err(NoAnswer::Stop(stop)) => return Err(stop),
        }
    }
    Ok(retried >= MIN_RETRIED && right * 100 >= retried * MIN_PERCENT_RIGHT)
}

/// A few questions that were wrong in some rounds only: those that went wrong soonest after a start.
fn unsteady_questions(test_set: &TestSet, rounds: &[Round], wrong: &[Vec<bool>]) -> Vec<usize> {
    let mut found: Vec<(usize, usize)> = Vec::new();
    for (number, question) in test_set.questions.iter().enumerate() {
        if wrong.iter().all(|round| round[number]) {
            continue;
        }
        let failed = rounds.iter().zip(wrong).filter(|(_, wrong)| wrong[number]);
        let soonest = failed
            .map(|(round, _)| round.asked_before(&question.state).len())
            .min();
        found.extend(soonest.map(|length| (length, number)));
    }
    found.sort_unstable();
    found.truncate(MAX_POSITIONS_TRIED);
    found.into_iter().map(|(_, number)| number).collect()
}

/// Puts one question to fresh processes, after various others.
struct Trials<'a> {
    connection: &'a mut Connection,
    question: &'a TestCase,
    numbering: Numbering,
    watch: &'a Watch,
}

impl Trials<'_> {
    fn is_wrong(&self, answer: &Answer) -> bool {
        Attempt::new(self.question, answer, self.numbering).is_wrong()
    }

    /// Its answer with nothing asked before, if that is always right or always wrong.
    fn steady_answer_alone(&mut self) -> Result<Option<Answer>, Stop> {
        let answers = self.repeat_after(&[])?;
        let wrong = answers
            .iter()
            .filter(|answer| self.is_wrong(answer))
            .count();
        let is_steady = wrong == 0 || wrong == REPEATS;
        Ok(answers.into_iter().next().filter(|_| is_steady))
    }

    /// Its answer after `earlier`, if that turns right into wrong or wrong into right.
    fn changed_answer(
        &mut self,
        earlier: &[State],
        is_wrong_alone: bool,
    ) -> Result<Option<Answer>, Stop> {
        let mut answers = self.repeat_after(earlier)?;
        answers.retain(|answer| self.is_wrong(answer) != is_wrong_alone);
        let is_changed = answers.len() >= CHANGED_REPEATS;
        Ok(answers.into_iter().next().filter(|_| is_changed))
    }

    /// The few questions of `history` that are enough to change the answer, and the answer then.
    fn shortest_run(
        &mut self,
        mut history: &[State],
        is_wrong_alone: bool,
    ) -> Result<Option<(Vec<State>, Answer)>, Stop> {
        let mut needed: Vec<State> = Vec::new();
        while needed.len() < MAX_RUN && !history.is_empty() {
            // A binary search for the shortest start of the history that will do. Its last question is needed.
            let mut too_short = 0;
            let mut enough = history.len();
            while enough - too_short > 1 {
                let middle = (too_short + enough) / 2;
                let earlier = [&history[..middle], &needed].concat();
                if self.changed_answer(&earlier, is_wrong_alone)?.is_some() {
                    enough = middle;
                } else {
                    too_short = middle;
                }
            }
            needed.insert(0, history[enough - 1].clone());
            history = &history[..enough - 1];
            if let Some(answer) = self.changed_answer(&needed, is_wrong_alone)? {
                return Ok(Some((needed, answer)));
            }
        }
        Ok(None)
    }

    /// The answers to the repeated question. There are none if the program fails on the way.
    fn repeat_after(&mut self, earlier: &[State]) -> Result<Vec<Answer>, Stop> {
        let repeats = std::iter::repeat_n(&self.question.state, REPEATS);
        let answers: Result<Vec<Answer>, NoAnswer> = earlier
            .iter()
            .chain(repeats)
            .map(|state| self.connection.ask(state, self.watch))
            .collect();
        self.connection.end();
        match answers {
            Ok(mut answers) => Ok(answers.split_off(earlier.len())),
            Err(NoAnswer::Trouble(_)) => Ok(Vec::new()),
            Err(NoAnswer::Stop(stop)) => Err(stop),
        }
    }
}
