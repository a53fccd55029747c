//! From a line to its commands: `;` parts them, `#` starts a comment, and quotes shield both.

use super::Command;
use crate::base::syntax::{QUOTES, is_blank, next_word};
use crate::games::is_rule;

/// In bytes. The largest homework tree fits.
pub(crate) const MAX_LINE_BYTES: usize = 256 << 10;

/// The commands of one line, trimmed. A line of no commands, or the last rule of a pasted board, gives none.
pub(crate) fn split(mut line: &str) -> Vec<&str> {
    // The quotes known to have no partner further on, so that none is looked for twice.
    let (mut commands, mut unclosed) = (Vec::new(), Vec::new());
    while !line.is_empty() {
        let (command, rest) = first_command(line, &mut unclosed);
        commands.push(command.trim_matches(is_blank));
        line = rest;
    }
    commands.retain(|command| !command.is_empty() && !is_rule(command));
    commands
}

fn first_command<'a>(line: &'a str, unclosed: &mut Vec<char>) -> (&'a str, &'a str) {
    // A note is prose: `#` is part of it, and so is a `;` that no command follows.
    let is_prose = next_word(&line[..line.floor_char_boundary(80)]).eq_ignore_ascii_case("note");
    let (mut shielded_until, mut starts_word) = (0, true);
    for (index, character) in line.char_indices() {
        let rest = &line[index + character.len_utf8()..];
        match (
            character,
            QUOTES.iter().find(|(open, _)| *open == character),
        ) {
            _ if index < shielded_until => {}
            (';', _) if !is_prose || starts_with_command(rest) => return (&line[..index], rest),
            // `save game #2` names a file.
            ('#', _)
                if rest.starts_with(|next: char| next.is_ascii_digit())
                    && !line[..index].trim().is_empty() => {}
            ('#', _) if starts_word && !is_prose => return (&line[..index], ""),
            (_, Some(&(_, close))) if starts_word && !unclosed.contains(&close) => {
                match rest.find(close) {
                    Some(length) => {
                        shielded_until = line.len() - rest.len() + length + close.len_utf8()
                    }
                    None => unclosed.push(close),
                }
            }
            _ => {}
        }
        starts_word = is_blank(character);
    }
    (line, "")
}

fn starts_with_command(text: &str) -> bool {
    let next = text.split(';').next().unwrap_or_default();
    next.trim_matches(is_blank).is_empty() || Command::read(next).is_ok()
}
