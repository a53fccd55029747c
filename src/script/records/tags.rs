//! A record's tags, and how a script's heading keeps them.

use indexmap::IndexMap;

use super::kind::RecordKind;
use crate::base::words::excerpt;
use crate::base::{Json, JsonObject};
use crate::script::{Heading, Remarks, Script};

/// The key of a heading's own under which they are kept.
pub(super) const TAGS_KEY: &str = "tags";

/// Each tag's name as it was written and its value, by its name in lower case.
#[derive(Default)]
pub(super) struct Tags(IndexMap<String, (String, String)>);

impl Tags {
    /// The tags that a heading has kept.
    pub(super) fn of(heading: &Heading) -> Self {
        let mut tags = Self::default();
        if let Some(Json::Object(fields)) = heading.remarks.extra.get(TAGS_KEY) {
            for (name, value) in fields {
                tags.set(name, &as_text(value));
            }
        }
        tags
    }

    /// A tag that is there twice, in whatever case, must have the same value both times.
    pub(super) fn add(&mut self, name: &str, value: &str) -> Result<(), String> {
        if self.written(name).is_some_and(|earlier| earlier != value) {
            let name = excerpt(name);
            return Err(format!("The tag `{name}` has two values. Keep one."));
        }
        self.set(name, value);
        Ok(())
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        let entry = self.0.entry(name.to_lowercase());
        let (_, kept) = entry.or_insert_with(|| (name.to_owned(), String::new()));
        value.clone_into(kept);
    }

    /// Takes a tag out, and gives its value.
    pub(super) fn take(&mut self, name: &str) -> Option<String> {
        let (_, value) = self.0.shift_remove(&name.to_lowercase())?;
        Some(value)
    }

    pub(super) fn written(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.get(&name.to_lowercase())?;
        Some(value)
    }

    /// The value of a tag, unless it is empty or a sign that stands for unknown.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let value = self.written(name)?.trim();
        Some(value).filter(|value| !value.trim_matches(['?', '.', '-', '*']).is_empty())
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = &(String, String)> {
        self.0.values()
    }

    /// The tags that a person wants to see. They are the first line of the game's note.
    pub(super) fn summary(&self, kind: &RecordKind) -> Option<String> {
        let [x, o] = kind.players;
        let labels = [(x, " (X)"), (o, " (O)"), ("Date", ""), ("Result", "")];
        let fact = |(name, side)| Some(format!("{name}{side}: {}", self.get(name)?));
        let facts: Vec<String> = labels.into_iter().filter_map(fact).collect();
        (!facts.is_empty()).then(|| facts.join("; "))
    }

    pub(super) fn heading(&self, kind: &RecordKind) -> Heading {
        let field = |(name, value): &(String, String)| (name.clone(), value.into());
        let fields: JsonObject = self.pairs().map(field).collect();
        let mut extra = JsonObject::new();
        if !fields.is_empty() {
            extra.insert(TAGS_KEY.into(), fields.into());
        }
        Heading {
            title: self.get("Event").map(String::from),
            remarks: Remarks {
                note: self.summary(kind),
                extra,
            },
        }
    }
}

/// A string without its quotes, and anything else as JSON.
pub(super) fn as_text(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl Script {
    /// The players that the game's tags name, X's first.
    pub(crate) fn players(&self) -> Vec<String> {
        let Some(kind) = self.game.as_ref().and_then(RecordKind::of_game) else {
            return Vec::new();
        };
        let tags = Tags::of(&self.heading);
        let names = kind.players.iter().filter_map(|tag| tags.get(tag));
        names.map(String::from).collect()
    }
}
