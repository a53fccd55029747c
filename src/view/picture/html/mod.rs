//! The figure as one page that works offline: the tree viewer, and a sheet to print.

pub(super) mod playback;
mod print_sheet;
pub(super) mod viewer_json;

use super::figure::caption::Caption;
use super::figure::palette::Colour;
use super::figure::request::Picture;
use super::figure::{Figure, palette, prose};
use super::svg::page::style_sheet;
use crate::command::InnerValues;

/// Each comes after those that it imports.
const SCRIPTS: [&str; 8] = [
    include_str!("viewer/tree.js"),
    include_str!("viewer/elements.js"),
    include_str!("viewer/drawing.js"),
    include_str!("viewer/playback.js"),
    include_str!("viewer/panel.js"),
    include_str!("viewer/keys.js"),
    include_str!("viewer/viewer.js"),
    include_str!("page.js"),
];

pub(super) fn page(picture: &Picture<'_>, figure: &Figure, caption: &Caption) -> String {
    let sheet = print_sheet::sheet(picture, figure, caption);
    let small_print = [&caption.setting[..], &caption.remarks, &sheet.remarks].concat();
    let mut title = caption.title.clone();
    if title.is_empty() {
        let kind = match picture.inner {
            InnerValues::Shown => "Search tree",
            InnerValues::Blank => "Worksheet",
            InnerValues::Key => "Key to the worksheet",
        };
        title.push(kind.into());
    }
    let data = viewer_json::json(picture, figure, caption);
    format!(
        include_str!("page.html"),
        name = prose::markup(caption.name()),
        style = page_style(figure.has_answers()) + include_str!("page.css"),
        orientation = sheet.orientation.word(),
        title = tagged("h1", "", &title),
        note = tagged("p", "", &caption.note),
        sheet = sheet.images,
        outcome = tagged("p", "", &caption.outcome),
        small_print = tagged("p", "muted", &[small_print.join(" ")]),
        legend = viewer_json::legend(caption),
        // Nothing in a script element may look like the tag that ends it.
        data = data.replace('<', r"\u003c"),
        script = script(),
        licence = prose::markup(include_str!("../../../../LICENSE")),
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

/// The rules of a figure hold only inside one, so the page may have classes of those names.
pub(super) fn page_style(has_answers: bool) -> String {
    let figure = style_sheet(has_answers);
    let (own_rule, inner_rules) = figure.split_once('\n').unwrap_or_default();
    let viewer = include_str!("viewer/viewer.css");
    format!(
        "{}{own_rule}\n.figure {{\n{inner_rules}}}\n{viewer}",
        colours()
    )
}

/// All that a page needs for the tree viewer and for a board to click.
pub(crate) fn viewer_style() -> String {
    page_style(true) + include_str!("squares.css")
}

/// A screen is dark if the system's is, unless the page has the class `light` or `dark`. Paper is light.
fn colours() -> String {
    let light = theme("light", |colour| colour.light);
    let dark = theme("dark", |colour| colour.dark);
    format!(
        ":root {{ {light} }}\n\
         @media screen {{ :root.dark {{ {dark} }} }}\n\
         @media screen and (prefers-color-scheme: dark) {{ :root:not(.light) {{ {dark} }} }}\n"
    )
}

fn theme(scheme: &str, shade: fn(&Colour) -> &'static str) -> String {
    let mut rules = format!("color-scheme: {scheme};");
    for colour in palette::ALL {
        rules += &format!(" --{}: {};", colour.name, shade(colour));
    }
    rules
}
