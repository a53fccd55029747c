//! What is tested across the games.

mod formulas;
mod sequences;
mod twins;
