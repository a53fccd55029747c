//! From JSON as people write it to strict JSON.

use crate::base::syntax::is_blank;
use crate::base::words::grouped;
use crate::script::ScriptError;
use crate::script::limits::{MAX_VALUES, RULEBOOKS};

const MAX_NESTING: usize = 64;
/// A fence of backticks comes with text that was copied from a chat or a forum.
const LINE_COMMENTS: [&str; 3] = ["//", "#", "```"];

pub(in crate::script) struct Tidied {
    pub json: String,
    pub had_comments: bool,
}

/// Turns comments, trailing commas and odd spaces into blanks, so that no line or column moves.
pub(in crate::script) fn tidy(text: &str) -> Result<Tidied, ScriptError> {
    let mut tidier = Tidier::default();
    match tidier.read(text) {
        Ok(()) => Ok(Tidied {
            json: tidier.strict,
            had_comments: tidier.had_comments,
        }),
        Err(message) => {
            let line = tidier.strict.split('\n').count();
            Err(ScriptError::new(message).on_line(line))
        }
    }
}

#[derive(Default)]
struct Tidier {
    strict: String,
    had_comments: bool,
    nesting: usize,
    values: usize,
    is_in_answers: bool,
    /// Whether the last token ended a value.
    is_after_value: bool,
    /// Where the last token is, if it was a comma after a value.
    comma: Option<usize>,
}

impl Tidier {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            if let Some(length) = ignored_length(rest)? {
                self.had_comments |= !is_blank(first);
                self.blank_out(&rest[..length]);
                rest = &rest[length..];
                continue;
            }
            let length = match first {
                '"' => string_length(rest),
                _ => first.len_utf8(),
            };
            if first == '"' && self.nesting == 1 {
                self.is_in_answers = &rest[..length] == RULEBOOKS;
            }
            self.check_limits(first)?;
            self.drop_trailing_comma(first);
            self.strict.push_str(&rest[..length]);
            rest = &rest[length..];
        }
        Ok(())
    }

    fn blank_out(&mut self, ignored: &str) {
        for character in ignored.chars() {
            self.strict.push(if character == '\n' { '\n' } else { ' ' });
        }
    }

    fn drop_trailing_comma(&mut self, next: char) {
        if let (Some(comma), ']' | '}') = (self.comma, next) {
            self.strict.replace_range(comma..=comma, " ");
        }
        self.comma = (next == ',' && self.is_after_value).then_some(self.strict.len());
        self.is_after_value = !matches!(next, '[' | '{' | ',');
    }

    fn check_limits(&mut self, next: char) -> Result<(), String> {
        match next {
            '[' | '{' => {
                self.nesting += 1;
                self.values += usize::from(!self.is_in_answers);
            }
            ']' | '}' => self.nesting = self.nesting.saturating_sub(1),
            ',' => self.values += usize::from(!self.is_in_answers),
            _ => {}
        }
        if self.nesting > MAX_NESTING {
            return Err(format!(
                "The file is nested too deeply: the limit is {MAX_NESTING} levels."
            ));
        }
        if self.values > MAX_VALUES {
            return Err(format!(
                "The file has too many values: the limit is {}. Split it.",
                grouped(MAX_VALUES)
            ));
        }
        Ok(())
    }
}

/// The bytes of the comment or the blank that `text` starts with, if it starts with one.
fn ignored_length(text: &str) -> Result<Option<usize>, String> {
    if LINE_COMMENTS.iter().any(|mark| text.starts_with(mark)) {
        return Ok(Some(text.find('\n').unwrap_or(text.len())));
    }
    if let Some(comment) = text.strip_prefix("/*") {
        return match comment.find("*/") {
            Some(length) => Ok(Some(length + "/**/".len())),
            None => Err("This comment is never closed. Add `*/`.".into()),
        };
    }
    let blank = text.chars().next().filter(|&first| is_blank(first));
    Ok(blank.map(char::len_utf8))
}

/// The bytes of the string that `text` starts with. One that is never closed runs to the end.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !is_escaped {
            return index + 1;
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    text.len()
}
