//! Questions to answer by hand, each with the steps of the search that explain it.

use super::exercise::{random_board, random_tree};
use crate::base::words::worded;
use crate::base::{Random, Value, Watch};
use crate::game::{Move, Rules, Scene, Side};
use crate::player::{Action, Algorithm, Depth, Engine, Extent, Player, Step, Tree, TreeError};
use crate::search::{Frontier, Order};

worded! {
    pub(crate) enum Subject {
        Strength = "strength",
        Average = "average",
        Minimax = "minimax",
        Pruned = "pruned",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub scene: Scene,
    pub player: Player,
    pub ask: Ask,
    /// One value, or for [`Ask::PrunedLeaves`] any number of them.
    pub answer: Vec<Value>,
    /// The steps of the trace that explain the answer, each with its number there.
    pub steps: Vec<(usize, Step)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Strength,
    Average(Move),
    Minimax,
    /// Which leaves of a homework tree are never looked at.
    PrunedLeaves,
    /// Which replies on a board, where a leaf has no value until it is looked at: how many are skipped.
    PrunedCount,
}

impl Subject {
    /// What can be asked about a scene.
    pub(crate) fn fitting(scene: &Scene) -> &'static [Self] {
        match scene {
            Scene::Tree(_) => &[Self::Average, Self::Minimax, Self::Pruned],
            // Beyond this the root's value takes too many leaves to work out by hand.
            Scene::Board(board) if board.legal().len() <= 5 => {
                &[Self::Strength, Self::Average, Self::Minimax]
            }
            Scene::Board(_) => &[Self::Strength, Self::Average],
        }
    }

    /// A random scene that suits the subject. It is a board of `rules` if those are given and a board will do.
    pub(crate) fn random_scene(self, rules: Option<Rules>, random: &mut Random) -> Scene {
        match (self, rules) {
            (Self::Strength, _) => {
                let rules = rules.unwrap_or(Rules::scoring());
                Scene::Board(random_board(
                    rules,
                    (rules.cells().len() * 5).div_ceil(8),
                    random,
                ))
            }
            (Self::Average | Self::Minimax, Some(rules)) => {
                Scene::Board(random_board(rules, 4, random))
            }
            _ => {
                let shapes: [&[usize]; 3] = [&[3, 3], &[2, 2, 2], &[3, 2, 2]];
                Scene::Tree(random_tree(
                    shapes[random.below(shapes.len())],
                    Side::X,
                    random,
                ))
            }
        }
    }
}

/// A question about an unfinished scene. Only a board has a strength.
pub(crate) fn question(
    scene: &Scene,
    subject: Subject,
    player: &Player,
    random: &mut Random,
    watch: &Watch,
) -> Result<Question, TreeError> {
    let algorithm = match subject {
        Subject::Average => Algorithm::Average,
        Subject::Strength | Subject::Minimax => Algorithm::Minimax,
        Subject::Pruned => Algorithm::AlphaBeta,
    };
    let (depth, order, frontier) = (Depth::Plies(2), Order::Reading, Frontier::Recursion);
    let player = Player {
        algorithm,
        depth,
        order,
        frontier,
        ..player.clone()
    };
    if let (Subject::Strength, Scene::Board(board)) = (subject, scene) {
        let answer = vec![player.strength.rate(board, scene.turn())];
        return Ok(Question {
            scene: scene.clone(),
            player,
            ask: Ask::Strength,
            answer,
            steps: Vec::new(),
        });
    }
    let Tree { root, steps, .. } =
        Engine::new(player.clone(), watch).tree(scene, 0, &Extent::levels(u32::MAX))?;
    let (ask, answer) = match (subject, random.pick(&scene.moves())) {
        (Subject::Average, Some(choice)) => (
            Ask::Average(choice),
            root.child(choice)
                .and_then(|child| child.worth.value())
                .cloned()
                .into_iter()
                .collect(),
        ),
        (Subject::Pruned, _) if scene.board().is_none() => {
            (Ask::PrunedLeaves, root.pruned_leaves())
        }
        (Subject::Pruned, _) => {
            let skipped = steps.iter().map(|step| {
                if let Action::Cut(skipped) = &step.action {
                    skipped.len()
                } else {
                    0
                }
            });
            (Ask::PrunedCount, vec![Value::whole(skipped.sum::<usize>())])
        }
        _ => (
            Ask::Minimax,
            root.worth.value().cloned().into_iter().collect(),
        ),
    };
    let steps = (1..)
        .zip(steps)
        .filter(|(_, step)| ask.is_explained_by(step))
        .collect();
    Ok(Question {
        scene: scene.clone(),
        player,
        ask,
        answer,
        steps,
    })
}

impl Ask {
    fn is_explained_by(self, Step { path, action, .. }: &Step) -> bool {
        let hands_back = matches!(action, Action::Leaf(_) | Action::Return(_));
        match self {
            Self::Strength => false,
            Self::Average(choice) => hands_back && path.first() == Some(&choice) && path.len() <= 2,
            Self::Minimax => hands_back && path.len() <= 1,
            Self::PrunedLeaves | Self::PrunedCount => matches!(action, Action::Cut(_)),
        }
    }
}

impl Question {
    /// Leaves may come in any order, and a mean may be rounded to two places.
    pub(crate) fn accepts(&self, given: &[Value]) -> bool {
        let sorted = |values: &[Value]| {
            let mut values = values.to_vec();
            values.sort();
            values
        };
        match (self.ask, given, &self.answer[..]) {
            (Ask::PrunedLeaves, ..) => sorted(given) == sorted(&self.answer),
            (Ask::PrunedCount, [], [right]) => right.is_zero(),
            (_, [given], [right]) if given == right => true,
            (_, [given], [right])
                if right
                    .exact_decimal()
                    .is_none_or(|_| matches!(self.ask, Ask::Average(_))) =>
            {
                (given.clone() - right.clone()).abs() <= Value::ratio(1, 200)
            }
            _ => false,
        }
    }
}
