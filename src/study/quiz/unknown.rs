//! For which values of an unknown is a leaf pruned?

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::combinator::opt;

use crate::base::syntax::{Parsed, fraction, parse_all};
use crate::base::{Random, Stop, Value, Watch};
use crate::games::State;
use crate::player::Player;
use crate::study::cases::{Case, Cases, Interval, IntervalEnd, cases};

/// A leaf, and the one range of the unknown in which alpha-beta never looks at it.
#[derive(Clone, Debug)]
pub(crate) struct PrunedRange {
    pub leaf: String,
    pub range: Interval,
    pub cases: Cases,
}

/// `<`, `<=`, `=`, `>=` or `>`, as what it says of its left side.
#[derive(Clone, Copy)]
struct Relation {
    may_be_less: bool,
    may_be_equal: bool,
    may_be_greater: bool,
}

impl PrunedRange {
    /// It is about one of the leaves whose fate depends on the unknown.
    pub(super) fn draw(
        state: &State,
        player: &Player,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let cases = cases(state, player, watch)?;
        let mut leaves = state.leaves(state.plies_left());
        random.shuffle(&mut leaves);
        for leaf in leaves.iter().filter_map(State::node_name) {
            let is_pruned = |case: &Case| !case.evaluated.contains(&leaf);
            let runs = cases
                .all
                .chunk_by(|one, next| is_pruned(one) == is_pruned(next));
            let pruning: Vec<&[Case]> = runs.filter(|run| is_pruned(&run[0])).collect();
            if let [run] = pruning[..]
                && run.len() < cases.all.len()
            {
                let range = Interval {
                    low: run[0].range.low.clone(),
                    high: run[run.len() - 1].range.high.clone(),
                };
                return Ok(Self { leaf, range, cases });
            }
        }
        Err(Stop::Unsuited(format!(
            "No leaf here is pruned for just one range of {}. Try `solve`, or `quiz unknown random`.",
            cases.symbol
        )))
    }

    /// Whether a text such as `x >= 3` or `2 < x <= 5` is the range. `None` if it is no range at all.
    pub(super) fn mark(&self, text: &str) -> Option<bool> {
        let text: String = text.trim_end_matches('.').split_whitespace().collect();
        if ["none", "never", "all", "always"].contains(&text.as_str()) {
            return Some(false);
        }
        let mut given = parse_all(&text, |input| interval(input, &self.cases.symbol)).ok()?;
        if given == Interval::default() {
            return None;
        }
        // The bounds of the leaves go without saying.
        given.low = given.low.or(self.cases.all.first()?.range.low.clone());
        given.high = given.high.or(self.cases.all.last()?.range.high.clone());
        Some(given == self.range)
    }
}

fn interval<'a>(input: &'a str, symbol: &str) -> Parsed<'a, Interval> {
    let (rest, (before, _, after)) = (
        opt((fraction, relation)),
        tag_no_case(symbol),
        opt((relation, fraction)),
    )
        .parse(input)?;
    let mut range = Interval::default();
    let mut limit = |relation: Relation, value: Value| {
        let end = IntervalEnd {
            value,
            is_included: relation.may_be_equal,
        };
        if !relation.may_be_less {
            range.low = Some(end.clone());
        }
        if !relation.may_be_greater {
            range.high = Some(end);
        }
    };
    if let Some((value, relation)) = before {
        let turned = Relation {
            may_be_less: relation.may_be_greater,
            may_be_greater: relation.may_be_less,
            ..relation
        };
        limit(turned, value);
    }
    if let Some((relation, value)) = after {
        limit(relation, value);
    }
    Ok((rest, range))
}

fn relation(input: &str) -> Parsed<'_, Relation> {
    let signs = ["<=", "≤", ">=", "≥", "<", ">", "="];
    let (rest, sign) = alt(signs.map(tag)).parse(input)?;
    let relation = Relation {
        may_be_less: sign.contains(['<', '≤']),
        may_be_equal: sign.contains(['=', '≤', '≥']),
        may_be_greater: sign.contains(['>', '≥']),
    };
    Ok((rest, relation))
}
