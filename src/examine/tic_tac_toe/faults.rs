//! Hands this game's suspects to the diagnosis.

use super::{readings, rulebooks, slips, strengths};
use crate::examine::diagnosis::{GameFaults, Model, NoGameFaults, Reading, Suspect};
use crate::game::Numbering;
use crate::games::State;
use crate::games::tic_tac_toe::Rules;

pub(crate) fn faults_of(game: &State) -> Box<dyn GameFaults> {
    match game.tic_tac_toe() {
        Some(board) => Box::new(BoardFaults(board.rules)),
        _ => Box::new(NoGameFaults),
    }
}

struct BoardFaults(Rules);

impl GameFaults for BoardFaults {
    fn misreadings(&self, agreed: Numbering) -> Vec<Reading> {
        readings::misreadings(self.0, agreed)
    }

    fn sign_suspects(&self, sound: &Model) -> Vec<Suspect> {
        rulebooks::moving_twice(sound)
    }

    fn suspects(&self, sound: &Model) -> Vec<Suspect> {
        let mut suspects = rulebooks::wrong_endings(sound, self.0);
        suspects.extend(strengths::miscounts(sound, self.0));
        suspects.extend(slips::bookkeeping_slips(sound, self.0));
        suspects
    }
}
