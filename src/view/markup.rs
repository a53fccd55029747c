//! Text whose parts say what they mean. [`render`](super::render) decides how that looks.

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::wrap::{LongWords, wrap};
use crate::game::DiscColour;
use crate::search::Side;

/// All text is laid out to fit this many columns.
pub(crate) const WIDTH: usize = 79;

/// Colour only ever repeats what the characters already say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    /// Frames, labels and asides.
    Dim,
    /// What to type next. The web page has buttons for that, and leaves it out.
    Advice,
    Strong,
    Mark(Side),
    Disc(DiscColour),
    Good,
    Bad,
    /// A teacher's words, and cells to look at.
    Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
    Centre,
}

/// One row of text. It never holds a control character: those are made visible on the way in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    spans: Vec<(Tone, String)>,
    flow: Flow,
    /// The two texts that stand side by side here. A narrow screen puts one below the other.
    halves: Option<Arc<[Text; 2]>>,
}

/// Whether a screen of another width may break a line elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flow {
    /// It may not: the line belongs to a board, a table or a tree.
    #[default]
    Fixed,
    StartsParagraph,
    ContinuesParagraph,
}

impl Tone {
    pub(crate) fn on(self, text: impl AsRef<str>) -> Line {
        Line::default().and(self, text)
    }
}

impl Line {
    pub(crate) fn and(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        self.spans.push((tone, visible(text.as_ref())));
        self
    }

    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.spans.extend(more.into().spans);
        self.flow = Flow::Fixed;
        self.halves = None;
        self
    }

    /// With a label or a margin before it. Prose stays prose.
    fn after(self, margin: Self) -> Self {
        Self {
            flow: self.flow,
            ..margin.then(self)
        }
    }

    pub(crate) fn spans(&self) -> &[(Tone, String)] {
        &self.spans
    }

    /// The characters, without their tones.
    pub(crate) fn plain(&self) -> String {
        self.spans.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// With its no-break spaces as plain ones, once it has been wrapped.
    pub(crate) fn with_plain_spaces(mut self) -> Self {
        for (_, text) in &mut self.spans {
            *text = text.replace('\u{a0}', " ");
        }
        self
    }

    pub(crate) fn flow(&self) -> Flow {
        self.flow
    }

    pub(crate) fn halves(&self) -> Option<&Arc<[Text; 2]>> {
        self.halves.as_ref()
    }

    pub(crate) fn width(&self) -> usize {
        self.spans.iter().map(|(_, text)| text.width()).sum()
    }

    pub(crate) fn padded(self, width: usize, align: Align) -> Self {
        let room = width.saturating_sub(self.width());
        let before = match align {
            Align::Left => 0,
            Align::Right => room,
            Align::Centre => room / 2,
        };
        Self::from(" ".repeat(before))
            .then(self)
            .then(" ".repeat(room - before))
    }
}

impl<S: AsRef<str>> From<S> for Line {
    fn from(text: S) -> Self {
        Tone::Plain.on(text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(Vec<Line>);

impl Text {
    /// The columns between two texts that stand side by side.
    pub(crate) const GAP: usize = 4;

    pub(crate) fn lines(&self) -> &[Line] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn width(&self) -> usize {
        self.0.iter().map(Line::width).max().unwrap_or(0)
    }

    pub(crate) fn push(&mut self, line: impl Into<Line>) {
        self.0.push(line.into());
    }

    pub(crate) fn line(mut self, line: impl Into<Line>) -> Self {
        self.push(line);
        self
    }

    pub(crate) fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Adds an empty line and then `more`, unless either side has no lines.
    pub(crate) fn apart(self, more: Self) -> Self {
        if self.is_empty() || more.is_empty() {
            self.then(more)
        } else {
            self.line("").then(more)
        }
    }

    /// Adds prose, broken at spaces to fit the screen.
    pub(crate) fn prose(self, tone: Tone, prose: impl AsRef<str>) -> Self {
        self.then(Self::wrapped(tone, prose.as_ref(), WIDTH))
    }

    /// Prose, broken at spaces to fit `width` columns.
    pub(crate) fn wrapped(tone: Tone, prose: &str, width: usize) -> Self {
        let mut text = Self::default();
        for paragraph in prose.lines() {
            let mut flow = Flow::StartsParagraph;
            for line in wrap(&visible(paragraph), width, LongWords::Keep, str::width) {
                text.push(Line {
                    flow,
                    ..tone.on(line)
                });
                flow = Flow::ContinuesParagraph;
            }
        }
        text
    }

    /// A label, and to its right prose that is broken to fit `width` columns in all.
    pub(crate) fn hanging(label: Line, tone: Tone, prose: &str, width: usize) -> Self {
        let indent = label.width();
        let margins = std::iter::once(label).chain(std::iter::repeat(" ".repeat(indent).into()));
        let lines = Self::wrapped(tone, prose, width.saturating_sub(indent)).0;
        margins
            .zip(lines)
            .map(|(margin, line)| line.after(margin))
            .collect()
    }

    pub(crate) fn indented(self, columns: usize) -> Self {
        self.0
            .into_iter()
            .map(|line| line.after(" ".repeat(columns).into()))
            .collect()
    }

    /// Puts `right` to the right if both fit the screen, and otherwise below.
    pub(crate) fn beside(self, right: Self) -> Self {
        let width = self.width() + Self::GAP;
        if width + right.width() > WIDTH {
            return self.apart(right);
        }
        let halves = Arc::new([self, right]);
        let [left, right] = &*halves;
        let mut text = Self::default();
        for row in 0..left.0.len().max(right.0.len()) {
            let left_part = left.0.get(row).cloned().unwrap_or_default();
            let right_part = right.0.get(row).cloned().unwrap_or_default();
            text.push(Line {
                halves: Some(Arc::clone(&halves)),
                ..left_part.padded(width, Align::Left).then(right_part)
            });
        }
        text
    }

    /// Rows of cells, two spaces apart, with one alignment for each column.
    /// A column with nothing in it is left out.
    pub(crate) fn table(aligns: &[Align], rows: impl IntoIterator<Item = Vec<Line>>) -> Self {
        let rows: Vec<Vec<Line>> = rows.into_iter().collect();
        let mut widths = vec![0; aligns.len()];
        for row in &rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width().max(*width);
            }
        }
        let mut text = Self::default();
        for row in rows {
            let mut line = Line::default();
            let mut gap = "";
            for (cell, (&width, &align)) in row.into_iter().zip(widths.iter().zip(aligns)) {
                if width > 0 {
                    line = line.then(gap).then(cell.padded(width, align));
                    gap = "  ";
                }
            }
            text.push(line);
        }
        text
    }
}

impl FromIterator<Line> for Text {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        Self(lines.into_iter().collect())
    }
}

/// A sentence or two.
pub(crate) fn say(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Plain, prose)
}

/// The same, for what can be skipped.
pub(crate) fn aside(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Dim, prose)
}

/// The same, on what to type next.
pub(crate) fn advice(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Advice, prose)
}

/// The first row of a table.
pub(crate) fn titles<const N: usize>(titles: [&str; N]) -> Vec<Line> {
    titles.map(|title| Tone::Dim.on(title)).to_vec()
}

/// Whether a character would act on a terminal, or reorder what it shows, in place of being shown.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with its control characters written as escapes, so that a stranger's cannot drive the terminal.
pub(crate) fn visible(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            out.extend(character.escape_default());
        } else {
            out.push(character);
        }
    }
    out
}
