//! A script as it stands in a file. The JSON Schema is made from these types.

#![expect(dead_code, reason = "only the types' shapes are used")]

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value as Json, json};

use crate::command::SettingName;

/// A plywise script: a saved game, a replay or a lesson.
#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(title = "plywise script")]
enum AnyFile {
    Whole(Box<File>),
    /// Only the moves.
    Bare(Vec<FileStep>),
}

#[derive(JsonSchema)]
struct File {
    /// The version of this format.
    #[schemars(range(min = 1, max = super::format::NEWEST_FORMAT))]
    format: Option<u64>,
    title: Option<String>,
    /// Shown before the first step.
    note: Option<String>,
    /// Keys of your own, such as `student`, are kept.
    #[serde(flatten)]
    extra: Map<String, Json>,
    /// `scoring`, `classic`, `RxC kN`, `RxC kN scoring` or `tree`. Without it, the game in hand.
    game: Option<String>,
    /// A homework tree as nested lists of leaves.
    tree: Option<Vec<Json>>,
    /// The first position and its side to move, such as `X../.O./... X`. For a tree, `MAX` or `MIN`.
    start: Option<String>,
    /// How numbers name cells.
    #[schemars(extend("enum" = [0, 1, "numpad", null]))]
    numbering: Option<Json>,
    settings: Option<FileSettings>,
    /// Steps that prepare the game and are not shown.
    before: Option<Vec<FileStep>>,
    /// Both sides' moves, and any commands between them.
    #[schemars(with = "Moves")]
    moves: Vec<FileStep>,
    /// The moves taken back, in the order that `redo` plays them.
    redo: Option<Vec<FileStep>>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum Moves {
    List(Vec<FileStep>),
    /// Such as `b2 a1 c1`.
    Text(String),
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum FileStep {
    Move(FileMove),
    Detailed(Box<DetailedStep>),
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum FileMove {
    /// A cell's name, such as `b2`.
    Name(String),
    /// A cell's number in reading order, or a branch's number in a tree.
    Number(usize),
    /// A row and a column.
    Pair([usize; 2]),
}

#[derive(JsonSchema)]
struct DetailedStep {
    /// The side that makes the move. It is checked.
    #[schemars(extend("enum" = ["X", "O", "x", "o", "MAX", "MIN", null]))]
    player: Option<String>,
    r#move: Option<FileMove>,
    /// With `col`, in place of `move`.
    row: Option<usize>,
    col: Option<usize>,
    /// Whether the computer chose the move, so that `why` explains it.
    computer: Option<bool>,
    /// One command. It may not touch a file, ask for input or quit.
    run: Option<String>,
    /// Shown before the step runs.
    note: Option<String>,
    /// Fields that the step's JSON answer must have.
    #[schemars(with = "Option<Map<String, Json>>")]
    expect: Option<Json>,
    #[serde(flatten)]
    extra: Map<String, Json>,
}

struct FileSettings;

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
