//! Which positions are asked: all of them in a small game, and a seeded sample in a larger one.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::TestPlan;
use crate::base::{Random, Stop, Watch};
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position};

/// The most positions that may be asked for.
pub(crate) const MAX_POSITIONS: usize = 200_000;

/// Boards of up to this many cells have few enough positions to list.
const LISTED_CELLS: u32 = 12;

/// Unless a number is given, a game with more positions than this is sampled.
const MAX_UNASKED: usize = 10_000;

const USUAL_SAMPLE: usize = 1_000;

/// How many games may in a row yield nothing new before the sample is left short.
const MAX_BARREN_GAMES: u32 = 2_000;

/// How much of the game the positions cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestCoverage {
    All,
    Sample { seed: u64 },
}

/// Chooses the positions, fullest first, so that a broken program fails on a board that is easy to follow.
///
/// A sample keeps to `most_empty` empty cells. Where games end before that, it takes what `is_easy` allows.
pub(super) fn choose(
    plan: &TestPlan,
    max_empty: u32,
    is_easy: impl FnMut(&Position) -> Result<bool, Stop>,
    watch: &Watch,
) -> Result<(Vec<Position>, TestCoverage), Stop> {
    let mut random = Random::new(&[plan.seed]);
    let mut coverage = TestCoverage::Sample { seed: plan.seed };
    let mut positions: Vec<Position>;
    if plan.start.legal().len() <= LISTED_CELLS {
        positions = unfinished(&plan.start);
        positions.retain(|position| plan.asks_of(position.turn()));
        let usual = if positions.len() <= MAX_UNASKED {
            positions.len()
        } else {
            USUAL_SAMPLE
        };
        let wanted = plan.positions.unwrap_or(usual);
        if wanted >= positions.len() {
            coverage = TestCoverage::All;
        }
        random.shuffle(&mut positions);
        positions.truncate(wanted);
    } else {
        positions = sample(plan, max_empty, is_easy, &mut random, watch)?;
    }
    positions.sort_by_key(|position| (Reverse(position.taken().len()), *position));
    Ok((positions, coverage))
}

/// Every position that play can reach and go on from.
fn unfinished(start: &Board) -> Vec<Position> {
    let (mut all, mut layer) = (Vec::new(), vec![start.position]);
    while !layer.is_empty() {
        let children = |position: Position| {
            start
                .rules
                .legal(&position)
                .iter()
                .map(move |cell| position.after(cell))
        };
        let mut next: Vec<Position> = layer.iter().copied().flat_map(children).collect();
        next.sort_unstable();
        next.dedup();
        next.retain(|position| !start.rules.is_over(position));
        all.append(&mut layer);
        layer = next;
    }
    all
}

/// One position from each of many random games.
fn sample(
    plan: &TestPlan,
    max_empty: u32,
    mut is_easy: impl FnMut(&Position) -> Result<bool, Stop>,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Position>, Stop> {
    let is_late = |position: &Position| plan.start.rules.empty(position).len() <= max_empty;
    let mut chosen: FxHashSet<Position> = FxHashSet::default();
    let mut barren: u32 = 0;
    while chosen.len() < plan.positions.unwrap_or(USUAL_SAMPLE) && barren < MAX_BARREN_GAMES {
        watch.tick(0)?;
        let mut game = long_game(plan.start, random);
        game.retain(|position| plan.asks_of(position.turn()));
        if game.iter().any(is_late) {
            game.retain(is_late);
        }
        barren += 1;
        if let Some(position) = random.pick(&game)
            && (is_late(&position) || is_easy(&position)?)
            && chosen.insert(position)
        {
            barren = 0;
        }
    }
    Ok(chosen.into_iter().collect())
}

/// The positions with a choice of moves in a random game that neither side finishes.
fn long_game(mut board: Board, random: &mut Random) -> Vec<Position> {
    let mut game: Vec<Position> = Vec::new();
    while board.legal().len() >= 2 {
        game.push(board.position);
        let Board { rules, position } = board;
        let mut choices: CellSet = board.legal();
        if !rules.is_scoring() {
            choices = choices - rules.threats(&position, position.turn());
            // Threats left standing pile up, and then every question is a win in one.
            let blocks = choices & rules.threats(&position, position.turn().other());
            if !blocks.is_empty() && random.below(8) > 0 {
                choices = blocks;
            }
        }
        let Some(cell) = random.pick(&choices.iter().collect::<Vec<Cell>>()) else {
            break;
        };
        board = board.after(cell);
    }
    game
}

/// At most how many positions lie within `depth` plies of one with `empty` empty cells.
pub(super) fn search_size(empty: u32, depth: u32) -> u64 {
    let (mut layer, mut total): (u64, u64) = (1, 1);
    for ply in 0..depth.min(empty) {
        // The side to move adds a mark, and any of its marks could have been the last.
        let Some(sequences) = layer.checked_mul((empty - ply).into()) else {
            return u64::MAX;
        };
        layer = sequences / u64::from(ply / 2 + 1);
        total = total.saturating_add(layer);
    }
    total
}
