//! Building the tree that `show tree`, `why`, `hint` and `export` draw.

use super::engine::best_for_mover;
use super::extent::too_many_rows;
use super::recorder::Opens;
use super::{
    Algorithm, Engine, Extent, MAX_ROWS, Node, NodeValue, SearchAction, SearchStep, Tree, TreeError,
};
use crate::base::{Stop, greatest};
use crate::games::{Move, MoveError, State};
use crate::search::{Bound, Side, Visited};

impl Engine {
    pub(crate) fn tree(
        &mut self,
        state: &State,
        seed: u64,
        extent: &Extent,
    ) -> Result<Tree, TreeError> {
        MoveError::if_over(state)?;
        let (from, levels) = (&extent.from[..], extent.levels.unwrap_or(1));
        self.check_extent(state, extent)?;
        let below_from = |path: &[Move]| {
            from.starts_with(path)
                || path.starts_with(from) && path.len() - from.len() < levels as usize
        };
        let mut tree = self.unfold(state, seed, &below_from)?;
        let best = self.choose(state, seed)?;
        tree.root.best = best;
        let shown = tree
            .root
            .descend(from)
            .filter(|node| node.worth != NodeValue::Pruned);
        let Some(shown) = shown else {
            let reason = if self.player.algorithm == Algorithm::AlphaBeta {
                "it is pruned"
            } else {
                "it stops before there"
            };
            return Err(TreeError::NotReached {
                path: state.names(from).join(" "),
                reason: reason.into(),
            });
        };
        if let (None, Some(shown_best)) = (extent.levels, shown.best) {
            let line = [from, &[shown_best]].concat();
            tree = self.unfold(state, seed, &|path| line.starts_with(path))?;
            tree.root.best = best;
        }
        if tree.root.count() > extent.max_rows {
            return Err(too_many_rows(extent.max_rows).into());
        }
        // The root's own value is that of its best move, under `average` and `mcts` too.
        let chosen = best
            .and_then(|best| tree.root.child(best))
            .and_then(|child| child.worth.value())
            .cloned();
        if let (NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. }, Some(chosen)) =
            (&mut tree.root.worth, chosen)
        {
            *mean = chosen;
        }
        let tied = self.tied_in(&tree.root, seed)?;
        tree.tied = state.moves();
        self.sort(
            state,
            state.viewpoint(),
            self.player.plies(state),
            &mut tree.tied,
        )?;
        tree.tied.retain(|choice| tied.contains(choice));
        Ok(Tree {
            from: from.to_vec(),
            levels,
            ..tree
        })
    }

    fn unfold(&mut self, state: &State, seed: u64, opens: Opens<'_>) -> Result<Tree, Stop> {
        let side = state.viewpoint();
        let (root, steps, size) = match self.player.algorithm {
            Algorithm::Random => {
                let unrated =
                    |choice: Move| (choice, Node::bare(state.after(choice), NodeValue::Unrated));
                let children = state.moves().into_iter().map(unrated).collect();
                (
                    Node {
                        children,
                        ..Node::bare(state.clone(), NodeValue::Unrated)
                    },
                    Vec::new(),
                    None,
                )
            }
            Algorithm::Perfect => (
                self.solved(state.clone(), side, &mut Vec::new(), opens)?,
                Vec::new(),
                None,
            ),
            Algorithm::Mcts => {
                let (tree, mut rows) = (self.sample(state, seed)?, 0);
                (
                    sampled(
                        state.clone(),
                        side,
                        Some(tree.root()),
                        &mut Vec::new(),
                        opens,
                        &mut rows,
                    ),
                    Vec::new(),
                    None,
                )
            }
            Algorithm::Average | Algorithm::Minimax | Algorithm::AlphaBeta => {
                let (mut steps, size) = self.record(state, opens)?;
                let mut root = fold(&steps, self.player.algorithm, side)
                    .expect("a finished search has left its root");
                trim(&mut root, &mut Vec::new(), opens);
                steps.retain(|step| root.descend(&step.path).is_some());
                (root, steps, Some(size))
            }
        };
        Ok(Tree {
            player: self.player.clone(),
            root,
            from: Vec::new(),
            levels: 1,
            tied: Vec::new(),
            size,
            steps,
        })
    }

    /// The root's true ties. Where its children's values are exact they tell, with no further search.
    fn tied_in(&mut self, root: &Node, seed: u64) -> Result<Vec<Move>, Stop> {
        if !matches!(
            self.player.algorithm,
            Algorithm::Average | Algorithm::Minimax | Algorithm::Perfect
        ) {
            return self.tied(&root.state, seed);
        }
        let values = root
            .children
            .iter()
            .filter_map(|(choice, child)| Some((*choice, child.worth.value()?.clone())));
        Ok(best_for_mover(&root.state, values.collect()))
    }

    fn solved(
        &mut self,
        state: State,
        side: Side,
        path: &mut Vec<Move>,
        opens: Opens<'_>,
    ) -> Result<Node, Stop> {
        let mut node = Node::bare(
            state.clone(),
            NodeValue::Value(self.exact_value(&state, side)?, Bound::Exact),
        );
        for choice in if opens(path) {
            state.moves()
        } else {
            Vec::new()
        } {
            path.push(choice);
            node.children
                .push((choice, self.solved(state.after(choice), side, path, opens)?));
            path.pop();
        }
        node.best = node
            .children
            .iter()
            .find(|(_, child)| child.worth == node.worth)
            .map(|(choice, _)| *choice);
        Ok(node)
    }
}

/// The tree that a search's steps describe. `None` if they do not leave every node that they enter.
fn fold(steps: &[SearchStep], algorithm: Algorithm, side: Side) -> Option<Node> {
    let mut open: Vec<Node> = Vec::new();
    for step in steps {
        let mut node = Node::bare(step.state.clone(), NodeValue::Unrated);
        match &step.action {
            SearchAction::Enter => {
                open.push(node);
                continue;
            }
            SearchAction::Narrow => continue,
            SearchAction::Cut(skipped) => {
                let pruned = |&choice: &Move| {
                    (
                        choice,
                        Node::bare(step.state.after(choice), NodeValue::Pruned),
                    )
                };
                open.last_mut()?.children.extend(skipped.iter().map(pruned));
                continue;
            }
            SearchAction::Leaf(value) if algorithm == Algorithm::Average => {
                node.worth = NodeValue::Mean {
                    mean: value.clone(),
                    sequences: 1_u8.into(),
                };
            }
            SearchAction::Leaf(value) => node.worth = NodeValue::Value(value.clone(), Bound::Exact),
            SearchAction::Skim(worth) => node.worth = worth.clone(),
            SearchAction::Return(worth) => {
                node = Node {
                    worth: worth.clone(),
                    ..open.pop()?
                };
                node.best = first_to_give_its_value(&node, side);
                node.children.sort_by_key(|(choice, _)| *choice);
            }
        }
        match open.last_mut().zip(step.path.last()) {
            Some((parent, &via)) => parent.children.push((via, node)),
            None => return Some(node),
        }
    }
    None
}

/// The textbook's choice, while the children are still in the order tried. If they all failed, it has none.
fn first_to_give_its_value(node: &Node, side: Side) -> Option<Move> {
    let NodeValue::Value(value, bound) = &node.worth else {
        return None;
    };
    let all_failed = *bound
        == if node.state.turn() == side {
            Bound::Upper
        } else {
            Bound::Lower
        };
    let first = node
        .children
        .iter()
        .find(|(_, child)| child.worth.value() == Some(value));
    first.filter(|_| !all_failed).map(|(choice, _)| *choice)
}

/// Drops what was recorded below the nodes to be shown.
fn trim(node: &mut Node, path: &mut Vec<Move>, opens: Opens<'_>) {
    if !opens(path) {
        (node.best, node.children) = (None, Vec::new());
    }
    for (choice, child) in &mut node.children {
        path.push(*choice);
        trim(child, path, opens);
        path.pop();
    }
}

/// The part of a Monte Carlo tree to be shown. It stops growing once `rows` is past the limit.
fn sampled(
    state: State,
    side: Side,
    visited: Option<Visited<'_, Move>>,
    path: &mut Vec<Move>,
    opens: Opens<'_>,
    rows: &mut usize,
) -> Node {
    *rows += 1;
    let Some(visited) = visited else {
        return Node::bare(state, NodeValue::Unrated);
    };
    let mut node = Node::bare(
        state.clone(),
        NodeValue::Sampled {
            mean: visited.mean(side),
            visits: visited.visits(),
        },
    );
    let visits = |choice: Move| Some((choice, visited.child(choice)?.visits()));
    let most_visited: Vec<Move> = greatest(
        &state
            .moves()
            .into_iter()
            .filter_map(visits)
            .collect::<Vec<_>>(),
        Ord::cmp,
    );
    if opens(path) && *rows <= MAX_ROWS && !most_visited.is_empty() {
        node.best = most_visited.first().copied();
        for choice in state.moves() {
            path.push(choice);
            node.children.push((
                choice,
                sampled(
                    state.after(choice),
                    side,
                    visited.child(choice),
                    path,
                    opens,
                    rows,
                ),
            ));
            path.pop();
        }
    }
    node
}
