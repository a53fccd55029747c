//! Whether a script's numbers count from 0 or from 1, when nothing says so.

use crate::command::{Change, NewGame, Request, Setting};
use crate::games::tic_tac_toe::Rules;
use crate::games::{MoveText, Numbering};
use crate::script::{Script, ScriptError, StepKind};

/// The one numbering that keeps the moves on the board. `rules` are those that the script starts with.
pub(super) fn infer(script: &Script, mut rules: Option<Rules>) -> Result<Numbering, ScriptError> {
    let mut numbers: Vec<(MoveText, Rules)> = Vec::new();
    for step in script
        .before
        .iter()
        .chain(&script.moves)
        .chain(&script.redo)
    {
        match &step.kind {
            StepKind::Move {
                move_text: MoveText::Name(..),
                ..
            }
            | StepKind::Nothing => {}
            StepKind::Move { move_text, .. } => {
                numbers.extend(rules.map(|rules| (move_text.clone(), rules)))
            }
            StepKind::Run(_, request) => match &**request {
                Request::Change(Change::Set(Setting::Numbering(_))) => break,
                Request::Change(Change::New(Some(NewGame::Board(new) | NewGame::Guessed(new)))) => {
                    rules = Some(*new)
                }
                Request::Change(Change::New(Some(_))) => rules = None,
                _ => {}
            },
        }
    }
    // How many moves stay on the board. Where neither reading keeps them all, the longer finds the real slip.
    let fitting = |numbering: Numbering| {
        numbers
            .iter()
            .take_while(|(move_text, rules)| move_text.cell(rules, numbering).is_some())
            .count()
    };
    match (fitting(Numbering::FromZero), fitting(Numbering::FromOne)) {
        (zero, one) if zero == one && zero == numbers.len() && zero > 0 => Err(ScriptError::new(
            r#"The numbers could count from 0 or from 1. Add "numbering": 0 or "numbering": 1 to the file, or use --numbering or `set numbering`."#,
        )),
        (zero, one) if zero > one => Ok(Numbering::FromZero),
        _ => Ok(Numbering::FromOne),
    }
}
