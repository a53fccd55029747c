//! The figure as one page that works offline: the SVG's own cards, and scripts to fold and step.

use serde_json::{Value as Json, json};

use super::caption::Caption;
use super::figure::Figure;
use super::glyph::{self, SAMPLE_WIDTH};
use super::layout::{COUSIN_GAP, Layout, SIBLING_GAP};
use super::palette::{self, Colour};
use super::playback::Frame;
use super::{prose, svg};

pub(super) fn page(
    figure: &Figure,
    caption: &Caption,
    layout: &Layout,
    frames: &[Frame],
) -> String {
    let with_steps = |asset: &'static str| if frames.is_empty() { "" } else { asset };
    let style = [
        &colours(),
        &svg::style_sheet(figure),
        include_str!("assets/page.css"),
    ]
    .concat();
    let script = [
        include_str!("assets/layout.js"),
        include_str!("assets/tree.js"),
        with_steps(include_str!("assets/steps.js")),
    ];
    format!(
        include_str!("assets/page.html"),
        name = prose::markup(caption.name()),
        style = style,
        title = tagged("h1", "", &caption.title),
        note = tagged("p", "", &caption.note),
        setting = tagged("p", "muted", &caption.setting),
        labels = svg::level_labels(figure, layout),
        labels_width = svg::labels_width(figure),
        tree = svg::tree(figure, layout),
        width = layout.width,
        height = layout.height,
        outcome = tagged("p", "", &caption.outcome),
        legend = legend(caption),
        controls = with_steps(include_str!("assets/steps.html")),
        // Nothing in a script element may look like the tag that ends it.
        data = data(figure, layout, frames)
            .to_string()
            .replace('<', r"\u003c"),
        script = script.join("\n"),
    )
}

fn tagged(tag: &str, class: &str, paragraphs: &[String]) -> String {
    let element = |text: &String| {
        format!(
            "<{tag} class=\"{class}\" dir=\"auto\">{}</{tag}>",
            prose::markup(text)
        )
    };
    paragraphs.iter().map(element).collect()
}

fn legend(caption: &Caption) -> String {
    let entries = caption.legend.iter().map(|&mark| {
        let frame =
            format!("width=\"{SAMPLE_WIDTH}\" height=\"20\" viewBox=\"0 -10 {SAMPLE_WIDTH} 20\"");
        format!(
            "<li><svg class=\"figure\" {frame}>{}</svg>{}</li>",
            glyph::sample(mark),
            mark.meaning()
        )
    });
    entries.collect()
}

fn colours() -> String {
    let theme = |shade: fn(&Colour) -> &'static str| -> String {
        palette::ALL
            .iter()
            .map(|colour| format!(" --{}: {};", colour.name, shade(colour)))
            .collect()
    };
    format!(
        ":root {{{} }}\n@media screen {{ :root.dark {{ color-scheme: dark;{} }} }}\n",
        theme(|colour| colour.light),
        theme(|colour| colour.dark)
    )
}

/// What the scripts need to know. `tree.js` describes each field.
fn data(figure: &Figure, layout: &Layout, frames: &[Frame]) -> Json {
    let sizes = &layout.sizes;
    let rows = layout
        .rows
        .iter()
        .map(|row| json!({ "top": row.top, "body": row.body, "bottom": row.bottom }));
    json!({
        "parents": figure.cards.iter().map(|card| card.parent).collect::<Json>(),
        "reaches": figure.cards.iter().map(|card| sizes.reach(card)).collect::<Json>(),
        "rows": rows.collect::<Json>(),
        "gaps": [SIBLING_GAP, COUSIN_GAP],
        "badgeMiddle": sizes.badge_top() + sizes.badge_height / 2,
        "frames": frames,
    })
}
