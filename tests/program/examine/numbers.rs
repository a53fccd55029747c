//! Values and node counts in answers, and the numbers in examples.

use serde_json::Value as Json;

use super::players::{HOMEWORK, report, run, words};
use crate::harness::Sandbox;

fn options(against: &str) -> [&str; 6] {
    [
        "--game",
        "scoring",
        "--positions",
        "100",
        "--against",
        against,
    ]
}

fn marks(against: &str, switches: &str) -> Json {
    report(&options(against), &HOMEWORK, switches)
}

fn text(against: &str, switches: &str) -> String {
    words(&run(&options(against), &HOMEWORK, switches).out)
}

#[test]
fn right_numbers_pass_and_their_convention_is_named() {
    for (against, switches, convention) in [
        ("average depth 2", "", "minimax, with the root"),
        (
            "minimax depth 2",
            "minimax rootless",
            "minimax, without the root",
        ),
        (
            "alphabeta depth 3",
            "alphabeta depth=3",
            "alpha-beta, with the root",
        ),
    ] {
        let report = marks(against, &format!("{switches} value nodes"));
        assert_eq!(report["passed"], true, "{report}");
        assert_eq!(report["convention"], convention);
        for (field, count) in [
            ("values_checked", 100),
            ("wrong_values", 0),
            ("nodes_checked", 100),
            ("wrong_nodes", 0),
        ] {
            assert_eq!(report[field], count);
        }
    }
}

#[test]
fn a_wrong_value_fails_a_program_whose_moves_are_right() {
    let report = marks("average depth 2", "negated-value");
    assert_eq!(report["right"], 100);
    assert_eq!(report["passed"], false);
    assert!(report["wrong_values"].as_u64().unwrap() > 80);
    assert!(text("average depth 2", "negated-value").contains("Only the signs are wrong"));
}

#[test]
fn counts_show_that_nothing_is_pruned() {
    let report = marks("alphabeta depth 3", "minimax depth=3 nodes");
    assert_eq!(report["right"], 100);
    assert_eq!(report["passed"], false);
    assert!(report["wrong_nodes"].as_u64().unwrap() > 50);
    assert!(text("alphabeta depth 3", "minimax depth=3 nodes").contains("nothing is pruned"));
    assert!(text("alphabeta depth 2", "minimax nodes").contains("that prunes nothing"));
}

#[test]
fn numbers_are_not_checked_without_against() {
    let options = ["--game", "scoring", "--positions", "30"];
    let run = run(&options, &HOMEWORK, "value nodes");
    assert!(run.out.contains("checked only when --against"));
}

#[test]
fn an_examples_command_shows_its_numbers() {
    let report = marks("average depth 3", "depth=3 no-gap");
    let example = &report["examples"][0];
    let numbers = example["numbers"].as_str().unwrap();
    assert!(
        numbers.contains(" averages ") && numbers.contains("the sums are"),
        "{numbers}"
    );

    let command = example["command"].as_str().unwrap();
    let commands = command.strip_prefix("plywise --game scoring -c ").unwrap();
    let tree = Sandbox::new().last(commands.trim_matches('"'));
    let value_of = |name: &Json| {
        let mut children = tree["children"].as_array().unwrap().iter();
        children.find(|child| child["move"] == *name).unwrap()["value"].clone()
    };
    assert_eq!(value_of(&example["played"]), example["played_value"]);
    assert_eq!(value_of(&example["right"][0]), example["right_value"]);
}
