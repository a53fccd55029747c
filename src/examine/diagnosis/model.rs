//! A game-tree search with room for every usual bug, and the rules of the game as it understands them.

use std::rc::Rc;

use super::causes::Cause;
use super::lines::{HeldSquares, LineBoard, marks_of};
use crate::base::{Random, Value};
use crate::examine::marking::TestPlan;
use crate::game::{MAX_PLIES, Move};
use crate::games::State;
use crate::search::{Algorithm, Side};
use crate::strength::{Formula, TermName, Whose};

type LeafRating = dyn Fn(&HeldPosition, Side) -> f64;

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
    /// What a draw counts as for the side at the root: 1, 0 or -1.
    pub draw_sign: fn(Side) -> f64,
    /// What a position where the depth runs out is worth to a side.
    pub rating: Rc<LeafRating>,
    /// Whether `rating` takes the place of the result in a finished game too.
    pub rates_endings: bool,
    /// Whether the turn stays with the side at the root after its first move.
    pub moves_twice: bool,
    pub at_pass: AtPass,
    /// Without one, it knows when the game is over.
    pub line_test: Option<LineTest>,
    /// Without any, the order in which it tries moves makes no difference.
    pub bookkeeping: Option<Bookkeeping>,
}

/// What all the models of one examination share.
pub(super) struct Assignment {
    pub plan: TestPlan,
    /// The standard's own formula.
    pub formula: Formula,
    /// What a win is worth, if the sides play to win.
    pub win: Option<f64>,
    pub board: Option<LineBoard>,
}

/// A position as a program holds it, which may be one that play cannot come to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct HeldPosition {
    pub state: State,
    /// Only a game of lines has any.
    pub marks: HeldSquares,
    /// How far it is from the root.
    pub ply: u32,
    pub depth_left: u32,
}

/// How a node gets its value from its children.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    /// Chance's own: the mean by probability.
    Expectation,
}

/// How the root chooses its move.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    /// Not its own move, but the one that the best line has at this ply, or ends with.
    FromBelow(u32),
}

/// What a search does where a side has no move but to pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AtPass {
    CostsAPly,
    CostsNoDepth,
    /// It stops, as where the depth runs out.
    IsRated,
    EndsTheGame,
    /// The loop over no moves leaves the best value at infinity.
    Loses,
}

#[derive(Clone, Copy)]
pub(super) enum WinValue {
    Alike,
    /// A win counts once more for each ply that it leaves unsearched.
    SoonerIsBetter,
    /// A win is worth the first number, less the second for each ply from the root.
    Countdown(f64, f64),
    /// Any win is good, whoever made it.
    Unsigned,
}

/// What becomes of a mean's fraction.
#[derive(Clone, Copy)]
pub(super) struct Rounding {
    pub round: fn(f64) -> f64,
    /// Otherwise it adds up the leaves, and divides once for each move.
    pub is_at_every_level: bool,
}

/// How a program judges a game of lines for a side. If it is over: the lead in points, or else 1, 0 or -1.
pub(super) type LineTest = Rc<dyn Fn(&HeldPosition, Side) -> Option<f64>>;

/// A side as a search knows it, given the side at the root and the side to move.
pub(super) type Favoured = fn(Side, Side) -> Side;

/// Sorts a position's moves, which start in reading order.
pub(super) type MoveOrder = fn(&State, &mut [Move]);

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
    /// Marks stay at some plies. On a board that `is_shared` they stay even when the call returns.
    NoUndo {
        at: fn(u32) -> bool,
        is_shared: bool,
    },
    /// The best move is one variable, which deeper levels write too: all, or only the root side's.
    BestOverwritten { at_every_level: bool },
    /// A table, new for each move, keeps every value as exact. Some programs give each root move a fresh window.
    BoundsInTable { narrows_at_root: bool },
    /// The root draws lots among the moves that come back with the best value, be it only a bound.
    BoundAsTie,
}

/// Making models.
impl Model {
    /// The standard's own search. One that draws lots has no model.
    pub(super) fn sound(plan: &TestPlan) -> Option<Self> {
        let (own, other) = match plan.standard.algorithm {
            Algorithm::Random | Algorithm::Mcts => return None,
            Algorithm::Average => (Pick::Mean, Pick::Mean),
            Algorithm::Expectimax => (Pick::Maximum, Pick::Mean),
            _ => (Pick::Maximum, Pick::Minimum),
        };
        let task = Assignment {
            plan: plan.clone(),
            formula: plan.start.formula(&plan.standard.strength),
            win: worth_of_a_win(&plan.start).as_ref().map(Value::to_f64),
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
            draw_sign: |_| 0.0,
            rating: Rc::new(|_, _| 0.0),
            rates_endings: false,
            moves_twice: false,
            at_pass: AtPass::CostsAPly,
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

    pub(super) fn rating_by(&self, rating: impl Fn(&HeldPosition, Side) -> f64 + 'static) -> Self {
        self.but(|model| model.rating = Rc::new(rating))
    }

    /// The same search, with a side's count of a term replaced wherever `miscount` gives one.
    pub(super) fn counting(
        &self,
        miscount: impl Fn(HeldSquares, TermName, Side, Whose) -> Option<i32> + 'static,
    ) -> Self {
        let formula = self.task.formula.clone();
        // An unfinished position is always rated below a win.
        let win = self.start().win_value();
        let limit = win.map_or(f64::MAX, |win| win.to_f64() - 1.0);
        self.rating_by(move |position, me| {
            let term = |whose: Whose, term: TermName| {
                let side = whose.side(me);
                let count = miscount(position.marks, term, side, whose);
                count.map_or_else(|| position.state.count_term(term, side).to_f64(), f64::from)
            };
            formula.evaluate(&Value::to_f64, &term).clamp(-limit, limit)
        })
    }

    /// A search that sees only the ends of games. Minimax, with any evaluation, plays a move that this admits.
    pub(super) fn flat(&self, depth: u32) -> Self {
        self.at_depth(depth).rating_by(|_, _| 0.0)
    }

    pub(super) fn start(&self) -> &State {
        &self.task.plan.start
    }

    pub(super) fn plays_to_win(&self) -> bool {
        self.task.win.is_some()
    }

    pub(super) fn is_minimax(&self) -> bool {
        self.other == Pick::Minimum
    }

    /// Whether it stops before the end of the game, so that its strength plays a part.
    pub(super) fn has_horizon(&self) -> bool {
        self.depth < self.start().plies_left()
    }

    /// A suspect for this search, and one for its twin that prefers a sooner win. A program may be either.
    pub(super) fn suspected_of(self, cause: Cause) -> Vec<Suspect> {
        let sooner = self.but(|model| model.win_value = WinValue::SoonerIsBetter);
        let twin = self.plays_to_win().then(|| (cause.clone(), sooner));
        [(cause, self)].into_iter().chain(twin).collect()
    }
}

/// The rules of the game as the program understands them.
impl Model {
    /// The root of a search.
    pub(super) fn hold(&self, state: &State) -> HeldPosition {
        let marks = self.task.board.as_ref().map(|_| marks_of(state));
        HeldPosition {
            state: state.clone(),
            marks: marks.unwrap_or_default(),
            ply: 0,
            depth_left: state.plies_left().min(self.depth),
        }
    }

    /// The moves of a position that it takes to be unfinished.
    pub(super) fn moves(&self, node: &HeldPosition) -> Vec<Move> {
        match &self.task.board {
            Some(board) if self.line_test.is_some() => board.moves(node.marks).collect(),
            _ => node.state.moves(),
        }
    }

    /// What a program would call a move: its cell or its column, or else its place in the list of moves.
    pub(super) fn number(&self, node: &HeldPosition, choice: Move) -> usize {
        match &self.task.board {
            Some(board) => board.number(choice),
            None => node.state.moves().partition_point(|&other| other < choice),
        }
    }

    /// The position after `turn` has made a move.
    pub(super) fn after(&self, node: &HeldPosition, turn: Side, choice: Move) -> HeldPosition {
        let board = self.task.board.as_ref();
        let marks = board.map_or(node.marks, |board| board.after(node.marks, turn, choice));
        let with_turn = |turn: Side| node.state.with_marks(marks, turn).expect("it has lines");
        let mut state = match self.line_test {
            Some(_) => with_turn(turn.other()),
            None => node.state.after(choice),
        };
        if self.moves_twice && node.ply == 0 && !state.is_over() {
            state = with_turn(turn);
        }
        let is_free = self.at_pass == AtPass::CostsNoDepth && node.state.forced_pass().is_some();
        HeldPosition {
            state,
            marks,
            ply: node.ply + 1,
            depth_left: node.depth_left - u32::from(!is_free),
        }
    }

    /// The value for `me` of a node at which the search stops.
    pub(super) fn leaf_value(&self, node: &HeldPosition, me: Side) -> Option<f64> {
        let result = match &self.line_test {
            Some(test) => test(node, me),
            None => node.state.outcome().map(|for_x| me.view(for_x).to_f64()),
        };
        let must_pass = || node.state.forced_pass().is_some();
        match (result, self.at_pass) {
            (Some(_), _) if self.rates_endings => Some((self.rating)(node, me)),
            (Some(result), _) => Some(self.worth_of_result(result, node, me)),
            (None, AtPass::IsRated) if must_pass() => Some((self.rating)(node, me)),
            (None, AtPass::EndsTheGame) if must_pass() => Some(lead(node, me)),
            (None, AtPass::Loses) if node.depth_left > 0 && must_pass() => {
                Some(-sign_of(node.state.turn() == me) * f64::from(i32::MAX))
            }
            (None, _) => (node.depth_left == 0).then(|| (self.rating)(node, me)),
        }
    }

    fn worth_of_result(&self, result: f64, node: &HeldPosition, me: Side) -> f64 {
        let Some(win) = self.task.win else {
            return result;
        };
        let sign = match result {
            0.0 => (self.draw_sign)(me),
            _ => result.signum(),
        };
        match self.win_value {
            WinValue::Alike => sign * win,
            WinValue::Unsigned => sign.abs() * win,
            WinValue::SoonerIsBetter => sign * win * f64::from(1 + node.depth_left),
            WinValue::Countdown(start, step) => sign * (start - step * f64::from(node.ply)),
        }
    }
}

/// By how many points a side is ahead. In a game with no score that is always 0.
pub(super) fn lead(node: &HeldPosition, side: Side) -> f64 {
    f64::from(node.state.score(side) - node.state.score(side.other()))
}

pub(super) fn sign_of(is_positive: bool) -> f64 {
    if is_positive { 1.0 } else { -1.0 }
}

/// A rules file does not say whether the sides play only to win, so there some random games tell.
fn worth_of_a_win(start: &State) -> Option<Value> {
    if start.class_game().is_none() {
        return start.win_value();
    }
    let mut random = Random::new(&[]);
    let mut step = |state: &State| Some(state.after(random.pick(&state.moves())?));
    let mut margins = Vec::new();
    for _ in 0..20 {
        let game = std::iter::successors(Some(start.clone()), &mut step);
        let mut results = game.take(MAX_PLIES as usize).map(|state| state.outcome());
        margins.extend(results.find_map(|for_x| Some(for_x?.abs())));
    }
    margins.retain(|margin| *margin != Value::default());
    margins.dedup();
    margins.pop().filter(|_| margins.is_empty())
}
