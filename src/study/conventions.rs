//! Why two correct programs count different numbers of nodes: this position under each common convention.

use crate::base::{Stop, Watch};
use crate::games::{SearchConfig, State, Wins};
use crate::player::Player;
use crate::search::{Algorithm, Cutoff, Limit, Order, TreeSize, Window};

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
}

#[derive(Clone, Debug)]
pub(crate) struct NodeCounts {
    pub state: State,
    pub player: Player,
    pub sizes: Vec<(Convention, TreeSize)>,
    /// The one that the player's search follows, if it counts nodes at all.
    pub followed: Option<Convention>,
}

pub(crate) fn node_counts(
    state: &State,
    player: &Player,
    watch: &Watch,
) -> Result<NodeCounts, Stop> {
    let followed = match player.algorithm {
        Algorithm::AlphaBeta => Some(Convention::AlphaBeta(player.order, player.cutoff)),
        other => other.looks_ahead().then_some(Convention::Minimax),
    };
    let mut conventions = common_conventions(state);
    conventions.extend(followed.filter(|followed| !conventions.contains(followed)));

    let player = player.using(Algorithm::AlphaBeta);
    let mut sizes = Vec::new();
    watch.expect_parts(conventions.len() as u64);
    for convention in conventions {
        sizes.push((convention, convention.tree_size(state, &player, watch)?));
        watch.finish_parts(1);
    }
    Ok(NodeCounts {
        state: state.clone(),
        player,
        sizes,
        followed,
    })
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
            Self::Minimax | Self::FiniteWindow | Self::WindowReset => textbook,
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
