//! An SVG image that is filled from the top down with words and drawings, and its style sheet.

use svg::node::element::{Element, Group, Rectangle, Title};
use svg::node::{Blob, Text};
use svg::{Document, Node};

use crate::view::picture::figure::{palette, prose};

const MARGIN: i32 = 24;

pub(crate) struct SvgPage {
    content: Group,
    /// The length of a line of words.
    room: i32,
    /// Where the next line goes.
    pub y: i32,
}

impl SvgPage {
    pub(crate) fn new(room: i32) -> Self {
        Self {
            content: moved(MARGIN, MARGIN),
            room,
            y: 0,
        }
    }

    /// `size` is the font size that the style sheet gives to `class`.
    pub(crate) fn write(&mut self, class: &str, size: i32, paragraphs: &[String]) {
        for line in prose::wrapped(paragraphs, size, self.room) {
            self.content.append(text(class, 0, self.y + size, &line));
            self.y += size * 7 / 5;
        }
        if !paragraphs.is_empty() {
            self.y += 5;
        }
    }

    pub(crate) fn place(&mut self, x: i32, y: i32, part: Group) {
        self.content.append(moved(x, y).add(part));
    }

    /// The file, around all that was written and placed in so much `width`.
    pub(crate) fn finish(self, name: &str, width: i32, has_answers: bool) -> String {
        let width = width + 2 * MARGIN;
        let height = self.y + 2 * MARGIN;
        // The image brings its own paper, so that it reads the same on a dark slide.
        let paper = Rectangle::new()
            .set("width", width)
            .set("height", height)
            .set("rx", 10)
            .set("fill", palette::PAPER.light);
        let style = format!(
            "<style>\n{}</style>",
            in_light_colours(&style_sheet(has_answers))
        );
        let image = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("role", "img")
            .set("class", "figure")
            .add(Title::new(name))
            .add(Blob::new(style))
            .add(paper)
            .add(self.content);
        format!("{image}\n")
    }
}

/// Slide programs do not know CSS variables, so the colours are written out.
fn in_light_colours(sheet: &str) -> String {
    let mut sheet = sheet.to_owned();
    for colour in palette::ALL {
        sheet = sheet.replace(&format!("var(--{})", colour.name), colour.light);
    }
    sheet
}

/// The crate's own text element puts line breaks around its content, which some programs draw as spaces.
pub(crate) fn text(class: &str, x: i32, y: i32, content: &str) -> Element {
    let mut element = Element::new("text");
    element.assign("class", class);
    element.assign("x", x);
    element.assign("y", y);
    element.append(Text::new(content));
    element
}

pub(crate) fn moved(x: i32, y: i32) -> Group {
    Group::new().set("transform", format!("translate({x} {y})"))
}

/// The style sheet of a figure. A worksheet does not even carry the styles of the answers.
pub(crate) fn style_sheet(has_answers: bool) -> String {
    let mut sheet = include_str!("figure.css").to_owned();
    sheet += include_str!("board.css");
    if has_answers {
        sheet += include_str!("answers.css");
    }
    sheet
}
