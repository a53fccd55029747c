//! Setting a question, together with its answer.

use super::leaves::MAX_LEAVES_GIVEN;
use super::{Fate, LeafChoice, PrunedRange, Subject, UctTable};
use crate::base::{Random, Value, Watch};
use crate::explain::{Extent, Node, SearchAction, SearchStep, Tree, TreeError, search_tree};
use crate::game::{Move, Numbering};
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Depth, Order, Quiescence, Window};
use crate::strength::Strength;

/// A student rates at most this many leaves by hand, and only on a board of so many squares.
const MAX_LEAVES_TO_RATE: usize = 20;
const MAX_SQUARES_TO_RATE: usize = 25;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub state: State,
    pub player: Player,
    /// How a move in the answer is read.
    pub numbering: Numbering,
    pub ask: Ask,
    /// The values of the leaves after each move, where rating them would take too long.
    pub given: Vec<(Move, Vec<Value>)>,
    /// The steps of the trace that explain the answer, each with its number there.
    pub steps: Vec<(usize, SearchStep)>,
}

/// What is asked for, and the answer.
#[derive(Clone, Debug)]
pub(crate) enum Ask {
    Number(Quantity, Value),
    /// Which leaves of a homework tree alpha-beta evaluates, or prunes.
    Leaves(LeafChoice),
    /// Alpha and beta on entering the node at the end of these moves.
    Window(Vec<Move>, Window),
    /// The move that UCT selects next.
    Uct(UctTable),
    Range(Box<PrunedRange>),
    /// What the root is worth to each of several players.
    Utilities(Vec<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Strength,
    Average(Move),
    /// The root's value under the player's search.
    RootValue,
    /// How many leaves on a board, where they have no names, meet this fate.
    Leaves(Fate),
}

/// A question about an unfinished position. Only a board has a strength, and chance has no UCB.
pub(crate) fn question(
    state: &State,
    subject: Subject,
    player: &Player,
    numbering: Numbering,
    random: &mut Random,
    watch: &Watch,
) -> Result<Question, TreeError> {
    let player = textbook_player(state, subject, player);
    let mut steps = Vec::new();
    let ask = match subject {
        Subject::Strength => {
            let formula = state.formula(&player.strength);
            Ask::Number(Quantity::Strength, state.rate(&formula, state.turn()))
        }
        Subject::Uct => Ask::Uct(UctTable::draw(state, &player, random, watch)?),
        Subject::Unknown => Ask::Range(PrunedRange::draw(state, &player, random, watch)?.into()),
        _ => {
            if subject != Subject::Players {
                state.check_numbers()?;
            }
            let every_level = Extent::levels(u32::MAX);
            let tree = search_tree(
                &mut Engine::new(player.clone(), watch),
                state,
                0,
                &every_level,
            )?;
            let ask = about_a_search(subject, &tree, random);
            steps = explanation(&ask, tree.steps);
            ask
        }
    };
    Ok(Question {
        state: state.clone(),
        given: leaves_to_give(state, &player, &ask),
        player,
        numbering,
        ask,
        steps,
    })
}

/// The plain search, with only those of the person's settings that a question states.
pub(super) fn textbook_player(state: &State, subject: Subject, own: &Player) -> Player {
    let algorithm = match subject {
        Subject::Average => Algorithm::Average,
        Subject::Strength | Subject::Minimax | Subject::Players => Algorithm::Minimax,
        Subject::Pruned
        | Subject::Evaluated
        | Subject::AlphaBeta
        | Subject::Quiescence
        | Subject::Unknown => Algorithm::AlphaBeta,
        Subject::Expectimax => Algorithm::Expectimax,
        Subject::Uct => Algorithm::Mcts,
    };
    // That question asks for a value, which a window could turn into a bound.
    let is_about_captures = subject == Subject::Quiescence;
    Player {
        algorithm,
        depth: match subject {
            Subject::Quiescence => Depth::Plies(1),
            Subject::Unknown => Depth::Full,
            _ if state.is_written_tree() => own.depth,
            _ => Depth::Plies(2),
        },
        quiescence: if is_about_captures {
            Quiescence::On
        } else {
            Quiescence::Off
        },
        window: if is_about_captures {
            Window::INFINITE
        } else {
            own.window.clone()
        },
        bounds: own.bounds.clone(),
        strength: strength_to_ask(state, &own.strength),
        // The order matters only to alpha-beta, and not every game has a centre.
        order: match own.order {
            _ if algorithm != Algorithm::AlphaBeta => Order::Reading,
            Order::Centre if !state.has_centre() => Order::Reading,
            order => order,
        },
        cutoff: own.cutoff,
        exploration: own.exploration.clone(),
        ..Player::default()
    }
}

/// The strength to ask about. One that counts nothing makes no question, so it gives way.
pub(super) fn strength_to_ask(state: &State, strength: &Strength) -> Strength {
    if *strength == Strength::Basic && state.formula(strength).terms().is_empty() {
        Strength::Improved
    } else {
        strength.clone()
    }
}

fn about_a_search(subject: Subject, tree: &Tree, random: &mut Random) -> Ask {
    let root = &tree.root;
    match subject {
        Subject::Average => {
            // The mean of one number makes no question.
            let has_replies = |child: &Node| child.children.len() > 1;
            let any_has_replies = root.children.iter().any(|(_, child)| has_replies(child));
            let mut moves: Vec<&(Move, Node)> = root.children.iter().collect();
            moves.retain(|(_, child)| has_replies(child) == any_has_replies);
            let (choice, child) = moves[random.below(moves.len())];
            let mean = child.value.number().cloned().unwrap_or_default();
            Ask::Number(Quantity::Average(*choice), mean)
        }
        Subject::Players => Ask::Utilities(root.state.utilities().unwrap_or_default()),
        Subject::Pruned => about_leaves(Fate::Pruned, tree),
        Subject::Evaluated => about_leaves(Fate::Evaluated, tree),
        Subject::AlphaBeta => about_a_window(&tree.steps, random),
        _ => {
            let value = root.value.number().cloned().unwrap_or_default();
            Ask::Number(Quantity::RootValue, value)
        }
    }
}

fn about_leaves(fate: Fate, tree: &Tree) -> Ask {
    let state = &tree.root.state;
    if state.is_written_tree() {
        return Ask::Leaves(LeafChoice::new(fate, state, tree.depth, &tree.steps));
    }
    let evaluated = tree.steps.iter().filter_map(SearchStep::leaf_value).count();
    let count = match fate {
        Fate::Evaluated => evaluated,
        Fate::Pruned => state.leaves(2).len() - evaluated,
    };
    Ask::Number(Quantity::Leaves(fate), Value::whole(count))
}

/// Picks a node whose window has narrowed, and an inner one if there is such.
fn about_a_window(steps: &[SearchStep], random: &mut Random) -> Ask {
    let interest = |step: &SearchStep| {
        let is_inner = matches!(step.action, SearchAction::Enter);
        (
            !step.path.is_empty(),
            step.window != Window::INFINITE,
            is_inner,
        )
    };
    let mut arrivals: Vec<&SearchStep> = steps.iter().filter(|step| arrives(step)).collect();
    let most = arrivals.iter().map(|step| interest(step)).max();
    arrivals.retain(|step| Some(interest(step)) == most);
    let step = random.pick(&arrivals).expect("a search enters its root");
    Ask::Window(step.path.clone(), step.window.clone())
}

fn arrives(step: &SearchStep) -> bool {
    matches!(step.action, SearchAction::Enter | SearchAction::Leaf(_))
}

fn explanation(ask: &Ask, mut steps: Vec<SearchStep>) -> Vec<(usize, SearchStep)> {
    if let Ask::Window(path, _) = ask
        && let Some(arrival) = steps.iter().position(|step| step.path == *path)
    {
        steps.truncate(arrival + 1);
    }
    let numbered = (1..).zip(steps);
    numbered.filter(|(_, step)| explains(step, ask)).collect()
}

fn explains(step: &SearchStep, ask: &Ask) -> bool {
    let path = &step.path;
    let hands_back = matches!(step.action, SearchAction::Leaf(_) | SearchAction::Return(_));
    match ask {
        Ask::Number(Quantity::Average(choice), _) => {
            hands_back && path.first() == Some(choice) && path.len() <= 2
        }
        Ask::Number(Quantity::RootValue, _) | Ask::Utilities(_) => hands_back && path.len() <= 1,
        Ask::Number(Quantity::Leaves(_), _) | Ask::Leaves(_) => {
            matches!(step.action, SearchAction::Cut(_))
        }
        // The way down to the node, and the values that narrowed the window on it.
        Ask::Window(node, _) => {
            let is_a_child_on_the_way = path
                .split_last()
                .is_some_and(|(_, up)| node.starts_with(up));
            node.starts_with(path) || hands_back && is_a_child_on_the_way
        }
        Ask::Number(Quantity::Strength, _) | Ask::Uct(_) | Ask::Range(_) => false,
    }
}

fn leaves_to_give(state: &State, player: &Player, ask: &Ask) -> Vec<(Move, Vec<Value>)> {
    let Some(diagram) = state.diagram() else {
        return Vec::new();
    };
    let moves = match ask {
        Ask::Number(Quantity::Strength, _) | Ask::Uct(_) => Vec::new(),
        _ if player.quiescence == Quiescence::On => Vec::new(),
        Ask::Number(Quantity::Average(choice), _) => vec![*choice],
        _ => state.moves(),
    };
    let formula = state.formula(&player.strength);
    let mut given = Vec::new();
    let mut count = 0;
    for choice in moves {
        let leaves = state.after(choice).leaves(1);
        count += leaves.len();
        let values = leaves.iter().map(|leaf| leaf.rate(&formula, state.turn()));
        given.push((choice, values.collect()));
    }
    let can_be_rated = count <= MAX_LEAVES_TO_RATE && diagram.squares.len() <= MAX_SQUARES_TO_RATE;
    if can_be_rated || count > MAX_LEAVES_GIVEN {
        return Vec::new();
    }
    given
}
