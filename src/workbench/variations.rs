//! All the lines that have been played in a game.
//!
//! A line holds only the moves that no older line has. The moves before those it shares with its
//! parent. So each move, with its notes, is kept once.

use std::collections::BTreeMap;
use std::sync::Arc;

use rpds::VectorSync;

use crate::game::Move;
use crate::player::Player;
use crate::script::Remarks;

/// Lines are counted from 0, the oldest first. There is always one, which may have no moves.
/// A clone shares all that it does not change, so a recording can keep one for every step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variations {
    lines: VectorSync<KeptLine>,
    /// The lengths of the whole lines, added up.
    total_plies: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KeptLine {
    /// The oldest line that leads to where this one branches off. The first line has none.
    pub parent: Option<usize>,
    /// How many moves it shares with its parent.
    pub shared: usize,
    pub own_moves: Vec<NotedMove>,
    /// The lines whose parent it is, by how many moves they share and their first own move.
    children: BTreeMap<(usize, Move), usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NotedMove {
    pub choice: Move,
    pub note: MoveNote,
}

impl KeptLine {
    pub(crate) fn plies(&self) -> usize {
        self.shared + self.own_moves.len()
    }

    /// The lines that branch off after so many moves, the oldest first.
    pub(crate) fn children_after(&self, plies: usize) -> Vec<usize> {
        let here = self.children.range((plies, Move(0))..(plies + 1, Move(0)));
        let mut children: Vec<usize> = here.map(|(_, &child)| child).collect();
        children.sort_unstable();
        children
    }
}

impl Default for Variations {
    fn default() -> Self {
        Self {
            lines: VectorSync::new_sync().push_back(KeptLine::default()),
            total_plies: 0,
        }
    }
}

impl Variations {
    /// How many lines have moves.
    pub(crate) fn count(&self) -> usize {
        if self.total_plies == 0 {
            0
        } else {
            self.lines.len()
        }
    }

    pub(super) fn total_plies(&self) -> usize {
        self.total_plies
    }

    pub(crate) fn line(&self, line: usize) -> &KeptLine {
        &self.lines[line]
    }

    /// The oldest line that begins with the same `plies` moves as this one.
    pub(crate) fn oldest_through(&self, mut line: usize, plies: usize) -> usize {
        while let Some(parent) = self.lines[line].parent
            && plies <= self.lines[line].shared
        {
            line = parent;
        }
        line
    }

    /// A line's move at this ply, counted from 0.
    pub(crate) fn move_at(&self, line: usize, ply: usize) -> Option<&NotedMove> {
        let owner = &self.lines[self.oldest_through(line, ply + 1)];
        owner.own_moves.get(ply - owner.shared)
    }

    pub(super) fn note_mut(&mut self, line: usize, ply: usize) -> &mut MoveNote {
        let owner = self.oldest_through(line, ply + 1);
        let owner = &mut self.lines[owner];
        &mut owner.own_moves[ply - owner.shared].note
    }

    /// A line's moves from the start of the game.
    pub(crate) fn noted_moves(&self, line: usize) -> Vec<&NotedMove> {
        let mut last_first = Vec::new();
        let mut end = self.lines[line].plies();
        let mut next = Some(line);
        while let Some(line) = next {
            let kept = &self.lines[line];
            last_first.extend(kept.own_moves[..end - kept.shared].iter().rev());
            end = kept.shared;
            next = kept.parent;
        }
        last_first.reverse();
        last_first
    }

    pub(crate) fn moves(&self, line: usize) -> Vec<Move> {
        let noted = self.noted_moves(line).into_iter();
        noted.map(|noted| noted.choice).collect()
    }

    /// The line that has this move after the first `plies` moves of `line`. It is `line` itself
    /// where that will do, and else the oldest.
    fn follow(&self, line: usize, plies: usize, choice: Move) -> Option<usize> {
        let oldest = self.oldest_through(line, plies);
        for candidate in [line, oldest] {
            if self.move_at(candidate, plies)?.choice == choice {
                return Some(candidate);
            }
        }
        self.lines[oldest].children.get(&(plies, choice)).copied()
    }

    /// Plays a move after the first `plies` moves of a line, and gives the line that has it.
    pub(super) fn play(&mut self, line: usize, plies: usize, choice: Move) -> usize {
        if let Some(known) = self.follow(line, plies, choice) {
            return known;
        }
        let is_at_end = plies == self.lines[line].plies();
        let line = if is_at_end {
            line
        } else {
            self.branch_off(line, plies, choice)
        };
        let note = MoveNote::default();
        self.lines[line].own_moves.push(NotedMove { choice, note });
        self.total_plies += 1;
        line
    }

    /// Adds a line with no moves of its own yet.
    fn branch_off(&mut self, line: usize, shared: usize, first_move: Move) -> usize {
        let parent = self.oldest_through(line, shared);
        let child = self.lines.len();
        self.lines[parent]
            .children
            .insert((shared, first_move), child);
        self.lines.push_back_mut(KeptLine {
            parent: Some(parent),
            shared,
            ..KeptLine::default()
        });
        self.total_plies += shared;
        child
    }

    /// Just these lines, as if they had been played in this order. None may be there twice.
    pub(super) fn only(&self, lines: &[usize]) -> Self {
        let mut rebuilt = Self::default();
        for &old in lines {
            let mut new = 0;
            for (ply, noted) in self.noted_moves(old).into_iter().enumerate() {
                new = rebuilt.play(new, ply, noted.choice);
                rebuilt.note_mut(new, ply).clone_from(&noted.note);
            }
        }
        rebuilt
    }

    /// The oldest of the lines that go furthest along these moves, and how far that is.
    pub(super) fn longest_match(&self, moves: &[Move]) -> (usize, usize) {
        let mut line = 0;
        for (ply, &choice) in moves.iter().enumerate() {
            match self.follow(line, ply, choice) {
                Some(next) => line = next,
                None => return (line, ply),
            }
        }
        (line, moves.len())
    }

    /// Whether every line of `other` is here, whole or as the start of a longer one.
    pub(super) fn includes(&self, other: &Self) -> bool {
        (0..other.count()).all(|line| {
            let (_, plies) = self.longest_match(&other.moves(line));
            plies == other.line(line).plies()
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MoveNote {
    /// The player and the seed that chose it, if the computer did.
    pub(super) chosen_by: Option<Arc<(Player, u64)>>,
    pub(super) remarks: Arc<Remarks>,
    /// What a file that ended with this move said after it.
    pub(super) afterword: Option<Arc<Remarks>>,
}

impl MoveNote {
    pub(super) fn all_remarks(&self) -> Remarks {
        let mut remarks = Remarks::clone(&self.remarks);
        if let Some(afterword) = &self.afterword {
            remarks.append(Remarks::clone(afterword));
        }
        remarks
    }

    /// The words for a person to read.
    pub(crate) fn text(&self) -> Option<String> {
        self.all_remarks().note
    }

    /// Takes the words away. People's own keys stay.
    pub(super) fn take_text(&mut self) -> Option<String> {
        let mut remarks = self.all_remarks();
        let text = remarks.note.take();
        self.remarks = Arc::new(remarks);
        self.afterword = None;
        text
    }
}
