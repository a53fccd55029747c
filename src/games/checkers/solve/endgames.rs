//! The endgame table. Nothing is stored beforehand: a slice is solved when it is first needed.

use rustc_hash::FxHashMap;

use super::retrograde::{PliesToEnd, Retrograde};
use super::slice::Slice;
use crate::base::{Pacer, Stop};
use crate::games::checkers::position::Checkers;

/// All that can follow one position of five pieces takes up to 250 MB. Six would take 20 times that.
pub(super) const MAX_PIECES_IN_TABLE: u32 = 5;
/// A table that has grown past this is emptied before it takes on another ending.
const MAX_KEPT_BYTES: usize = 256 << 20;
/// What the map spends on a slice, besides its results.
const BYTES_PER_SLICE: usize = 96;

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
