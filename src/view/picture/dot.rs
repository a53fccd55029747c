//! The figure as a Graphviz graph.

use super::caption::{Caption, Mark};
use super::figure::{Card, Figure, Shape, Status};
use super::layout::Layout;
use super::palette::{
    self, BEST, BEST_WASH, BOUND, BOUND_WASH, CUT, Colour, GRID, INK, LATEST, LINE, MUTED, PAPER,
    WASH,
};
use super::prose;
use crate::games::tic_tac_toe::{Board, Cell};

pub(super) fn graph(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let mut lines: Vec<String> = vec![
        // `ordering=out` keeps the moves in their order.
        "graph [ordering=out, splines=line, nodesep=0.14, ranksep=0.6, pad=0.3, fontname=Helvetica]".into(),
        format!(
            "graph [labelloc=t, labeljust=l, label=<{}>]",
            heading(caption, layout.width.clamp(560, 1100))
        ),
        "node [fontname=Helvetica, fontsize=15]".into(),
        format!("edge [fontname=Helvetica, fontsize=11, dir=none, color=\"{}\"]", LINE.light),
    ];
    for (level, words) in figure.levels.iter().enumerate() {
        let label = font(MUTED, 13, &words.join("<br/>"));
        lines.push(format!("level{level} [shape=plain, label=<{label}>]"));
        lines.extend(
            level
                .checked_sub(1)
                .map(|above| format!("level{above} -> level{level} [style=invis]")),
        );
    }
    for (index, card) in figure.cards.iter().enumerate() {
        let look = card.board.map_or_else(
            || badge(card, layout),
            |board| position(card, &board, layout),
        );
        lines.push(format!("n{index} [{look}]"));
        lines.extend(
            card.parent
                .map(|parent| format!("n{parent} -> n{index} [{}]", branch(figure, card))),
        );
    }
    format!("digraph search {{\n  {};\n}}\n", lines.join(";\n  "))
}

/// A graph has one label, so all the words go above it.
fn heading(caption: &Caption, room: i32) -> String {
    let describe = |&mark: &Mark| match mark {
        Mark::Best => format!("Thick: {}.", mark.meaning()),
        Mark::Bound => format!("≤ or ≥: {}.", mark.meaning()),
        Mark::Pruned => format!("Dashed: {}.", mark.meaning()),
    };
    let legend = vec![
        caption
            .legend
            .iter()
            .map(describe)
            .collect::<Vec<String>>()
            .join(" "),
    ];
    let parts = [
        (&caption.title, INK, 22),
        (&caption.note, INK, 15),
        (&caption.setting, MUTED, 13),
        (&caption.outcome, INK, 15),
        (&legend, MUTED, 13),
    ];
    let mut rows = String::new();
    for (paragraphs, colour, size) in parts {
        for line in prose::wrapped(paragraphs, size, room) {
            rows += &format!(
                "\n    <tr><td align=\"left\">{}</td></tr>",
                font(colour, size, &escaped(&line))
            );
        }
    }
    format!("<table border=\"0\" cellspacing=\"0\">{rows}<tr><td height=\"12\"></td></tr></table>")
}

/// Besides markup, Graphviz reads `\N` and the like as names, and stumbles over a bare `]`.
fn escaped(text: &str) -> String {
    prose::markup(text)
        .replace('\\', r"\\")
        .replace(']', "&#93;")
}

fn font(colour: Colour, size: i32, markup: &str) -> String {
    // Graphviz refuses an element with nothing in it.
    let markup = if markup.is_empty() { " " } else { markup };
    format!(
        "<font color=\"{}\" point-size=\"{size}\">{markup}</font>",
        colour.light
    )
}

/// The colours of a badge.
struct Paint {
    outline: Colour,
    fill: Colour,
    text: Colour,
}

fn paint(card: &Card) -> Paint {
    let (outline, fill, text) = match card.status {
        Status::Bound => (BOUND, BOUND_WASH, BOUND),
        _ if card.on_best_line => (BEST, BEST_WASH, BEST),
        Status::Pruned | Status::Unrated => (LINE, PAPER, MUTED),
        Status::Exact if card.shape != Shape::Leaf => (MUTED, WASH, INK),
        Status::Exact | Status::Blank => (MUTED, PAPER, INK),
    };
    Paint {
        outline,
        fill,
        text,
    }
}

/// A node of a homework tree.
fn badge(card: &Card, layout: &Layout) -> String {
    let Paint {
        outline,
        fill,
        text,
    } = paint(card);
    let shape = match card.shape {
        Shape::Max => "trapezium",
        Shape::Min => "invtrapezium",
        Shape::Round => "ellipse",
        Shape::Leaf => "box",
    };
    // Graphviz lets branches run through labels, so the small print goes inside.
    let small_print: Vec<&String> = [&card.name]
        .into_iter()
        .chain(&card.asides)
        .filter(|line| !line.is_empty())
        .collect();
    let asides: String = small_print
        .iter()
        .map(|line| format!("<br/>{}", font(MUTED, 9, line)))
        .collect();
    let (sizes, lines) = (&layout.sizes, small_print.len() as i32);
    let width = if lines == 0 {
        sizes.badge_width(card.shape)
    } else {
        2 * sizes.reach(card) + 12 * lines
    };
    let inches = |points: i32| f64::from(points) / 72.0;
    format!(
        "shape={shape}, fixedsize=shape, width={:.2}, height={:.2}, style=\"filled{}\", penwidth={}, \
         color=\"{}\", fillcolor=\"{}\", label=<{}{asides}>",
        inches(width),
        inches(sizes.badge_height + 10 * lines),
        if card.status == Status::Pruned {
            ",dashed"
        } else {
            ""
        },
        if card.on_best_line { 2.4 } else { 1.2 },
        outline.light,
        fill.light,
        font(text, 15, &card.value),
    )
}

/// A node with a board, as a table: the move, the cells, the value and the asides.
fn position(card: &Card, board: &Board, layout: &Layout) -> String {
    let Paint {
        outline,
        fill,
        text,
    } = paint(card);
    let (rules, sizes) = (board.rules, &layout.sizes);
    let across = |attributes: &str, content: String| {
        format!(
            "<tr><td colspan=\"{}\" {attributes}>{content}</td></tr>",
            rules.cols()
        )
    };
    let mut rows = if card.name.is_empty() {
        String::new()
    } else {
        across("border=\"0\"", font(text, 12, &card.name))
    };
    for row in 0..rules.rows() {
        let cells = (0..rules.cols()).filter_map(|col| rules.cell(row, col));
        rows += &format!(
            "<tr>{}</tr>",
            cells
                .map(|place| cell(card, board, place))
                .collect::<String>()
        );
    }
    let size = format!(
        "width=\"{}\" height=\"{}\"",
        sizes.badge_width(card.shape),
        sizes.badge_height
    );
    let frame = format!(
        "{size} color=\"{}\" bgcolor=\"{}\"",
        outline.light, fill.light
    );
    rows += &across(&frame, font(text, 13, &card.value));
    rows.extend(
        card.asides
            .iter()
            .map(|aside| across("border=\"0\"", font(MUTED, 10, aside))),
    );
    format!(
        "shape=plain, label=<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" cellpadding=\"1\" \
         color=\"{}\">{rows}</table>>",
        if card.on_best_line {
            BEST.light
        } else {
            GRID.light
        }
    )
}

fn cell(card: &Card, board: &Board, place: Cell) -> String {
    let is_pruned = card.status == Status::Pruned;
    let mark = board.position.mark(place).map_or_else(
        || font(INK, 11, ""),
        |side| {
            font(
                if is_pruned {
                    LINE
                } else {
                    palette::of_side(side)
                },
                11,
                &side.to_string(),
            )
        },
    );
    let shade = if is_pruned { WASH } else { LATEST };
    let latest = if card.choice == Some(place.into()) {
        format!(" bgcolor=\"{}\"", shade.light)
    } else {
        String::new()
    };
    format!("<td width=\"18\" height=\"18\"{latest}>{mark}</td>")
}

fn branch(figure: &Figure, card: &Card) -> String {
    let mut attributes: Vec<String> = vec!["tailport=s, headport=n".into()];
    if card.on_best_line {
        attributes.push(format!("color=\"{}\", penwidth=3.2", BEST.light));
    }
    if card.status == Status::Pruned {
        attributes.push("style=dashed".into());
    }
    if figure.is_cut(card) {
        attributes.push(format!(
            "color=\"{}\", dir=forward, arrowhead=nonetee",
            CUT.light
        ));
    }
    attributes.join(", ")
}
