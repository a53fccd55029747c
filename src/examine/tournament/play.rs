//! Playing the games of a tournament.

use super::Entrant;
use super::openings::openings;
use crate::base::{Random, Stop, Watch};
use crate::examine::opponent::NoMove;
use crate::game::{Move, Numbering};
use crate::games::{MoveStack, State};
use crate::player::Engine;
use crate::search::{BySide, Side};

/// Starting a program can take far longer than a game, so programs are kept running between games.
/// They are taken in groups of this size, and at most two groups run at a time.
const GROUP_SIZE: usize = 16;

pub(crate) struct Tournament {
    pub start: State,
    /// For each pair.
    pub games: u32,
    pub opening_plies: u32,
    pub seed: u64,
    pub numbering: Numbering,
}

pub(crate) struct PlayedGame {
    /// Each side's place among the entrants.
    pub entrants: BySide<usize>,
    /// From the start, the opening included.
    pub moves: Vec<Move>,
    pub opening_plies: usize,
    pub winner: Option<Side>,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<NoMove>,
}

impl Tournament {
    /// Plays all against all, and hands over each game as it ends.
    pub(crate) fn play(
        &self,
        entrants: &mut [Entrant],
        watch: &Watch,
        mut on_game: impl FnMut(PlayedGame),
    ) -> Result<(), Stop> {
        let openings = openings(
            &self.start,
            self.games.div_ceil(2),
            self.opening_plies,
            self.seed,
            watch,
        )?;
        let pairs = pairs(entrants.len());
        watch.expect_parts(pairs.len() as u64 * u64::from(self.games));
        for (one, other) in pairs {
            rest_all_but(entrants, [one, other]);
            for number in 0..self.games {
                // If the number of games is odd, this shares out who is X in the last one.
                let one_is_x = (one + other + number as usize) % 2 == 1;
                let sides = BySide::from_fn(|side| {
                    if (side == Side::X) == one_is_x {
                        one
                    } else {
                        other
                    }
                });
                let opening = &openings[number as usize / 2];
                let seed =
                    Random::new(&[self.seed, one as u64, other as u64, number.into()]).word();
                on_game(self.play_game(entrants, sides, opening, seed, watch)?);
                watch.finish_parts(1);
            }
        }
        Ok(())
    }

    fn play_game(
        &self,
        entrants: &mut [Entrant],
        sides: BySide<usize>,
        opening: &[Move],
        seed: u64,
        watch: &Watch,
    ) -> Result<PlayedGame, Stop> {
        let mut game = PlayedGame {
            entrants: sides,
            moves: opening.to_vec(),
            opening_plies: opening.len(),
            winner: None,
            forfeit: None,
        };
        let mut stack = MoveStack::after(&self.start, opening);
        while stack.is_worth_playing_on() {
            watch.tick(0)?;
            if stack.now().is_chance() {
                let roll = Engine::perfect(watch).choose_in(&stack, seed)?;
                game.moves.extend(roll);
                stack.play(roll.expect("an unfinished game has a move"));
                continue;
            }
            let mover = stack.now().turn();
            let entrant = &mut entrants[game.entrants[mover]];
            match entrant.choose(&stack, seed, self.numbering, watch)? {
                Ok(choice) => {
                    game.moves.push(choice);
                    stack.play(choice);
                }
                Err(no_move) => {
                    // Its stored state may have caused the forfeit, so it starts the next game afresh.
                    entrant.rest();
                    game.winner = Some(mover.other());
                    game.forfeit = Some(no_move);
                    return Ok(game);
                }
            }
        }
        watch.check()?;
        game.winner = stack.outcome().as_ref().and_then(Side::ahead);
        Ok(game)
    }
}

/// Every pair of entrants, with those of the same two groups together.
fn pairs(count: usize) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for one in 0..count {
        pairs.extend((one + 1..count).map(|other| (one, other)));
    }
    pairs.sort_by_key(|(one, other)| (one / GROUP_SIZE, other / GROUP_SIZE));
    pairs
}

/// Rests the programs outside the groups of a pair, and the built-in players outside the pair.
fn rest_all_but(entrants: &mut [Entrant], pair: [usize; 2]) {
    let groups = pair.map(|place| place / GROUP_SIZE);
    let is_small_class = entrants.len() <= 2 * GROUP_SIZE;
    for (place, entrant) in entrants.iter_mut().enumerate() {
        let is_needed = if entrant.is_program() {
            is_small_class || groups.contains(&(place / GROUP_SIZE))
        } else {
            pair.contains(&place)
        };
        if !is_needed {
            entrant.rest();
        }
    }
}
