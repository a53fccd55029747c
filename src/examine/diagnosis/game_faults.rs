//! The bugs that only one game's programs can have.

use super::{Model, Reading, Suspect};
use crate::game::Numbering;

/// `sound` is the search that the program should have been.
pub(crate) trait GameFaults {
    /// Ways to write a move wrongly, other than by counting from another number.
    fn misreadings(&self, _agreed: Numbering) -> Vec<Reading> {
        Vec::new()
    }

    /// Further ways to mix up the sides.
    fn sign_suspects(&self, _sound: &Model) -> Vec<Suspect> {
        Vec::new()
    }

    fn suspects(&self, _sound: &Model) -> Vec<Suspect> {
        Vec::new()
    }
}

pub(crate) struct NoGameFaults;

impl GameFaults for NoGameFaults {}
