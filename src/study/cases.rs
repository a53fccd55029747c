//! What alpha-beta does in a tree with an unknown leaf, for every value of it.

use std::collections::BTreeSet;

use super::trace::{Trace, trace};
use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::player::{Engine, Player, Ties};
use crate::search::{Algorithm, Bound, Search, Side, turning_points};

#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub state: State,
    pub player: Player,
    pub symbol: String,
    /// In rising order.
    pub all: Vec<Case>,
    /// That of the one value which is being tried.
    pub tried: Option<Case>,
}

/// A longest range in which the best move and the pruned branches stay the same.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub range: Interval,
    pub best: Option<Move>,
    pub pruned: Vec<String>,
    pub evaluated: Vec<String>,
    /// The root's value in each part of the range.
    pub values: Vec<RootValue>,
}

/// `constant + slope * x` for the x in a range.
#[derive(Clone, Debug)]
pub(crate) struct RootValue {
    pub range: Interval,
    pub constant: Value,
    pub slope: Value,
    pub bound: Bound,
}

/// Without an end, it goes on for ever.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Interval {
    pub low: Option<IntervalEnd>,
    pub high: Option<IntervalEnd>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct IntervalEnd {
    pub value: Value,
    pub is_included: bool,
}

impl Interval {
    fn new(low: Option<&Value>, high: Option<&Value>, is_included: bool) -> Self {
        let end = |value: &Value| IntervalEnd {
            value: value.clone(),
            is_included,
        };
        Self {
            low: low.map(end),
            high: high.map(end),
        }
    }

    fn ends(&self) -> [Option<&Value>; 2] {
        [&self.low, &self.high].map(|end| end.as_ref().map(|end| &end.value))
    }

    /// The one value in it, if there is only one.
    pub(crate) fn point(&self) -> Option<&Value> {
        let [low, high] = self.ends();
        low.filter(|_| low == high)
    }

    /// Two values in it, which differ unless it is a point.
    fn samples(&self) -> [Value; 2] {
        [1, 2].map(|step| match self.ends() {
            [Some(low), Some(high)] => {
                low.clone() + (high.clone() - low.clone()) * Value::ratio(step, 3)
            }
            [Some(low), None] => low.clone() + step.into(),
            [None, Some(high)] => high.clone() - step.into(),
            [None, None] => step.into(),
        })
    }
}

/// The textbook's alpha-beta to the leaves, with the order, cutoff, window and bounds of `own`.
pub(crate) fn cases(state: &State, own: &Player, watch: &Watch) -> Result<Cases, Stop> {
    let player = Player {
        algorithm: Algorithm::AlphaBeta,
        ties: Ties::First,
        order: own.order,
        cutoff: own.cutoff,
        window: own.window.clone(),
        bounds: own.bounds.clone(),
        ..Player::default()
    };
    let mut all: Vec<Case> = Vec::new();
    for range in steady_ranges(state, &player, watch)? {
        let case = case(state, &player, range, watch)?;
        match all.last_mut() {
            Some(last) if last.best == case.best && last.pruned == case.pruned => last.extend(case),
            _ => all.push(case),
        }
    }
    let symbol = state.unknown().map(|unknown| unknown.symbol.clone());
    let tried = state.unknown().and_then(|unknown| unknown.tried.as_ref());
    let tried = tried.map(|x| case(state, &player, Interval::new(Some(x), Some(x), true), watch));
    Ok(Cases {
        state: state.clone(),
        player,
        symbol: symbol.unwrap_or_default(),
        all,
        tried: tried.transpose()?,
    })
}

/// The points at which a comparison turns and the gaps between them, in rising order.
fn steady_ranges(state: &State, player: &Player, watch: &Watch) -> Result<Vec<Interval>, Stop> {
    let bounds = player.bounds_in(state);
    let (least, most) = bounds
        .as_ref()
        .map(|bounds| (&bounds.low, &bounds.high))
        .unzip();
    let mut points: BTreeSet<Value> = least.into_iter().chain(most).cloned().collect();
    let mut gaps = vec![Interval::new(least, most, false)];
    while let Some(gap) = gaps.pop() {
        watch.tick(1)?;
        let [low, high] = gap.ends();
        let [x, _] = gap.samples();
        let mut turns = turns_near(state, player, &x, watch)?;
        turns
            .retain(|turn| low.is_none_or(|low| low < turn) && high.is_none_or(|high| turn < high));
        // Beyond the nearest turn on either side, other comparisons are made.
        if let Some(below) = turns.iter().filter(|&turn| *turn <= x).max() {
            points.insert(below.clone());
            gaps.push(Interval::new(low, Some(below), false));
        }
        if let Some(above) = turns.iter().filter(|&turn| *turn >= x).min() {
            points.insert(above.clone());
            gaps.push(Interval::new(Some(above), high, false));
        }
    }
    let mut ranges = Vec::new();
    let mut previous = None;
    for point in &points {
        if Some(point) != least {
            ranges.push(Interval::new(previous, Some(point), false));
        }
        ranges.push(Interval::new(Some(point), Some(point), true));
        previous = Some(point);
    }
    if most.is_none() {
        ranges.push(Interval::new(previous, None, false));
    }
    Ok(ranges)
}

/// The values of the unknown at which the comparisons that are made for `x` would turn.
fn turns_near(
    state: &State,
    player: &Player,
    x: &Value,
    watch: &Watch,
) -> Result<Vec<Value>, Stop> {
    let tree = state.trying(Some(x));
    let formula = tree.formula(&player.strength);
    let mut sorter = Engine::new(player.clone(), watch);
    let mut search = Search::new(&AnyGame::RULES, Side::X, &formula)
        .cutoff(player.cutoff)
        .bounds(player.bounds_in(&tree))
        .order(|node, depth, moves| sorter.sort(node, Side::X, depth, moves));
    let is_unknown = |leaf: &State| leaf.unknown().is_some();
    let rises = turning_points(
        &mut search,
        &tree,
        tree.plies_left(),
        &player.window,
        is_unknown,
    )?;
    Ok(rises.into_iter().map(|rise| x.clone() + rise).collect())
}

/// What the ordinary search does in a range in which no comparison turns.
fn case(state: &State, player: &Player, range: Interval, watch: &Watch) -> Result<Case, Stop> {
    let run = |x: &Value| trace(&state.trying(Some(x)), player, 0, watch);
    let value = |found: &Trace| found.value.clone().unwrap_or_default();
    let [x, other_x] = range.samples();
    let found = run(&x)?;
    // At a point this is 0 / 0, which is 0.
    let slope = (value(&run(&other_x)?) - value(&found)) / (other_x - x.clone());
    let root_value = RootValue {
        range: range.clone(),
        constant: value(&found) - slope.clone() * x,
        slope,
        bound: player.bound_at_root(state, &value(&found)),
    };
    Ok(Case {
        range,
        best: found.best,
        pruned: found.pruned(),
        evaluated: found.evaluated(),
        values: vec![root_value],
    })
}

impl Case {
    /// Takes in the next range.
    fn extend(&mut self, next: Self) {
        self.range.high = next.range.high;
        for value in next.values {
            match self.values.last_mut() {
                Some(last) if last.covers(&value) => last.range.high = value.range.high,
                Some(last) if value.covers(last) => {
                    let low = last.range.low.take();
                    *last = value;
                    last.range.low = low;
                }
                _ => self.values.push(value),
            }
        }
    }
}

impl RootValue {
    /// Whether its formula holds in the other's range too.
    fn covers(&self, other: &Self) -> bool {
        let agrees = |x: Value| self.at(&x) == other.at(&x);
        self.bound == other.bound && other.range.samples().into_iter().all(agrees)
    }

    fn at(&self, x: &Value) -> Value {
        self.constant.clone() + self.slope.clone() * x.clone()
    }
}
