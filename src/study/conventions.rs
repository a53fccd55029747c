//! Why two correct programs count different numbers of nodes: this position under each common convention.

use num_bigint::BigUint;

use crate::base::{Stop, Watch};
use crate::fast::{SearchConfig, Wins};
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Cutoff, Depth, Limit, Order, TreeSize, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    Minimax,
    /// Alpha-beta in this order and with this cutoff, and otherwise as the textbook has it.
    AlphaBeta(Order, Cutoff),
    SoonerWins,
    /// The first window is [loss, win].
    FiniteWindow,
    /// Each root move starts from an infinite window.
    WindowReset,
    /// The player's own search, with its table, its deepening or the like.
    AsSet,
}

#[derive(Clone, Debug)]
pub(crate) struct NodeCounts {
    pub state: State,
    pub player: Player,
    pub sizes: Vec<(Convention, TreeSize)>,
    /// The one that the player's search follows, if it counts nodes at all.
    pub followed: Option<Convention>,
    /// The hits of the player's search, if it has a table.
    pub hits: Option<u64>,
    /// The passes of the player's search, each of which visits the root. Without deepening it is 1.
    pub passes: usize,
}

impl NodeCounts {
    pub(crate) fn without_root(&self, convention: Convention, size: &TreeSize) -> BigUint {
        match convention {
            Convention::AsSet => &size.nodes - self.passes,
            _ => &size.nodes - 1_u8,
        }
    }
}

pub(crate) fn node_counts(
    state: &State,
    player: &Player,
    watch: &Watch,
) -> Result<NodeCounts, Stop> {
    let mut counts = NodeCounts {
        state: state.clone(),
        player: player.clone(),
        sizes: Vec::new(),
        followed: None,
        hits: None,
        passes: 1,
    };
    let mut conventions = common_conventions(state);
    let mut as_set = None;
    let prunes_otherwise = player.quiescence_in(state).is_some()
        || player.has_window()
        || player.bounds_in(state).is_some();
    if player.uses_table(state) || player.deepens(state) || prunes_otherwise {
        let work = Engine::new(player.clone(), watch).work(state)?;
        // The other searches go as deep as the budget let this one.
        if work.depth < player.plies(state) {
            counts.player.depth = Depth::Plies(work.depth);
        }
        counts.followed = Some(Convention::AsSet);
        counts.hits = player.uses_table(state).then_some(work.hits);
        counts.passes = work.passes;
        as_set = Some((Convention::AsSet, work.size));
    } else if player.algorithm == Algorithm::AlphaBeta {
        let own = Convention::AlphaBeta(player.order, player.cutoff);
        counts.followed = Some(own);
        if !conventions.contains(&own) {
            conventions.push(own);
        }
    } else if player.algorithm.looks_ahead() {
        counts.followed = Some(Convention::Minimax);
    }

    // Under a search that takes no depth, the set depth still serves here.
    let counter = counts.player.using(Algorithm::AlphaBeta);
    watch.expect_parts(conventions.len() as u64);
    for convention in conventions {
        let size = convention.tree_size(state, &counter, watch)?;
        counts.sizes.push((convention, size));
        watch.finish_parts(1);
    }
    counts.sizes.extend(as_set);
    Ok(counts)
}

fn common_conventions(game: &State) -> Vec<Convention> {
    let other_order = if game.has_centre() {
        Order::Centre
    } else {
        Order::Reverse
    };
    let mut conventions = vec![
        Convention::Minimax,
        Convention::AlphaBeta(Order::Reading, Cutoff::Equal),
        Convention::AlphaBeta(other_order, Cutoff::Equal),
    ];
    if game.win_value().is_some() {
        conventions.extend([Convention::SoonerWins, Convention::FiniteWindow]);
    }
    conventions.extend([
        Convention::WindowReset,
        Convention::AlphaBeta(Order::Reading, Cutoff::Strict),
    ]);
    conventions
}

impl Convention {
    fn config(self, state: &State) -> SearchConfig {
        let textbook = SearchConfig::textbook(state.viewpoint());
        match self {
            Self::AlphaBeta(order, cutoff) => SearchConfig {
                order,
                cutoff,
                ..textbook
            },
            Self::SoonerWins => SearchConfig {
                wins: Wins::SoonerIsBetter,
                ..textbook
            },
            Self::Minimax | Self::FiniteWindow | Self::WindowReset | Self::AsSet => textbook,
        }
    }

    fn first_window(self, state: &State) -> Window {
        match (self, state.win_value()) {
            (Self::FiniteWindow, Some(win)) => Window {
                alpha: Limit::At(-win.clone()),
                beta: Limit::At(win),
            },
            _ => Window::INFINITE,
        }
    }

    /// The tree that a search by this convention visits, at the player's depth and strength.
    pub(crate) fn tree_size(
        self,
        state: &State,
        player: &Player,
        watch: &Watch,
    ) -> Result<TreeSize, Stop> {
        let depth = player.plies(state);
        let mut search = state.fast_search(self.config(state), &player.strength, watch);
        match self {
            Self::Minimax => search.tree_size(state, depth),
            Self::AsSet => Ok(Engine::new(player.clone(), watch).work(state)?.size),
            Self::WindowReset => {
                let mut total = TreeSize::new(1_u8, 0_u8);
                for choice in state.moves() {
                    let (_, size) =
                        search.alphabeta(&state.after(choice), depth - 1, &Window::INFINITE)?;
                    total += &size;
                }
                Ok(total)
            }
            Self::AlphaBeta(..) | Self::SoonerWins | Self::FiniteWindow => {
                let (_, size) = search.alphabeta(state, depth, &self.first_window(state))?;
                Ok(size)
            }
        }
    }
}
