//! What is particular to each search's picture.

use serde_json::json;

use super::examples::{EXAM, TEXTBOOK, TRANSPOSITION, export, export_json, words_of};
use crate::harness::Sandbox;

/// All that the SVG image says.
fn words(setup: &str, options: &str) -> String {
    words_of(&export(&Sandbox::new(), setup, "svg", options)).join(" ")
}

#[test]
fn a_node_whose_moves_were_all_read_has_its_exact_value_and_the_json_its_bound() {
    let shown = words(TEXTBOOK, "");
    assert!(
        shown.contains("move 2 ≤2 2 4 6 move 3 2 all read 14 5 2"),
        "{shown}"
    );
    assert!(!words(TEXTBOOK, "blank").contains("all read"));
    let tree = export_json(&Sandbox::new(), TEXTBOOK, "");
    assert_eq!(tree["children"][2]["bound"], "upper");
}

#[test]
fn expectimax_takes_the_mean_at_mins_nodes() {
    let shown = words(&format!("{TEXTBOOK}; set search expectimax"), "");
    assert!(
        shown.contains("MAX mean leaves 7.67 move 1 7.67 3 12 8 move 2 4 "),
        "{shown}"
    );
}

#[test]
fn a_chance_root_has_a_value_and_no_best_move() {
    let shown = words("new tree chance[1/4: 8, 3/4: max[1, 2]]", "");
    assert!(shown.contains("The root is worth 3.5."), "{shown}");
    assert!(!shown.contains("best line"));
}

#[test]
fn a_worksheets_json_has_all_that_the_tree_gives() {
    let sheet = export_json(&Sandbox::new(), EXAM, "blank");
    let chance = &sheet["children"][1];
    assert_eq!(chance["to_move"], "CHANCE");
    assert_eq!(chance["estimate"], 1);
    let leaf = json!({ "move": "G", "name": "G", "probability": "1/3", "value": 24 });
    assert_eq!(chance["children"][1], leaf);
}

#[test]
fn a_hit_says_where_its_entry_came_from_and_is_no_cut() {
    let svg = export(&Sandbox::new(), TRANSPOSITION, "svg", "3");
    let shown = words_of(&svg).join(" ");
    assert!(shown.contains("a1 1000 hit: same as a1 b1"), "{shown}");
    assert!(shown.contains("with 1 hit") && shown.contains("from the table"));
    assert!(!svg.contains("class=\"scissors\""));
    assert!(!words(TRANSPOSITION, "3 blank").contains("hit"));
}

#[test]
fn deepening_has_a_line_for_each_pass_in_every_format() {
    let setup = format!("{EXAM}; set deepening on");
    for format in ["html", "svg", "dot", "tex"] {
        let picture = export(&Sandbox::new(), &setup, format, "");
        assert!(
            picture.contains("Depth 1: move B is best, worth 5 (4 nodes)."),
            "{format}"
        );
        assert!(
            picture.contains("Depth 2: move C is best, worth 10 (11 nodes)."),
            "{format}"
        );
        assert!(picture.contains("(15 nodes visited)"), "{format}");
    }
    assert!(!words(&setup, "blank").contains("Depth 1"));
}

#[test]
fn under_a_budget_the_leaves_are_those_of_the_last_finished_pass() {
    let shown = words(&format!("{EXAM}; set deepening on; set budget 5"), "");
    assert!(
        shown.contains("B 5 estimate C 1 estimate D 4 estimate"),
        "{shown}"
    );
}

#[test]
fn mcts_shows_each_moves_visits_and_ucb() {
    let setup = format!("{TEXTBOOK}; set search mcts; set playouts 20");
    let shown = words(&setup, "");
    let tree = export_json(&Sandbox::new(), &setup, "");
    for child in tree["children"].as_array().unwrap() {
        let ucb = child["ucb"].as_f64().unwrap();
        assert!(
            shown.contains(&format!("{} visits UCB {ucb:.2}", child["visits"])),
            "{shown}"
        );
    }
}
