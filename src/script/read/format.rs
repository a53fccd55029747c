//! The versions of the file format, and the keys at the top of a file in each.
//!
//! Only the newest is written. An older one differs in one way: a name that was taken later is
//! still a person's own key there. The writer then puts `my_` before it.

use super::item::{Item, plain_key};
use super::keys::KeySet;
use crate::command::SettingName;
use crate::script::ScriptError;

pub(in crate::script) const NEWEST_FORMAT: u64 = 3;

/// A new key goes last, since each older format has the first so many.
const KEYS: &[&str] = &[
    "format",
    "title",
    "note",
    "game",
    "tree",
    "start",
    "numbering",
    "settings",
    "before",
    "moves",
    "redo",
    "variations",
    "rulebooks",
];

const MISNOMERS: &[(&str, &str)] = &[
    ("moves", "steps"),
    ("start", "board position setup startboard startposition"),
    ("start", "initial initialboard initialposition"),
    ("start", "firstplayer startingplayer startplayer"),
    ("start", "starter starts tomove"),
    ("game", "size boardsize rows cols columns k variant"),
    ("numbering", "zerobased onebased indexbase"),
];

const SETTINGS_OF_FORMAT_1: &str =
    "search depth strength computer first ties seed numbering playouts cutoff order frontier";
const SETTINGS_ADDED_BY_FORMAT_2: &str = "deepening budget table exploration";

/// The format that a file states, or else the first.
pub(in crate::script) fn read_format(fields: &[(String, Item<'_>)]) -> Result<u64, ScriptError> {
    let stated = fields
        .iter()
        .find(|(key, item)| plain_key(key) == "format" && !item.is_null());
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

pub(in crate::script) fn file_keys(format: u64) -> KeySet {
    let known = match format {
        1 => &KEYS[..11],
        2 => &KEYS[..12],
        _ => KEYS,
    };
    KeySet {
        known,
        misnomers: MISNOMERS,
    }
}

/// Whether a key names a setting that this format has. Other names, such as `level`, do not count.
pub(in crate::script) fn is_setting(key: &str, format: u64) -> bool {
    let key = plain_key(key);
    let is_among = |names: &str| names.split(' ').any(|name| name == key);
    match format {
        1 => is_among(SETTINGS_OF_FORMAT_1),
        2 => is_among(SETTINGS_OF_FORMAT_1) || is_among(SETTINGS_ADDED_BY_FORMAT_2),
        _ => SettingName::all().any(|name| name.to_string() == key),
    }
}

/// Whether a file that is written now can have this key as a person's own.
pub(in crate::script) fn is_own_key(key: &str) -> bool {
    file_keys(NEWEST_FORMAT).is_own(key) && !is_setting(key, NEWEST_FORMAT)
}
