//! Comparing the program's JSON answers with expected ones.
//!
//! Objects match as subsets, lists in full, whole numbers exactly, and decimals to six places. The JSON is kept as
//! text, because `serde_json::Value` rounds whole numbers past 64 bits.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::sandbox::Sandbox;

/// One line of a file of cases: commands, and what the last answer must match.
#[derive(Deserialize)]
struct Case<'a> {
    run: String,
    #[serde(borrow)]
    expect: &'a RawValue,
}

/// Runs every case of a `.jsonl` file, and lists all that fail. `FOLDER` in a command stands for the file's folder.
#[track_caller]
pub fn check_cases(file: &Path) {
    let folder = file.parent().unwrap().to_str().unwrap();
    let lines = fs::read_to_string(file).unwrap();
    assert!(!lines.is_empty(), "{} has no cases", file.display());

    let mut failures = Vec::new();
    for (index, line) in lines.lines().enumerate() {
        let case: Case = serde_json::from_str(line).unwrap();
        let commands = case.run.replace("FOLDER", folder);
        if let Err(failure) = check(&commands, case.expect) {
            failures.push(format!("line {}: {commands}\n  {failure}", index + 1));
        }
    }
    assert!(
        failures.is_empty(),
        "{} of the cases in {} fail:\n{}",
        failures.len(),
        file.display(),
        failures.join("\n")
    );
}

/// Runs one case, whose expected answer is given as JSON text.
#[track_caller]
pub fn assert_answer(commands: &str, expected: &str) {
    if let Err(failure) = check(commands, raw(expected)) {
        panic!("{commands}\n  {failure}");
    }
}

fn check(commands: &str, expected: &RawValue) -> Result<(), String> {
    let run = Sandbox::new().pipe(&["--json"], commands);
    if run.status != 0 {
        return Err(format!("status {}: {}", run.status, run.err.trim_end()));
    }
    let last_answer = run.out.lines().last().ok_or("no answer")?;
    compare("answer", expected, raw(last_answer))
}

/// Describes the first difference. `place` says where in the answer the two values stand.
fn compare(place: &str, expected: &RawValue, real: &RawValue) -> Result<(), String> {
    if let (Some(expected), Some(real)) = (as_object(expected), as_object(real)) {
        for (key, expected) in expected {
            let place = format!("{place}.{key}");
            let real = real.get(&key).ok_or(format!("{place} is missing"))?;
            compare(&place, expected, real)?;
        }
        return Ok(());
    }
    if let (Some(expected), Some(real)) = (as_list(expected), as_list(real))
        && expected.len() == real.len()
    {
        for (index, (expected, real)) in expected.into_iter().zip(real).enumerate() {
            compare(&format!("{place}[{index}]"), expected, real)?;
        }
        return Ok(());
    }
    if is_same_scalar(expected.get(), real.get()) {
        Ok(())
    } else {
        Err(format!("{place} should be {expected}, but is {real}"))
    }
}

fn is_same_scalar(expected: &str, real: &str) -> bool {
    // A float holds every whole number of up to 15 digits. A longer one must be written out in full.
    if is_whole_number(expected) && (is_whole_number(real) || expected.len() > 15) {
        return expected == real;
    }
    if let (Ok(expected), Ok(real)) = (expected.parse::<f64>(), real.parse::<f64>()) {
        return (expected - real).abs() < 1e-6;
    }
    // One string can be written with different escapes.
    let read = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    read(expected) == read(real)
}

fn is_whole_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn raw(json: &str) -> &RawValue {
    serde_json::from_str(json).unwrap()
}

fn as_object(json: &RawValue) -> Option<BTreeMap<String, &RawValue>> {
    serde_json::from_str(json.get()).ok()
}

fn as_list(json: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(json.get()).ok()
}

#[test]
fn matching_is_neither_too_strict_nor_too_loose() {
    for (expected, real, should_match) in [
        (
            r#"{"a": [{"b": 1}]}"#,
            r#"{"a":[{"b":1,"c":2}],"d":3}"#,
            true,
        ),
        (r#"{"a": null}"#, "{}", false),
        ("[1]", "[1,2]", false),
        ("0.333333", "0.3333333333", true),
        ("0.333331", "0.3333333333", false),
        ("4.0", "4", true),
        ("4", r#""4""#, false),
        ("138879579704209680022", "138879579704209680022", true),
        ("138879579704209680022", "138879579704209680023", false),
        ("138879579704209680022", "1.3887957970420968e20", false),
        (r#""\u00e9""#, r#""é""#, true),
    ] {
        let outcome = compare("answer", raw(expected), raw(real));
        assert_eq!(outcome.is_ok(), should_match, "{expected} and {real}");
    }
}
