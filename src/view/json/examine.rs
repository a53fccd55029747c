//! The findings on a student's program, as a JSON object and as a row of a spreadsheet.

use serde_json::{Number, Value as Json, json};

use crate::base::Stop;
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

pub(crate) fn answer(paper: &Paper, sitting: &Result<Findings, Mishap>) -> Json {
    sitting
        .as_ref()
        .map_or_else(unmarked, |findings| marked(paper, findings))
}

fn marked(paper: &Paper, findings: &Findings) -> Json {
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
        "percent": percent(findings.right(), findings.positions).trim_end_matches('%').parse::<Number>().ok(),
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

fn unmarked(mishap: &Mishap) -> Json {
    json!({
        "error": mishap::message(mishap),
        "passed": false,
        "answered": mishap.answered,
        "board": mishap.question.board.to_string(),
        "to_move": mishap.question.side().to_string(),
        "stderr": mishap.stderr,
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
