//! Why two correct programs count different numbers of nodes: this position under each common convention.

use crate::base::{Stop, Watch};
use crate::games::State;
use crate::games::tic_tac_toe::WIN;
use crate::games::tic_tac_toe::fast::{SearchConfig, Wins};
use crate::player::{Algorithm, Engine, Player};
use crate::search::{Cutoff, Limit, NodeCount, Order, TreeSize, Window};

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
    let mut conventions = vec![
        Convention::Minimax,
        Convention::AlphaBeta(Order::Reading, Cutoff::Equal),
    ];
    conventions.push(Convention::AlphaBeta(
        if state.board().is_some() {
            Order::Centre
        } else {
            Order::Reverse
        },
        Cutoff::Equal,
    ));
    if state.is_race() {
        conventions.extend([Convention::SoonerWins, Convention::FiniteWindow]);
    }
    conventions.extend([
        Convention::WindowReset,
        Convention::AlphaBeta(Order::Reading, Cutoff::Strict),
    ]);
    conventions.extend(followed.filter(|followed| !conventions.contains(followed)));

    let player = Player {
        algorithm: Algorithm::AlphaBeta,
        ..player.clone()
    };
    watch.expect_parts(conventions.len() as u64);
    let measure = |convention: Convention| {
        let size = convention.size(state, &player, watch)?;
        watch.finish_parts(1);
        Ok((convention, size))
    };
    let sizes = conventions
        .into_iter()
        .map(measure)
        .collect::<Result<_, Stop>>()?;
    Ok(NodeCounts {
        state: state.clone(),
        player,
        sizes,
        followed,
    })
}

impl Convention {
    fn size(self, state: &State, player: &Player, watch: &Watch) -> Result<TreeSize, Stop> {
        let (order, cutoff) = if let Self::AlphaBeta(order, cutoff) = self {
            (order, cutoff)
        } else {
            (Order::Reading, Cutoff::Equal)
        };
        let wins = if self == Self::SoonerWins {
            Wins::SoonerIsBetter
        } else {
            Wins::Alike
        };
        let (side, depth) = (state.viewpoint(), player.plies(state));
        let mut engine = Engine::new(
            Player {
                order,
                cutoff,
                ..player.clone()
            },
            watch,
        );
        if self == Self::Minimax {
            return engine.full_size(state, depth);
        }
        let config = state.board().map(|board| SearchConfig {
            rules: board.rules,
            side,
            order,
            cutoff,
            wins,
        });
        let mut fast_search = config.map(|config| config.fast_search(&player.strength, watch));
        let mut visit = |state: &State, depth: u32, window: Window| match state
            .board()
            .zip(fast_search.as_mut())
        {
            Some((board, fast_search)) => fast_search
                .alphabeta(&board.position, depth, &window)
                .map(|(_, size)| size),
            None => {
                let mut count = NodeCount::default();
                engine.run_plain(state, side, depth, &mut count)?;
                Ok(TreeSize::new(count.nodes, count.leaves))
            }
        };
        match self {
            Self::FiniteWindow => visit(
                state,
                depth,
                Window {
                    alpha: Limit::At((-WIN).into()),
                    beta: Limit::At(WIN.into()),
                },
            ),
            Self::WindowReset => {
                state
                    .moves()
                    .into_iter()
                    .try_fold(TreeSize::new(1_u8, 0_u8), |mut size, choice| {
                        size += &visit(&state.after(choice), depth - 1, Window::INFINITE)?;
                        Ok(size)
                    })
            }
            _ => visit(state, depth, Window::INFINITE),
        }
    }
}
