//! Programs that do not keep up their side of the exchange.

use std::time::Duration;

use crate::games::State;

#[derive(Clone, Debug)]
pub(crate) struct RunFailure {
    pub trouble: Trouble,
    /// The position that it was asked.
    pub state: State,
    /// Whether every move is known to lose there.
    pub is_lost: bool,
    /// How many were answered before it.
    pub answered: u64,
    /// On how many positions the program has failed, of which this is one.
    pub times: usize,
    /// What the program wrote to standard error, without the middle if that was long.
    pub stderr: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// There is no program of this name.
    Missing(String),
    /// The system would not start it, for this reason.
    Unstartable(String),
    /// It ended without an answer, in the way that the system describes.
    Ended(String),
    /// It gave no answer in this time.
    Silent(Duration),
    /// The time for the whole examination ran out.
    TimedOut,
    /// Its answer came only once its input was closed.
    Unflushed,
    /// This line has other text beside the move.
    Prompt(String),
    /// It wrote all these lines for one position.
    Chatter(Vec<String>),
    /// It wrote a line with no end.
    Flood,
}
