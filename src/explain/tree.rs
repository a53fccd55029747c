//! A search's tree, as far down as it is shown.

use num_bigint::BigUint;

use super::{Horizon, NodeValue, Origin, SearchStep};
use crate::base::{Stop, Value, greatest};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player, Role};
use crate::search::{self, Bound, Pass, TreeSize, Window};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub state: State,
    pub value: NodeValue,
    /// The child that the side to move here would take. A node that takes a mean has none.
    pub best: Option<Move>,
    /// Whether the game or the depth ends here, in a search that looks ahead.
    pub is_leaf: bool,
    pub horizon: Horizon,
    /// The strength, where quiescence lets the side to move stand on it.
    pub standing: Option<Value>,
    /// Where the value is from, if the table gave it.
    pub hit: Option<Origin>,
    /// Alpha and beta on the way in. Only alpha-beta narrows them.
    pub window: Window,
    /// Alpha-beta marks every value outside its window as a bound. Such a value is exact all the same
    /// if nothing that could change it was pruned.
    pub is_exact_after_all: bool,
    /// In the order tried. Empty at a leaf, and below the levels shown.
    pub children: Vec<(Move, Node)>,
}

impl Node {
    pub(crate) fn bare(state: State, value: NodeValue) -> Self {
        Self {
            state,
            value,
            best: None,
            is_leaf: false,
            horizon: Horizon::Before,
            standing: None,
            hit: None,
            window: Window::INFINITE,
            is_exact_after_all: false,
            children: Vec::new(),
        }
    }

    /// Adds a child for each move, at a node that the search did not go below.
    pub(super) fn add_unsearched_children(&mut self) {
        self.add_children(self.state.moves());
    }

    fn add_children(&mut self, moves: Vec<Move>) {
        let value = match self.value {
            NodeValue::Pruned => NodeValue::Pruned,
            _ => NodeValue::Unrated,
        };
        for choice in moves {
            let child = Self::bare(self.state.after(choice), value.clone());
            self.children.push((choice, child));
        }
    }

    pub(crate) fn child(&self, choice: Move) -> Option<&Self> {
        self.children
            .iter()
            .find(|(via, _)| *via == choice)
            .map(|(_, child)| child)
    }

    /// The node at the end of some moves, if it is in the tree.
    pub(crate) fn descend(&self, path: &[Move]) -> Option<&Self> {
        path.iter()
            .try_fold(self, |node, &choice| node.child(choice))
    }

    /// Whether quiescence found no capture better than making none.
    pub(crate) fn stands_pat(&self) -> bool {
        self.standing.is_some() && self.standing.as_ref() == self.value.number()
    }

    pub(crate) fn has_a_cut(&self) -> bool {
        let mut children = self.children.iter();
        children.any(|(_, child)| child.value == NodeValue::Pruned)
    }

    /// What to tell a person that it is worth: no bound where the value is exact after all.
    pub(crate) fn shown_value(&self) -> NodeValue {
        match self.value.number() {
            Some(value) if self.is_exact_after_all => NodeValue::Value(value.clone(), Bound::Exact),
            _ => self.value.clone(),
        }
    }

    /// The leaves in pruned branches, from left to right, if the game is a tree that is written out.
    pub(crate) fn pruned_leaves(&self, depth: u32) -> Vec<State> {
        if self.value == NodeValue::Pruned && self.state.is_written_tree() {
            return self.state.leaves(depth);
        }
        let children = self.children.iter();
        children
            .flat_map(|(_, child)| child.pruned_leaves(depth.saturating_sub(1)))
            .collect()
    }

    /// This node and all below it.
    pub(crate) fn count(&self) -> usize {
        1 + self
            .children
            .iter()
            .map(|(_, child)| child.count())
            .sum::<usize>()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub player: Player,
    /// Its `best` is the move that the player makes.
    pub root: Node,
    /// The moves to the node whose children are shown.
    pub from: Vec<Move>,
    /// How many levels below that node were asked for. The best move's replies may go one further.
    pub levels: u32,
    /// The root's moves of the best value, in the order tried, so the first is the textbook's choice.
    pub tied: Vec<Move>,
    /// The minimax values of the root's moves, where `why` has looked behind alpha-beta's bounds.
    pub exact: Vec<(Move, Value)>,
    /// Whether `why` found that the game's earlier positions decided among those, which no search sees.
    pub is_chosen_for_repetition: bool,
    /// What the textbook algorithm visits. `random`, `perfect` and `mcts` have no such count.
    /// Under deepening it is the last pass's, as are the root, the hits and the steps.
    pub size: Option<TreeSize>,
    /// The nodes that the table settled, if there is a table.
    pub hits: Option<u64>,
    /// The plies that the search looked ahead.
    pub depth: u32,
    /// Empty unless the player deepens.
    pub passes: Vec<Pass<Move>>,
    /// What the search did at the nodes shown. Empty where there is no `size`.
    pub steps: Vec<SearchStep>,
}

impl Tree {
    /// The node that `from` leads to.
    pub(crate) fn shown(&self) -> &Node {
        self.root.descend(&self.from).unwrap_or(&self.root)
    }

    /// Where the node so many plies below the root lies.
    pub(crate) fn horizon(&self, plies: usize) -> Horizon {
        match self.player.quiescence_in(&self.root.state) {
            Some(_) => Horizon::of(plies, self.depth),
            None => Horizon::Before,
        }
    }

    /// A copy of a node that the search did not go below, with the children that it would have tried, in their order.
    /// The node is so many plies below the root, and `sorter` has this tree's player.
    pub(crate) fn filled(
        &self,
        node: &Node,
        plies: usize,
        sorter: &mut Engine,
    ) -> Result<Node, Stop> {
        let state = &node.state;
        let mut moves = state.moves();
        if self.player.algorithm.looks_ahead()
            && !moves.is_empty()
            && self.root.state.check_numbers().is_ok()
        {
            let depth_left = self.depth.saturating_sub(plies as u32).max(1);
            sorter.sort(state, self.root.state.viewpoint(), depth_left, &mut moves)?;
        }
        if self.horizon(plies) != Horizon::Before {
            moves.retain(|&choice| state.is_capture(choice));
        }
        let mut filled = node.clone();
        filled.add_children(moves);
        Ok(filled)
    }

    /// The nodes of all the passes together.
    pub(crate) fn nodes(&self) -> Option<BigUint> {
        if self.passes.is_empty() {
            return self.size.as_ref().map(|size| size.nodes.clone());
        }
        Some(self.passes.iter().map(|pass| &pass.size.nodes).sum())
    }

    /// The hits of all the passes together.
    pub(crate) fn all_hits(&self) -> Option<u64> {
        let hits = self.hits?;
        if self.passes.is_empty() {
            return Some(hits);
        }
        Some(self.passes.iter().map(|pass| pass.hits).sum())
    }

    /// How one of this tree's nodes gets its value from its children.
    pub(crate) fn role(&self, node: &Node) -> Role {
        if std::ptr::eq(node, &self.root) {
            return Role::of_root(&node.state, self.player.algorithm);
        }
        Role::of(
            &node.state,
            self.player.algorithm,
            self.root.state.viewpoint(),
        )
    }

    /// A move's value, with its sign changed if the side that makes it wants less.
    pub(crate) fn value_to_mover(&self, node: &Node, choice: Move) -> Option<Value> {
        let value = node.child(choice)?.value.number()?.clone();
        let wants_more = node.state.turn() == self.root.state.viewpoint() || node.state.is_chance();
        Some(if wants_more { value } else { -value })
    }

    /// The move that a best line takes from a node: the search's choice, or where it makes none,
    /// the move that is best for the mover, or the likeliest of chance's.
    pub(crate) fn strongest_move(&self, path: &[Move]) -> Option<Move> {
        let node = self.root.descend(path)?;
        let is_cut_short = |choice: &Move| {
            let child = node.child(*choice);
            child.is_some_and(|child| child.value.is_bound() || child.hit.is_some())
        };
        // The root may break a tie in favour of a move that was not searched to the end.
        let best = node
            .best
            .filter(|best| !path.is_empty() || !is_cut_short(best));
        if best.is_none() && node.stands_pat() {
            return None;
        }
        let probabilities = node.state.probabilities();
        let mut rated = Vec::new();
        for (index, choice) in node.state.moves().iter().enumerate() {
            if let Some(value) = self.value_to_mover(node, *choice) {
                let probability = probabilities.as_ref().map(|all| all[index].clone());
                rated.push((*choice, probability.unwrap_or(value)));
            }
        }
        let strongest: Vec<Move> = greatest(&rated, Value::cmp);
        let searched = strongest.iter().find(|choice| !is_cut_short(choice));
        best.or(searched.or(strongest.first()).copied())
    }

    /// Under `mcts`, what the next playout would compare `child` by, for the side that moves at `parent`.
    /// An untried move has none, and neither has a move of chance.
    pub(crate) fn ucb(&self, parent: &Node, child: &Node) -> Option<f64> {
        let NodeValue::Sampled {
            visits: parent_visits,
            ..
        } = parent.value
        else {
            return None;
        };
        let NodeValue::Sampled { mean, visits } = &child.value else {
            return None;
        };
        let for_mover = match self.role(parent) {
            Role::Max => mean.to_f64(),
            Role::Min => 1.0 - mean.to_f64(),
            Role::Mean | Role::Chance => return None,
        };
        let exploration = self.player.exploration.to_f64();
        Some(search::ucb(for_mover, exploration, parent_visits, *visits))
    }
}
