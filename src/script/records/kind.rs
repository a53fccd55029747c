//! The kinds of record that are read, each known by its file's extension.

use std::path::Path;

use crate::base::syntax::skip_blanks;

pub(in crate::script) struct RecordKind {
    pub(super) extension: &'static str,
    /// The game's name, as it follows `new`.
    pub(super) game: &'static str,
    /// The game's number in a `GameType` tag.
    pub(super) game_type: &'static str,
    /// Whether any word such as `34-30` is a result, as no move is written so.
    pub(super) has_scores: bool,
    /// The start of a game, to show in a message.
    pub(super) example: &'static str,
}

static KINDS: [RecordKind; 2] = [
    RecordKind {
        extension: "pdn",
        game: "checkers",
        game_type: "21",
        has_scores: false,
        example: "1. 11-15 23-19",
    },
    RecordKind {
        extension: "pgn",
        game: "othello",
        game_type: "50",
        has_scores: true,
        example: "1. F5 D6",
    },
];

/// Whether other programs would take a file of this name for a record.
pub(crate) fn is_named_like_a_record(file: &str) -> bool {
    let extension = Path::new(file).extension().unwrap_or_default();
    KINDS
        .iter()
        .any(|kind| extension.eq_ignore_ascii_case(kind.extension))
}

impl RecordKind {
    /// `save` writes JSON whatever the file is called, and that is no record.
    pub(in crate::script) fn of(extension: &str, text: &str) -> Option<&'static Self> {
        let inside = skip_blanks(text).strip_prefix('{').unwrap_or_default();
        let is_json = skip_blanks(inside).starts_with("\"format\"");
        let kind = KINDS.iter().find(|kind| kind.extension == extension)?;
        (!is_json).then_some(kind)
    }
}
