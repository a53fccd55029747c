//! The player's move in a sample of positions, for games that are too large to go through.
//!
//! Every move number gets as many. Drawn from all positions alike, nearly none would be from the opening.

use super::result::{Tallies, as_both_sides, keeps_the_best};
use super::{Coverage, Tally};
use crate::base::{Random, Stop, Watch};
use crate::games::State;
use crate::player::{Engine, Player};

pub(crate) const SAMPLES_PER_MOVE: u64 = 100;
/// A game that can go on for longer is sampled only this far.
const MAX_PLIES: u32 = 100;

struct Sample {
    state: State,
    plies: u32,
    /// For the player's lots.
    seed: u64,
}

pub(super) fn judge(
    start: &State,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> Result<(Tallies, Coverage), Stop> {
    let length = start.plies_left().min(MAX_PLIES);
    let mut samples = Vec::new();
    // Late positions come first: they are quick, and what they prove helps with the earlier ones.
    for plies in (0..length).rev() {
        for number in 0..SAMPLES_PER_MOVE {
            watch.tick(0)?;
            let mut random = Random::new(&[seed, plies.into(), number]);
            samples.extend(draw_sample(start, plies, &mut random));
        }
    }
    watch.expect_parts(samples.len() as u64);
    let (tallies, _) = as_both_sides(player, start, |side| {
        let mut engine = Engine::new(player.clone(), watch);
        let mut tallies = vec![Tally::default(); length as usize];
        for sample in samples.iter().filter(|sample| sample.state.turn() == side) {
            watch.tick(1)?;
            let kept = keeps_the_best(&mut engine, &sample.state, sample.seed)?;
            tallies[sample.plies as usize].note(kept);
            watch.finish_parts(1);
        }
        Ok((tallies, ()))
    })?;
    Ok((tallies, Coverage::Sampled))
}

/// The position after so many random plies, if it has a choice of moves and is quick to solve.
fn draw_sample(start: &State, plies: u32, random: &mut Random) -> Option<Sample> {
    let mut played = 0;
    let state = start.after_random_moves(random, |so_far, _| {
        played = so_far;
        so_far == plies
    });
    let can_be_judged = played == plies && state.moves().len() > 1 && state.is_quick_to_solve();
    can_be_judged.then(|| Sample {
        state,
        plies,
        seed: random.word(),
    })
}
