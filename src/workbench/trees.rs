//! The search trees of `show tree`, `explore`, `export` and `why`.

use super::{Context, Failure, Workbench};
use crate::base::Watch;
use crate::command::{Format, InnerValues, Thinning, TreeOptions};
use crate::explain::{Explorer, Extent, MAX_ROWS, Tree, TreeError, search_tree, whole_if_small};
use crate::game::{Move, MoveText};
use crate::games::State;
use crate::player::{Engine, Player, Role};
use crate::search::{Algorithm, Depth};
use crate::study::why_not::{WhyNot, why_not};

/// A homework tree with at most this many leaves is shown whole.
const SMALL_TREE: usize = 64;
const EVERY_LEVEL: Option<u32> = Some(u32::MAX);

/// The sizes of a board's worksheet, and of an exported page, when no levels are asked for.
const MAX_NODES_BY_HAND: usize = 60;
const MAX_NODES_WITH_REPLIES: usize = 300;
const MAX_NODES_ON_A_PAGE: usize = 2_000;

impl Workbench {
    pub(super) fn tree_to_show(
        &self,
        levels: Option<u32>,
        from: &[MoveText],
        context: &Context<'_>,
    ) -> Result<Tree, Failure> {
        let extent = Extent {
            from: self.path(from, context)?,
            levels,
            max_rows: MAX_ROWS,
        };
        let mut engine = Engine::new(self.player(), context.watch);
        tree(self.state(), &mut engine, self.settings.seed(), extent)
    }

    /// The tree for a picture, and how it is thinned. Without levels, a homework tree is drawn whole.
    pub(crate) fn tree_to_draw(
        &self,
        options: &TreeOptions,
        format: Format,
        max_rows: usize,
        context: &Context<'_>,
    ) -> Result<(Tree, Thinning), Failure> {
        let state = self.state();
        let seed = self.settings.seed();
        let from = self.path(&options.from, context)?;
        let top = state.after_all(&from);
        let mut player = self.player();
        let mut thinning = options.thinning;
        let mut levels = options.levels;
        let is_sheet = options.inner != InnerValues::Shown;
        let fills_a_page = format == Format::Html && levels.is_none() && !is_sheet;
        if state.is_written_tree() {
            levels = levels.or(EVERY_LEVEL);
        } else if is_sheet {
            let by_hand = levels_within(&top, MAX_NODES_BY_HAND);
            // With one level there is little to work out, so a second is worth a longer sheet.
            let with_replies = levels_within(&top, MAX_NODES_WITH_REPLIES).min(2);
            thinning.merged |= levels.is_none() && by_hand < with_replies;
            let plies = *levels.get_or_insert(by_hand.max(with_replies));
            player = stopping_at(player, state, plies.saturating_add(from.len() as u32));
        } else if fills_a_page {
            levels = Some(levels_within(&top, MAX_NODES_ON_A_PAGE)).filter(|&levels| levels > 1);
        }
        let extent = Extent {
            from,
            levels,
            max_rows,
        };
        let mut engine = Engine::new(player, context.watch);
        let mut tree = tree(state, &mut engine, seed, extent)?;
        if fills_a_page {
            tree = whole_if_small(&mut engine, tree, seed)?;
        }
        Ok((tree, thinning))
    }

    /// The tree for several players, whatever the search is set to.
    pub(super) fn tree_of_utilities(&self, context: &Context<'_>) -> Result<Tree, Failure> {
        let extent = Extent {
            from: Vec::new(),
            levels: None,
            max_rows: MAX_ROWS,
        };
        tree(self.state(), &mut Engine::perfect(context.watch), 0, extent)
    }

    /// The current position's tree, to be opened node by node.
    pub(crate) fn explorer(&self, watch: &Watch) -> Result<Explorer, TreeError> {
        Explorer::new(self.state(), self.player(), self.settings.seed(), watch)
    }

    /// The moves that some texts name, one after the other from here. A node's name stands for the way to it.
    fn path(&self, move_texts: &[MoveText], context: &Context<'_>) -> Result<Vec<Move>, Failure> {
        let mut state = self.unfinished()?.clone();
        let mut path = Vec::new();
        for move_text in state.single_moves(move_texts) {
            let line = match state.read_move(&move_text, self.numbering(context)) {
                Ok(choice) => vec![choice],
                Err(error) => state
                    .written_tree()
                    .and_then(|tree| tree.line_to_node_named(&move_text.to_string()))
                    .ok_or_else(|| Failure::new(format_args!("In `from`: {error}")))?,
            };
            state = state.after_all(&line);
            path.extend(line);
        }
        Ok(path)
    }

    /// The position, the move, and the player and the seed that chose it.
    /// A roll on a board is nobody's. In a written tree, a move that was drawn counts only if none was chosen.
    fn last_computer_move(&self) -> Option<(State, Move, Player, u64)> {
        let notes = self.game.variations.noted_moves(self.line());
        let history = self.stack().history().zip(notes);
        let moves = history.filter(|((state, _), _)| state.is_written_tree() || !state.is_chance());
        let by_computer = moves.filter_map(|((state, played), noted)| {
            let (player, seed) = noted.note.chosen_by.as_deref()?.clone();
            Some((state.clone(), played, player, seed))
        });
        // Of equal keys, this takes the last.
        by_computer
            .max_by_key(|(state, _, player, _)| Role::of_root(state, player.algorithm).picks())
    }

    /// The position that `why MOVE` reads its move in.
    pub(crate) fn state_for_why(&self) -> State {
        match self.last_computer_move() {
            Some((state, ..)) => state,
            None => self.state().clone(),
        }
    }

    /// The tree behind the computer's last move.
    pub(super) fn why(&self, context: &Context<'_>) -> Result<Tree, Failure> {
        if self.has_opponent() && !self.state().is_written_tree() {
            return Err(Failure::new(
                "The program does not say why it moves. `review` holds each move against the best one.",
            ));
        }
        let Some((state, played, player, seed)) = self.last_computer_move() else {
            return Err(Failure::new(
                "The computer has not moved before this position. A hint says what it would do now.",
            ));
        };
        let extent = Extent {
            from: Vec::new(),
            levels: None,
            max_rows: MAX_ROWS,
        };
        let mut engine = Engine::new(player, context.watch);
        let mut tree = tree(&state, &mut engine, seed, extent)?;
        match tree.root.best {
            None => return Err(drawn(&state)),
            Some(best) if best != played && may_be_for_repetition(&tree, played) => {
                tree.root.best = Some(played);
                tree.is_chosen_for_repetition = true;
            }
            Some(best) if best != played => {
                return Err(Failure::new(format_args!(
                    "The file says that the computer chose {}, but its settings lead to another move. `undo`, then `show tree`.",
                    state.name(played)
                )));
            }
            Some(_) => {}
        }
        if tree.player.algorithm == Algorithm::AlphaBeta {
            for choice in state.moves() {
                let exact = engine.value_of(&state, choice, seed)?;
                tree.exact.extend(exact.map(|exact| (choice, exact)));
            }
        }
        Ok(tree)
    }

    /// A move beside the computer's last, or if it has not moved, beside the one it would make now.
    pub(super) fn why_not(
        &self,
        asked: &MoveText,
        context: &Context<'_>,
    ) -> Result<WhyNot, Failure> {
        let numbering = self.numbering(context);
        let Some((state, played, player, seed)) = self.last_computer_move() else {
            let state = self.state();
            let asked = state.read_move(asked, numbering)?;
            let seed = self.settings.seed();
            let best = Engine::new(self.player(), context.watch).best(state, seed)?;
            let best = best.ok_or_else(|| drawn(state))?;
            return Ok(why_not(
                state,
                asked,
                best,
                &self.player(),
                seed,
                context.watch,
            )?);
        };
        let asked = state.read_move(asked, numbering).map_err(|error| {
            let played = state.name(played);
            Failure::new(format_args!("When the computer played {played}: {error}"))
        })?;
        let mut found = why_not(&state, asked, played, &player, seed, context.watch)?;
        found.tree.is_chosen_for_repetition = may_be_for_repetition(&found.tree, played)
            && Engine::new(player, context.watch).best(&state, seed)? != Some(played);
        if found.tree.root.best.is_none() {
            return Err(drawn(&state));
        }
        Ok(WhyNot {
            is_played: true,
            ..found
        })
    }
}

pub(super) fn tree(
    state: &State,
    engine: &mut Engine,
    seed: u64,
    mut extent: Extent,
) -> Result<Tree, Failure> {
    let levels = extent.levels.unwrap_or(1);
    let leaves = state.after_all(&extent.from).written_leaves().len();
    if (1..=SMALL_TREE).contains(&leaves) {
        extent.levels = extent.levels.or(EVERY_LEVEL);
    }
    let tree = search_tree(engine, state, seed, &extent)?;
    Ok(Tree { levels, ..tree })
}

/// The most levels below a position that hold no more than so many nodes, and at least 1.
fn levels_within(top: &State, max_nodes: usize) -> u32 {
    let mut level = vec![top.clone()];
    let mut nodes = 1;
    let mut levels = 0;
    loop {
        let more: usize = level.iter().map(|state| state.moves().len()).sum();
        nodes += more;
        if more == 0 || nodes > max_nodes {
            return levels.max(1);
        }
        let mut below = Vec::new();
        for state in &level {
            below.extend(state.moves().into_iter().map(|choice| state.after(choice)));
        }
        level = below;
        levels += 1;
    }
}

/// The player of a worksheet, whose leaves must lie within so many plies.
fn stopping_at(mut player: Player, state: &State, plies: u32) -> Player {
    if state.plies_left() <= plies {
        return player;
    }
    // The other searches have no depth at which to stop.
    if !player.algorithm.looks_ahead() {
        player.algorithm = Algorithm::AlphaBeta;
    }
    player.depth = Depth::Plies(player.plies(state).min(plies));
    player
}

fn may_be_for_repetition(tree: &Tree, played: Move) -> bool {
    tree.root.state.repetition_key().is_some() && tree.tied.contains(&played)
}

/// Where the search takes a mean, no move is chosen.
fn drawn(state: &State) -> Failure {
    let who = if state.is_chance() {
        "chance".to_owned()
    } else {
        format!(
            "{}, who under expectimax moves at random",
            state.mover_name()
        )
    };
    Failure::new(format_args!(
        "No move is preferred there: that turn belongs to {who}. `show tree` gives each move's value."
    ))
}
