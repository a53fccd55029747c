//! The colours and frames of the full-screen views.
//! Whatever a colour says, a frame or a character says too.

use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::game::DiscColour;
use crate::search::Side;
use crate::view::{self, Charset, Look, Text, Tone};

#[derive(Clone, Copy)]
pub(super) struct Theme(pub Look);

/// The frame of a button.
#[derive(Clone, Copy)]
pub(super) enum Border {
    Plain,
    Focused,
    Disabled,
    /// Part of a filled line, or of a move that is being clicked.
    Lined,
}

impl Border {
    pub(super) fn brackets(self) -> [&'static str; 2] {
        match self {
            Self::Plain => ["[", "]"],
            Self::Focused => [">", "<"],
            Self::Disabled => [" ", " "],
            Self::Lined => ["=", "="],
        }
    }
}

impl Theme {
    pub(super) fn style(self, tone: Tone) -> Style {
        let style = Style::new();
        match tone {
            _ if !self.0.coloured => style,
            Tone::Plain => style,
            Tone::Dim | Tone::Advice => style.dim(),
            Tone::Strong => style.bold(),
            Tone::Mark(Side::X) => style.cyan().bold(),
            Tone::Mark(Side::O) => style.magenta().bold(),
            Tone::Disc(DiscColour::Red) => style.red().bold(),
            Tone::Disc(DiscColour::Yellow) => style.yellow().bold(),
            Tone::Disc(DiscColour::Black) => style.black().on_green().bold(),
            Tone::Disc(DiscColour::White) => style.white().on_green().bold(),
            Tone::Good => style.green().bold(),
            Tone::Bad => style.red().bold(),
            Tone::Note => style.yellow(),
        }
    }

    /// From red for the worst (0) to green for the best (1), all pale enough for black digits.
    pub(super) fn shade(self, rank: f64) -> Style {
        const SHADES: [u8; 6] = [210, 216, 222, 229, 193, 120];
        let shade = SHADES[(rank.clamp(0.0, 1.0) * (SHADES.len() - 1) as f64) as usize];
        if self.0.coloured {
            Style::new()
                .fg(Color::Indexed(16))
                .bg(Color::Indexed(shade))
        } else {
            Style::new()
        }
    }

    pub(super) fn border(self, edge: Border) -> border::Set<'static> {
        let of = |corner: &'static str, across: &'static str, down: &'static str| border::Set {
            top_left: corner,
            top_right: corner,
            bottom_left: corner,
            bottom_right: corner,
            horizontal_top: across,
            horizontal_bottom: across,
            vertical_left: down,
            vertical_right: down,
        };
        match (self.0.charset, edge) {
            (Charset::Unicode, Border::Plain) => border::ROUNDED,
            (Charset::Unicode, Border::Focused) => border::THICK,
            (Charset::Unicode, Border::Disabled) => of("·", "┄", "┆"),
            (Charset::Unicode, Border::Lined) => border::DOUBLE,
            (Charset::Ascii, Border::Plain) => of("+", "-", "|"),
            (Charset::Ascii, Border::Focused) => of("#", "#", "#"),
            (Charset::Ascii, Border::Disabled) => of(".", " ", " "),
            (Charset::Ascii, Border::Lined) => of("*", "=", "*"),
        }
    }

    pub(super) fn spell(self, text: &str) -> String {
        self.0.charset.spell(text)
    }

    pub(super) fn line(self, line: &view::Line) -> Line<'static> {
        let spans = line.spans().iter();
        spans
            .map(|(tone, words)| Span::styled(self.spell(words), self.style(*tone)))
            .collect()
    }

    pub(super) fn paragraph(self, text: &Text) -> Paragraph<'static> {
        let lines: Vec<Line<'_>> = text.lines().iter().map(|line| self.line(line)).collect();
        Paragraph::new(lines)
    }
}
