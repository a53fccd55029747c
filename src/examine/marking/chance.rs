//! Whether a test can tell a program from random moves.

use super::positions::Terrain;
use super::{MAX_POSITIONS, TestCase, TestPlan, sample};
use crate::base::words::listed;

/// A test is refused if random moves might pass it more often than this.
const MAX_RISK: f64 = 0.01;

/// The share that random moves get right, on average.
pub(super) fn share_right(questions: &[TestCase]) -> f64 {
    let share =
        |question: &TestCase| question.right.len() as f64 / question.state.moves().len() as f64;
    questions.iter().map(share).sum::<f64>() / questions.len() as f64
}

/// Why no one passes and which test would do, if random moves might pass this one.
pub(super) fn refusal(
    plan: &TestPlan,
    terrain: &Terrain,
    questions: &[TestCase],
) -> Option<String> {
    let positions = questions.len();
    let by_chance = share_right(questions);
    let tells = |percent: f64, positions: usize| {
        let needed = (percent * positions as f64 / 100.0).ceil();
        risk(needed / positions as f64, positions, by_chance) <= MAX_RISK
    };
    let pass_mark = plan.pass_mark.to_f64();
    if tells(pass_mark, positions) {
        return None;
    }

    let mut cures: Vec<String> = Vec::new();
    if let Some(mark) = (0..=100).find(|&mark| tells(mark.into(), positions)) {
        cures.push(format!("--min {mark}"));
    }
    // Another sample has a slightly different share by chance, so the advice leaves room.
    let is_ample = |&count: &usize| {
        count > positions && risk(pass_mark / 100.0, count / 2, by_chance) <= MAX_RISK
    };
    if positions == sample::size(plan)
        && let Some(count) = (10..=MAX_POSITIONS).step_by(10).find(is_ample)
    {
        cures.push(format!("--positions {count}"));
    }
    let cure = if cures.is_empty() {
        stricter_test(plan, terrain)
    } else {
        format!("It could with at least {}.", listed(cures, "or"))
    };
    Some(format!(
        "No one passes: this test cannot tell a program from chance, since random moves get about \
         {:.0}% and could reach the pass mark. {cure}",
        100.0 * by_chance
    ))
}

/// The way back to the game's usual test, or else to another game.
pub(super) fn stricter_test(plan: &TestPlan, terrain: &Terrain) -> String {
    let mut changes: Vec<String> = Vec::new();
    if terrain.allows_perfect_play() {
        if !plan.is_perfect() {
            changes.push("--against perfect".into());
        }
    } else if !plan.is_any() || plan.depth() != terrain.quick_depth {
        changes.push(format!("--against \"any depth {}\"", terrain.quick_depth));
    }
    for (option, is_given) in [
        ("--min", plan.pass_mark < 100.into()),
        ("--positions", plan.positions.is_some()),
        ("--side", plan.side.is_some()),
    ] {
        if is_given {
            changes.push(format!("no {option}"));
        }
    }
    if changes.is_empty() {
        "Too few positions of this game have a wrong move: choose a larger game.".into()
    } else {
        format!("Try it with {}.", listed(changes, "and"))
    }
}

/// Random moves get a share of `needed` right no more often than this. It is the Chernoff-Hoeffding bound.
fn risk(needed: f64, positions: usize, by_chance: f64) -> f64 {
    if needed <= by_chance {
        return 1.0;
    }
    let for_right = (by_chance / needed).powf(needed);
    let for_wrong = ((1.0 - by_chance) / (1.0 - needed)).powf(1.0 - needed);
    (for_right * for_wrong).powf(positions as f64)
}
