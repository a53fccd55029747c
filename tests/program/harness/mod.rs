//! Running the real binary: through pipes, on files of cases, and on a pseudo-terminal.

mod browser;
mod cases;
mod paths;
mod sandbox;
#[cfg(unix)]
mod terminal;

pub use browser::run_browser_tests;
pub use cases::{assert_answer, check_cases};
#[cfg(unix)]
pub use paths::binary;
pub use paths::{files_in, manual_pages, project, read_project};
pub use sandbox::{Run, Sandbox, column, last, refusal, text};
#[cfg(unix)]
pub use terminal::{CTRL_C, Terminal, cursor_row};
