//! Perfect play in Othello's endgame. Each file has one idea, with the reason that it is sound.

mod ordering;
mod parity;
mod search;
mod solver;
mod stability;
mod table;
#[cfg(test)]
mod tests;
