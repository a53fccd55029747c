//! Which positions are asked: all of them in a small game, and a seeded sample in a larger one.

use rustc_hash::FxHashSet;

use super::{SearchSizes, TestPlan};
use crate::base::{Random, Stop, Watch};
use crate::game::Move;
use crate::games::State;

/// The most positions that may be asked for.
pub(crate) const MAX_POSITIONS: usize = 200_000;

/// A game of at most this many plies has few enough positions to list.
const LISTED_PLIES: u32 = 12;

/// Unless a number is given, a game with more positions than this is sampled.
const MAX_UNASKED: usize = 10_000;

const USUAL_SAMPLE: usize = 1_000;

/// How many games may in a row yield nothing new before the sample is left short.
const MAX_BARREN_GAMES: u32 = 2_000;

/// A random game is given up after this many plies.
const MAX_GAME_PLIES: u32 = 200;

const LAST_POSITIONS: usize = 4;

/// A sample holds no position whose search could be larger. To the end of a game, that is 12 plies.
const LARGEST_SEARCH: u64 = 150_000;

/// How much of the game the positions cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestCoverage {
    All,
    Sample { seed: u64 },
}

/// A position, and in a sampled game the same side's turn before it.
type ChosenPosition = (State, Option<State>);

/// Tells which positions the standard, and so a student's program, searches quickly.
pub(super) struct SizeLimit {
    pub sizes: SearchSizes,
    depth: u32,
}

impl SizeLimit {
    pub(super) fn of(plan: &TestPlan) -> Self {
        let game = long_game(&plan.start, &mut Random::new(&[]));
        Self {
            sizes: SearchSizes::judged_by(&plan.start, &game),
            depth: plan.depth(),
        }
    }

    pub(super) fn admits(&self, state: &State) -> bool {
        self.sizes.estimate(state, self.depth) <= LARGEST_SEARCH
    }
}

/// Chooses the positions, latest first, so that a broken program fails on a board that is easy to follow.
///
/// A sample keeps within `limit`. Where games end before that, it takes what `is_easy` allows.
pub(super) fn choose(
    plan: &TestPlan,
    limit: &SizeLimit,
    is_easy: impl FnMut(&State) -> Result<bool, Stop>,
    watch: &Watch,
) -> Result<(Vec<ChosenPosition>, TestCoverage), Stop> {
    let mut random = Random::new(&[plan.seed]);
    let mut coverage = TestCoverage::Sample { seed: plan.seed };
    let mut positions: Vec<ChosenPosition>;
    if let Some(all) = all_unfinished(&plan.start, watch)? {
        positions = all.into_iter().map(|state| (state, None)).collect();
        positions.retain(|(state, _)| plan.asks_of(state.turn()));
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
        positions = sample(plan, limit, is_easy, &mut random, watch)?;
    }
    positions.sort_by_cached_key(|(state, _)| (state.plies_left(), state.seed_parts()));
    Ok((positions, coverage))
}

/// Every position that play can reach and go on from, unless there are too many.
fn all_unfinished(start: &State, watch: &Watch) -> Result<Option<Vec<State>>, Stop> {
    let limit = if start.plies_left() <= LISTED_PLIES {
        MAX_POSITIONS
    } else {
        MAX_UNASKED
    };
    let Some(by_ply) = start.positions_by_ply(limit, watch)? else {
        return Ok(None);
    };
    let mut all = Vec::new();
    for mut states in by_ply {
        states.retain(|state| {
            !state.is_over() && !state.is_chance() && state.forced_pass().is_none()
        });
        states.sort_by_cached_key(|state| state.seed_parts());
        all.append(&mut states);
    }
    Ok(Some(all))
}

/// One position from each of many random games.
fn sample(
    plan: &TestPlan,
    limit: &SizeLimit,
    mut is_easy: impl FnMut(&State) -> Result<bool, Stop>,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<ChosenPosition>, Stop> {
    let mut chosen: Vec<ChosenPosition> = Vec::new();
    let mut seen: FxHashSet<State> = FxHashSet::default();
    let mut barren_games = 0;
    while chosen.len() < plan.positions.unwrap_or(USUAL_SAMPLE) && barren_games < MAX_BARREN_GAMES {
        watch.tick(0)?;
        let mut game = long_game(&plan.start, random);
        game.retain(|state| plan.asks_of(state.turn()));
        if game.iter().any(|state| limit.admits(state)) {
            game.retain(|state| limit.admits(state));
        } else if plan.start.plies_left() > MAX_GAME_PLIES {
            // A game that could go on and on is easy only just before it ends.
            game.drain(..game.len().saturating_sub(LAST_POSITIONS));
        }
        barren_games += 1;
        let place = random.below(game.len());
        if let Some(state) = game.get(place).and_then(as_read)
            && (limit.admits(&state) || is_easy(&state)?)
            && seen.insert(state.clone())
        {
            let is_turn_before =
                |earlier: &&State| earlier.turn() == state.turn() && limit.admits(earlier);
            let turn_before = game[..place].iter().rfind(is_turn_before).and_then(as_read);
            chosen.push((state, turn_before));
            barren_games = 0;
        }
    }
    Ok(chosen)
}

/// The position as a program knows it from its line, which leaves out such things as the plies towards a draw.
fn as_read(state: &State) -> Option<State> {
    if state.class_game().is_some() {
        return Some(state.clone());
    }
    state.setup(&state.notation_with_turn(), state.turn()).ok()
}

/// The positions with a choice of moves in a random game that neither side finishes.
fn long_game(start: &State, random: &mut Random) -> Vec<State> {
    let mut game = Vec::new();
    let mut state = start.clone();
    for _ in 0..MAX_GAME_PLIES {
        let mut choices: Vec<Move> = state.moves();
        if state.plies_left() < 2 {
            break;
        }
        if choices.len() > 1 && !state.is_chance() {
            game.push(state.clone());
        }
        let mut wins = state.wins_at_once();
        if state.has_unknown_length() {
            wins.extend(
                choices
                    .iter()
                    .filter(|&&choice| state.after(choice).is_over()),
            );
        }
        choices.retain(|choice| !wins.contains(choice));
        // If threats were left unblocked, nearly every question would be a win in one.
        let mut blocks = state.blocks();
        blocks.retain(|choice| choices.contains(choice));
        if !blocks.is_empty() && random.below(8) > 0 {
            choices = blocks;
        }
        let Some(choice) = random.pick(&choices) else {
            break;
        };
        state = state.after(choice);
    }
    game
}
