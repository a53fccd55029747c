//! How large each card is and where it goes, in pixels.
//!
//! The layout is Reingold and Tilford's: each subtree is laid out alone, siblings are pushed together until
//! their outlines meet, and the parent is centred above them.

use super::board::BoardArt;
use super::{AsideKind, Card, Figure, Shape, prose};

pub(crate) const HEADING_HEIGHT: i32 = 18;
pub(crate) const ASIDE_HEIGHT: i32 = 15;
/// Between a board and its badge.
const BOARD_GAP: i32 = 5;
const SIBLING_GAP: i32 = 8;
const COUSIN_GAP: i32 = 22;

pub(crate) struct Layout {
    pub sizes: Sizes,
    pub rows: Vec<Row>,
    /// The middle of each card, from the tree's left edge.
    pub x: Vec<i32>,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// The top of its boards, or else of its badges.
    pub body: i32,
    /// The bottom of its tallest card.
    pub bottom: i32,
}

/// The sizes that all cards of a figure share.
pub(crate) struct Sizes {
    /// The side of a board's square. It is 0 in a homework tree, as are the next two.
    pub square: i32,
    pub board_width: i32,
    pub board_height: i32,
    pub badge_height: i32,
    leaf_width: i32,
    inner_width: i32,
    /// The room for a number in the small print.
    pub answer_width: i32,
}

impl Sizes {
    pub(crate) fn new(figure: &Figure) -> Self {
        match &figure.root().board {
            Some(art) => Self::with_boards(figure, art),
            None => Self::without_boards(figure),
        }
    }

    fn with_boards(figure: &Figure, art: &BoardArt) -> Self {
        let rows = art.diagram.rows() as i32;
        let columns = art.diagram.columns() as i32;
        // Writing needs more room than a disc does.
        let least = if art.written_pieces().is_empty() {
            11
        } else {
            17
        };
        let square = (54 / rows).min(72 / columns).clamp(least, 18);
        let badge_width = (9 * figure.digits as i32 + 26).max(54);
        Self {
            square,
            board_width: columns * square,
            board_height: rows * square,
            badge_height: 26,
            leaf_width: badge_width,
            inner_width: badge_width,
            answer_width: answer_width(figure),
        }
    }

    fn without_boards(figure: &Figure) -> Self {
        let leaves = figure.cards.iter().filter(|card| card.shape == Shape::Leaf);
        let longest = leaves.map(|leaf| leaf.value.chars().count()).max();
        Self {
            square: 0,
            board_width: 0,
            board_height: 0,
            badge_height: 36,
            leaf_width: (10 * longest.unwrap_or(0) as i32 + 14).max(36),
            inner_width: (10 * figure.digits as i32 + 44).max(64),
            answer_width: answer_width(figure),
        }
    }

    pub(crate) fn badge_width(&self, shape: Shape) -> i32 {
        if shape == Shape::Leaf {
            self.leaf_width
        } else {
            self.inner_width
        }
    }

    /// From the top of a row's body to the top of its badges.
    pub(crate) fn badge_top(&self) -> i32 {
        if self.board_height == 0 {
            0
        } else {
            self.board_height + BOARD_GAP
        }
    }

    /// The board and the badge together.
    pub(crate) fn body_height(&self) -> i32 {
        self.badge_top() + self.badge_height
    }

    /// From the top of a card's body to the bottom of its asides.
    pub(crate) fn height(&self, card: &Card) -> i32 {
        match card.asides.len() as i32 {
            0 => self.body_height(),
            lines => self.body_height() + lines * ASIDE_HEIGHT + 4,
        }
    }

    /// Half the width of a card's widest part.
    pub(crate) fn reach(&self, card: &Card) -> i32 {
        let mut width = self.board_width.max(self.badge_width(card.shape));
        for (_, heading) in card.headings() {
            width = width.max(prose::width(heading, 13));
        }
        for aside in &card.asides {
            width = width.max(prose::width(&aside.text, 12));
            if aside.kind == AsideKind::Answer {
                width = width.max(self.answer_width);
            }
        }
        (width + 1) / 2
    }
}

fn answer_width(figure: &Figure) -> i32 {
    8 * figure.answer_length as i32
}

/// The room that a card's headings take above its body.
pub(crate) fn height_above(card: &Card) -> i32 {
    card.headings().len() as i32 * HEADING_HEIGHT
}

/// How far a subtree reaches to the left and to the right of its root, level by level.
type Outline = Vec<(i32, i32)>;

impl Layout {
    pub(crate) fn new(figure: &Figure) -> Self {
        let sizes = Sizes::new(figure);
        let mut x: Vec<i32> = vec![0; figure.cards.len()];
        let outline = arrange(figure, &sizes, 0, &mut x);
        let left = outline.iter().map(|&(left, _)| left).min().unwrap_or(0);
        let right = outline.iter().map(|&(_, right)| right).max().unwrap_or(0);
        let rows = rows(figure, &sizes, &x);
        // So far each card knows only how far it is from its parent.
        for (index, card) in figure.cards.iter().enumerate() {
            x[index] += card.parent.map_or(-left, |parent| x[parent]);
        }
        let height = rows.last().map_or(0, |row| row.bottom);
        Self {
            sizes,
            rows,
            x,
            width: right - left,
            height,
        }
    }
}

/// Lays out the subtree of one card, and writes down how far each card in it is from its parent.
fn arrange(figure: &Figure, sizes: &Sizes, index: usize, offsets: &mut [i32]) -> Outline {
    let card = &figure.cards[index];
    let outlines: Vec<Outline> = card
        .children
        .iter()
        .map(|&child| arrange(figure, sizes, child, offsets))
        .collect();
    let mut below = Outline::new();
    for (place, offset) in spread(&outlines).into_iter().enumerate() {
        offsets[card.children[place]] = offset;
        extend(&mut below, &outlines[place], offset);
    }
    let reach = sizes.reach(card);
    below.insert(0, (-reach, reach));
    below
}

/// Where siblings go, around 0. Packing from one side bunches the small ones there, so this takes the mean.
fn spread(outlines: &[Outline]) -> Vec<i32> {
    let mirror = |outline: &Outline| {
        outline
            .iter()
            .map(|&(left, right)| (-right, -left))
            .collect()
    };
    let mirrored: Vec<Outline> = outlines.iter().rev().map(mirror).collect();
    let from_left = pack(outlines);
    let from_right = pack(&mirrored);
    from_left
        .iter()
        .zip(from_right.iter().rev())
        .map(|(left, right)| (left - right) / 2)
        .collect()
}

/// Puts each subtree as near to those before it as it can go.
fn pack(outlines: &[Outline]) -> Vec<i32> {
    let mut packed = Outline::new();
    let mut offsets = Vec::new();
    for outline in outlines {
        let mut offset = 0;
        for (level, (&(_, right), &(left, _))) in packed.iter().zip(outline).enumerate() {
            let gap = if level == 0 { SIBLING_GAP } else { COUSIN_GAP };
            offset = offset.max(right + gap - left);
        }
        extend(&mut packed, outline, offset);
        offsets.push(offset);
    }
    offsets
}

/// Widens an outline by a subtree that stands to its right.
fn extend(whole: &mut Outline, part: &Outline, offset: i32) {
    for (level, &(left, right)) in part.iter().enumerate() {
        match whole.get_mut(level) {
            Some(span) => span.1 = right + offset,
            None => whole.push((left + offset, right + offset)),
        }
    }
}

fn rows(figure: &Figure, sizes: &Sizes, offsets: &[i32]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for level in 0..figure.levels.len() {
        let cards = figure.cards.iter().zip(offsets);
        let on_level = cards.filter(|(card, _)| card.level == level);
        let longest_branch = on_level.map(|(_, offset)| offset.abs()).max();
        // Long branches need a longer drop, or they would run together.
        let drop = (longest_branch.unwrap_or(0) / 6).clamp(46, 96);
        let top = rows.last().map_or(0, |above| above.bottom + drop);
        let above = figure.level(level).map(height_above).max();
        let below = figure.level(level).map(|card| sizes.height(card)).max();
        let body = top + above.unwrap_or(0);
        let bottom = body + below.unwrap_or(0);
        rows.push(Row { body, bottom });
    }
    rows
}
