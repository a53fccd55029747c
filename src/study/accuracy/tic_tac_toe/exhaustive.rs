//! The player's move in every position of a small game.
//!
//! Turning the board turns the moves that a search ties for best, so it runs once for all the images of a
//! position. The tie rule does not turn with the board, so that is applied to each image.

use super::forcing::{self, Choices};
use crate::base::{Stop, Watch};
use crate::games::State;
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position};
use crate::player::{Engine, Player, Ties};
use crate::search::{Algorithm, Side};
use crate::study::accuracy::result::{Tallies, as_both_sides};
use crate::study::accuracy::{Coverage, Tally, Worst};
use crate::study::solved_table::{SolvedTable, SolvedTableCache};

/// Progress is reported once in this many entries.
const BATCH: usize = 256;

/// `mcts` plays out every position afresh, so it is tried on all of them only up to this many cells.
const MAX_CELLS_FOR_MCTS: u32 = 9;

/// `None` if the board is too large.
pub(crate) fn judge(
    start: &Board,
    player: &Player,
    seed: u64,
    cache: &mut SolvedTableCache,
    watch: &Watch,
) -> Result<Option<(Tallies, Coverage)>, Stop> {
    if player.algorithm == Algorithm::Mcts && start.legal().len() > MAX_CELLS_FOR_MCTS {
        return Ok(None);
    }
    let Some(solved_table) = cache.of(start, watch)? else {
        return Ok(None);
    };
    watch.expect_parts(2 * solved_table.entries.len() as u64);
    let (tallies, worst) = as_both_sides(player, &State::from(*start), |side| {
        let mut judged = JudgedPlayer {
            solved_table,
            start: State::from(*start),
            side,
            seed,
            engine: Engine::new(player.clone(), watch),
            watch,
            candidates: vec![CellSet::EMPTY; solved_table.entries.len()],
        };
        Ok((judged.tallies()?, judged.worst()?))
    })?;
    Ok(Some((tallies, Coverage::Exhaustive(Box::new(worst)))))
}

/// The player under study, as one side.
struct JudgedPlayer<'a> {
    solved_table: &'a SolvedTable,
    start: State,
    side: Side,
    seed: u64,
    engine: Engine,
    watch: &'a Watch,
    /// For each entry of the table on this side's turn, the moves that the search leaves to the tie rule.
    candidates: Vec<CellSet>,
}

impl JudgedPlayer<'_> {
    fn tallies(&mut self) -> Result<Tallies, Stop> {
        let SolvedTable { start, entries, .. } = self.solved_table;
        let mut tallies = vec![Tally::default(); start.legal().len() as usize];
        let mut pacer = self.watch.pacer();
        for (place, entry) in entries.iter().enumerate() {
            pacer.step()?;
            if place % BATCH == 0 {
                self.watch
                    .finish_parts(BATCH.min(entries.len() - place) as u64);
            }
            if entry.position.turn() != self.side {
                continue;
            }
            let candidates = self.search(&entry.position)?;
            self.candidates[place] = candidates;
            let tally = &mut tallies[entry.position.taken().len() as usize];
            for (position, [candidates, best]) in
                self.images(&entry.position, [candidates, entry.best])
            {
                // Most often the candidates are all right or all wrong, and the tie rule cannot matter.
                let is_settled = candidates.is_within(best) || !candidates.meets(best);
                let played = if is_settled {
                    candidates
                } else {
                    self.pick(&position, candidates)?
                };
                tally.note(played.is_within(best));
            }
        }
        Ok(tallies)
    }

    /// Call it after `tallies`, which finds the candidates.
    fn worst(&mut self) -> Result<Worst, Stop> {
        let start = self.solved_table.start;
        let side = self.side;
        let watch = self.watch;
        let for_first = self
            .solved_table
            .find(&start.position)
            .map_or(0, |(_, value)| value);
        let perfect = if side == start.position.turn() {
            for_first
        } else {
            -for_first
        };

        let always_by_lot =
            self.engine.player().ties == Ties::Random || self.plays(Algorithm::Random);
        let any_luck = if always_by_lot || self.plays(Algorithm::Mcts) {
            let mut any_candidate = |position: &Position| Ok(self.recall(position));
            forcing::worst(&start, side, Choices::Symmetric, &mut any_candidate, watch)?
        } else {
            let mut possible = |position: &Position| {
                let by_lot = self.engine.draws_lots(&self.state(position));
                if by_lot {
                    Ok(self.recall(position))
                } else {
                    self.pick(position, self.recall(position))
                }
            };
            forcing::worst(&start, side, Choices::Asymmetric, &mut possible, watch)?
        };
        let this_seed = self.plays(Algorithm::Mcts).then(|| {
            let mut played = |position: &Position| self.pick(position, self.recall(position));
            forcing::worst(&start, side, Choices::Asymmetric, &mut played, watch)
        });
        Ok(Worst {
            perfect: perfect.into(),
            any_luck,
            this_seed: this_seed.transpose()?,
        })
    }

    /// The candidates in a position. Under `mcts` none is ruled out until the playouts have been run.
    fn search(&mut self, position: &Position) -> Result<CellSet, Stop> {
        if self.plays(Algorithm::Mcts) {
            return Ok(self.solved_table.start.rules.empty(position));
        }
        let candidates = self.engine.candidates(&self.state(position), self.seed)?;
        Ok(candidates.into_iter().map(Cell::from).collect())
    }

    /// The candidates that `search` found for an image of this position, turned to fit it.
    fn recall(&self, position: &Position) -> CellSet {
        let turned = self.solved_table.find(position).and_then(|(place, _)| {
            let mut images = self.images(
                &self.solved_table.entries[place].position,
                [self.candidates[place]],
            );
            images.find(|(image, _)| image == position)
        });
        // The table leaves out the positions with only one move.
        turned.map_or(
            self.solved_table.start.rules.empty(position),
            |(_, [candidates])| candidates,
        )
    }

    /// The one candidate that is played with this seed.
    fn pick(&mut self, position: &Position, candidates: CellSet) -> Result<CellSet, Stop> {
        if candidates.len() == 1 {
            return Ok(candidates);
        }
        let state = self.state(position);
        let choice = if self.plays(Algorithm::Mcts) {
            // A short run of playouts ends before it has looked at the watch.
            self.watch.tick(1)?;
            self.engine.choose(&state, self.seed)?
        } else {
            self.engine
                .ranking(&state, self.seed)?
                .into_iter()
                .find(|choice| candidates.contains(Cell::from(*choice)))
        };
        Ok(choice.map_or(candidates, |choice| Cell::from(choice).into()))
    }

    /// The different images of a position, each with some sets of cells turned the same way.
    fn images<const N: usize>(
        &self,
        position: &Position,
        sets: [CellSet; N],
    ) -> impl Iterator<Item = (Position, [CellSet; N])> + use<N> {
        let symmetries = self.solved_table.start.rules.geometry().symmetries();
        let movers = symmetries.images(position.mover());
        let opponents = symmetries.images(position.opponent());
        let images: [Position; 8] = std::array::from_fn(|symmetry| {
            Position::of(position.turn(), movers[symmetry], opponents[symmetry])
        });
        let sets = sets.map(|cells| symmetries.images(cells));
        (0..symmetries.count())
            .filter(move |&symmetry| !images[..symmetry].contains(&images[symmetry]))
            .map(move |symmetry| {
                (
                    images[symmetry],
                    sets.each_ref().map(|turned| turned[symmetry]),
                )
            })
    }

    fn plays(&self, algorithm: Algorithm) -> bool {
        self.engine.player().algorithm == algorithm
    }

    fn state(&self, position: &Position) -> State {
        self.start.with(Board {
            position: *position,
            ..self.solved_table.start
        })
    }
}
