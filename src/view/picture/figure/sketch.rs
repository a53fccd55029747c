//! From a search's tree to the figure of it: which nodes are drawn, and what a worksheet leaves out.

use std::cmp::Reverse;

use super::board::BoardArt;
use super::cards::CardMaker;
use super::request::Picture;
use super::{Aside, AsideKind, Card, Figure, Shape, Status};
use crate::base::words::counted;
use crate::base::{Value, Watch};
use crate::command::InnerValues;
use crate::explain::{Horizon, Node, NodeValue};
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;
use crate::search::Bound;

/// A board's tree of up to this many nodes may be the key to a worksheet, so it is drawn whole as well.
const MAX_IN_A_KEY: usize = 100;

/// The figure would have more cards than were allowed.
pub(crate) struct TooMany;

/// What is drawn of the branches that the search never entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unsearched {
    FirstNode,
    /// All of them, so that the tree's outline says nothing about the search.
    Whole,
}

pub(crate) fn figure(picture: &Picture<'_>, max_cards: usize) -> Result<Figure, TooMany> {
    if picture.inner != InnerValues::Shown || !picture.has_boards() {
        return sketch(picture, Unsearched::Whole, max_cards);
    }
    if picture.thinning.top.is_none()
        && let Ok(key) = sketch(picture, Unsearched::Whole, max_cards.min(MAX_IN_A_KEY))
    {
        return Ok(key);
    }
    sketch(picture, Unsearched::FirstNode, max_cards)
}

pub(crate) fn sketch(
    picture: &Picture<'_>,
    unsearched: Unsearched,
    max_cards: usize,
) -> Result<Figure, TooMany> {
    let mut sketch = Sketch {
        picture,
        maker: CardMaker::new(picture),
        sorter: Engine::new(picture.tree.player.clone(), &Watch::default()),
        unsearched,
        max_cards,
        cards: Vec::new(),
        levels: Vec::new(),
        path: picture.tree.from.clone(),
    };
    let top = picture.tree.shown();
    let mut card = sketch.maker.card(top, &sketch.path);
    card.board = top.state.diagram().map(BoardArt::new);
    card.on_best_line = top.best.is_some() && card.status != Status::Bound;
    sketch.add(top, card)?;

    let digits = sketch.maker.numbers.most_digits(&sketch.cards);
    let mut figure = Figure {
        levels: sketch.levels(),
        digits,
        answer_length: sketch.maker.asides.answer_length(digits),
        cards: sketch.cards,
    };
    if picture.is_worksheet() {
        for card in &mut figure.cards {
            remove_answers(card);
        }
    }
    Ok(figure)
}

/// A figure in the making.
struct Sketch<'a> {
    picture: &'a Picture<'a>,
    maker: CardMaker<'a>,
    /// Knows the order in which the moves that were never tried would have been.
    sorter: Engine,
    unsearched: Unsearched,
    max_cards: usize,
    cards: Vec<Card>,
    /// The words beside each level that has inner cards.
    levels: Vec<Vec<String>>,
    /// The moves from the search's root to the node being added.
    path: Vec<Move>,
}

impl Sketch<'_> {
    /// Adds the card of `node`, and then those of all that is drawn below it.
    fn add(&mut self, node: &Node, mut card: Card) -> Result<(), TooMany> {
        let index = self.cards.len();
        if index == self.max_cards {
            return Err(TooMany);
        }
        let level = card.level;
        // Below a bound the search never learnt which move is best.
        let leads_on = card.on_best_line && card.status != Status::Bound;
        let best = node.best.filter(|_| leads_on);

        self.say_who_moves(&mut card);
        let reshaped = self.reshaped(node, level);
        let node = reshaped.as_ref().unwrap_or(node);
        let branches = branches(self.picture, node);
        if self.picture.thinning.top.is_some() && !branches.is_empty() {
            let drawn: usize = branches.iter().map(|branch| 1 + branch.twins.len()).sum();
            let all = counted(node.children.len(), "move");
            card.asides
                .push(Aside::new(AsideKind::Given, format!("{drawn} of {all}")));
        }
        if card.status == Status::Pruned && self.unsearched == Unsearched::FirstNode {
            card.value = "pruned".into();
        }
        let spares_children = card.is_hit || card.status == Status::Spared;
        self.cards.push(card);

        let moves = node.state.moves();
        let probabilities = node.state.written_probabilities();
        for branch in branches {
            self.path.push(branch.choice);
            let place = moves.binary_search(&branch.choice).ok();
            let probability = place.and_then(|place| probabilities.get(place));
            let mut card = Card {
                probability: probability.cloned().unwrap_or_default(),
                parent: Some(index),
                choice: Some(branch.choice),
                name: self.name(node, &branch, level),
                board: BoardArt::after(&node.state, branch.choice),
                on_best_line: branch.stands_for(best),
                twins: branch.twins,
                ..self.maker.card(branch.node, &self.path)
            };
            card.asides.extend(self.maker.asides.ucb(node, branch.node));
            // A tie rule may choose a move of which alpha-beta learnt only a bound.
            if card.on_best_line && card.status == Status::Bound && self.path.len() == 1 {
                let tie = format!("ties at {}", self.cards[index].value);
                card.asides.push(Aside::new(AsideKind::Remark, tie));
            }
            if spares_children {
                card.status = Status::Spared;
                if card.given.is_none() {
                    card.value = "skipped".into();
                }
            }
            let child = self.cards.len();
            self.cards[index].children.push(child);
            self.add(branch.node, card)?;
            self.path.pop();
        }
        Ok(())
    }

    /// The node with other children than the search gave it, if other ones are to be drawn.
    fn reshaped(&mut self, node: &Node, level: usize) -> Option<Node> {
        let tree = self.picture.tree;
        let has_quiescence = tree.horizon(self.path.len()) != Horizon::Before;
        if level >= tree.levels as usize || level >= self.maker.horizon && !has_quiescence {
            // The best move's replies may go one level further, which would give that move away.
            let childless = Node::bare(node.state.clone(), node.value.clone());
            return self.picture.is_worksheet().then_some(childless);
        }
        if self.unsearched == Unsearched::FirstNode || !node.children.is_empty() {
            return None;
        }
        tree.filled(node, self.path.len(), &mut self.sorter).ok()
    }

    /// `level` is the parent's.
    fn name(&self, parent: &Node, branch: &Branch<'_>, level: usize) -> String {
        let name = parent.state.name(branch.choice);
        if !branch.twins.is_empty() {
            format!("{name} ×{}", 1 + branch.twins.len())
        } else if self.picture.has_boards() || branch.node.state.given_name().is_some() {
            name
        } else if level == 0 || self.picture.thinning.top.is_some() {
            format!("move {name}")
        } else {
            // Further down, a number beside each leaf would only be taken for a value.
            String::new()
        }
    }

    /// The margin says who moves at an inner card, unless a second turn has put it out of step
    /// with its level. Then the card says so itself.
    fn say_who_moves(&mut self, card: &mut Card) {
        if card.shape == Shape::Leaf {
            return;
        }
        if self.levels.len() == card.level {
            self.levels.push(Vec::new());
        }
        let words = self.maker.level_words(card);
        card.mover = words.join(": ");
        if card.board.is_some() && !self.is_in_step() {
            card.asides.push(Aside::new(AsideKind::Given, &card.mover));
            return;
        }
        for word in words {
            if !self.levels[card.level].contains(&word) {
                self.levels[card.level].push(word);
            }
        }
    }

    /// Whether the node being added has the mover that it would have if the sides took turns.
    fn is_in_step(&self) -> bool {
        let root = &self.picture.tree.root.state;
        let line = root.walk(&self.path).into_iter().map(|(state, _)| state);
        let last = root.after_all(&self.path);
        let turns: Vec<State> = line.filter(|state| !state.is_chance()).collect();
        let is_the_first_again = turns
            .first()
            .is_none_or(|first| first.turn() == last.turn());
        last.is_chance() || is_the_first_again == turns.len().is_multiple_of(2)
    }

    /// The words beside each level, down to the leaves.
    fn levels(&self) -> Vec<Vec<String>> {
        let deepest = self.cards.iter().map(|card| card.level).max().unwrap_or(0);
        let words = |level: usize| match self.levels.get(level) {
            None => vec!["leaves".to_owned()],
            Some(words) if words.is_empty() => {
                vec![format!("ply {}", self.picture.tree.from.len() + level)]
            }
            Some(words) => words.clone(),
        };
        (0..=deepest).map(words).collect()
    }
}

/// Leaves only what is known before the search.
fn remove_answers(card: &mut Card) {
    card.on_best_line = false;
    card.is_hit = false;
    card.working = None;
    card.is_searched_below = false;
    card.asides.retain(|aside| aside.kind != AsideKind::Remark);
    if card.given.is_some() {
        card.status = Status::Exact;
    } else {
        card.status = Status::Blank;
        card.value.clear();
    }
}

/// A move to draw.
pub(crate) struct Branch<'a> {
    pub choice: Move,
    pub node: &'a Node,
    /// The other moves that it stands for.
    pub twins: Vec<Move>,
}

impl Branch<'_> {
    pub(crate) fn stands_for(&self, choice: Option<Move>) -> bool {
        choice.is_some_and(|choice| choice == self.choice || self.twins.contains(&choice))
    }
}

/// The branches of `parent` that are left after `merged` and `top`, in the order tried.
fn branches<'a>(picture: &Picture<'_>, parent: &'a Node) -> Vec<Branch<'a>> {
    let all = parent.children.iter().map(|(choice, node)| Branch {
        choice: *choice,
        node,
        twins: Vec::new(),
    });
    let mut branches: Vec<Branch<'a>> = all.collect();
    if picture.thinning.merged && picture.tree.player.strength.is_symmetric() {
        branches = merged(picture, &parent.state, branches);
    }
    if let Some(top) = picture.thinning.top {
        let is_max = parent.state.turn() == picture.tree.root.state.viewpoint();
        branches.sort_by_cached_key(|branch| Reverse(merit(branch, parent.best, is_max)));
        branches.truncate(top.max(1));
    }
    let is_it = |branch: &Branch<'_>, (choice, _): &(Move, Node)| *choice == branch.choice;
    branches.sort_by_cached_key(|branch| {
        parent
            .children
            .iter()
            .position(|child| is_it(branch, child))
    });
    branches
}

/// What `top` ranks a branch by, the most telling first.
fn merit(branch: &Branch<'_>, best: Option<Move>, is_max: bool) -> impl Ord + use<> {
    let node_value = &branch.node.value;
    let value: Option<Value> = node_value.number().cloned();
    let for_mover = value.map(|value| if is_max { value } else { -value });
    let is_exact = matches!(node_value, NodeValue::Value(_, Bound::Exact));
    (
        branch.stands_for(best),
        node_value.visits(),
        for_mover,
        is_exact,
    )
}

/// Of each set of twins, keeps the one that the search knows best: the first tried, or the most visited.
fn merged<'a>(
    picture: &Picture<'_>,
    state: &State,
    mut branches: Vec<Branch<'a>>,
) -> Vec<Branch<'a>> {
    if !picture.is_worksheet() {
        branches.sort_by_key(|branch| Reverse(branch.node.value.visits()));
    }
    let mut kept: Vec<Branch<'a>> = Vec::new();
    for branch in branches {
        let twins = state.twins(branch.choice);
        if twins.is_empty() || !kept.iter().any(|earlier| twins.contains(&earlier.choice)) {
            kept.push(Branch { twins, ..branch });
        }
    }
    kept
}

/// Whether `merged` would leave out any move at or below `node`.
pub(crate) fn has_twins(node: &Node) -> bool {
    node.children
        .iter()
        .any(|(choice, child)| !node.state.twins(*choice).is_empty() || has_twins(child))
}
