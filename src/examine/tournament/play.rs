//! Playing the games of a tournament.

use rustc_hash::FxHashMap;

use super::entrant::Seat;
use super::openings::Openings;
use super::schedule::Meeting;
use super::{Entrant, Field, Forfeit};
use crate::base::{Random, Stop, Watch};
use crate::examine::jobs;
use crate::game::{Move, Numbering};
use crate::games::{MoveStack, State};
use crate::player::Engine;
use crate::search::{BySide, Side};

/// Players that go round the same circle so often in a row will not leave it.
const MAX_LAPS: usize = 20;

pub(crate) struct Tournament {
    pub start: State,
    pub field: Field,
    /// For each pair.
    pub games: u32,
    /// Without it, the game decides.
    pub opening_plies: Option<u32>,
    pub seed: u64,
    pub numbering: Numbering,
    /// How many games are played at once.
    pub jobs: usize,
}

pub(crate) struct PlayedGame {
    /// Each side's place among the entrants.
    pub entrants: BySide<usize>,
    /// From the start, the opening included.
    pub moves: Vec<Move>,
    pub opening_plies: usize,
    pub winner: Option<Side>,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<Forfeit>,
    /// Whether it is a draw because it did not end.
    pub is_endless: bool,
}

impl Tournament {
    /// Plays every game, and hands them over in an order that `jobs` does not change.
    pub(crate) fn play(
        &self,
        entrants: &[Entrant],
        watch: &Watch,
        mut on_game: impl FnMut(PlayedGame),
    ) -> Result<(), Stop> {
        let pairs = self.field.pairs();
        let lots = pairs.iter().map(|pair| pair.lot + 1).max().unwrap_or(1);
        let per_pair = self.games.div_ceil(2);
        let openings = Openings::new(&self.start, self.seed, watch);
        let openings = openings.draw(self.opening_plies, per_pair as usize, lots)?;
        watch.expect_parts(pairs.len() as u64 * u64::from(self.games));
        for round in self.field.rounds(per_pair) {
            let groups = round[0].pair.map(|place| self.field.group(place));
            for (place, entrant) in entrants.iter().enumerate() {
                if !groups.contains(&self.field.group(place)) {
                    entrant.rest();
                }
            }
            let meet = |meeting: Meeting| {
                let number = meeting.lot * per_pair as usize + meeting.number as usize;
                self.meet(entrants, meeting, &openings[number % openings.len()], watch)
            };
            jobs::in_order(round, self.jobs, meet, |games| {
                games.map(|games| games.into_iter().for_each(&mut on_game))
            })?;
        }
        Ok(())
    }

    fn meet(
        &self,
        entrants: &[Entrant],
        meeting: Meeting,
        opening: &[Move],
        watch: &Watch,
    ) -> Result<Vec<PlayedGame>, Stop> {
        let mut places = meeting.pair;
        // If the number of games is odd, this shares out who is X in the last one.
        if !self.field.is_gauntlet && (places[0] + places[1]).is_multiple_of(2) {
            places.reverse();
        }
        let mut seats = places.map(|place| entrants[place].seat(watch));
        let mut games = Vec::new();
        for number in (2 * meeting.number..self.games).take(2) {
            let seed = Random::new(&[self.seed, meeting.lot as u64, number.into()]).word();
            games.push(self.play_game(places, &mut seats, opening, seed, watch)?);
            watch.finish_parts(1);
            places.reverse();
            seats.reverse();
        }
        Ok(games)
    }

    /// The first of the places and of the seats is X's.
    fn play_game(
        &self,
        places: [usize; 2],
        seats: &mut [Seat; 2],
        opening: &[Move],
        seed: u64,
        watch: &Watch,
    ) -> Result<PlayedGame, Stop> {
        seats.iter_mut().for_each(Seat::count_game);
        let mut game = MoveStack::after(&self.start, opening);
        let mut circle = Circle::default();
        let mut forfeit = None;
        while forfeit.is_none() && game.is_worth_playing_on() && !circle.holds(&game) {
            watch.tick(0)?;
            if game.now().is_chance() {
                let roll = Engine::perfect(watch).choose_in(&game, seed)?;
                game.play(roll.expect("an unfinished game has a move"));
                continue;
            }
            let seat = &mut seats[game.now().turn() as usize];
            match seat.choose(&game, seed, self.numbering, watch)? {
                Ok(choice) => game.play(choice),
                Err(reason) => forfeit = Some(reason),
            }
        }
        watch.check()?;
        Ok(PlayedGame {
            entrants: BySide::from_fn(|side| places[side as usize]),
            moves: game.played(),
            opening_plies: opening.len(),
            winner: match forfeit {
                Some(_) => Some(game.now().turn().other()),
                None => game.outcome().as_ref().and_then(Side::ahead),
            },
            is_endless: forfeit.is_none() && !game.is_over(),
            forfeit,
        })
    }
}

/// Watches for players that are caught in a circle, in a game with no rule against it.
#[derive(Default)]
struct Circle {
    /// The ply at which each position last stood.
    last_seen: FxHashMap<State, usize>,
    /// The plies of one lap.
    length: usize,
    /// For how many plies each position has been that of a lap before.
    plies: usize,
}

impl Circle {
    /// Call it once at each ply.
    fn holds(&mut self, game: &MoveStack) -> bool {
        let state = game.now();
        if !state.has_unknown_length() {
            return false;
        }
        let before = self.last_seen.insert(state.clone(), game.plies());
        let length = before.map_or(0, |before| game.plies() - before);
        // Another roll may yet lead out.
        if length != self.length || state.is_chance() {
            (self.length, self.plies) = (length, 0);
        }
        self.plies += 1;
        length > 0 && self.plies > MAX_LAPS * length
    }
}
