//! The figure as one SVG image, and the parts of it that the page shares.

use svg::node::Blob;
use svg::node::element::{Definitions, Group, Marker, Rectangle, Title};
use svg::{Document, Node};

use super::caption::Caption;
use super::figure::Figure;
use super::glyph::{self, SAMPLE_WIDTH};
use super::layout::Layout;
use super::{palette, prose};

const MARGIN: i32 = 24;
/// Words get at least this much room, and at most twice as much, however wide the tree is.
const LINE_LENGTH: i32 = 560;

pub(super) fn document(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let labels = labels_width(figure);
    let room = (labels + layout.width).max(LINE_LENGTH);
    let mut page = TextColumn {
        group: glyph::moved(MARGIN, MARGIN),
        room: room.min(2 * LINE_LENGTH),
        y: 0,
    };
    page.write("title", 22, &caption.title);
    page.write("note", 15, &caption.note);
    page.write("small", 13, &caption.setting);

    let top = page.y + 14;
    let indent = labels + (room - labels - layout.width) / 2;
    page.place(0, top, level_labels(figure, layout));
    page.place(indent, top, tree(figure, layout));
    page.y = top + layout.height + 22;
    page.write("note", 15, &caption.outcome);
    page.place(0, page.y + 10, legend(caption));

    let width = room + 2 * MARGIN;
    let height = page.y + 18 + 2 * MARGIN;
    // The image brings its own paper, so that it reads the same on a dark slide.
    let paper = Rectangle::new()
        .set("width", width)
        .set("height", height)
        .set("rx", 10);
    let image = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("role", "img")
        .set("class", "figure")
        .add(Title::new(caption.name()))
        .add(Blob::new(format!(
            "<style>\n{}</style>",
            in_light_colours(&style_sheet(figure))
        )))
        .add(paper.set("fill", palette::PAPER.light))
        .add(page.group);
    format!("{image}\n")
}

/// Lines of words, one below the other.
struct TextColumn {
    group: Group,
    room: i32,
    /// Where the next line goes.
    y: i32,
}

impl TextColumn {
    /// `size` is the font size that the style sheet gives to `class`.
    fn write(&mut self, class: &str, size: i32, paragraphs: &[String]) {
        for line in prose::wrapped(paragraphs, size, self.room) {
            self.group
                .append(glyph::text(class, 0, self.y + size, &line));
            self.y += size * 7 / 5;
        }
        if !paragraphs.is_empty() {
            self.y += 5;
        }
    }

    fn place(&mut self, x: i32, y: i32, part: Group) {
        self.group.append(glyph::moved(x, y).add(part));
    }
}

fn legend(caption: &Caption) -> Group {
    let mut group = Group::new();
    let mut x = 0;
    for &mark in &caption.legend {
        let meaning = glyph::text("small", SAMPLE_WIDTH + 7, 4, mark.meaning());
        group.append(glyph::moved(x, 0).add(glyph::sample(mark)).add(meaning));
        x += SAMPLE_WIDTH + prose::width(mark.meaning(), 13) + 26;
    }
    group
}

/// The branches and then the cards, each in the figure's order.
pub(super) fn tree(figure: &Figure, layout: &Layout) -> Group {
    let branches = (0..figure.cards.len()).filter_map(|index| glyph::branch(figure, index, layout));
    let cards = figure
        .cards
        .iter()
        .zip(&layout.x)
        .map(|(card, &x)| glyph::card(card, x, layout));
    let mut tree = Group::new();
    if figure.has_answers() {
        let marker = Marker::new()
            .set("id", "scissors")
            .set("markerUnits", "userSpaceOnUse")
            .set("markerWidth", 12)
            .set("markerHeight", 16)
            .set("refX", 6)
            .set("refY", 8)
            .set("orient", "auto");
        tree = tree.add(Definitions::new().add(marker.add(glyph::scissors())));
    }
    tree.add(branches.fold(Group::new().set("id", "branches"), Group::add))
        .add(cards.fold(Group::new().set("id", "cards"), Group::add))
}

pub(super) fn level_labels(figure: &Figure, layout: &Layout) -> Group {
    let mut group = Group::new();
    for (words, row) in figure.levels.iter().zip(&layout.rows) {
        let first = row.body + layout.sizes.body_height() / 2 + 13 - 8 * words.len() as i32;
        for (line, word) in (0..).zip(words) {
            let class = if line == 0 { "level" } else { "level turn" };
            group = group.add(glyph::text(class, 0, first + 16 * line, word));
        }
    }
    group
}

pub(super) fn labels_width(figure: &Figure) -> i32 {
    figure
        .levels
        .iter()
        .flatten()
        .map(|word| prose::width(word, 14))
        .max()
        .unwrap_or(0)
        + 16
}

/// A worksheet does not even carry the styles of the answers.
pub(super) fn style_sheet(figure: &Figure) -> String {
    let answers = if figure.has_answers() {
        include_str!("assets/answers.css")
    } else {
        ""
    };
    [include_str!("assets/figure.css"), answers].concat()
}

/// Slide programs do not know CSS variables, so the colours are written out.
fn in_light_colours(sheet: &str) -> String {
    let mut sheet = sheet.to_owned();
    for colour in palette::ALL {
        sheet = sheet.replace(&format!("var(--{})", colour.name), colour.light);
    }
    sheet
}
