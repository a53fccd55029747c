//! Random trees to practise on.

use super::subtree::{Body, NodeKind, Subtree};
use crate::base::{Random, Stop, Value};
use crate::game::{GameOf, GameRules};
use crate::search::{Cutoff, Event, FULL_DEPTH, Observer, Search, Side, Window, alphabeta};

/// After this many trees with nothing to prune, one will have to do.
const MAX_DRAWS: usize = 100;

/// The same tree with new numbers: leaves, estimates and probabilities.
pub(super) fn with_random_numbers(pattern: &Subtree, random: &mut Random) -> Subtree {
    // A small tree gets no two leaves alike.
    let mut values: Vec<i32> = (1..=99).cycle().take(pattern.leaves().max(20)).collect();
    let greatest = values.len().min(99);
    random.shuffle(&mut values);
    let mut tree = pattern.clone();
    tree.change_each(1, &mut |node, _| match &mut node.body {
        Body::Leaf(value) => *value = values.pop().unwrap_or(0).into(),
        Body::Inner(inner) => {
            if let Some(estimate) = &mut inner.estimate {
                *estimate = Value::whole(1 + random.below(greatest));
            }
            if let Some(NodeKind::Chance(probabilities)) = &mut inner.kind {
                *probabilities = Some(random_probabilities(inner.branches.len(), random));
            }
        }
    });
    tree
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
