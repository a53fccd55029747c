//! The seeded first moves of a tournament's games.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Random, Stop, Watch};
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;

/// After so many draws in a row that repeat earlier openings, there are taken to be no more.
const MAX_REPEATS: u32 = 100;

/// Beyond so many, different pairs share openings.
const ENOUGH: usize = 1000;

/// A game of at most this many plies gets the shorter openings.
const SHORT_GAME: u32 = 20;
const LONGEST_OPENING: u32 = 8;

pub(super) struct Openings<'a> {
    start: &'a State,
    random: Random,
    /// Where the solver is quick, every move of an opening keeps the start's value.
    solver: Option<Engine>,
    sound_moves: FxHashMap<State, Vec<Move>>,
    watch: &'a Watch,
}

impl<'a> Openings<'a> {
    pub(super) fn new(start: &'a State, seed: u64, watch: &'a Watch) -> Self {
        Self {
            start,
            random: Random::new(&[seed]),
            solver: start.is_quick_to_solve().then(|| Engine::perfect(watch)),
            sound_moves: FxHashMap::default(),
            watch,
        }
    }

    /// Different openings, `per_pair` for each of `lots` if the game has so many. Unless `plies`
    /// is given, longer ones are added where the usual ones would not last for one pair.
    pub(super) fn draw(
        mut self,
        plies: Option<u32>,
        per_pair: usize,
        lots: usize,
    ) -> Result<Vec<Vec<Move>>, Stop> {
        let lengths = plies.map_or_else(|| usual_lengths(self.start), |plies| plies..=plies);
        let mut wanted = (per_pair * lots).min(ENOUGH).max(per_pair);
        let mut openings = Vec::new();
        let mut reached = FxHashSet::default();
        for plies in lengths {
            let mut repeats = 0;
            while openings.len() < wanted && repeats < MAX_REPEATS {
                self.watch.tick(0)?;
                let opening = self.draw_one(plies)?;
                if reached.insert(self.start.after_all(&opening)) {
                    openings.push(opening);
                    repeats = 0;
                } else {
                    repeats += 1;
                }
            }
            wanted = per_pair;
        }
        Ok(openings)
    }

    fn draw_one(&mut self, plies: u32) -> Result<Vec<Move>, Stop> {
        let mut opening = Vec::new();
        let mut state = self.start.clone();
        for _ in 0..plies {
            let choice = match state.probabilities() {
                Some(probabilities) => self.random.pick_weighted(&state.moves(), &probabilities),
                None => {
                    let moves = self.sound_moves(&state)?;
                    self.random.pick(&moves)
                }
            };
            let Some(choice) = choice.filter(|&choice| !state.after(choice).is_over()) else {
                break;
            };
            opening.push(choice);
            state = state.after(choice);
        }
        Ok(opening)
    }

    fn sound_moves(&mut self, state: &State) -> Result<Vec<Move>, Stop> {
        if let Some(known) = self.sound_moves.get(state) {
            return Ok(known.clone());
        }
        let mut moves = match &mut self.solver {
            Some(solver) => solver.tied(state, 0)?,
            None => state.moves(),
        };
        moves.retain(|&choice| !state.after(choice).is_over());
        self.sound_moves.insert(state.clone(), moves.clone());
        Ok(moves)
    }
}

/// An opening leaves the players at least half of a random game.
fn usual_lengths(start: &State) -> RangeInclusive<u32> {
    const GAMES: u32 = 10;
    let mut random = Random::new(&[]);
    let mut plies_played = 0;
    for _ in 0..GAMES {
        let mut state = start.clone();
        for _ in 0..2 * LONGEST_OPENING {
            if let Some(choice) = random.pick(&state.moves()) {
                state = state.after(choice);
                plies_played += 1;
            }
        }
    }
    let longest = plies_played / GAMES / 2;
    let usual = if start.plies_left() <= SHORT_GAME {
        2
    } else {
        4
    };
    usual.min(longest)..=longest
}
