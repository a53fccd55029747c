//! Chess.

use crate::harness::{check_cases, project};

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/chess.jsonl"));
}
