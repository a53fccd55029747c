//! Text in the markup of Graphviz's labels.

use super::palette::Colour;
use super::prose;

pub(super) fn font(colour: Colour, size: i32, text: &str) -> String {
    // Graphviz refuses an element with nothing in it.
    let text = if text.is_empty() { " " } else { text };
    format!(
        "<font color=\"{}\" point-size=\"{size}\">{}</font>",
        colour.light,
        escaped(text)
    )
}

/// A table with a row for each line of some paragraphs, each part in its own colour and size.
pub(super) fn paragraphs(parts: &[(&[String], Colour, i32)], room: i32) -> String {
    let mut rows = String::new();
    for &(paragraphs, colour, size) in parts {
        for line in prose::wrapped(paragraphs, size, room) {
            let line = font(colour, size, &line);
            rows += &format!("\n    <tr><td align=\"left\">{line}</td></tr>");
        }
    }
    format!("<table border=\"0\" cellspacing=\"0\">{rows}<tr><td height=\"12\"></td></tr></table>")
}

/// Besides markup, Graphviz reads `\N` and the like as names, and stumbles over a bare `]`.
fn escaped(text: &str) -> String {
    prose::markup(text)
        .replace('\\', r"\\")
        .replace(']', "&#93;")
}
