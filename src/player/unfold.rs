//! Building the tree that `show tree`, `why`, `hint` and `export` draw.

use super::engine::best_for_mover;
use super::extent::too_many_rows;
use super::recorder::Opens;
use super::{Action, Algorithm, Engine, Extent, MOST_ROWS, Node, Step, Tree, TreeError, Worth};
use crate::base::{Stop, greatest};
use crate::game::{Move, MoveError, Scene, Side};
use crate::search::{Bound, Visited};

impl Engine {
    pub(crate) fn tree(
        &mut self,
        scene: &Scene,
        seed: u64,
        extent: &Extent,
    ) -> Result<Tree, TreeError> {
        MoveError::if_over(scene)?;
        let (from, levels) = (&extent.from[..], extent.levels.unwrap_or(1));
        self.check_extent(scene, extent)?;
        let below_from = |path: &[Move]| {
            from.starts_with(path)
                || path.starts_with(from) && path.len() - from.len() < levels as usize
        };
        let mut tree = self.unfold(scene, seed, &below_from)?;
        let best = self.choose(scene, seed)?;
        tree.root.best = best;
        let shown = tree
            .root
            .descend(from)
            .filter(|node| node.worth != Worth::Pruned);
        let Some(shown) = shown else {
            let reason = if self.player.algorithm == Algorithm::AlphaBeta {
                "it is pruned"
            } else {
                "it stops before there"
            };
            return Err(TreeError::NotReached {
                path: scene.names(from).join(" "),
                reason: reason.into(),
            });
        };
        if let (None, Some(shown_best)) = (extent.levels, shown.best) {
            let line = [from, &[shown_best]].concat();
            tree = self.unfold(scene, seed, &|path| line.starts_with(path))?;
            tree.root.best = best;
        }
        if tree.root.count() > extent.most_rows {
            return Err(too_many_rows(extent.most_rows).into());
        }
        // The root's own value is that of its best move, under `average` and `mcts` too.
        let chosen = best
            .and_then(|best| tree.root.child(best))
            .and_then(|child| child.worth.value())
            .cloned();
        if let (Worth::Mean { mean, .. } | Worth::Sampled { mean, .. }, Some(chosen)) =
            (&mut tree.root.worth, chosen)
        {
            *mean = chosen;
        }
        let tied = self.tied_in(&tree.root, seed)?;
        tree.tied = scene.moves();
        self.sort(
            scene,
            scene.viewpoint(),
            self.player.plies(scene),
            &mut tree.tied,
        )?;
        tree.tied.retain(|choice| tied.contains(choice));
        Ok(Tree {
            from: from.to_vec(),
            levels,
            ..tree
        })
    }

    fn unfold(&mut self, scene: &Scene, seed: u64, opens: Opens<'_>) -> Result<Tree, Stop> {
        let side = scene.viewpoint();
        let (root, steps, size) = match self.player.algorithm {
            Algorithm::Random => {
                let unrated =
                    |choice: Move| (choice, Node::bare(scene.after(choice), Worth::Unrated));
                let children = scene.moves().into_iter().map(unrated).collect();
                (
                    Node {
                        children,
                        ..Node::bare(scene.clone(), Worth::Unrated)
                    },
                    Vec::new(),
                    None,
                )
            }
            Algorithm::Perfect => (
                self.solved(scene.clone(), side, &mut Vec::new(), opens)?,
                Vec::new(),
                None,
            ),
            Algorithm::Mcts => {
                let (tree, mut rows) = (self.sample(scene, seed)?, 0);
                (
                    sampled(
                        scene.clone(),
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
                let (mut steps, size) = self.record(scene, opens)?;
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
            return self.tied(&root.scene, seed);
        }
        let values = root
            .children
            .iter()
            .filter_map(|(choice, child)| Some((*choice, child.worth.value()?.clone())));
        Ok(best_for_mover(&root.scene, values.collect()))
    }

    fn solved(
        &mut self,
        scene: Scene,
        side: Side,
        path: &mut Vec<Move>,
        opens: Opens<'_>,
    ) -> Result<Node, Stop> {
        let mut node = Node::bare(
            scene.clone(),
            Worth::Value(self.exact_value(&scene, side)?, Bound::Exact),
        );
        for choice in if opens(path) {
            scene.moves()
        } else {
            Vec::new()
        } {
            path.push(choice);
            node.children
                .push((choice, self.solved(scene.after(choice), side, path, opens)?));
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
fn fold(steps: &[Step], algorithm: Algorithm, side: Side) -> Option<Node> {
    let mut open: Vec<Node> = Vec::new();
    for step in steps {
        let mut node = Node::bare(step.scene.clone(), Worth::Unrated);
        match &step.action {
            Action::Enter => {
                open.push(node);
                continue;
            }
            Action::Narrow => continue,
            Action::Cut(skipped) => {
                let pruned =
                    |&choice: &Move| (choice, Node::bare(step.scene.after(choice), Worth::Pruned));
                open.last_mut()?.children.extend(skipped.iter().map(pruned));
                continue;
            }
            Action::Leaf(value) if algorithm == Algorithm::Average => {
                node.worth = Worth::Mean {
                    mean: value.clone(),
                    sequences: 1_u8.into(),
                };
            }
            Action::Leaf(value) => node.worth = Worth::Value(value.clone(), Bound::Exact),
            Action::Skim(worth) => node.worth = worth.clone(),
            Action::Return(worth) => {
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
    let Worth::Value(value, bound) = &node.worth else {
        return None;
    };
    let all_failed = *bound
        == if node.scene.turn() == side {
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
    scene: Scene,
    side: Side,
    visited: Option<Visited<'_, Move>>,
    path: &mut Vec<Move>,
    opens: Opens<'_>,
    rows: &mut usize,
) -> Node {
    *rows += 1;
    let Some(visited) = visited else {
        return Node::bare(scene, Worth::Unrated);
    };
    let mut node = Node::bare(
        scene.clone(),
        Worth::Sampled {
            mean: visited.mean(side),
            visits: visited.visits(),
        },
    );
    let visits = |choice: Move| Some((choice, visited.child(choice)?.visits()));
    let most_visited: Vec<Move> = greatest(
        &scene
            .moves()
            .into_iter()
            .filter_map(visits)
            .collect::<Vec<_>>(),
        Ord::cmp,
    );
    if opens(path) && *rows <= MOST_ROWS && !most_visited.is_empty() {
        node.best = most_visited.first().copied();
        for choice in scene.moves() {
            path.push(choice);
            node.children.push((
                choice,
                sampled(
                    scene.after(choice),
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
