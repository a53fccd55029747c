//! A whole class, a line to a student. Each line is printed as soon as it is known.

use std::path::Path;

use super::run_failure;
use crate::base::words::{counted, grouped, shortened};
use crate::examine::findings::{Examination, Findings};
use crate::examine::marking::TestSet;
use crate::examine::program::RunFailure;
use crate::view::number::percent;
use crate::view::{Align, Line, Text, Tone, aside, say};

/// A longer file name gets a line to itself.
const WIDEST_NAME: usize = 24;

/// In characters. It fits beside the widest name.
const LONGEST_REASON: usize = 31;

/// In characters. It fits after the numbers.
const LONGEST_REMARK: usize = 19;

/// The headings of the columns of numbers, each as wide as its column.
const NUMBERS: [&str; 3] = ["  Right", "Illegal", "Blunders"];

pub(crate) struct Register {
    name_width: usize,
}

impl Register {
    pub(crate) fn new(names: impl Iterator<Item = String>) -> Self {
        let widest: usize = names
            .map(|name| Line::from(name).width())
            .max()
            .unwrap_or(0);
        Self {
            name_width: widest.clamp("File".len(), WIDEST_NAME),
        }
    }

    pub(crate) fn heading(&self, test_set: &TestSet) -> Text {
        let columns = format!(
            "{:1$}          {2}  Remark",
            "File",
            self.name_width,
            NUMBERS.join("  ")
        );
        let chance = match &test_set.refusal {
            Some(refusal) => Text::default().prose(Tone::Bad, refusal),
            None => aside(super::by_chance(test_set)),
        };
        super::heading(test_set)
            .then(chance)
            .line("")
            .line(Tone::Dim.on(columns))
    }

    pub(crate) fn entry(&self, name: &str, examination: &Examination) -> Text {
        match examination {
            Ok(findings) => self.marked(name, findings),
            Err(failure) => self.unmarked(name, &reason(failure, LONGEST_REASON)),
        }
    }

    fn marked(&self, name: &str, findings: &Findings) -> Text {
        let numbers = [
            percent(findings.right(), findings.positions),
            grouped(findings.illegal),
            grouped(findings.blunders),
        ];
        let mut line: Line = if findings.passed {
            Tone::Good.on("passed")
        } else {
            Tone::Bad.on("failed")
        };
        for (number, heading) in numbers.iter().zip(NUMBERS) {
            line = line
                .then("  ")
                .then(Line::from(number).padded(heading.len(), Align::Right));
        }
        self.named(name, line.then("  ").then(remark(findings)))
    }

    pub(crate) fn unmarked(&self, name: &str, reason: &str) -> Text {
        self.named(
            name,
            Tone::Bad
                .on("failed")
                .then(format!("  not marked: {reason}")),
        )
    }

    fn named(&self, name: &str, rest: Line) -> Text {
        let (above, name) = match Line::from(name) {
            long if long.width() > self.name_width => (Text::default().line(long), Line::default()),
            short => (Text::default(), short),
        };
        above.line(name.padded(self.name_width + 2, Align::Left).then(rest))
    }
}

/// The exception, or else a few words on the failure.
fn reason(failure: &RunFailure, max_characters: usize) -> String {
    let exception = run_failure::exception(failure);
    let reason = exception.unwrap_or_else(|| run_failure::summary(&failure.trouble).into());
    shortened(&reason, max_characters)
}

/// The likeliest cause, or else what was wrong besides the moves.
fn remark(findings: &Findings) -> String {
    match (findings.causes.first(), findings.failures.first()) {
        (Some(cause), _) if findings.wrong_moves() > 0 => cause.name.into(),
        (_, Some(failure)) => reason(failure, LONGEST_REMARK),
        _ if findings.wrong_values() > 0 => "wrong values".into(),
        _ if findings.wrong_nodes() > 0 => "wrong node counts".into(),
        (Some(cause), _) => cause.name.into(),
        _ if findings.illegal == findings.positions => "no legal move".into(),
        _ => String::new(),
    }
}

pub(crate) fn summary(passed: usize, tried: usize, untried: usize, save: Option<&Path>) -> Text {
    let more: String = match (untried, save) {
        (0, Some(folder)) => format!(" The reports are in {}.", folder.display()),
        (0, None) if passed == tried => String::new(),
        (0, None) => " Add --save DIR for a report on each.".into(),
        _ => format!(" Ctrl-C left {} unmarked.", grouped(untried)),
    };
    let programs = counted(tried, "program");
    let failed = grouped(tried - passed);
    say(format!(
        "{programs}: {} passed, {failed} failed.{more}",
        grouped(passed)
    ))
}
