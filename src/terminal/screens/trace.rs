//! A trace, a step at a time, with the position beside it.

use std::io::{self, Write, stdout};

use crossterm::event::KeyCode;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::keys::{self, Keys};
use super::window;
use crate::search::Algorithm;
use crate::study::trace::Trace;
use crate::view::{Control, Line, Look, Text, Tone, text};

/// For a terminal that does not tell its size.
const USUAL_HEIGHT: usize = 24;

pub(crate) fn walk(trace: &Trace, look: Look) -> io::Result<()> {
    let keys = Keys::take()?.full_screen()?;
    let last = trace.steps.len().saturating_sub(1);
    let mut at = 0;
    loop {
        draw(trace, at, look)?;
        at = match keys::code(&keys.wait()?) {
            Some(KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
            Some(KeyCode::Enter) if at == last => return Ok(()),
            Some(
                KeyCode::Enter | KeyCode::Char(' ' | 'n' | 'f') | KeyCode::Right | KeyCode::Down,
            ) => last.min(at + 1),
            Some(KeyCode::Char('p') | KeyCode::Left | KeyCode::Up | KeyCode::Backspace) => {
                at.saturating_sub(1)
            }
            Some(KeyCode::End) => last,
            Some(KeyCode::Home) => 0,
            Some(KeyCode::Char(letter)) => {
                window::pressed(&controls(trace, at), letter).unwrap_or(at)
            }
            _ => at,
        };
    }
}

fn draw(trace: &Trace, at: usize, look: Look) -> io::Result<()> {
    let height = match terminal::size() {
        Ok((_, rows)) if rows > 0 => usize::from(rows),
        _ => USUAL_HEIGHT,
    };
    let top = text::trace::heading(trace)
        .apart(text::trace::position(trace, at))
        .line("");
    let bottom = footer(trace, at);
    let room = height.saturating_sub(top.lines().len() + bottom.lines().len());
    let screen = top.then(latest_steps(trace, at, room.max(2))).then(bottom);

    let mut out = anstream::AutoStream::always(stdout().lock());
    for (row, line) in (0..).zip(look.render(&screen).lines().take(height)) {
        queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        out.write_all(line.as_bytes())?;
    }
    out.flush()
}

fn footer(trace: &Trace, at: usize) -> Text {
    let place = format!("Step {} of {}", at + 1, trace.steps.len());
    let mut footer = Text::default().line("").line(Tone::Strong.on(place));
    if at + 1 == trace.steps.len() {
        footer = footer.then(text::trace::summary(trace));
    }
    let mut legend = Vec::new();
    for control in controls(trace, at)
        .iter()
        .filter(|control| control.is_enabled())
    {
        legend.push(format!("{}: {}   ", control.key, control.label));
    }
    footer.then(text::aside(legend.concat() + "q: leave"))
}

/// Each with the step that it leads to.
fn controls(trace: &Trace, at: usize) -> [Control<usize>; 5] {
    let last = trace.steps.len().saturating_sub(1);
    let over = trace.steps.over(at);
    let cut = trace.steps.next_cut(at);
    let over_label = match trace.player.algorithm {
        Algorithm::Mcts => "next playout",
        _ => "over this subtree",
    };
    [
        Control::on_key("Enter", "next", last.min(at + 1)).only_if(at < last),
        Control::on_key("b", "back", at.saturating_sub(1)).only_if(at > 0),
        Control::on_key("o", over_label, last.min(over)).only_if(at < last && over > at + 1),
        Control::on_key("c", "next cut", cut.unwrap_or(last)).only_if(cut.is_some()),
        Control::on_key("e", "end", last).only_if(at < last),
    ]
}

/// Exactly `height` lines: the steps that fit, with the current one last.
fn latest_steps(trace: &Trace, at: usize, height: usize) -> Text {
    let mut lines: Vec<Line> = Vec::new();
    for index in at.saturating_sub(height)..=at {
        lines.extend_from_slice(text::trace::row(trace, index).lines());
    }
    let mut latest = lines.split_off(lines.len().saturating_sub(height));
    latest.resize(height, Line::default());
    latest.into_iter().collect()
}
