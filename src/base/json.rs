//! JSON whose numbers keep all their digits, and whose objects keep their order.
//!
//! `serde_json::Value` does that only with the features `arbitrary_precision` and `preserve_order`.
//! Cargo would turn those on in every program that uses plywise, and change how it reads its own JSON.

use std::fmt;
use std::iter;
use std::ops::Index;

use indexmap::IndexMap;
use num_bigint::BigUint;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Value;

pub(crate) type JsonObject = IndexMap<String, Json>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Json {
    #[default]
    Null,
    Bool(bool),
    /// The number as it is written, such as `0.90`.
    Number(String),
    String(String),
    Array(Vec<Json>),
    Object(JsonObject),
}

/// A value on one line. Every answer is written by this one serializer, which keeps the build short.
pub(crate) fn json_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// An object's keys and values as they are written, with none merged, which a map would do.
pub(crate) fn written_fields(object: &str) -> serde_json::Result<Vec<(String, &RawValue)>> {
    serde_json::Deserializer::from_str(object).deserialize_map(FieldVisitor)
}

struct FieldVisitor;

impl<'de> Visitor<'de> for FieldVisitor {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        Self::read(&json_text(value)).expect("what is written can be read")
    }

    pub(crate) fn read(text: &str) -> serde_json::Result<Self> {
        Self::read_raw(serde_json::from_str(text)?)
    }

    fn read_raw(value: &RawValue) -> serde_json::Result<Self> {
        Ok(match value.get() {
            "null" => Self::Null,
            "true" => Self::Bool(true),
            "false" => Self::Bool(false),
            quoted if quoted.starts_with('"') => Self::String(serde_json::from_str(quoted)?),
            list if list.starts_with('[') => {
                let items: Vec<&RawValue> = serde_json::from_str(list)?;
                let items = items.into_iter().map(Self::read_raw);
                Self::Array(items.collect::<Result<_, _>>()?)
            }
            object if object.starts_with('{') => {
                let mut fields = JsonObject::new();
                for (key, value) in written_fields(object)? {
                    fields.insert(key, Self::read_raw(value)?);
                }
                Self::Object(fields)
            }
            digits => Self::Number(digits.to_owned()),
        })
    }

    /// An object with one field.
    pub(crate) fn field(key: &str, value: impl Into<Self>) -> Self {
        Self::Object([(key.to_owned(), value.into())].into())
    }

    pub(crate) fn is_null(&self) -> bool {
        *self == Self::Null
    }

    /// An object's field.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Object(fields) => fields.get(key),
            _ => None,
        }
    }

    /// Sets an object's field. A new one goes last.
    pub(crate) fn set(&mut self, key: &str, value: impl Into<Self>) {
        if let Self::Object(fields) = self {
            fields.insert(key.to_owned(), value.into());
        }
    }

    /// Sets an object's field only if there is a value for it.
    pub(crate) fn set_some(&mut self, key: &str, value: Option<impl Into<Self>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    /// An object's fields. Anything else has none.
    pub(crate) fn into_fields(self) -> JsonObject {
        match self {
            Self::Object(fields) => fields,
            _ => JsonObject::new(),
        }
    }

    /// The fields of this object, and then those of another.
    pub(crate) fn extended(mut self, more: Self) -> Self {
        if let (Self::Object(fields), Self::Object(more)) = (&mut self, more) {
            fields.extend(more);
        }
        self
    }
}

/// A field that is not there is null.
impl Index<&str> for Json {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        self.get(key).unwrap_or(&Self::Null)
    }
}

/// An item that is not there is null.
impl Index<usize> for Json {
    type Output = Self;

    fn index(&self, place: usize) -> &Self {
        match self {
            Self::Array(items) => items.get(place).unwrap_or(&Self::Null),
            _ => &Self::Null,
        }
    }
}

/// `{}` writes one line with no spaces, and `{:#}` indents.
impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if out.alternate() {
            serde_json::to_string_pretty(self)
        } else {
            serde_json::to_string(self)
        };
        out.write_str(&text.map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Number(digits) => {
                let raw: &RawValue = serde_json::from_str(digits).map_err(S::Error::custom)?;
                raw.serialize(serializer)
            }
            Self::String(text) => serializer.serialize_str(text),
            Self::Array(items) => serializer.collect_seq(items),
            Self::Object(fields) => serializer.collect_map(fields),
        }
    }
}

macro_rules! from_integers {
    ($($integer:ty),+) => {
        $(impl From<$integer> for Json {
            fn from(integer: $integer) -> Self {
                Self::Number(integer.to_string())
            }
        })+
    };
}
from_integers!(i32, u64, usize, BigUint, &BigUint);

/// Null if it is not finite.
impl From<f64> for Json {
    fn from(float: f64) -> Self {
        match serde_json::Number::from_f64(float) {
            Some(number) => Self::Number(number.to_string()),
            None => Self::Null,
        }
    }
}

/// Exact if it is a whole number or a short decimal, and otherwise the nearest float.
impl From<&Value> for Json {
    fn from(value: &Value) -> Self {
        match value.exact_decimal() {
            Some(digits) => Self::Number(digits),
            None => value.to_f64().into(),
        }
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        Self::from(&value)
    }
}

impl From<bool> for Json {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        Self::String(text)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

impl From<&String> for Json {
    fn from(text: &String) -> Self {
        Self::String(text.clone())
    }
}

impl<T: Into<Self>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl From<JsonObject> for Json {
    fn from(fields: JsonObject) -> Self {
        Self::Object(fields)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_digits_and_objects_their_order() {
        let huge = BigUint::from(10_u8).pow(30) + 1_u8;
        let long = Json::field("a", Value::parse("0.123456789012345678"));
        let object = Json::of(&Json::field("z", huge).extended(long));
        assert_eq!(
            object.to_string(),
            r#"{"z":1000000000000000000000000000001,"a":0.123456789012345678}"#
        );
    }

    /// It fails if any crate turns on `arbitrary_precision`.
    #[test]
    fn other_programs_can_read_a_float_in_an_untagged_enum() {
        #[derive(Debug, PartialEq, serde::Deserialize)]
        #[serde(untagged)]
        enum Mark {
            Number(f64),
            Grade(String),
        }
        let marks: Vec<Mark> = serde_json::from_str(r#"[0.5, "B"]"#).unwrap();
        assert_eq!(marks, [Mark::Number(0.5), Mark::Grade("B".into())]);
    }

    #[test]
    fn other_programs_can_read_a_float_in_a_flattened_struct() {
        #[derive(serde::Deserialize)]
        struct Student {
            #[serde(flatten)]
            marks: std::collections::BTreeMap<String, f64>,
        }
        let student: Student = serde_json::from_str(r#"{"essay": 0.5}"#).unwrap();
        assert_eq!(student.marks["essay"], 0.5);
    }
}
