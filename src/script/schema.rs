//! A script as it stands in a file. These types write every script, and the JSON Schema is made from them.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use crate::command::SettingName;

/// A plywise script: a saved game, a replay or a lesson.
#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(title = "plywise script")]
#[expect(dead_code, reason = "only its shape is used")]
enum AnyFile {
    Whole(Box<File>),
    /// Only the moves.
    Bare(Vec<FileStep>),
}

#[derive(Serialize, JsonSchema)]
pub(super) struct File {
    /// The version of this format.
    #[schemars(range(min = 1, max = super::FORMAT))]
    pub format: Option<u64>,
    pub title: Option<String>,
    /// Shown before the first step.
    pub note: Option<String>,
    /// Keys of your own, such as `student`, are kept.
    #[serde(flatten)]
    pub extra: Map<String, Json>,
    /// `scoring`, `classic`, `RxC kN`, `RxC kN scoring` or `tree`. Without it, the game in hand.
    pub game: Option<String>,
    /// A homework tree as nested lists of leaves.
    pub tree: Option<Vec<Json>>,
    /// The first position and its side to move, such as `X../.O./... X`. For a tree, `MAX` or `MIN`.
    pub start: Option<String>,
    /// How numbers name cells.
    #[schemars(extend("enum" = [0, 1, "numpad", null]))]
    pub numbering: Option<Json>,
    pub settings: Option<FileSettings>,
    /// Steps that prepare the game and are not shown.
    pub before: Option<Vec<FileStep>>,
    /// Both sides' moves, and any commands between them.
    #[schemars(with = "Moves")]
    pub moves: Vec<FileStep>,
    /// The moves taken back, in the order that `redo` plays them.
    pub redo: Option<Vec<FileStep>>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its shape is used")]
enum Moves {
    List(Vec<FileStep>),
    /// Such as `b2 a1 c1`.
    Text(String),
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum FileStep {
    Move(FileMove),
    Detailed(Box<DetailedStep>),
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum FileMove {
    /// A cell's name, such as `b2`.
    Name(String),
    /// A cell's number in reading order, or a branch's number in a tree.
    Number(usize),
    /// A row and a column.
    Pair([usize; 2]),
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct DetailedStep {
    /// The side that makes the move. It is checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = ["X", "O", "x", "o", "MAX", "MIN", null]))]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<FileMove>,
    /// With `col`, in place of `move`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub col: Option<usize>,
    /// Whether the computer chose the move, so that `why` explains it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<bool>,
    /// One command. It may not touch a file, ask for input or quit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
    /// Shown before the step runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Fields that the step's JSON answer must have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Map<String, Json>>")]
    pub expect: Option<Json>,
    #[serde(flatten)]
    pub extra: Map<String, Json>,
}

#[derive(Serialize)]
pub(super) struct FileSettings(pub Map<String, Json>);

/// Made from the list of settings, so that a new one cannot be left out.
impl JsonSchema for FileSettings {
    fn schema_name() -> Cow<'static, str> {
        "Settings".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let values = |name: SettingName| match name {
            SettingName::Depth => {
                json!({"anyOf": [{"type": "integer", "minimum": 1}, {"const": "full"}]})
            }
            SettingName::Strength => json!({"type": "string", "examples": name.choices()}),
            SettingName::Seed => json!({"type": "integer", "minimum": 0}),
            SettingName::Playouts => json!({"type": "integer", "minimum": 1}),
            SettingName::Numbering => json!({"enum": [0, 1, "numpad"]}),
            _ => json!({"enum": name.choices()}),
        };
        let properties: Map<String, Json> = SettingName::WORDS
            .iter()
            .map(|&(word, name)| (word.to_owned(), values(name)))
            .collect();
        json_schema!({"type": "object", "properties": properties, "additionalProperties": false})
    }
}

/// The JSON Schema of scripts, as text.
pub(crate) fn schema() -> String {
    format!(
        "{:#}\n",
        SchemaSettings::draft07()
            .into_generator()
            .into_root_schema_for::<AnyFile>()
            .as_value()
    )
}
