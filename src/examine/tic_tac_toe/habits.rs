//! Faults that show in the answers themselves, with no search to model.

use super::Fault;
use super::attempt::CellAttempt;
use super::fit::{ENOUGH_EVIDENCE, Fit};
use crate::examine::marking::Grade;
use crate::games::tic_tac_toe::{Cell, CellSet, Rules};
use crate::search::Side;

/// The factor by which a count of blunders may miss its prediction when ties are drawn by lot.
const LUCK_OF_THE_DRAW: f64 = 1.15;

/// The illegal answers are all the same, and come only when every move loses.
pub(super) fn lost_default(attempts: &[CellAttempt]) -> Option<Fault> {
    let mut illegal = attempts
        .iter()
        .filter(|attempt| attempt.verdict == Grade::Illegal)
        .peekable();
    let default: &str = &illegal.peek()?.answer.text;
    let fits = illegal.all(|attempt| attempt.question.lost && attempt.answer.text == default);
    fits.then(|| Fault::LostDefault(default.to_owned()))
}

/// Every answer is the first free cell of one order.
pub(super) fn fixed_order(attempts: &[CellAttempt], rules: Rules) -> Option<Fault> {
    let choice = |attempt: &CellAttempt| {
        let free: CellSet = attempt.board.legal();
        Some((free, attempt.cell.filter(|&cell| free.contains(cell))?))
    };
    let mut unexplained: Vec<(CellSet, Cell)> =
        attempts.iter().map(choice).collect::<Option<_>>()?;

    // With few answers, one of all the possible orders is bound to fit.
    let bits = |choices: u32| libm::log2(choices.into());
    let evidence: f64 = unexplained.iter().map(|(free, _)| bits(free.len())).sum();
    if evidence < (1..=rules.cells().len()).map(bits).sum::<f64>() + ENOUGH_EVIDENCE {
        return None;
    }

    // The next cell of the order is one that is played, and never passed over.
    let mut order: Vec<Cell> = Vec::new();
    while !unexplained.is_empty() {
        let passed = unexplained
            .iter()
            .fold(CellSet::EMPTY, |all, (free, cell)| {
                all | free.without(*cell)
            });
        let played: CellSet = unexplained.iter().map(|(_, cell)| *cell).collect();
        let next: Cell = (played - passed).first()?;
        unexplained.retain(|(_, cell)| *cell != next);
        order.push(next);
    }
    Some(Fault::FixedOrder(order))
}

/// One side's answers are all right, and the other's might as well be guesses.
pub(super) fn one_side(attempts: &[CellAttempt]) -> Option<(Fault, Fit)> {
    let failing: Side = attempts
        .iter()
        .find(|attempt| attempt.is_wrong())?
        .question
        .side();
    let mut fit = Fit::default();
    for attempt in attempts {
        if attempt.question.side() == failing {
            fit.record(attempt, attempt.board.legal());
        } else if attempt.is_wrong() {
            return None;
        } else {
            fit.record(attempt, attempt.right);
        }
    }
    fit.is_convincing()
        .then_some((Fault::OneSide(failing.other()), fit))
}

/// Fail-hard pruning makes every move after the first best one look tied, and the program draws lots.
pub(super) fn bounds_at_random(attempts: &[CellAttempt]) -> Option<(Fault, Fit)> {
    let fit_in = |order: fn(&mut [Cell])| {
        let mut fit = Fit::default();
        for attempt in attempts {
            let mut moves: Vec<Cell> = attempt.board.legal().iter().collect();
            order(&mut moves);
            let tied: CellSet = moves
                .into_iter()
                .skip_while(|&cell| !attempt.right.contains(cell))
                .collect();
            attempt.cell.filter(|&cell| tied.contains(cell))?;
            fit.record(attempt, tied);
        }
        // So much is admitted that only the number of blunders tells this from other faults.
        (fit.is_convincing() && fit.error() <= LUCK_OF_THE_DRAW).then_some((Fault::BoundAsTie, fit))
    };
    fit_in(<[Cell]>::sort).or_else(|| fit_in(<[Cell]>::reverse))
}

/// The answers without the wins in one, if all were taken, and then likewise without the blocks.
pub(super) fn without_reflexes<'a>(attempts: &[CellAttempt<'a>]) -> Option<Vec<CellAttempt<'a>>> {
    let mut calm: Vec<CellAttempt> = attempts.to_vec();
    for urgent in [CellAttempt::wins, CellAttempt::blocks] {
        let is_calm = |attempt: &CellAttempt<'a>| urgent(attempt).is_empty();
        let reacts = |attempt: &CellAttempt<'a>| {
            attempt
                .cell
                .is_some_and(|cell| urgent(attempt).contains(cell))
        };
        if calm
            .iter()
            .all(|attempt| is_calm(attempt) || reacts(attempt))
        {
            calm.retain(is_calm);
        }
    }
    (calm.len() < attempts.len()).then_some(calm)
}
