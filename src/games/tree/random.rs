//! Random trees to practise on.

use super::Subtree;
use crate::base::{Random, Stop, Value};
use crate::games::GameState;
use crate::games::backend::GameOf;
use crate::search::{Cutoff, Event, FULL_DEPTH, Observer, Search, Side, Window, alphabeta};

/// After this many trees with nothing to prune, one will have to do.
const MAX_DRAWS: usize = 100;

/// The same shape with new leaves. A small tree gets no two alike.
pub(super) fn with_random_leaves(shape: &Subtree, random: &mut Random) -> Subtree {
    let mut values: Vec<i32> = (1..=99).cycle().take(shape.leaves().max(20)).collect();
    random.shuffle(&mut values);
    shape.with_leaves(&mut || values.pop().unwrap_or(0).into())
}

/// Draws trees until alpha-beta makes a cut in one, if it can.
pub(super) fn with_something_to_prune<G: GameState>(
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

fn has_a_cut<G: GameState>(tree: &G) -> bool {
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

impl<G: GameState> Observer<GameOf<G>> for CutFinder {
    fn see(&mut self, event: Event<'_, GameOf<G>>) -> Result<(), Stop> {
        self.has_found |= matches!(event, Event::Cut(_));
        Ok(())
    }
}
