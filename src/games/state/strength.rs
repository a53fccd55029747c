//! Rating a position of any game.

use crate::base::Value;
use crate::games::evaluation::{self, find_term};
use crate::games::list::{State, with_game};
use crate::games::{AnyGame, GameState};
use crate::search::{Evaluator, Side};
use crate::strength::{Formula, Strength, TermName};

impl State {
    /// The formula that a strength stands for here. One with a term that the game lacks gives way to `basic`.
    pub(crate) fn formula(&self, strength: &Strength) -> Formula {
        fn of<G: GameState>(_: &G, strength: &Strength) -> Formula {
            evaluation::formula_for::<G>(strength)
        }
        with_game!(self, game => of(game, strength))
    }

    /// Each term's name, and what it counts.
    pub(crate) fn terms(&self) -> Vec<(&'static str, &'static str)> {
        fn of<G: GameState>(_: &G) -> Vec<(&'static str, &'static str)> {
            G::TERMS
                .iter()
                .map(|&(name, _, meaning)| (name, meaning))
                .collect()
        }
        with_game!(self, game => of(game))
    }

    /// The first term of a strength that this game lacks. A game with no terms takes any strength.
    pub(crate) fn missing_term(&self, strength: &Strength) -> Option<TermName> {
        let Strength::Custom(formula) = strength else {
            return None;
        };
        let known = self.terms();
        if known.is_empty() {
            return None;
        }
        let mut used = formula.terms().into_iter().map(|(_, term)| term);
        used.find(|term| known.iter().all(|(name, _)| *name != term.name))
    }

    pub(crate) fn count_term(&self, term: TermName, side: Side) -> i32 {
        with_game!(self, game => evaluation::count(game, term, side))
    }

    /// The names of the squares or lines that a term counts.
    pub(crate) fn key_to_places(&self) -> Option<&'static str> {
        with_game!(self, game => game.key_to_places())
    }

    pub(crate) fn term_places(&self, term: TermName, side: Side) -> Vec<String> {
        fn of<G: GameState>(game: &G, term: TermName, side: Side) -> Vec<String> {
            find_term::<G>(term).map_or(Vec::new(), |term| game.term_places(term, side))
        }
        with_game!(self, game => of(game, term, side))
    }

    /// The formula's own value for `side`, before the rules of [`rate`](Self::rate).
    pub(crate) fn raw_value(&self, formula: &Formula, side: Side) -> Value {
        with_game!(self, game => evaluation::raw_value(game, formula, side))
    }

    /// What the position is worth to `side`. A finished game is worth its result, and no guess outranks a win.
    pub(crate) fn rate(&self, formula: &Formula, side: Side) -> Value {
        with_game!(self, game => evaluation::rate(game, formula, side))
    }
}

impl Evaluator<AnyGame> for Formula {
    fn rate(&self, state: &State, side: Side) -> Value {
        state.rate(self, side)
    }
}
