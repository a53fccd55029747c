//! `plywise examine`, run as a teacher would run it, on the players in `tests/players`.

mod bookkeeping;
mod diagnosis;
mod homework;
mod marking;
mod numbers;
#[cfg(unix)]
mod play;
mod players;
mod rounds;
mod starters;
mod tournament;
