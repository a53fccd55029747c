//! What passes between a session and its front end.

use std::path::PathBuf;

use crate::study::trace::Trace;
use crate::view::Text;
use crate::workbench::{Failure, Report};

/// What a front end can ask of its user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interaction {
    /// The commands come from a program. What a person would be asked about is refused, and
    /// nothing is autosaved.
    Unattended,
    /// A person types lines.
    Lines,
    /// A person types lines, sets the pace of a replay, and steps through a trace with single keys.
    LinesAndKeys,
    /// A person in a browser. A replay waits at each step, and a download replaces no file.
    Browser,
}

/// What a front end gives a session.
#[derive(Debug)]
pub(crate) enum Input {
    /// What was typed or pasted at a prompt. It may be several lines.
    Typed(String),
    /// One command from a button or a form. Its `;` and `#` are text, and no more of it will come.
    Whole(String),
    /// Whole lines from a pipe. Here an empty line ends a board.
    Piped(String),
    /// Commands from a link, which anyone may have written.
    Linked(String),
    /// The line that was asked for will not come.
    NoLine,
    /// Go on with what was begun.
    Continue,
    /// Replay a file or lesson that was named outside the session.
    Replay(PathBuf),
    /// Give up what was begun, and the commands after it, for this reason.
    Abort(Failure),
}

/// What a session gives back for each input.
#[derive(Debug)]
pub(crate) struct Reply {
    pub messages: Vec<Message>,
    pub awaiting: Awaiting,
}

/// Something to show.
#[derive(Debug)]
pub(crate) enum Message {
    /// A command's answer, to show as text or as JSON.
    Answer(Report),
    /// Words for a person. A program that reads JSON gets none.
    Prose(Text),
    /// The answer of one step of a replay. Like prose, it is only for a person.
    ReplayStep(Report),
    /// A replay is over. A person gets the text, and a program the game.
    ReplayEnded { text: Text, game: Report },
    /// Why a yes or no is asked for, what a recording leaves out, or that an answer is wrong.
    Warning(Text),
    /// From now on the game is not autosaved.
    AutosaveFailed(Failure),
    /// A command failed, and those after it were dropped.
    Failure(Failure),
}

/// What a session needs next.
#[derive(Debug)]
pub(crate) enum Awaiting {
    /// Or whatever else the mode takes, such as the answer to a quiz.
    Command,
    YesOrNo,
    MoreOfBoard,
    /// The front end shows this until the person leaves it, then sends [`Input::Continue`].
    FullScreen(FullScreen),
    /// [`Input::Continue`], to go on with the same command under the same time limit.
    RestOfCommand,
    /// [`Input::Continue`], to run the next of the commands already given.
    NextCommand,
    /// The person has quit.
    Nothing,
}

/// A view that takes the whole screen and reads its own keys.
#[derive(Debug)]
pub(crate) enum FullScreen {
    ClickableBoard,
    /// It may end with [`Input::Typed`] instead, for a command that goes to the selected node.
    Explorer,
    Trace(Box<Trace>),
}
