//! The figure as one SVG image, and the parts of it that the page shares.

pub(super) mod board;
pub(super) mod glyph;
pub(super) mod page;

use svg::Node;
use svg::node::element::Group;

use self::glyph::SAMPLE_WIDTH;
use self::page::{SvgPage, moved, text};
use super::figure::caption::Caption;
use super::figure::layout::{Layout, Sizes};
use super::figure::{Figure, prose};

/// Words get at least this much room, and at most twice as much, however wide the tree is.
const LINE_LENGTH: i32 = 560;

pub(super) fn document(figure: &Figure, caption: &Caption, layout: &Layout) -> String {
    let labels = labels_width(figure);
    let room = (labels + layout.width).max(LINE_LENGTH);
    let mut page = SvgPage::new(room.min(2 * LINE_LENGTH));
    page.write("title", 22, &caption.title);
    page.write("note", 15, &caption.note);
    page.write("small", 13, &caption.setting);

    let top = page.y + 14;
    page.place(0, top, labelled_tree(figure, layout, room));
    page.y = top + layout.height + 22;
    page.write("note", 15, &caption.outcome);
    page.write("small", 13, &caption.remarks);
    page.place(0, page.y + 10, legend(caption));
    page.y += 18;
    page.finish(caption.name(), room, figure.has_answers())
}

fn legend(caption: &Caption) -> Group {
    let mut group = Group::new();
    let mut x = 0;
    for &mark in &caption.legend {
        let meaning = text("small", SAMPLE_WIDTH + 7, 4, mark.meaning());
        group.append(moved(x, 0).add(glyph::sample(mark)).add(meaning));
        x += SAMPLE_WIDTH + prose::width(mark.meaning(), 13) + 26;
    }
    group
}

/// The labels of the levels, and the tree in the middle of the `room` that they leave.
pub(super) fn labelled_tree(figure: &Figure, layout: &Layout, room: i32) -> Group {
    let mut group = Group::new();
    for (words, row) in figure.levels.iter().zip(&layout.rows) {
        group.append(moved(0, row.body).add(level_label(words, &layout.sizes)));
    }
    let labels = labels_width(figure);
    let mut tree = moved(labels + (room - labels - layout.width) / 2, 0);
    for branch in (0..figure.cards.len()).filter_map(|card| glyph::branch(figure, card, layout)) {
        tree.append(branch);
    }
    for (card, &x) in figure.cards.iter().zip(&layout.x) {
        tree.append(glyph::card(card, x, layout));
    }
    group.add(tree)
}

/// It is drawn around the top of the level's bodies.
fn level_label(words: &[String], sizes: &Sizes) -> Group {
    let mut group = Group::new();
    let first = sizes.body_height() / 2 + 13 - 8 * words.len() as i32;
    for (line, word) in (0..).zip(words) {
        // The kinds of node are single words, and whose turn it is is a phrase.
        let is_turn = line > 0 && word.contains(' ');
        let class = if is_turn { "level turn" } else { "level" };
        group.append(text(class, 0, first + 16 * line, word));
    }
    group
}

pub(super) fn labels_width(figure: &Figure) -> i32 {
    let words = figure.levels.iter().flatten();
    let longest = words.map(|word| prose::width(word, 14)).max();
    longest.unwrap_or(0) + 16
}
