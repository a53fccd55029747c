//! The SVG of one card, one branch or one mark of the legend. The style sheets give them their look.

use svg::Node;
use svg::node::element::{Element, Ellipse, Group, Path, Rectangle};

use super::board;
use super::page::{moved, text};
use crate::view::picture::figure::caption::Mark;
use crate::view::picture::figure::layout::{
    ASIDE_HEIGHT, HEADING_HEIGHT, Layout, Sizes, height_above,
};
use crate::view::picture::figure::{Aside, AsideKind, Card, Figure, Shape};

/// How far the sides of MAX's and MIN's badges lean in.
const SLANT: i32 = 13;

/// The room that a mark of the legend takes.
pub(crate) const SAMPLE_WIDTH: i32 = 34;

fn path(class: &str, data: String) -> Path {
    Path::new().set("class", class).set("d", data)
}

fn rectangle(class: &str, x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new()
        .set("class", class)
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
}

pub(crate) fn card(card: &Card, x: i32, layout: &Layout) -> Group {
    let mut group = moved(x, layout.rows[card.level].body).set("class", card_styles(card));
    for part in card_parts(card, &layout.sizes) {
        group.append(part);
    }
    group
}

pub(crate) fn card_styles(card: &Card) -> String {
    let mut styles = vec!["card"];
    if card.board.is_some() {
        styles.push("position");
    }
    styles.extend(card.styles());
    styles.join(" ")
}

pub(crate) fn aside_styles(aside: &Aside) -> &'static str {
    match aside.kind {
        AsideKind::Given => "aside",
        AsideKind::Remark => "aside found",
        AsideKind::Answer => "aside found answer",
    }
}

/// They are drawn around the top middle of the card's body.
fn card_parts(card: &Card, sizes: &Sizes) -> Vec<Box<dyn Node>> {
    let mut parts: Vec<Box<dyn Node>> = Vec::new();
    for (line, (style, heading)) in (0..).zip(card.headings().into_iter().rev()) {
        parts.push(text(style, 0, -4 - line * HEADING_HEIGHT, heading).into());
    }
    if let Some(art) = &card.board {
        parts.push(board::board(art, sizes.square).into());
    }
    parts.push(badge(card.shape, sizes));
    if !card.value.is_empty() {
        parts.push(value(card, sizes).into());
    }
    for (line, aside) in (1..).zip(&card.asides) {
        let baseline = sizes.body_height() + line * ASIDE_HEIGHT - 1;
        parts.push(text(aside_styles(aside), 0, baseline, &aside.text).into());
    }
    parts
}

fn badge(shape: Shape, sizes: &Sizes) -> Box<dyn Node> {
    let width = sizes.badge_width(shape);
    let height = sizes.badge_height;
    let outline = rectangle("badge", -width / 2, sizes.badge_top(), width, height);
    match shape {
        Shape::Max => trapezoid(width / 2 - SLANT, width / 2, height).into(),
        Shape::Min => trapezoid(width / 2, width / 2 - SLANT, height).into(),
        Shape::Round => outline.set("rx", height / 2).into(),
        Shape::Chance => oval(width, height).into(),
        Shape::Leaf => outline.set("rx", 4).into(),
    }
}

fn value(card: &Card, sizes: &Sizes) -> Element {
    let middle = sizes.badge_top() + sizes.badge_height / 2;
    // The baseline is a third of the font's size below the middle.
    if card.value.starts_with(char::is_alphabetic) {
        text("value word", 0, middle + 4, &card.value)
    } else if card.board.is_some() {
        text("value", 0, middle + 5, &card.value)
    } else {
        text("value", 0, middle + 6, &card.value)
    }
}

/// `top` and `bottom` are half the lengths of those sides.
fn trapezoid(top: i32, bottom: i32, height: i32) -> Path {
    path(
        "badge",
        format!("M-{top} 0H{top}L{bottom} {height}H-{bottom}Z"),
    )
}

fn oval(width: i32, height: i32) -> Ellipse {
    Ellipse::new()
        .set("class", "badge")
        .set("cy", height / 2)
        .set("rx", width / 2 - 3)
        .set("ry", height / 2)
}

/// The branch down to a card. The root has none.
pub(crate) fn branch(figure: &Figure, index: usize, layout: &Layout) -> Option<Group> {
    let card = &figure.cards[index];
    let parent = card.parent?;
    let x1 = layout.x[parent];
    let y1 = layout.rows[card.level - 1].body + layout.sizes.height(&figure.cards[parent]);
    let x2 = layout.x[index];
    let y2 = layout.rows[card.level].body - height_above(card);
    let mut branch = line(branch_styles(card), format!("M{x1} {y1}L{x2} {y2}"));
    if figure.is_cut(card) {
        let near_the_end = moved((x1 + 3 * x2) / 4, (y1 + 3 * y2) / 4);
        let angle = f64::from(y2 - y1).atan2(f64::from(x2 - x1)).to_degrees();
        let across = scissors().set("transform", format!("rotate({angle:.0})"));
        branch.append(near_the_end.add(across));
    }
    Some(branch)
}

pub(crate) fn branch_styles(card: &Card) -> &'static str {
    if card.on_best_line {
        "branch chosen"
    } else if card.is_skipped() {
        "branch skipped"
    } else {
        "branch"
    }
}

fn line(styles: &str, data: String) -> Group {
    Group::new()
        .set("class", styles)
        .add(Path::new().set("d", data))
}

/// A mark of the legend, to the right of the origin and centred on its height.
pub(crate) fn sample(mark: Mark) -> Group {
    let across = format!("M2 0H{}", SAMPLE_WIDTH - 2);
    match mark {
        Mark::Best => line("branch chosen", across),
        Mark::Pruned => {
            line("branch skipped", across).add(moved(SAMPLE_WIDTH / 2, 0).add(scissors()))
        }
        Mark::Hit => Group::new()
            .set("class", "hit")
            .add(rectangle("badge", 2, -8, SAMPLE_WIDTH - 4, 16).set("rx", 8)),
        Mark::Bound => Group::new()
            .set("class", "bound")
            .add(rectangle("badge", 1, -9, SAMPLE_WIDTH - 2, 18).set("rx", 9))
            .add(text("value word", SAMPLE_WIDTH / 2, 4, "≤ ≥")),
    }
}

/// The two strokes across a branch that is cut, for one that runs to the right through the origin.
fn scissors() -> Path {
    path("scissors", "M-4 6L0 -6M0.5 6L4.5 -6".into())
}
