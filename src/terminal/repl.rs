//! The prompt: line editing, history and completion.

use std::path::Path;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completion;
use super::console::Exit;
use super::driver::Driver;
use super::input::Lines;
use super::signals::INTERRUPT;
use crate::base::words::counted;
use crate::script::StepKind;
use crate::session::StateFolder;
use crate::view::{Text, Tone, text};
use crate::workbench::Failure;

type Prompt = Editor<Completion, FileHistory>;

/// Opens on the board, with one line that says what to type.
pub(super) fn greet(driver: Driver<'_>) -> Result<(), Exit> {
    let bench = driver.session.bench();
    let rules = bench
        .rules()
        .map(text::state::rules_in_words)
        .unwrap_or_default();
    let left = StateFolder::find().games().next().map(|left| {
        let moves = left
            .script
            .moves
            .iter()
            .filter(|step| matches!(step.kind, StepKind::Move { .. }))
            .count();
        format!(
            "Type `resume` to go on with your last game ({}).",
            counted(moves, "move")
        )
    });
    let greeting = Text::default()
        .line(
            Tone::Strong
                .on(concat!("plywise ", env!("CARGO_PKG_VERSION")))
                .then(format!("  {rules}")),
        )
        .apart(text::report(&bench.report(Vec::new())))
        .apart(text::say(
            "Type a cell such as b2 to move, `help` for more, or `tui` for a board to click.",
        ))
        .prose(Tone::Note, left.unwrap_or_default());
    driver.console.print(&greeting)?;
    converse(driver)
}

pub(super) fn converse(mut driver: Driver<'_>) -> Result<(), Exit> {
    // At a prompt Ctrl-C never ends the program.
    let _held = INTERRUPT.hold();
    let (console, history) = (driver.console, StateFolder::find().history());
    let unusable = |error: ReadlineError| {
        console.complain(&Failure::new(format_args!(
            "Cannot use the terminal: {error}."
        )))
    };
    let mut editor = editor(&history).map_err(unusable)?;
    loop {
        editor.set_helper(Some(Completion {
            state: driver.session.bench().state().clone(),
        }));
        let prompt = match (driver.session.is_asking(), driver.session.is_recording()) {
            (true, _) => "answer> ",
            (false, true) => "recording> ",
            (false, false) => "> ",
        };
        let line = match editor.readline(prompt) {
            Ok(line) => line,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Interrupted) => {
                console.print(&text::aside("To leave, type `quit` or press Ctrl-D."))?;
                continue;
            }
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                console.complain(&Failure::new(
                    "That was not UTF-8 text. Type it again, or set the terminal to UTF-8.",
                ));
                continue;
            }
            Err(error) => return Err(unusable(error)),
        };
        // Appending merges with what other REPLs have written, where saving would overwrite it.
        if editor.add_history_entry(&line).is_ok_and(|added| added)
            && let Err(error) = editor.append_history(&history)
        {
            driver.warn_of_state(&Failure::new(format_args!(
                "Cannot write {}: {error}.",
                history.display()
            )));
        }
        let mut lines = Lines::typed(&line, |prompt| editor.readline(prompt).ok());
        match driver.run_all(&mut lines) {
            Err(Exit::Quit) => return Ok(()),
            Err(Exit::Failed) if lines.has_more() => {
                console.print(&text::aside("The commands after it were not run."))?
            }
            Ok(()) | Err(Exit::Failed) => {}
        }
    }
}

fn editor(history: &Path) -> Result<Prompt, ReadlineError> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .max_history_size(1000)?
        .build();
    let mut editor = Prompt::with_config(config)?;
    // There is none on the first run.
    let _ = editor.load_history(history);
    Ok(editor)
}
