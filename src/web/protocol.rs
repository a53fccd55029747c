//! What passes between the page's JavaScript and its session, as JSON. `assets/protocol.d.ts` has
//! the same types.

use serde::{Deserialize, Serialize};

use super::link::{Handout, RecordedFile};
use super::menus::Menus;
use super::page_view::{GameShown, PageView};
use super::transcript::Block;

/// What a worker starts with.
#[derive(Deserialize)]
pub(super) struct Opening {
    /// The last [`Update::Snapshot`] of this tab, if there was one.
    pub snapshot: Option<String>,

    pub reason: Reason,
}

/// Why a worker starts.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Reason {
    Loaded,
    /// The person pressed Stop, which ends the worker.
    Stopped,
    /// The person pressed Stop while a lesson or a recording was being brought back.
    StoppedAgain,
    Crashed,
}

/// What a person does.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum PageAction {
    /// What was typed in the command box. Only the transcript answers it.
    Line(String),
    /// What a button or a form stands for. Each line is one command, whatever signs it holds.
    Press(String),
    /// A click on the board.
    Square(usize),
    /// The part of the page's address after `#`.
    Link(String),
    /// Asks for [`Update::Handout`]. It comes with the tab's last recording.
    Share(Option<RecordedFile>),
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub(super) enum Update {
    /// The style sheet of the board and the tree.
    Style(String),
    Menus(Menus),
    /// A line as it was typed, after its prompt.
    Echo(String),
    Answer(Vec<Block>),
    Progress(String),
    /// What to show until the computer has moved.
    Thinking(GameShown),
    View(Box<PageView>),
    /// What brings this tab back after a reload or a stop.
    Snapshot(String),
    /// A game to keep for `resume`, in place of its last version.
    KeepGame {
        text: String,
        replaces: Option<String>,
    },
    /// A file to keep, so that `load` finds it.
    KeepFile {
        name: String,
        text: String,
    },
    RecordingBegins,
    /// A lesson that is being recorded, or has just been, to keep beyond this tab.
    Recording {
        name: String,
        text: String,
        is_finished: bool,
    },
    Download {
        name: String,
        text: String,
    },
    /// Asks for a file, which this command will then open.
    PickFile(&'static str),
    Handout(Handout),
    Focus(Pane),
    ClearTranscript,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Pane {
    Board,
    Tree,
}
