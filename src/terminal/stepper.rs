//! A trace, a step at a time, with the position beside it.

use std::io::{self, Write, stdout};

use crossterm::event::KeyCode;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::keys::{self, Keys};
use crate::study::trace::Trace;
use crate::view::{Line, Look, Text, Tone, text};

const LEGEND: &str =
    "Enter: next   b: back   o: over this subtree   c: next cut   e: end   q: leave";

pub(super) fn walk(trace: &Trace, look: Look) -> io::Result<()> {
    let (keys, last) = (
        Keys::take()?.full_screen()?,
        trace.steps.len().saturating_sub(1),
    );
    let mut at = 0;
    loop {
        draw(trace, at, look)?;
        at = match keys::code(&keys.wait()?) {
            Some(KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
            Some(KeyCode::Enter) if at == last => return Ok(()),
            Some(
                KeyCode::Enter | KeyCode::Char(' ' | 'n' | 'f') | KeyCode::Right | KeyCode::Down,
            ) => last.min(at + 1),
            Some(KeyCode::Char('b' | 'p') | KeyCode::Left | KeyCode::Up | KeyCode::Backspace) => {
                at.saturating_sub(1)
            }
            Some(KeyCode::Char('o')) => trace.steps.over(at).min(last),
            Some(KeyCode::Char('c')) => trace.steps.next_cut(at).unwrap_or(last),
            Some(KeyCode::Char('e') | KeyCode::End) => last,
            Some(KeyCode::Home) => 0,
            _ => at,
        };
    }
}

fn draw(trace: &Trace, at: usize, look: Look) -> io::Result<()> {
    let height = terminal::size()
        .ok()
        .map(|(_, rows)| usize::from(rows))
        .filter(|&rows| rows > 0)
        .unwrap_or(24);
    let top = text::trace::heading(trace)
        .apart(text::trace::position(trace, at))
        .line("");
    let place =
        Text::default().line(Tone::Strong.on(format!("Step {} of {}", at + 1, trace.steps.len())));
    let bottom = Text::default()
        .line("")
        .then(if at + 1 == trace.steps.len() {
            place.then(text::trace::summary(trace))
        } else {
            place
        })
        .then(text::aside(LEGEND));
    // The latest steps that fit, with the one in hand last.
    let room = height
        .saturating_sub(top.lines().len() + bottom.lines().len())
        .max(2);
    let recent = (at.saturating_sub(room)..=at).fold(Text::default(), |rows, index| {
        rows.then(text::trace::row(trace, index))
    });
    let rows = recent
        .lines()
        .iter()
        .skip(recent.lines().len().saturating_sub(room))
        .cloned()
        .chain(std::iter::repeat(Line::default()));
    let screen = top.then(rows.take(room).collect()).then(bottom);

    let mut out = anstream::AutoStream::always(stdout().lock());
    for (row, line) in (0..).zip(look.render(&screen).lines().take(height)) {
        queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        out.write_all(line.as_bytes())?;
    }
    out.flush()
}
