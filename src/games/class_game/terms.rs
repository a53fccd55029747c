//! The terms that a game's rules count.

use std::sync::{Mutex, PoisonError};

use super::protocol::GameAnswer;
use crate::base::words::excerpt;
use crate::game::TermInfo;
use crate::strength::TermName;

/// The term that stands for the rules' own estimate.
pub(super) const ESTIMATE: &str = "evaluate";

const MAX_TERMS: usize = 100;
/// Formulas on these games are worked in exact fractions, so a larger count does no harm.
const USUAL_LIMIT: u32 = 1000;

/// A formula is read before its game is known, so it may use the terms of any game that has been met.
static TERMS_MET: Mutex<Vec<TermName>> = Mutex::new(Vec::new());

pub(in crate::games) fn terms_met() -> Vec<TermName> {
    let met = TERMS_MET.lock().unwrap_or_else(PoisonError::into_inner);
    met.clone()
}

/// The game's terms as formulas spell them. Its estimate, if it has one, is the last.
pub(super) fn meet_terms(game: &GameAnswer) -> Result<Vec<TermInfo>, String> {
    if game.terms.len() > MAX_TERMS {
        return Err(format!("There are more than {MAX_TERMS} terms."));
    }
    let own = game
        .terms
        .iter()
        .map(|name| (&name[..], "as the rules count it"));
    let estimate = (
        ESTIMATE,
        "the rules' own estimate, which counts for X alone",
    );
    let mut terms: Vec<TermInfo> = Vec::new();
    for (written, meaning) in own.chain(game.has_estimates.then_some(estimate)) {
        let name = spelt(written)?;
        if terms.iter().any(|term| term.name == name) {
            return Err(format!("Two terms are called `{name}`. Rename one."));
        }
        let meaning = meaning.to_owned();
        terms.push(TermInfo { name, meaning });
    }
    let mut met = TERMS_MET.lock().unwrap_or_else(PoisonError::into_inner);
    met.extend(terms.iter().map(|term| term.name));
    met.sort();
    met.dedup();
    Ok(terms)
}

fn spelt(written: &str) -> Result<TermName, String> {
    let name = written.to_lowercase().replace("center", "centre");
    let name = name.replace(|sign: char| !sign.is_alphanumeric(), "_");
    if !name.starts_with(char::is_alphabetic) || name.len() > TermName::MAX_BYTES {
        return Err(format!(
            "The term `{}` cannot stand in a formula. Begin its name with a letter, and keep it to {} bytes.",
            excerpt(written),
            TermName::MAX_BYTES
        ));
    }
    Ok(TermName::new(&name, USUAL_LIMIT))
}
