//! What a command runs with, besides the state.

use crate::base::Watch;
use crate::game::Numbering;
use crate::study::solved_table::SolvedTableCache;

pub(crate) struct Context<'a> {
    pub watch: &'a Watch,
    pub cache: &'a mut SolvedTableCache,
    pub source: Source,
}

/// Who gave the command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Person,
    /// The computer never replies by itself, and numbers count as the script says.
    Script(Numbering),
}
