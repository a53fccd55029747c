//! The whole tree, arranged to fill one sheet of paper.
//!
//! A tree that would be too small to read in one piece is drawn in bands, one below the other.
//! Each band has the root and some of its moves.

use ::svg::node::element::Path;
use ::svg::{Document, Node};

use crate::view::picture::figure::layout::Layout;
use crate::view::picture::figure::{AsideKind, Figure};
use crate::view::picture::svg;
use crate::view::picture::svg::page::moved;

/// No larger tree can be read on one sheet, so the page prints as much of it as is unfolded.
const MAX_NODES_ON_A_SHEET: usize = 1_500;
const MAX_BANDS: usize = 8;
const BAND_GAP: i32 = 44;
/// At this scale a value is about 6 points high. A tree that can be larger stays in one piece.
const LEGIBLE: f64 = 0.5;
/// The same for a tree with small print under its values, such as alpha and beta.
const LEGIBLE_WITH_SMALL_PRINT: f64 = 0.75;
/// A small tree grows no further than this.
const MAX_SCALE: f64 = 1.4;

#[derive(Clone, Copy)]
pub(super) enum Orientation {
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
    fn room(self) -> (f64, f64) {
        match self {
            Self::Portrait => (700.0, 820.0),
            Self::Landscape => (965.0, 570.0),
        }
    }
}

pub(super) struct Sheet {
    pub image: String,
    pub orientation: Orientation,
    /// How to read it, if it is in several bands.
    pub remark: Option<String>,
}

struct Plan {
    bands: Vec<(Figure, Layout)>,
    width: i32,
    orientation: Orientation,
    scale: f64,
}

pub(super) fn sheet(figure: &Figure) -> Option<Sheet> {
    if figure.cards.len() > MAX_NODES_ON_A_SHEET {
        return None;
    }
    let mut best = plan(figure, 1);
    let mut asides = figure.cards.iter().flat_map(|card| &card.asides);
    let legible = if asides.any(|aside| aside.kind == AsideKind::Answer) {
        LEGIBLE_WITH_SMALL_PRINT
    } else {
        LEGIBLE
    };
    if best.scale < legible {
        for bands in 2..=figure.root().children.len().min(MAX_BANDS) {
            let other = plan(figure, bands);
            if other.scale > best.scale {
                best = other;
            }
        }
    }
    let bands = best.bands.len();
    Some(Sheet {
        remark: (bands > 1)
            .then(|| format!("This is one tree in {bands} parts, each with the same root.")),
        image: image(&best),
        orientation: best.orientation,
    })
}

fn plan(figure: &Figure, most_bands: usize) -> Plan {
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
        width = width.max(svg::labels_width(&part) + layout.width);
        // Judged without the small print, so that a worksheet is arranged as its key is.
        height += part.levels.len() as i32 * (layout.sizes.body_height() + 70);
        bands.push((part, layout));
    }
    let scale_on = |orientation: Orientation| {
        let (across, down) = orientation.room();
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

fn image(plan: &Plan) -> String {
    let mut image = Document::new().set("class", "figure").set("role", "img");
    let mut y = 0;
    for (part, layout) in &plan.bands {
        if y > 0 {
            let across = format!("M0 {}H{}", y - BAND_GAP / 2, plan.width);
            image.append(Path::new().set("class", "grid").set("d", across));
        }
        image.append(moved(0, y).add(svg::labelled_tree(part, layout, plan.width)));
        y += layout.height + BAND_GAP;
    }
    // The outlines of the outermost cards need a little room.
    let width = plan.width + 4;
    let height = y - BAND_GAP + 16;
    let largest = |length: i32| (f64::from(length) * MAX_SCALE).round();
    let limits = format!(
        "max-width: {}px; max-height: {}px",
        largest(width),
        largest(height)
    );
    image
        .set("viewBox", (0, -8, width, height))
        .set("style", limits)
        .to_string()
}
