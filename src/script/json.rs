//! JSON as people write it, read a level at a time so that every error knows its line.

use std::collections::HashSet;
use std::fmt;

use nom::Offset;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::ScriptError;
use crate::base::Value;
use crate::base::syntax::is_blank;
use crate::base::words::{excerpt, grouped};

const MAX_NESTING: usize = 64;
const MAX_VALUES: usize = 300_000;

/// Strict JSON for the text: comments, trailing commas and odd spaces become blanks, so that nothing moves.
pub(super) fn tidy(text: &str) -> Result<String, ScriptError> {
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    let (mut nesting, mut values, mut comma, mut last) = (0_usize, 0, None, ' ');
    let refuse = |out: &str, message: String| {
        Err(ScriptError::new(message).at(format_args!("line {}", out.split('\n').count())))
    };
    while let Some(first) = rest.chars().next() {
        let (length, blanked) = match first {
            '"' => (string_length(rest), false),
            // A fence of backticks comes with text that was copied from a chat or a forum.
            _ if ["//", "#", "```"]
                .iter()
                .any(|start| rest.starts_with(start)) =>
            {
                (rest.find('\n').unwrap_or(rest.len()), true)
            }
            '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
                Some(end) => (end + 4, true),
                None => return refuse(&out, "This comment is never closed. Add `*/`.".into()),
            },
            _ => (first.len_utf8(), is_blank(first)),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if blanked {
            out.extend(
                token
                    .chars()
                    .map(|character| if character == '\n' { '\n' } else { ' ' }),
            );
            continue;
        }
        match (first, comma.take()) {
            (',', _) if !"[{,".contains(last) => comma = Some(out.len()),
            (']' | '}', Some(comma)) => out.replace_range(comma..=comma, " "),
            _ => {}
        }
        nesting = (nesting + usize::from("[{".contains(first)))
            .saturating_sub("]}".contains(first).into());
        values += usize::from("[{,".contains(first));
        if nesting > MAX_NESTING {
            return refuse(
                &out,
                format!("The file is nested too deeply: the limit is {MAX_NESTING} levels."),
            );
        }
        if values > MAX_VALUES {
            return refuse(
                &out,
                format!(
                    "The file has too many values: the limit is {}. Split it.",
                    grouped(MAX_VALUES)
                ),
            );
        }
        out.push_str(token);
        last = first;
    }
    Ok(out)
}

/// The bytes of the string that `text` starts with, up to the end of the text if it is never closed.
fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => return index + 1,
            b'\\' => drop(bytes.next()),
            _ => {}
        }
    }
    text.len()
}

/// A value of a file, not yet looked into.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    file: &'a str,
    raw: &'a str,
}

impl<'a> Item<'a> {
    /// The one value that a tidied file holds.
    pub(super) fn whole(file: &'a str) -> Result<Self, ScriptError> {
        if file.trim().is_empty() {
            return Err(ScriptError::new(
                r#"The file is empty. A game is at least {"moves": []}."#,
            ));
        }
        serde_json::from_str::<&RawValue>(file).map(|raw| Self { file, raw: raw.get() }).map_err(|error| {
            let described = error.to_string();
            let cause = described.split(" at line").next().unwrap_or_default();
            let near = file.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            let message = match cause {
                _ if error.is_eof() => {
                    "The file ends early. Close its quotes and brackets, or fetch a whole copy.".into()
                }
                "trailing characters" if file.trim_start().starts_with(['[', '{']) => {
                    "There is more after the end of the game. Remove it, or give it a file of its own.".into()
                }
                _ if !file.trim_start().starts_with(['[', '{']) => {
                    r#"This is not JSON. A game is written {"moves": ["b2", "a1"]}."#.into()
                }
                _ if near[near.floor_char_boundary(error.column().saturating_sub(1))..].starts_with('(') => {
                    "This is not JSON. Write a pair as [row, column].".into()
                }
                _ if near.contains(['\'', '“', '”']) => {
                    format!("This is not JSON: {cause}. Text needs straight double quotes.")
                }
                _ => {
                    let spot = &near[near.floor_char_boundary(error.column().saturating_sub(1))..];
                    format!(
                        "This is not JSON: {cause} at `{}`. Look for a missing comma, quote or bracket.",
                        excerpt(spot.trim())
                    )
                }
            };
            ScriptError::new(message).at(format_args!("line {}, column {}", error.line(), error.column()))
        })
    }

    pub(super) fn error(self, message: impl fmt::Display) -> ScriptError {
        ScriptError::new(message).at(format_args!(
            "line {}",
            self.file[..self.file.offset(self.raw)].split('\n').count()
        ))
    }

    pub(super) fn expected(self, wanted: &str) -> ScriptError {
        self.error(format_args!(
            "Expected {wanted}, not {}.",
            excerpt(&self.raw.replace('\n', " "))
        ))
    }

    /// As it was written.
    pub(super) fn raw(self) -> &'a str {
        self.raw
    }

    pub(super) fn is_null(self) -> bool {
        self.raw == "null"
    }

    pub(super) fn list(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = self
            .raw
            .starts_with('[')
            .then(|| serde_json::from_str(self.raw).ok())??;
        Some(
            items
                .into_iter()
                .map(|raw| Self {
                    raw: raw.get(),
                    ..self
                })
                .collect(),
        )
    }

    pub(super) fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    /// The keys and values, in order. A key that is there twice, in whatever case, is refused.
    pub(super) fn fields(self) -> Result<Vec<(String, Self)>, ScriptError> {
        let Fields(fields) =
            serde_json::from_str(self.raw).map_err(|_| self.expected("an object in { }"))?;
        let mut seen = HashSet::new();
        let checked = fields.into_iter().map(|(key, raw)| {
            match (Self {
                raw: raw.get(),
                ..self
            }) {
                item if seen.insert(key.trim().to_lowercase()) => Ok((key, item)),
                item => Err(item.error(format_args!(
                    "The key `{}` is there twice. Keep one.",
                    excerpt(&key)
                ))),
            }
        });
        checked.collect()
    }

    /// A string's text, or a number's digits.
    pub(super) fn text(self, wanted: &str) -> Result<String, ScriptError> {
        let text = match self.raw.bytes().next() {
            Some(b'"') => serde_json::from_str(self.raw)
                .map_err(|_| self.expected("text with valid escapes"))?,
            Some(b'-' | b'0'..=b'9') => self.raw.to_owned(),
            _ => return Err(self.expected(wanted)),
        };
        Ok(text)
    }

    /// The same, for what is not prose: trimmed, and with `2.0` as `2`.
    pub(super) fn word(self, wanted: &str) -> Result<String, ScriptError> {
        let text = self.text(wanted)?;
        let text = text.trim_matches(is_blank);
        let is_decimal =
            text.len() < 40 && text.contains(['.', 'e', 'E']) && !text.starts_with(['e', 'E']);
        let whole = is_decimal
            .then(|| Value::parse(text))
            .flatten()
            .filter(Value::is_whole);
        Ok(whole.map_or_else(|| text.to_owned(), |whole| whole.to_string()))
    }

    /// All of it, with its digits as they were written.
    pub(super) fn json(self) -> Result<Json, ScriptError> {
        if self.is_object() {
            return self
                .fields()?
                .into_iter()
                .map(|(key, item)| Ok((key, item.json()?)))
                .collect::<Result<_, _>>()
                .map(Json::Object);
        }
        match self.list() {
            Some(items) => items.into_iter().map(Self::json).collect(),
            None => {
                serde_json::from_str(self.raw).map_err(|_| self.expected("text with valid escapes"))
            }
        }
    }
}

/// An object's fields with none merged, which a map would do.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
