//! From a program's answers to its likely bugs.

use rustc_hash::FxHashSet;

use super::advice::advice;
use super::attempt::CellAttempt;
use super::fit::Fit;
use super::model::Model;
use super::reading::Reading;
use super::{Fault, Mix, habits, suspects};
use crate::base::{Stop, Watch};
use crate::examine::marking::{Answer, Cause, Grade, TestSet};
use crate::games::tic_tac_toe::Rules;
use crate::games::{Numbering, State};
use crate::search::Side;

/// The faults that explain the answers, the likeliest first.
pub(crate) fn causes(
    test_set: &TestSet,
    answers: &[Answer],
    numbering: Numbering,
    watch: &Watch,
) -> Result<Vec<Cause>, Stop> {
    let State::TicTacToe(board) = test_set.plan.start else {
        return Ok(Vec::new());
    };
    let faults = diagnose(test_set, board.rules, answers, numbering, watch)?;
    let cause = |fault: &Fault| Cause {
        name: fault.cause(),
        advice: advice(fault, board.rules),
    };
    Ok(faults.iter().map(cause).collect())
}

fn diagnose(
    test_set: &TestSet,
    rules: Rules,
    answers: &[Answer],
    numbering: Numbering,
    watch: &Watch,
) -> Result<Vec<Fault>, Stop> {
    watch.expect_parts(0);
    // Faults of writing hide those of search, so they are named and then undone.
    let reading = Reading::meant(test_set, answers, numbering);
    let mut faults: Vec<Fault> = reading.faults();
    let mut attempts: Vec<CellAttempt> = reading.attempts(test_set, answers);
    if let Some(fault) = habits::lost_default(&attempts) {
        faults.push(fault);
        attempts.retain(|attempt| attempt.verdict != Grade::Illegal);
    }

    if attempts.iter().any(CellAttempt::is_wrong) {
        faults.extend(faults_of_search(test_set, rules, attempts, watch)?);
    } else if faults.is_empty()
        && attempts
            .iter()
            .any(|attempt| attempt.verdict == Grade::MissedWin)
    {
        faults.push(Fault::SlowWin);
    }
    Ok(faults)
}

fn faults_of_search(
    test_set: &TestSet,
    rules: Rules,
    mut attempts: Vec<CellAttempt>,
    watch: &Watch,
) -> Result<Vec<Fault>, Stop> {
    // Many programs open from a book or at random, so a right opening move says nothing of their search.
    attempts.retain(|attempt| attempt.is_wrong() || attempt.board.position.taken().len() > 1);
    if let Some(fault) = habits::fixed_order(&attempts, rules) {
        return Ok(vec![fault]);
    }
    let one_side: Option<(Fault, Fit)> = habits::one_side(&attempts);
    let Some(sound) = suspects::sound(&test_set.plan) else {
        return Ok(ranked(Vec::new(), one_side));
    };
    let inquiry = Inquiry {
        sound,
        rules,
        watch,
    };

    let depth: Option<(u32, Fit)> = inquiry.greatest_depth(&attempts)?;
    let mut fits: Vec<(Fault, Fit)> = inquiry.best_forms(&attempts)?;
    fits.extend(habits::bounds_at_random(&attempts));
    // Some programs take a win or a block before they search at all.
    if let Some(calm) = habits::without_reflexes(&attempts) {
        fits.extend(inquiry.best_forms(&calm)?);
    }
    // Any program that takes a win in one fits depth 1, so that is the last resort.
    let is_unexplained: bool = fits.is_empty() && one_side.is_none();
    let depth = depth.filter(|(depth, _)| *depth > 1 || is_unexplained);
    fits.extend(depth.map(|(depth, fit)| (Fault::Shallow(depth), fit)));
    Ok(ranked(fits, one_side))
}

/// Puts first the faults that come closest to the number of blunders.
fn ranked(mut fits: Vec<(Fault, Fit)>, one_side: Option<(Fault, Fit)>) -> Vec<Fault> {
    if let Some((fault, as_guesses)) = one_side {
        // Signs that are wrong for one side are the same story in more detail, so the two stay together.
        let signs = fits
            .iter()
            .filter(|(fault, _)| matches!(fault, Fault::Sign(_)));
        let as_signs: Option<Fit> = signs.map(|(_, fit)| *fit).min_by(Fit::rank);
        fits.insert(0, (fault, as_signs.unwrap_or(as_guesses)));
    }
    fits.sort_by(|(_, one), (_, other)| one.rank(other));
    first_of_each_cause(&mut fits);
    fits.into_iter().map(|(fault, _)| fault).collect()
}

fn first_of_each_cause(fits: &mut Vec<(Fault, Fit)>) {
    let mut named: FxHashSet<&str> = FxHashSet::default();
    fits.retain(|(fault, _)| named.insert(fault.cause()));
}

/// Tries models of faulty searches against some answers.
struct Inquiry<'a> {
    sound: Model,
    rules: Rules,
    watch: &'a Watch,
}

impl Inquiry<'_> {
    /// For each cause but `shallow`, the form of it that fits best.
    fn best_forms(&self, attempts: &[CellAttempt]) -> Result<Vec<(Fault, Fit)>, Stop> {
        let mut fits: Vec<(Fault, Fit)> = Vec::from_iter(self.signs(attempts)?);
        fits.extend(self.fitting(suspects::others(&self.sound, self.rules), attempts)?);
        first_of_each_cause(&mut fits);
        fits.retain(|(_, fit)| fit.is_convincing());
        Ok(fits)
    }

    /// Each side is taken alone, since a program that scores for X shows one mix as X and another as O.
    fn signs(&self, attempts: &[CellAttempt]) -> Result<Option<(Fault, Fit)>, Stop> {
        let (mut mixes, mut whole): (Vec<(Side, Mix)>, Fit) = Default::default();
        for side in Side::BOTH {
            let own: Vec<CellAttempt> = attempts
                .iter()
                .copied()
                .filter(|each| each.question.side() == side)
                .collect();
            if own.iter().any(CellAttempt::is_wrong) {
                let fits = self.fitting(suspects::mixes(&self.sound, self.rules), &own)?;
                let Some(&(mix, fit)) = fits.first() else {
                    return Ok(None);
                };
                mixes.push((side, mix));
                whole = whole.and(fit);
            }
        }
        Ok(Some((Fault::Sign(mixes), whole)))
    }

    /// A good strength avoids most of the blunders that a depth allows, so few blunders are no objection.
    fn greatest_depth(&self, attempts: &[CellAttempt]) -> Result<Option<(u32, Fit)>, Stop> {
        for (depth, model) in suspects::shallow(&self.sound, self.rules) {
            if let Some(fit) = Fit::of(&model, attempts, self.watch)?.filter(Fit::is_beyond_chance)
            {
                return Ok(Some((depth, fit)));
            }
        }
        Ok(None)
    }

    /// The suspects that fit, with first those that left the program least choice.
    fn fitting<T>(
        &self,
        suspects: Vec<(T, Model)>,
        attempts: &[CellAttempt],
    ) -> Result<Vec<(T, Fit)>, Stop> {
        let mut fits: Vec<(T, Fit)> = Vec::new();
        for (name, model) in suspects {
            self.watch.tick(0)?;
            fits.extend(Fit::of(&model, attempts, self.watch)?.map(|fit| (name, fit)));
        }
        fits.sort_by(|(_, one), (_, other)| other.evidence.total_cmp(&one.evidence));
        Ok(fits)
    }
}
