//! `plywise examine`, run as a teacher would run it, on the players in `tests/players`.

#[cfg(target_os = "linux")]
mod apart;
mod assorted;
mod bookkeeping;
mod class;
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
