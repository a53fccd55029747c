//! The cases of a tree with an unknown leaf.

use serde::Serialize;

use crate::base::Json;
use crate::study::cases::{Case, Cases, IntervalEnd};

#[derive(Serialize)]
pub(super) struct CasesAnswer<'a> {
    unknown: &'a str,
    cases: Vec<CaseEntry<'a>>,
    /// These two are null unless a value is being tried.
    value: Json,
    best: Option<String>,
}

#[derive(Serialize)]
struct CaseEntry<'a> {
    low: Json,
    low_included: bool,
    high: Json,
    high_included: bool,
    best: Option<String>,
    pruned: &'a [String],
}

pub(super) fn answer<'a>(cases: &'a Cases) -> CasesAnswer<'a> {
    let is_included = |end: &Option<IntervalEnd>| end.as_ref().is_some_and(|end| end.is_included);
    let entry = |case: &'a Case| CaseEntry {
        low: end(&case.range.low),
        low_included: is_included(&case.range.low),
        high: end(&case.range.high),
        high_included: is_included(&case.range.high),
        best: case.best.map(|best| cases.state.name(best)),
        pruned: &case.pruned,
    };
    let tried = cases.tried.as_ref();
    CasesAnswer {
        unknown: &cases.symbol,
        cases: cases.all.iter().map(entry).collect(),
        value: tried.map(|case| &case.values[0].constant).into(),
        best: tried.and_then(|case| entry(case).best),
    }
}

/// Null where a range has no end.
pub(super) fn end(end: &Option<IntervalEnd>) -> Json {
    end.as_ref().map(|end| &end.value).into()
}
