//! Moves that are written as one text, such as `"b2 a1, c1"`, `"1. f5 d6"` or `"1,1 (2, 2)"`.

use crate::base::syntax::is_blank;
use crate::game::{MoveText, move_number};

/// The text of each move. A comma parts moves, unless it joins a row to its column.
pub(super) fn split_moves(text: &str) -> Vec<&str> {
    let mut is_in_brackets = false;
    let words = text.split(|character: char| {
        match character {
            '(' | '[' => is_in_brackets = true,
            ')' | ']' => is_in_brackets = false,
            _ => {}
        }
        !is_in_brackets && (is_blank(character) || character == ';')
    });
    let mut moves = Vec::new();
    for word in words {
        let word = move_number(word).map_or(word, |(rest, ())| rest);
        let word = word.trim_matches(',');
        if word.starts_with(['(', '[']) || MoveText::read(word).is_ok() {
            moves.push(word);
        } else {
            moves.extend(word.split(',').filter(|part| !part.is_empty()));
        }
    }
    moves
}

/// Whether bare numbers are parted in two ways, as in `1 2, 3 4`, or are just two with a comma.
pub(super) fn may_be_pairs(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let is_bare = text
        .chars()
        .all(|character| is_digit(character) || is_blank(character) || ",;".contains(character));
    if !is_bare {
        return false;
    }
    let gaps: Vec<Gap> = text
        .trim_matches(|character| !is_digit(character))
        .split(is_digit)
        .filter(|gap| !gap.is_empty())
        .map(Gap::of)
        .collect();
    if gaps == [Gap::of(",")] {
        return true;
    }
    // `1,2 3,4` is pairs beyond doubt.
    let is_pair = |word: &str| matches!(MoveText::read(word), Ok(MoveText::RowColumn(..)));
    let is_all_pairs = text.split_whitespace().all(is_pair);
    !is_all_pairs && gaps.iter().any(|gap| *gap != gaps[0])
}

/// What stands between two numbers.
#[derive(PartialEq, Eq)]
struct Gap {
    has_comma: bool,
    has_semicolon: bool,
    has_line_break: bool,
}

impl Gap {
    fn of(text: &str) -> Self {
        Self {
            has_comma: text.contains(','),
            has_semicolon: text.contains(';'),
            has_line_break: text.contains('\n'),
        }
    }
}
