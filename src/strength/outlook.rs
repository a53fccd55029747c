//! What the open windows promise, and who is likely to get which empty cell: the terms of `improved`.
//!
//! If a coin were tossed for each empty cell, every mark in an open window would double the chance that it gets
//! filled. So a window **weighs** 1, 2, 4, 8, ... for 0, 1, 2, 3, ... marks, and nothing once both sides are in
//! it. An empty cell is **worth** the weight of the windows through it, whoever's they are: taking it builds
//! one's own and spoils the other's. So both sides want the same cells, and will take them in order of worth.

use crate::game::{Board, BySide, CellSet, Side};

/// Worked out for both sides at once and without allocating, since a search needs one at every leaf.
pub(super) struct Outlook {
    /// The weight of each side's open windows, the filled ones included.
    pub potential: BySide<i32>,
    /// By cell.
    worths: [u16; 64],
    /// The worths of the empty cells, from least to greatest, in the first `empty.len()` places.
    sorted: [u16; 64],
    empty: CellSet,
    windows: &'static [CellSet],
    /// Each side's open windows that lack two marks.
    two_short: BySide<WindowSet>,
}

impl Outlook {
    pub(super) fn of(Board { rules, position }: &Board) -> Self {
        let (marks, empty) = (position.by_side(), rules.empty(position));
        let windows = rules.geometry().windows.as_slice();
        let (mut potential, mut two_short) = (BySide::<i32>::default(), BySide::<WindowSet>::default());
        let (mut worths, mut sorted) = ([0; 64], [0; 64]);
        let is_live = |window: CellSet| !window.meets(marks[Side::X]) | !window.meets(marks[Side::O]);
        for place in WindowSet::such_that(windows, is_live).places() {
            let lacking = windows[place] & empty;
            let weight: u16 = 1 << (rules.k() as u32 - lacking.len());
            lacking.iter().for_each(|cell| worths[cell.index()] += weight);
            for side in Side::BOTH {
                let is_open = !windows[place].meets(marks[side.other()]);
                potential[side] += i32::from(is_open) * i32::from(weight);
                two_short[side].include(place, is_open & (lacking.len() == 2));
            }
        }
        empty.iter().zip(&mut sorted).for_each(|(cell, worth)| *worth = worths[cell.index()]);
        sorted[..empty.len() as usize].sort_unstable();
        Self { potential, worths, sorted, empty, windows, two_short }
    }

    /// How much more worth the side to move gets than the other, if they take the cells in turn.
    pub(super) fn tempo(&self) -> i32 {
        // Whoever takes a cell gains its worth, less what the other then gains by being first to the rest.
        self.sorted().iter().fold(0, |rest, &worth| i32::from(worth) - rest)
    }

    /// A side's open windows that lack two cells, with no other cell's worth between theirs.
    /// The sides are likely to take one each, so such a window promises more than it will give.
    pub(super) fn splits(&self, side: Side) -> impl Iterator<Item = CellSet> {
        self.two_short[side].places().map(|place| self.windows[place]).filter(|&window| {
            let worths = (window & self.empty).iter().map(|cell| self.worths[cell.index()]);
            let (low, high) =
                worths.fold((u16::MAX, 0), |(low, high), worth| (worth.min(low), worth.max(high)));
            !self.sorted().iter().any(|&worth| low < worth && worth < high)
        })
    }

    fn sorted(&self) -> &[u16] {
        &self.sorted[..self.empty.len() as usize]
    }
}

/// Windows by their places in the board's list, a bit for each. No board has more than the 210 of 8x8 k2.
/// Gathering bits costs less than a branch for each window, which the processor would often guess wrong.
#[derive(Clone, Copy, Default)]
struct WindowSet([u64; 4]);

impl WindowSet {
    fn such_that(windows: &[CellSet], test: impl Fn(CellSet) -> bool) -> Self {
        let mut set = Self::default();
        for (word, windows) in set.0.iter_mut().zip(windows.chunks(64)) {
            *word = windows.iter().rfold(0, |bits, &window| bits << 1 | u64::from(test(window)));
        }
        set
    }

    fn include(&mut self, place: usize, wanted: bool) {
        self.0[place / 64] |= u64::from(wanted) << (place % 64);
    }

    fn places(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }
}
