//! One player against another.

mod play;
mod record;

pub(crate) use play::{Match, play_match};
pub(crate) use record::MatchRecord;
