//! Strict JSON, read a level at a time so that every error knows its line.

use std::collections::HashSet;
use std::fmt;

use nom::Offset;
use serde_json::value::RawValue;

use crate::base::syntax::is_blank;
use crate::base::words::excerpt;
use crate::base::{Json, Value, written_fields};
use crate::games::is_a_tree;
use crate::script::ScriptError;

/// A value of a file, not yet looked into.
#[derive(Clone, Copy)]
pub(in crate::script) struct Item<'a> {
    file: &'a str,
    raw: &'a str,
}

impl<'a> Item<'a> {
    /// The one value that a tidied file holds.
    pub(in crate::script) fn whole(file: &'a str) -> Result<Self, ScriptError> {
        if file.trim().is_empty() {
            return Err(ScriptError::new(
                r#"The file is empty. A game is at least {"moves": []}."#,
            ));
        }
        let value: &RawValue = serde_json::from_str(file).map_err(|error| {
            let place = format!("line {}, column {}", error.line(), error.column());
            ScriptError::new(why_not_json(file, &error)).at(place)
        })?;
        Ok(Self {
            file,
            raw: value.get(),
        })
    }

    /// The line of the file on which it starts.
    pub(super) fn line(self) -> usize {
        let before = &self.file[..self.file.offset(self.raw)];
        before.matches('\n').count() + 1
    }

    pub(super) fn error(self, message: impl fmt::Display) -> ScriptError {
        ScriptError::new(message).on_line(self.line())
    }

    pub(in crate::script) fn expected(self, wanted: &str) -> ScriptError {
        let found = excerpt(&self.raw.replace('\n', " "));
        self.error(format_args!("Expected {wanted}, not {found}."))
    }

    /// As it was written.
    pub(in crate::script) fn raw(self) -> &'a str {
        self.raw
    }

    pub(in crate::script) fn is_null(self) -> bool {
        self.raw == "null"
    }

    pub(in crate::script) fn is_list(self) -> bool {
        self.raw.starts_with('[')
    }

    pub(in crate::script) fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    pub(in crate::script) fn list(self) -> Option<Vec<Self>> {
        if !self.is_list() {
            return None;
        }
        let values: Vec<&RawValue> = serde_json::from_str(self.raw).ok()?;
        Some(values.into_iter().map(|value| self.part(value)).collect())
    }

    /// The keys and values, in order. A key that is there twice, in whatever case, is refused.
    pub(in crate::script) fn fields(self) -> Result<Vec<(String, Self)>, ScriptError> {
        let written = written_fields(self.raw).map_err(|_| self.expected("an object in { }"))?;
        let mut seen = HashSet::new();
        let mut fields = Vec::new();
        for (key, value) in written {
            let item = self.part(value);
            let is_new = seen.insert(plain_key(&key));
            if !is_new {
                let key = excerpt(&key);
                return Err(item.error(format_args!("The key `{key}` is there twice. Keep one.")));
            }
            fields.push((key, item));
        }
        Ok(fields)
    }

    /// An object's field, in whatever case, if the object can be read.
    pub(in crate::script) fn field(self, key: &str) -> Option<Self> {
        let written = written_fields(self.raw).ok()?;
        let mut fields = written.into_iter();
        let (_, value) = fields.find(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
        Some(self.part(value))
    }

    /// A string's text, or a number's digits.
    pub(in crate::script) fn text(self, wanted: &str) -> Result<String, ScriptError> {
        match self.raw.bytes().next() {
            Some(b'"') => {
                serde_json::from_str(self.raw).map_err(|_| self.expected("text with valid escapes"))
            }
            Some(b'-' | b'0'..=b'9') => Ok(self.raw.to_owned()),
            _ => Err(self.expected(wanted)),
        }
    }

    /// The same, for what is not prose: trimmed, and with `2.0` as `2`.
    pub(in crate::script) fn word(self, wanted: &str) -> Result<String, ScriptError> {
        let text = self.text(wanted)?;
        let text = text.trim_matches(is_blank);
        let is_decimal =
            text.len() < 40 && text.contains(['.', 'e', 'E']) && !text.starts_with(['e', 'E']);
        if is_decimal
            && let Some(number) = Value::parse(text)
            && number.is_whole()
        {
            return Ok(number.to_string());
        }
        Ok(text.to_owned())
    }

    pub(in crate::script) fn whole_number(self, wanted: &str) -> Result<usize, ScriptError> {
        let word = self.word(wanted)?;
        word.parse().map_err(|_| self.expected(wanted))
    }

    /// All of it, with its digits as they were written.
    pub(in crate::script) fn json(self) -> Result<Json, ScriptError> {
        self.check_keys()?;
        Json::read(self.raw).map_err(|_| self.expected("text with valid escapes"))
    }

    /// Refuses a key that is there twice, at any depth.
    fn check_keys(self) -> Result<(), ScriptError> {
        let mut parts = self.list().unwrap_or_default();
        if self.is_object() {
            parts.extend(self.fields()?.into_iter().map(|(_, item)| item));
        }
        parts.into_iter().try_for_each(Self::check_keys)
    }

    fn part(self, value: &'a RawValue) -> Self {
        Self {
            file: self.file,
            raw: value.get(),
        }
    }
}

/// The likely slip behind a syntax error, and how to mend it.
fn why_not_json(file: &str, error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "The file ends early. Close its quotes and brackets, or fetch a whole copy.".into();
    }
    if is_a_tree(file) && file.contains(char::is_alphabetic) {
        return "This is a homework tree, not a saved game. Paste it after `new tree`.".into();
    }
    if file.trim_start().starts_with("{(") {
        return "This looks like a tree's nodes and edges, not a saved game. Write it as nested \
                lists after `new tree`, as in `new tree A[B[3, 12], C[2, 4]]`."
            .into();
    }
    if !file.trim_start().starts_with(['[', '{']) {
        return r#"This is not JSON. A game is written {"moves": ["b2", "a1"]}."#.into();
    }
    let description = error.to_string();
    let cause = description.split(" at line").next().unwrap_or_default();
    if cause == "trailing characters" {
        return "There is more after the end of the game. Remove it, or give it a file of its own."
            .into();
    }
    let line = file.lines().nth(error.line().saturating_sub(1));
    let line = line.unwrap_or_default();
    let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    if rest.starts_with('(') {
        return "This is not JSON. Write a pair as [row, column].".into();
    }
    if line.contains(['\'', '“', '”']) {
        return format!("This is not JSON: {cause}. Text needs straight double quotes.");
    }
    format!(
        "This is not JSON: {cause} at `{}`. Look for a missing comma, quote or bracket.",
        excerpt(rest.trim())
    )
}

/// Keys that differ only in case, or in the spaces around them, are the same key.
pub(in crate::script) fn plain_key(written: &str) -> String {
    written.trim().to_lowercase()
}
