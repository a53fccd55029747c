//! The cases of a tree with an unknown leaf.

use crate::base::Value;
use crate::base::words::listed;
use crate::search::Bound;
use crate::study::cases::{Case, Cases, Interval, IntervalEnd, RootValue};
use crate::view::text::search::notes;
use crate::view::{Text, Tone, WIDTH, account, aside, say};

pub(crate) fn show(cases: &Cases) -> Text {
    let symbol = &cases.symbol;
    let tried = |case: &Case| {
        format!(
            "Now {}. {}",
            range(&case.range, symbol),
            findings(cases, case)
        )
    };
    say(notes::search_and_viewpoint(&cases.player, &cases.state))
        .then(rows(cases))
        .then(say(cases.tried.as_ref().map(tried).unwrap_or_default()))
        .then(aside(format!(
            "Of equal moves the first tried is taken. `set {symbol} 5` tries a value, and `trace` then shows why."
        )))
}

pub(super) fn rows(cases: &Cases) -> Text {
    let label = |case: &Case| range(&case.range, &cases.symbol);
    let widths = cases.all.iter().map(|case| label(case).len());
    let width = widths.max().unwrap_or(0).min(WIDTH / 3);
    let mut text = Text::default();
    for case in &cases.all {
        let label = Tone::Strong.on(format!("  {:width$}  ", label(case)));
        text = text.then(Text::hanging(
            label,
            Tone::Plain,
            &findings(cases, case),
            WIDTH,
        ));
    }
    text
}

fn findings(cases: &Cases, case: &Case) -> String {
    let mut words = String::new();
    if let Some(best) = case.best {
        words += &format!("Best: {}. ", account::move_names(&cases.state, &[best]));
    }
    words += &match &case.pruned[..] {
        [] => "Pruned: none. ".to_owned(),
        pruned => format!("Pruned: {}. ", pruned.join(", ")),
    };
    let part = |value: &RootValue| match case.values.len() {
        1 => formula(value, &cases.symbol),
        _ => format!(
            "{} if {}",
            formula(value, &cases.symbol),
            range(&value.range, &cases.symbol)
        ),
    };
    format!(
        "{words}Value: {}.",
        listed(case.values.iter().map(part), "and")
    )
}

/// `3 < x <= 8`, `x >= 15`, `x = 2` or `any x`.
pub(super) fn range(range: &Interval, symbol: &str) -> String {
    if let Some(point) = range.point() {
        return format!("{symbol} = {}", point.exactly());
    }
    let equal = |end: &IntervalEnd| if end.is_included { "=" } else { "" };
    let below = |high: &IntervalEnd| format!("{symbol} <{} {}", equal(high), high.value.exactly());
    match (&range.low, &range.high) {
        (None, None) => format!("any {symbol}"),
        (None, Some(high)) => below(high),
        (Some(low), None) => format!("{symbol} >{} {}", equal(low), low.value.exactly()),
        (Some(low), Some(high)) => {
            format!("{} <{} {}", low.value.exactly(), equal(low), below(high))
        }
    }
}

/// `3`, `x`, or `at least 2 + 1/3*x`.
fn formula(value: &RootValue, symbol: &str) -> String {
    let mut terms = Vec::new();
    if !value.constant.is_zero() || value.slope.is_zero() {
        terms.push(value.constant.exactly());
    }
    if value.slope == Value::from(1) {
        terms.push(symbol.to_owned());
    } else if !value.slope.is_zero() {
        terms.push(format!("{}*{symbol}", value.slope.exactly()));
    }
    let bound = match value.bound {
        Bound::Exact => "",
        Bound::Upper => "at most ",
        Bound::Lower => "at least ",
    };
    format!("{bound}{}", terms.join(" + "))
}
