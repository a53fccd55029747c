//! From a script to the current game.

use std::sync::Arc;

use super::{Failure, FileOrigin, Settings, Workbench};
use crate::base::words::counted;
use crate::command::{Setting, SettingValues};
use crate::games::State;
use crate::script::{Heading, Remarks, Script, ScriptError};
use crate::search::Side;

impl Workbench {
    /// Where a script starts: its game, or else this one's, on the default settings plus its own.
    pub(crate) fn opening(&self, script: &Script) -> Result<Self, ScriptError> {
        // A script without a seed of its own still replays the same way each time.
        let mut settings = Settings::new(0);
        for setting in &script.settings {
            settings.set(setting.clone());
        }
        let game = script.game.as_ref().unwrap_or(self.stack().start());
        let start = match &script.start {
            Some(text) => read_start(game, text, settings.first())
                .map_err(|message| ScriptError::new(message).at("`start`"))?,
            None => game.start(settings.first()),
        };
        Ok(Self::at(start, settings))
    }

    /// Keeps what a file said before its first move and after its last.
    pub(crate) fn keep_remarks_around(&mut self, heading: Heading, afterword: Remarks) {
        self.game.heading = Arc::new(heading);
        let plies = self.stack().plies();
        if afterword.is_empty() {
            return;
        }
        // A step that is only a note can have no keys of people's own.
        if plies > 0 && afterword.extra.is_empty() {
            let note = self.game.variations.note_mut(self.line(), plies - 1);
            note.afterword = Some(Arc::new(afterword));
        } else {
            self.annotate(plies, afterword);
        }
    }

    /// Notes the settings in which the computer that chose the last move differed from this one.
    pub(crate) fn set_last_chooser(&mut self, differences: &[Setting]) {
        let mut values = SettingValues::with_player(self.player());
        values.seed = self.settings.seed();
        for setting in differences {
            setting.store_in(&mut values);
        }
        if let Some(last) = self.stack().plies().checked_sub(1) {
            let note = self.game.variations.note_mut(self.line(), last);
            note.chosen_by = Some(Arc::new((values.player, values.seed)));
        }
    }

    /// Goes to the position after the first `plies` moves of a line.
    pub(crate) fn go_to(&mut self, line: usize, plies: usize) -> Result<(), Failure> {
        let length = self.game.variations.line(line).plies();
        if plies > length {
            return Err(Failure::new(format_args!(
                "It cannot branch off after move {plies} of a line that has {}. Correct `after`.",
                counted(length, "move")
            )));
        }
        self.game.go_to(line, plies);
        Ok(())
    }

    /// Numbers these lines in this order, after any others. Of a line that is named twice, the
    /// first place counts.
    pub(crate) fn reorder_lines(&mut self, lines: &[usize]) {
        let mut order: Vec<usize> = (0..self.game.variations.count()).collect();
        let mut places = vec![None; order.len().max(1)];
        for (place, &line) in lines.iter().enumerate() {
            places[line].get_or_insert(place);
        }
        order.sort_by_key(|&line| places[line]);
        self.game.variations = self.game.variations.only(&order);
        self.game.line = order
            .iter()
            .position(|&line| line == self.line())
            .unwrap_or(0);
    }

    /// Takes the settings that a replay of [`to_record`](Self::to_record) has, so that from here
    /// the two run alike.
    pub(crate) fn take_settings_of(&mut self, replayed: &Self) {
        self.settings = replayed.settings.clone();
    }

    /// The file that this game was loaded from or saved to.
    pub(crate) fn origin(&self) -> Option<FileOrigin> {
        let (mut origin, lines_in_file) = self.game.origin.clone()?;
        if !self.game.variations.includes(&lines_in_file) {
            origin
                .unkept
                .get_or_insert("moves that this game no longer has");
        }
        Some(origin)
    }

    pub(crate) fn set_origin(&mut self, origin: FileOrigin) {
        self.game.origin = Some((origin, self.game.variations.clone()));
    }
}

/// The position that a script's `start` gives: a board, or only the side that begins.
fn read_start(game: &State, text: &str, first: Side) -> Result<State, String> {
    if game.is_written_tree() {
        return Err("A board needs a board game. Add `game`.".into());
    }
    if let Some(first) = Side::named(text.trim()) {
        return Ok(game.start(first));
    }
    let opening = game.start(first);
    opening
        .setup(text, first)
        .map_err(|error| error.to_string())
}
