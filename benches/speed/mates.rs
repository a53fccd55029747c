//! Forced mates in chess, against Stockfish where it is installed.
//!
//! The problems are the first of each kind that seeded random placings of the pieces gave. As in a
//! composed problem, each has one key move, which is no check and no capture. A waiting move
//! threatens nothing: the mate is there only because Black must move.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::timing::{Peers, Target, commands, report};

const PROBLEMS: &str = include_str!("mates.epd");
/// Stockfish is stopped after so long, and that counts as its time.
const MAX_MILLISECONDS: u32 = 10_000;

pub fn run(_: &Peers) {
    for (moves, kind) in [(4, "quiet"), (5, "quiet"), (4, "waiting")] {
        let ending = format!(" bm #{moves}; c0 \"{kind}\";");
        let mut batch = "new chess".to_owned();
        let mut peer_seconds = 0.0;
        for fen in PROBLEMS
            .lines()
            .filter_map(|line| line.strip_suffix(&ending))
        {
            batch += &format!("; setup {fen}; solve");
            match stockfish_seconds(fen, moves) {
                Some(more) => peer_seconds += more,
                None => return println!("| Install Stockfish to measure these. | | | | |"),
            }
        }
        let solved = commands(&batch);
        let distance = format!("X wins in {} plies", 2 * moves - 1);
        let right = solved.output.matches(&distance).count();
        assert_eq!(right, PROBLEMS.matches(&ending).count());
        report(
            &format!("`solve` on mates in {moves} with a {kind} key, in all"),
            solved.seconds,
            &Target::new("Stockfish", peer_seconds).times(0.05),
        );
    }
}

/// From `go` to its answer, so the time that Stockfish takes to start is left out.
fn stockfish_seconds(fen: &str, moves: u32) -> Option<f64> {
    let start = |name: &str| {
        let mut command = Command::new(name);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.spawn().ok()
    };
    let mut stockfish = start("stockfish").or_else(|| start("/usr/games/stockfish"))?;
    let mut input = stockfish.stdin.take()?;
    let mut lines = BufReader::new(stockfish.stdout.take()?).lines();
    let mut ask = |command: String, answer: &str| {
        writeln!(input, "{command}").expect("Stockfish listens");
        lines.find(|line| line.as_ref().is_ok_and(|line| line.starts_with(answer)))
    };
    ask(format!("position fen {fen} 0 1\nisready"), "readyok");
    let started = Instant::now();
    ask(
        format!("go mate {moves} movetime {MAX_MILLISECONDS}"),
        "bestmove",
    );
    let seconds = started.elapsed().as_secs_f64();
    drop(input);
    stockfish.wait().expect("Stockfish ends with its input");
    Some(seconds)
}
