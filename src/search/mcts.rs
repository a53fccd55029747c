//! Monte Carlo tree search with the UCT rule: select, expand, simulate, back up.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::hash::Hash;
use std::num::NonZeroU32;

use rustc_hash::FxHashSet;

use super::{Game, Side};
use crate::base::{Pacer, Random, Stop, Value};

/// Each playout adds a node of 20 bytes, so this many fit in 400 MB.
pub(crate) const MAX_PLAYOUTS: u32 = 20_000_000;

/// The tree that the playouts have grown. Node 0 is the root.
pub(crate) struct MonteCarlo<M>(Vec<Node<M>>);

struct Node<M> {
    via: Option<M>,
    visits: u32,
    /// X's rewards in halves: 2 for a win, 1 for a draw, 0 for a loss.
    halves: u32,
    first_child: Option<NonZeroU32>,
    next_sibling: Option<NonZeroU32>,
}

/// A node of the tree, to read.
pub(crate) struct Visited<'a, M> {
    tree: &'a MonteCarlo<M>,
    index: usize,
}

impl<M: Copy + Eq + Hash> MonteCarlo<M> {
    pub(crate) fn grow<G: Game<Move = M>>(
        game: &G,
        root: &G::Position,
        playouts: u32,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let mut tree = Self(Vec::with_capacity(playouts as usize + 1));
        tree.0.push(Node {
            via: None,
            visits: 0,
            halves: 0,
            first_child: None,
            next_sibling: None,
        });
        for _ in 0..playouts {
            let (path, position) = tree.select_and_expand(game, root.clone(), random, pacer)?;
            let halves = simulate(game, position, random);
            for index in path {
                tree.0[index].visits += 1;
                tree.0[index].halves += halves;
            }
        }
        Ok(tree)
    }

    /// Follows the UCT rule down to a node with an untried move, and adds a child for one such move.
    fn select_and_expand<G: Game<Move = M>>(
        &mut self,
        game: &G,
        mut position: G::Position,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<(Vec<usize>, G::Position), Stop> {
        let (mut path, mut index) = (vec![0], 0);
        loop {
            let (node, moves) = (Visited { tree: self, index }, game.moves(&position).count());
            (0..=moves / 16).try_for_each(|_| pacer.step())?;
            if node.children().count() < moves {
                let tried: FxHashSet<M> = node.children().map(|(choice, _)| choice).collect();
                let untried: Vec<M> = game
                    .moves(&position)
                    .filter(|choice| !tried.contains(choice))
                    .collect();
                let choice = untried[random.below(untried.len())];
                path.push(self.add_child(index, choice));
                return Ok((path, game.play(&position, choice)));
            }
            let Some((choice, child)) = node.most_promising(game.to_move(&position)) else {
                return Ok((path, position));
            };
            (index, position) = (child.index, game.play(&position, choice));
            path.push(index);
        }
    }

    fn add_child(&mut self, parent: usize, choice: M) -> usize {
        let index = self.0.len();
        let next_sibling = std::mem::replace(
            &mut self.0[parent].first_child,
            NonZeroU32::new(index as u32),
        );
        self.0.push(Node {
            via: Some(choice),
            visits: 0,
            halves: 0,
            first_child: None,
            next_sibling,
        });
        index
    }

    pub(crate) fn root(&self) -> Visited<'_, M> {
        Visited {
            tree: self,
            index: 0,
        }
    }
}

/// Plays at random to the end. Gives X's reward in halves.
fn simulate<G: Game>(game: &G, mut position: G::Position, random: &mut Random) -> u32 {
    let mut moves = Vec::new();
    loop {
        moves.clear();
        moves.extend(game.moves(&position));
        let Some(choice) = random.pick(&moves) else {
            break;
        };
        position = game.play(&position, choice);
    }
    game.outcome(&position).map_or(1, |result| {
        if result.is_negative() {
            0
        } else {
            2 - u32::from(result.is_zero())
        }
    })
}

impl<'a, M: Copy + Eq> Visited<'a, M> {
    pub(crate) fn visits(&self) -> u32 {
        self.tree.0[self.index].visits
    }

    /// The mean reward of `side`, from 0 to 1.
    pub(crate) fn mean(&self, side: Side) -> Value {
        Value::ratio(self.halves(side), 2 * self.visits())
    }

    pub(crate) fn child(&self, choice: M) -> Option<Self> {
        self.children()
            .find(|(via, _)| *via == choice)
            .map(|(_, child)| child)
    }

    fn halves(&self, side: Side) -> u32 {
        let for_x = self.tree.0[self.index].halves;
        if side == Side::X {
            for_x
        } else {
            2 * self.visits() - for_x
        }
    }

    fn children(&self) -> impl Iterator<Item = (M, Self)> + use<'a, M> {
        let (tree, index_of) = (self.tree, |link: NonZeroU32| link.get() as usize);
        let first = tree.0[self.index].first_child.map(index_of);
        let indices = std::iter::successors(first, move |&index| {
            tree.0[index].next_sibling.map(index_of)
        });
        indices.filter_map(move |index| Some((tree.0[index].via?, Self { tree, index })))
    }

    /// The child with the greatest mean + sqrt 2 * sqrt(ln N / n).
    fn most_promising(&self, mover: Side) -> Option<(M, Self)> {
        // The platform's own logarithm may differ in the last bit, and a seed must give the same game everywhere.
        let log_visits = libm::log(self.visits().into());
        let scored = self.children().map(|(choice, child)| {
            let visits = f64::from(child.visits());
            (
                f64::from(child.halves(mover)) / 2.0 / visits
                    + SQRT_2 * (log_visits / visits).sqrt(),
                choice,
                child,
            )
        });
        let best =
            scored.max_by(|one, other| one.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal));
        best.map(|(_, choice, child)| (choice, child))
    }
}
