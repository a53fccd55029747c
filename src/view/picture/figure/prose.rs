//! Text made fit for a picture: harmless, measured, and broken into lines.

use unicode_width::UnicodeWidthChar;

use crate::view::visible;
use crate::view::wrap::{LongWords, wrap};

/// A title or a note is cut short after this many lines, where the format cannot scroll.
const MAX_LINES: usize = 40;

/// The program's own words, with the signs that print has and a terminal may lack.
pub(crate) fn typeset(text: &str) -> String {
    let text = text
        .replace("<=", "≤")
        .replace(">=", "≥")
        .replace("-inf", "-∞")
        .replace("+inf", "+∞");
    let mut typeset = String::new();
    for character in text.chars() {
        // Within a word or a move's name, such as 11-15, it is a hyphen.
        let is_minus = character == '-' && !typeset.ends_with(char::is_alphanumeric);
        typeset.push(if is_minus { '−' } else { character });
    }
    typeset
}

/// Anyone's text as paragraphs, with escapes in place of the characters that XML or TeX would choke on.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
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

/// Anyone's text as one harmless line.
pub(crate) fn line(text: &str) -> String {
    paragraphs(text).join(" ")
}

/// Escapes the characters that mean something in HTML and XML.
pub(crate) fn markup(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// About how wide a text is at a font size. The reader's font is unknown, so this errs on the wide side.
pub(crate) fn width(text: &str, size: i32) -> i32 {
    i32::try_from(advances(text) * size as usize / 100).unwrap_or(i32::MAX)
}

fn advances(text: &str) -> usize {
    text.chars().map(advance).sum()
}

/// A character's width, in hundredths of the font size.
fn advance(character: char) -> usize {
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
pub(crate) fn wrapped(paragraphs: &[String], size: i32, room: i32) -> Vec<String> {
    let room = (room * 100 / size) as usize;
    let mut lines: Vec<String> = paragraphs
        .iter()
        .flat_map(|paragraph| wrap(paragraph, room, LongWords::Split, advances))
        .take(MAX_LINES + 1)
        .collect();
    if let Some(one_too_many) = lines.get_mut(MAX_LINES) {
        *one_too_many = "…".into();
    }
    lines
}
