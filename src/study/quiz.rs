//! Questions to answer by hand, each with the steps of the search that explain it.

use super::exercise::{random_board, random_tree};
use crate::base::words::worded;
use crate::base::{Random, Value, Watch};
use crate::games::tic_tac_toe::Rules;
use crate::games::{Move, State};
use crate::player::{
    Algorithm, Depth, Engine, Extent, Player, SearchAction, SearchStep, Tree, TreeError,
};
use crate::search::{Frontier, Order, Side};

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
    pub state: State,
    pub player: Player,
    pub ask: Ask,
    /// One value, or for [`Ask::PrunedLeaves`] any number of them.
    pub answer: Vec<Value>,
    /// The steps of the trace that explain the answer, each with its number there.
    pub steps: Vec<(usize, SearchStep)>,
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
    /// What can be asked about a state.
    pub(crate) fn fitting(state: &State) -> &'static [Self] {
        match state {
            State::Tree(_) => &[Self::Average, Self::Minimax, Self::Pruned],
            // Beyond this the root's value takes too many leaves to work out by hand.
            State::Board(board) if board.legal().len() <= 5 => {
                &[Self::Strength, Self::Average, Self::Minimax]
            }
            State::Board(_) => &[Self::Strength, Self::Average],
        }
    }

    /// A random state that suits the subject. It is a board of `rules` if those are given and a board will do.
    pub(crate) fn random_state(self, rules: Option<Rules>, random: &mut Random) -> State {
        match (self, rules) {
            (Self::Strength, _) => {
                let rules = rules.unwrap_or(Rules::scoring());
                State::Board(random_board(
                    rules,
                    (rules.cells().len() * 5).div_ceil(8),
                    random,
                ))
            }
            (Self::Average | Self::Minimax, Some(rules)) => {
                State::Board(random_board(rules, 4, random))
            }
            _ => {
                let shapes: [&[usize]; 3] = [&[3, 3], &[2, 2, 2], &[3, 2, 2]];
                State::Tree(random_tree(
                    shapes[random.below(shapes.len())],
                    Side::X,
                    random,
                ))
            }
        }
    }
}

/// A question about an unfinished state. Only a board has a strength.
pub(crate) fn question(
    state: &State,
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
    if let (Subject::Strength, State::Board(board)) = (subject, state) {
        let answer = vec![player.strength.rate(board, state.turn())];
        return Ok(Question {
            state: state.clone(),
            player,
            ask: Ask::Strength,
            answer,
            steps: Vec::new(),
        });
    }
    let Tree { root, steps, .. } =
        Engine::new(player.clone(), watch).tree(state, 0, &Extent::levels(u32::MAX))?;
    let (ask, answer) = match (subject, random.pick(&state.moves())) {
        (Subject::Average, Some(choice)) => (
            Ask::Average(choice),
            root.child(choice)
                .and_then(|child| child.worth.value())
                .cloned()
                .into_iter()
                .collect(),
        ),
        (Subject::Pruned, _) if state.board().is_none() => {
            (Ask::PrunedLeaves, root.pruned_leaves())
        }
        (Subject::Pruned, _) => {
            let skipped = steps.iter().map(|step| {
                if let SearchAction::Cut(skipped) = &step.action {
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
        state: state.clone(),
        player,
        ask,
        answer,
        steps,
    })
}

impl Ask {
    fn is_explained_by(self, SearchStep { path, action, .. }: &SearchStep) -> bool {
        let hands_back = matches!(action, SearchAction::Leaf(_) | SearchAction::Return(_));
        match self {
            Self::Strength => false,
            Self::Average(choice) => hands_back && path.first() == Some(&choice) && path.len() <= 2,
            Self::Minimax => hands_back && path.len() <= 1,
            Self::PrunedLeaves | Self::PrunedCount => matches!(action, SearchAction::Cut(_)),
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
