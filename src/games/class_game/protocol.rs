//! The lines of JSON that a rules program reads and writes. `docs/rules.md` describes them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::base::Value;
use crate::base::words::excerpt;

/// A float takes 24 at most.
const MAX_NUMBER_BYTES: usize = 400;

/// A position is named by the way to it, so a program need remember nothing.
#[derive(Default, Serialize)]
pub(super) struct RulesQuestion<'a> {
    /// `game`, `position`, `after` or `looks`.
    pub ask: &'static str,
    /// The notation of the position that the line begins at, if that is not the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<&'a str>,
    pub line: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<&'a str>,
    /// Whether the terms are wanted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub terms: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct GameAnswer {
    pub rules: String,
    /// What stands for each side on the board, X's first.
    pub sides: [String; 2],
    pub terms: Vec<String>,
    pub has_chance: bool,
    pub has_estimates: bool,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct ToldPosition {
    #[serde(skip_serializing)]
    pub error: Option<String>,
    /// Equal for equal positions, and only for those.
    pub key: String,
    pub turn: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chances: Vec<WrittenNumber>,
    /// What a finished game is worth to X.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<WrittenNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<WrittenNumber>,
    /// X's counts, and O's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<[Vec<i32>; 2]>,
}

#[derive(Deserialize)]
pub(super) struct AfterAnswer {
    pub positions: Vec<ToldPosition>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(super) struct Looks {
    pub notation: String,
    /// An empty text is an empty cell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A number as it was written, or a fraction in quotes.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct WrittenNumber(Box<RawValue>);

impl RulesQuestion<'_> {
    pub(super) fn written(&self) -> String {
        serde_json::to_string(self).expect("texts can be written as JSON")
    }
}

/// Fails with the program's own error, or with what is wrong with its line.
pub(super) fn read_answer<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Refusal {
        error: String,
    }
    if line.contains(r#""error""#)
        && let Ok(Refusal { error }) = serde_json::from_str(line)
    {
        return Err(error);
    }
    serde_json::from_str(line).map_err(|error| {
        let line = excerpt(line);
        format!("The answer `{line}` does not follow the protocol: {error}.")
    })
}

impl WrittenNumber {
    pub(super) fn of(value: &Value) -> Self {
        let text = value.exact_decimal().unwrap_or(format!("\"{value}\""));
        Self(RawValue::from_string(text).expect("a number or a text is JSON"))
    }

    /// `what` begins a sentence: `The value`.
    pub(super) fn read(&self, what: &str) -> Result<Value, String> {
        let text = self.0.get();
        if let Ok(whole) = text.parse::<i64>() {
            return Ok(Value::whole(whole));
        }
        let part = |part: &str| Value::parse(part).filter(|_| text.len() <= MAX_NUMBER_BYTES);
        let number = match text.trim_matches('"').split_once('/') {
            Some((above, below)) => {
                let below = part(below).filter(|below| !below.is_zero());
                part(above).zip(below).map(|(above, below)| above / below)
            }
            None => part(text.trim_matches('"')),
        };
        number.ok_or_else(|| format!("{what} is {}, which is no number.", excerpt(text)))
    }
}

/// Text from a program, without the signs that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace('\t', "    ")
        .replace(|sign: char| sign.is_control() && sign != '\n', "")
}
