//! The commands that change the game or the settings. Each checks everything before it changes anything.

use super::{Context, CurrentGame, Failure, GameEvent, Report, Source, Workbench};
use crate::base::Random;
use crate::command::{Change, Computer, NewGame, SettingName, read_board};
use crate::games::tic_tac_toe::Board;
use crate::games::{Move, MoveError, MoveStack, MoveText, State};
use crate::player::Engine;
use crate::script::Mover;

impl Workbench {
    pub(super) fn change(
        &mut self,
        change: &Change,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        match change {
            Change::New(game) => self.start(game.as_ref(), context),
            Change::Setup(text) => {
                let board = read_board(text, self.board("setup")?.rules, self.settings.first())?;
                self.replace(CurrentGame::new(State::Board(board)), self.settings.clone());
                Ok(self.report(Vec::new()))
            }
            Change::Move(move_text) => self.make_move(move_text, Mover::Person, context),
            Change::Go => {
                MoveError::if_over(self.state())?;
                let events = self.think(&mut Engine::new(self.player(), context.watch), context)?;
                Ok(self.report(events))
            }
            Change::Undo(plies) => self.undo(*plies),
            Change::Redo(plies) => match self.step_through(*plies, MoveStack::redo) {
                moves if moves.is_empty() => Err(Failure::new("There is nothing to redo.")),
                moves => Ok(self.report(vec![GameEvent::Redid(moves)])),
            },
            Change::Set(setting) => {
                self.settings.set(setting.clone());
                Ok(self.settle(Some(setting.name())))
            }
            Change::Unset(name) => {
                self.settings.unset(*name);
                Ok(self.settle(Some(*name)))
            }
            Change::Reset => {
                SettingName::WORDS
                    .iter()
                    .for_each(|(_, name)| self.settings.unset(*name));
                Ok(self.settle(None))
            }
        }
    }

    fn start(&mut self, game: Option<&NewGame>, context: &Context<'_>) -> Result<Report, Failure> {
        let settings = self.settings.for_next_game();
        let start = match (game, self.stack().start()) {
            (Some(NewGame::Board(rules) | NewGame::Guessed(rules)), _)
            | (None, State::Board(Board { rules, .. })) => {
                State::Board(Board::empty(*rules, settings.first()))
            }
            (Some(NewGame::Other(game)), _) => match game {
                crate::games::NewGame::Random(pattern) => {
                    pattern.randomised(&mut Random::new(&[settings.seed()]))
                }
                _ => game.state().start(settings.first()),
            },
            (None, start) => start.start(settings.first()),
        };
        let mut events = vec![GameEvent::Started(settings.chosen().cloned().collect())];
        if let Some(NewGame::Guessed(rules)) = game
            && let Ok(crate::games::NewGame::Guessed(_, remark)) =
                crate::games::read_game(&format!("{}x{}", rules.rows(), rules.cols()))
        {
            events.push(GameEvent::Guessed(remark));
        }
        let mut next = self.clone();
        next.replace(CurrentGame::new(start), settings);
        let just_replaced = next.just_replaced;
        let ending = next.reply(&mut events, context);
        // Only a completed move outlives a stop. Without one, the old game stays in hand.
        if let (Err(failure), 0) = (&ending, next.stack().plies()) {
            return Err(failure.clone());
        }
        *self = Self {
            just_replaced,
            ..next
        };
        self.report_moves(events, ending)
    }

    /// Plays a written move. A script may say that the computer chose it.
    pub(crate) fn make_move(
        &mut self,
        move_text: &MoveText,
        by: Mover,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        let choice = move_text
            .resolve(self.state(), self.numbering(context))
            .map_err(|error| match context.source {
                Source::Person => error.into(),
                Source::Script(_) => {
                    Failure::new(format_args!("{error} Correct the move, or remove it."))
                }
            })?;
        let mut events = vec![self.play(choice, by)];
        let ending = self.reply(&mut events, context);
        self.report_moves(events, ending)
    }

    fn play(&mut self, choice: Move, by: Mover) -> GameEvent {
        self.game.play(
            choice,
            (by == Mover::Computer).then(|| (self.player(), self.settings.seed())),
        );
        self.settings.note_move();
        self.just_replaced = false;
        GameEvent::Played(self.stack().plies() - 1, by)
    }

    /// The computer moves for as long as it is its turn.
    fn reply(&mut self, events: &mut Vec<GameEvent>, context: &Context<'_>) -> Result<(), Failure> {
        let mut engine = None;
        while context.source == Source::Person && self.is_computers_turn() {
            events.extend(self.think(
                engine.get_or_insert_with(|| Engine::new(self.player(), context.watch)),
                context,
            )?);
        }
        Ok(())
    }

    /// Reports some moves, also when the computer was stopped before its next.
    fn report_moves(
        &self,
        events: Vec<GameEvent>,
        ending: Result<(), Failure>,
    ) -> Result<Report, Failure> {
        let Err(Failure { message, .. }) = ending else {
            return Ok(self.report(events));
        };
        let message = format!(
            "{message} It is still {}'s turn: `go` takes it up again.",
            self.state().turn()
        );
        Err(Failure::new(message).keeping(self.report(events)))
    }

    fn is_computers_turn(&self) -> bool {
        self.rules().is_some()
            && !self.state().is_over()
            && self.settings.computer().plays(self.state().turn())
    }

    fn think(
        &mut self,
        engine: &mut Engine,
        context: &Context<'_>,
    ) -> Result<Vec<GameEvent>, Failure> {
        let choice = engine.choose(self.state(), self.settings.seed())?;
        let mut events = vec![self.play(
            choice.ok_or_else(|| Failure::new("There is no move to make."))?,
            Mover::Computer,
        )];
        if context.source == Source::Person && !std::mem::replace(&mut self.has_mentioned_why, true)
        {
            events.push(GameEvent::MentionWhy);
        }
        Ok(events)
    }

    fn undo(&mut self, plies: Option<u64>) -> Result<Report, Failure> {
        let moves = self.step_through(plies, MoveStack::undo);
        match (moves.is_empty(), self.just_replaced) {
            (true, true) => Err(Failure::new(
                "There is nothing to undo in this game. `resume` brings back the game that it replaced.",
            )),
            (true, false) => Err(Failure::new("There is nothing to undo.")),
            (false, _) => {
                let mention =
                    std::mem::take(&mut self.just_replaced).then_some(GameEvent::MentionResume);
                Ok(self.report(
                    [GameEvent::TookBack(moves)]
                        .into_iter()
                        .chain(mention)
                        .collect(),
                ))
            }
        }
    }

    /// Steps along the stack: so many plies, or else to the person's turn.
    fn step_through(
        &mut self,
        plies: Option<u64>,
        step: fn(&mut MoveStack) -> Option<Move>,
    ) -> Vec<Move> {
        let one_sided = matches!(self.settings.computer(), Computer::X | Computer::O);
        let mut moves = Vec::new();
        while let Some(choice) = step(&mut self.game.stack) {
            moves.push(choice);
            if plies.map_or(!(one_sided && self.is_computers_turn()), |plies| {
                moves.len() as u64 >= plies
            }) {
                break;
            }
        }
        moves
    }

    /// Reports a change of settings. `first` applies at once to an empty board.
    fn settle(&mut self, changed: Option<SettingName>) -> Report {
        if let (State::Board(board), None | Some(SettingName::First)) = (self.state(), changed)
            && board.position.taken().is_empty()
            && board.position.turn() != self.settings.first()
        {
            // The moves taken back belong to the other side's opening, so they go with the old game.
            let game = CurrentGame::new(State::Board(Board::empty(
                board.rules,
                self.settings.first(),
            )));
            let (heading, origin) = (self.game.heading.clone(), self.game.origin.clone());
            self.replace(
                CurrentGame {
                    heading,
                    origin,
                    ..game
                },
                self.settings.clone(),
            );
        }
        self.report_settings(changed)
    }
}
