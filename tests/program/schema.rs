//! The schema accepts and refuses what the reader does. Python's `jsonschema` is the judge.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Run, Sandbox, files_in, last, project};

const VALIDATE: &str = "
import json, sys, jsonschema
schema = json.load(open('schema.json'))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
for line in sys.stdin:
    print(json.dumps(validator.is_valid(json.loads(line))))
";

/// One file to a line. None has a fault that only playing it would find.
const FILES: &str = r#"[]
["b2", 1, [3, 3], {"row": 1, "column": 2}, {"move": {"ROW": "4", "col": 4.0}}]
[{"Move": "b2", "PLAYER": " x ", "computer": "True", "time": 3, "run": null}]
[{"move": "b2", "computer": true, "chosen_with": {"depth": 1}}]
[{"move": "b2", "chosen_with": {"depth": 1}}]
[{"note": "n"}, {"expect": {}}, {"run": "hint", "mine": 1}, {"run": 6, "player": "X"}]
[{"note": "n", "mine": 1}]
[{"note": "n", "player": "X"}]
[{}]
[{"move": "b2", "run": "hint"}]
[{"move": "b2", "row": 1, "col": 1}]
[{"row": 1}]
[{"row": 1, "col": 1, "column": 1}]
[{"move": {"row": 1, "col": 1, "mine": 1}}]
[{"move": "b2", "player": "Z"}]
[{"move": "b2", "palyer": "X"}]
[{"move": "b2", "side": "X"}]
[{"move": "b2", "computer": 1}]
[{"move": "b2", "expect": 1}]
[{"move": "b2", "note": ["n"]}]
[{"run": " SAVE x"}]
[{"run": "q"}]
[{"run": "quiz"}]
[{"run": ""}]
[{"run": "resume"}]
[{"run": "reset"}]
["b2", null]
["b2", -1]
["b2", 2.5]
["b2", true]
["b2", ""]
["b2", [1, 2, 3]]
"b2"
{}
{"moves": null}
{"moves": {}}
{"MOVES": "b2 a1", "Title": 7, "start": null, "name": "N", "$schema": "s"}
{"moves": 6, "before": "a1", "redo": "d4"}
{"moves": [], "redo": [{"note": "n"}]}
{"moves": [], "title": []}
{"moves": [], "game": 3}
{"moves": [], "game": "classic", "start": [["X", "", ""], ["", "", ""], ["", "", ""]]}
{"moves": [], "game": "tree", "tree": "A[B=1, C=2]", "start": "min"}
{"moves": [], "tree": [[1, 2], 3]}
{"moves": [], "tree": true}
{"moves": [], "numbering": "Numpad"}
{"moves": [], "numbering": "0"}
{"moves": [], "numbering": 2}
{"moves": [], "format": "1"}
{"moves": [], "format": 2.0}
{"moves": [], "format": 0}
{"moves": [], "format": 99}
{"moves": [], "moevs": []}
{"moves": [], "gam": "classic"}
{"moves": [], "First_Player": "o"}
{"moves": [], "Depth": 2}
{"moves": [], "level": 2}
{"moves": [], "table": 2, "variations": "none", "variation": 1}
{"moves": [], "format": 2, "table": 2}
{"moves": [], "format": 2, "variation": 1}
{"moves": [], "format": 3, "table": 2}
{"moves": [], "format": 3, "variations": "none"}
{"moves": "b2", "format": "3", "variations": [{"after": 0, "moves": "a1"}]}
{"moves": [], "format": 2, "variations": "none"}
{"moves": [], "format": 2, "variations": null}
{"moves": "b2", "format": 2, "variations": [{"number": 1, "after": 0, "moves": "a1 a2"}, {"FROM": 1, "after": "1", "moves": ["a3"]}]}
{"moves": "b2", "format": 2, "variations": [{"moves": "a1"}]}
{"moves": "b2", "format": 2, "variations": [{"after": 0}]}
{"moves": "b2", "format": 2, "variations": [{"after": 0, "moves": "a1", "mine": 1}]}
{"moves": "b2", "format": 2, "variations": [{"after": 0, "moves": "a1", "number": 0}]}
{"moves": "b2", "format": 2, "variations": [["a1"]]}
{"moves": [], "settings": []}
{"moves": [], "settings": {"LEVEL": "3", "search": "Alpha-Beta", "order": "center"}}
{"moves": [], "settings": {"colour": "red"}}
{"moves": [], "settings": {"playouts": 100000000000}}
[{"moves": ["b2"]}, ["a1"]]
[["b2", "a1"], ["c3"]]
{"games": [{"moves": ["b2"]}]}
{"games": []}
[{"moves": ["b2"]}, {"moevs": []}]"#;

/// Each setting with values of every kind, right and wrong.
fn files_with_settings() -> Vec<Value> {
    let values = json!([
        null,
        "DEFAULT",
        true,
        0,
        1,
        "2",
        3.0,
        [],
        "on",
        "off",
        "none",
        "Full",
        "x",
        "random",
        "sqrt2",
        0.5,
        -1
    ]);
    let mut files = Vec::new();
    for (name, usual) in last("show settings").as_object().unwrap() {
        for value in values.as_array().unwrap().iter().chain([usual]) {
            // Only the reader can tell a formula from other text.
            if name != "strength" || !value.is_string() {
                files.push(json!({"moves": [], "settings": {name: value}}));
            }
        }
    }
    files
}

fn kept_files() -> Vec<Value> {
    let mut paths = files_in(&project("scripts"));
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    paths.extend((1..=3).map(|format| project(&format!("tests/data/format-{format}.json"))));
    let read = |path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    paths.into_iter().map(read).collect()
}

#[test]
#[ignore = "needs Python with jsonschema"]
fn the_schema_agrees_with_the_reader() {
    let mut files: Vec<Value> = FILES
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    files.extend(files_with_settings());
    files.extend(kept_files());

    let sandbox = Sandbox::new();
    sandbox.write("schema.json", sandbox.run(&["schema"]).out);
    let lines: Vec<String> = files.iter().map(Value::to_string).collect();
    let judged = Run::with_input(sandbox.tool("python3", &["-c", VALIDATE]), lines.join("\n"));
    assert_eq!(judged.status, 0, "{}", judged.err);
    assert_eq!(judged.json().len(), files.len());

    let mut disagreements = Vec::new();
    for (file, is_valid) in lines.iter().zip(judged.json()) {
        sandbox.write("f.json", file);
        let run = sandbox.run(&["replay", "--json", "--numbering", "1", "f.json"]);
        if is_valid != (run.status == 0) {
            disagreements.push(format!("{file}: the schema says {is_valid}. {}", run.err));
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}
