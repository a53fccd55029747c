//! A board in TikZ.

use super::board_art::{BoardArt, Form};
use super::tex_text::escaped;

/// One path for each layer, in the styles of `assets/boards.tex`.
pub(super) fn paths(art: &BoardArt) -> String {
    let mut paths = String::new();
    for layer in art.layers() {
        let forms: String = layer.forms.iter().map(path_data).collect();
        paths += &format!("\\path[board {}]{forms};", layer.style);
    }
    paths
}

/// The board and its labels as a picture of its own.
pub(super) fn labelled(art: &BoardArt) -> String {
    let mut picture = format!("\\begin{{tikzpicture}}[board]\n{}\n", paths(art));
    for label in art.labels() {
        let (x, y) = label.middle;
        let text = escaped(&label.text);
        picture += &format!(
            "\\node[board {}] at ({x},{y}) {{\\strut {text}}};\n",
            label.style
        );
    }
    picture + "\\end{tikzpicture}"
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
