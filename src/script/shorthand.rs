//! Moves that a script writes in short, and that only the game can spell out.

use std::mem;

use super::limits::check_steps;
use super::{Script, ScriptError, Step, StepKind};
use crate::command::Request;
use crate::game::MoveText;
use crate::games::State;

impl Script {
    /// Gives each move of a transcript a step of its own. Only the game can tell where they part.
    pub(crate) fn split_transcripts(&mut self, game: &State) -> Result<(), ScriptError> {
        let mut game = game.clone();
        for steps in [&mut self.before, &mut self.moves, &mut self.redo] {
            *steps = split(mem::take(steps), &mut game)?;
        }
        let mut all_steps = 0;
        for variation in &mut self.variations {
            variation.moves = split(mem::take(&mut variation.moves), &mut game)?;
            all_steps += variation.moves.len();
            check_steps(all_steps)?;
        }
        Ok(())
    }

    /// Names in full each shortened move that only later moves settle, as far as the first command
    /// that changes anything.
    pub(crate) fn settle_short_moves(&mut self, start: &State) -> Result<(), ScriptError> {
        let steps = self.before.iter_mut().chain(&mut self.moves);
        let mut texts: Vec<&mut MoveText> = steps
            .take_while(|step| !is_change(step))
            .filter_map(|step| match &mut step.kind {
                StepKind::Move { move_text, .. } => Some(move_text),
                StepKind::Run(..) | StepKind::Nothing => None,
            })
            .collect();
        let written: Vec<MoveText> = texts.iter().map(|text| (**text).clone()).collect();
        let mut state = start.clone();
        for (index, text) in texts.iter_mut().enumerate() {
            state = state.played_on().unwrap_or(state);
            let choice = match state.readings(text)[..] {
                [] => break,
                [choice] => choice,
                _ => state.read_record(&written[index..]).map_err(|error| {
                    ScriptError::new(error.cause).at(format_args!("move {}", index + error.number))
                })?[0],
            };
            **text = state.move_text(choice);
            state = state.after(choice);
        }
        Ok(())
    }
}

fn split(written: Vec<Step>, game: &mut State) -> Result<Vec<Step>, ScriptError> {
    let is_one_word = written.len() == 1;
    let mut steps = Vec::new();
    for step in written {
        if let Some(new_game) = step.new_game() {
            *game = new_game.clone();
        }
        let parts = match step.plain_move() {
            // Among other moves, 44 is more likely a slip than two moves.
            Some(MoveText::Number(_)) if !is_one_word => Vec::new(),
            Some(text) => game.single_moves(std::slice::from_ref(text)),
            None => Vec::new(),
        };
        check_steps(steps.len() + parts.len())?;
        if parts.len() > 1 {
            steps.extend(parts.into_iter().map(StepKind::plain_move).map(Step::from));
        } else {
            steps.push(step);
        }
    }
    Ok(steps)
}

fn is_change(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Run(_, request) if matches!(**request, Request::Change(_)))
}
