//! Questions to answer by hand, each with the steps of the search that explain it.

use crate::base::words::worded;
use crate::base::{Random, Value, Watch};
use crate::games::read_game;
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

/// Beyond this many moves the root's value takes too many leaves to work out by hand.
const MAX_MOVES_FOR_MINIMAX: usize = 5;

impl Subject {
    /// What can be asked about a position.
    pub(crate) fn fitting(state: &State) -> &'static [Self] {
        if !state.has_board() {
            &[Self::Average, Self::Minimax, Self::Pruned]
        } else if state.moves().len() <= MAX_MOVES_FOR_MINIMAX {
            &[Self::Strength, Self::Average, Self::Minimax]
        } else {
            &[Self::Strength, Self::Average]
        }
    }

    /// A random position that suits the subject. It is of the same game if that has a board and a board will do.
    pub(crate) fn random_state(self, game: &State, random: &mut Random) -> State {
        match self {
            Self::Strength => {
                let start = if game.has_board() {
                    game.start(Side::X)
                } else {
                    State::default()
                };
                let plies_to_leave = (start.plies_left() * 5).div_ceil(8);
                start.after_random_moves(random, |_, state| state.plies_left() <= plies_to_leave)
            }
            Self::Average | Self::Minimax if game.has_board() => game
                .start(Side::X)
                .after_random_moves(random, |_, state| state.plies_left() <= 4),
            _ => {
                const TREES: [&str; 3] =
                    ["tree random 3x3", "tree random 2x2x2", "tree random 3x2x2"];
                let pattern =
                    read_game(TREES[random.below(TREES.len())]).expect("each names a game");
                pattern.state().randomised(random)
            }
        }
    }
}

/// A question about an unfinished position. Only a board has a strength.
pub(crate) fn question(
    state: &State,
    subject: Subject,
    player: &Player,
    random: &mut Random,
    watch: &Watch,
) -> Result<Question, TreeError> {
    let player = Player {
        algorithm: match subject {
            Subject::Average => Algorithm::Average,
            Subject::Strength | Subject::Minimax => Algorithm::Minimax,
            Subject::Pruned => Algorithm::AlphaBeta,
        },
        depth: Depth::Plies(2),
        order: Order::Reading,
        frontier: Frontier::Recursion,
        ..player.clone()
    };
    if subject == Subject::Strength {
        let answer = vec![state.rate(&state.formula(&player.strength), state.turn())];
        return Ok(Question {
            state: state.clone(),
            player,
            ask: Ask::Strength,
            answer,
            steps: Vec::new(),
        });
    }
    let tree = Engine::new(player.clone(), watch).tree(state, 0, &Extent::levels(u32::MAX))?;
    let ask = match (subject, random.pick(&state.moves())) {
        (Subject::Average, Some(choice)) => Ask::Average(choice),
        (Subject::Pruned, _) if state.has_board() => Ask::PrunedCount,
        (Subject::Pruned, _) => Ask::PrunedLeaves,
        _ => Ask::Minimax,
    };
    let answer = answer_in(&tree, ask);
    let steps = (1..)
        .zip(tree.steps)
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

fn answer_in(tree: &Tree, ask: Ask) -> Vec<Value> {
    match ask {
        Ask::Average(choice) => {
            let mean = tree
                .root
                .child(choice)
                .and_then(|child| child.worth.value());
            Vec::from_iter(mean.cloned())
        }
        Ask::PrunedLeaves => tree.root.pruned_leaves(),
        Ask::PrunedCount => {
            let mut count = 0;
            for step in &tree.steps {
                if let SearchAction::Cut(skipped) = &step.action {
                    count += skipped.len();
                }
            }
            vec![Value::whole(count)]
        }
        Ask::Strength | Ask::Minimax => Vec::from_iter(tree.root.worth.value().cloned()),
    }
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
