//! A game with all that belongs to it.

use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use super::variations::{MoveNote, Variations};
use crate::game::Move;
use crate::games::{MoveStack, State};
use crate::player::Player;
use crate::script::{Heading, Remarks};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct CurrentGame {
    pub variations: Variations,
    /// Which of the variations is being followed.
    pub line: usize,
    /// That line's moves: those played, and those that `redo` plays.
    pub stack: MoveStack,
    pub heading: Arc<Heading>,
    /// The game's file, and the lines that are in it.
    pub origin: Option<(FileOrigin, Variations)>,
    /// What the game was when `load` or `replay` brought it.
    pub as_opened: Option<(Variations, Arc<Heading>)>,
    /// The part of the heading that a lesson brought. On a worksheet it could give the answer away.
    pub lessons_heading: Arc<Heading>,
}

impl CurrentGame {
    pub(super) fn new(start: State) -> Self {
        Self {
            variations: Variations::default(),
            line: 0,
            stack: MoveStack::new(start),
            heading: Arc::default(),
            origin: None,
            as_opened: None,
            lessons_heading: Arc::default(),
        }
    }

    /// Goes along the line that has this move, or starts one.
    pub(super) fn play(&mut self, choice: Move, chosen_by: Option<(Player, u64)>) {
        let ply = self.stack.plies();
        self.line = self.variations.play(self.line, ply, choice);
        if let Some(chosen_by) = chosen_by {
            self.variations.note_mut(self.line, ply).chosen_by = Some(Arc::new(chosen_by));
        }
        self.stack.play(choice);
        if self.variations.line(self.line).plies() > ply + 1 {
            self.stack
                .set_undone(&self.variations.moves(self.line)[ply + 1..]);
        }
    }

    /// Goes to the position after the first `plies` moves of a line.
    pub(super) fn go_to(&mut self, line: usize, plies: usize) {
        self.line = line;
        self.stack = MoveStack::new(self.stack.start().clone());
        self.stack.set_undone(&self.variations.moves(line));
        for _ in 0..plies {
            self.stack.redo();
        }
    }

    /// The note beside a move of the current line, counted from 0.
    pub(super) fn note(&self, ply: usize) -> Option<&MoveNote> {
        Some(&self.variations.move_at(self.line, ply)?.note)
    }

    /// Adds remarks to the last of the first `plies` moves, or with no moves to the heading.
    pub(super) fn annotate(&mut self, plies: usize, remarks: Remarks) {
        let Some(ply) = plies.checked_sub(1) else {
            return Arc::make_mut(&mut self.heading).remarks.append(remarks);
        };
        let note = self.variations.note_mut(self.line, ply);
        Arc::make_mut(&mut note.remarks).append(remarks);
    }

    /// Takes away the note that [`annotate`](Self::annotate) adds to, and gives it.
    pub(super) fn drop_note(&mut self, plies: usize) -> Option<String> {
        match plies.checked_sub(1) {
            Some(ply) => self.variations.note_mut(self.line, ply).take_text(),
            None => Arc::make_mut(&mut self.heading).remarks.note.take(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        let has_note = self.heading.remarks.note.is_some();
        self.variations.count() == 0 && !has_note && self.stack.start().is_opening()
    }

    pub(super) fn is_as_opened(&self) -> bool {
        let opened = self.as_opened.as_ref();
        opened.is_some_and(|(lines, heading)| *lines == self.variations && *heading == self.heading)
    }

    /// Whether the two have the same position, lines and remarks.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.stack == other.stack
            && self.heading == other.heading
            && self.annotated_moves() == other.annotated_moves()
    }

    fn annotated_moves(&self) -> Vec<(usize, Move, Remarks)> {
        let mut moves = Vec::new();
        for line in 0..self.variations.count() {
            let kept = self.variations.line(line);
            for noted in &kept.own_moves {
                moves.push((kept.shared, noted.choice, noted.note.all_remarks()));
            }
        }
        moves
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileOrigin {
    /// The canonical path.
    pub path: PathBuf,
    /// A hash of what the file held then.
    digest: u64,
    /// What the file holds that `save` would drop, such as `comments`.
    pub unkept: Option<&'static str>,
}

impl FileOrigin {
    pub(crate) fn new(path: PathBuf, content: &[u8]) -> Self {
        Self {
            path,
            digest: digest(content),
            unkept: None,
        }
    }

    pub(crate) fn held(&self, content: &[u8]) -> bool {
        self.digest == digest(content)
    }
}

fn digest(content: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    hasher.finish()
}
