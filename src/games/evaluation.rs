//! A strength applied to a game: the formula that it stands for there, and what that gives.

use super::{GameState, Goal};
use crate::base::syntax::parse_all;
use crate::base::{Stop, Value};
use crate::search::Side;
use crate::strength::{self, Formula, Strength, TermName, Whose};

pub(super) fn term_names<G: GameState>() -> Vec<TermName> {
    G::TERMS
        .iter()
        .map(|&(name, term, _)| TermName {
            name,
            limit: G::term_limit(term),
        })
        .collect()
}

/// The game's own term of this name.
pub(super) fn find_term<G: GameState>(wanted: TermName) -> Option<G::Term> {
    let (_, term, _) = G::TERMS.iter().find(|(name, ..)| *name == wanted.name)?;
    Some(*term)
}

/// A formula from [`formula_for`], over the game's own type of term.
pub(super) fn own_formula<G: GameState>(formula: &Formula) -> Formula<G::Term> {
    formula
        .translated(&find_term::<G>)
        .expect("the formula has only the game's own terms")
}

/// The formula that a strength stands for. One with a term that the game lacks gives way to `basic`.
pub(super) fn formula_for<G: GameState>(strength: &Strength) -> Formula {
    let text = match strength {
        Strength::Custom(formula) if formula.translated(&find_term::<G>).is_some() => {
            return Formula::clone(formula);
        }
        Strength::Basic | Strength::Custom(_) => G::BASIC,
        Strength::Improved => G::IMPROVED,
    };
    parse_all(text, |input| strength::formula(input, &term_names::<G>()))
        .expect("a game's named formulas use its own terms")
}

/// A term's count for one side. A term that the game lacks counts nothing.
pub(super) fn count<G: GameState>(state: &G, term: TermName, side: Side) -> i32 {
    find_term::<G>(term).map_or(0, |term| state.count_term(term, side))
}

/// The formula's own value for `side`, before the rules of [`rate`].
pub(super) fn raw_value<G: GameState>(state: &G, formula: &Formula, side: Side) -> Value {
    let term = |whose: Whose, term: TermName| Value::from(count(state, term, whose.side(side)));
    formula.evaluate(&Value::clone, &term)
}

/// What the position is worth to `side`. A finished game is worth its result.
pub(super) fn rate<G: GameState>(state: &G, formula: &Formula, side: Side) -> Value {
    if let Some(for_x) = state.outcome().or_else(|| state.estimate()) {
        return side.view(for_x);
    }
    let raw = raw_value(state, formula, side);
    match state.goal() {
        // No guess outranks a win.
        Goal::Win(win) => raw.clamp((1 - win).into(), (win - 1).into()),
        Goal::Margin { .. } | Goal::Payoff => raw,
    }
}

/// Fails if a search to this depth would end on a node that neither an estimate nor a formula rates.
pub(super) fn check_estimates<G: GameState>(state: &G, depth: u32) -> Result<(), Stop> {
    if state.has_board() || !state.uses_depth() || depth >= state.plies_left() {
        return Ok(());
    }
    if depth > 0 {
        for choice in state.moves() {
            check_estimates(&state.after(choice), depth - 1)?;
        }
        return Ok(());
    }
    if state.estimate().is_some() {
        return Ok(());
    }
    let name = state.given_name();
    let example = format!("{}=5[...]", name.as_deref().unwrap_or_default());
    let node = name.or(state.node_path()).unwrap_or_default();
    Err(Stop::MissingEstimate(format!(
        "The search stops at node {node}, which has no estimate. \
         Give it one, as in `{example}`, or search past it."
    )))
}
