//! Telling the keys that plywise knows from people's own, and both from slips.

use std::collections::BTreeMap;

use super::item::{Item, plain_key};
use crate::base::words::{excerpt, nearest};
use crate::script::{Remarks, ScriptError};

/// Common words that happen to be one letter away from a key.
pub(in crate::script) const NO_SLIPS: [&str; 8] = [
    "name", "time", "date", "team", "free", "same", "node", "vote",
];

/// The keys of one kind of object.
pub(in crate::script) struct KeySet {
    pub known: &'static [&'static str],
    /// A known key, and other names that people give it, in lower case and without `_`.
    /// They are refused, since ignoring one would change the game.
    pub misnomers: &'static [(&'static str, &'static str)],
}

/// An object's fields, sorted into those that plywise knows and people's own.
pub(in crate::script) struct Object<'a> {
    known: BTreeMap<&'static str, Item<'a>>,
    pub remarks: Remarks,
}

impl KeySet {
    pub(in crate::script) fn sort<'a>(
        &self,
        fields: Vec<(String, Item<'a>)>,
    ) -> Result<Object<'a>, ScriptError> {
        let mut object = Object {
            known: BTreeMap::new(),
            remarks: Remarks::default(),
        };
        for (written, item) in fields {
            let key = plain_key(&written);
            if let Some(known) = self.known.iter().find(|known| **known == key) {
                if !item.is_null() {
                    object.known.insert(known, item);
                }
            } else if let Some(meant) = self.meant_by(&key) {
                let written = excerpt(&written);
                return Err(item.error(format_args!(
                    "`{written}` is unknown. Did you mean `{meant}`? \
                     If it is a key of your own, call it `my_{written}`."
                )));
            } else {
                object.remarks.extra.insert(written, item.json()?);
            }
        }
        object.remarks.note = object.read("note", |note| note.text("text"))?;
        Ok(object)
    }

    /// Whether [`sort`](Self::sort) takes this key for a person's own.
    pub(in crate::script) fn is_own(&self, written: &str) -> bool {
        let key = plain_key(written);
        !self.known.contains(&key.as_str()) && self.meant_by(&key).is_none()
    }

    /// The known key that a lower-case key is another name or a near miss for.
    fn meant_by(&self, key: &str) -> Option<&'static str> {
        let bare = key.replace(['_', '-', ' '], "");
        for (meant, others) in self.misnomers {
            if others.split(' ').any(|other| other == bare) {
                return Some(meant);
            }
        }
        if NO_SLIPS.contains(&key) {
            return None;
        }
        let guess = nearest(key, self.known.iter().copied())?;
        let is_near = guess.len() > 6 || strsim::damerau_levenshtein(key, guess) == 1;
        is_near.then_some(guess)
    }
}

impl<'a> Object<'a> {
    /// A known key's value. A null counts as none.
    pub(in crate::script) fn get(&self, key: &str) -> Option<Item<'a>> {
        self.known.get(key).copied()
    }

    /// Reads a known key's value, if it has one.
    pub(in crate::script) fn read<T>(
        &self,
        key: &str,
        reader: impl FnOnce(Item<'a>) -> Result<T, ScriptError>,
    ) -> Result<Option<T>, ScriptError> {
        self.get(key).map(reader).transpose()
    }
}
