//! From a program's answers to its likely bugs.

use super::causes::{self, Cause};
use super::fit::{ENOUGH_EVIDENCE, Fit, MIN_MISTAKES, Observation, TrackRecord};
use super::model::{Model, Pick, Suspect};
use super::simulator::{Admitted, simulate};
use super::suspects::{self, DEEPEST};
use super::{habits, reading, slips};
use crate::base::{Pacer, Stop, Watch};
use crate::examine::marking::{Attempt, Grade, TestPlan, TestSet};
use crate::game::Move;
use crate::search::Side;

/// Of what chance would miss one ply beyond a search, even a good evaluation misses this share.
/// Monte Carlo has no such edge: it misses a little more at each ply.
const MIN_SHARE_MISSED: f64 = 0.4;

/// To show that edge takes so many mistakes beyond it, and as many that were avoided just before it.
const MIN_MISTAKES_AT_EDGE: f64 = 8.0;

/// After some seconds' worth of simulation, nothing is named. It is no clock, so every run agrees.
const MAX_WORK: u64 = 150_000_000;

/// A cause that explains the answers, and how well.
type Hypothesis = (Cause, Fit);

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
    let (mut attempts, mut causes) = reading::as_meant(attempts, &test_set.plan);
    if let Some(cause) = habits::lost_default(&attempts) {
        causes.push(cause);
        attempts.retain(|attempt| attempt.grade != Grade::Illegal);
    }

    let is_slow = |attempt: &&Attempt<'_>| attempt.grade == Grade::MissedWin;
    if attempts.iter().any(Attempt::is_wrong) {
        let mut of_search = match faults_of_search(&test_set.plan, attempts, watch) {
            Err(Stop::TooLarge(_)) => Vec::new(),
            found => found?,
        };
        of_search.retain(|cause| causes.iter().all(|named| named.name != cause.name));
        causes.extend(of_search);
    } else if causes.is_empty() && attempts.iter().filter(is_slow).count() >= MIN_MISTAKES {
        causes.push(causes::SLOW_WIN);
    }
    Ok(causes)
}

fn faults_of_search(
    plan: &TestPlan,
    mut attempts: Vec<Attempt<'_>>,
    watch: &Watch,
) -> Result<Vec<Cause>, Stop> {
    // Many programs open from a book or at random, so a right opening move says nothing of their search.
    let openings = [plan.start.leaves(0), plan.start.leaves(1)].concat();
    attempts.retain(|attempt| attempt.is_wrong() || !openings.contains(&attempt.question.state));
    if let Some(cause) = habits::fixed_order(&attempts) {
        return Ok(vec![cause]);
    }
    let Some(sound) = Model::sound(plan) else {
        return Ok(Vec::new());
    };

    let size = |attempt: &Attempt<'_>| attempt.question.state.leaves(2).len();
    attempts.sort_by_cached_key(|attempt| (!attempt.is_wrong(), size(attempt)));
    let mut observations = Vec::from_iter(attempts.into_iter().map(|attempt| Observation {
        attempt,
        right: attempt.question.right.clone(),
        plausible: attempt.question.state.moves(),
    }));
    let mut inquiry = Inquiry {
        sound,
        pacer: watch.pacer(),
        work: 0,
    };
    let sight = inquiry.find_rival(&mut observations)?;
    let mut found = inquiry.hypotheses(&observations)?;
    // Some programs take a win or a block before they search. Without those, depths look alike.
    if found.is_empty()
        && let Some(remaining) = habits::without_wins_and_blocks(&observations)
    {
        found = inquiry.hypotheses(&remaining)?;
        found.retain(|(cause, fit)| fit.is_close() && cause.name != causes::SHALLOW.name);
    }
    if found.is_empty() && sight < 2 {
        found = inquiry.missing_lines_at_any_depth(&observations)?;
    }
    if found.is_empty() && inquiry.has_an_edge(&observations, sight)? {
        return Ok(vec![suspects::shallow(sight)]);
    }
    let mut causes = ranked(found);
    // A wrong sign for one side is a case of "wrong as one side", which is simpler and so comes first.
    if causes.first().is_some_and(|cause| cause.name == "sign")
        && let Some((one_side, _)) = habits::one_side(&observations)
    {
        causes.retain(|cause| cause.name != one_side.name);
        causes.insert(0, one_side);
    }
    Ok(causes)
}

/// The likeliest cause, and those that are nearly as likely. Of equals, the first stays first.
fn ranked(mut hypotheses: Vec<Hypothesis>) -> Vec<Cause> {
    hypotheses.sort_by_key(|(_, fit)| fit.rank());
    let mut causes: Vec<Cause> = Vec::new();
    for (cause, fit) in &hypotheses {
        let best = hypotheses[0].1;
        if causes.iter().any(|named| named.name == cause.name) {
            continue;
        }
        if fit.rank() == best.rank() {
            if let Some(likeliest) = causes.first_mut() {
                likeliest.look_alikes.push(cause.symptom.to_string());
            }
        } else if best.is_exact || fit.evidence < best.evidence - ENOUGH_EVIDENCE {
            break;
        }
        causes.push(cause.clone());
    }
    causes
}

/// Tries suspects against some answers. The wrong ones come first, since most suspects fail on those at once.
struct Inquiry {
    sound: Model,
    pacer: Pacer,
    work: u64,
}

impl Inquiry {
    /// Finds the deepest search that, with some evaluation, gives all the answers, and makes it the rival.
    /// Returns its depth, which is 0 if there is none.
    fn find_rival(&mut self, observations: &mut Vec<Observation<'_>>) -> Result<u32, Stop> {
        for depth in (1..=self.sound.depth.min(DEEPEST)).rev() {
            if self.fit(&self.sound.flat(depth), observations)?.is_some() {
                let seen = self.seen_at(observations, depth)?.into_iter();
                *observations = Vec::from_iter(seen.map(|(observation, plausible)| Observation {
                    plausible,
                    ..observation
                }));
                return Ok(depth);
            }
        }
        Ok(0)
    }

    /// The causes that explain the answers far better than any sound search does.
    fn hypotheses(&mut self, observations: &[Observation<'_>]) -> Result<Vec<Hypothesis>, Stop> {
        // Playouts tend to the mean over both sides' moves. Where that only ties with a wrong move, it is no bug.
        let means = self.sound.picking(Pick::Mean, Pick::Mean);
        let playouts = self.fit(&means.at_depth(means.start().plies_left()), observations)?;
        let playouts = playouts.filter(|fit| fit.forced == 0);
        let mut to_beat = playouts.map_or(0.0, |fit| fit.evidence.max(0.0));
        for model in suspects::variants(&self.sound) {
            to_beat = to_beat.max(
                self.fit(&model, observations)?
                    .map_or(0.0, |fit| fit.evidence),
            );
        }
        // A sound search of another depth or strength is named if no bug does far better.
        let mut departures = self.fitting(suspects::departures(&self.sound), observations)?;
        let evidence = departures.iter().map(|(_, fit)| fit.evidence);
        let mut for_bugs_to_beat = evidence.fold(to_beat, f64::max);
        // Many bugs come close to taking a win in one, and otherwise the first move.
        if let Some(glance) = self.fit(&self.sound.flat(1), observations)? {
            for_bugs_to_beat = for_bugs_to_beat.max(glance.evidence);
        }
        departures.retain(|(_, fit)| fit.is_convincing(to_beat) && fit.is_close());
        // Only one is named. Of equals it is the first, which departs least from the task's depth.
        let departure = departures.into_iter().min_by_key(|(_, fit)| fit.rank());
        if departure.as_ref().is_some_and(|(_, fit)| fit.is_exact) {
            return Ok(Vec::from_iter(departure));
        }

        let mut bugs = self.fitting(suspects::bugs(&self.sound), observations)?;
        // With no minimum in the task, a wrong sign more likely comes from the strength.
        let is_minimax = self.sound.is_minimax();
        let place = if is_minimax { 0 } else { bugs.len() };
        bugs.splice(place..place, self.signs(observations)?);
        bugs.extend(habits::bounds_at_random(observations));
        bugs.extend(habits::one_side(observations));
        bugs.retain(|(_, fit)| fit.is_convincing(for_bugs_to_beat));
        bugs.extend(departure.filter(|_| bugs.is_empty()));
        Ok(bugs)
    }

    /// Each side is taken alone, since a program that scores for X shows one mix as X and another as O.
    fn signs(&mut self, observations: &[Observation<'_>]) -> Result<Option<Hypothesis>, Stop> {
        let mut by_side = Vec::new();
        for side in Side::BOTH {
            let mut own = observations.to_vec();
            own.retain(|observation| observation.attempt.question.side() == side);
            if !own.iter().any(Observation::is_wrong) {
                continue;
            }
            let fits = self.fitting(suspects::wrong_signs(&self.sound), &own)?;
            let Some((cause, fit)) = fits.into_iter().min_by_key(|(_, fit)| fit.rank()) else {
                return Ok(None);
            };
            by_side.push((cause.symptom, side, fit));
        }
        let symptom = match &by_side[..] {
            [(as_x, ..), (as_o, ..)] if as_x == as_o => as_x.to_string(),
            [(as_x, ..), (as_o, ..)] => format!("{as_x} when it is X, and {as_o} when it is O"),
            [(only, side, _)] => format!("{only} when it is {side}"),
            _ => return Ok(None),
        };
        let whole = by_side.iter().map(|(.., fit)| *fit).reduce(Fit::and);
        Ok(whole.map(|fit| (suspects::sign_cause(&symptom, &self.sound), fit)))
    }

    /// A program that misses a line may have a depth and an evaluation of its own too.
    /// Only the mistakes that these would not cause are evidence.
    fn missing_lines_at_any_depth(
        &mut self,
        observations: &[Observation<'_>],
    ) -> Result<Vec<Hypothesis>, Stop> {
        for depth in (2..=self.sound.depth.min(DEEPEST)).rev() {
            let suspects = slips::missing_lines(&self.sound.flat(depth));
            if !self.fitting(suspects.clone(), observations)?.is_empty() {
                let seen = self.seen_at(observations, depth)?.into_iter();
                let mut observations =
                    Vec::from_iter(seen.map(|(observation, right)| Observation {
                        right,
                        ..observation
                    }));
                observations.sort_by_key(|observation| !observation.is_wrong());
                let mut found = self.fitting(suspects, &observations)?;
                found.retain(|(_, fit)| fit.is_convincing(0.0));
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    /// Whether a program that sees all within `sight` plies sees little of the next, which the task needs.
    fn has_an_edge(&mut self, observations: &[Observation<'_>], sight: u32) -> Result<bool, Stop> {
        // In a mean, an evaluation can outweigh a win that is in sight.
        let has_means = !self.sound.is_minimax() || self.sound.start().has_chance();
        if has_means || !(1..self.sound.depth).contains(&sight) {
            return Ok(false);
        }
        // A search that stops there would go wrong where a right move takes one ply more.
        let is_just_beyond =
            |one: &&Observation<'_>| one.attempt.question.look_ahead == Some(sight + 1);
        let just_beyond = Vec::from_iter(observations.iter().filter(is_just_beyond));
        if !just_beyond.is_empty() && !just_beyond.iter().any(|one| one.is_wrong()) {
            return Ok(false);
        }
        let share_outside = |moves: &[Move], best: &[Move]| {
            moves.iter().filter(|one| !best.contains(one)).count() as f64 / moves.len() as f64
        };
        let (mut avoided, mut missed, mut by_chance) = (0.0, 0.0, 0.0);
        for (observation, moves) in self.seen_at(observations, sight - 1)? {
            avoided += share_outside(&moves, &observation.plausible);
        }
        for (observation, moves) in self.seen_at(observations, sight + 1)? {
            missed += f64::from(!observation.is_among(&moves));
            by_chance += share_outside(&observation.plausible, &moves);
        }
        Ok(missed.min(avoided) >= MIN_MISTAKES_AT_EDGE && missed >= MIN_SHARE_MISSED * by_chance)
    }

    /// Each observation that is quick to search, with the moves that so many plies show to be best.
    fn seen_at<'a>(
        &mut self,
        observations: &[Observation<'a>],
        depth: u32,
    ) -> Result<Vec<(Observation<'a>, Vec<Move>)>, Stop> {
        let mut seen = Vec::new();
        self.admits_all(
            &self.sound.flat(depth),
            observations,
            |observation, admitted| {
                if let Admitted::AnyOf(moves) = admitted {
                    seen.push((observation.clone(), moves));
                }
                true
            },
        )?;
        Ok(seen)
    }

    /// The suspects that admit every answer.
    fn fitting(
        &mut self,
        suspects: Vec<Suspect>,
        observations: &[Observation<'_>],
    ) -> Result<Vec<Hypothesis>, Stop> {
        let mistakes = observations
            .iter()
            .filter(|observation| observation.is_wrong())
            .count();
        // If the first position is too large for the task's own search, it is for every search as deep.
        let first = &observations[..mistakes.min(1)];
        let is_in_reach = self.admits_all(&self.sound.clone(), first, |_, _| true)?;
        let mut fits: Vec<Hypothesis> = Vec::new();
        for (cause, model) in suspects.into_iter().filter(|_| mistakes > 0) {
            // No other form of a cause can do better than an exact one.
            let is_settled = |(named, fit): &Hypothesis| named.name == cause.name && fit.is_exact;
            if !fits.iter().any(is_settled)
                && (is_in_reach || model.depth < self.sound.depth)
                && let Some(fit) = self.fit(&model, observations)?
                // Near the end of a game alone, any strong program plays like a deep search.
                && (model.depth <= self.sound.depth || 2 * fit.mistakes >= mistakes)
            {
                fits.push((cause, fit));
            }
        }
        Ok(fits)
    }

    /// `None` if the model rules out one of the answers.
    fn fit(
        &mut self,
        model: &Model,
        observations: &[Observation<'_>],
    ) -> Result<Option<Fit>, Stop> {
        let mut record = TrackRecord::default();
        let numbering = model.task.plan.numbering;
        let admits = |observation: &Observation<'_>, admitted| {
            record.admits(observation, admitted, numbering)
        };
        Ok(self
            .admits_all(model, observations, admits)?
            .then(|| record.fit()))
    }

    /// Simulates the observations for as long as `admits` says yes. It fails too if the first is too large.
    fn admits_all<'a>(
        &mut self,
        model: &Model,
        observations: &[Observation<'a>],
        mut admits: impl FnMut(&Observation<'a>, Admitted) -> bool,
    ) -> Result<bool, Stop> {
        for group in observations.chunk_by(|one, next| one.is_wrong() == next.is_wrong()) {
            let mut too_large = 0;
            for (seen, observation) in group.iter().enumerate() {
                if self.work > MAX_WORK {
                    return Err(Stop::TooLarge(String::new()));
                }
                let state = &observation.attempt.question.state;
                let admitted = simulate(model, state, &mut self.pacer, &mut self.work)?;
                too_large += usize::from(admitted.is_none());
                if !admitted.map_or(seen > 0, |admitted| admits(observation, admitted)) {
                    return Ok(false);
                }
                // The smallest of a group come first, so after many that are too large there is little hope.
                if too_large > 20.min(seen / 4) {
                    break;
                }
            }
        }
        Ok(true)
    }
}
