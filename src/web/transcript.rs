//! A session's text, as paragraphs and preformatted blocks.

use std::sync::Arc;

use serde::Serialize;

use crate::base::words::counted;
use crate::game::DiscColour;
use crate::search::Side;
use crate::view::{Flow, Line, Text, Tone};

/// A browser takes too long to lay out more lines of one answer.
const MAX_LINES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Block {
    /// Whether the page breaks its lines. If not, it keeps its columns.
    pub is_prose: bool,
    pub spans: Vec<Span>,
}

/// The class in the style sheet, and the characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Span(pub &'static str, pub String);

pub(super) fn blocks(text: &Text) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let lines = stacked(text);
    let left_out = lines.len().saturating_sub(MAX_LINES);
    let lines = lines.into_iter().take(MAX_LINES);
    for line in lines.filter(|line| !matches!(line.spans(), [(Tone::Advice, _)])) {
        match (line.flow(), blocks.last_mut()) {
            (Flow::ContinuesParagraph, Some(last)) if last.is_prose => last.add(" ", line),
            (Flow::Fixed, Some(last)) if !last.is_prose => last.add("\n", line),
            _ => blocks.push(Block::of(line)),
        }
    }
    blocks.retain(|block| !block.characters().trim().is_empty());
    for block in &mut blocks {
        // A line with no columns is a sentence.
        let characters = block.characters();
        block.is_prose |= !characters.trim().contains('\n') && !characters.contains("  ");
    }
    if left_out > 0 {
        let lines = counted(left_out, "more line");
        let remark = format!("The page leaves out {lines}. Ask for less, or unfold the tree.");
        blocks.push(Block {
            is_prose: true,
            spans: spans(&Tone::Note.on(remark)),
        });
    }
    blocks
}

/// The lines, with texts that stood side by side one below the other, so that their prose can wrap.
fn stacked(text: &Text) -> Vec<&Line> {
    let mut lines = Vec::new();
    let mut last_halves = None;
    for line in text.lines() {
        match line.halves() {
            None => lines.push(line),
            Some(halves) if last_halves.is_some_and(|last| Arc::ptr_eq(last, halves)) => {}
            Some(halves) => lines.extend(halves.iter().flat_map(stacked)),
        }
        last_halves = line.halves();
    }
    lines
}

pub(super) fn spans(line: &Line) -> Vec<Span> {
    Block::of(line).spans
}

impl Block {
    fn of(line: &Line) -> Self {
        let mut block = Self {
            is_prose: line.flow() != Flow::Fixed,
            spans: Vec::new(),
        };
        block.add("", line);
        block
    }

    pub(super) fn characters(&self) -> String {
        self.spans.iter().map(|span| span.1.as_str()).collect()
    }

    fn add(&mut self, separator: &str, line: &Line) {
        self.push(Tone::Plain, separator);
        for (tone, characters) in line.spans() {
            if *tone != Tone::Advice {
                self.push(*tone, characters);
            }
        }
    }

    /// Neighbours that look alike are joined, so that the page has fewer elements.
    fn push(&mut self, tone: Tone, characters: &str) {
        let class = class_of(tone);
        match self.spans.last_mut() {
            Some(last) if last.0 == class || characters.trim().is_empty() => last.1 += characters,
            _ if characters.is_empty() => {}
            _ => self.spans.push(Span(class, characters.to_owned())),
        }
    }
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Dim | Tone::Advice => "dim",
        Tone::Strong => "strong",
        Tone::Mark(Side::X) => "x",
        Tone::Mark(Side::O) => "o",
        Tone::Disc(DiscColour::Red) => "bad",
        Tone::Disc(DiscColour::Yellow) => "remark",
        Tone::Disc(DiscColour::Black | DiscColour::White) => "strong",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Note => "remark",
    }
}
