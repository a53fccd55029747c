//! Random trees to practise on.

use super::subtree::{Body, NodeKind, Subtree, Unknown};
use crate::base::{Random, Stop, Value};
use crate::game::{GameOf, GameRules};
use crate::search::{
    Cutoff, Event, FULL_DEPTH, LeafBounds, Observer, Search, Side, Window, alphabeta,
};

/// After this many trees with nothing to prune, one will have to do.
const MAX_DRAWS: usize = 100;

/// The same tree with new numbers: leaves, estimates and probabilities.
pub(super) fn with_random_numbers(
    pattern: &Subtree,
    bounds: Option<&LeafBounds>,
    random: &mut Random,
) -> Subtree {
    let leaves = pattern.leaves();
    let numbers = match bounds {
        Some(bounds) => numbers_within(bounds),
        None => (1..=leaves.clamp(20, 99)).map(Value::whole).collect(),
    };
    // A small tree gets no two leaves alike.
    let mut values: Vec<&Value> = numbers
        .iter()
        .cycle()
        .take(leaves.max(numbers.len()))
        .collect();
    random.shuffle(&mut values);
    let mut tree = pattern.clone();
    tree.change_each(1, &mut |node, _| match &mut node.body {
        Body::Leaf(_) | Body::Unknown(_) => {
            node.body = Body::Leaf(values.pop().cloned().unwrap_or_default())
        }
        Body::Utilities(utilities) => utilities.fill_with(|| Value::whole(random.below(10))),
        Body::Inner(inner) => {
            if let Some(estimate) = &mut inner.estimate {
                *estimate = numbers[random.below(numbers.len())].clone();
            }
            if let Some(NodeKind::Chance(probabilities)) = &mut inner.kind {
                *probabilities = Some(random_probabilities(inner.branches.len(), random));
            }
        }
    });
    if let Some(unknown) = pattern.unknown() {
        // The last leaf can prune nothing.
        make_unknown(&mut tree, random.below(leaves.max(2) - 1), unknown);
    }
    tree
}

/// The whole numbers of up to three digits within the bounds, or else the bounds themselves.
fn numbers_within(LeafBounds { low, high }: &LeafBounds) -> Vec<Value> {
    let mut numbers: Vec<Value> = (-999..=999).map(Value::from).collect();
    numbers.retain(|number| (low..=high).contains(&number));
    if numbers.len() < 2 {
        return vec![low.clone(), high.clone()];
    }
    numbers
}

/// Puts the unknown in place of a leaf, counted from the left.
fn make_unknown(tree: &mut Subtree, place: usize, unknown: &Unknown) {
    let mut leaves = 0..;
    tree.change_each(1, &mut |node, _| {
        if node.inner().is_none() && leaves.next() == Some(place) {
            node.name.get_or_insert_with(|| unknown.symbol.clone());
            node.body = Body::Unknown(unknown.clone());
        }
    });
}

/// Fractions that are easy to work with by hand. None is 0.
fn random_probabilities(count: usize, random: &mut Random) -> Vec<Value> {
    let parts = match count {
        ..=3 => 4,
        4..=9 => 10,
        _ => 2 * count,
    };
    let mut shares = vec![1; count];
    for _ in count..parts {
        shares[random.below(count)] += 1;
    }
    let probability = |share: usize| Value::ratio(share, parts);
    shares.into_iter().map(probability).collect()
}

/// Draws trees until alpha-beta makes a cut in one, if it can.
pub(super) fn with_something_to_prune<G: GameRules + Clone>(
    is_possible: bool,
    mut draw: impl FnMut() -> G,
) -> G {
    let mut tree = draw();
    for _ in 0..MAX_DRAWS {
        if !is_possible || has_a_cut(&tree) {
            break;
        }
        tree = draw();
    }
    tree
}

fn has_a_cut<G: GameRules + Clone>(tree: &G) -> bool {
    let no_guess = |_: &G, _: Side| Value::default();
    let game = GameOf::RULES;
    let search = Search::new(&game, Side::X, &no_guess).cutoff(Cutoff::Strict);
    let mut finder = CutFinder { has_found: false };
    let result = alphabeta(
        &mut search.observer(&mut finder),
        tree,
        FULL_DEPTH,
        Window::INFINITE,
    );
    result.is_ok() && finder.has_found
}

struct CutFinder {
    has_found: bool,
}

impl<G: GameRules + Clone> Observer<GameOf<G>> for CutFinder {
    fn see(&mut self, event: Event<'_, GameOf<G>>) -> Result<(), Stop> {
        self.has_found |= matches!(event, Event::Cut(_));
        Ok(())
    }
}
