//! The prompt: line editing, history and completion.

use std::io::ErrorKind;
use std::mem;
use std::path::Path;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use super::driver::{Driver, unusable_terminal};
use crate::session::{Completions, Input};
use crate::terminal::console::{Console, Exit};
use crate::terminal::disk::state_folder::StateFolder;
use crate::terminal::signals::INTERRUPT;
use crate::view::{Text, text};
use crate::workbench::Failure;

const MAX_HISTORY_LINES: usize = 1000;

type LineEditor = Editor<Completions, FileHistory>;

/// Reads and runs lines until the person leaves.
pub(crate) fn run(mut driver: Driver<'_>) -> Result<(), Exit> {
    // At a prompt Ctrl-C never ends the program.
    let _held = INTERRUPT.hold();
    let console = driver.console;
    let history = StateFolder::find().history();
    let mut editor =
        line_editor(&history).map_err(|error| console.complain(&unusable_terminal(error)))?;
    // The last line of a paste, if it had no line break: the next prompt starts with it.
    let mut unentered = String::new();
    loop {
        editor.set_helper(Some(driver.session.completions()));
        let initial = mem::take(&mut unentered);
        let mut line = match editor.readline_with_initial(driver.session.prompt(), (&initial, "")) {
            Ok(line) => line,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Interrupted) => {
                console.print(&text::aside("To leave, type `quit` or press Ctrl-D."))?;
                continue;
            }
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                console.complain(&Failure::new(
                    "That was not UTF-8 text. Type it again, or set the terminal to UTF-8.",
                ));
                continue;
            }
            Err(error) => return Err(console.complain(&unusable_terminal(error))),
        };
        if cfg!(windows) {
            unentered = add_rest_of_paste(&mut line, console)?;
        }
        if let Err(failure) = add_to_history(&mut editor, &line, &history) {
            driver.warn_of_state(&failure);
        }
        let read_line = |prompt: &str| editor.readline(prompt).map_or(Input::NoLine, Input::Typed);
        if driver.run(Input::Typed(line), read_line) == Err(Exit::Quit) {
            return Ok(());
        }
    }
}

fn line_editor(history: &Path) -> Result<LineEditor, ReadlineError> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .max_history_size(MAX_HISTORY_LINES)?
        .build();
    let mut editor = LineEditor::with_config(config)?;
    // There is none on the first run.
    let _ = editor.load_history(history);
    Ok(editor)
}

fn add_to_history(editor: &mut LineEditor, line: &str, history: &Path) -> Result<(), Failure> {
    let is_new = editor.add_history_entry(line).unwrap_or(false);
    // Appending merges with what other REPLs have written, where saving would overwrite it.
    if is_new && let Err(error) = editor.append_history(history) {
        return Err(Failure::new(format_args!(
            "Cannot write {}: {error}.",
            history.display()
        )));
    }
    Ok(())
}

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (replaced, words) = self.candidates(&line[..cursor]);
        let pairs = words.into_iter().map(|word| Pair {
            display: word.trim_end().to_owned(),
            replacement: word,
        });
        Ok((cursor - replaced.len(), pairs.collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}

impl Validator for Completions {}

impl Helper for Completions {}

/// Keys that follow each other within this time were not pressed by a person.
const MAX_GAP: Duration = Duration::from_millis(10);

/// The Windows console does not mark a paste, so the line editor returns only its first line. If
/// the rest stayed in the console, it would answer the next question, or press the keys of a replay.
///
/// Adds to `line` the lines that were pasted with it, and shows them. Gives what follows the
/// last line break, which the person has not entered yet.
fn add_rest_of_paste(line: &mut String, console: &Console) -> Result<String, Exit> {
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
