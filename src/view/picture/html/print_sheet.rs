//! The whole tree, arranged for paper.
//!
//! A tree that would be too small to read in one piece is drawn in bands, one below the other.
//! Each band has the root and some of its moves. Bands that do not fit on one sheet go on to the next.

use ::svg::Document;

use crate::command::InnerValues;
use crate::view::picture::figure::caption::Caption;
use crate::view::picture::figure::layout::Layout;
use crate::view::picture::figure::request::Picture;
use crate::view::picture::figure::{AsideKind, Figure, prose};
use crate::view::picture::svg;

/// Of a larger tree the page prints as much as is unfolded.
const MAX_NODES_OF_AN_EXERCISE: usize = 1_500;
const MAX_OTHER_NODES: usize = 120;
const MAX_BANDS_ON_A_SHEET: usize = 8;
/// The room above and below each band.
const MARGIN: i32 = 14;
/// At this scale a value is about 6 points high. A tree that can be larger stays in one piece.
const LEGIBLE: f64 = 0.5;
/// The same for a tree with small print under its values, such as alpha and beta.
const LEGIBLE_WITH_SMALL_PRINT: f64 = 0.75;
/// A tree that one sheet would make smaller than this takes several.
const MIN_SCALE: f64 = 0.42;
/// A small tree grows no further than this.
const MAX_SCALE: f64 = 1.4;
const MAX_SCALE_ON_SEVERAL_SHEETS: f64 = 0.7;

#[derive(Clone, Copy, Default)]
pub(super) enum Orientation {
    #[default]
    Portrait,
    Landscape,
}

impl Orientation {
    /// Its name in CSS.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Portrait => "portrait",
            Self::Landscape => "landscape",
        }
    }

    /// The pixels that both A4 and Letter leave for the tree, besides the margins and the words.
    fn room(self, caption: &Caption) -> (f64, f64) {
        let (across, down) = match self {
            Self::Portrait => (700, 890),
            Self::Landscape => (965, 630),
        };
        let height = |paragraphs: &[String], size: i32| {
            prose::wrapped(paragraphs, size, across).len() as i32 * (size * 3 / 2)
        };
        let words = height(&caption.title, 18)
            + height(&caption.note, 15)
            + height(&caption.outcome, 14)
            + height(&[&caption.setting[..], &caption.remarks].concat(), 12);
        (across.into(), (down - words).into())
    }
}

#[derive(Default)]
pub(super) struct Sheet {
    /// One for each band.
    pub images: String,
    pub orientation: Orientation,
    /// How to read it, if it is in several bands.
    pub remarks: Vec<String>,
}

struct Plan {
    bands: Vec<(Figure, Layout)>,
    width: i32,
    orientation: Orientation,
    scale: f64,
}

/// It has no images if the tree is too large.
pub(super) fn sheet(picture: &Picture<'_>, figure: &Figure, caption: &Caption) -> Sheet {
    let is_exercise = picture.inner != InnerValues::Shown || !picture.has_boards();
    let max_nodes = if is_exercise {
        MAX_NODES_OF_AN_EXERCISE
    } else {
        MAX_OTHER_NODES
    };
    if figure.cards.len() > max_nodes {
        return Sheet::default();
    }
    let mut plan = on_one_sheet(figure, caption);
    if plan.scale < MIN_SCALE {
        plan = on_several_sheets(figure, caption);
    }
    let bands = plan.bands.len();
    let remark = format!("This is one tree in {bands} parts, each with the same root.");
    Sheet {
        images: plan.bands.iter().map(|band| image(&plan, band)).collect(),
        orientation: plan.orientation,
        remarks: Vec::from_iter((bands > 1).then_some(remark)),
    }
}

fn on_one_sheet(figure: &Figure, caption: &Caption) -> Plan {
    let mut best = plan(figure, caption, 1);
    let mut asides = figure.cards.iter().flat_map(|card| &card.asides);
    let legible = if asides.any(|aside| aside.kind == AsideKind::Answer) {
        LEGIBLE_WITH_SMALL_PRINT
    } else {
        LEGIBLE
    };
    if best.scale < legible {
        for bands in 2..=figure.root().children.len().min(MAX_BANDS_ON_A_SHEET) {
            let other = plan(figure, caption, bands);
            if other.scale > best.scale {
                best = other;
            }
        }
    }
    best
}

/// The fewest bands that are legible. An upright sheet holds more of them, so it is tried first.
fn on_several_sheets(figure: &Figure, caption: &Caption) -> Plan {
    let across = |orientation: Orientation, bands: usize| {
        let plan = plan(figure, caption, bands);
        let (room, _) = orientation.room(caption);
        Plan {
            orientation,
            scale: (room / f64::from(plan.width)).min(MAX_SCALE_ON_SEVERAL_SHEETS),
            ..plan
        }
    };
    let most_bands = figure.root().children.len().max(1);
    for orientation in [Orientation::Portrait, Orientation::Landscape] {
        let mut plans = (1..=most_bands).map(|bands| across(orientation, bands));
        if let Some(legible) = plans.find(|plan| plan.scale >= LEGIBLE) {
            return legible;
        }
    }
    across(Orientation::Landscape, most_bands)
}

fn plan(figure: &Figure, caption: &Caption, most_bands: usize) -> Plan {
    let moves = &figure.root().children;
    let moves_in_a_band = moves.len().div_ceil(most_bands).max(1);
    let mut parts: Vec<Figure> = moves
        .chunks(moves_in_a_band)
        .map(|some| figure.part(some))
        .collect();
    if parts.is_empty() {
        parts.push(figure.part(&[]));
    }
    let mut bands = Vec::new();
    let mut width = 0;
    let mut height = 0;
    for part in parts {
        let layout = Layout::new(&part);
        // The outlines of the outermost cards need a little room.
        width = width.max(svg::labels_width(&part) + layout.width + 4);
        height += layout.height + 2 * MARGIN;
        bands.push((part, layout));
    }
    let scale_on = |orientation: Orientation| {
        let (across, down) = orientation.room(caption);
        (across / f64::from(width))
            .min(down / f64::from(height))
            .min(MAX_SCALE)
    };
    let is_better_turned = scale_on(Orientation::Landscape) > scale_on(Orientation::Portrait);
    let orientation = if scale_on(Orientation::Portrait) < 1.0 && is_better_turned {
        Orientation::Landscape
    } else {
        Orientation::Portrait
    };
    Plan {
        bands,
        width,
        orientation,
        scale: scale_on(orientation),
    }
}

/// On a screen without scripts it has its full size, and scrolls.
fn image(plan: &Plan, (part, layout): &(Figure, Layout)) -> String {
    let height = layout.height + 2 * MARGIN;
    let printed_width = (f64::from(plan.width) * plan.scale).floor();
    Document::new()
        .set("class", "figure")
        .set("role", "img")
        .set("aria-label", "Search tree")
        .set("viewBox", (0, -MARGIN, plan.width, height))
        .set("width", plan.width)
        .set("style", format!("--printed-width: {printed_width}px"))
        .add(svg::labelled_tree(part, layout, plan.width))
        .to_string()
}
