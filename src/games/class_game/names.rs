//! The names of a game's moves, which may be any text.

use rustc_hash::FxHashSet;

use crate::base::syntax::is_blank;
use crate::base::words::excerpt;
use crate::game::MoveText;

/// Fails unless a person could type each move of an unfinished position.
pub(super) fn check_names(names: &[String]) -> Result<(), String> {
    if names.is_empty() {
        return Err("The game is not over, but there is no action. \
                    End the game here, or give an action such as \"pass\"."
            .into());
    }
    let mut seen = FxHashSet::default();
    for name in names {
        let is_untypable = |sign: char| sign == ';' || sign.is_control();
        if name.is_empty() || name.contains(is_untypable) || name.trim_matches(is_blank) != name {
            return Err(format!(
                "An action is called {:?}, which cannot be typed. \
                 A name needs some text, on one line and with no `;`.",
                excerpt(name)
            ));
        }
        // `A1` and `a1` are read as one.
        let as_read = MoveText::read_any(name).map_or(name.clone(), |text| text.to_string());
        if !seen.insert(as_read) {
            return Err(format!(
                "Two actions have one name, `{}`. Give each its own, and list it once.",
                excerpt(name)
            ));
        }
    }
    Ok(())
}

/// The numbers, words and signs of a name, in lower case. `(0, 1)` and `0,1` have the same.
pub(super) fn parts_of(name: &str) -> Vec<String> {
    let signs: Vec<char> = name.to_lowercase().chars().collect();
    let belong_together = |one: &char, next: &char| {
        one.is_ascii_digit() && next.is_ascii_digit() || one.is_alphabetic() && next.is_alphabetic()
    };
    let is_filler = |sign: char| is_blank(sign) || ",()[]'\"".contains(sign);
    let parts = signs.chunk_by(belong_together);
    let parts = parts.filter(|part| !is_filler(part[0]));
    parts.map(String::from_iter).collect()
}

/// The place of the name that a text is, or else of the only one that has the same parts.
pub(super) fn find_name(names: &[String], text: &str) -> Option<usize> {
    if let Some(exact) = names.iter().position(|name| name == text) {
        return Some(exact);
    }
    let parts = parts_of(text);
    let mut alike = (0..names.len()).filter(|&place| parts_of(&names[place]) == parts);
    alike.next().filter(|_| alike.next().is_none())
}
