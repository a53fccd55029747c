//! Each game against figures that were worked out elsewhere.

pub mod checkers;
mod chess;
mod connect4;
mod judging;
mod kalah;
mod nim;
mod othello;
mod records;

use crate::harness::last;

/// What `improved` takes of the points in 200 games against `basic`, both at depth 4.
fn share_of_points(game: &str) -> f64 {
    let players = "alphabeta depth 4 strength improved vs alphabeta depth 4 strength basic";
    let played = last(&format!("set seed 1; new {game}; match 200 {players}"));
    let count = |field: &str| played[field].as_f64().unwrap();
    (count("wins") + count("draws") / 2.0) / count("games")
}
