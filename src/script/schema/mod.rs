//! The JSON Schema of scripts. It is made from the reader's own lists of keys, settings and
//! commands, and tests/program/schema.rs holds the two to each other.

mod patterns;

use serde_json::{Value as Schema, json};

use self::patterns::{any_case, has, lacks, no_slips, object, one_of_words, only, whole_number};
use super::limits::MAX_STEPS;
use super::read::format::{NEWEST_FORMAT, file_keys, is_setting};
use super::read::steps::STEP_KEYS;
use crate::command::{COMMANDS, Command, SettingName, Takes};

/// Other spellings of settings' values. Each counts for the settings that read it.
const OTHER_SPELLINGS: [&str; 5] = ["alpha-beta", "center", "off", "sqrt 2", "sqrt(2)"];

/// The JSON Schema of scripts, as text.
pub(crate) fn schema() -> String {
    let games = json!({"type": "array", "minItems": 1, "items": {"anyOf": [named("game"), named("stepList")]}});
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "plywise script",
        "description": "A saved game, a replay or a lesson, or a list of them.",
        "anyOf": [
            named("game"),
            named("stepList"),
            games,
            {"type": "object", "required": ["games"], "properties": {"games": games}, "allOf": [lacks("moves")]},
        ],
        "definitions": {
            "game": game(),
            "sinceFormat2": since_format_2(),
            "variation": variation(),
            "steps": {"anyOf": [named("stepList"), {"type": ["string", "integer"]}]},
            "stepList": {"type": "array", "maxItems": MAX_STEPS, "items": {"anyOf": [named("move"), named("step")]}},
            "onlyMoves": {"allOf": [named("steps"), {"items": {"anyOf": [{"not": {"type": "object"}}, has("move"), has("row"), has("run")]}}]},
            "step": step(),
            "move": written_move(),
            "cell": cell(),
            "index": whole_number(0, u64::MAX),
            "text": {"type": ["string", "number"]},
            "settings": settings(),
        },
    });
    format!("{schema:#}\n")
}

fn named(definition: &str) -> Schema {
    json!({"$ref": format!("#/definitions/{definition}")})
}

fn game() -> Schema {
    let text_or_list = json!({"type": ["string", "number", "array"]});
    let format = json!({"anyOf": [
        {"type": "integer", "minimum": 1, "maximum": NEWEST_FORMAT},
        {"type": "string", "pattern": only(&format!(r"[1-{NEWEST_FORMAT}](\.0*)?"))},
    ]});
    let mut game = object(
        "game",
        vec![
            (
                "format",
                "The version of this format. Without it, 1.",
                format,
            ),
            ("title", "Shown before the first step.", named("text")),
            ("note", "Shown before the first step.", named("text")),
            (
                "game",
                "A game as `new` takes it. Without it, the current game.",
                json!({"type": "string"}),
            ),
            (
                "tree",
                "A homework tree, as nested lists or as its text.",
                text_or_list.clone(),
            ),
            (
                "start",
                "The first position and its side to move. For a tree, MAX or MIN.",
                text_or_list,
            ),
            (
                "numbering",
                "How numbers name cells.",
                setting_value(SettingName::Numbering),
            ),
            ("settings", "Settings by name.", named("settings")),
            (
                "before",
                "Steps that prepare the game and are not shown.",
                named("steps"),
            ),
            (
                "moves",
                "Both sides' moves, and any commands between them.",
                named("steps"),
            ),
            (
                "rulebooks",
                "From format 3, what the rules of a class's own game answered. `save` and `record` write it.",
                json!({}),
            ),
            (
                "redo",
                "The moves taken back, in the order that `redo` plays them.",
                named("onlyMoves"),
            ),
        ],
    );
    let mut keys = own_keys(1);
    for format in 2..=NEWEST_FORMAT {
        let then = json!({"allOf": [named("sinceFormat2"), own_keys(format)]});
        keys = json!({"if": states_format(format), "then": then, "else": keys});
    }
    game["allOf"] = json!([has("moves"), keys]);
    game
}

fn states_format(format: u64) -> Schema {
    let in_quotes = json!({"type": "string", "pattern": only(&format!(r"{format}(\.0*)?"))});
    let number = json!({"anyOf": [{"const": format}, in_quotes]});
    json!({"allOf": [has("format"), {"patternProperties": {only(&any_case(["format"])): number}}]})
}

fn since_format_2() -> Schema {
    let list = json!({"type": "array", "items": named("variation")});
    object(
        "sinceFormat2",
        vec![("variations", "The game's other lines.", list)],
    )
}

/// A key of a person's own is neither a slip nor the name of a setting.
fn own_keys(format: u64) -> Schema {
    let keys = file_keys(format);
    let is_refused = |name: &&str| is_setting(name, format) && !keys.known.contains(name);
    let settings = only(&any_case(SettingName::names().filter(is_refused)));
    json!({"allOf": [no_slips(&keys), {"propertyNames": {"not": {"pattern": settings}}}]})
}

fn variation() -> Schema {
    let number = whole_number(1, u64::MAX);
    let mut variation = object(
        "variation",
        vec![
            ("number", "Its number in `variations`.", number.clone()),
            (
                "from",
                "The number of the earlier variation that it branches off.",
                number,
            ),
            (
                "after",
                "How many moves it shares with the line that it branches off.",
                named("index"),
            ),
            ("moves", "Its own moves.", named("onlyMoves")),
        ],
    );
    variation["additionalProperties"] = false.into();
    variation["allOf"] = json!([has("after"), has("moves")]);
    variation
}

fn written_move() -> Schema {
    let pair = json!({"type": "array", "minItems": 2, "maxItems": 2, "items": named("index")});
    json!({
        "description": "A move's name, a cell's number, or a row and a column.",
        "anyOf": [{"type": "string", "pattern": r"\S"}, {"type": "integer", "minimum": 0}, pair, named("cell")],
    })
}

fn cell_fields() -> Vec<(&'static str, &'static str, Schema)> {
    vec![
        (
            "row",
            "With `col`, in place of a move's name.",
            named("index"),
        ),
        (
            "col",
            "With `row`, in place of a move's name.",
            named("index"),
        ),
        ("column", "The same as `col`.", named("index")),
    ]
}

fn has_row_and_column() -> Schema {
    json!({"allOf": [has("row"), {"oneOf": [has("col"), has("column")]}]})
}

fn cell() -> Schema {
    let mut cell = object("cell", cell_fields());
    cell["additionalProperties"] = false.into();
    cell["allOf"] = json!([has_row_and_column()]);
    cell
}

fn step() -> Schema {
    let truth = json!({"anyOf": [{"type": "boolean"}, one_of_words(&["true", "false"])]});
    let mut fields = vec![
        ("move", "A move.", named("move")),
        (
            "player",
            "The side that makes the move. It is checked.",
            one_of_words(&["x", "o", "max", "min"]),
        ),
        (
            "computer",
            "Whether the computer chose the move, so that `why` explains it.",
            truth,
        ),
        (
            "chosen_with",
            "The computer's settings then, where they are not the script's.",
            named("settings"),
        ),
        (
            "run",
            "One command. It may not touch a file, ask for input or quit.",
            command(),
        ),
        ("note", "Shown before the step runs.", named("text")),
        (
            "expect",
            "Fields that the step's JSON answer must have.",
            json!({"type": "object"}),
        ),
    ];
    fields.extend(cell_fields());
    let no_cell = json!({"allOf": [lacks("row"), lacks("col"), lacks("column")]});
    let only_known_keys =
        json!({"propertyNames": {"pattern": only(&any_case(STEP_KEYS.known.iter().copied()))}});
    let kinds = json!([
        {"allOf": [has("move"), no_cell, lacks("run")]},
        {"allOf": [has_row_and_column(), lacks("move"), lacks("run")]},
        {"allOf": [has("run"), lacks("move"), no_cell]},
        {"allOf": [
            {"anyOf": [has("note"), has("expect")]},
            only_known_keys, no_cell, lacks("move"), lacks("run"), lacks("player"), lacks("computer"),
        ]},
    ]);
    let mut step = object("step", fields);
    step["allOf"] = json!([
        no_slips(&STEP_KEYS),
        {"anyOf": kinds},
        {"anyOf": [lacks("chosen_with"), has("computer")]},
    ]);
    step
}

/// Any command but those that reach outside the game.
fn command() -> Schema {
    let mut names = Vec::new();
    for entry in COMMANDS.iter() {
        if let Ok(Command::IoCommand(_)) = Command::read(entry.example) {
            names.push(entry.name);
            names.extend(entry.aliases);
        }
    }
    let refused = format!(r"^\s*{}(\s|;|$)", any_case(names));
    json!({"type": ["string", "integer"], "pattern": r"\S", "not": {"type": "string", "pattern": refused}})
}

fn settings() -> Schema {
    let mut fields = Vec::new();
    for &(word, name) in SettingName::WORDS {
        let info = name.info();
        let value = json!({"anyOf": [setting_value(name), one_of_words(&["default"])]});
        for &key in [word].iter().chain(info.aliases) {
            fields.push((key, info.summary, value.clone()));
        }
    }
    let mut settings = object("settings", fields);
    settings["additionalProperties"] = false.into();
    settings
}

fn setting_value(name: SettingName) -> Schema {
    let mut words = name.choices();
    words.retain(|word| !OTHER_SPELLINGS.contains(word));
    words.extend(
        OTHER_SPELLINGS
            .into_iter()
            .filter(|word| name.read(word).is_ok()),
    );
    let mut forms = Vec::new();
    if !words.is_empty() {
        forms.push(one_of_words(&words));
    }
    for number in words.iter().filter_map(|word| word.parse::<u64>().ok()) {
        forms.push(json!({"const": number}));
    }
    match name.info().takes {
        Takes::WordsOnly => {}
        Takes::WholeNumber { min, max } => forms.push(whole_number(min, max)),
        Takes::Number => {
            forms.push(json!({"type": "number", "minimum": 0}));
            forms.push(json!({"type": "string", "pattern": only(r"[0-9]*\.?[0-9]+")}));
        }
        Takes::TwoNumbers | Takes::Formula => forms.push(named("text")),
    }
    json!({"anyOf": forms})
}
