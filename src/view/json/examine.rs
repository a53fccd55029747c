//! The findings on a student's program, as a JSON object and as a row of a spreadsheet.

use serde_json::{Value as Json, json};

use crate::study::examine::{Coverage, Example, Fault, Findings, Mishap, Paper, Verdict};
use crate::view::number::percent;
use crate::view::text::examine::{advice, example, mishap};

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

pub(crate) fn marked(paper: &Paper, findings: &Findings) -> Json {
    let rules = paper.syllabus.start.rules;
    let cause = |fault: &Fault| json!({"cause": fault.cause(), "advice": advice(fault, rules)});
    json!({
        "game": rules.to_string(),
        "against": paper.syllabus.standard.to_string(),
        "seed": match paper.coverage {
            Coverage::All => None,
            Coverage::Sample { seed } => Some(seed),
        },
        "passed": findings.passed,
        "positions": findings.positions,
        "right": findings.right(),
        "illegal": findings.illegal,
        "blunders": findings.blunders,
        "missed_wins": findings.missed_wins,
        "examples": findings.examples.iter().map(case).collect::<Json>(),
        "likely_causes": findings.causes.iter().map(cause).collect::<Json>(),
    })
}

fn case(example: &Example) -> Json {
    let board = &example.question.board;
    json!({
        "board": board.to_string(),
        "to_move": example.question.side().to_string(),
        "played": example.cell.map_or_else(|| example.answer.text.clone(), |cell| board.rules.name(cell)),
        "verdict": match example.verdict {
            Verdict::Right => "right",
            Verdict::MissedWin => "missed_win",
            Verdict::Blunder => "blunder",
            Verdict::Illegal => "illegal",
        },
        "right": board.names(example::better(example)),
    })
}

pub(crate) fn unmarked(mishap: &Mishap) -> Json {
    json!({
        "error": mishap::message(mishap),
        "passed": false,
        "answered": mishap.answered,
        "board": mishap.question.board.to_string(),
        "to_move": mishap.question.side().to_string(),
        "stderr": mishap.stderr,
    })
}

pub(crate) fn marked_row(file: &str, findings: &Findings) -> [String; COLUMNS.len()] {
    [
        file.to_owned(),
        findings.passed.to_string(),
        findings.positions.to_string(),
        findings.right().to_string(),
        percent(findings.right(), findings.positions).replace('%', ""),
        findings.illegal.to_string(),
        findings.blunders.to_string(),
        findings.missed_wins.to_string(),
        findings.causes.first().map_or("", Fault::cause).to_owned(),
        String::new(),
    ]
}

/// The marks are left empty, since a zero would say that there were no blunders.
pub(crate) fn unmarked_row(file: &str, error: String) -> [String; COLUMNS.len()] {
    let mut row: [String; COLUMNS.len()] = Default::default();
    let [name, passed, .., reason] = &mut row;
    (*name, *passed, *reason) = (file.to_owned(), false.to_string(), error);
    row
}
