//! Examining one program, and its marks.

use super::diagnosis::{Cause, STALE_TABLE, diagnose};
use super::example::{Example, simplest};
use super::history::{Dependence, find_dependence};
use super::interview::interview;
use super::marking::{Attempt, Grade, NodeCheck, TestSet, ValueCheck};
use super::program::{Answer, Connection, RunFailure};
use crate::base::{Stop, Value, Watch};

/// How one program fared.
pub(crate) type Examination = Result<Findings, RunFailure>;

/// The marks of a program's worst round.
#[derive(Clone, Debug)]
pub(crate) struct Findings {
    /// No move was illegal, no number was wrong, and the right moves reach the pass mark.
    pub passed: bool,
    pub positions: u64,
    pub illegal: u64,
    pub blunders: u64,
    pub missed_wins: u64,
    pub values: ValueCheck,
    pub nodes: Option<NodeCheck>,
    /// Whether it gave values or counts that there was nothing to check against.
    pub has_unchecked_numbers: bool,
    pub examples: Vec<Example>,
    pub dependence: Option<Dependence>,
    /// The likeliest first.
    pub causes: Vec<Cause>,
}

/// The program is never left running.
pub(crate) fn examine(
    mut connection: Connection,
    test_set: &TestSet,
    watch: &Watch,
) -> Result<Examination, Stop> {
    let rounds = match interview(&mut connection, test_set, watch)? {
        Ok(rounds) => rounds,
        Err(run_failure) => return Ok(Err(run_failure)),
    };
    let dependence = find_dependence(&mut connection, test_set, &rounds, watch)?;
    let answers: Vec<&[Answer]> = rounds.iter().map(|round| &round.answers[..]).collect();
    Findings::of(test_set, &answers, dependence, watch).map(Ok)
}

impl Findings {
    /// `rounds` holds each round's answers, in the order of the questions.
    pub(super) fn of(
        test_set: &TestSet,
        rounds: &[&[Answer]],
        dependence: Option<Dependence>,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let faults_in = |answers: &&&[Answer]| {
            let attempts = test_set.attempts(answers);
            (
                count(Grade::Illegal, &attempts),
                count(Grade::Blunder, &attempts),
            )
        };
        // Of equally bad rounds, `max_by_key` takes the last that it meets.
        let worst = rounds
            .iter()
            .rev()
            .max_by_key(faults_in)
            .copied()
            .unwrap_or_default();
        let attempts = test_set.attempts(worst);
        let has_numbers = worst
            .iter()
            .any(|answer| answer.value.is_some() || answer.nodes.is_some());
        let mut findings = Self {
            passed: false,
            positions: attempts.len() as u64,
            illegal: count(Grade::Illegal, &attempts),
            blunders: count(Grade::Blunder, &attempts),
            missed_wins: count(Grade::MissedWin, &attempts),
            values: ValueCheck::default(),
            nodes: None,
            has_unchecked_numbers: has_numbers && !test_set.plan.checks_numbers(),
            examples: simplest(test_set, &attempts, watch)?,
            causes: match dependence {
                Some(_) => vec![STALE_TABLE],
                None => diagnose(test_set, &attempts, watch)?,
            },
            dependence,
        };
        if test_set.plan.checks_numbers() {
            findings.values = ValueCheck::of(test_set, rounds, watch)?;
            findings.nodes = NodeCheck::of(test_set, rounds, watch)?;
        }
        findings.passed = findings.illegal == 0
            && findings.reaches(&test_set.plan.pass_mark)
            && findings.wrong_values() + findings.wrong_nodes() == 0;
        if !findings.passed && findings.right() == findings.positions {
            // It fails on its numbers alone, and missed wins would be taken for the cause.
            findings.causes.clear();
            findings.examples.clear();
        }
        Ok(findings)
    }

    pub(crate) fn right(&self) -> u64 {
        self.positions - self.illegal - self.blunders
    }

    pub(crate) fn reaches(&self, percent: &Value) -> bool {
        Value::ratio(self.right() * 100, self.positions) >= *percent
    }

    pub(crate) fn wrong_values(&self) -> usize {
        self.values.wrong.len()
    }

    pub(crate) fn wrong_nodes(&self) -> usize {
        self.nodes.as_ref().map_or(0, |nodes| nodes.wrong.len())
    }
}

fn count(grade: Grade, attempts: &[Attempt<'_>]) -> u64 {
    attempts
        .iter()
        .filter(|attempt| attempt.grade == grade)
        .count() as u64
}
