//! Expectimax, deepening, tables and Monte Carlo tree search, as a student meets them.

use crate::harness::{check_cases, project};

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/searches.jsonl"));
}
