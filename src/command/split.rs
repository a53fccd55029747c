//! From a line to its commands: `;` parts them, `#` starts a comment, and quotes shield both.

use super::{Change, Command, Request};
use crate::base::syntax::{QUOTES, is_blank, next_word};
use crate::game::{MoveText, is_rule};

/// In bytes. The largest homework tree fits.
pub(crate) const MAX_LINE_BYTES: usize = 256 << 10;

/// The commands of one line, trimmed. A line of no commands, or the last rule of a pasted board, gives none.
pub(crate) fn split(mut line: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    // The quotes known to have no partner further on, so that none is looked for twice.
    let mut unclosed = Vec::new();
    while !line.is_empty() {
        let (command, rest) = first_command(line, &mut unclosed);
        commands.push(command.trim_matches(is_blank));
        line = rest;
    }
    commands.retain(|command| !command.is_empty() && !is_rule(command));
    commands
}

/// The first command of a line, and the rest of the line after it.
fn first_command<'a>(line: &'a str, unclosed: &mut Vec<char>) -> (&'a str, &'a str) {
    // A note is prose: `#` is part of it, and so is a `;` that no command follows.
    let is_prose = next_word(&line[..line.floor_char_boundary(80)]).eq_ignore_ascii_case("note");
    let mut quoted_until = 0;
    let mut previous = ' ';
    for (index, character) in line.char_indices() {
        let starts_word = is_blank(previous);
        previous = character;
        if index < quoted_until {
            continue;
        }
        let before = &line[..index];
        let after = &line[index + character.len_utf8()..];
        if character == ';' && (!is_prose || starts_with_command(after)) {
            return (before, after);
        }
        if character == '#' && starts_word && !is_prose && !is_part_of_a_name(before, after) {
            return (before, "");
        }
        let quote = QUOTES.iter().find(|(open, _)| *open == character);
        if let Some(&(_, close)) = quote
            && starts_word
            && !unclosed.contains(&close)
        {
            match after.find(close) {
                Some(length) => quoted_until = line.len() - after.len() + length + close.len_utf8(),
                None => unclosed.push(close),
            }
        }
    }
    (line, "")
}

/// Whether a `#` between these texts starts no comment: `save game #2` names a file.
fn is_part_of_a_name(before: &str, after: &str) -> bool {
    after.starts_with(|next: char| next.is_ascii_digit()) && !before.trim().is_empty()
}

fn starts_with_command(text: &str) -> bool {
    let next = text.split(';').next().unwrap_or_default();
    match Command::read(next) {
        // `play on` and `line up three` are more of the note.
        Ok(Command::Request(Request::Change(Change::Move(MoveText::Word(_))))) => false,
        Ok(Command::Request(request)) => !request.move_texts().iter().any(MoveText::is_prose),
        Ok(Command::IoCommand(_)) => true,
        Err(_) => next.trim_matches(is_blank).is_empty(),
    }
}
