//! The versions of the file format.

use super::item::Item;
use super::{Script, ScriptError, Step, StepKind};
use crate::command::Setting;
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
    pub(crate) fn format(&self) -> u64 {
        if !self.variations.is_empty() {
            return 2;
        }
        let of_game = self.game.iter().map(State::file_format);
        let of_settings = self.settings.iter().map(Setting::file_format);
        let of_steps = self.steps().map(Step::format);
        of_game
            .chain(of_settings)
            .chain(of_steps)
            .max()
            .unwrap_or(1)
    }
}

impl Step {
    pub(crate) fn format(&self) -> u64 {
        if let StepKind::Run(_, request) = &self.kind {
            return request.file_format();
        }
        let settings = self.computer_settings.iter();
        settings.map(Setting::file_format).max().unwrap_or(1)
    }
}
