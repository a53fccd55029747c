//! The report on a student's program.

pub(crate) mod class;
pub(crate) mod example;
pub(crate) mod run_failure;

use std::path::Path;

use crate::base::words::{counted, grouped, listed};
use crate::examine::findings::Findings;
use crate::examine::marking::{TestCoverage, TestSet};
use crate::view::WIDTH;
use crate::view::number::{percent, plain};
use crate::view::{Line, Text, Tone};

/// Causes past these two are only named, so that the report fits one screen.
const LABELS: [&str; 2] = ["Likely cause: ", "Also fits: "];

pub(crate) fn show(test_set: &TestSet, findings: &Findings) -> Text {
    let marks: Text = heading(test_set)
        .line(counts(findings))
        .then(verdict(test_set, findings));
    let boards = match findings.examples.as_slice() {
        [] => Text::default(),
        examples => Text::default()
            .line(
                Tone::Dim
                    .on("The simplest cases, with * for a right move and ? for the one played:"),
            )
            .then(example::gallery(examples)),
    };
    marks.apart(boards).apart(causes(findings))
}

pub(crate) fn saved(folder: &Path, scripts: usize) -> Text {
    let news: String = match scripts {
        0 => "There was no failure to save.".into(),
        _ => format!(
            "Saved {} in {}, for `plywise replay`.",
            counted(scripts, "script"),
            folder.display()
        ),
    };
    Text::default().prose(Tone::Dim, news)
}

/// What was asked, and what counts as right.
fn heading(test_set: &TestSet) -> Text {
    let plan = &test_set.plan;
    let (count, rules) = (
        counted(test_set.questions.len(), "position"),
        plan.start.game_name(),
    );
    let side: String = plan
        .side
        .map(|side| format!(" with {side} to move"))
        .unwrap_or_default();
    let positions: String = match test_set.coverage {
        TestCoverage::All => format!("All {count} of {rules}{side}"),
        TestCoverage::Sample { seed } => {
            let plies = test_set
                .questions
                .iter()
                .map(|question| question.state.plies_left())
                .max()
                .unwrap_or(0);
            format!(
                "A sample of {count} of {rules}{side} (seed {seed}, up to {} from the end)",
                counted(plies, "ply")
            )
        }
    };
    let standard: String = if plan.is_perfect() {
        "perfect play".into()
    } else {
        plan.standard.to_string()
    };
    Text::default().prose(Tone::Dim, format!("{positions}, against {standard}."))
}

fn counts(findings: &Findings) -> Line {
    let part = |count: u64, noun: &str, tone: Tone| {
        Line::from(", ").and(
            if count == 0 { Tone::Plain } else { tone },
            counted(count, noun),
        )
    };
    Tone::Strong
        .on(format!(
            "{} right ({})",
            grouped(findings.right()),
            percent(findings.right(), findings.positions)
        ))
        .then(part(findings.illegal, "illegal move", Tone::Bad))
        .then(part(findings.blunders, "blunder", Tone::Bad))
        .then(part(findings.missed_wins, "missed win", Tone::Note))
        .then(".")
}

fn verdict(test_set: &TestSet, findings: &Findings) -> Text {
    let pass_mark: String = plain(&test_set.plan.pass_mark);
    let (tone, verdict): (Tone, String) =
        match (findings.passed, findings.illegal, findings.blunders) {
            (true, _, 0) => (Tone::Good, "Passed.".into()),
            (true, ..) => (Tone::Good, format!("Passed: {pass_mark}% is enough.")),
            (false, 0, _) => (Tone::Bad, format!("Failed: a pass takes {pass_mark}%.")),
            (false, ..) => (Tone::Bad, "Failed: a pass takes no illegal move.".into()),
        };
    Text::default().prose(tone, verdict)
}

fn causes(findings: &Findings) -> Text {
    if findings.causes.is_empty() && findings.right() < findings.positions {
        let advice = match findings.illegal {
            illegal if illegal == findings.positions => {
                "No answer was a legal move. Print a cell's name (c3), its number (9), or its row and column (3 3)."
            }
            _ => {
                "No usual bug explains these answers. Trace the program by hand on the first board."
            }
        };
        return Text::default().prose(Tone::Plain, advice);
    }
    let mut text = Text::default();
    for (cause, label) in findings.causes.iter().zip(LABELS) {
        text = text
            .line(Line::from(label).and(Tone::Note, cause.name))
            .then(Text::wrapped(Tone::Plain, &cause.advice, WIDTH - 2).indented(2));
    }
    let others: Vec<&str> = findings
        .causes
        .iter()
        .skip(LABELS.len())
        .map(|cause| cause.name)
        .collect();
    if others.is_empty() {
        text
    } else {
        text.prose(
            Tone::Dim,
            format!("Less likely: {}.", listed(others, "and")),
        )
    }
}
