//! Pasting on Windows, whose console does not mark a paste.
//!
//! The line editor returns only a paste's first line there. If the rest stayed in the console, it
//! would answer the next question, or press the keys of a replay.

use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

use super::console::{Console, Exit};
use crate::view::Text;

/// Keys that follow each other within this time were not pressed by a person.
const MAX_GAP: Duration = Duration::from_millis(10);

/// Adds to `line` the lines that were pasted with it, and shows them. Gives what follows the
/// last line break, which the person has not entered yet.
pub(super) fn add_rest(line: &mut String, console: &Console) -> Result<String, Exit> {
    let pasted = text_of(std::iter::from_fn(waiting_event));
    let Some((whole_lines, unentered)) = pasted.rsplit_once('\n') else {
        return Ok(pasted);
    };
    for pasted_line in whole_lines.lines() {
        console.print(&Text::default().line(pasted_line))?;
        line.push('\n');
        line.push_str(pasted_line);
    }
    Ok(unentered.to_owned())
}

fn waiting_event() -> Option<Event> {
    if event::poll(MAX_GAP).ok()? {
        event::read().ok()
    } else {
        None
    }
}

fn text_of(events: impl Iterator<Item = Event>) -> String {
    let mut text = String::new();
    for key in events.filter_map(|event| event.as_key_press_event()) {
        match key.code {
            KeyCode::Char(character) => text.push(character),
            KeyCode::Enter => text.push('\n'),
            KeyCode::Tab => text.push('\t'),
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    #[test]
    fn a_key_that_goes_down_and_up_counts_once() {
        let mut events = Vec::new();
        for code in [KeyCode::Char('y'), KeyCode::Enter, KeyCode::Char('B')] {
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                events.push(Event::Key(key));
            }
        }
        assert_eq!(text_of(events.into_iter()), "y\nB");
    }
}
