//! Where questions come from: the list of all positions in a small game, and random games in a larger one.

use super::TestPlan;
use super::search_size::SearchSizes;
use crate::base::{Random, Stop, Value, Watch};
use crate::games::State;
use crate::search::{FULL_DEPTH, Side};

/// The most positions that may be asked for.
pub(crate) const MAX_POSITIONS: usize = 200_000;

/// Unless a number is given, a game with more positions than this is sampled.
pub(super) const MAX_UNASKED: usize = 10_000;

/// A game of at most this many plies has few enough positions to list.
const LISTED_PLIES: u32 = 12;

/// A random game is given up after this many plies.
const MAX_GAME_PLIES: u32 = 200;

const TRIAL_GAMES: usize = 16;

/// A sample holds no position whose search could be larger. To the end of a game, that is 12 plies.
const LARGEST_SEARCH: u64 = 150_000;

/// The same for the depth that is usual in a rules file, whose every position has to be asked for.
const LARGEST_SEARCH_BY_RULES: u64 = 3_000;

/// No standard that is chosen by default is shallower or deeper than these.
const MIN_QUICK_DEPTH: u32 = 2;
const MAX_QUICK_DEPTH: u32 = 6;

/// A position that may be asked, and the same side's turn before it.
pub(super) type Askable = (State, Option<State>);

/// What a few random games show of a game. It is the same for every seed.
pub(super) struct Terrain {
    start: State,
    sizes: SearchSizes,
    /// The greatest depth that a plain search reaches quickly.
    pub quick_depth: u32,
    /// Whether games often come so near their end, with no win on offer, that a plain search can finish them.
    pub has_endings: bool,
    /// The most that a side won by.
    pub greatest_result: Value,
}

impl Terrain {
    pub(super) fn of(start: &State, watch: &Watch) -> Result<Self, Stop> {
        let mut random = Random::new(&[]);
        let mut games: Vec<Vec<State>> = Vec::new();
        for _ in 0..TRIAL_GAMES {
            watch.tick(0)?;
            games.push(random_game(start, Walk::PastWins, &mut random));
        }
        let played = games.concat();
        let sizes = SearchSizes::judged_by(start, &played);

        let largest = match start.class_game() {
            Some(_) => LARGEST_SEARCH_BY_RULES,
            None => LARGEST_SEARCH,
        };
        let mut depths = MIN_QUICK_DEPTH..=MAX_QUICK_DEPTH;
        let quick_depth = depths.rfind(|&depth| sizes.estimate(start, depth) <= largest);
        let reaches_an_ending = |game: &&Vec<State>| {
            let last_quiet = game.iter().rfind(|state| !offers_a_win(state));
            last_quiet.is_some_and(|state| is_quick(sizes, state, FULL_DEPTH))
        };
        let results = played
            .iter()
            .flat_map(children)
            .filter_map(|child| child.outcome());
        Ok(Self {
            start: start.clone(),
            sizes,
            quick_depth: quick_depth.unwrap_or(MIN_QUICK_DEPTH),
            has_endings: 4 * games.iter().filter(reaches_an_ending).count() >= TRIAL_GAMES,
            greatest_result: results.map(|result| result.abs()).max().unwrap_or_default(),
        })
    }

    /// Whether perfect play is known in positions that a student's program can get right.
    pub(super) fn allows_perfect_play(&self) -> bool {
        self.has_endings || self.start.is_quick_to_solve()
    }

    /// Whether a student's program quickly searches so deep.
    pub(super) fn is_quick(&self, state: &State, depth: u32) -> bool {
        is_quick(self.sizes, state, depth)
    }

    /// The positions of one random game that suit the standard, in a random order.
    pub(super) fn candidates(&self, plan: &TestPlan, random: &mut Random) -> Vec<Askable> {
        let depth = plan.depth();
        let mut game;
        if plan.is_any() {
            game = self.just_before_a_win(depth, random);
            // With no evaluation, pruning halves the depth that costs time.
            game.retain(|state| self.is_quick(state, depth.div_ceil(2) + 1));
        } else if plan.is_perfect() && !self.has_endings {
            game = self.just_before_a_win(self.quick_depth, random);
            game.retain(State::is_quick_to_solve);
        } else {
            game = random_game(&self.start, Walk::PastWins, random);
            let last_slow = game.iter().rposition(|state| !self.is_quick(state, depth));
            game.drain(..last_slow.map_or(0, |place| place + 1));
        }
        game.retain(|state| plan.asks_of(state.turn()));
        let game: Vec<State> = game.iter().filter_map(as_read).collect();

        let mut candidates: Vec<Askable> = Vec::new();
        for (place, state) in game.iter().enumerate() {
            let mut earlier = game[..place].iter();
            let turn_before = earlier.rfind(|earlier| earlier.turn() == state.turn());
            candidates.push((state.clone(), turn_before.cloned()));
        }
        random.shuffle(&mut candidates);
        candidates
    }

    /// The last positions of a random game, where a search of this depth is likeliest to see a result.
    fn just_before_a_win(&self, depth: u32, random: &mut Random) -> Vec<State> {
        let mut game = random_game(&self.start, Walk::ToFirstWin, random);
        game.split_off(game.len().saturating_sub(depth as usize + 2))
    }
}

fn is_quick(sizes: SearchSizes, state: &State, depth: u32) -> bool {
    // Where the length of the game is unknown, only a look at what follows tells how near its end is.
    sizes.estimate(state, depth) <= LARGEST_SEARCH
        || state.has_unknown_length() && state.is_quick_to_solve()
}

/// Every position that play can reach and that the program could be asked, unless there are too many.
pub(super) fn all_unfinished(plan: &TestPlan, watch: &Watch) -> Result<Option<Vec<State>>, Stop> {
    let limit = if plan.start.plies_left() <= LISTED_PLIES {
        MAX_POSITIONS
    } else {
        MAX_UNASKED
    };
    let Some(by_ply) = plan.start.positions_by_ply(limit, watch)? else {
        return Ok(None);
    };
    let mut all = Vec::new();
    for mut states in by_ply {
        states.retain(|state| {
            !state.is_over() && !state.is_chance() && state.forced_pass().is_none()
        });
        states.retain(|state| plan.asks_of(state.turn()));
        states.sort_by_cached_key(|state| state.seed_parts());
        all.append(&mut states);
    }
    Ok(Some(all))
}

/// The position as a program knows it from its line, which leaves out such things as the plies towards a draw.
fn as_read(state: &State) -> Option<State> {
    if state.class_game().is_some() {
        return Some(state.clone());
    }
    state.setup(&state.notation_with_turn(), state.turn()).ok()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Walk {
    /// The game stops as soon as a side could win.
    ToFirstWin,
    /// No one takes a win, so the game goes on for as long as it can.
    PastWins,
}

/// The positions with a choice of moves in a random game.
fn random_game(start: &State, walk: Walk, random: &mut Random) -> Vec<State> {
    let mut game = Vec::new();
    let mut state = start.clone();
    for _ in 0..MAX_GAME_PLIES {
        let mut next = children(&state);
        if next.len() > 1 && !state.is_chance() {
            game.push(state.clone());
        }
        if walk == Walk::ToFirstWin && offers_a_win(&state) {
            break;
        }
        next.retain(|child| !child.is_over());
        random.shuffle(&mut next);
        // If threats were left unblocked, nearly every question would be a win in one.
        let is_careful = random.below(8) > 0;
        let safe = next
            .iter()
            .find(|child| !is_careful || !offers_a_win(child));
        let Some(child) = safe.or(next.first()) else {
            break;
        };
        state = child.clone();
    }
    game
}

fn children(state: &State) -> Vec<State> {
    let moves = state.moves().into_iter();
    moves.map(|choice| state.after(choice)).collect()
}

/// Whether the side to move can end the game ahead.
fn offers_a_win(state: &State) -> bool {
    let winner_after = |choice| Side::ahead(&state.after(choice).outcome()?);
    let mut moves = state.moves().into_iter();
    !state.is_chance() && moves.any(|choice| winner_after(choice) == Some(state.turn()))
}
