//! The description of a game-tree search, with room for every usual bug.

use std::rc::Rc;

use super::causes::Cause;
use super::lines::{HeldSquares, LineBoard, Squares};
use crate::base::Value;
use crate::examine::marking::{SearchSizes, TestSet};
use crate::games::State;
use crate::search::{Algorithm, Side};
use crate::strength::{Formula, TermName, Whose};

/// A bug, and a search that has it.
pub(super) type Suspect = (Cause, Model);

#[derive(Clone)]
pub(super) struct Model {
    pub task: Rc<Assignment>,
    pub root: RootChoice,
    /// On the turns of the side at the root.
    pub own: Pick,
    pub other: Pick,
    pub rounding: Option<Rounding>,
    pub depth: u32,
    pub win_value: WinValue,
    pub draw_value: DrawValue,
    pub rating: LeafRating,
    /// Whether `rating` takes the place of the result in a finished game too.
    pub rates_endings: bool,
    /// Whether the turn stays with the side at the root after its first move.
    pub moves_twice: bool,
    /// Without one, it knows when the game is over.
    pub line_test: Option<LineTest>,
    /// Without any, the order in which it tries moves makes no difference.
    pub bookkeeping: Option<Bookkeeping>,
}

/// What all the models of one examination share.
pub(super) struct Assignment {
    pub start: State,
    /// The standard's own formula.
    pub formula: Formula,
    /// What a win is worth, if the sides play to win.
    pub win: Option<f64>,
    pub sizes: SearchSizes,
    pub board: Option<LineBoard>,
}

/// A position as a program holds it, which may be one that play cannot come to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct HeldPosition {
    pub state: State,
    /// Only a game of lines has any.
    pub marks: HeldSquares,
}

/// What a position where the depth runs out is worth to a side.
pub(super) type LeafRating = Rc<dyn Fn(&HeldPosition, Side) -> f64>;

/// How a node gets its value from its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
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
pub(super) enum RootChoice {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum WinValue {
    Alike,
    /// A win counts once more for each ply that it leaves unsearched.
    SoonerIsBetter,
    /// A win is worth `start`, less `step` for each ply from the root.
    Countdown {
        start: f64,
        step: f64,
    },
    /// Any win is good, whoever made it.
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DrawValue {
    Zero,
    /// As a loss for the side at the root.
    Loss,
    Win,
    WinFor(Side),
}

/// What becomes of a mean's fraction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rounding {
    pub round: fn(f64) -> f64,
    /// Otherwise it adds up the leaves, and divides once for each move.
    pub is_at_every_level: bool,
}

/// How a program finds out who has won a game of lines.
#[derive(Clone)]
pub(super) struct LineTest {
    pub unseen: Rc<[Squares]>,
    pub is_overlooked: IsOverlooked,
    pub precedence: Precedence,
    pub when: When,
}

/// Whether a side's lines are the ones unseen, given that side and the side at the root.
pub(super) type IsOverlooked = fn(Side, Side) -> bool;

/// Who a program takes for the winner when both sides have a line, as cannot happen in a real game.
#[derive(Clone, Copy)]
pub(super) enum Precedence {
    Favouring(Favoured),
    /// Whoever has the first line of the list: rows, columns, diagonals.
    FirstLine,
    LastLine,
}

/// A side, as a search knows it.
#[derive(Clone, Copy)]
pub(super) enum Favoured {
    Itself,
    Opponent,
    Always(Side),
    /// As in negamax.
    SideToMove,
}

/// When a program looks for a line.
#[derive(Clone, Copy)]
pub(super) enum When {
    AtEveryNode,
    UnlessFull,
    /// On a full board, or where the depth runs out.
    OnlyAtTheEnd,
}

/// A slip, with the choices that are no bugs but that decide what it does.
#[derive(Clone, Copy)]
pub(super) struct Bookkeeping {
    pub slip: Slip,
    pub order: MoveOrder,
    /// Whether a later move replaces an equal one.
    pub takes_ties: bool,
    pub prunes: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Slip {
    /// Inner nodes hand back the number of their best move, counted from `base`.
    /// The `maximiser` likes large numbers.
    MoveAsValue { base: f64, maximiser: Favoured },
    /// Marks stay at some levels. With `shares_board` they stay even when the call returns.
    NoUndo {
        at_root: bool,
        below_root: bool,
        shares_board: bool,
    },
    /// The best move is one variable, which deeper levels write too: all, or only the root side's.
    BestOverwritten { at_every_level: bool },
    /// A table, new for each move, keeps every value as exact. Some programs give each root move a fresh window.
    BoundsInTable { narrows_at_root: bool },
}

#[derive(Clone, Copy)]
pub(super) enum MoveOrder {
    Reading,
    Reverse,
    ByColumns,
    Keypad,
    Centre,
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
        let task = Assignment {
            start: plan.start.clone(),
            formula: plan.start.formula(&plan.standard.strength),
            win: plan.start.win_value().as_ref().map(Value::to_f64),
            sizes: test_set.sizes,
            board: LineBoard::of(&plan.start),
        };
        let model = Self {
            task: Rc::new(task),
            root: RootChoice::Maximum,
            own,
            other,
            rounding: None,
            depth: plan.depth(),
            win_value: WinValue::Alike,
            draw_value: DrawValue::Zero,
            rating: Rc::new(|_, _| 0.0),
            rates_endings: false,
            moves_twice: false,
            line_test: None,
            bookkeeping: None,
        };
        Some(model.counting(|_, _, _, _| None))
    }

    /// The same search with one change.
    pub(super) fn but(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut model = self.clone();
        change(&mut model);
        model
    }

    pub(super) fn at_depth(&self, depth: u32) -> Self {
        self.but(|model| model.depth = depth)
    }

    pub(super) fn picking(&self, own: Pick, other: Pick) -> Self {
        self.but(|model| (model.own, model.other) = (own, other))
    }

    /// The same search, with a side's count of a term replaced wherever `miscount` gives one.
    pub(super) fn counting(
        &self,
        miscount: impl Fn(HeldSquares, TermName, Side, Whose) -> Option<i32> + 'static,
    ) -> Self {
        let task = Rc::clone(&self.task);
        // An unfinished position is always rated below a win.
        let limit = task.win.map_or(f64::MAX, |win| win - 1.0);
        let rating = move |position: &HeldPosition, me: Side| {
            let term = |whose: Whose, term: TermName| {
                let side = whose.side(me);
                let count = miscount(position.marks, term, side, whose);
                count.map_or_else(|| position.state.count_term(term, side).to_f64(), f64::from)
            };
            task.formula
                .evaluate(&Value::to_f64, &term)
                .clamp(-limit, limit)
        };
        self.but(|model| model.rating = Rc::new(rating))
    }

    /// The same search with no strength: it goes by the score so far, if the game has one.
    pub(super) fn without_strength(&self) -> Self {
        let rating: LeafRating = if self.plays_to_win() {
            Rc::new(|_, _| 0.0)
        } else {
            Rc::new(|HeldPosition { state, .. }, me| {
                f64::from(state.score(me) - state.score(me.other()))
            })
        };
        self.but(|model| model.rating = rating)
    }

    pub(super) fn plays_to_win(&self) -> bool {
        self.task.win.is_some()
    }

    pub(super) fn is_minimax(&self) -> bool {
        self.other == Pick::Minimum
    }

    /// Whether it stops before the end of the game, so that its strength plays a part.
    pub(super) fn has_horizon(&self) -> bool {
        self.depth < self.task.start.plies_left()
    }

    /// A suspect for this search, and one for its twin that prefers a sooner win. A program may be either.
    pub(super) fn suspected_of(self, cause: Cause) -> Vec<Suspect> {
        let sooner = self.but(|model| model.win_value = WinValue::SoonerIsBetter);
        let twin = self.plays_to_win().then(|| (cause.clone(), sooner));
        [(cause, self)].into_iter().chain(twin).collect()
    }
}

impl LineTest {
    /// One that sees every line.
    pub(super) fn new(precedence: Precedence, when: When) -> Self {
        Self {
            unseen: Rc::default(),
            is_overlooked: |_, _| false,
            precedence,
            when,
        }
    }
}

impl Favoured {
    /// `me` is the side at the root.
    pub(super) fn side(self, me: Side, turn: Side) -> Side {
        match self {
            Self::Itself => me,
            Self::Opponent => me.other(),
            Self::Always(side) => side,
            Self::SideToMove => turn,
        }
    }
}
