//! What the nodes of a homework tree are called.

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::character::complete::satisfy;
use nom::combinator::recognize;
use rustc_hash::FxHashSet;

use super::subtree::{NodeKind, Subtree};
use crate::base::syntax::{Parsed, skip_blanks};
use crate::game::MoveText;

/// A letter, and then letters, digits, `_` and `'`.
pub(super) fn name(input: &str) -> Parsed<'_, &str> {
    let goes_on = |next: char| next.is_alphanumeric() || "_'".contains(next);
    recognize((satisfy(char::is_alphabetic), take_while(goes_on))).parse(skip_blanks(input))
}

/// The same text for all names that are typed as the same move, such as `B1` and `b1`.
pub(super) fn spelling(name: &str) -> String {
    match MoveText::read_any(name) {
        Ok(text) => text.to_string().to_lowercase(),
        Err(_) => name.to_lowercase(),
    }
}

/// Names the nodes A, B, C, ... level by level, as textbooks do. A node that has a name keeps it.
pub(super) fn name_every_node(tree: &mut Subtree) {
    let given = tree.nodes().into_iter().flat_map(|node| &node.name);
    let taken: FxHashSet<String> = given.map(|name| spelling(name)).collect();
    let mut free = (1..)
        .map(letters)
        .filter(|name| NodeKind::named(name).is_none() && !taken.contains(&spelling(name)));
    for level_to_name in 0..=tree.height() {
        tree.change_each(0, &mut |node, level| {
            if level == level_to_name && node.name.is_none() {
                node.name = free.next();
            }
        });
    }
}

/// A spreadsheet's name for a column: 1 is A, 26 is Z, and 27 is AA.
fn letters(number: usize) -> String {
    if number == 0 {
        return String::new();
    }
    let last = char::from(b'A' + ((number - 1) % 26) as u8);
    format!("{}{last}", letters((number - 1) / 26))
}

/// The branches' numbers in a path such as `2.1`.
pub(super) fn read_path(word: &str) -> Option<Vec<usize>> {
    word.split('.').map(|number| number.parse().ok()).collect()
}
