//! The figure as one page that works offline: the tree viewer, and a sheet to print.

use super::caption::Caption;
use super::figure::Figure;
use super::playback::Frame;
use super::print_sheet::{self, Orientation};
use super::{prose, style, viewer_json};

/// Each comes after those that it imports.
const SCRIPTS: [&str; 12] = [
    include_str!("assets/viewer/tree.js"),
    include_str!("assets/viewer/layout.js"),
    include_str!("assets/viewer/elements.js"),
    include_str!("assets/viewer/drawing.js"),
    include_str!("assets/viewer/camera.js"),
    include_str!("assets/viewer/gestures.js"),
    include_str!("assets/viewer/playback.js"),
    include_str!("assets/viewer/panel.js"),
    include_str!("assets/viewer/viewer.js"),
    include_str!("assets/viewer/keys.js"),
    include_str!("assets/viewer/mount.js"),
    include_str!("assets/page.js"),
];

pub(super) fn page(figure: &Figure, caption: &Caption, frames: &[Frame]) -> String {
    let sheet = print_sheet::sheet(figure);
    let orientation = sheet
        .as_ref()
        .map_or(Orientation::Landscape, |sheet| sheet.orientation);
    let mut remarks = caption.remarks.clone();
    remarks.extend(sheet.as_ref().and_then(|sheet| sheet.remark.clone()));
    let data = viewer_json::json(figure, caption, frames);
    format!(
        include_str!("assets/page.html"),
        name = prose::markup(caption.name()),
        style = style::of_page(figure.has_answers()) + include_str!("assets/page.css"),
        orientation = orientation.word(),
        title = tagged("h1", "", &caption.title),
        note = tagged("p", "", &caption.note),
        setting = tagged("p", "muted", &caption.setting),
        sheet = sheet.map(|sheet| sheet.image).unwrap_or_default(),
        outcome = tagged("p", "", &caption.outcome),
        remarks = tagged("p", "muted", &remarks),
        legend = viewer_json::legend(caption),
        // Nothing in a script element may look like the tag that ends it.
        data = data.replace('<', r"\u003c"),
        script = script(),
        licence = prose::markup(include_str!("../../../LICENSE")),
    )
}

/// The modules as one, which has no need to import from itself.
fn script() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let kept: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    kept.join("\n")
}

/// Each paragraph as an element.
pub(super) fn tagged(tag: &str, class: &str, paragraphs: &[String]) -> String {
    let mut elements = String::new();
    for paragraph in paragraphs {
        let text = prose::markup(paragraph);
        elements += &format!("<{tag} class=\"{class}\" dir=\"auto\">{text}</{tag}>");
    }
    elements
}
