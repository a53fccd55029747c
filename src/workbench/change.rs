//! The commands that change the game or the settings. Each checks everything before it changes anything.

use super::{
    Context, CurrentGame, Failure, GameEvent, Report, SettingsEvent, SettingsReport, Source,
    Workbench,
};
use crate::base::words::{counted, excerpt};
use crate::base::{Random, Value};
use crate::command::{Change, Setting, SettingName};
use crate::game::{BoardError, NewGame};
use crate::games::{MoveStack, State, Unknown, game_that_fits, is_a_tree};
use crate::script::Mover;
use crate::search::{Bounds, FULL_DEPTH};
use crate::strength::{Strength, TermName};

impl Workbench {
    pub(super) fn change(
        &mut self,
        change: &Change,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        if matches!(change, Change::Line(_) | Change::Go) {
            self.check_room_for_moves()?;
        }
        match change {
            Change::New(game) => self.start(game.as_ref(), context),
            Change::Setup(text) => {
                let state = self.read_board(text)?;
                // Rules that cannot show the position refuse it here.
                state.notation();
                self.replace(CurrentGame::new(state), self.settings.clone());
                Ok(self.report(Vec::new()))
            }
            Change::Move(move_text) => self.make_move(move_text, Mover::Person, context),
            Change::Line(texts) => self.play_line(texts, context),
            Change::Go => self.go(context),
            Change::Undo(plies) => self.undo(*plies),
            Change::Redo(plies) => self.redo(*plies),
            Change::Goto(plies) => self.goto(*plies),
            Change::Variation(number) => self.variation(*number),
            Change::DropVariation(number) => self.drop_variation(*number),
            Change::Set(setting) => {
                self.check_terms(setting)?;
                if let Setting::Bounds(Bounds::Given(bounds)) = setting
                    && self.state().is_written_tree()
                {
                    let state = self.state();
                    state.check_bounds(bounds, FULL_DEPTH, &Strength::Basic, context.watch)?;
                }
                self.settings.set(setting.clone());
                Ok(self.after_setting(SettingsEvent::Changed(setting.name())))
            }
            Change::Unset(name) => {
                self.settings.unset(*name);
                Ok(self.after_setting(SettingsEvent::Changed(*name)))
            }
            Change::Try(symbol, tried) => self.try_for_unknown(symbol, tried.as_ref()),
            Change::Reset => {
                let cleared = self.settings.chosen().map(Setting::name).collect();
                for name in SettingName::all() {
                    self.settings.unset(name);
                }
                Ok(self.after_setting(SettingsEvent::Reset(cleared)))
            }
        }
    }

    fn try_for_unknown(&mut self, symbol: &str, tried: Option<&Value>) -> Result<Report, Failure> {
        let start = self.stack().start();
        let own = match start.unknown() {
            None => return Err(Failure::new(SettingName::not_one(symbol))),
            Some(unknown) => unknown.symbol.clone(),
        };
        if own.to_lowercase() != symbol.to_lowercase() {
            return Err(Failure::new(format_args!(
                "`{}` is not a setting, and this tree's unknown is `{own}`.",
                excerpt(symbol)
            )));
        }
        let mut stack = MoveStack::after(&start.trying(tried), &self.stack().played());
        stack.set_undone(&self.stack().undone());
        self.game.stack = stack;
        let remark = match tried {
            Some(value) => format!("{own} is now {}.", value.exactly()),
            None => format!("{own} now has no value."),
        };
        Ok(self.report(vec![GameEvent::Remark(remark)]))
    }

    fn read_board(&self, text: &str) -> Result<State, Failure> {
        if self.state().is_written_tree() && is_a_tree(text) {
            return Err(Failure::new("For another tree, type `new tree` before it."));
        }
        let game = self.board("setup")?;
        game.setup(text, self.settings.first()).map_err(|error| {
            let is_of_this_game = matches!(error, BoardError::Unreachable(_));
            match game_that_fits(text, game) {
                Some(name) if !is_of_this_game => {
                    Failure::new(format_args!("{error} It would fit after `new {name}`."))
                }
                _ => error.into(),
            }
        })
    }

    fn start(
        &mut self,
        game: Option<&NewGame<State>>,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        let mut settings = self.settings.for_next_game();
        let start = match game {
            None => self.stack().start().start(settings.first()),
            Some(NewGame::Random(pattern)) => {
                let bounds = settings.player(pattern).leaf_bounds();
                pattern.randomised(bounds.as_ref(), &mut Random::new(&[settings.seed()]))
            }
            // Files written before a tree could have several players mean levels.
            Some(NewGame::Remarked(tree, remark))
                if tree.is_written_tree() && context.source == Source::Person =>
            {
                return Err(Failure::new(remark));
            }
            Some(named) => self
                .with_its_rules(named.state(), context)?
                .start(settings.first()),
        };
        if let Some(Unknown { symbol, .. }) = start.unknown()
            && !SettingName::leaves_free(symbol)
        {
            return Err(Failure::new(format_args!(
                "`{symbol}` has no value, and is too like a setting to be an unknown. Call it x, or give it a value."
            )));
        }
        let missing_term = start.missing_term(&settings.player(&start).strength);
        if missing_term.is_some() {
            settings.unset(SettingName::Strength);
        }
        let too_slow = self.fit_settings(&mut settings, &start);
        let mut events = vec![GameEvent::Started(settings.chosen().cloned().collect())];
        events.extend(too_slow);
        if let Some(NewGame::Guessed(state, remark)) = game {
            let remark = format!("Read as {}. {remark}", state.game_name());
            events.push(GameEvent::Remark(remark));
        }
        if let Some(NewGame::Remarked(_, remark)) = game {
            events.push(GameEvent::Remark(remark.clone()));
        }
        if let Some(term) = missing_term {
            let lack = what_it_lacks(&start, term);
            let remark = format!("This game has {lack}, so the strength is now basic.");
            events.push(GameEvent::Remark(remark));
        }

        let mut next = self.clone();
        next.replace(CurrentGame::new(start), settings);
        let just_replaced = next.just_replaced;
        let ending = next.reply(&mut events, context);
        // Only a completed move outlives a stop. Without one, the old game stays.
        if let Err(failure) = &ending
            && next.stack().plies() == 0
        {
            return Err(failure.clone());
        }
        *self = Self {
            just_replaced,
            ..next
        };
        self.report_moves(events, ending)
    }

    /// Refuses a formula with a term that the current game lacks.
    pub(super) fn check_terms(&self, setting: &Setting) -> Result<(), Failure> {
        let Setting::Strength(strength) = setting else {
            return Ok(());
        };
        match self.state().missing_term(strength) {
            None => Ok(()),
            Some(term) => Err(Failure::new(format_args!(
                "{} has {}. `help strength` lists its terms.",
                self.state().game_name(),
                what_it_lacks(self.state(), term)
            ))),
        }
    }

    /// Reports a change of settings. `first` applies at once to a board before its first move.
    fn after_setting(&mut self, event: SettingsEvent) -> Report {
        let opening = self.state().start(self.settings.first());
        let is_about_first = matches!(
            event,
            SettingsEvent::Reset(_) | SettingsEvent::Changed(SettingName::First)
        );
        let mut put_moves_aside = false;
        if is_about_first && self.state().is_opening() && *self.state() != opening {
            // The moves taken back belong to the other side's opening, so they go with the old game.
            put_moves_aside = self.game.variations.count() > 0;
            let mut game = CurrentGame::new(opening);
            game.heading = self.game.heading.clone();
            game.lessons_heading = self.game.lessons_heading.clone();
            game.origin = self.game.origin.clone();
            self.replace(game, self.settings.clone());
        }
        Report::Settings(SettingsReport {
            put_moves_aside,
            ..self.settings_report(event)
        })
    }
}

/// Why a game cannot count a term.
fn what_it_lacks(game: &State, term: TermName) -> String {
    match game.info().cells.zip(term.cell) {
        Some((cells, weighted)) => format!(
            "{cells} cells where `cells` has {}",
            counted(weighted.of, "weight")
        ),
        None => format!("no term `{}`", term.as_str()),
    }
}
