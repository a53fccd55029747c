//! Asking a program every position, in three rounds.
//!
//! A program may remember things from one question to the next. If the latest positions come first, even a
//! faulty table fills with right values. So each round has another order, and fresh processes.
//!
//! A crash, a time-out or an unreadable answer costs one position, and the next question starts the program again.

use rustc_hash::FxHashMap;

use super::marking::TestSet;
use super::program::{Answer, Connection, NoAnswer, RunFailure, Trouble};
use crate::base::{Random, Stop, Watch};
use crate::games::State;
use crate::search::Side;

const ROUNDS: usize = 3;

/// A program that fails on this many positions is given up on.
pub(super) const MAX_FAILURES: usize = 10;

/// Every question, asked once.
#[derive(Default)]
pub(super) struct Round {
    /// In the order of the test set's questions.
    pub answers: Vec<Option<Answer>>,
    /// Why each missing answer is missing.
    pub failures: Vec<RunFailure>,
    /// For each process, all that it was asked, in order.
    processes: Vec<Vec<State>>,
}

impl Round {
    fn unasked(test_set: &TestSet) -> Self {
        Self {
            answers: vec![None; test_set.questions.len()],
            ..Self::default()
        }
    }

    #[cfg(test)]
    pub(super) fn of(answers: Vec<Answer>) -> Self {
        Self {
            answers: answers.into_iter().map(Some).collect(),
            ..Self::default()
        }
    }

    /// What the same process had been asked before this position.
    pub(super) fn asked_before(&self, state: &State) -> &[State] {
        for asked in &self.processes {
            if let Some(place) = asked.iter().position(|other| other == state) {
                return &asked[..place];
            }
        }
        &[]
    }
}

/// Every round, or else why the program could not get through them.
pub(super) fn interview(
    connection: &mut Connection,
    test_set: &TestSet,
    watch: &Watch,
) -> Result<Result<Vec<Round>, RunFailure>, Stop> {
    let states = test_set.questions.iter().map(|question| &question.state);
    let mut interview = Interview {
        connection,
        test_set,
        watch,
        numbers: states.zip(0..).collect(),
        round: Round::unasked(test_set),
        asked: Vec::new(),
        failures: Vec::new(),
        unreadable: 0,
    };
    match interview.all_rounds() {
        Ok(rounds) => Ok(Ok(rounds)),
        Err(Interruption::GivenUp(failure)) => Ok(Err(*failure)),
        Err(Interruption::Stop(stop)) => Err(stop),
    }
}

/// Why an interview was cut short.
enum Interruption {
    Stop(Stop),
    GivenUp(Box<RunFailure>),
}

impl From<Stop> for Interruption {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

struct Interview<'a> {
    connection: &'a mut Connection,
    test_set: &'a TestSet,
    watch: &'a Watch,
    /// Each position's place among the questions.
    numbers: FxHashMap<&'a State, usize>,
    /// The round that is under way.
    round: Round,
    /// What the running process has been asked.
    asked: Vec<State>,
    /// The first failure on each position, in any round.
    failures: Vec<RunFailure>,
    /// How many answers were no moves at all.
    unreadable: usize,
}

impl Interview<'_> {
    fn all_rounds(&mut self) -> Result<Vec<Round>, Interruption> {
        let count = self.test_set.questions.len();
        self.watch.expect_parts((ROUNDS * count) as u64);
        let mut order: Vec<usize> = (0..count).collect();
        let mut rounds = vec![self.round_in_order(&order)?];
        if self.connection.exits_after_each_answer() {
            return Ok(rounds);
        }
        rounds.push(self.round_of_games()?);
        Random::new(&[self.test_set.plan.seed, 1]).shuffle(&mut order);
        rounds.push(self.round_in_order(&order)?);
        Ok(rounds)
    }

    fn round_in_order(&mut self, order: &[usize]) -> Result<Round, Interruption> {
        for &number in order {
            self.ask(number, order.last() == Some(&number))?;
        }
        self.end_process()?;
        Ok(self.end_round())
    }

    /// Each side gets a process, as in a real game. It plays whole games, and then the rest from the opening on.
    fn round_of_games(&mut self) -> Result<Round, Interruption> {
        let test_set = self.test_set;
        for side in Side::BOTH {
            self.play_every_game(&test_set.plan.start, side)?;
            for (number, question) in test_set.questions.iter().enumerate().rev() {
                if question.side() != side || self.is_asked(number) {
                    continue;
                }
                // The positions of a sample are unrelated, so each follows the turn before it, which is not marked.
                if let Some(turn_before) = &question.turn_before
                    && self.failures.len() < MAX_FAILURES
                {
                    let _unmarked = self.reply_to(turn_before, false)?;
                }
                self.ask(number, false)?;
            }
            self.end_process()?;
        }
        Ok(self.end_round())
    }

    /// Follows the program's own moves as `side`, and every reply, as far as the positions are questions.
    fn play_every_game(&mut self, state: &State, side: Side) -> Result<(), Interruption> {
        if state.turn() != side {
            for reply in state.moves() {
                let after = state.after(reply);
                if self.numbers.contains_key(&after) {
                    self.play_every_game(&after, side)?;
                }
            }
        } else if let Some(&number) = self.numbers.get(state)
            && !self.is_asked(number)
        {
            self.ask(number, false)?;
            if let Some(answer) = &self.round.answers[number]
                && let Ok(choice) = answer.choice(state, self.test_set.plan.numbering)
            {
                self.play_every_game(&state.after(choice), side)?;
            }
        }
        Ok(())
    }

    fn is_asked(&self, number: usize) -> bool {
        let state = &self.test_set.questions[number].state;
        let mut failures = self.round.failures.iter();
        self.round.answers[number].is_some() || failures.any(|failure| failure.state == *state)
    }

    /// Asks a question that is marked.
    fn ask(&mut self, number: usize, is_last: bool) -> Result<(), Interruption> {
        match self.reply_to(&self.test_set.questions[number].state, is_last)? {
            Ok(answer) => self.round.answers[number] = Some(answer),
            Err(failure) => self.round.failures.push(failure),
        }
        self.watch.finish_parts(1);
        Ok(())
    }

    fn reply_to(
        &mut self,
        state: &State,
        is_last: bool,
    ) -> Result<Result<Answer, RunFailure>, Interruption> {
        // One time-out is not waited for in every round.
        if let Some(earlier) = self.failure_on(state)
            && matches!(earlier.trouble, Trouble::Silent(_))
        {
            return Ok(Err(earlier.clone()));
        }
        self.asked.push(state.clone());
        let reply = if is_last {
            self.connection.ask_last(state, self.watch)
        } else {
            self.connection.ask(state, self.watch)
        };
        let trouble = match reply {
            Ok(answer) => {
                if answer.move_text.is_none() {
                    self.note_unreadable()?;
                }
                return Ok(Ok(answer));
            }
            Err(NoAnswer::Trouble(trouble)) => trouble,
            // When time runs out, where the program had got to and what it had said are worth knowing.
            Err(NoAnswer::Stop(Stop::TimedOut)) => Trouble::TimedOut,
            Err(NoAnswer::Stop(stop)) => return Err(stop.into()),
        };
        self.note_failure(trouble, state).map(Err)
    }

    /// The first few get a fresh process. The questions go on after that, since where a program says
    /// `None` shows why it does.
    fn note_unreadable(&mut self) -> Result<(), Stop> {
        self.unreadable += 1;
        if self.unreadable < MAX_FAILURES {
            self.end_process()?;
        }
        Ok(())
    }

    /// Ends the process, and the whole interview if it is no use going on.
    fn note_failure(
        &mut self,
        trouble: Trouble,
        state: &State,
    ) -> Result<RunFailure, Interruption> {
        let number = self.numbers.get(state);
        let failure = RunFailure {
            is_lost: number.is_some_and(|&number| self.test_set.questions[number].lost),
            ..self.connection.give_up(trouble, state)
        };
        if failure.answered == 0 || failure.trouble == Trouble::TimedOut {
            return Err(Interruption::GivenUp(Box::new(failure)));
        }
        if self.failure_on(state).is_none() {
            self.failures.push(failure.clone());
        }
        let is_marked = |failure: &&RunFailure| self.numbers.contains_key(&failure.state);
        if self.failures.iter().filter(is_marked).count() == MAX_FAILURES {
            crashes_first(&mut self.failures);
            return Err(Interruption::GivenUp(Box::new(RunFailure {
                times: MAX_FAILURES,
                ..self.failures.remove(0)
            })));
        }
        self.end_process()?;
        Ok(failure)
    }

    fn failure_on(&self, state: &State) -> Option<&RunFailure> {
        self.failures.iter().find(|failure| failure.state == *state)
    }

    fn end_process(&mut self) -> Result<(), Stop> {
        self.connection.dismiss(self.watch)?;
        self.round.processes.push(std::mem::take(&mut self.asked));
        Ok(())
    }

    fn end_round(&mut self) -> Round {
        crashes_first(&mut self.round.failures);
        std::mem::replace(&mut self.round, Round::unasked(self.test_set))
    }
}

/// Only the first failure is reported in full, and an exception says more than a silence.
fn crashes_first(failures: &mut [RunFailure]) {
    failures.sort_by_key(|failure| !matches!(failure.trouble, Trouble::Ended(_)));
}
