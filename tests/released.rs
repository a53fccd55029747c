//! Every release's answers and saved files, which later releases must keep to.

mod common;

use std::fs;

use common::{Desk, project};
use serde_json::Value;

/// Objects match as subsets, lists in full, and decimals to six places.
fn matches(expected: &Value, real: &Value) -> bool {
    match (expected, real) {
        (Value::Object(expected), Value::Object(real)) => expected
            .iter()
            .all(|(key, expected)| real.get(key).is_some_and(|real| matches(expected, real))),
        (Value::Array(expected), Value::Array(real)) => {
            expected.len() == real.len() && expected.iter().zip(real).all(|(a, b)| matches(a, b))
        }
        (Value::Number(expected), Value::Number(real)) => {
            (expected.as_f64().unwrap() - real.as_f64().unwrap()).abs() < 1e-6
        }
        _ => expected == real,
    }
}

#[test]
fn every_release_gives_the_same_answers() {
    for release in fs::read_dir(project("tests/data/released")).unwrap() {
        let folder = release.unwrap().path();
        for line in fs::read_to_string(folder.join("answers.jsonl"))
            .unwrap()
            .lines()
        {
            let case: Value = serde_json::from_str(line).unwrap();
            let commands = case["run"]
                .as_str()
                .unwrap()
                .replace("FOLDER", folder.to_str().unwrap());
            let answer = Desk::new().last(&commands);
            assert!(matches(&case["expect"], &answer), "{line}\n{answer}");
        }
    }
}
