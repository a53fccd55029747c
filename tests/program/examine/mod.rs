//! `plywise examine`, run as a teacher would run it, on the players in `tests/players`.

mod diagnosis;
mod marking;
mod players;
