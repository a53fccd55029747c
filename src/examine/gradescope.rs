//! Gradescope's `results.json`: one test, whose output is the student's report.

use serde::Serialize;

use super::findings::Findings;
use super::marking::TestSet;
use crate::base::Json;
use crate::view::{Look, say};

#[derive(Serialize)]
struct GradescopeResults {
    score: f64,
    tests: [GradescopeTest; 1],
}

#[derive(Serialize)]
struct GradescopeTest {
    name: &'static str,
    score: f64,
    max_score: f64,
    status: &'static str,
    output: String,
    /// The report quotes the student's program, so it must not be read as HTML.
    output_format: &'static str,
}

pub(crate) fn marked(test_set: &TestSet, findings: &Findings, report: &str, points: f64) -> Json {
    if findings.passed {
        return file(points, points, "passed", report.to_owned());
    }
    if test_set.refusal.is_some() {
        return unmarked(report, points);
    }
    let positions = findings.positions as f64;
    let chance = test_set.by_chance;
    let beyond_chance = (findings.right() as f64 / positions - chance) / (1.0 - chance);
    let wrong_numbers = findings.wrong_values().max(findings.wrong_nodes()) as f64 / positions;
    let share = beyond_chance.max(0.0) * (1.0 - wrong_numbers.min(1.0) / 2.0);
    // It is rounded down, so that only a pass gets every point.
    let score = (points * share * 100.0).floor() / 100.0;

    let mut rule = format!(
        "{score} of {points} points. Short of a pass, points go by the right moves beyond the \
         {:.0}% that random moves would get.",
        100.0 * chance
    );
    if wrong_numbers > 0.0 {
        rule += " Wrong values or node counts cost up to half of them.";
    }
    let rule = Look::default().render(&say(rule));
    file(score, points, "failed", format!("{report}\n{rule}"))
}

pub(crate) fn unmarked(reason: &str, points: f64) -> Json {
    file(0.0, points, "failed", reason.to_owned())
}

fn file(score: f64, points: f64, status: &'static str, output: String) -> Json {
    Json::of(&GradescopeResults {
        score,
        tests: [GradescopeTest {
            name: "Right moves",
            score,
            max_score: points,
            status,
            output,
            output_format: "text",
        }],
    })
}
