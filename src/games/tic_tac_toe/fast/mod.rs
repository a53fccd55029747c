//! The fast twins of the plain searches, for boards. Each gives exactly the plain one's numbers.

mod alphabeta;
mod average;
mod general;
mod linear;
mod minimax;
mod rate;
mod size_counter;
#[cfg(test)]
mod tests;

use crate::search::TreeSize;
pub(crate) use general::General;
pub(crate) use linear::Linear;
pub(crate) use rate::{Rate, Score, Total};
pub(crate) use size_counter::TreeSizeCounter;

use self::alphabeta::FastAlphaBeta;
use self::average::FastAverage;
use self::minimax::FastMinimax;
use super::{Cell, CellSet, Position, Rules};
use crate::base::{Stop, Value, Watch};
use crate::search::{Cutoff, Limit, Order, Side, Window};
use crate::strength::Strength;

/// The fast searches for one game, one strength and one side. Values are from that side's view.
/// Those that give moves need an unfinished position, and a depth of at least 1.
pub(crate) trait FastSearch: Send {
    /// The average of each move, in reading order.
    fn averages(&mut self, position: &Position, depth: u32) -> Result<Vec<(Cell, Value)>, Stop>;

    /// The moves with the greatest average.
    fn best_by_average(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop>;

    fn minimax(&mut self, position: &Position, depth: u32) -> Result<Value, Stop>;

    /// The moves whose minimax value is best for the side to move.
    fn best_by_minimax(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop>;

    /// What the plain alpha-beta hands back, and the size of the tree that it visits.
    fn alphabeta(
        &mut self,
        position: &Position,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop>;

    /// The legal moves in the order that the searches try them.
    fn ordered(&mut self, position: &Position, depth: u32) -> Result<Vec<Cell>, Stop>;
}

/// What the fast searches are asked to mimic.
#[derive(Clone, Copy)]
pub(crate) struct SearchConfig {
    pub rules: Rules,
    pub side: Side,
    pub order: Order,
    pub cutoff: Cutoff,
    pub wins: Wins,
}

/// What alpha-beta takes a win in a first-to-a-line game to be worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wins {
    Alike,
    /// One more for each cell left empty, as many courses have it. Only `show nodes` asks for this.
    SoonerIsBetter,
}

impl SearchConfig {
    pub(crate) fn fast_search(self, strength: &Strength, watch: &Watch) -> Box<dyn FastSearch> {
        match Linear::new(strength, self.rules, self.side) {
            Some(linear) => self.rated_by(linear, watch),
            None => self.rated_by(
                General {
                    strength: strength.clone(),
                    rules: self.rules,
                    side: self.side,
                },
                watch,
            ),
        }
    }

    fn rated_by<R: Rate>(self, rate: R, watch: &Watch) -> Box<dyn FastSearch> {
        let minimax = FastMinimax::new(self, rate.clone(), watch);
        let average = FastAverage::new(self.rules, rate.clone(), watch);
        Box::new(FastSearches {
            average,
            alphabeta: FastAlphaBeta::new(self, rate.clone(), minimax, watch),
            rate,
        })
    }
}

struct FastSearches<R: Rate> {
    rate: R,
    average: FastAverage<R>,
    alphabeta: FastAlphaBeta<R>,
}

impl<R: Rate> FastSearch for FastSearches<R> {
    fn averages(&mut self, position: &Position, depth: u32) -> Result<Vec<(Cell, Value)>, Stop> {
        self.average.averages(position, depth)
    }

    fn best_by_average(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop> {
        self.average.best(position, depth)
    }

    fn minimax(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        Ok(self
            .rate
            .to_value(self.alphabeta.minimax.value(position, depth)?))
    }

    fn best_by_minimax(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop> {
        self.alphabeta.minimax.best(position, depth)
    }

    fn alphabeta(
        &mut self,
        position: &Position,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        let [alpha, beta] = [&window.alpha, &window.beta].map(|limit| match limit {
            Limit::MinusInfinity => -R::Score::INFINITY,
            Limit::At(value) => self.rate.to_score(value),
            Limit::PlusInfinity => R::Score::INFINITY,
        });
        let (score, size) = self.alphabeta.run(position, depth, alpha, beta)?;
        Ok((self.rate.to_value(score), size))
    }

    fn ordered(&mut self, position: &Position, depth: u32) -> Result<Vec<Cell>, Stop> {
        self.alphabeta.ordered(position, depth)
    }
}
