//! Nim.

use crate::harness::{Sandbox, check_cases, project};

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/nim.jsonl"));
}

/// The side to move wins exactly when the heaps' xor is not 0. Misère reverses that when no heap is over 1.
#[test]
fn boutons_theorem() {
    for rule in ["", "misere"] {
        let mut input = format!("set computer none\nnew nim 3 4 5 {rule}");
        let mut expected = Vec::new();
        for number in 1..4 * 5 * 6 {
            let [a, b, c] = [number % 4, number / 4 % 5, number / 20];
            input += &format!("\nsetup {a} {b} {c}; solve");
            let is_reversed = rule == "misere" && a.max(b).max(c) == 1;
            let mover_wins = (a ^ b ^ c != 0) != is_reversed;
            expected.push(if mover_wins { 1000 } else { -1000 });
        }
        let answers = Sandbox::new().answers(&input);
        let values = answers.iter().filter_map(|answer| answer["value"].as_i64());
        assert_eq!(Vec::from_iter(values), expected, "{rule}");
    }
}

/// Every answer keeps a won game won.
#[test]
fn improved_plays_perfectly_from_one_ply_ahead() {
    for game in [
        "3 4 5",
        "1 3 5 6 misere",
        "4 9 2 max 3",
        "4 9 2 max 3 misere",
    ] {
        let mut input =
            format!("set computer both; set strength improved; set depth 1; new nim {game}");
        input += "; review";
        let answers = Sandbox::new().answers(&input);
        let moves = answers.last().unwrap()["moves"].as_array().unwrap();
        assert!(!moves.is_empty());
        assert!(moves.iter().all(|reviewed| reviewed["lost"] == 0), "{game}");
    }
}
