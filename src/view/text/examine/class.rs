//! A whole class, a line to a student. Each line is printed as soon as it is known.

use super::mishap;
use crate::base::words::{counted, grouped};
use crate::study::examine::{Findings, Mishap, Paper};
use crate::view::number::percent;
use crate::view::{Align, Line, Text, Tone};

/// A longer file name gets a line to itself.
const WIDEST_NAME: usize = 24;

/// The headings of the columns of numbers, each as wide as its column.
const NUMBERS: [&str; 3] = ["  Right", "Illegal", "Blunders"];

pub(crate) struct Register {
    name_width: usize,
}

impl Register {
    pub(crate) fn new(names: &[String]) -> Self {
        let widest: usize = names.iter().map(|name| Line::from(name).width()).max().unwrap_or(0);
        Self { name_width: widest.clamp("File".len(), WIDEST_NAME) }
    }

    pub(crate) fn heading(&self, paper: &Paper) -> Text {
        let columns =
            format!("{:1$}          {2}  Likely cause", "File", self.name_width, NUMBERS.join("  "));
        super::heading(paper).line("").line(Tone::Dim.on(columns))
    }

    pub(crate) fn marked(&self, name: &str, findings: &Findings) -> Text {
        let numbers = [
            percent(findings.right(), findings.positions),
            grouped(findings.illegal),
            grouped(findings.blunders),
        ];
        let mut line: Line = if findings.passed { Tone::Good.on("passed") } else { Tone::Bad.on("failed") };
        for (number, heading) in numbers.iter().zip(NUMBERS) {
            line = line.then("  ").then(Line::from(number).padded(heading.len(), Align::Right));
        }
        self.entry(name, line.then("  ").then(findings.causes.first().map_or("", |fault| fault.cause())))
    }

    pub(crate) fn unmarked(&self, name: &str, mishap: &Mishap) -> Text {
        self.failed(name, mishap::summary(&mishap.trouble))
    }

    pub(crate) fn failed(&self, name: &str, reason: &str) -> Text {
        self.entry(name, Tone::Bad.on("failed").then(format!("  not marked: {reason}")))
    }

    fn entry(&self, name: &str, rest: Line) -> Text {
        let (above, name) = match Line::from(name) {
            long if long.width() > self.name_width => (Text::default().line(long), Line::default()),
            short => (Text::default(), short),
        };
        above.line(name.padded(self.name_width + 2, Align::Left).then(rest))
    }
}

pub(crate) fn summary(passed: usize, programs: usize) -> Text {
    let hint = if passed < programs { " Examine one alone for its boards and advice." } else { "" };
    Text::default()
        .prose(Tone::Plain, format!("{} of {} passed.{hint}", grouped(passed), counted(programs, "program")))
}
