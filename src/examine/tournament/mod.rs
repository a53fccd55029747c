//! A tournament of all against all.

mod entrant;
mod openings;
mod play;
pub(crate) mod report;
mod standings;

pub(crate) use entrant::Entrant;
pub(crate) use play::{PlayedGame, Tournament};
pub(crate) use standings::Standings;
