//! Perfect play in Othello's endgame. Each idea stands with the reason that it is sound.

mod ordering;
mod parity;
mod search;
mod solver;
mod stability;
#[cfg(test)]
mod tests;
