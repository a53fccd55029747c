//! The findings on a student's program, as a JSON object and as a row of a spreadsheet.

use crate::base::{Json, Stop, json};
use crate::examine::findings::{Example, Findings};
use crate::examine::marking::{Cause, Grade, RunFailure, TestCoverage, TestSet};
use crate::examine::text::run_failure;
use crate::view::number::percent;

pub(crate) const COLUMNS: [&str; 10] = [
    "file",
    "passed",
    "positions",
    "right",
    "percent",
    "illegal",
    "blunders",
    "missed_wins",
    "likely_cause",
    "error",
];

pub(crate) fn answer(test_set: &TestSet, sitting: &Result<Findings, RunFailure>) -> Json {
    sitting
        .as_ref()
        .map_or_else(unmarked, |findings| marked(test_set, findings))
}

fn marked(test_set: &TestSet, findings: &Findings) -> Json {
    let cause = |cause: &Cause| json!({"cause": cause.name, "advice": cause.advice.clone()});
    json!({
        "game": test_set.plan.start.game_name(),
        "against": test_set.plan.standard.to_string(),
        "seed": match test_set.coverage {
            TestCoverage::All => None,
            TestCoverage::Sample { seed } => Some(seed),
        },
        "passed": findings.passed,
        "positions": findings.positions,
        "right": findings.right(),
        "percent": percent_right(findings),
        "illegal": findings.illegal,
        "blunders": findings.blunders,
        "missed_wins": findings.missed_wins,
        "examples": findings.examples.iter().map(case).collect::<Json>(),
        "likely_causes": findings.causes.iter().map(cause).collect::<Json>(),
    })
}

/// The figure that the text shows. With no positions there is none.
fn percent_right(findings: &Findings) -> Option<Json> {
    let shown = percent(findings.right(), findings.positions);
    let digits = shown.trim_end_matches('%');
    let is_number = digits.parse::<f64>().is_ok_and(f64::is_finite);
    is_number.then(|| Json::Number(digits.to_owned()))
}

fn case(example: &Example) -> Json {
    let state = &example.question.state;
    json!({
        "board": state.notation(),
        "to_move": example.question.side().to_string(),
        "played": example.played.clone(),
        "verdict": match example.verdict {
            Grade::Right => "right",
            Grade::MissedWin => "missed_win",
            Grade::Blunder => "blunder",
            Grade::Illegal => "illegal",
        },
        "right": state.names(example.better()),
    })
}

fn unmarked(run_failure: &RunFailure) -> Json {
    json!({
        "error": run_failure::message(run_failure),
        "passed": false,
        "answered": run_failure.answered,
        "board": run_failure.question.state.notation(),
        "to_move": run_failure.question.side().to_string(),
        "stderr": run_failure.stderr.clone(),
    })
}

/// For a program whose examination was cut short.
pub(crate) fn stopped(stop: &Stop) -> Json {
    json!({"error": stop.to_string(), "passed": false})
}

/// The cells for an answer. A program with no marks gets empty ones, since 0 would mean no blunders.
pub(crate) fn row(answer: &Json) -> [String; COLUMNS.len()] {
    COLUMNS.map(|column| {
        match if column == "likely_cause" {
            &answer["likely_causes"][0]["cause"]
        } else {
            &answer[column]
        } {
            Json::Null => String::new(),
            Json::String(text) => text.clone(),
            other => other.to_string(),
        }
    })
}
