//! The figure as a standalone LaTeX document, drawn by `forest`.

use std::collections::BTreeSet;

use super::figure::board::{BoardArt, Form, Label, SQUARE};
use super::figure::caption::{Caption, Mark};
use super::figure::layout::Layout;
use super::figure::{AsideKind, Card, Figure, Shape, palette, prose};

/// A pixel of the layout, in TeX's points.
const PIXEL: f64 = 0.7;

pub(super) fn document(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let room = layout.width.clamp(640, 1100);
    let mut body = lines("titleline", 22, &caption.title, room);
    body += &lines("noteline", 15, &caption.note, room);
    body += &lines("smallline", 13, &caption.setting, room);
    body += "\\bigskip\n\\hbox{\\begin{forest} search tree\n";
    body += &subtree(figure, 0);
    body += &level_labels(figure);
    body += "\\end{forest}}\n\\bigskip\n";
    body += &lines("noteline", 15, &caption.outcome, room);
    body += &lines("smallline", 13, &caption.remarks, room);
    body += &legend(caption);
    standalone(&definitions(figure, layout), &body)
}

/// A whole document around a body, which stands in a vertical box.
pub(super) fn standalone(definitions: &str, body: &str) -> String {
    let mut text = include_str!("preamble.tex").to_owned();
    text += definitions;
    text.push('\n');
    for colour in palette::ALL {
        let digits = colour.light.trim_start_matches('#');
        text += &format!("\\definecolor{{{}}}{{HTML}}{{{digits}}}\n", colour.name);
    }
    text += &stand_ins(body);
    text + &format!("\n\\begin{{document}}\n\\vbox{{\n{body}}}\n\\end{{document}}\n")
}

/// `size` is about the font size of `command`, in pixels.
pub(super) fn lines(command: &str, size: i32, paragraphs: &[String], room: i32) -> String {
    prose::wrapped(paragraphs, size, room)
        .iter()
        .map(|line| format!("\\{command}{{{}}}\n", escaped(line)))
        .collect()
}

/// Only the parts that this figure uses, so a worksheet does not even carry the styles of the answers.
fn definitions(figure: &Figure, layout: &Layout) -> String {
    let sizes = &layout.sizes;
    let mut text = include_str!("tree.tex").to_owned();
    if let Some(art) = &figure.root().board {
        text += &board_definitions(art, sizes.square);
    }
    if figure.has_answers() {
        text += include_str!("answers.tex");
    }
    text += &length("leafwidth", sizes.badge_width(Shape::Leaf));
    text += &length("innerwidth", sizes.badge_width(Shape::Max));
    text += &length("badgeheight", sizes.badge_height);
    text += &length("answerwidth", sizes.answer_width);
    text + &length("leveldrop", (layout.width / 16).clamp(46, 96))
}

/// For boards like this one, with squares of so many pixels.
pub(super) fn board_definitions(art: &BoardArt, square: i32) -> String {
    let (width, height) = art.size();
    let mut text = include_str!("boards.tex").to_owned();
    text += &format!("\\newcommand\\boardwidth{{{width}}}\n");
    text += &format!("\\newcommand\\boardheight{{{height}}}\n");
    text + &length("boardunit", f64::from(square) / f64::from(SQUARE))
}

fn length(name: &str, pixels: impl Into<f64>) -> String {
    format!("\\newcommand\\{name}{{{:.2}pt}}\n", pixels.into() * PIXEL)
}

/// A card and all below it, in `forest`'s brackets.
fn subtree(figure: &Figure, index: usize) -> String {
    let card = &figure.cards[index];
    let indent = "  ".repeat(card.level);
    let options = options(figure, card).join(", ");
    let mut text = format!("{indent}[{{{}}}, name=n{index}, {options}", content(card));
    if !card.children.is_empty() {
        text.push('\n');
        for &child in &card.children {
            text += &subtree(figure, child);
        }
        text += &indent;
    }
    text + "]\n"
}

/// A bare badge is the forest's own node. Any other card is a small picture inside one.
fn is_bare(card: &Card) -> bool {
    card.board.is_none() && card.asides.is_empty() && headings(card).is_empty()
}

/// The number of a move that has no name. It is written on the branch.
fn move_number(card: &Card) -> Option<&str> {
    card.name.strip_prefix("move ")
}

fn headings(card: &Card) -> String {
    let mut lines = String::new();
    for (style, heading) in card.headings() {
        if style != "name" || move_number(card).is_none() {
            lines += &format!("\\{style}line{{{}}}", escaped(heading));
        }
    }
    lines
}

fn asides(card: &Card) -> String {
    let mut lines = String::new();
    for aside in &card.asides {
        let command = match aside.kind {
            AsideKind::Answer => "answerline",
            AsideKind::Given | AsideKind::Remark => "asideline",
        };
        lines += &format!("\\{command}{{{}}}", escaped(&aside.text));
    }
    lines
}

fn content(card: &Card) -> String {
    let value = escaped(&card.value);
    if is_bare(card) {
        return format!("\\words{{{value}}}");
    }
    let styles = card.styles().join(", ");
    let arguments = format!(
        "{{{styles}}}{{{}}}{{{value}}}{{{}}}",
        headings(card),
        asides(card)
    );
    match &card.board {
        Some(art) => format!("\\position{arguments}{{{}}}", board_paths(art)),
        None => format!("\\card{arguments}"),
    }
}

fn options(figure: &Figure, card: &Card) -> Vec<String> {
    let mut options: Vec<String> = Vec::new();
    if is_bare(card) {
        options.push(format!("badge, {}", card.styles().join(", ")));
    } else {
        options.push("card".into());
    }
    if let Some(number) = move_number(card) {
        options.push(format!("move={number}"));
    }
    if card.on_best_line {
        options.push("chosen".into());
    }
    if card.is_skipped() {
        options.push("skipped".into());
    }
    if figure.is_cut(card) {
        options.push("severed".into());
    }
    options
}

fn level_labels(figure: &Figure) -> String {
    let mut text = "\\coordinate (margin) at (current bounding box.west);\n".to_owned();
    for (level, words) in figure.levels.iter().enumerate() {
        if let Some(first) = figure.cards.iter().position(|card| card.level == level) {
            let is_lettered = figure.cards[first].board.is_none() && !is_bare(&figure.cards[first]);
            let anchor = if is_lettered { "base" } else { "center" };
            let label = words.join(r"\\");
            text += &format!("\\node[level label] at (margin |- n{first}.{anchor}) {{{label}}};\n");
        }
    }
    text
}

fn legend(caption: &Caption) -> String {
    let mut entries: Vec<String> = Vec::new();
    for mark in &caption.legend {
        let sample = match mark {
            Mark::Best => r"\bestsample",
            Mark::Bound => r"\boundsample",
            Mark::Hit => r"\hitsample",
            Mark::Pruned => r"\prunedsample",
        };
        entries.push(format!("{sample}~{}", mark.meaning()));
    }
    format!("\\smallline{{{}}}\n", entries.join(r"\qquad"))
}

/// A path for each layer and a node for each written piece, in the styles of `boards.tex`.
fn board_paths(art: &BoardArt) -> String {
    let mut paths = String::new();
    for layer in art.layers() {
        let forms: String = layer.forms.iter().map(path_data).collect();
        paths += &format!("\\path[board {}]{forms};", layer.style);
    }
    paths.extend(art.written_pieces().iter().map(node));
    paths
}

/// The board and its labels as a picture of its own.
pub(super) fn labelled_board(art: &BoardArt) -> String {
    let labels: String = art
        .labels()
        .iter()
        .map(|label| node(label) + "\n")
        .collect();
    format!(
        "\\begin{{tikzpicture}}[board]\n{}\n{labels}\\end{{tikzpicture}}",
        board_paths(art)
    )
}

fn node(label: &Label) -> String {
    let Label { style, size, .. } = label;
    let (x, y) = label.middle;
    if let Some(letter) = label.sign.and_then(chess_letter) {
        return format!("\\pic[board {style}] at ({x},{y}) {{chess {letter}}};");
    }
    let text = escaped(&label.text);
    format!("\\node[board {style}, board text={size}] at ({x},{y}) {{{text}}};")
}

/// pdfLaTeX has no font with the chess pieces, so `boards.tex` draws them.
fn chess_letter(sign: char) -> Option<char> {
    let mut pairs = "♚♛♜♝♞♟".chars().zip("KQRBNP".chars());
    let (_, letter) = pairs.find(|&(known, _)| known == sign)?;
    Some(letter)
}

fn path_data(form: &Form) -> String {
    match form {
        Form::Rectangle {
            corner: (x, y),
            size: (width, height),
        } => format!("({x},{y})rectangle({},{})", x + width, y + height),
        Form::Circle {
            centre: (x, y),
            radius,
        } => format!("({x},{y})circle({radius})"),
        Form::Stroke(points) => {
            let points: Vec<String> = points.iter().map(|(x, y)| format!("({x},{y})")).collect();
            points.join("--")
        }
    }
}

/// The characters that pdfLaTeX has only as mathematics.
const SYMBOLS: [(char, &str); 8] = [
    ('−', "-"),
    ('×', r"\times"),
    ('≤', r"\leq"),
    ('≥', r"\geq"),
    ('∞', r"\infty"),
    ('→', r"\to"),
    ('α', r"\alpha"),
    ('β', r"\beta"),
];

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

/// Declares a stand-in for each character of `body` that pdfLaTeX may lack.
fn stand_ins(body: &str) -> String {
    let foreign: BTreeSet<char> = body.chars().filter(|letter| !letter.is_ascii()).collect();
    foreign
        .into_iter()
        .map(|letter| format!("\\standin{{{letter}}}{{{:04X}}}\n", u32::from(letter)))
        .collect()
}
