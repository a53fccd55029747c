//! The description of a game-tree search, with room for every usual bug.

use std::rc::Rc;

use super::rulebook::{Rulebook, TrueRules};
use crate::base::Value;
use crate::examine::marking::{SearchSizes, TestSet};
use crate::games::State;
use crate::search::{Algorithm, Side};
use crate::strength::{Formula, TermName, Whose};

/// How a node gets its value from its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Maximum,
    Minimum,
    /// The maximum, where the best so far starts at 0.
    MaximumFromZero,
    MinimumFromZero,
    Mean,
    /// The mean of all the leaves below, so that a long line weighs more than a short one.
    LeafMean,
    /// The same, with the division forgotten.
    LeafSum,
}

/// How the root chooses its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RootChoice {
    Maximum,
    Minimum,
    /// The maximum, or any move for which alpha-beta can hand back a bound equal to it.
    MaximumOrBound,
    /// The maximum if it beats 0. Otherwise one default answer, or else any move.
    AboveZero {
        takes_zero: bool,
        has_default: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WinValue {
    Alike,
    /// A win counts once more for each ply that it leaves unsearched.
    SoonerIsBetter,
    /// A win is worth this much, less the plies from the root.
    Countdown(u32),
    /// Any win is good, whoever made it.
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawValue {
    Zero,
    /// As a loss for the side at the root.
    Loss,
    Win,
    WinFor(Side),
}

/// What becomes of a mean's fraction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rounding {
    pub round: fn(f64) -> f64,
    /// Otherwise it adds up the leaves, and divides once for each move.
    pub is_at_every_level: bool,
}

/// What a position where the depth runs out is worth to a side.
pub(crate) type LeafRating = Rc<dyn Fn(&State, Side) -> f64>;

#[derive(Clone)]
pub(crate) struct Model {
    pub root: RootChoice,
    /// On the turns of the side at the root.
    pub own: Pick,
    pub other: Pick,
    pub rounding: Option<Rounding>,
    pub depth: u32,
    pub win_value: WinValue,
    pub draw_value: DrawValue,
    pub rulebook: Rc<dyn Rulebook>,
    pub rating: LeafRating,
    /// Whether `rating` takes the place of the result in a finished game too.
    pub rates_endings: bool,
    /// The standard's own formula.
    pub formula: Rc<Formula>,
    /// What a win is worth, if the sides play to win.
    pub win: Option<f64>,
    /// The most plies that a whole game lasts.
    pub game_length: u32,
    pub sizes: SearchSizes,
}

impl Model {
    /// The standard's own search. Chance has no model.
    pub(super) fn sound(test_set: &TestSet) -> Option<Self> {
        let plan = &test_set.plan;
        let (own, other) = match plan.standard.algorithm {
            Algorithm::Random | Algorithm::Mcts => return None,
            Algorithm::Average => (Pick::Mean, Pick::Mean),
            Algorithm::Expectimax => (Pick::Maximum, Pick::Mean),
            Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Perfect => {
                (Pick::Maximum, Pick::Minimum)
            }
        };
        let model = Self {
            root: RootChoice::Maximum,
            own,
            other,
            rounding: None,
            depth: plan.depth(),
            win_value: WinValue::Alike,
            draw_value: DrawValue::Zero,
            rulebook: Rc::new(TrueRules),
            rating: Rc::new(|_, _| 0.0),
            rates_endings: false,
            formula: Rc::new(plan.start.formula(&plan.standard.strength)),
            win: plan.start.win_value().as_ref().map(Value::to_f64),
            game_length: plan.start.plies_left(),
            sizes: test_set.sizes,
        };
        Some(model.counting(|state, term, side, _| state.count_term(term, side)))
    }

    /// Whether it stops before the end of the game, so that its strength plays a part.
    pub(crate) fn has_horizon(&self) -> bool {
        self.depth < self.game_length
    }

    pub(crate) fn with_rulebook(&self, rulebook: impl Rulebook + 'static) -> Self {
        Self {
            rulebook: Rc::new(rulebook),
            ..self.clone()
        }
    }

    /// The same search, with the formula's terms counted in this way for a side.
    pub(crate) fn counting(
        &self,
        count: impl Fn(&State, TermName, Side, Whose) -> i32 + 'static,
    ) -> Self {
        let formula = Rc::clone(&self.formula);
        // An unfinished position is always rated below a win.
        let limit = self.win.map_or(f64::MAX, |win| win - 1.0);
        let rating = move |state: &State, me: Side| {
            let term =
                |whose: Whose, term: TermName| f64::from(count(state, term, whose.side(me), whose));
            formula.evaluate(&Value::to_f64, &term).clamp(-limit, limit)
        };
        Self {
            rating: Rc::new(rating),
            ..self.clone()
        }
    }

    /// The same search with no strength: it goes by the score so far, if the game has one.
    pub(super) fn without_strength(&self) -> Self {
        let rating: LeafRating = match self.win {
            Some(_) => Rc::new(|_, _| 0.0),
            None => Rc::new(|state, me| f64::from(state.score(me) - state.score(me.other()))),
        };
        Self {
            rating,
            ..self.clone()
        }
    }

    /// This search, and its twin that prefers a sooner win. A sound program may be either.
    pub(crate) fn and_preferring_sooner_wins(self) -> Vec<Self> {
        if self.win.is_none() {
            return vec![self];
        }
        let sooner = Self {
            win_value: WinValue::SoonerIsBetter,
            ..self.clone()
        };
        vec![self, sooner]
    }
}
