//! The SVG of one card, one branch or one mark of the legend. The style sheets give them their look.

use svg::Node;
use svg::node::Text;
use svg::node::element::{Element, Group, Path, Rectangle};

use super::caption::Mark;
use super::figure::{Card, Figure, Shape, Status};
use super::layout::{ASIDE_HEIGHT, Layout, Sizes};
use crate::games::tic_tac_toe::{Board, Cell};
use crate::search::Side;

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
    let kind = if card.board.is_some() {
        "card position"
    } else {
        "card"
    };
    let mut group = moved(x, layout.rows[card.level].body)
        .set("class", format!("{kind} {}", card.styles().join(" ")));
    if !card.name.is_empty() {
        group = group.add(text("name", 0, -5, &card.name));
    }
    if let Some(position) = &card.board {
        group = group.add(board(
            position,
            card.choice.map(|choice| choice.cell()),
            sizes,
        ));
    }
    let (top, width, height) = (
        sizes.badge_top(),
        sizes.badge_width(card.shape),
        sizes.badge_height,
    );
    group = match card.shape {
        Shape::Max => group.add(trapezoid(width / 2 - SLANT, width / 2, height)),
        Shape::Min => group.add(trapezoid(width / 2, width / 2 - SLANT, height)),
        Shape::Round => {
            group.add(rectangle("badge", -width / 2, top, width, height).set("rx", height / 2))
        }
        Shape::Leaf => group.add(rectangle("badge", -width / 2, top, width, height).set("rx", 4)),
    };
    if !card.value.is_empty() {
        let is_word = card.value.starts_with(char::is_alphabetic);
        let (class, drop) = match card.board {
            _ if is_word => ("value word", 4),
            Some(_) => ("value", 5),
            None => ("value", 6),
        };
        group = group.add(text(class, 0, top + height / 2 + drop, &card.value));
    }
    let baselines = (1..).map(|line| sizes.body_height() + line * ASIDE_HEIGHT - 1);
    card.asides
        .iter()
        .zip(baselines)
        .fold(group, |group, (aside, y)| {
            group.add(text("aside", 0, y, aside))
        })
}

/// `top` and `bottom` are half the lengths of those sides.
fn trapezoid(top: i32, bottom: i32, height: i32) -> Path {
    path(
        "badge",
        format!("M-{top} 0H{top}L{bottom} {height}H-{bottom}Z"),
    )
}

/// All the crosses are one path, and so on, which keeps a page of thousands of boards light.
fn board(board: &Board, latest: Option<Cell>, sizes: &Sizes) -> Group {
    let (cell, width, height) = (sizes.cell, sizes.board_width, sizes.board_height);
    let corner = |place: Cell| {
        let (row, col) = board.rules.place(place);
        (col as i32 * cell, row as i32 * cell)
    };
    let middle = |place: Cell| {
        let (x, y) = corner(place);
        format!(
            "{} {}",
            f64::from(2 * x + cell) / 2.0,
            f64::from(2 * y + cell) / 2.0
        )
    };
    let (arm, span) = (cell / 4, cell / 4 * 2);
    let (radius, diameter) = (f64::from(span + 1) / 2.0, span + 1);
    let cross = format!("m-{arm} -{arm}l{span} {span}m0 -{span}l-{span} {span}");
    let nought = format!(
        "m-{radius} 0a{radius} {radius} 0 1 0 {diameter} 0a{radius} {radius} 0 1 0 -{diameter} 0"
    );
    let marks = |side: Side, mark: &str| -> String {
        board
            .position
            .marks(side)
            .iter()
            .map(|place| format!("M{}{mark}", middle(place)))
            .collect()
    };
    let strikes = |side: Side| -> String {
        let ends = board
            .lines(side)
            .filter_map(|line| line.first().zip(line.iter().last()));
        ends.map(|(from, to)| format!("M{}L{}", middle(from), middle(to)))
            .collect()
    };
    let across = (1..height / cell).map(|row| format!("M0 {}h{width}", row * cell));
    let down = (1..width / cell).map(|col| format!("M{} 0v{height}", col * cell));

    let mut group = moved(-width / 2, 0).set("class", "board");
    if let Some((x, y)) = latest.map(corner) {
        group = group.add(rectangle("latest", x, y, cell, cell));
    }
    let strokes: [(&str, String); 5] = [
        ("grid", across.chain(down).collect()),
        ("cross strike", strikes(Side::X)),
        ("nought strike", strikes(Side::O)),
        ("cross", marks(Side::X, &cross)),
        ("nought", marks(Side::O, &nought)),
    ];
    for (class, data) in strokes.into_iter().filter(|(_, data)| !data.is_empty()) {
        group = group.add(path(class, data));
    }
    group.add(rectangle("frame", 0, 0, width, height).set("rx", 2))
}

/// The branch down to a card. The root has none.
pub(super) fn branch(figure: &Figure, index: usize, layout: &Layout) -> Option<Path> {
    let card = &figure.cards[index];
    let (x1, y1) = (layout.x[card.parent?], layout.rows[card.level - 1].bottom);
    let (x2, y2) = (layout.x[index], layout.rows[card.level].top);
    let class = match card.status {
        _ if card.on_best_line => "branch chosen",
        _ if figure.is_cut(card) => "branch skipped cut",
        Status::Pruned => "branch skipped",
        _ => "branch",
    };
    // The point on the way is where a cut's mark sits.
    let (x, y) = (f64::from(x1 + 3 * x2) / 4.0, f64::from(y1 + 3 * y2) / 4.0);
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
