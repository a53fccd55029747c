//! Writing a script: a key to a line and a step to a line, so that it reads and diffs well.

use std::collections::HashSet;

use crate::base::{Json, JsonObject};
use crate::command::Setting;
use crate::game::MoveText;
use crate::games::State;
use crate::script::limits::RULEBOOKS;
use crate::script::read::format::{NEWEST_FORMAT, is_own_key};
use crate::script::read::item::plain_key;
use crate::script::{Mover, Script, Step, StepKind, WrittenVariation};

/// The keys whose lists are written an item to a line.
const LONG_LISTS: [&str; 4] = ["before", "moves", "redo", "variations"];

impl Script {
    pub(crate) fn write(&self) -> String {
        let mut lines = Vec::new();
        for (key, value) in self.fields() {
            let value = match &value {
                Json::Array(items) if LONG_LISTS.contains(&key.as_str()) => on_many_lines(items),
                _ => on_one_line(&value),
            };
            lines.push(format!("  {}: {value}", Json::from(key)));
        }
        if !self.rulebooks.is_empty() {
            let books = Vec::from_iter(self.rulebooks.iter().map(|book| book.write()));
            lines.push(format!(
                "  {RULEBOOKS}: [\n    {}\n  ]",
                books.join(",\n    ")
            ));
        }
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// People's own keys stand among plywise's, so this is built key by key.
    fn fields(&self) -> JsonObject {
        let mut file = Json::field("format", NEWEST_FORMAT);
        file.set_some("title", self.heading.title.as_ref());
        file.set_some("note", self.heading.remarks.note.as_ref());
        let is_reserved = |key: &str| !is_own_key(key);
        file = file.extended(own_keys(&self.heading.remarks.extra, is_reserved).into());
        if let Some(game) = &self.game {
            file.set("game", game.game_name());
            if let Some(tree) = tree_as_json(game) {
                file.set("tree", tree);
                file.set("start", game.side_name(game.turn()));
            }
        }
        file.set_some("start", self.start.as_ref());
        if let Some(numbering) = self.numbering {
            file.set("numbering", Setting::Numbering(numbering).json());
        }
        if !self.settings.is_empty() {
            file.set("settings", settings_as_json(&self.settings));
        }
        if !self.before.is_empty() {
            file.set("before", steps(&self.before));
        }
        file.set("moves", steps(&self.moves));
        file.set("redo", steps(&self.redo));
        if !self.variations.is_empty() {
            let variations = self.variations.iter().map(variation);
            file.set("variations", Json::Array(variations.collect()));
        }
        file.into_fields()
    }
}

/// How the text of a script with no `redo` or `variations` ends, if these are its last steps and
/// others come before them.
pub(crate) fn last_steps(steps: &[Step]) -> String {
    let mut text = String::new();
    for last in steps {
        text += &format!(",\n    {}", on_one_line(&step(last)));
    }
    text + "\n  ],\n  \"redo\": []\n}\n"
}

/// People's own keys. One that is reserved, or is an earlier one in another case, gets `my_` before it.
fn own_keys(extra: &JsonObject, is_reserved: impl Fn(&str) -> bool) -> JsonObject {
    let mut taken: HashSet<String> = extra.keys().map(|key| plain_key(key)).collect();
    let mut seen = HashSet::new();
    let mut renamed = JsonObject::new();
    for (key, value) in extra {
        let mut key = key.clone();
        let is_new = seen.insert(plain_key(&key));
        if !is_new || is_reserved(&key) {
            while !taken.insert(plain_key(&key)) {
                key = format!("my_{}", key.trim());
            }
        }
        renamed.insert(key, value.clone());
    }
    renamed
}

fn variation(variation: &WrittenVariation) -> Json {
    let mut object = Json::Object(JsonObject::new());
    object.set_some("number", variation.number);
    object.set_some("from", variation.from);
    object.set("after", variation.after);
    object.set("moves", steps(&variation.moves));
    object
}

impl Setting {
    /// A number as a number, and anything else as it is typed.
    pub(crate) fn json(&self) -> Json {
        let text = self.to_string();
        if let Self::Exploration(constant) = self {
            return constant.to_f64().into();
        }
        match text.parse::<u64>() {
            Ok(number) if !matches!(self, Self::Strength(_)) => number.into(),
            _ => text.into(),
        }
    }
}

fn settings_as_json(settings: &[Setting]) -> Json {
    let mut object = Json::Object(JsonObject::new());
    for setting in settings {
        let value = match setting.json() {
            // A float would round `sqrt2` or a long decimal.
            Json::Number(digits) if digits != setting.to_string() => setting.to_string().into(),
            exact => exact,
        };
        object.set(&setting.name().to_string(), value);
    }
    object
}

/// A game that has no board is a tree. It is nested lists if JSON can say it, and else its text.
pub(crate) fn tree_as_json(state: &State) -> Option<Json> {
    if !state.is_written_tree() {
        return None;
    }
    let notation = state.notation();
    Some(Json::read(&notation).unwrap_or_else(|_| notation.into()))
}

fn steps(steps: &[Step]) -> Json {
    Json::Array(steps.iter().map(step).collect())
}

fn step(step: &Step) -> Json {
    if let Some(move_text) = step.plain_move() {
        return move_as_json(move_text);
    }
    let mut object = Json::Object(JsonObject::new());
    match &step.kind {
        StepKind::Move {
            move_text,
            player,
            by,
        } => {
            object.set_some("player", player.map(|side| side.to_string()));
            object.set("move", move_as_json(move_text));
            if *by == Mover::Computer {
                object.set("computer", true);
            }
        }
        StepKind::Run(text, _) => object.set("run", text),
        StepKind::Nothing => {}
    }
    if !step.computer_settings.is_empty() {
        object.set("chosen_with", settings_as_json(&step.computer_settings));
    }
    object.set_some("note", step.remarks.note.as_ref());
    object.set_some("expect", step.expect.clone());
    object.extended(own_keys(&step.remarks.extra, |_| false).into())
}

fn move_as_json(move_text: &MoveText) -> Json {
    match move_text {
        MoveText::Number(number) => (*number).into(),
        MoveText::RowColumn(row, col) => Json::of(&[row, col]),
        name => name.to_string().into(),
    }
}

fn on_many_lines(items: &[Json]) -> String {
    if items.is_empty() {
        return "[]".into();
    }
    let lines: Vec<String> = items.iter().map(on_one_line).collect();
    format!("[\n    {}\n  ]", lines.join(",\n    "))
}

/// With a space after each comma and colon.
fn on_one_line(value: &Json) -> String {
    match value {
        Json::Array(items) => {
            let items: Vec<String> = items.iter().map(on_one_line).collect();
            format!("[{}]", items.join(", "))
        }
        Json::Object(fields) => {
            let fields: Vec<String> = fields
                .iter()
                .map(|(key, value)| format!("{}: {}", Json::from(key), on_one_line(value)))
                .collect();
            format!("{{{}}}", fields.join(", "))
        }
        _ => value.to_string(),
    }
}
