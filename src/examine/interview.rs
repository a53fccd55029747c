//! Asking a program every position, in three rounds.
//!
//! A program may remember things from one question to the next. If the latest positions come first, even a
//! faulty table fills with right values. So each round has another order, and fresh processes.

use rustc_hash::FxHashMap;

use super::marking::TestSet;
use super::program::{Answer, Connection, NoAnswer, RunFailure, Trouble};
use crate::base::{Random, Stop, Watch};
use crate::games::State;
use crate::search::Side;

const ROUNDS: usize = 3;

/// One answer to every question.
pub(super) struct Round {
    /// In the order of the test set's questions.
    pub answers: Vec<Answer>,
    /// For each process, all that it was asked, in order.
    processes: Vec<Vec<State>>,
}

impl Round {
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
        answers: vec![None; test_set.questions.len()],
        processes: Vec::new(),
        asked: Vec::new(),
    };
    let trouble = match interview.all_rounds() {
        Ok(rounds) => return Ok(Ok(rounds)),
        Err(NoAnswer::Trouble(trouble)) => trouble,
        // When time runs out, where the program had got to and what it had said are worth knowing.
        Err(NoAnswer::Stop(Stop::TimedOut)) => Trouble::TimedOut,
        Err(NoAnswer::Stop(stop)) => return Err(stop),
    };
    let state = interview.asked.last().unwrap_or(&test_set.plan.start);
    let number = interview.numbers.get(state);
    Ok(Err(RunFailure {
        is_lost: number.is_some_and(|&number| test_set.questions[number].lost),
        ..interview.connection.give_up(trouble, state)
    }))
}

struct Interview<'a> {
    connection: &'a mut Connection,
    test_set: &'a TestSet,
    watch: &'a Watch,
    /// Each position's place among the questions.
    numbers: FxHashMap<&'a State, usize>,
    /// The answers of this round so far.
    answers: Vec<Option<Answer>>,
    /// What each finished process of this round was asked.
    processes: Vec<Vec<State>>,
    /// What the running process has been asked.
    asked: Vec<State>,
}

impl Interview<'_> {
    fn all_rounds(&mut self) -> Result<Vec<Round>, NoAnswer> {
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

    fn round_in_order(&mut self, order: &[usize]) -> Result<Round, NoAnswer> {
        for &number in order {
            self.ask(number, order.last() == Some(&number))?;
        }
        self.end_process()?;
        Ok(self.end_round())
    }

    /// Each side gets a process, as in a real game. It plays whole games, and then the rest from the opening on.
    fn round_of_games(&mut self) -> Result<Round, NoAnswer> {
        let test_set = self.test_set;
        for side in Side::BOTH {
            self.play_every_game(&test_set.plan.start, side)?;
            for (number, question) in test_set.questions.iter().enumerate().rev() {
                if question.side() != side || self.answers[number].is_some() {
                    continue;
                }
                // The positions of a sample are unrelated, so each follows the turn before it, which is not marked.
                if let Some(turn_before) = &question.turn_before {
                    self.asked.push(turn_before.clone());
                    self.connection.ask(turn_before, self.watch)?;
                }
                self.ask(number, false)?;
            }
            self.end_process()?;
        }
        Ok(self.end_round())
    }

    /// Follows the program's own moves as `side`, and every reply, as far as the positions are questions.
    fn play_every_game(&mut self, state: &State, side: Side) -> Result<(), NoAnswer> {
        if state.turn() != side {
            for reply in state.moves() {
                let after = state.after(reply);
                if self.numbers.contains_key(&after) {
                    self.play_every_game(&after, side)?;
                }
            }
        } else if let Some(&number) = self.numbers.get(state)
            && self.answers[number].is_none()
        {
            let answer = self.ask(number, false)?;
            if let Ok(choice) = answer.choice(state, self.test_set.plan.numbering) {
                self.play_every_game(&state.after(choice), side)?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, number: usize, is_last: bool) -> Result<Answer, NoAnswer> {
        let state = &self.test_set.questions[number].state;
        self.asked.push(state.clone());
        let answer = if is_last {
            self.connection.ask_last(state, self.watch)?
        } else {
            self.connection.ask(state, self.watch)?
        };
        self.answers[number] = Some(answer.clone());
        self.watch.finish_parts(1);
        Ok(answer)
    }

    fn end_process(&mut self) -> Result<(), Stop> {
        self.connection.dismiss(self.watch)?;
        self.processes.push(std::mem::take(&mut self.asked));
        Ok(())
    }

    fn end_round(&mut self) -> Round {
        Round {
            answers: self.answers.iter_mut().filter_map(Option::take).collect(),
            processes: std::mem::take(&mut self.processes),
        }
    }
}
