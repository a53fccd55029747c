//! Settings as a script holds them.

use super::ScriptError;
use super::item::Item;
use crate::base::syntax::unknown;
use crate::command::{Setting, SettingName};

pub(super) fn read(object: Item<'_>) -> Result<Vec<Setting>, ScriptError> {
    let mut settings: Vec<Setting> = Vec::new();
    for (key, item) in object.fields()? {
        let Some(name) = SettingName::named(key.trim()) else {
            let names = SettingName::names();
            return Err(item.error(unknown("a setting", &key, names)));
        };
        if settings.iter().any(|earlier| earlier.name() == name) {
            return Err(item.error(format_args!(
                "The setting `{name}` is there twice. Keep one."
            )));
        }
        let is_default = item.is_null() || item.raw().eq_ignore_ascii_case(r#""default""#);
        if !is_default {
            settings.push(setting(name, item)?);
        }
    }
    Ok(settings)
}

pub(super) fn setting(name: SettingName, item: Item<'_>) -> Result<Setting, ScriptError> {
    let word = item.word("a word or a number")?;
    name.read(&word)
        .map_err(|error| item.error(format_args!("In `{name}`: {error}")))
}
