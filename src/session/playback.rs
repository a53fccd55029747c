//! A script being played, a step at a time, on a workbench of its own.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use super::files::{self, OpenedScript};
use crate::base::words::excerpt;
use crate::base::{Stop, Watch};
use crate::command::{Change, Request, Setting};
use crate::game::{MoveText, Numbering};
use crate::games::State;
use crate::script::{Remarks, Script, ScriptError, Step, StepKind, check_expectation};
use crate::search::Side;
use crate::view::{Text, json, text};
use crate::workbench::{Context, Failure, GameEvent, Report, Source, Workbench};

/// Cheap to clone, which is how a lesson steps back.
#[derive(Clone)]
pub(crate) struct Playback {
    opened: Arc<OpenedScript>,
    bench: Workbench,
    /// How numbers count, unless the script itself says.
    default_numbering: Numbering,
    steps_done: usize,
    /// Remarks on steps that made no move. They are kept with the next move.
    loose_remarks: Arc<Remarks>,
}

impl Playback {
    /// Prepares the game. `viewer` supplies the game and the numbering if the script has none.
    pub(crate) fn start(
        mut opened: OpenedScript,
        viewer: &Workbench,
        watch: &Watch,
    ) -> Result<Self, Failure> {
        let script = &opened.script;
        let in_file = |error: ScriptError| Failure::new(error.in_file(&opened.name));
        let bench = viewer.opening(script, watch).map_err(in_file)?;
        let stated_numbering = script
            .numbering
            .or(bench.settings().chosen_numbering())
            .or(viewer.settings().chosen_numbering());
        let default_numbering = match stated_numbering {
            Some(numbering) => numbering,
            None => infer_numbering(script, bench.state()).map_err(in_file)?,
        };
        opened
            .script
            .split_transcripts(bench.state())
            .map_err(in_file)?;
        opened
            .script
            .settle_short_moves(bench.state())
            .map_err(in_file)?;
        let opened = Arc::new(opened);
        let mut playback = Self {
            opened: Arc::clone(&opened),
            bench,
            default_numbering,
            steps_done: 0,
            loose_remarks: Arc::default(),
        };
        for (step, number) in opened.script.before.iter().zip(1..) {
            playback
                .perform_if_change(step, watch)
                .map_err(|failure| playback.locate(&failure, "`before`, ", number, step))?;
        }
        Ok(playback)
    }

    pub(crate) fn opened(&self) -> &OpenedScript {
        &self.opened
    }

    pub(crate) fn bench(&self) -> &Workbench {
        &self.bench
    }

    pub(super) fn steps_done(&self) -> usize {
        self.steps_done
    }

    pub(super) fn steps_left(&self) -> &[Step] {
        &self.script().moves[self.steps_done..]
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.next_step().is_none()
    }

    /// The title, the note, and a word if the game had to be assumed.
    pub(crate) fn introduction(&self) -> Vec<GameEvent> {
        let mut events = vec![GameEvent::Opened(self.script().heading.clone())];
        if self.script().game.is_none() {
            events.push(GameEvent::GameAssumed);
        }
        events
    }

    /// The introduction and the board, to show before the first step.
    pub(crate) fn opening(&self) -> Text {
        text::report(&self.bench.report(self.introduction()))
    }

    /// The next step's number and note.
    pub(crate) fn announcement(&self) -> Text {
        let steps = self.script().moves.len();
        self.next_step()
            .map(|step| text::replay::announce(step, self.steps_done + 1, steps))
            .unwrap_or_default()
    }

    /// The next step's command, as if it were typed.
    pub(crate) fn echo(&self) -> Text {
        self.next_step().map(text::replay::echo).unwrap_or_default()
    }

    /// Runs the next step and checks its `expect`. A step that is only a note has no report.
    pub(crate) fn step(&mut self, watch: &Watch) -> Result<Option<Report>, Failure> {
        let opened = Arc::clone(&self.opened);
        let Some(step) = opened.script.moves.get(self.steps_done) else {
            return Ok(None);
        };
        let report = self
            .perform_and_check(step, watch)
            .map_err(|failure| self.locate(&failure, "", self.steps_done + 1, step))?;
        self.steps_done += 1;
        Ok(report)
    }

    /// Runs only the steps that change the state, checks no `expect`, and finishes.
    pub(super) fn skip_to_end(mut self, watch: &Watch) -> Result<Workbench, Failure> {
        let opened = Arc::clone(&self.opened);
        while let Some(step) = opened.script.moves.get(self.steps_done) {
            self.perform_if_change(step, watch)
                .map_err(|failure| self.locate(&failure, "", self.steps_done + 1, step))?;
            self.steps_done += 1;
        }
        self.finish(watch)
    }

    /// The workbench as the steps so far leave it.
    pub(crate) fn finish(mut self, watch: &Watch) -> Result<Workbench, Failure> {
        let afterword = self.take_loose_remarks();
        self.bench
            .keep_remarks_around(self.script().heading.clone(), afterword);
        if self.is_at_end() {
            self.add_other_lines(watch)?;
        }
        if let Some(mut origin) = self.opened.origin.clone() {
            if !self.is_at_end() {
                origin.unkept = Some("steps that were not replayed");
            }
            self.bench.set_origin(origin);
        }
        Ok(self.bench)
    }

    fn script(&self) -> &Script {
        &self.opened.script
    }

    fn next_step(&self) -> Option<&Step> {
        self.steps_left().first()
    }

    fn perform_and_check(&mut self, step: &Step, watch: &Watch) -> Result<Option<Report>, Failure> {
        let report = self.perform(step, watch)?;
        if let Some(expected) = &step.expect {
            let actual = match &report {
                Some(report) => json::answer(report),
                None => json::answer(&self.bench.report(Vec::new())),
            };
            check_expectation(expected, &actual).map_err(Failure::new)?;
        }
        Ok(report)
    }

    fn perform_if_change(&mut self, step: &Step, watch: &Watch) -> Result<(), Failure> {
        if let StepKind::Run(_, request) = &step.kind
            && let Request::Query(_) = **request
        {
            self.keep_remarks(step);
        } else {
            self.perform(step, watch)?;
        }
        Ok(())
    }

    fn perform(&mut self, step: &Step, watch: &Watch) -> Result<Option<Report>, Failure> {
        watch.tick(0)?;
        let context = self.context(watch);
        self.bench.answer_to(watch);
        let report = match &step.kind {
            StepKind::Move {
                move_text,
                player,
                by,
            } => {
                if let Some(player) = player {
                    self.check_turn(*player)?;
                }
                Some(self.bench.make_move(move_text, *by, &context)?)
            }
            StepKind::Run(_, request) => Some(self.bench.run(request, &context)?),
            StepKind::Nothing => None,
        };
        if let Some(report) = &report {
            ask_for_all_shown(report, &self.bench, watch)?;
        }
        if !step.computer_settings.is_empty() {
            self.bench.set_last_chooser(&step.computer_settings);
        }
        self.keep_remarks(step);
        Ok(report)
    }

    /// Refuses a move that the script gives to the side whose turn it is not.
    fn check_turn(&self, side: Side) -> Result<(), Failure> {
        let state = self.bench.state();
        // A forced pass may have been left out.
        if side == state.turn() || state.is_over() || state.forced_pass().is_some() {
            return Ok(());
        }
        let mover = state.side_name(state.turn());
        let player = state.side_name(side);
        let mut message = format!("It is {mover}'s turn, not {player}'s. Look for a missing move.");
        if state.is_opening() {
            message += &format!(r#" If {player} began, add "start": "{player}"."#);
        }
        Err(Failure::new(message))
    }

    /// Gives a step's remarks to the move that it made, or else to the next one, so that `save`
    /// writes them again.
    fn keep_remarks(&mut self, step: &Step) {
        if !step.remarks.is_empty() {
            Arc::make_mut(&mut self.loose_remarks).append(step.remarks.clone());
        }
        let has_moved = match &step.kind {
            StepKind::Move { .. } => true,
            StepKind::Run(_, request) => {
                matches!(**request, Request::Change(Change::Go | Change::Line(_)))
            }
            StepKind::Nothing => false,
        };
        if has_moved && !self.loose_remarks.is_empty() {
            let remarks = self.take_loose_remarks();
            self.bench.annotate(self.bench.stack().plies(), remarks);
        }
    }

    fn take_loose_remarks(&mut self) -> Remarks {
        Arc::unwrap_or_clone(mem::take(&mut self.loose_remarks))
    }

    fn context<'a>(&self, watch: &'a Watch) -> Context<'a> {
        let numbering = self
            .script()
            .numbering
            .or(self.bench.settings().chosen_numbering())
            .unwrap_or(self.default_numbering);
        Context {
            watch,
            source: Source::Script(numbering),
        }
    }

    /// The failure, with the file, the list and the step where it happened.
    fn locate(&self, failure: &Failure, list: &str, number: usize, step: &Step) -> Failure {
        let place = match &step.kind {
            StepKind::Move { .. } => format!("{list}move {number}"),
            StepKind::Run(command, _) => format!("{list}step {number} (`{}`)", excerpt(command)),
            StepKind::Nothing => format!("{list}step {number}"),
        };
        self.failure_at(failure, &place)
    }

    fn failure_at(&self, failure: &Failure, place: &str) -> Failure {
        let error = ScriptError::new(&failure.message).at(place);
        Failure::new(error.in_file(&self.opened.name))
    }

    /// Plays the script's `redo` moves and its variations, and comes back.
    fn add_other_lines(&mut self, watch: &Watch) -> Result<(), Failure> {
        let opened = Arc::clone(&self.opened);
        let script = &opened.script;
        let plies = self.bench.stack().plies();
        self.play_moves(&script.redo, "`redo`, ", watch)?;
        let main_line = self.bench.line();

        let mut numbered = BTreeMap::new();
        let mut unnumbered = vec![main_line];
        for (variation, place) in script.variations.iter().zip(1..) {
            watch.tick(0)?;
            let list = format!("variation {}", variation.number.unwrap_or(place));
            let parent = variation.from.and_then(|from| numbered.get(&from).copied());
            self.bench
                .go_to(parent.unwrap_or(main_line), variation.after)
                .map_err(|failure| self.failure_at(&failure, &list))?;
            self.play_moves(&variation.moves, &format!("{list}, "), watch)?;
            if let Some(number) = variation.number {
                numbered.insert(number, self.bench.line());
            } else {
                unnumbered.push(self.bench.line());
            }
        }
        self.bench.go_to(main_line, plies)?;

        if !script.variations.is_empty() {
            let mut order = unnumbered;
            for (number, line) in numbered {
                order.insert((number - 1).min(order.len()), line);
            }
            self.bench.reorder_lines(&order);
        }
        Ok(())
    }

    /// Plays a list that may hold only moves. `list` names it in a message.
    fn play_moves(&mut self, steps: &[Step], list: &str, watch: &Watch) -> Result<(), Failure> {
        for (step, number) in steps.iter().zip(1..) {
            let result = match step.kind {
                StepKind::Move { .. } => self.perform(step, watch),
                _ => Err(Failure::new("This list holds only moves. Remove the step.")),
            };
            result.map_err(|failure| self.locate(&failure, list, number, step))?;
        }
        Ok(())
    }
}

/// The workbench of a game that this program saved.
pub(crate) fn open_saved(game: &str, watch: &Watch) -> Result<Workbench, Failure> {
    let opened = files::open_kept(game, watch)?;
    Playback::start(opened, &Workbench::new(0), watch)?.skip_to_end(watch)
}

/// The one numbering that keeps the moves on the board. The script begins at `start`.
fn infer_numbering(script: &Script, start: &State) -> Result<Numbering, ScriptError> {
    let from_zero = moves_that_fit(script, start, Numbering::FromZero);
    let from_one = moves_that_fit(script, start, Numbering::FromOne);
    let all_fit_both_ways = !from_zero.contains(&false) && !from_one.contains(&false);
    if all_fit_both_ways && !from_zero.is_empty() {
        return Err(ScriptError::new(
            "The numbers could count from 0 or from 1. Add \"numbering\": 0 or \"numbering\": 1 \
             to the file, or use --numbering or `set numbering`.",
        ));
    }
    // Where both fail, the one that fails later points at the real mistake.
    let before_failure = |fits: &[bool]| fits.iter().take_while(|&&fits| fits).count();
    if before_failure(&from_zero) > before_failure(&from_one) {
        Ok(Numbering::FromZero)
    } else {
        Ok(Numbering::FromOne)
    }
}

/// For each move that is written in numbers, whether this numbering puts it on the board.
fn moves_that_fit(script: &Script, start: &State, numbering: Numbering) -> Vec<bool> {
    let mut game = start.clone();
    let mut fits = Vec::new();
    for step in script.steps() {
        match &step.kind {
            // No numbering helps a word that is no move.
            StepKind::Move {
                move_text: MoveText::Word(word),
                ..
            } if game.recognise_move(word).is_none() => fits.push(false),
            StepKind::Move { move_text, .. } => {
                fits.extend(game.fits_numbering(move_text, numbering));
            }
            StepKind::Run(_, request) => match &**request {
                Request::Change(Change::Set(Setting::Numbering(_))) => break,
                Request::Change(Change::New(Some(new_game))) => game = new_game.state().clone(),
                Request::Change(Change::Line(texts)) => {
                    let each = texts
                        .iter()
                        .map(|text| game.fits_numbering(text, numbering));
                    fits.extend(each.flatten());
                }
                _ => {}
            },
            StepKind::Nothing => {}
        }
    }
    fits
}

/// Showing a report may ask the rules for more, as for the boards in it. This asks while a failure can still be told.
pub(super) fn ask_for_all_shown(
    report: &Report,
    bench: &Workbench,
    watch: &Watch,
) -> Result<(), Stop> {
    if bench.state().rule_book().is_some() {
        text::report(report);
        json::answer(report);
    }
    watch.check()
}
