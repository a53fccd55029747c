//! A sentence for each step of a search, shared by the trace, the quiz and the pictures.

use super::number;
use crate::base::words::listed;
use crate::game::{Scene, Side};
use crate::player::{Action, Algorithm, Step, Worth};
use crate::search::Bound;

/// Tells the steps of one search.
#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub algorithm: Algorithm,
    /// The side that the values count for.
    pub max: Side,
}

impl Narrator {
    /// `MAX` or `MIN`.
    pub(crate) fn role(self, scene: &Scene) -> &'static str {
        if scene.turn() == self.max {
            "MAX"
        } else {
            "MIN"
        }
    }

    /// Whose turn it is: `O (MIN)` on a board, `MIN` in a tree, and only `O` where averaging has no MAX or MIN.
    pub(crate) fn turn(self, scene: &Scene) -> String {
        match scene {
            Scene::Board(_)
                if matches!(
                    self.algorithm,
                    Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Perfect
                ) =>
            {
                format!("{} ({})", scene.turn(), self.role(scene))
            }
            _ => scene.side_name(scene.turn()).to_owned(),
        }
    }

    pub(crate) fn tell(self, step: &Step) -> String {
        let Step {
            path,
            scene,
            window,
            action,
        } = step;
        let name = path
            .last()
            .map_or("root".to_owned(), |&choice| scene.name(choice));
        let (alpha, beta) = (number::limit(&window.alpha), number::limit(&window.beta));
        let is_max = scene.turn() == self.max;
        match action {
            Action::Enter if self.algorithm == Algorithm::AlphaBeta => {
                format!(
                    "{name}: {} to move, alpha {alpha}, beta {beta}",
                    self.turn(scene)
                )
            }
            Action::Enter => format!("{name}: {} to move", self.turn(scene)),
            Action::Leaf(value) => match scene {
                Scene::Tree(_) => format!("{name}: leaf {}", number::plain(value)),
                Scene::Board(_) if scene.is_over() => {
                    format!("{name}: game over, worth {}", number::plain(value))
                }
                Scene::Board(_) => format!("{name}: leaf, strength {}", number::plain(value)),
            },
            Action::Skim(worth) => format!("{name}: searched below, {}", handed_back(worth)),
            Action::Narrow if is_max => format!("alpha rises to {alpha}"),
            Action::Narrow => format!("beta falls to {beta}"),
            Action::Cut(skipped) => {
                let reason = if is_max {
                    format!("{alpha} >= beta {beta}")
                } else {
                    format!("{beta} <= alpha {alpha}")
                };
                // In a tree, bare numbers would read as leaves.
                let kind = match (scene, skipped.len()) {
                    (Scene::Board(_), _) => "",
                    (Scene::Tree(_), 1) => "move ",
                    (Scene::Tree(_), _) => "moves ",
                };
                let skipped = match &skipped[..] {
                    [first, _, _, .., last] => {
                        format!("{} to {}", scene.name(*first), scene.name(*last))
                    }
                    _ => listed(scene.names(skipped), "and"),
                };
                format!(
                    "cut: {reason}, so {}'s other moves cannot matter ({kind}{skipped})",
                    self.role(scene)
                )
            }
            Action::Return(Worth::Mean { .. }) if path.is_empty() => {
                "root: done; the move with the best mean is played".into()
            }
            Action::Return(worth) => format!("{name} {}", handed_back(worth)),
        }
    }
}

fn handed_back(worth: &Worth) -> String {
    match worth {
        Worth::Value(value, Bound::Upper) => {
            format!("returns {} (a bound: at most that)", number::plain(value))
        }
        Worth::Value(value, Bound::Lower) => {
            format!("returns {} (a bound: at least that)", number::plain(value))
        }
        Worth::Mean { .. } => format!("returns the mean, {}", number::worth(worth, 2)),
        _ => format!("returns {}", number::worth(worth, 2)),
    }
}
