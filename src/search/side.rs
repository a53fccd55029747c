//! The two players.

use std::fmt;
use std::ops::{Index, IndexMut, Neg};

use crate::base::Value;

/// One of the two players. In a homework tree X is MAX and O is MIN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The player from whose view [`Game::outcome`](crate::Game::outcome) counts.
    X,
    /// The other player.
    O,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The side that `x` or `o` stands for, in either case.
    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::BOTH
            .into_iter()
            .find(|side| side.to_string().eq_ignore_ascii_case(word))
    }

    /// The side that a value for X favours, if either.
    pub(crate) fn ahead(for_x: &Value) -> Option<Self> {
        if for_x.is_zero() {
            None
        } else if for_x.is_negative() {
            Some(Self::O)
        } else {
            Some(Self::X)
        }
    }

    /// Turns a value for X into the value for this side, and back.
    pub(crate) fn view<T: Neg<Output = T>>(self, for_x: T) -> T {
        match self {
            Self::X => for_x,
            Self::O => -for_x,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One `T` for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub(crate) fn from_fn(each: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(each))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
