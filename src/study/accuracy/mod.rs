//! A player against perfect play: how often it keeps the best result, and the worst that can be forced on it.

mod exhaustive;
mod method;
mod result;
mod sampled;
#[cfg(test)]
mod tests;
mod tic_tac_toe;

pub(crate) use method::accuracy;
pub(crate) use result::{Accuracy, Coverage, Forced, Tally, Worst};
pub(crate) use sampled::SAMPLES_PER_MOVE;
