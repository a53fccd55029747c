//! The games that have records, and how each one's are written.

use std::path::Path;

use crate::games::{State, read_game};

pub(in crate::script) struct RecordKind {
    pub(super) extension: &'static str,
    /// The game's name, as it follows `new`.
    pub(super) game: &'static str,
    /// The game's number in a `GameType` tag.
    pub(super) game_type: &'static str,
    /// The tags that name X's player and O's.
    pub(super) players: [&'static str; 2],
    /// What the sides share, where a result is a score such as `34-30`. No move is then written so.
    pub(super) points: Option<i32>,
    /// A position as the `FEN` tag has it.
    pub(super) fen: fn(&State) -> String,
    /// The start of a game, to show in a message.
    pub(super) example: &'static str,
}

pub(super) static KINDS: [RecordKind; 3] = [
    RecordKind {
        extension: "pdn",
        game: "checkers",
        game_type: "21",
        players: ["Black", "White"],
        points: None,
        fen: |state| state.notation(),
        example: "1. 11-15 23-19",
    },
    RecordKind {
        extension: "pgn",
        game: "othello",
        game_type: "50",
        players: ["Black", "White"],
        points: Some(64),
        fen: State::notation_with_turn,
        example: "1. F5 D6",
    },
    RecordKind {
        extension: "pgn",
        game: "chess",
        game_type: "0",
        players: ["White", "Black"],
        points: None,
        fen: State::notation_with_turn,
        example: "1. e4 e5",
    },
];

/// Whether other programs would take a file of this name for a record.
pub(crate) fn is_named_like_a_record(file: &str) -> bool {
    let extension = Path::new(file).extension().unwrap_or_default();
    RecordKind::with_extension(&extension.to_string_lossy()).is_some()
}

impl RecordKind {
    pub(in crate::script) fn with_extension(extension: &str) -> Option<&'static Self> {
        let mut kinds = KINDS.iter();
        kinds.find(|kind| kind.extension.eq_ignore_ascii_case(extension))
    }

    pub(super) fn of_game(game: &State) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.game == game.game_name())
    }

    pub(super) fn is_pdn(&self) -> bool {
        self.extension == "pdn"
    }

    pub(super) fn is_chess(&self) -> bool {
        self.game == "chess"
    }

    /// The number that a game's first move has. A FEN of chess ends with it.
    pub(super) fn first_move_number(&self, start: &State) -> usize {
        let fen = (self.fen)(start);
        let last_field = fen.rsplit(' ').next().filter(|_| self.is_chess());
        last_field.and_then(|field| field.parse().ok()).unwrap_or(1)
    }

    pub(super) fn opening(&self) -> State {
        let game = read_game(self.game).expect("each kind names a game");
        game.state().clone()
    }
}
