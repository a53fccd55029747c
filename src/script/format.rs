//! The versions of the file format.

use super::item::Item;
use super::{Script, ScriptError};
use crate::games::State;

/// The newest format that this release reads.
pub(super) const NEWEST_FORMAT: u64 = 2;

/// The format that a file states, or else the first.
pub(super) fn read_format(fields: &[(String, Item<'_>)]) -> Result<u64, ScriptError> {
    let stated = fields
        .iter()
        .find(|(key, item)| key.trim().eq_ignore_ascii_case("format") && !item.is_null());
    let Some((_, item)) = stated else {
        return Ok(1);
    };
    match item.word("a format number")?.parse() {
        Ok(format @ 1..=NEWEST_FORMAT) => Ok(format),
        Ok(newer @ 1..) => Err(item.error(format_args!(
            "Format {newer} needs a newer plywise: this one reads up to format {NEWEST_FORMAT}. \
             Update plywise."
        ))),
        _ => Err(item.expected(&format!("a format from 1 to {NEWEST_FORMAT}"))),
    }
}

impl Script {
    /// The lowest format that holds the script, so that older releases read all that they can.
    pub(super) fn format(&self) -> u64 {
        self.game.as_ref().map_or(1, State::file_format)
    }
}
