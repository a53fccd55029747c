//! A board in TikZ.

use super::board_art::{BoardArt, Form, Label};
use super::tex_text::escaped;

/// A path for each layer and a node for each written piece, in the styles of `assets/boards.tex`.
pub(super) fn paths(art: &BoardArt) -> String {
    let mut paths = String::new();
    for layer in art.layers() {
        let forms: String = layer.forms.iter().map(path_data).collect();
        paths += &format!("\\path[board {}]{forms};", layer.style);
    }
    paths.extend(art.written_pieces().iter().map(node));
    paths
}

/// The board and its labels as a picture of its own.
pub(super) fn labelled(art: &BoardArt) -> String {
    let labels: String = art
        .labels()
        .iter()
        .map(|label| node(label) + "\n")
        .collect();
    format!(
        "\\begin{{tikzpicture}}[board]\n{}\n{labels}\\end{{tikzpicture}}",
        paths(art)
    )
}

fn node(label: &Label) -> String {
    let Label { style, size, .. } = label;
    let (x, y) = label.middle;
    let text = escaped(&label.text);
    format!("\\node[board {style}, board text={size}] at ({x},{y}) {{\\strut {text}}};")
}

fn path_data(form: &Form) -> String {
    match form {
        Form::Rectangle {
            corner: (x, y),
            size: (width, height),
        } => format!("({x},{y})rectangle({},{})", x + width, y + height),
        Form::Circle {
            centre: (x, y),
            radius,
        } => format!("({x},{y})circle({radius})"),
        Form::Stroke(points) => {
            let points: Vec<String> = points.iter().map(|(x, y)| format!("({x},{y})")).collect();
            points.join("--")
        }
    }
}
