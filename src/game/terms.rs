//! The things that a formula can count in a game.

use crate::base::Value;
use crate::search::Side;
use crate::strength::TermName;

/// A term is known by its number: its place in [`GameInfo::terms`](super::GameInfo::terms).
pub(crate) trait Terms {
    fn count(&self, term: usize, side: Side) -> i32;

    /// The same, where a term need not be a whole number.
    fn amount(&self, term: usize, side: Side) -> Value {
        self.count(term, side).into()
    }

    /// Whose piece is on a cell, in a game with [`GameInfo::cells`](super::GameInfo::cells).
    /// The cells are counted in reading order from 0.
    fn holder(&self, _cell: usize) -> Option<Side> {
        None
    }

    /// The names of the squares or lines that a term counts.
    fn places(&self, _term: usize, _side: Side) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TermInfo {
    pub name: TermName,
    /// What it counts, for one side.
    pub meaning: String,
}

impl TermInfo {
    /// From a game's table of terms: each one's name, the game's own way to count it, and its meaning.
    /// No position gives a larger count than the `limit`.
    pub(crate) fn list<T>(table: &[(&str, T, &str)], limit: impl Fn(&T) -> u32) -> Vec<Self> {
        let info = |(name, term, meaning): &(&str, T, &str)| Self {
            name: TermName::new(name, limit(term)),
            meaning: meaning.to_string(),
        };
        table.iter().map(info).collect()
    }
}
