//! Examining one program, and its marks.

use std::collections::BTreeMap;

use serde::Serialize;

use super::diagnosis::{Cause, STALE_TABLE, diagnose};
use super::example::{Example, simplest};
use super::history::{Dependence, find_dependence};
use super::interview::{MAX_FAILURES, Round, interview};
use super::marking::{Attempt, Grade, NodeCheck, TestSet, ValueCheck};
use super::program::{Answer, Connection, RunFailure};
use crate::base::{Stop, Value, Watch};

/// How one program fared.
pub(crate) type Examination = Result<Findings, RunFailure>;

/// The marks of a program's worst round.
#[derive(Clone, Debug)]
pub(crate) struct Findings {
    /// It kept the rules, no number was wrong, and the right moves reach a pass mark that chance would not.
    pub passed: bool,
    /// Whether a move was against the rules, or too many answers were no moves at all.
    pub broke_the_rules: bool,
    pub positions: u64,
    pub illegal: u64,
    pub blunders: u64,
    pub missed_wins: u64,
    /// One for each position that got no answer.
    pub failures: Vec<RunFailure>,
    /// The least look-ahead first. It is empty unless the standard is perfect play or `any`.
    pub by_depth: Vec<DepthMarks>,
    pub values: ValueCheck,
    pub nodes: Option<NodeCheck>,
    /// Whether it gave values or counts that there was nothing to check against.
    pub has_unchecked_numbers: bool,
    pub examples: Vec<Example>,
    pub dependence: Option<Dependence>,
    /// The likeliest first.
    pub causes: Vec<Cause>,
}

/// The marks on the positions where a right move takes so many plies of look-ahead.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct DepthMarks {
    pub depth: u32,
    pub positions: u64,
    pub right: u64,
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
    let dependence = if_in_time(find_dependence(&mut connection, test_set, &rounds, watch))?;
    // The time that marking takes is not the program's.
    watch.restart();
    Findings::of(test_set, &rounds, dependence, watch).map(Ok)
}

/// Advice that takes too long is left out, and the marks stand.
fn if_in_time<T: Default>(advice: Result<T, Stop>) -> Result<T, Stop> {
    match advice {
        Err(Stop::TimedOut) => Ok(T::default()),
        other => other,
    }
}

impl Findings {
    pub(super) fn of(
        test_set: &TestSet,
        rounds: &[Round],
        dependence: Option<Dependence>,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let faults_in = |round: &&Round| {
            let attempts = test_set.attempts(&round.answers);
            let wrong = attempts.iter().filter(|attempt| attempt.is_wrong());
            let lost = wrong.count() + round.failures.len();
            (breaks_the_rules(&attempts, round), lost)
        };
        // Of equally bad rounds, `max_by_key` takes the last that it meets.
        let worst = rounds.iter().rev().max_by_key(faults_in);
        let worst = worst.expect("an interview has at least one round");
        let attempts = test_set.attempts(&worst.answers);
        let mut answers = worst.answers.iter().flatten();
        let has_numbers = answers.any(|answer| answer.value.is_some() || answer.nodes.is_some());
        let mut findings = Self {
            passed: false,
            broke_the_rules: breaks_the_rules(&attempts, worst),
            positions: test_set.questions.len() as u64,
            illegal: count(Grade::Illegal, &attempts),
            blunders: count(Grade::Blunder, &attempts),
            missed_wins: count(Grade::MissedWin, &attempts),
            failures: worst.failures.clone(),
            by_depth: by_depth(test_set, &attempts),
            values: ValueCheck::default(),
            nodes: None,
            has_unchecked_numbers: has_numbers && !test_set.plan.checks_numbers(),
            examples: simplest(test_set, &attempts, watch)?,
            causes: Vec::new(),
            dependence,
        };
        if test_set.plan.checks_numbers() {
            let answers: Vec<&[Option<Answer>]> =
                rounds.iter().map(|round| &round.answers[..]).collect();
            findings.values = ValueCheck::of(test_set, &answers, watch)?;
            findings.nodes = NodeCheck::of(test_set, &answers, watch)?;
        }
        findings.passed = test_set.refusal.is_none()
            && !findings.broke_the_rules
            && findings.reaches(&test_set.plan.pass_mark)
            && findings.wrong_values() + findings.wrong_nodes() == 0;
        if !findings.passed && findings.wrong_moves() == 0 {
            // Its moves are not why it fails, and missed wins would be taken for the cause.
            findings.examples.clear();
            return Ok(findings);
        }
        findings.causes = match &findings.dependence {
            Some(found) if found.explains_the_mistakes => vec![STALE_TABLE],
            _ => if_in_time(diagnose(test_set, &attempts, watch))?,
        };
        Ok(findings)
    }

    pub(crate) fn wrong_moves(&self) -> u64 {
        self.illegal + self.blunders
    }

    pub(crate) fn right(&self) -> u64 {
        self.positions - self.wrong_moves() - self.failures.len() as u64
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

/// An unreadable answer costs only its position, as a crash does, until there are too many of them.
fn breaks_the_rules(attempts: &[Attempt<'_>], round: &Round) -> bool {
    let is_unreadable = |attempt: &&Attempt<'_>| attempt.answer.move_text.is_none();
    let unreadable = attempts.iter().filter(is_unreadable).count();
    count(Grade::Illegal, attempts) > unreadable as u64
        || unreadable + round.failures.len() >= MAX_FAILURES
}

fn by_depth(test_set: &TestSet, attempts: &[Attempt<'_>]) -> Vec<DepthMarks> {
    let mut marks: BTreeMap<u32, DepthMarks> = BTreeMap::new();
    for question in &test_set.questions {
        if let Some(depth) = question.look_ahead {
            let at_depth = marks.entry(depth).or_default();
            at_depth.depth = depth;
            at_depth.positions += 1;
        }
    }
    for attempt in attempts.iter().filter(|attempt| !attempt.is_wrong()) {
        if let Some(depth) = attempt.question.look_ahead {
            marks.entry(depth).or_default().right += 1;
        }
    }
    marks.into_values().collect()
}
