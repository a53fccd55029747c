//! Random positions that can be worked by hand.

use std::collections::BTreeSet;

use super::question::{strength_to_ask, textbook_player};
use super::{PrunedRange, Subject};
use crate::base::{Random, Watch};
use crate::game::Move;
use crate::games::{State, read_game};
use crate::player::Player;
use crate::search::Side;
use crate::strength::Strength;

/// How many random games are looked through for a good position.
const GAMES_TRIED: usize = 40;
const MAX_PLIES: usize = 40;
/// A question on a search is best with about this many leaves.
const IDEAL_LEAVES: usize = 12;

/// A position that suits the subject. It is of the same game if that will do.
pub(crate) fn random_position(
    subject: Subject,
    game: &State,
    player: &Player,
    random: &mut Random,
    watch: &Watch,
) -> State {
    let strength = &player.strength;
    let start = match subject {
        Subject::Unknown => return with_a_telling_unknown(player, random, watch),
        Subject::Players => return random_tree(subject, player, random),
        _ if !game.is_written_tree() => game.start(Side::X),
        Subject::Strength => State::default(),
        _ => return random_tree(subject, player, random),
    };
    let fills_free_cells = fills_free_cells(&start);
    match subject {
        Subject::Quiescence => with_captures_to_follow(&start, random),
        Subject::Strength if fills_free_cells => {
            let plies_to_leave = (start.plies_left() * 5).div_ceil(8);
            start.after_random_moves(random, |_, state| state.plies_left() <= plies_to_leave)
        }
        Subject::Strength => early_and_uneven(&start, strength, random),
        Subject::Pruned | Subject::Evaluated | Subject::AlphaBeta if fills_free_cells => {
            random_tree(subject, player, random)
        }
        _ if fills_free_cells => {
            start.after_random_moves(random, |_, state| state.plies_left() <= 4)
        }
        _ => with_few_leaves(&start, strength, random),
    }
}

/// Whether each move takes one of the free cells, so that few moves are left near the end.
fn fills_free_cells(start: &State) -> bool {
    let moves = start.moves();
    let uses_one_ply = |&choice: &Move| start.after(choice).plies_left() + 1 == start.plies_left();
    moves.len() == start.plies_left() as usize && moves.iter().all(uses_one_ply)
}

fn random_tree(subject: Subject, player: &Player, random: &mut Random) -> State {
    let bounds = textbook_player(&State::default(), subject, player).leaf_bounds();
    let patterns: &[&str] = match subject {
        Subject::Players => &["2x2x2 players 3", "3x2 players 2"],
        Subject::Unknown if bounds.is_some() => &["2x3 chance named unknown"],
        Subject::Unknown => &["3x3 named unknown", "2x2x2 named unknown"],
        _ if bounds.is_some() => &["3x3 chance named", "2x2x2 chance named"],
        Subject::Evaluated => &["3x3 named", "2x2x2 named", "3x2x2 named"],
        Subject::AlphaBeta => &["2x2x2 named", "3x2x2 named"],
        Subject::Expectimax => &["3x3 named", "3x2 chance named", "2x2x2 chance named"],
        Subject::Uct => &["3x3 named", "4x2 named"],
        _ => &["3x3", "2x2x2", "3x2x2"],
    };
    let name = format!("tree random {}", patterns[random.below(patterns.len())]);
    let pattern = read_game(&name).expect("each names a game");
    pattern.state().randomised(bounds.as_ref(), random)
}

/// A tree in which some leaf's fate depends on the unknown.
fn with_a_telling_unknown(player: &Player, random: &mut Random, watch: &Watch) -> State {
    let mut tree = random_tree(Subject::Unknown, player, random);
    for _ in 0..GAMES_TRIED {
        if PrunedRange::draw(&tree, player, random, watch).is_ok() {
            break;
        }
        tree = random_tree(Subject::Unknown, player, random);
    }
    tree
}

/// A position with a choice to make, and a few captures after it.
fn with_captures_to_follow(start: &State, random: &mut Random) -> State {
    let captures = |state: &State| {
        state
            .moves()
            .into_iter()
            .filter(|&choice| state.is_capture(choice))
            .count()
    };
    let faults = |state: &State| {
        let moves = state.moves().len();
        let replies: usize = state.leaves(1).iter().map(captures).sum();
        (moves < 2, replies == 0, moves + replies)
    };
    let best = random_positions(start, random)
        .into_iter()
        .min_by_key(faults);
    best.unwrap_or_else(|| start.clone())
}

/// A position with few pieces played, in which one side is ahead.
fn early_and_uneven(start: &State, strength: &Strength, random: &mut Random) -> State {
    let formula = start.formula(&strength_to_ask(start, strength));
    let least_plies = 2 + random.below(3) as u32;
    start.after_random_moves(random, |plies, state| {
        let is_uneven = !state.rate(&formula, Side::X).is_zero();
        plies >= least_plies && is_uneven || plies as usize == MAX_PLIES
    })
}

/// A position with a choice to make, and with few leaves of several values at depth 2.
fn with_few_leaves(start: &State, strength: &Strength, random: &mut Random) -> State {
    const ENOUGH_VALUES: usize = 3;
    let formula = start.formula(&strength_to_ask(start, strength));
    let faults = |state: &State| {
        let leaves = state.leaves(2);
        let values: BTreeSet<_> = leaves
            .iter()
            .map(|leaf| leaf.rate(&formula, Side::X))
            .collect();
        let lacks_a_choice = state.moves().len() < 2;
        let values_lacking = ENOUGH_VALUES.saturating_sub(values.len());
        (
            lacks_a_choice,
            values_lacking,
            leaves.len().abs_diff(IDEAL_LEAVES),
        )
    };
    let best = random_positions(start, random)
        .into_iter()
        .min_by_key(faults);
    best.unwrap_or_else(|| start.clone())
}

fn random_positions(start: &State, random: &mut Random) -> Vec<State> {
    let mut candidates = Vec::new();
    for _ in 0..GAMES_TRIED {
        let length = random.below(MAX_PLIES.min(start.plies_left() as usize)) as u32;
        candidates.push(start.after_random_moves(random, |plies, _| plies == length));
    }
    candidates
}
