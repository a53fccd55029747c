//! Steps for a search to spend, so that two searches can take turns.

use crate::base::{Pacer, Stop, Watch};

/// Why a search broke off. Only finished proofs reach the tables, so it can start again and lose little.
#[derive(Debug)]
pub(super) enum Halt {
    OutOfSteps,
    Stopped(Stop),
}

/// Counts a search's steps, and looks at the watch as it goes.
pub(super) struct StepBudget {
    pacer: Pacer,
    steps_left: u64,
}

impl StepBudget {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            pacer: watch.pacer(),
            steps_left: u64::MAX,
        }
    }

    pub(super) fn allow(&mut self, steps: u64) {
        self.steps_left = steps;
    }

    #[inline]
    pub(super) fn step(&mut self) -> Result<(), Halt> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Halt::OutOfSteps)?;
        self.pacer.step().map_err(Halt::Stopped)
    }
}

/// A search's answer, or `None` if its steps ran out.
pub(super) fn finished<T>(result: Result<T, Halt>) -> Result<Option<T>, Stop> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::OutOfSteps) => Ok(None),
        Err(Halt::Stopped(stop)) => Err(stop),
    }
}
