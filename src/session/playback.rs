//! A script being played, a step at a time, on a workbench of its own.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::Opened;
use super::{numbering, paths};
use crate::base::Watch;
use crate::base::words::excerpt;
use crate::command::{Change, Request};
use crate::games::Numbering;
use crate::script::{Remarks, Script, ScriptError, Step, StepKind, check_expectation};
use crate::study::solved_table::SolvedTableCache;
use crate::view::json;
use crate::workbench::{Context, Failure, GameEvent, Report, Source, Workbench};

/// Cheap to clone, which is how a replay steps back.
#[derive(Clone)]
pub(crate) struct Playback {
    opened: Arc<Opened>,
    bench: Workbench,
    /// For numbers, unless the script itself says how they count.
    fallback: Numbering,
    /// How many steps have run.
    done: usize,
    /// Remarks on steps that made no move, waiting for the next move to stay with.
    waiting: Arc<Remarks>,
}

impl Playback {
    /// Prepares the game. `person` supplies the game and the numbering if the script has none.
    pub(crate) fn start(
        opened: Opened,
        person: &Workbench,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<Self, Failure> {
        let (script, in_file) = (&opened.script, |error: ScriptError| {
            Failure::new(error.in_file(&opened.name))
        });
        let bench = person.opening(script).map_err(in_file)?;
        let said = script
            .numbering
            .or(bench.settings().numbering())
            .or(person.settings().numbering());
        let fallback = said
            .map_or_else(|| numbering::infer(script, bench.rules()), Ok)
            .map_err(in_file)?;
        let opened = Arc::new(opened);
        let mut playback = Self {
            opened: Arc::clone(&opened),
            bench,
            fallback,
            done: 0,
            waiting: Arc::default(),
        };
        for (step, number) in opened.script.before.iter().zip(1..) {
            playback
                .skim(step, watch, cache)
                .map_err(|failure| playback.blame(&failure, "`before`, ", number, step))?;
        }
        Ok(playback)
    }

    pub(crate) fn script(&self) -> &Script {
        &self.opened.script
    }

    pub(crate) fn name(&self) -> &str {
        &self.opened.name
    }

    pub(crate) fn bench(&self) -> &Workbench {
        &self.bench
    }

    pub(crate) fn done(&self) -> usize {
        self.done
    }

    pub(crate) fn next_step(&self) -> Option<&Step> {
        self.script().moves.get(self.done)
    }

    /// The title, the note, and a word if the game had to be assumed.
    pub(crate) fn introduction(&self) -> Vec<GameEvent> {
        let assumed = self
            .script()
            .game
            .is_none()
            .then_some(GameEvent::GameAssumed);
        [GameEvent::Opened(self.script().heading.clone())]
            .into_iter()
            .chain(assumed)
            .collect()
    }

    /// Runs the next step and checks its `expect`. A step that is only a note has no report.
    pub(crate) fn step(
        &mut self,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<Option<Report>, Failure> {
        self.advance(|playback, step| {
            let report = playback.perform(step, watch, cache)?;
            if let Some(wanted) = &step.expect {
                let real = json::answer(
                    report
                        .as_ref()
                        .unwrap_or(&playback.bench.report(Vec::new())),
                );
                check_expectation(wanted, &real).map_err(Failure::new)?;
            }
            Ok(report)
        })
    }

    /// Runs the rest unseen, with every check.
    pub(crate) fn run_to_end(
        &mut self,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<(), Failure> {
        while self.next_step().is_some() {
            self.step(watch, cache)?;
        }
        Ok(())
    }

    /// Runs only those of the rest that change the state, and checks no `expect`.
    pub(super) fn skip_to_end(
        &mut self,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<(), Failure> {
        while self.next_step().is_some() {
            self.advance(|playback, step| playback.skim(step, watch, cache).map(|()| None))?;
        }
        Ok(())
    }

    /// The workbench as the script leaves it. At the script's end, its `redo` moves wait to be redone.
    pub(crate) fn finish(
        mut self,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<Workbench, Failure> {
        let (opened, afterword) = (Arc::clone(&self.opened), std::mem::take(&mut self.waiting));
        let (redo, plies) = (
            if self.next_step().is_none() {
                &opened.script.redo[..]
            } else {
                &[]
            },
            self.bench.stack().plies(),
        );
        for (step, number) in redo.iter().zip(1..) {
            let result = match step.kind {
                StepKind::Move { .. } => self.skim(step, watch, cache),
                _ => Err(Failure::new("Only a move can be redone. Remove the step.")),
            };
            result.map_err(|failure| self.blame(&failure, "`redo`, ", number, step))?;
        }
        if let undone @ 1.. = (self.bench.stack().plies() - plies) as u64 {
            self.bench.run(
                &Request::Change(Change::Undo(Some(undone))),
                &mut self.context(watch, cache),
            )?;
        }
        self.bench.bind(
            opened.script.heading.clone(),
            Arc::unwrap_or_clone(afterword),
        );
        if let Some(origin) = self.origin() {
            self.bench.set_origin(origin);
        }
        Ok(self.bench)
    }

    /// The file that `save` may replace without asking. A lesson is not one: a saved game would lose its commands.
    fn origin(&self) -> Option<PathBuf> {
        let is_game =
            |step: &Step| !matches!(step.kind, StepKind::Run(..)) && step.expect.is_none();
        let whole = self.next_step().is_none() && self.script().moves.iter().all(is_game);
        self.opened
            .path
            .as_deref()
            .filter(|_| whole)
            .map(paths::identity)
    }

    fn advance(
        &mut self,
        run: impl FnOnce(&mut Self, &Step) -> Result<Option<Report>, Failure>,
    ) -> Result<Option<Report>, Failure> {
        let opened = Arc::clone(&self.opened);
        let Some(step) = opened.script.moves.get(self.done) else {
            return Ok(None);
        };
        let report =
            run(self, step).map_err(|failure| self.blame(&failure, "", self.done + 1, step))?;
        self.done += 1;
        Ok(report)
    }

    fn skim(
        &mut self,
        step: &Step,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<(), Failure> {
        if matches!(&step.kind, StepKind::Run(_, request) if matches!(**request, Request::Query(_)))
        {
            self.keep_remarks(step);
            return Ok(());
        }
        self.perform(step, watch, cache).map(drop)
    }

    fn perform(
        &mut self,
        step: &Step,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<Option<Report>, Failure> {
        watch.tick(0)?;
        let (mut context, state) = (self.context(watch, cache), self.bench.state());
        let report = match &step.kind {
            StepKind::Move {
                player: Some(player),
                ..
            } if *player != state.turn() && !state.is_over() => {
                let [mover, player] = [state.turn(), *player].map(|side| state.side_name(side));
                return Err(Failure::new(format_args!(
                    r#"It is {mover}'s turn, not {player}'s. Look for a missing move. If {player} began, add "start": "{player}"."#
                )));
            }
            StepKind::Move { move_text, by, .. } => {
                Some(self.bench.make_move(*move_text, *by, &context)?)
            }
            StepKind::Run(_, request) => Some(self.bench.run(request, &mut context)?),
            StepKind::Nothing => None,
        };
        self.keep_remarks(step);
        Ok(report)
    }

    /// Hands a step's remarks to the move that it made, or else to the next one, so that `save` writes them again.
    fn keep_remarks(&mut self, step: &Step) {
        if !step.remarks.is_empty() {
            Arc::make_mut(&mut self.waiting).append(step.remarks.clone());
        }
        let moved = match &step.kind {
            StepKind::Run(_, request) => **request == Request::Change(Change::Go),
            kind => matches!(kind, StepKind::Move { .. }),
        };
        if moved && !self.waiting.is_empty() {
            self.bench
                .annotate(Arc::unwrap_or_clone(std::mem::take(&mut self.waiting)));
        }
    }

    fn context<'a>(&self, watch: &'a Watch, cache: &'a mut SolvedTableCache) -> Context<'a> {
        let numbering = self
            .script()
            .numbering
            .or(self.bench.settings().numbering())
            .unwrap_or(self.fallback);
        Context {
            watch,
            cache,
            source: Source::Script(numbering),
        }
    }

    fn blame(&self, failure: &Failure, list: &str, number: usize, step: &Step) -> Failure {
        let place = match &step.kind {
            StepKind::Move { .. } => format!("{list}move {number}"),
            StepKind::Run(command, _) => format!("{list}step {number} (`{}`)", excerpt(command)),
            StepKind::Nothing => format!("{list}step {number}"),
        };
        Failure::new(
            ScriptError::new(&failure.message)
                .at(place)
                .in_file(self.name()),
        )
    }
}
