//! The legal moves: every whole capture if there is one, and otherwise every step.

use super::position::Checkers;
use super::route::Route;
use super::squares::{Diagonal, each, first};

/// The moves in reading order. Steps are worked out only when asked for, since a cut may come first.
#[derive(Default)]
pub(super) struct Routes {
    captures: std::vec::IntoIter<Route>,
    /// For each direction, the pieces whose step that way is still to come.
    steppers: [u64; 4],
}

impl Iterator for Routes {
    type Item = Route;

    #[inline]
    fn next(&mut self) -> Option<Route> {
        let piece = first(self.steppers.iter().fold(0, |all, pieces| all | pieces));
        for (direction, pieces) in Diagonal::ALL.into_iter().zip(&mut self.steppers) {
            if *pieces & piece != 0 {
                *pieces ^= piece;
                return Some(Route::starting_on(piece).with_step(direction));
            }
        }
        self.captures.next()
    }

    #[inline]
    fn count(self) -> usize {
        let steps: u32 = self.steppers.into_iter().map(u64::count_ones).sum();
        steps as usize + self.captures.len()
    }
}

impl Checkers {
    /// The moves that the pieces have, whatever the count of quiet plies.
    #[inline]
    pub(super) fn routes(&self) -> Routes {
        let jumpers = self.can_jump();
        if jumpers == 0 {
            return Routes {
                steppers: Diagonal::ALL.map(|direction| self.can_step(direction)),
                ..Routes::default()
            };
        }
        let mut captures = Vec::new();
        for piece in each(jumpers) {
            self.add_captures(Route::starting_on(piece), piece, 0, &mut captures);
        }
        Routes {
            captures: captures.into_iter(),
            ..Routes::default()
        }
    }

    /// Adds each way to finish a capture that has come to `square`, and has taken `taken`.
    ///
    /// A man that reaches the far row is not a king until the move is over, so it stops there.
    fn add_captures(&self, route: Route, square: u64, taken: u64, captures: &mut Vec<Route>) {
        // A king may come round to the square that it left.
        let free = self.empty() | route.start();
        let mut goes_on = false;
        for direction in Diagonal::ALL {
            let over = direction.step(square) & self.opponent & !taken;
            let landing = direction.step(over) & free;
            if landing != 0 && self.facing(direction) & route.start() != 0 {
                goes_on = true;
                self.add_captures(route.with_jump(direction), landing, taken | over, captures);
            }
        }
        if !goes_on {
            captures.push(route);
        }
    }
}
