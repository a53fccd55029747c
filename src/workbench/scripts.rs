//! From a script to the current game, and back.

use std::sync::Arc;

use super::variations::{NotedMove, Variations};
use super::{CurrentGame, Failure, FileOrigin, Settings, Workbench};
use crate::base::Watch;
use crate::base::words::counted;
use crate::command::{Change, Computer, Request, Setting, SettingName, SettingValues};
use crate::game::{MoveText, Numbering};
use crate::games::State;
use crate::player::Player;
use crate::script::{
    Heading, Mover, Remarks, Script, ScriptError, Step, StepKind, WrittenVariation,
};
use crate::search::Side;
use crate::study::quiz::Question;

impl Workbench {
    /// Where a script starts: its game, or else this one's, on the default settings plus its own.
    pub(crate) fn opening(&self, script: &Script, watch: &Watch) -> Result<Self, ScriptError> {
        // A script without a seed of its own still replays the same way each time.
        let mut settings = Settings::new(0);
        for setting in &script.settings {
            settings.set(setting.clone());
        }
        let in_script = |failure: Failure| ScriptError::new(failure.message);
        let mut viewer = self.clone();
        viewer
            .open_books(&script.rulebooks, watch)
            .map_err(in_script)?;
        let mut game = script.game.as_ref().unwrap_or(self.stack().start()).clone();
        if let Some(named) = game.rule_book() {
            let book = viewer.rule_book(named).map_err(in_script)?;
            book.answer_to(watch);
            game = book.start().into();
        }
        let start = match &script.start {
            Some(text) => read_start(&game, text, settings.first())
                .map_err(|message| ScriptError::new(message).at("`start`"))?,
            None => game.start(settings.first()),
        };
        Ok(Self {
            rule_books: viewer.rule_books,
            cache: Arc::clone(&self.cache),
            ..Self::at(start, settings)
        })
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

    pub(crate) fn forget_heading(&mut self) {
        self.game.heading = Arc::default();
    }

    pub(crate) fn keep_heading_off_pictures(&mut self) {
        self.game.lessons_heading = Arc::clone(&self.game.heading);
    }

    /// The title and the note for a picture.
    pub(crate) fn caption(&self) -> (Option<&str>, Option<&str>) {
        let (all, lessons) = (&self.game.heading, &self.game.lessons_heading);
        let title = all.title.as_deref().filter(|_| all.title != lessons.title);
        let note = all.remarks.note.as_deref().unwrap_or_default();
        let lessons_note = lessons.remarks.note.as_deref().unwrap_or_default();
        let own_note = note.strip_prefix(lessons_note).unwrap_or(note).trim_start();
        (title, Some(own_note).filter(|note| !note.is_empty()))
    }

    /// A question's position, with the search that it asks about.
    pub(crate) fn for_question(&self, question: &Question) -> Self {
        let mut bench = self.clone();
        if question.state != *self.state() {
            bench.game = CurrentGame::new(question.state.clone());
        }
        bench.settings = Settings::new(self.settings.seed());
        for setting in bench.settings_that_differ(&question.player, self.settings.seed()) {
            bench.settings.set(setting);
        }
        bench.settings.set(Setting::Numbering(question.numbering));
        bench.settings.set(Setting::Computer(Computer::None));
        bench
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

    /// The game as `save` writes it.
    pub(crate) fn saved(&self) -> Script {
        // The current line is written whole, and the others branch off from it.
        let mut order = vec![self.line()];
        order.extend((0..self.game.variations.count()).filter(|&line| line != self.line()));
        let lines = self.game.variations.only(&order);

        let mut moves = self.own_steps(&lines, 0);
        let redo = moves.split_off(self.stack().plies());
        self.set_afterword_apart(&mut moves);
        let mut variations = Vec::new();
        for line in 1..lines.count() {
            let kept = lines.line(line);
            let parent = kept.parent.filter(|&parent| parent != 0);
            variations.push(WrittenVariation {
                number: Some(order[line] + 1),
                from: parent.map(|parent| order[parent] + 1),
                after: kept.shared,
                moves: self.own_steps(&lines, line),
            });
        }
        let mut script = Script {
            heading: Heading::clone(&self.game.heading),
            moves,
            redo,
            rulebooks: self.saved_books(Vec::new()),
            variations,
            ..self.bare_script()
        };
        // In some games a move's name is a number, which a reader's setting must not shift.
        if script.steps().any(|step| self.depends_on_numbering(step)) {
            script.numbering = Some(Numbering::FromOne);
        }
        script
    }

    /// A script with no steps yet, that starts just as things stand.
    pub(crate) fn to_record(&self) -> Script {
        let lines = &self.game.variations;
        let mut before = Vec::new();
        for line in 0..lines.count() {
            let kept = lines.line(line);
            if let Some(parent) = kept.parent {
                before.push(variation_step(parent));
                let goto = Change::Goto(Some(kept.shared as u64));
                before.push(change_step(format!("goto {}", kept.shared), goto));
            }
            before.extend(self.own_steps(lines, line));
        }
        if self.line() + 1 < lines.count() {
            before.push(variation_step(self.line()));
        }
        let undone = self.stack().undone().len() as u64;
        if undone > 0 {
            before.push(change_step(
                format!("undo {undone}"),
                Change::Undo(Some(undone)),
            ));
        }
        Script {
            before,
            numbering: Some(Numbering::FromOne),
            ..self.bare_script()
        }
    }

    /// The game and the settings, with no steps.
    fn bare_script(&self) -> Script {
        let start = self.stack().start();
        let mut settings: Vec<Setting> = self.settings.chosen().cloned().collect();
        settings.push(Setting::Seed(self.settings.seed()));
        Script {
            game: Some(start.start(Side::X)),
            start: (!start.is_written_tree()).then(|| start.notation_with_turn()),
            settings,
            ..Script::default()
        }
    }

    /// A step for each move that no older line has.
    fn own_steps(&self, lines: &Variations, line: usize) -> Vec<Step> {
        let kept = lines.line(line);
        let mut state = self
            .stack()
            .start()
            .after_all(&lines.moves(line)[..kept.shared]);
        let mut steps = Vec::new();
        for noted in &kept.own_moves {
            steps.push(self.move_step(&state, noted));
            state = state.after(noted.choice);
        }
        steps
    }

    fn move_step(&self, state: &State, noted: &NotedMove) -> Step {
        let (by, computer_settings) = match noted.note.chosen_by.as_deref() {
            Some((player, seed)) => (Mover::Computer, self.settings_that_differ(player, *seed)),
            None => (Mover::Person, Vec::new()),
        };
        Step {
            kind: StepKind::Move {
                move_text: state.move_text(noted.choice),
                player: None,
                by,
            },
            computer_settings,
            remarks: noted.note.all_remarks(),
            expect: None,
        }
    }

    /// The settings of a player and a seed, where they are not the present ones.
    fn settings_that_differ(&self, player: &Player, seed: u64) -> Vec<Setting> {
        let then = SettingValues {
            seed,
            ..SettingValues::with_player(player.clone())
        };
        let now = SettingValues {
            seed: self.settings.seed(),
            ..SettingValues::with_player(self.player())
        };
        SettingName::all()
            .filter(|name| name.value_in(&then) != name.value_in(&now))
            .map(|name| name.value_in(&then))
            .collect()
    }

    /// A note that came after a file's last move stays after it, for as long as that is the last.
    fn set_afterword_apart(&self, moves: &mut Vec<Step>) {
        let Some(last) = moves.len().checked_sub(1) else {
            return;
        };
        if let Some(note) = self.game.note(last)
            && let Some(afterword) = &note.afterword
        {
            moves[last].remarks = Remarks::clone(&note.remarks);
            moves.push(Step {
                remarks: Remarks::clone(afterword),
                ..StepKind::Nothing.into()
            });
        }
    }

    fn depends_on_numbering(&self, step: &Step) -> bool {
        let is_numbered = |text: &MoveText| {
            self.state()
                .fits_numbering(text, Numbering::FromOne)
                .is_some()
        };
        matches!(&step.kind, StepKind::Move { move_text, .. } if is_numbered(move_text))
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

fn variation_step(line: usize) -> Step {
    let number = line as u64 + 1;
    change_step(format!("variation {number}"), Change::Variation(number))
}

fn change_step(text: String, change: Change) -> Step {
    StepKind::Run(text, Box::new(Request::Change(change))).into()
}
