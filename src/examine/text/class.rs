//! A whole class, a line to a student. Each line is printed as soon as it is known.

use super::run_failure;
use crate::base::words::{counted, grouped, shortened};
use crate::examine::findings::{Examination, Findings};
use crate::examine::marking::TestSet;
use crate::examine::program::Trouble;
use crate::view::number::percent;
use crate::view::{Align, Line, Text, Tone};

/// A longer file name gets a line to itself.
const WIDEST_NAME: usize = 24;

/// In characters. It fits beside the widest name.
const LONGEST_REASON: usize = 31;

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
        super::heading(test_set)
            .line("")
            .line(Tone::Dim.on(columns))
    }

    pub(crate) fn entry(&self, name: &str, examination: &Examination) -> Text {
        match examination {
            Ok(findings) => self.marked(name, findings),
            Err(failure) => match (&failure.trouble, run_failure::telling_line(failure)) {
                (Trouble::Ended(_), Some(line)) => {
                    self.unmarked(name, &shortened(line, LONGEST_REASON))
                }
                (trouble, _) => self.unmarked(name, run_failure::summary(trouble)),
            },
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

/// The likeliest cause, or else what was wrong besides the moves.
fn remark(findings: &Findings) -> &'static str {
    match findings.causes.first() {
        Some(cause) if findings.right() < findings.positions => cause.name,
        _ if findings.wrong_values() > 0 => "wrong values",
        _ if findings.wrong_nodes() > 0 => "wrong node counts",
        Some(cause) => cause.name,
        None if findings.illegal == findings.positions => "no legal move",
        None => "",
    }
}

pub(crate) fn summary(passed: usize, tried: usize, untried: usize) -> Text {
    let more: String = match untried {
        0 if passed == tried => String::new(),
        0 => " Examine one alone for its boards and advice.".into(),
        _ => format!(" Ctrl-C left {} unmarked.", grouped(untried)),
    };
    let programs = counted(tried, "program");
    let failed = grouped(tried - passed);
    Text::default().prose(
        Tone::Plain,
        format!(
            "{programs}: {} passed, {failed} failed.{more}",
            grouped(passed)
        ),
    )
}
