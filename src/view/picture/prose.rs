//! Text made fit for a picture: harmless, measured, and broken into lines.

use unicode_width::UnicodeWidthChar;

use crate::view::render::visible;

/// A title or a note is cut short after this many lines, where the format cannot scroll.
const MAX_LINES: usize = 40;

/// The program's own words, with the signs that print has and a terminal may lack.
pub(super) fn typeset(text: &str) -> String {
    let signs = [("<=", "≤"), (">=", "≥"), ("inf", "∞"), ("-", "−")];
    signs
        .iter()
        .fold(text.to_owned(), |text, (typed, printed)| {
            text.replace(typed, printed)
        })
}

/// Anyone's text as paragraphs, with escapes in place of the characters that XML or TeX would choke on.
pub(super) fn paragraphs(text: &str) -> Vec<String> {
    let clean = |line: &str| {
        visible(line.replace('\t', " ").trim())
            .replace('\u{fffe}', r"\u{fffe}")
            .replace('\u{ffff}', r"\u{ffff}")
    };
    text.lines()
        .map(clean)
        .filter(|paragraph| !paragraph.is_empty())
        .collect()
}

/// Escapes the characters that mean something in HTML and XML.
pub(super) fn markup(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// About how wide a text is at a font size. The reader's font is unknown, so this errs on the wide side.
pub(super) fn width(text: &str, size: i32) -> i32 {
    let hundredths: i64 = text.chars().map(advance).sum();
    i32::try_from(hundredths * i64::from(size) / 100).unwrap_or(i32::MAX)
}

/// A character's width, in hundredths of the font size.
fn advance(character: char) -> i64 {
    match character {
        ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | 'i' | 'j' | 'l' | 'f' | 't' => 34,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 98,
        'A'..='Z' | '&' => 78,
        '\0'..='\x7f' | '−' | '×' | '≤' | '≥' => 60,
        _ if character.width() == Some(2) => 125,
        _ => 90,
    }
}

/// Breaks paragraphs into lines no wider than `room`: at spaces, unless a word is wider than that.
pub(super) fn wrapped(paragraphs: &[String], size: i32, room: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in paragraphs {
        let mut rest = paragraph.as_str();
        while !rest.is_empty() {
            if lines.len() == MAX_LINES {
                lines.push("…".into());
                return lines;
            }
            let (line, after) = rest.split_at(line_end(rest, size, room));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
        }
    }
    lines
}

/// Where the first line of a text ends. It holds at least one character.
fn line_end(text: &str, size: i32, room: i32) -> usize {
    let (mut left, mut last_space) = (i64::from(room) * 100, None);
    for (at, character) in text.char_indices() {
        left -= advance(character) * i64::from(size);
        if at > 0 && character == ' ' {
            last_space = Some(at);
        }
        if at > 0 && left < 0 {
            return last_space.unwrap_or(at);
        }
    }
    text.len()
}
