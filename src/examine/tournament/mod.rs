//! A tournament of all against all, or of programs against built-in players.

mod entrant;
mod openings;
mod play;
pub(crate) mod report;
mod schedule;
mod standings;

pub(crate) use entrant::{Entrant, Forfeit};
pub(crate) use play::{PlayedGame, Tournament};
pub(crate) use schedule::Field;
pub(crate) use standings::Standings;
