//! Retrograde analysis: solving a slice backward from the ends of the game.
//!
//! A position is won in n + 1 plies if one move leads to a loss in n, and lost if every move leads to
//! a win. Going back from the positions in order of n gives each winner its quickest way and each
//! loser its slowest. What is never reached so is a draw. Unlike a search forward, this is not
//! caught in the circles that kings can walk.

use rustc_hash::FxHashMap;

use super::slice::Slice;
use crate::base::{Pacer, Stop};
use crate::games::checkers::position::Checkers;
use crate::games::checkers::squares::{Diagonal, each};
use crate::search::Side;

/// The plies to the end under perfect play, if the game had no limit on quiet plies. The side to
/// move wins if they are odd, and loses if they are even. No ending of five pieces takes 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PliesToEnd(pub u8);

impl PliesToEnd {
    pub(super) const LOST: Self = Self(0);
    pub(super) const DRAW: Self = Self(u8::MAX);

    pub(super) fn winner(self, mover: Side) -> Option<Side> {
        match self {
            Self::DRAW => None,
            _ if self.is_loss() => Some(mover.other()),
            _ => Some(mover),
        }
    }

    fn is_loss(self) -> bool {
        self.0.is_multiple_of(2)
    }

    fn one_more(self) -> Self {
        Self(self.0 + 1)
    }
}

/// What is known so far of the moves of one position.
#[derive(Clone, Copy, Default)]
struct MoveTally {
    /// Those that are not known to lose.
    open: u8,
    /// The plies that the slowest of the losing ones takes.
    slowest_loss: u8,
}

pub(super) struct Retrograde {
    slice: Slice,
    results: Vec<PliesToEnd>,
    tallies: Vec<MoveTally>,
    /// For each number of plies, the positions that were found to end in so many.
    found: Vec<Vec<u32>>,
}

impl Retrograde {
    pub(super) fn new(slice: Slice) -> Self {
        Self {
            slice,
            results: vec![PliesToEnd::DRAW; slice.size()],
            tallies: vec![MoveTally::default(); slice.size()],
            found: Vec::new(),
        }
    }

    /// Gives every result, once each position's moves have been counted.
    pub(super) fn go_back(mut self, pacer: &mut Pacer) -> Result<Box<[PliesToEnd]>, Stop> {
        let mut plies = PliesToEnd::LOST;
        while let Some(found) = self.found.get_mut(usize::from(plies.0)) {
            for index in std::mem::take(found) {
                pacer.step()?;
                // Otherwise a quicker win has turned up since.
                if self.results[index as usize] == plies {
                    self.go_back_from(index as usize);
                }
            }
            plies = plies.one_more();
        }
        Ok(self.results.into())
    }

    /// `elsewhere` solves a position of another slice.
    pub(super) fn count_moves(
        &mut self,
        index: usize,
        position: &Checkers,
        mut elsewhere: impl FnMut(&Checkers) -> Result<PliesToEnd, Stop>,
    ) -> Result<(), Stop> {
        self.tallies[index].open = position.routes().count() as u8;
        if self.tallies[index].open == 0 {
            self.record(index, PliesToEnd::LOST);
        }
        for route in position.routes() {
            if !position.is_quiet(route) {
                self.learn_of_move(index, elsewhere(&position.play(route))?);
            }
        }
        Ok(())
    }

    /// Hands a position's result to each position that leads to it by a king's step.
    fn go_back_from(&mut self, index: usize) {
        let Some(position) = self.slice.position(index) else {
            return;
        };
        let turned = position.with_turn(position.turn.other());
        for direction in Diagonal::ALL {
            for king in each(turned.can_step(direction) & turned.kings) {
                let squares = king | direction.step(king);
                let before = Checkers {
                    mover: turned.mover ^ squares,
                    kings: turned.kings ^ squares,
                    ..turned
                };
                // A side that could capture was not free to step.
                if before.can_jump() == 0 {
                    self.learn_of_move(self.slice.index(&before), self.results[index]);
                }
            }
        }
    }

    /// One of a position's moves leads to the result `after`, which is the opponent's.
    #[inline]
    fn learn_of_move(&mut self, index: usize, after: PliesToEnd) {
        if after == PliesToEnd::DRAW {
            return;
        }
        if after.is_loss() {
            return self.record(index, after.one_more());
        }
        let tally = &mut self.tallies[index];
        tally.open -= 1;
        tally.slowest_loss = tally.slowest_loss.max(after.one_more().0);
        if tally.open == 0 {
            let loss = PliesToEnd(tally.slowest_loss);
            self.record(index, loss);
        }
    }

    #[inline]
    fn record(&mut self, index: usize, result: PliesToEnd) {
        if result >= self.results[index] {
            return;
        }
        self.results[index] = result;
        if self.slice.size() == 2 {
            // With no kings there is no step to go back along.
            return;
        }
        let plies = usize::from(result.0);
        if self.found.len() <= plies {
            self.found.resize(plies + 1, Vec::new());
        }
        self.found[plies].push(index as u32);
    }
}

/// All that can follow one position of five pieces takes up to 250 MB. Six would take 20 times that.
pub(super) const MAX_PIECES_IN_TABLE: u32 = 5;
/// A table that has grown past this is emptied before it takes on another ending.
const MAX_KEPT_BYTES: usize = 256 << 20;
/// What the map spends on a slice, besides its results.
const BYTES_PER_SLICE: usize = 96;

/// The endgame table. Nothing is stored beforehand: a slice is solved when it is first needed.
#[derive(Default)]
pub(super) struct EndgameTable {
    slices: FxHashMap<Slice, Box<[PliesToEnd]>>,
    bytes: usize,
}

impl EndgameTable {
    /// The result of a position, if its slice is solved already.
    #[inline]
    pub(super) fn get(&self, position: &Checkers) -> Option<PliesToEnd> {
        if position.mover == 0 {
            return Some(PliesToEnd::LOST);
        }
        let slice = Slice::of(position);
        Some(self.slices.get(&slice)?[slice.index(position)])
    }

    /// The result of a position of at most [`MAX_PIECES_IN_TABLE`].
    pub(super) fn solve(
        &mut self,
        position: &Checkers,
        pacer: &mut Pacer,
    ) -> Result<PliesToEnd, Stop> {
        if self.bytes > MAX_KEPT_BYTES && self.get(position).is_none() {
            *self = Self::default();
        }
        self.get_or_add(position, pacer)
    }

    fn get_or_add(&mut self, position: &Checkers, pacer: &mut Pacer) -> Result<PliesToEnd, Stop> {
        if let Some(result) = self.get(position) {
            return Ok(result);
        }
        let slice = Slice::of(position);
        let mut analysis = Retrograde::new(slice);
        for index in 0..slice.size() {
            if let Some(member) = slice.position(index) {
                pacer.step()?;
                analysis.count_moves(index, &member, |next| self.get_or_add(next, pacer))?;
            }
        }
        let results = analysis.go_back(pacer)?;
        let result = results[slice.index(position)];
        self.bytes += results.len() + BYTES_PER_SLICE;
        self.slices.insert(slice, results);
        Ok(result)
    }
}
