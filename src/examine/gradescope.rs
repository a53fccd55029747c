//! Gradescope's `results.json`: one test, whose output is the student's report.

use serde::Serialize;

use crate::base::{Json, Stop};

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

/// `answer` is what `--json` would print.
pub(crate) fn results(answer: &Json, report: &str, points: f64) -> Json {
    if answer["passed"] == Json::Bool(true) {
        return file(points, points, "passed", report.to_owned());
    }
    let number = |field: &str| answer[field].to_string().parse::<f64>().unwrap_or(0.0);
    let positions = number("positions");
    if positions == 0.0 {
        return file(0.0, points, "failed", report.to_owned());
    }
    let chance = number("by_chance") / 100.0;
    let beyond_chance = ((number("right") / positions - chance) / (1.0 - chance)).max(0.0);
    let wrong_numbers = number("wrong_values").max(number("wrong_nodes")) / positions;
    let share = beyond_chance * (1.0 - wrong_numbers.min(1.0) / 2.0);
    // Rounded down, so that only a pass gets every point.
    let score = ((points * share * 100.0).floor() / 100.0).min((points - 0.01).max(0.0));

    let mut output = format!(
        "{report}\n{score} of {points} points. Short of a pass, points go by the right moves beyond the\n\
         {}% that random moves would get.\n",
        number("by_chance")
    );
    if wrong_numbers > 0.0 {
        output += "Wrong values or node counts cost up to half of them.\n";
    }
    file(score, points, "failed", output)
}

/// For an examination that was cut short.
pub(crate) fn stopped(stop: &Stop, points: f64) -> Json {
    file(0.0, points, "failed", format!("Not marked. {stop}\n"))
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
