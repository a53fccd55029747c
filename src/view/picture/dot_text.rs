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

/// Besides markup, Graphviz reads `\N` and the like as names, and stumbles over a bare `]`.
fn escaped(text: &str) -> String {
    prose::markup(text)
        .replace('\\', r"\\")
        .replace(']', "&#93;")
}
