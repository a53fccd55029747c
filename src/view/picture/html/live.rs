//! The tree viewer's data for a page that can ask for more of the search as it is unfolded.

use super::{playback, viewer_json};
use crate::base::words::excerpt;
use crate::base::{Stop, Watch};
use crate::explain::{Extent, Tree, TreeError, search_tree};
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Frontier};
use crate::view::picture::figure::caption::Caption;
use crate::view::picture::figure::request::{MAX_NODES, Picture};
use crate::view::picture::figure::sketch::Unsearched;
use crate::view::picture::figure::{Aside, AsideKind, Figure, prose, sketch};

/// A homework tree, or a branch of one, with at most this many leaves comes whole.
const MAX_LEAVES_AT_ONCE: usize = 256;

pub(crate) struct ViewerRequest<'a> {
    pub state: &'a State,
    pub player: &'a Player,
    pub seed: u64,
    /// The names of the moves to the node whose children are wanted.
    pub path: &'a [String],
    /// With this, each move also shows its average, taken so many plies from the root.
    pub average_depth: Option<u32>,
}

/// The JSON that `mountTree` takes, and with a path that its `loadChildren` gives.
pub(crate) fn viewer_data(request: &ViewerRequest<'_>, watch: &Watch) -> Result<String, TreeError> {
    let extent = extent(request)?;
    let mut engine = Engine::new(request.player.clone(), watch);
    let mut tree = search_tree(&mut engine, request.state, request.seed, &extent)?;
    tree.levels = extent.levels.unwrap_or(1);
    let picture = Picture::of(&tree);
    let is_whole = extent.levels == Some(u32::MAX);
    let unsearched = if is_whole {
        Unsearched::Whole
    } else {
        Unsearched::FirstNode
    };
    let mut figure = sketch::sketch(&picture, unsearched, MAX_NODES)
        .map_err(|sketch::TooMany| Stop::TooLarge("That tree is too large to draw.".into()))?;
    if !is_on_the_best_line(&tree) {
        for card in &mut figure.cards {
            card.on_best_line = false;
        }
    }
    if let Some(depth) = request.average_depth
        && request.player.algorithm != Algorithm::Average
    {
        add_averages(&mut figure, &tree, depth, watch)?;
    }
    let caption = Caption::new(&picture, &figure);
    let frames = playback::frames(&picture, &figure);
    Ok(viewer_json::json(&figure, &caption, &frames))
}

fn extent(request: &ViewerRequest<'_>) -> Result<Extent, TreeError> {
    let Some(from) = request.state.line_with_names(request.path) else {
        return Err(TreeError::NotReached {
            path: excerpt(&request.path.join(" ")),
            reason: "there is no such move".into(),
        });
    };
    let state = request.state.after_all(&from);
    let levels = match state.written_leaves().len() {
        1..=MAX_LEAVES_AT_ONCE => Some(u32::MAX),
        // At the start the best move's replies come too.
        _ if from.is_empty() => None,
        _ => Some(1),
    };
    Ok(Extent {
        from,
        levels,
        max_rows: MAX_NODES,
    })
}

/// Whether best moves lead from the search's root to the node shown.
fn is_on_the_best_line(tree: &Tree) -> bool {
    (0..tree.from.len()).all(|plies| {
        let node = tree.root.descend(&tree.from[..plies]);
        node.is_some_and(|node| node.best == Some(tree.from[plies]))
    })
}

fn add_averages(figure: &mut Figure, tree: &Tree, depth: u32, watch: &Watch) -> Result<(), Stop> {
    let root = &tree.root.state;
    let averager = Player {
        frontier: Frontier::Recursion,
        ..tree.player.using(Algorithm::Average)
    };
    let mut engine = Engine::new(averager, watch);
    for index in 0..figure.cards.len() {
        let card = &figure.cards[index];
        let plies_left = card.state.plies_left();
        let below = if root.uses_depth() {
            let plies_down = (tree.from.len() + card.level) as u32;
            depth.saturating_sub(plies_down).min(plies_left)
        } else {
            plies_left
        };
        if card.children.is_empty() || below == 0 {
            continue;
        }
        for (choice, mean) in engine.averages(&card.state, root.viewpoint(), below)? {
            if let Some(child) = figure.child(index, choice) {
                let text = prose::typeset(&format!("avg {}", mean.rounded(2)));
                figure.cards[child]
                    .asides
                    .push(Aside::new(AsideKind::Given, text));
            }
        }
    }
    Ok(())
}
