//! Whether a script's numbers count from 0 or from 1, when nothing says so.

use crate::command::{Change, Request, Setting};
use crate::game::{MoveText, Numbering};
use crate::games::State;
use crate::script::{Script, ScriptError, StepKind};

/// The one numbering that keeps the moves on the board. The script begins at `start`.
pub(super) fn infer(script: &Script, start: &State) -> Result<Numbering, ScriptError> {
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
