//! The figure as a standalone LaTeX document, drawn by `forest`.

use std::collections::BTreeSet;

use super::caption::{Caption, Mark};
use super::figure::{Card, Figure, Shape, Status};
use super::layout::Layout;
use super::{palette, prose};
use crate::games::tic_tac_toe::{Board, Cell};
use crate::search::Side;

/// The characters that pdfLaTeX has only as mathematics.
const SYMBOLS: [(char, &str); 7] = [
    ('−', "-"),
    ('×', r"\times"),
    ('≤', r"\leq"),
    ('≥', r"\geq"),
    ('∞', r"\infty"),
    ('α', r"\alpha"),
    ('β', r"\beta"),
];

pub(super) fn document(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let room = layout.width.clamp(640, 1100);
    let lines = |command: &str, size: i32, paragraphs: &[String]| -> String {
        let lines = prose::wrapped(paragraphs, size, room);
        lines
            .iter()
            .map(|line| format!("\\{command}{{{}}}\n", escaped(line)))
            .collect()
    };
    let body = [
        lines("titleline", 22, &caption.title),
        lines("noteline", 15, &caption.note),
        lines("smallline", 13, &caption.setting),
        format!(
            "\\bigskip\n\\hbox{{\\begin{{forest}} search tree\n{}",
            subtree(figure, 0)
        ),
        format!("{}\\end{{forest}}}}\n\\bigskip\n", level_labels(figure)),
        lines("noteline", 15, &caption.outcome),
        legend(caption),
    ]
    .concat();
    format!(
        "{}\n\\begin{{document}}\n\\vbox{{\n{body}}}\n\\end{{document}}\n",
        preamble(figure, layout, &body)
    )
}

/// Only the parts that this figure uses, so a worksheet does not even carry the styles of the answers.
fn preamble(figure: &Figure, layout: &Layout, body: &str) -> String {
    let mut text = include_str!("assets/preamble.tex").to_owned();
    if let Some(Board { rules, .. }) = figure.root().board {
        text += include_str!("assets/boards.tex");
        text += &format!(
            "\\newcommand\\rows{{{}}}\n\\newcommand\\columns{{{}}}\n",
            rules.rows(),
            rules.cols()
        );
    }
    if figure.has_answers() {
        text += include_str!("assets/answers.tex");
    }
    text.push('\n');
    for colour in palette::ALL {
        text += &format!(
            "\\definecolor{{{}}}{{HTML}}{{{}}}\n",
            colour.name,
            colour.light.trim_start_matches('#')
        );
    }
    let sizes = &layout.sizes;
    let lines_of_asides = figure
        .cards
        .iter()
        .map(|card| card.asides.len())
        .max()
        .unwrap_or(0) as i32;
    // In a homework tree the asides are inside the badges.
    let extra = if figure.root().board.is_some() {
        0
    } else {
        lines_of_asides
    };
    let lengths = [
        (
            "leafwidth",
            sizes.badge_width(Shape::Leaf) + 36 * extra.min(1),
        ),
        (
            "innerwidth",
            sizes.badge_width(Shape::Max) + 36 * extra.min(1),
        ),
        ("badgeheight", sizes.badge_height + 12 * extra),
        ("cellsize", sizes.cell),
        ("leveldrop", (layout.width / 16).clamp(46, 96)),
    ];
    for (name, pixels) in lengths {
        text += &format!("\\newcommand\\{name}{{{}pt}}\n", pixels * 7 / 10);
    }
    let foreign: BTreeSet<char> = body
        .chars()
        .filter(|character| !character.is_ascii())
        .collect();
    text.extend(
        foreign
            .iter()
            .map(|&letter| format!("\\standin{{{letter}}}{{{:04X}}}\n", u32::from(letter))),
    );
    text
}

/// A card and all below it, in `forest`'s brackets.
fn subtree(figure: &Figure, index: usize) -> String {
    let card = &figure.cards[index];
    let asides: String = card
        .asides
        .iter()
        .map(|aside| format!("\\aside{{{}}}", escaped(aside)))
        .collect();
    let (styles, value) = (card.styles().join(", "), escaped(&card.value));
    let mut options: Vec<String> = vec![format!("name=n{index}")];
    let content = match &card.board {
        Some(board) => {
            options.push("position".into());
            format!(
                "\\position{{{styles}}}{{{}}}{{{}}}{{{value}}}{{{asides}}}",
                escaped(&card.name),
                cells(card, board)
            )
        }
        None => {
            options.push(format!("badge, {styles}"));
            options.extend(
                card.name
                    .rsplit_once(' ')
                    .map(|(_, number)| format!("move={number}")),
            );
            format!("\\words{{{value}}}{{{asides}}}")
        }
    };
    options.extend(card.on_best_line.then(|| "chosen".into()));
    options.extend((card.status == Status::Pruned).then(|| "skipped".into()));
    options.extend(figure.is_cut(card).then(|| "severed".into()));
    let indent = "  ".repeat(card.level);
    let below: String = card
        .children
        .iter()
        .map(|&child| subtree(figure, child))
        .collect();
    let close = if below.is_empty() {
        String::new()
    } else {
        format!("\n{below}{indent}")
    };
    format!("{indent}[{{{content}}}, {}{close}]\n", options.join(", "))
}

/// `{x,-,-},{-,O,-},{-,-,-}`: row by row, with the latest mark in capitals.
fn cells(card: &Card, board: &Board) -> String {
    let letter = |place: Cell| match (
        board.position.mark(place),
        card.choice == Some(place.into()),
    ) {
        (None, _) => "-",
        (Some(Side::X), true) => "X",
        (Some(Side::X), false) => "x",
        (Some(Side::O), true) => "O",
        (Some(Side::O), false) => "o",
    };
    let letters: Vec<&str> = board.rules.cells().iter().map(letter).collect();
    let rows: Vec<String> = letters
        .chunks(board.rules.cols())
        .map(|row| format!("{{{}}}", row.join(",")))
        .collect();
    rows.join(",")
}

fn level_labels(figure: &Figure) -> String {
    let label = |(level, words): (usize, &Vec<String>)| {
        let first = figure.cards.iter().position(|card| card.level == level)?;
        Some(format!(
            "\\node[level label] at (margin |- n{first}) {{{}}};\n",
            words.join(r"\\")
        ))
    };
    let labels: String = figure.levels.iter().enumerate().filter_map(label).collect();
    format!("\\coordinate (margin) at (current bounding box.west);\n{labels}")
}

fn legend(caption: &Caption) -> String {
    let entry = |&mark: &Mark| {
        let sample = match mark {
            Mark::Best => r"\bestsample",
            Mark::Bound => r"\boundsample",
            Mark::Pruned => r"\prunedsample",
        };
        format!("{sample}~{}", mark.meaning())
    };
    format!(
        "\\smallline{{{}}}\n",
        caption
            .legend
            .iter()
            .map(entry)
            .collect::<Vec<String>>()
            .join(r"\qquad")
    )
}

/// Text that TeX prints as it stands.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => out.extend(['\\', character]),
            '\\' => out += r"\textbackslash{}",
            '^' => out += r"\textasciicircum{}",
            '~' => out += r"\textasciitilde{}",
            '`' => out += r"\textasciigrave{}",
            '"' => out += r"\textquotedbl{}",
            // Doubled, these would join into a dash or a quotation mark.
            '-' | '<' | '>' | ',' | '\'' if characters.peek() == Some(&character) => {
                out.extend([character, '{', '}']);
            }
            _ => match SYMBOLS.iter().find(|(symbol, _)| *symbol == character) {
                Some((_, command)) => out += &format!("${command}$"),
                None => out.push(character),
            },
        }
    }
    out
}
