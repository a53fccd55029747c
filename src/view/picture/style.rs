//! The style sheets of images and pages.

use super::palette::{self, Colour};

/// For an SVG image. A worksheet does not even carry the styles of the answers.
pub(super) fn of_figure(has_answers: bool) -> String {
    let mut sheet = include_str!("assets/figure.css").to_owned();
    sheet += include_str!("assets/board.css");
    if has_answers {
        sheet += include_str!("assets/answers.css");
    }
    sheet
}

/// For a page. The rules of a figure hold only inside one, so the page may have classes of those names.
pub(super) fn of_page(has_answers: bool) -> String {
    let figure = of_figure(has_answers);
    let (own_rule, inner_rules) = figure.split_once('\n').unwrap_or_default();
    let viewer = include_str!("assets/viewer/viewer.css");
    format!(
        "{}{own_rule}\n.figure {{\n{inner_rules}}}\n{viewer}",
        colours()
    )
}

/// All that a page needs for the tree viewer and for a board to click.
pub(crate) fn viewer_style() -> String {
    of_page(true) + include_str!("assets/squares.css")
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
