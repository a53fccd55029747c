//! The prompt: line editing, history and completion.

use std::io::ErrorKind;
use std::mem;
use std::path::Path;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use super::console::Exit;
use super::driver::{Driver, unusable_terminal};
use super::paste;
use super::signals::INTERRUPT;
use super::state_folder::StateFolder;
use crate::session::{Completions, Input};
use crate::view::text;
use crate::workbench::Failure;

const MAX_HISTORY_LINES: usize = 1000;

type LineEditor = Editor<Completions, FileHistory>;

/// Reads and runs lines until the person leaves.
pub(super) fn run(mut driver: Driver<'_>) -> Result<(), Exit> {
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
            unentered = paste::add_rest(&mut line, console)?;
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
