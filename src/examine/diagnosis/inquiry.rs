//! From a program's answers to its likely bugs.

use super::causes::{Cause, SLOW_WIN};
use super::fit::{ENOUGH_EVIDENCE, Fit};
use super::habits;
use super::model::{Model, Suspect};
use super::reading::as_meant;
use super::suspects::{all_suspects, shallow_suspects, sign_cause, sign_suspects};
use crate::base::{Pacer, Stop, Watch};
use crate::examine::marking::{Attempt, Grade, TestSet};
use crate::search::Side;

/// Any program that takes a win in one fits depth 1, so it must also blunder nearly as often as one would.
const MAX_ERROR_AT_DEPTH_1: f64 = 3.0;

/// A cause that explains the answers, and how well.
type Explanation = (Cause, Fit);

/// The causes that explain the answers, the likeliest first.
pub(crate) fn diagnose(
    test_set: &TestSet,
    attempts: &[Attempt<'_>],
    watch: &Watch,
) -> Result<Vec<Cause>, Stop> {
    watch.expect_parts(0);
    if let Some(cause) = habits::same_answer(attempts) {
        return Ok(vec![cause]);
    }
    // A wrongly written move would hide a bug in the search, so it is first read as it was meant.
    let (mut attempts, mut causes) = as_meant(attempts, &test_set.plan);
    if let Some(cause) = habits::lost_default(&attempts) {
        causes.push(cause);
        attempts.retain(|attempt| attempt.grade != Grade::Illegal);
    }

    if attempts.iter().any(Attempt::is_wrong) {
        let mut of_search = faults_of_search(test_set, attempts, watch)?;
        of_search.retain(|cause| causes.iter().all(|named| named.name != cause.name));
        causes.extend(of_search);
    } else if causes.is_empty()
        && attempts
            .iter()
            .any(|attempt| attempt.grade == Grade::MissedWin)
    {
        causes.push(SLOW_WIN);
    }
    Ok(causes)
}

fn faults_of_search(
    test_set: &TestSet,
    mut attempts: Vec<Attempt<'_>>,
    watch: &Watch,
) -> Result<Vec<Cause>, Stop> {
    // Many programs open from a book or at random, so a right opening move says nothing of their search.
    let start = &test_set.plan.start;
    let mut openings = Vec::from_iter(start.moves().into_iter().map(|choice| start.after(choice)));
    openings.push(start.clone());
    attempts.retain(|attempt| attempt.is_wrong() || !openings.contains(&attempt.question.state));
    attempts.sort_by_key(|attempt| !attempt.is_wrong());

    if let Some(cause) = habits::fixed_order(&attempts) {
        return Ok(vec![cause]);
    }
    let mut explanations = Vec::new();
    if let Some(sound) = Model::sound(test_set) {
        let mut inquiry = Inquiry {
            sound,
            pacer: watch.pacer(),
        };
        explanations = inquiry.all_explanations(&attempts)?;
    }
    Ok(ranked(explanations, habits::one_side(&attempts)))
}

/// The likeliest cause, and those that are nearly as likely.
fn ranked(mut explanations: Vec<Explanation>, one_side: Option<Explanation>) -> Vec<Cause> {
    let as_one_side = one_side.as_ref().map(|(cause, _)| cause.clone());
    explanations.extend(one_side);
    let Some(best) = best_of(&explanations) else {
        return Vec::new();
    };
    let (mut likeliest, best_fit) = explanations.remove(best);
    let mut others: Vec<Cause> = Vec::new();
    while let Some(next) = best_of(&explanations) {
        let (cause, fit) = explanations.remove(next);
        if cause.name == likeliest.name || others.iter().any(|named| named.name == cause.name) {
            continue;
        }
        if fit.is_same_as(&best_fit) {
            likeliest = likeliest.or_one_that(&cause.symptom);
        } else if fit.evidence < best_fit.evidence - ENOUGH_EVIDENCE {
            continue;
        }
        others.push(cause);
    }
    let mut causes = vec![likeliest];
    causes.extend(others);
    // A wrong sign for one side is a case of "wrong as one side", which is simpler and so comes first.
    if causes[0].name == "sign"
        && let Some(one_side) = as_one_side
    {
        causes.retain(|cause| cause.name != one_side.name);
        causes.insert(0, one_side);
    }
    causes
}

/// The place of the best explanation. Of equals, it is the first.
fn best_of(explanations: &[Explanation]) -> Option<usize> {
    (0..explanations.len()).min_by(|&one, &other| explanations[one].1.rank(&explanations[other].1))
}

/// Tries suspects against some answers, of which the wrong ones come first.
struct Inquiry {
    sound: Model,
    pacer: Pacer,
}

impl Inquiry {
    fn all_explanations(&mut self, attempts: &[Attempt<'_>]) -> Result<Vec<Explanation>, Stop> {
        let mut explanations = self.explanations(attempts)?;
        explanations.extend(habits::bounds_at_random(attempts));
        explanations.extend(self.greatest_depth(attempts)?);
        // Some programs take a win or a block before they search. If a fixed order follows, there is no search.
        if explanations.iter().all(|(_, fit)| !fit.is_exact)
            && let Some(remaining) = habits::without_wins_and_blocks(attempts)
            && habits::fixed_order(&remaining).is_none()
        {
            explanations.extend(self.explanations(&remaining)?);
        }
        Ok(explanations)
    }

    fn explanations(&mut self, attempts: &[Attempt<'_>]) -> Result<Vec<Explanation>, Stop> {
        let mut explanations = self.fitting(all_suspects(&self.sound), attempts)?;
        if let Some(signs) = self.signs(attempts)? {
            // With no minimum in the task, a wrong sign more likely comes from the strength.
            let place = if self.sound.is_minimax() {
                0
            } else {
                explanations.len()
            };
            explanations.insert(place, signs);
        }
        explanations.retain(|(_, fit)| fit.is_convincing());
        Ok(explanations)
    }

    /// Each side is taken alone, since a program that scores for X shows one mix as X and another as O.
    fn signs(&mut self, attempts: &[Attempt<'_>]) -> Result<Option<Explanation>, Stop> {
        let mut symptoms: Vec<(Side, String)> = Vec::new();
        let mut whole: Option<Fit> = None;
        for side in Side::BOTH {
            let mut own = attempts.to_vec();
            own.retain(|attempt| attempt.question.side() == side);
            if !own.iter().any(Attempt::is_wrong) {
                continue;
            }
            let mut fits = self.fitting(sign_suspects(&self.sound), &own)?;
            let Some(best) = best_of(&fits) else {
                return Ok(None);
            };
            let (cause, fit) = fits.swap_remove(best);
            symptoms.push((side, cause.symptom.into_owned()));
            whole = Some(whole.map_or(fit, |so_far| so_far.and(fit)));
        }
        let symptom = match &symptoms[..] {
            [(_, as_x), (_, as_o)] if as_x == as_o => as_x.clone(),
            _ => {
                let each = symptoms
                    .iter()
                    .map(|(side, symptom)| format!("{symptom} when it is {side}"));
                each.collect::<Vec<String>>().join(", and ")
            }
        };
        Ok(whole.map(|fit| (sign_cause(&symptom, &self.sound), fit)))
    }

    fn greatest_depth(&mut self, attempts: &[Attempt<'_>]) -> Result<Option<Explanation>, Stop> {
        for (depth, suspects) in shallow_suspects(&self.sound) {
            let mut fits = self.fitting(suspects, attempts)?;
            fits.retain(|(_, fit)| {
                fit.is_convincing() && (depth > 1 || fit.error() <= MAX_ERROR_AT_DEPTH_1)
            });
            if let Some(best) = best_of(&fits) {
                return Ok(Some(fits.swap_remove(best)));
            }
        }
        Ok(None)
    }

    /// The suspects that admit every answer.
    fn fitting(
        &mut self,
        suspects: Vec<Suspect>,
        attempts: &[Attempt<'_>],
    ) -> Result<Vec<Explanation>, Stop> {
        let mut fits: Vec<Explanation> = Vec::new();
        for (cause, model) in suspects {
            // No other form of a cause can do better than an exact one.
            let is_settled = |(named, fit): &Explanation| named.name == cause.name && fit.is_exact;
            if !fits.iter().any(is_settled)
                && let Some(fit) = Fit::of(&model, attempts, &mut self.pacer)?
            {
                fits.push((cause, fit));
            }
        }
        Ok(fits)
    }
}
