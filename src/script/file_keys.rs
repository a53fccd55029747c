//! The keys at the top of a file, in each format. Any other key is a person's own.

use super::keys::KeySet;
use crate::command::SettingName;

const KNOWN: &[&str] = &[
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
    // Format 2 adds the last.
    "variations",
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

pub(super) fn file_keys(format: u64) -> KeySet {
    let known = match format {
        1 => &KNOWN[..KNOWN.len() - 1],
        _ => KNOWN,
    };
    KeySet {
        known,
        misnomers: MISNOMERS,
    }
}

/// Whether a key names a setting that this format has. Other names, such as `level`, do not count.
pub(super) fn is_setting(key: &str, format: u64) -> bool {
    SettingName::all().any(|name| {
        name.to_string().eq_ignore_ascii_case(key.trim()) && name.info().file_format <= format
    })
}

/// Whether a reader of this format would take the key for a person's own.
pub(super) fn is_own_key(key: &str, format: u64) -> bool {
    file_keys(format).is_own(key) && !is_setting(key, format)
}
