//! Quiescence: where the depth ends, the search goes on through captures until the position is quiet.
//!
//! Without it a search may stop in the middle of an exchange, and take half of it for a gain.

use super::{Event, Game, Limit, Search, Window};
use crate::base::words::worded;
use crate::base::{Stop, Value};

worded! {
    pub(crate) enum Quiescence {
        Off = "off",
        On = "on",
    }
}

/// Alpha-beta over the captures alone. A position with none is a leaf.
pub(super) fn quiescence<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    mut window: Window,
) -> Result<Value, Stop> {
    search.enter(position, &window)?;
    let captures = search.captures(position)?;
    if captures.is_empty() {
        return search.leaf(position);
    }
    if let Some(known) = search.shortcut(position, 0, &window)? {
        return Ok(known);
    }
    let is_max = search.is_max(position);
    // A side that need not capture may "stand pat" on what the position is worth as it is.
    let mut best = if search.may_stand_pat() {
        let strength = search.evaluate(position);
        search.tell(Event::StandPat(&strength))?;
        Limit::At(strength)
    } else if is_max {
        Limit::MinusInfinity
    } else {
        Limit::PlusInfinity
    };
    for (index, &capture) in captures.iter().enumerate() {
        if window.narrow(&best, is_max) {
            search.tell(Event::Narrow(&window))?;
        }
        if search.is_closed(&window) {
            search.cut(&captures[index..])?;
            break;
        }
        let child = search.play(position, capture);
        let value = Limit::At(quiescence(search, &child, window.clone())?);
        best = if is_max {
            best.max(value)
        } else {
            best.min(value)
        };
    }
    if window.narrow(&best, is_max) {
        search.tell(Event::Narrow(&window))?;
    }
    search.leave(best.into_value())
}
