//! The SVG of one card, one branch or one mark of the legend. The style sheets give them their look.

use svg::Node;
use svg::node::Text;
use svg::node::element::{Element, Group, Path, Rectangle};

use super::caption::Mark;
use super::figure::{Card, Figure, Shape, Status};
use super::layout::{ASIDE_HEIGHT, Layout, Sizes};
use super::svg_board;

/// How far the sides of MAX's and MIN's badges lean in.
const SLANT: i32 = 13;

/// The room that a mark of the legend takes.
pub(super) const SAMPLE_WIDTH: i32 = 34;

/// The crate's own text element puts line breaks around its content, which some programs draw as spaces.
pub(super) fn text(class: &str, x: i32, y: i32, content: &str) -> Element {
    let mut element = Element::new("text");
    element.assign("class", class);
    element.assign("x", x);
    element.assign("y", y);
    element.append(Text::new(content));
    element
}

pub(super) fn moved(x: i32, y: i32) -> Group {
    Group::new().set("transform", format!("translate({x} {y})"))
}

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

/// A card, drawn around the top middle of its body so that the page can move it in one piece.
pub(super) fn card(card: &Card, x: i32, layout: &Layout) -> Group {
    let sizes = &layout.sizes;
    let mut classes = vec!["card"];
    if card.board.is_some() {
        classes.push("position");
    }
    classes.extend(card.styles());
    let mut group = moved(x, layout.rows[card.level].body).set("class", classes.join(" "));
    if !card.name.is_empty() {
        group.append(text("name", 0, -5, &card.name));
    }
    if let Some(art) = &card.board {
        group.append(svg_board::board(art, sizes.square));
    }
    group.append(badge(card.shape, sizes));
    if !card.value.is_empty() {
        group.append(value(card, sizes));
    }
    for (line, aside) in (1..).zip(&card.asides) {
        let baseline = sizes.body_height() + line * ASIDE_HEIGHT - 1;
        group.append(text("aside", 0, baseline, aside));
    }
    group
}

fn badge(shape: Shape, sizes: &Sizes) -> Box<dyn Node> {
    let width = sizes.badge_width(shape);
    let height = sizes.badge_height;
    let outline = rectangle("badge", -width / 2, sizes.badge_top(), width, height);
    match shape {
        Shape::Max => trapezoid(width / 2 - SLANT, width / 2, height).into(),
        Shape::Min => trapezoid(width / 2, width / 2 - SLANT, height).into(),
        Shape::Round => outline.set("rx", height / 2).into(),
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

/// The branch down to a card. The root has none.
pub(super) fn branch(figure: &Figure, index: usize, layout: &Layout) -> Option<Path> {
    let card = &figure.cards[index];
    let x1 = layout.x[card.parent?];
    let y1 = layout.rows[card.level - 1].bottom;
    let x2 = layout.x[index];
    let y2 = layout.rows[card.level].top;
    let class = match card.status {
        _ if card.on_best_line => "branch chosen",
        _ if figure.is_cut(card) => "branch skipped cut",
        Status::Pruned => "branch skipped",
        _ => "branch",
    };
    // The point on the way is where a cut's mark sits.
    let x = f64::from(x1 + 3 * x2) / 4.0;
    let y = f64::from(y1 + 3 * y2) / 4.0;
    Some(path(class, format!("M{x1} {y1}L{x} {y}L{x2} {y2}")))
}

/// A mark of the legend, to the right of the origin and centred on its height.
pub(super) fn sample(mark: Mark) -> Group {
    let line = format!("M2 0H{}H{}", SAMPLE_WIDTH / 2, SAMPLE_WIDTH - 2);
    match mark {
        Mark::Best => Group::new().add(path("branch chosen", line)),
        Mark::Pruned => Group::new().add(path("branch skipped cut", line)),
        Mark::Bound => Group::new()
            .set("class", "bound")
            .add(rectangle("badge", 1, -9, SAMPLE_WIDTH - 2, 18).set("rx", 9))
            .add(text("value word", SAMPLE_WIDTH / 2, 4, "≤ ≥")),
    }
}

/// The two strokes across a branch that is cut.
pub(super) fn scissors() -> Path {
    path("scissors", "M2 14L6 2M6.5 14L10.5 2".into())
}
