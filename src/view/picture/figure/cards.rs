//! What each node of a search says about itself: its value, and the small print under that.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::numbers::Numbers;
use super::request::Picture;
use super::{Aside, AsideKind, Card, Shape, Status, prose};
use crate::base::Value;
use crate::base::words::{counted, shortened};
use crate::explain::{Horizon, Node, NodeReason, NodeValue, SearchAction};
use crate::game::Move;
use crate::games::State;
use crate::player::Role;
use crate::search::{Algorithm, Bound, CaptureRule, Side, Window};
use crate::view::account::SumStyle;
use crate::view::number::PLACES;
use crate::view::{account, number};

const SUMS: SumStyle = SumStyle {
    max_terms: 9,
    places: PLACES,
    times: " × ",
    subtracts: false,
};

pub(super) struct CardMaker<'a> {
    picture: &'a Picture<'a>,
    pub asides: AsideMaker<'a>,
    pub numbers: Numbers,
    algorithm: Algorithm,
    /// The side that the values count for.
    max: Side,
    /// The level at which the search stops, which may lie below those drawn.
    pub horizon: usize,
}

/// A position that is text and no board, on one short line.
fn state_as_text(state: &State) -> Option<Aside> {
    const MAX_CHARACTERS: usize = 32;
    let text = state.written_out().filter(|_| state.diagram().is_none())?;
    let line = shortened(&text.replace('\n', " / "), MAX_CHARACTERS);
    Some(Aside::new(AsideKind::Given, line))
}

impl<'a> CardMaker<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let tree = picture.tree;
        let algorithm = tree.player.algorithm;
        let depth = if picture.has_boards() || algorithm.looks_ahead() {
            tree.depth
        } else {
            u32::MAX
        };
        Self {
            picture,
            asides: AsideMaker::new(picture),
            numbers: Numbers::new(tree),
            algorithm,
            max: tree.root.state.viewpoint(),
            horizon: (depth as usize).saturating_sub(tree.from.len()),
        }
    }

    /// A card with nothing yet of its place in the figure. `path` leads to it from the search's root.
    pub(super) fn card(&self, node: &Node, path: &[Move]) -> Card {
        let state = &node.state;
        let level = path.len() - self.picture.tree.from.len();
        let node_value = node.shown_value();
        let given = self.given(state, level);
        let status = match node_value {
            NodeValue::Value(_, Bound::Upper | Bound::Lower) => Status::Bound,
            NodeValue::Pruned => Status::Pruned,
            NodeValue::Unrated => Status::Unrated,
            _ => Status::Exact,
        };
        let (shape, value) = match &given {
            Some(given) => {
                let unusual = number::unusual_leaf(state).map(|leaf| prose::typeset(&leaf));
                (
                    Shape::Leaf,
                    unusual.unwrap_or_else(|| self.numbers.value(given)),
                )
            }
            None => (
                self.inner_shape(state, level),
                self.numbers.node_value(&node_value),
            ),
        };
        let mut asides = Vec::from_iter(state_as_text(state));
        asides.extend(self.estimate(state, shape));
        asides.extend(self.about_quiescence(state, shape, path.len()));
        asides.extend(self.asides.of_any(node));
        if shape != Shape::Leaf {
            asides.extend(self.asides.window(node, path, &self.numbers));
        }
        Card {
            parent: None,
            children: Vec::new(),
            level,
            state: state.clone(),
            choice: None,
            twins: Vec::new(),
            probability: String::new(),
            name: state.given_name().unwrap_or_default(),
            mover: String::new(),
            board: None,
            shape,
            status,
            value,
            working: self.working(node, level).filter(|_| given.is_none()),
            is_searched_below: given.is_none() && node.is_searched_below(),
            given,
            on_best_line: false,
            is_hit: node.hit.is_some(),
            asides,
        }
    }

    /// The value of a leaf: its result, or its strength where the search stops.
    fn given(&self, state: &State, level: usize) -> Option<Value> {
        if let Some(for_x) = state.outcome() {
            let result = self.max.view(for_x);
            // On the scale of the means above it. A homework tree's leaves stay as they were typed.
            let is_reward = self.algorithm == Algorithm::Mcts && !state.is_written_tree();
            return Some(if is_reward { reward(&result) } else { result });
        }
        let tree = self.picture.tree;
        let stops = match tree.horizon(tree.from.len() + level) {
            Horizon::Before => level == self.horizon && self.algorithm.looks_ahead(),
            Horizon::At | Horizon::Past => !state
                .moves()
                .into_iter()
                .any(|choice| state.is_capture(choice)),
        };
        stops.then(|| self.strength(state))
    }

    fn strength(&self, state: &State) -> Value {
        state.rate(&state.formula(&self.picture.tree.player.strength), self.max)
    }

    /// The mark of a node past the depth, and what its side may stand pat on. It is so many plies below the root.
    fn about_quiescence(&self, state: &State, shape: Shape, plies: usize) -> Vec<Aside> {
        let horizon = self.picture.tree.horizon(plies);
        let mut asides = Vec::new();
        if horizon == Horizon::Past {
            asides.push(Aside::new(AsideKind::Given, account::QUIESCENCE));
        }
        let may_stand_pat = state.info().captures == Some(CaptureRule::Optional);
        if horizon != Horizon::Before && shape != Shape::Leaf && may_stand_pat {
            let strength = self.numbers.value(&self.strength(state));
            asides.push(Aside::new(
                AsideKind::Given,
                format!("stand pat {strength}"),
            ));
        }
        asides
    }

    /// A homework tree's own estimate for an inner node. Where the depth ends, it is the node's value.
    fn estimate(&self, state: &State, shape: Shape) -> Vec<Aside> {
        let Some(for_x) = state.estimate() else {
            return Vec::new();
        };
        let text = match shape {
            Shape::Leaf => "estimate".to_owned(),
            _ => format!("est. {}", self.numbers.value(&self.max.view(for_x))),
        };
        vec![Aside::new(AsideKind::Given, text)]
    }

    fn role(&self, state: &State, level: usize) -> Role {
        if self.picture.tree.from.len() + level == 0 {
            Role::of_root(state, self.algorithm)
        } else {
            Role::of(state, self.algorithm, self.max)
        }
    }

    fn working(&self, node: &Node, level: usize) -> Option<String> {
        let NodeReason::Mean(working) = node.reason(self.role(&node.state, level)) else {
            return None;
        };
        let total = account::total(&working.mean, working.moves, PLACES).join(" / ");
        let words = match (&working.sequences, account::terms(&working, SUMS)) {
            _ if working.is_weighted => account::terms(
                &working,
                SumStyle {
                    max_terms: usize::MAX,
                    ..SUMS
                },
            )?,
            (Some(sequences), _) if working.terms.is_empty() => {
                account::total(&working.mean, sequences.clone(), PLACES).join(" / ") + " sequences"
            }
            (_, Some(terms)) => format!("{terms} = {total}"),
            (_, None) => total,
        };
        Some(prose::typeset(&words))
    }

    fn inner_shape(&self, state: &State, level: usize) -> Shape {
        match self.role(state, level) {
            _ if !state.is_written_tree() || state.has_many_players() => Shape::Round,
            Role::Max => Shape::Max,
            Role::Min => Shape::Min,
            Role::Mean => Shape::Round,
            Role::Chance => Shape::Chance,
        }
    }

    /// What the margin says of the level of an inner card: `MIN` and `O to move`.
    pub(super) fn level_words(&self, card: &Card) -> Vec<String> {
        let state = &card.state;
        if state.has_many_players() {
            return vec![state.mover_name().to_owned()];
        }
        let is_by_chance = matches!(self.algorithm, Algorithm::Random | Algorithm::Mcts);
        let mut words: Vec<String> = Vec::new();
        if !is_by_chance || state.is_written_tree() || state.is_chance() {
            let role = self.role(state, card.level);
            let word = role.to_string();
            words.push(if role.picks() {
                word
            } else {
                word.to_lowercase()
            });
        }
        if !state.is_written_tree() && !state.is_chance() {
            words.push(format!("{} to move", state.mover_name()));
        }
        words
    }
}

/// What `mcts` makes of a result: 1 for a win, 1/2 for a draw and 0 for a loss.
fn reward(result: &Value) -> Value {
    match result.cmp(&Value::default()) {
        Ordering::Greater => 1.into(),
        Ordering::Equal => Value::ratio(1, 2),
        Ordering::Less => 0.into(),
    }
}

/// Under a node that alpha-beta calls a bound, though its children show the value to be exact.
pub(super) const ALL_READ: &str = "all read";

pub(super) struct AsideMaker<'a> {
    picture: &'a Picture<'a>,
    /// By the moves from the search's root. It is empty unless the picture shows windows.
    windows: HashMap<&'a [Move], WindowChange<'a>>,
}

struct WindowChange<'a> {
    on_arrival: &'a Window,
    /// Unknown where the search below the node was not recorded.
    on_leaving: Option<&'a Window>,
}

impl<'a> AsideMaker<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let mut windows = HashMap::new();
        for step in picture.tree.steps.iter().filter(|_| picture.windows) {
            let change = windows.entry(&step.path[..]).or_insert(WindowChange {
                on_arrival: &step.window,
                on_leaving: None,
            });
            if !matches!(step.action, SearchAction::Known(_)) {
                change.on_leaving = Some(&step.window);
            }
        }
        Self { picture, windows }
    }

    /// The asides that any node may have.
    pub(super) fn of_any(&self, node: &Node) -> Vec<Aside> {
        let mut asides = Vec::new();
        if self.picture.tree.player.algorithm == Algorithm::Mcts {
            let visits = counted(node.value.visits(), "visit");
            asides.push(self.answer(visits, "___ visits"));
        }
        if let Some(origin) = &node.hit {
            let how = if origin.is_mirrored {
                "symmetric to"
            } else {
                "same as"
            };
            asides.push(Aside::new(AsideKind::Remark, format!("hit: {how}")));
            asides.push(Aside::new(AsideKind::Remark, origin.names.join(" ")));
        }
        if node.is_exact_after_all {
            asides.push(Aside::new(AsideKind::Remark, ALL_READ));
        }
        asides
    }

    /// What the next playout of `mcts` would compare a move by. Chance compares nothing.
    pub(super) fn ucb(&self, parent: &Node, child: &Node) -> Option<Aside> {
        let tree = self.picture.tree;
        if tree.player.algorithm != Algorithm::Mcts || parent.state.is_chance() {
            return None;
        }
        let found = match tree.ucb(parent, child) {
            Some(ucb) => format!("UCB {ucb:.2}"),
            None => "untried".to_owned(),
        };
        Some(self.answer(found, "UCB ____"))
    }

    /// Alpha and beta at an inner node, if the picture shows them.
    pub(super) fn window(&self, node: &Node, path: &[Move], numbers: &Numbers) -> Vec<Aside> {
        if !self.picture.windows {
            return Vec::new();
        }
        let change = self
            .windows
            .get(path)
            .filter(|_| node.value != NodeValue::Pruned);
        let alpha = history(change, |window| numbers.limit(&window.alpha));
        let beta = history(change, |window| numbers.limit(&window.beta));
        vec![
            self.answer(format!("α {alpha}"), "α _______"),
            self.answer(format!("β {beta}"), "β _______"),
        ]
    }

    /// The characters that an answer may need, where a value has at most so many digits.
    pub(super) fn answer_length(&self, digits: usize) -> usize {
        if self.picture.windows {
            "α  → ".chars().count() + 2 * digits.max(2)
        } else {
            "000 visits".len()
        }
    }

    fn answer(&self, found: String, blank: &str) -> Aside {
        if self.picture.is_worksheet() {
            Aside::new(AsideKind::Answer, blank)
        } else {
            Aside::new(AsideKind::Answer, found)
        }
    }
}

/// What became of alpha or of beta: `3`, `−∞ → 3`, or a dash where the search never came.
fn history(change: Option<&WindowChange<'_>>, written: impl Fn(&Window) -> String) -> String {
    let Some(change) = change else {
        return "–".to_owned();
    };
    let first = written(change.on_arrival);
    match change.on_leaving.map(written) {
        Some(last) if last == first => first,
        Some(last) => format!("{first} → {last}"),
        None => format!("{first} → …"),
    }
}
