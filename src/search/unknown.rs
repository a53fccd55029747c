//! A tree with one unknown leaf, x.
//!
//! As long as no comparison turns, every value in a search is a + b*x. So the search is run for one x,
//! each value carries its slope b, and each comparison notes the x at which its two sides would be equal.

use super::{Game, LeafBounds, Limit, PartialMean, Search, Window};
use crate::base::{Stop, Value};

/// How far x would have to rise for each comparison to turn, in alpha-beta and among the true values.
///
/// `position` has some number in place of x, and `depth` reaches the end of the game.
pub(crate) fn turning_points<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    window: &Window,
    is_unknown: fn(&G::Position) -> bool,
) -> Result<Vec<Value>, Stop> {
    let mut finder = TurnFinder {
        search,
        is_unknown,
        turns: Vec::new(),
    };
    let window = [&window.alpha, &window.beta].map(|limit| Sloped::constant(limit.clone()));
    finder.alphabeta(position, depth, window)?;
    // The true values decide ties, and the `best` and `worst` orders.
    finder.minimax(position, depth)?;
    Ok(finder.turns)
}

/// A value, and how much it rises when x rises by 1.
#[derive(Clone)]
struct Sloped {
    value: Limit,
    slope: Value,
}

impl Sloped {
    fn constant(value: Limit) -> Self {
        let slope = 0.into();
        Self { value, slope }
    }

    fn new(value: Value, slope: Value) -> Self {
        let value = Limit::At(value);
        Self { value, slope }
    }
}

struct TurnFinder<'s, 'a, G: Game> {
    search: &'s mut Search<'a, G>,
    is_unknown: fn(&G::Position) -> bool,
    turns: Vec<Value>,
}

impl<G: Game> TurnFinder<'_, '_, G> {
    /// Notes where two values would be equal.
    fn compare(&mut self, one: &Sloped, other: &Sloped) {
        if let (Limit::At(value), Limit::At(other_value)) = (&one.value, &other.value)
            && one.slope != other.slope
        {
            let gap = other_value.clone() - value.clone();
            self.turns
                .push(gap / (one.slope.clone() - other.slope.clone()));
        }
    }

    /// The greater for MAX, or the less for MIN.
    fn better(&mut self, old: Sloped, new: Sloped, is_max: bool) -> Sloped {
        self.compare(&old, &new);
        let is_new_better = if is_max {
            new.value > old.value
        } else {
            new.value < old.value
        };
        if is_new_better { new } else { old }
    }

    fn leaf(&self, position: &G::Position) -> Sloped {
        let slope = i32::from((self.is_unknown)(position));
        Sloped::new(self.search.evaluate(position), slope.into())
    }

    fn alphabeta(
        &mut self,
        position: &G::Position,
        depth: u32,
        [mut alpha, mut beta]: [Sloped; 2],
    ) -> Result<Sloped, Stop> {
        if self.search.is_over(position) {
            return Ok(self.leaf(position));
        }
        if self.search.is_chance(position) {
            return match self.search.leaf_bounds() {
                Some(bounds) => self.star1(position, depth, [alpha, beta], bounds),
                None => self.weighted_mean(position, depth, |finder, child, depth| {
                    let window = [Limit::MinusInfinity, Limit::PlusInfinity].map(Sloped::constant);
                    finder.alphabeta(child, depth, window)
                }),
            };
        }
        let is_max = self.search.is_max(position);
        let mut best = worst_for(is_max);
        for choice in self.search.moves(position, depth)? {
            let child = self.search.play(position, choice);
            let value = self.alphabeta(&child, depth - 1, [alpha.clone(), beta.clone()])?;
            best = self.better(best, value, is_max);
            if is_max {
                alpha = self.better(alpha, best.clone(), is_max);
            } else {
                beta = self.better(beta, best.clone(), is_max);
            }
            self.compare(&alpha, &beta);
            if self.search.cutoff_rule().cuts(&alpha.value, &beta.value) {
                break;
            }
        }
        Ok(best)
    }

    fn star1(
        &mut self,
        position: &G::Position,
        depth: u32,
        [alpha, beta]: [Sloped; 2],
        bounds: LeafBounds,
    ) -> Result<Sloped, Stop> {
        let window = Window {
            alpha: alpha.value.clone(),
            beta: beta.value.clone(),
        };
        let mut mean = PartialMean::new(bounds.clone());
        let mut slope = Value::from(0);
        for (choice, probability) in self.search.moves_with_probabilities(position, depth)? {
            let child = self.search.play(position, choice);
            let own = mean.window_of_child(&probability, &window);
            let child_window =
                [(own.alpha, &alpha), (own.beta, &beta)].map(|(value, limit)| Sloped {
                    value,
                    slope: (limit.slope.clone() - slope.clone()) / probability.clone(),
                });
            let found = self.alphabeta(&child, depth - 1, child_window)?;
            mean.add(&probability, found.value.into_value());
            slope = slope + probability * found.slope;
            self.compare(
                &Sloped::new(mean.if_the_rest_are(&bounds.high), slope.clone()),
                &alpha,
            );
            self.compare(
                &Sloped::new(mean.if_the_rest_are(&bounds.low), slope.clone()),
                &beta,
            );
            if let Some(bound) = mean.outside(&window, self.search.cutoff_rule()) {
                return Ok(Sloped::new(bound, slope));
            }
        }
        Ok(Sloped::new(mean.sum, slope))
    }

    fn minimax(&mut self, position: &G::Position, depth: u32) -> Result<Sloped, Stop> {
        if self.search.is_over(position) {
            return Ok(self.leaf(position));
        }
        if self.search.is_chance(position) {
            return self.weighted_mean(position, depth, Self::minimax);
        }
        let mut values = Vec::new();
        for choice in self.search.moves(position, depth)? {
            let child = self.search.play(position, choice);
            values.push(self.minimax(&child, depth - 1)?);
        }
        // At most one child depends on x, and it may pass any of the others.
        if let Some(moving) = values.iter().find(|value| !value.slope.is_zero()) {
            for other in &values {
                self.compare(moving, other);
            }
        }
        let is_max = self.search.is_max(position);
        let better = |best, value| self.better(best, value, is_max);
        Ok(values.into_iter().fold(worst_for(is_max), better))
    }

    fn weighted_mean(
        &mut self,
        position: &G::Position,
        depth: u32,
        value_of: fn(&mut Self, &G::Position, u32) -> Result<Sloped, Stop>,
    ) -> Result<Sloped, Stop> {
        let mut mean = Value::from(0);
        let mut slope = Value::from(0);
        for (choice, probability) in self.search.moves_with_probabilities(position, depth)? {
            let child = self.search.play(position, choice);
            let found = value_of(self, &child, depth - 1)?;
            mean = mean + probability.clone() * found.value.into_value();
            slope = slope + probability * found.slope;
        }
        Ok(Sloped::new(mean, slope))
    }
}

fn worst_for(is_max: bool) -> Sloped {
    Sloped::constant(if is_max {
        Limit::MinusInfinity
    } else {
        Limit::PlusInfinity
    })
}
