//! From marked-up text to the bytes that a terminal or a file gets.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::{Text, Tone};
use crate::game::DiscColour;
use crate::search::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Charset {
    #[default]
    Unicode,
    Ascii,
}

/// The default is plain text with no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub coloured: bool,
    pub charset: Charset,
}

impl Look {
    /// Every line ends in a line break, and none in a space.
    pub(crate) fn render(self, text: &Text) -> String {
        let mut out = String::new();
        for line in text.lines() {
            for (tone, span) in line.spans() {
                let style = if self.coloured && !span.trim().is_empty() {
                    style(*tone)
                } else {
                    Style::new()
                };
                let _ = write!(out, "{style}{}{style:#}", self.charset.spell(span));
            }
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        }
        out
    }
}

impl Charset {
    /// In ASCII each of the program's own symbols has a stand-in of the same width. Other letters are escaped.
    pub(crate) fn spell(self, text: &str) -> String {
        let mut out = String::new();
        for character in text.chars() {
            match character {
                _ if self == Self::Unicode || character.is_ascii() => out.push(character),
                '│' => out.push('|'),
                '─' => out.push('-'),
                '├' | '┬' | '┴' => out.push('+'),
                '└' => out.push('`'),
                '·' | '░' => out.push('.'),
                '●' => out.push('o'),
                '█' | '■' => out.push('#'),
                '◀' | '←' => out.push('<'),
                '▸' | '▹' | '→' => out.push('>'),
                '▾' | '↓' => out.push('v'),
                '↑' => out.push('^'),
                '♔'..='♟' => out.extend(
                    "KQRBNPkqrbnp"
                        .chars()
                        .nth(character as usize - '♔' as usize),
                ),
                _ => out.extend(character.escape_unicode()),
            }
        }
        out
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Dim | Tone::Advice => Style::new().dimmed(),
        Tone::Strong => Style::new().bold(),
        Tone::Mark(Side::X) => AnsiColor::Cyan.on_default().bold(),
        Tone::Mark(Side::O) => AnsiColor::Magenta.on_default().bold(),
        Tone::Disc(DiscColour::Red) => AnsiColor::Red.on_default().bold(),
        Tone::Disc(DiscColour::Yellow) => AnsiColor::Yellow.on_default().bold(),
        // Each brings its own background, since the terminal's may be black or white.
        Tone::Disc(DiscColour::Black) => AnsiColor::Black.on(AnsiColor::Green).bold(),
        Tone::Disc(DiscColour::White) => AnsiColor::BrightWhite.on(AnsiColor::Green).bold(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Note => AnsiColor::Yellow.on_default(),
    }
}
