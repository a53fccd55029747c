//! The findings on a student's program, as a JSON object and as a row of a spreadsheet.

use serde::Serialize;

use crate::base::{Json, Stop};
use crate::examine::diagnosis::Cause;
use crate::examine::example::{Example, MoveRating};
use crate::examine::findings::{DepthMarks, Examination, Findings};
use crate::examine::history::Dependence;
use crate::examine::marking::{Grade, TestCoverage, TestPlan, TestSet};
use crate::examine::program::{RunFailure, question_line};
use crate::examine::text::{numbers, run_failure};
use crate::view::number::percent;

const COLUMNS: [&str; 10] = [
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

/// These follow where numbers are checked.
const NUMBER_COLUMNS: [&str; 4] = [
    "values_checked",
    "wrong_values",
    "nodes_checked",
    "wrong_nodes",
];

#[derive(Serialize)]
struct MarksAnswer {
    game: String,
    against: String,
    seed: Option<u64>,
    passed: bool,
    positions: u64,
    right: u64,
    percent: Json,
    by_chance: Json,
    by_depth: Vec<DepthMarks>,
    refusal: Option<String>,
    illegal: u64,
    blunders: u64,
    missed_wins: u64,
    unanswered: usize,
    failures: Vec<FailureEntry>,
    values_checked: u64,
    wrong_values: usize,
    nodes_checked: u64,
    wrong_nodes: usize,
    convention: Option<String>,
    run: Option<Vec<String>>,
    examples: Vec<ExampleEntry>,
    likely_causes: Vec<CauseEntry>,
}

#[derive(Serialize)]
struct ExampleEntry {
    board: String,
    to_move: String,
    played: String,
    verdict: &'static str,
    right: Vec<String>,
    depth: Option<u32>,
    played_value: Json,
    right_value: Json,
    numbers: Option<String>,
    command: String,
}

#[derive(Serialize)]
struct CauseEntry {
    cause: &'static str,
    advice: String,
}

#[derive(Serialize)]
struct FailureEntry {
    error: String,
    exception: Option<String>,
    answered: u64,
    board: String,
    to_move: String,
    stderr: String,
}

pub(crate) fn columns(plan: &TestPlan) -> Vec<&'static str> {
    let mut columns = COLUMNS.to_vec();
    if plan.checks_numbers() {
        columns.extend(NUMBER_COLUMNS);
    }
    columns
}

pub(crate) fn answer(test_set: &TestSet, examination: &Examination) -> Json {
    match examination {
        Ok(findings) => Json::of(&marked(test_set, findings)),
        Err(run_failure) => unmarked(Json::of(&failure(run_failure))),
    }
}

fn marked(test_set: &TestSet, findings: &Findings) -> MarksAnswer {
    let cause = |cause: &Cause| CauseEntry {
        cause: cause.name,
        advice: cause.advice(),
    };
    MarksAnswer {
        game: test_set.plan.start.game_name(),
        against: test_set.plan.standard_name(),
        seed: match test_set.coverage {
            TestCoverage::All => None,
            TestCoverage::Sample { seed } => Some(seed),
        },
        passed: findings.passed,
        positions: findings.positions,
        right: findings.right(),
        percent: Json::Number(percent(findings.right(), findings.positions).replace('%', "")),
        by_chance: Json::Number(format!("{:.2}", 100.0 * test_set.by_chance)),
        by_depth: findings.by_depth.clone(),
        refusal: test_set.refusal.clone(),
        illegal: findings.illegal,
        blunders: findings.blunders,
        missed_wins: findings.missed_wins,
        unanswered: findings.failures.len(),
        failures: findings.failures.iter().map(failure).collect(),
        values_checked: findings.values.given,
        wrong_values: findings.wrong_values(),
        nodes_checked: findings.nodes.as_ref().map_or(0, |nodes| nodes.given),
        wrong_nodes: findings.wrong_nodes(),
        convention: findings
            .nodes
            .as_ref()
            .map(|nodes| numbers::counting_name(nodes.counting)),
        run: findings.dependence.as_ref().and_then(run),
        examples: findings
            .examples
            .iter()
            .map(|example| case(&test_set.plan, example))
            .collect(),
        likely_causes: findings.causes.iter().map(cause).collect(),
    }
}

/// The lines that bring a failure back, if it depends on what was asked before.
fn run(dependence: &Dependence) -> Option<Vec<String>> {
    let states = dependence.earlier.iter().chain([&dependence.state]);
    (!dependence.earlier.is_empty()).then(|| states.map(question_line).collect())
}

fn case(plan: &TestPlan, example: &Example) -> ExampleEntry {
    let value =
        |rating: &Option<MoveRating>| rating.as_ref().map(|rating| rating.value.clone()).into();
    let state = &example.question.state;
    ExampleEntry {
        board: state.notation(),
        to_move: example.question.side().to_string(),
        played: example.played.clone(),
        verdict: match example.grade {
            Grade::Right => "right",
            Grade::MissedWin => "missed_win",
            Grade::Blunder => "blunder",
            Grade::Illegal => "illegal",
        },
        right: state.names(example.better()),
        depth: example.question.look_ahead,
        played_value: value(&example.played_rating),
        right_value: value(&example.right_rating),
        numbers: numbers::comparison(plan, example),
        command: numbers::tree_command(plan, example),
    }
}

fn failure(run_failure: &RunFailure) -> FailureEntry {
    FailureEntry {
        error: run_failure::message(run_failure),
        exception: run_failure::exception(run_failure),
        answered: run_failure.answered,
        board: run_failure.state.notation(),
        to_move: run_failure.state.turn().to_string(),
        stderr: run_failure.stderr.clone(),
    }
}

fn unmarked(reason: Json) -> Json {
    reason.extended(Json::field("passed", false))
}

/// For a program whose examination was cut short.
pub(crate) fn stopped(stop: &Stop) -> Json {
    unmarked(Json::field("error", stop.to_string()))
}

/// The cells for an answer. A program with no marks gets empty ones, since 0 would mean no blunders.
pub(crate) fn row(plan: &TestPlan, answer: &Json) -> Vec<String> {
    let cell = |column: &str| {
        let field = match column {
            "likely_cause" => &answer["likely_causes"][0]["cause"],
            "error" => return errors(answer),
            _ => &answer[column],
        };
        match field {
            Json::Null => String::new(),
            Json::String(text) => text.clone(),
            other => other.to_string(),
        }
    };
    columns(plan).into_iter().map(cell).collect()
}

/// Why there are no marks, why no one passes, and the first failure of a program that was marked.
fn errors(answer: &Json) -> String {
    let first_failure = &answer["failures"][0]["error"];
    let mut sentences: Vec<&str> = Vec::new();
    for field in [&answer["error"], &answer["refusal"], first_failure] {
        if let Json::String(text) = field {
            sentences.push(text);
        }
    }
    sentences.join(" ")
}
