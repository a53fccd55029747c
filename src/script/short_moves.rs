//! Naming in full each shortened move that only a script's later moves settle.

use super::{Script, ScriptError, Step, StepKind};
use crate::command::Request;
use crate::games::{MoveText, State};

impl Script {
    /// It looks as far as the first command that changes anything.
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

fn is_change(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Run(_, request) if matches!(**request, Request::Change(_)))
}
