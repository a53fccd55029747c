//! The report on a student's program.

pub(crate) mod class;
pub(crate) mod example;
pub(crate) mod numbers;
pub(crate) mod run_failure;

use std::path::Path;

use crate::base::words::{counted, grouped, listed};
use crate::examine::findings::{DepthMarks, Findings};
use crate::examine::marking::{TestCoverage, TestSet};
use crate::examine::program::RunFailure;
use crate::view::number::{percent, plain};
use crate::view::{Align, Line, Text, Tone, WIDTH, aside, say};

/// Look-aheads from this one on share a column.
const LAST_COLUMN: u32 = 10;

pub(crate) fn show(test_set: &TestSet, findings: &Findings) -> Text {
    let plan = &test_set.plan;
    let mut marks = heading(test_set)
        .line(counts(findings))
        .then(by_depth(findings))
        .then(numbers::values(plan, &findings.values));
    if let Some(nodes) = &findings.nodes {
        marks = marks.then(numbers::nodes(plan, nodes));
    }
    if findings.has_unchecked_numbers {
        let remark =
            "Values and node counts are checked only when --against names a search that has them.";
        marks = marks.prose(Tone::Dim, remark);
    }
    marks
        .then(verdict(test_set, findings))
        .apart(failures(findings))
        .apart(evidence(test_set, findings))
        .apart(causes(test_set, findings))
        .apart(haste(test_set, findings))
}

/// The report on a program that was given up on.
pub(crate) fn unmarked(test_set: &TestSet, failure: &RunFailure) -> Text {
    heading(test_set)
        .line(Tone::Bad.on("Failed, with no marks."))
        .apart(run_failure::show(failure))
}

/// One of the positions that got no answer.
fn failures(findings: &Findings) -> Text {
    let Some(first) = findings.failures.first() else {
        return Text::default();
    };
    let lost = counted(findings.failures.len(), "position");
    Text::default()
        .line(format!("It lost {lost} by giving no answer."))
        .then(run_failure::show(first))
}

/// What a student can try for themselves.
fn evidence(test_set: &TestSet, findings: &Findings) -> Text {
    let Some(first) = findings.examples.first() else {
        return Text::default();
    };
    let key = "The simplest cases, each under the line that it read (* right, ? played):";
    let boards = Text::default()
        .line(Tone::Dim.on(key))
        .then(example::gallery(&findings.examples));
    match &findings.dependence {
        Some(dependence) => boards.then(numbers::run_of_questions(dependence)),
        None if findings.passed => boards,
        None => boards.then(numbers::first_example(&test_set.plan, first)),
    }
}

/// A search that goes deeper than `any` asks may see the same result after every move, and take any of them.
fn haste(test_set: &TestSet, findings: &Findings) -> Text {
    let is_unexplained = !findings.passed && findings.blunders > 0 && findings.causes.is_empty();
    if !test_set.plan.is_any() || !is_unexplained {
        return Text::default();
    }
    let advice = "A search may go deeper than this test, but must then prefer the sooner win and the later loss.";
    say(advice)
}

/// `noun` says what each script holds.
pub(crate) fn saved(folder: &Path, scripts: usize, noun: &str) -> Text {
    let news = match scripts {
        0 => format!("There was no {noun} to save."),
        _ => format!(
            "Saved {} in {}, for `plywise replay`.",
            counted(scripts, "script"),
            folder.display()
        ),
    };
    aside(news)
}

/// What was asked, and what counts as right.
fn heading(test_set: &TestSet) -> Text {
    let plan = &test_set.plan;
    let count = counted(test_set.questions.len(), "position");
    let rules = plan.start.game_name();
    let side: String = plan
        .side
        .map(|side| format!(" with {side} to move"))
        .unwrap_or_default();
    let positions: String = match test_set.coverage {
        TestCoverage::All => format!("All {count} of {rules}{side}"),
        TestCoverage::Sample { seed } => {
            format!(
                "A sample of {count} of {rules}{side} (seed {seed}{})",
                reach(test_set)
            )
        }
    };
    let standard: String = if plan.is_perfect() {
        "perfect play".into()
    } else {
        plan.standard_name()
    };
    let mut sentences = format!("{positions}, against {standard}.");
    if plan.is_any() {
        let plies = counted(plan.depth(), "ply");
        sentences += &format!(" A right move takes the wins and avoids the losses within {plies}.");
    }
    aside(sentences)
}

/// How far from the end of the game a sample goes, if perfect play keeps it from the opening.
fn reach(test_set: &TestSet) -> String {
    let plies_left = test_set
        .questions
        .iter()
        .map(|question| question.state.usual_plies_left());
    let earliest = plies_left.max().unwrap_or(0);
    let is_late = earliest.saturating_add(2) < test_set.plan.start.usual_plies_left();
    if is_late
        && test_set.questions.iter().all(|question| question.is_small)
        && test_set.plan.is_perfect()
    {
        format!(", up to {} from the end", counted(earliest, "ply"))
    } else {
        String::new()
    }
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

/// Where the mistakes lie: the share that is right, by the look-ahead that it takes.
fn by_depth(findings: &Findings) -> Text {
    // At depth 0 every move is right.
    let telling = findings.by_depth.iter().filter(|marks| marks.depth > 0);
    let telling: Vec<DepthMarks> = telling.copied().collect();
    if findings.blunders == 0 || telling.is_empty() {
        return Text::default();
    }
    let mut depths = vec![Tone::Dim.on("Plies to look ahead")];
    let mut shares = vec![Tone::Dim.on("Right")];
    let mut aligns = vec![Align::Left];
    for column in telling.chunk_by(|marks, _| marks.depth >= LAST_COLUMN) {
        let more = if column.len() > 1 { "+" } else { "" };
        let positions: u64 = column.iter().map(|marks| marks.positions).sum();
        let right: u64 = column.iter().map(|marks| marks.right).sum();
        let tone = if right < positions {
            Tone::Bad
        } else {
            Tone::Plain
        };
        depths.push(Tone::Dim.on(format!("{}{more}", column[0].depth)));
        shares.push(tone.on(format!("{}%", 100 * right / positions)));
        aligns.push(Align::Right);
    }
    Text::table(&aligns, [depths, shares])
}

fn verdict(test_set: &TestSet, findings: &Findings) -> Text {
    if let Some(refusal) = &test_set.refusal {
        return Text::default().prose(Tone::Bad, refusal);
    }
    let pass_mark = plain(&test_set.plan.pass_mark);
    let verdict = if findings.passed && findings.right() == findings.positions {
        Tone::Good.on("Passed.")
    } else if findings.passed {
        Tone::Good.on(format!("Passed: {pass_mark}% is enough."))
    } else if findings.broke_the_rules {
        Tone::Bad.on("Failed: a pass takes no illegal move.")
    } else if findings.reaches(&test_set.plan.pass_mark) {
        Tone::Bad.on("Failed: a pass takes no wrong value or node count.")
    } else {
        Tone::Bad.on(format!("Failed: a pass takes {pass_mark}%."))
    };
    Text::default().line(verdict.then(" ").and(Tone::Dim, by_chance(test_set)))
}

fn by_chance(test_set: &TestSet) -> String {
    format!("Random moves get {:.0}%.", 100.0 * test_set.by_chance)
}

fn causes(test_set: &TestSet, findings: &Findings) -> Text {
    let Some((likeliest, others)) = findings.causes.split_first() else {
        let advice = if findings.passed || findings.wrong_moves() == 0 {
            String::new()
        } else if findings.illegal == findings.positions {
            let start = &test_set.plan.start;
            let example = start.example_move().map(|choice| start.name(choice));
            format!(
                "No answer was a legal move. Print a move as the boards above name them, such as {}. \
                 Under an adapter, return it in the form that the skeleton asks for.",
                example.unwrap_or_default()
            )
        } else {
            "No usual bug explains these answers. Trace the program by hand on the first board."
                .into()
        };
        return say(advice);
    };
    let label = if findings.passed {
        "To improve: "
    } else {
        "Likely cause: "
    };
    let advice = Text::wrapped(Tone::Plain, &likeliest.advice(), WIDTH - 2).indented(2);
    let text = Text::default()
        .line(Line::from(label).and(Tone::Note, likeliest.name))
        .then(advice);
    if others.is_empty() {
        return text;
    }
    let names = others.iter().map(|cause| cause.name);
    text.prose(Tone::Plain, format!("Also fits: {}.", listed(names, "and")))
}
