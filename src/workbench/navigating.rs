//! Moving about among a game's lines, annotating them and dropping them.

use super::{Failure, GameEvent, Report, Workbench};
use crate::base::words::{counted, grouped};
use crate::script::Remarks;

/// A game takes no more moves once its whole lines add up to this many.
const MAX_TOTAL_PLIES: usize = 2_000_000;

impl Workbench {
    /// The line being followed, counted from 0.
    pub(crate) fn line(&self) -> usize {
        self.game.line
    }

    /// Without a number, it goes to the end of the line.
    pub(super) fn goto(&mut self, plies: Option<u64>) -> Result<Report, Failure> {
        let length = self.game.variations.line(self.line()).plies();
        let plies = plies.unwrap_or(length as u64);
        if plies > length as u64 {
            return Err(Failure::new(format_args!(
                "This line has {}, so `goto` takes 0 to {length}.",
                counted(length, "move")
            )));
        }
        self.game.go_to(self.line(), plies as usize);
        Ok(self.arrive(GameEvent::WentTo))
    }

    /// Goes to the end of a line, counted from 1.
    pub(super) fn variation(&mut self, number: u64) -> Result<Report, Failure> {
        let line = self.line_numbered(number)?;
        self.game
            .go_to(line, self.game.variations.line(line).plies());
        Ok(self.arrive(GameEvent::WentTo))
    }

    /// If the position goes with the line, the game goes back to the last one that stays.
    pub(super) fn drop_variation(&mut self, number: u64) -> Result<Report, Failure> {
        let dropped = self.line_numbered(number)?;
        let variations = &self.game.variations;
        let others: Vec<usize> = (0..variations.count())
            .filter(|&line| line != dropped)
            .collect();
        let remaining = variations.only(&others);

        let dropped_moves = variations.moves(dropped);
        let (mut line, kept_plies) = remaining.longest_match(&dropped_moves);
        let mut plies = self.stack().plies();
        if self.line() == dropped {
            plies = plies.min(kept_plies);
        } else {
            line = self.line() - usize::from(self.line() > dropped);
        }
        let forgotten = self
            .stack()
            .start()
            .line_names(&dropped_moves)
            .split_off(kept_plies);
        self.game.variations = remaining;
        self.game.go_to(line, plies);
        Ok(self.report(vec![GameEvent::DroppedLine(forgotten)]))
    }

    /// Adds to the remarks on the last of the first `plies` moves, or with none on the game.
    pub(crate) fn annotate(&mut self, plies: usize, remarks: Remarks) {
        self.game.annotate(plies, remarks);
    }

    /// Takes away the note that [`annotate`](Self::annotate) adds to, and gives it.
    pub(crate) fn drop_note(&mut self, plies: usize) -> Option<String> {
        self.game.drop_note(plies)
    }

    /// Takes the words that were last added off a note, and leaves what it said before.
    pub(crate) fn take_back_note(&mut self, plies: usize, added: &str) {
        let note = self.drop_note(plies).unwrap_or_default();
        let earlier = note.strip_suffix(added).unwrap_or(&note).trim_end();
        if !earlier.is_empty() {
            self.annotate(plies, Remarks::of_note(earlier));
        }
    }

    /// The state after a step along a line, with the note on the move that leads to it.
    pub(super) fn arrive(&self, how: GameEvent) -> Report {
        self.report([how].into_iter().chain(self.last_note()).collect())
    }

    pub(crate) fn last_note(&self) -> Option<GameEvent> {
        let last = self.stack().plies().checked_sub(1)?;
        self.game.note(last)?.text().map(GameEvent::Note)
    }

    pub(super) fn check_room_for_moves(&self) -> Result<(), Failure> {
        if self.game.variations.total_plies() < MAX_TOTAL_PLIES {
            return Ok(());
        }
        Err(Failure::new(format_args!(
            "This game's lines add up to {} moves, which is the limit. \
             Type `variation drop N` or `new`.",
            grouped(MAX_TOTAL_PLIES)
        )))
    }

    fn line_numbered(&self, number: u64) -> Result<usize, Failure> {
        match self.game.variations.count() {
            0 => Err(Failure::new(
                "This game has no moves yet, so it has no lines.",
            )),
            count if (1..=count as u64).contains(&number) => Ok(number as usize - 1),
            count => Err(Failure::new(format_args!(
                "There is no line {number}: this game has {}. `variations` shows the numbers.",
                counted(count, "line")
            ))),
        }
    }
}
