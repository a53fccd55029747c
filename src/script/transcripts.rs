//! Taking apart the moves that a script writes as one word, such as `f5d6c3`.

use std::mem;

use super::steps::{MAX_STEPS, too_many_steps};
use super::{Script, ScriptError, Step, StepKind};
use crate::games::{MoveText, State};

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
            if all_steps > MAX_STEPS {
                return Err(ScriptError::new(too_many_steps()));
            }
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
        if steps.len() + parts.len() > MAX_STEPS {
            return Err(ScriptError::new(too_many_steps()));
        }
        if parts.len() > 1 {
            steps.extend(parts.into_iter().map(StepKind::plain_move).map(Step::from));
        } else {
            steps.push(step);
        }
    }
    Ok(steps)
}
