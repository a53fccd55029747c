//! Pieces of a JSON Schema that say what the reader forgives.

use serde_json::{Map, Value as Schema, json};

use crate::script::read::keys::{KeySet, NO_SLIPS};

/// A pattern for any of these words, in any case. A schema's patterns have no flag for that.
pub(super) fn any_case<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let letter = |character: char| match character {
        'a'..='z' => format!("[{character}{}]", character.to_ascii_uppercase()),
        '?' | '(' | ')' => format!("[{character}]"),
        other => other.to_string(),
    };
    let word = |word: &str| word.chars().map(letter).collect::<String>();
    let words: Vec<String> = words.into_iter().map(word).collect();
    format!("({})", words.join("|"))
}

/// A pattern for a whole text, which may have spaces around it.
pub(super) fn only(pattern: &str) -> String {
    format!(r"^\s*{pattern}\s*$")
}

/// One of these words. The list is for editors to offer.
pub(super) fn one_of_words(words: &[&str]) -> Schema {
    let pattern = only(&any_case(words.iter().copied()));
    json!({"anyOf": [{"enum": words}, {"type": "string", "pattern": pattern}]})
}

/// A whole number, which may be in quotes.
pub(super) fn whole_number(min: u64, max: u64) -> Schema {
    let digits = if min == 0 { "[0-9]+" } else { "0*[1-9][0-9]*" };
    json!({"anyOf": [
        {"type": "integer", "minimum": min, "maximum": max},
        {"type": "string", "pattern": only(&format!(r"{digits}(\.0*)?"))},
    ]})
}

/// Holds for an object that has this key, and not as null.
pub(super) fn has(key: &str) -> Schema {
    json!({"not": {"patternProperties": {only(&any_case([key])): {"type": "null"}}}})
}

pub(super) fn lacks(key: &str) -> Schema {
    json!({"patternProperties": {only(&any_case([key])): {"type": "null"}}})
}

/// The object that stands under `definitions` by this name. Each field has its key, its
/// description and its schema. A key may be in any case, and its value may be null.
pub(super) fn object(name: &str, fields: Vec<(&str, &str, Schema)>) -> Schema {
    let mut properties = Map::new();
    let mut in_any_case = Map::new();
    for (key, description, schema) in fields {
        let field = json!({"description": description, "anyOf": [schema, {"type": "null"}]});
        properties.insert(key.into(), field);
        let same = json!({"$ref": format!("#/definitions/{name}/properties/{key}")});
        in_any_case.insert(only(&any_case([key])), same);
    }
    json!({"type": "object", "properties": properties, "patternProperties": in_any_case})
}

/// Holds for an object with no key that is another name for a known one, or one letter away from it.
pub(super) fn no_slips(keys: &KeySet) -> Schema {
    let misnomers = keys
        .misnomers
        .iter()
        .flat_map(|(_, names)| names.split(' '));
    let loosely = |name: &str| {
        let letters: Vec<String> = name.chars().map(String::from).collect();
        let each: Vec<String> = letters
            .iter()
            .map(|letter| any_case([letter.as_str()]))
            .collect();
        each.join("[-_ ]*").replace(['(', ')'], "")
    };
    let mut slips: Vec<String> = misnomers.map(loosely).collect();
    slips.extend(keys.known.iter().flat_map(|key| one_letter_away(key)));
    let allowed = any_case(keys.known.iter().copied().chain(NO_SLIPS));
    json!({"propertyNames": {"anyOf": [
        {"pattern": only(&allowed)},
        {"not": {"pattern": only(&format!("({})", slips.join("|")))}},
    ]}})
}

/// Patterns for the word with a letter added, changed, left out, or swapped with the next.
fn one_letter_away(word: &str) -> Vec<String> {
    let mut patterns = vec![format!("{word}.")];
    for place in 0..word.len() {
        let (before, rest) = word.split_at(place);
        let (letter, after) = rest.split_at(1);
        patterns.push(format!("{before}(.{letter}|.?){after}"));
        if let Some((next, end)) = after.split_at_checked(1) {
            patterns.push(format!("{before}{next}{letter}{end}"));
        }
    }
    patterns
}
