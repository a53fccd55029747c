//! Making moves, the computer's replies, and moving about among a game's lines.

use super::{Context, Failure, GameEvent, Report, Source, Workbench};
use crate::base::words::{counted, grouped};
use crate::command::Computer;
use crate::game::{Move, MoveText};
use crate::games::{LONGEST_GAME, MoveStack};
use crate::player::Engine;
use crate::script::{Mover, Remarks};

impl Workbench {
    /// Plays a written move. A script may say that the computer chose it.
    pub(crate) fn make_move(
        &mut self,
        move_text: &MoveText,
        by: Mover,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        self.check_room_for_moves()?;
        // A person's move is never taken for the computer's, so a pass before that is not assumed.
        let other_side = self.state().turn().other();
        let is_for_either_side =
            context.source != Source::Person || !self.settings.computer().plays(other_side);
        let pass = self
            .state()
            .pass_left_out_before(move_text)
            .filter(|_| is_for_either_side);
        let mut state = self.state().after_all(pass.as_slice());
        if context.source == Source::Person {
            self.check_in_play(context)?;
        } else {
            state = state.played_on().unwrap_or(state);
        }
        let read = state.read_move(move_text, self.numbering(context));
        let choice = read.map_err(|error| match context.source {
            Source::Person => Failure::from(error),
            Source::Script(_) => {
                Failure::new(format_args!("{error} Correct the move, or remove it."))
            }
        })?;
        state.check_playable(choice, context.watch)?;
        let mut events = Vec::from_iter(pass.map(|pass| self.play(pass, Mover::Person)));
        events.push(self.play(choice, by));
        let ending = self.reply(&mut events, context);
        self.report_moves(events, ending)
    }

    /// Plays all of a written line, or none of it.
    pub(super) fn play_line(
        &mut self,
        texts: &[MoveText],
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        self.check_in_play(context)?;
        let read = self.state().read_line(texts, self.numbering(context));
        let line = read
            .and_then(|line| match context.source {
                Source::Person => self.stack().check_line(&line).map(|()| line),
                Source::Script(_) => Ok(line),
            })
            .map_err(|error| Failure::new(format_args!("{error} None of the line was played.")))?;
        for &choice in &line {
            self.state().check_playable(choice, context.watch)?;
            self.play(choice, Mover::Person);
        }
        Ok(self.arrive(GameEvent::PlayedLine(line.len())))
    }

    /// The computer makes one move, whoever's turn it is.
    pub(super) fn go(&mut self, context: &Context<'_>) -> Result<Report, Failure> {
        self.check_in_play(context)?;
        let mut engine = Engine::new(self.player(), context.watch);
        let mut events = self.think(&mut engine, context)?;
        let goes_on_by_itself = self.state().forced_pass().is_some() || self.is_due_to_roll();
        if !goes_on_by_itself || self.is_computers_turn() {
            return Ok(self.report(events));
        }
        let ending = self.reply(&mut events, context);
        self.report_moves(events, ending)
    }

    fn play(&mut self, choice: Move, by: Mover) -> GameEvent {
        let chosen_by = (by == Mover::Computer).then(|| (self.player(), self.settings.seed()));
        self.game.play(choice, chosen_by);
        self.settings.note_move();
        self.just_replaced = false;
        GameEvent::Played(self.stack().plies() - 1, by)
    }

    /// The computer moves for as long as it is its turn, and a person's forced pass or roll is made for them.
    pub(super) fn reply(
        &mut self,
        events: &mut Vec<GameEvent>,
        context: &Context<'_>,
    ) -> Result<(), Failure> {
        if context.source != Source::Person {
            return Ok(());
        }
        let mut engine = Engine::new(self.player(), context.watch);
        loop {
            if events.len() > LONGEST_GAME
                && !self.stack().is_over()
                && self.state().has_unknown_length()
            {
                let plies = grouped(LONGEST_GAME);
                return Err(Failure::new(format_args!(
                    "After {plies} plies, no end is in sight."
                )));
            }
            // A position that was only set up is left as it is, to be looked at.
            let is_in_play = events
                .iter()
                .any(|event| matches!(event, GameEvent::Played(..)));
            if self.is_computers_turn() || is_in_play && self.is_due_to_roll() {
                events.extend(self.think(&mut engine, context)?);
            } else if is_in_play && let Some(pass) = self.state().forced_pass() {
                self.state().check_playable(pass, context.watch)?;
                events.push(self.play(pass, Mover::Person));
            } else {
                return Ok(());
            }
        }
    }

    /// Reports some moves, also when the computer was stopped before its next.
    pub(super) fn report_moves(
        &self,
        events: Vec<GameEvent>,
        ending: Result<(), Failure>,
    ) -> Result<Report, Failure> {
        let Err(Failure { message, .. }) = ending else {
            return Ok(self.report(events));
        };
        let turn = self.state().turn();
        // After a traceback, it has a line of its own.
        let gap = if message.contains('\n') { "\n  " } else { " " };
        let message = format!("{message}{gap}It is still {turn}'s turn: `go` takes it up again.");
        Err(Failure::new(message).keeping(self.report(events)))
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        let state = self.state();
        !state.is_written_tree()
            && !self.stack().is_over()
            && self.settings.computer().plays(state.turn())
    }

    /// On a board, chance moves by itself. In a written tree a person may pick its branch.
    fn is_due_to_roll(&self) -> bool {
        self.state().is_chance() && !self.state().is_written_tree()
    }

    fn think(
        &mut self,
        engine: &mut Engine,
        context: &Context<'_>,
    ) -> Result<Vec<GameEvent>, Failure> {
        if let Some(opponent) = &self.opponent
            && context.source == Source::Person
            && !self.state().is_written_tree()
            && !self.state().is_chance()
        {
            let choice = opponent.choose(self.state(), self.numbering(context), context.watch)?;
            self.state().check_playable(choice, context.watch)?;
            return Ok(vec![self.play(choice, Mover::Program)]);
        }
        let Some(choice) = engine.choose_in(self.stack(), self.settings.seed())? else {
            return Err(Failure::new("There is no move to make."));
        };
        self.state().check_playable(choice, context.watch)?;
        let has_a_reason = !self.state().is_chance();
        let mut events = vec![self.play(choice, Mover::Computer)];
        if context.source == Source::Person && has_a_reason && !self.has_mentioned_why {
            self.has_mentioned_why = true;
            events.push(GameEvent::MentionWhy);
        }
        Ok(events)
    }

    pub(super) fn undo(&mut self, plies: Option<u64>) -> Result<Report, Failure> {
        let moves = self.step_through(plies, MoveStack::undo);
        if moves.is_empty() && self.just_replaced {
            return Err(Failure::new(
                "There is nothing to undo in this game. `resume` brings back the game that it replaced.",
            ));
        }
        if moves.is_empty() {
            return Err(Failure::new("There is nothing to undo."));
        }
        self.just_replaced = false;
        Ok(self.arrive(GameEvent::TookBack(moves)))
    }

    pub(super) fn redo(&mut self, plies: Option<u64>) -> Result<Report, Failure> {
        let moves = self.step_through(plies, MoveStack::redo);
        if moves.is_empty() {
            return Err(Failure::new("There is nothing to redo."));
        }
        Ok(self.arrive(GameEvent::Redid(moves)))
    }

    /// Steps along the stack: so many plies, or else to the person's next choice.
    fn step_through(
        &mut self,
        plies: Option<u64>,
        step: fn(&mut MoveStack) -> Option<Move>,
    ) -> Vec<Move> {
        let person_has_one_side = matches!(self.settings.computer(), Computer::X | Computer::O);
        let mut moves = Vec::new();
        while let Some(choice) = step(&mut self.game.stack) {
            moves.push(choice);
            let is_far_enough = match plies {
                Some(plies) => moves.len() as u64 >= plies,
                None if self.state().forced_pass().is_some() || self.is_due_to_roll() => false,
                None => !(person_has_one_side && self.is_computers_turn()),
            };
            if is_far_enough {
                break;
            }
        }
        moves
    }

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

/// A game takes no more moves once its whole lines add up to this many.
const MAX_TOTAL_PLIES: usize = 2_000_000;
