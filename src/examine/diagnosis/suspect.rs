//! A bug, with something that plays as a program with that bug would.

use super::Cause;
use crate::base::{Pacer, Stop};
use crate::game::Move;
use crate::games::State;

pub(crate) struct Suspect {
    pub cause: Cause,
    pub imitation: Box<dyn Imitation>,
}

pub(crate) trait Imitation {
    /// What the faulty program might answer, or `None` if finding out would take long.
    fn admits(&mut self, state: &State, pacer: &mut Pacer) -> Result<Option<Admitted>, Stop>;
}

pub(crate) enum Admitted {
    AnyOf(Vec<Move>),
    /// What it answers whenever it has found no move, such as `None` or `a1`.
    ItsDefault,
}
