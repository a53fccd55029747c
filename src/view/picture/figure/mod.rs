//! What is drawn, whatever the format.

pub(super) mod board;
pub(super) mod caption;
mod cards;
pub(super) mod layout;
mod numbers;
pub(super) mod palette;
pub(super) mod prose;
pub(super) mod request;
pub(super) mod sketch;

use self::board::BoardArt;
use crate::base::Value;
use crate::game::Move;
use crate::games::State;

pub(super) struct Figure {
    /// The root first, and each card before those below it. Cards refer to each other by their place here.
    pub cards: Vec<Card>,
    /// The words beside each level, such as `O to move` and `MIN`.
    pub levels: Vec<Vec<String>>,
    /// The digits that a badge must have room for. All get the same, so that no size hints at an answer.
    pub digits: usize,
    /// The room for an [`AsideKind::Answer`], in characters. All get the same, for the same reason.
    pub answer_length: usize,
}

/// One node. From the top: its probability, its name, the board, a badge with the value, and asides.
#[derive(Clone)]
pub(super) struct Card {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub level: usize,
    pub state: State,
    /// The move that leads here. The root has none.
    pub choice: Option<Move>,
    /// The other moves that this one stands for.
    pub twins: Vec<Move>,
    /// Empty unless chance makes the move.
    pub probability: String,
    /// Empty where the card's place says enough.
    pub name: String,
    /// Who moves here: `MIN: O to move`. Empty at a leaf.
    pub mover: String,
    pub board: Option<BoardArt>,
    pub shape: Shape,
    pub status: Status,
    /// What the badge says.
    pub value: String,
    /// A leaf's own value, which is known before any search.
    pub given: Option<Value>,
    pub on_best_line: bool,
    /// Whether its value came from the table.
    pub is_hit: bool,
    pub asides: Vec<Aside>,
    /// How a mean comes about: `(3 + 12 + 8) / 3`.
    pub working: Option<String>,
    /// Whether the search went on below it, drawn or not.
    pub is_searched_below: bool,
}

/// A line of small print under a badge.
#[derive(Clone)]
pub(super) struct Aside {
    pub text: String,
    pub kind: AsideKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AsideKind {
    /// It does not come from the search, such as an estimate.
    Given,
    /// What the search did here. A worksheet leaves it out.
    Remark,
    /// A number that the search found. A worksheet has a blank of the same width for it.
    Answer,
}

impl Aside {
    pub(super) fn new(kind: AsideKind, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            kind,
        }
    }
}

/// The outline of a badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Narrow at the top, as the textbook's triangle points up.
    Max,
    /// Narrow at the bottom.
    Min,
    /// A mean, or the value under a board.
    Round,
    /// An oval, for the textbook's circle.
    Chance,
    Leaf,
}

/// How far a badge can be taken at its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Exact,
    Bound,
    Pruned,
    /// Below a hit.
    Spared,
    /// A search by chance has nothing to say here.
    Unrated,
    /// For the student to fill in.
    Blank,
}

impl Figure {
    pub(super) fn root(&self) -> &Card {
        &self.cards[0]
    }

    pub(super) fn has(&self, status: Status) -> bool {
        self.cards.iter().any(|card| card.status == status)
    }

    /// Whether it shows anything that a search found.
    pub(super) fn has_answers(&self) -> bool {
        self.root().status != Status::Blank
    }

    /// Whether the branch to this card is where a cut was made, and not merely below one.
    pub(super) fn is_cut(&self, card: &Card) -> bool {
        let Some(parent) = card.parent else {
            return false;
        };
        card.status == Status::Pruned && self.cards[parent].status != Status::Pruned
    }

    pub(super) fn children<'a>(&'a self, card: &'a Card) -> impl Iterator<Item = &'a Card> {
        card.children.iter().map(|&child| &self.cards[child])
    }

    pub(super) fn level(&self, level: usize) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.level == level)
    }

    /// The card that some moves lead to from the root, if it is drawn.
    pub(super) fn descend(&self, path: &[Move]) -> Option<usize> {
        path.iter().try_fold(0, |parent: usize, &choice| {
            let mut children = self.cards[parent].children.iter().copied();
            children.find(|&child| self.cards[child].choice == Some(choice))
        })
    }

    /// The root with only some of its children, and all that is below those.
    pub(super) fn part(&self, children: &[usize]) -> Self {
        let mut part = Self {
            cards: Vec::new(),
            levels: self.levels.clone(),
            ..*self
        };
        part.copy(self, 0, None, children);
        let deepest = part.cards.iter().map(|card| card.level).max();
        part.levels.truncate(deepest.unwrap_or(0) + 1);
        part
    }

    fn copy(&mut self, whole: &Self, index: usize, parent: Option<usize>, children: &[usize]) {
        let place = self.cards.len();
        self.cards.push(Card {
            parent,
            children: Vec::new(),
            ..whole.cards[index].clone()
        });
        for &child in children {
            let child_place = self.cards.len();
            self.cards[place].children.push(child_place);
            self.copy(whole, child, Some(place), &whole.cards[child].children);
        }
    }
}

impl Shape {
    /// Its name as a style, in CSS and in TeX.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Max => "max",
            Self::Min => "min",
            Self::Round => "round",
            Self::Chance => "chance",
            Self::Leaf => "leaf",
        }
    }
}

impl Card {
    /// Whether the search could have come here, and had no need to.
    pub(super) fn is_skipped(&self) -> bool {
        matches!(self.status, Status::Pruned | Status::Spared)
    }

    /// The lines over its body from the top, each with the name of its style.
    pub(super) fn headings(&self) -> Vec<(&'static str, &str)> {
        let name_style = match self.state.given_name() {
            Some(_) => "given",
            None => "name",
        };
        let mut headings = vec![
            ("probability", &*self.probability),
            (name_style, &*self.name),
        ];
        headings.retain(|(_, text)| !text.is_empty());
        headings
    }

    /// The names of the styles that set it apart, in CSS and in TeX. The later ones win.
    pub(super) fn styles(&self) -> Vec<&'static str> {
        let mut styles = vec![self.shape.word()];
        if self.on_best_line {
            styles.push("best");
        }
        if self.is_hit {
            styles.push("hit");
        }
        match self.status {
            Status::Exact => {}
            Status::Bound => styles.push("bound"),
            Status::Pruned | Status::Spared => styles.push("pruned"),
            Status::Unrated => styles.push("unrated"),
            Status::Blank => styles.push("blank"),
        }
        styles
    }
}
