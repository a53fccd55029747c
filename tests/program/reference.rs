//! Values that were worked out elsewhere: by brute force in `data/positions.jsonl`, and in the textbooks.

use crate::harness::{Sandbox, assert_answer, column, last, project};
use serde_json::{Value, json};

/// A command, and a check on its answer.
type Asked = (String, Box<dyn Fn(&Value) -> bool>);

fn each_move(field: &'static str, expected: &Value) -> Box<dyn Fn(&Value) -> bool> {
    let expected = expected.as_object().unwrap().clone();
    Box::new(move |answer| {
        let children = answer["children"].as_array().unwrap();
        let is_close = |child: &Value| {
            (child[field].as_f64().unwrap()
                - expected[child["move"].as_str().unwrap()].as_f64().unwrap())
            .abs()
                < 1e-9
        };
        children.len() == expected.len() && children.iter().all(is_close)
    })
}

fn has(field: &'static str, expected: &Value) -> Box<dyn Fn(&Value) -> bool> {
    let expected = expected.clone();
    Box::new(move |answer| answer[field] == expected)
}

#[test]
fn every_reference_position() {
    let positions = std::fs::read_to_string(project("tests/data/positions.jsonl")).unwrap();
    assert_eq!(positions.lines().count(), 123);
    for position in positions
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        let by_depth = |field: &str| position[field].as_object().unwrap().clone();
        let tree = |search: &str, depth: &str| {
            format!("set search {search}; set depth {depth}; show tree")
        };
        let mut asked: Vec<Asked> = vec![(
            "show strength".into(),
            has("strength", &position["strength"]),
        )];
        for search in ["average", "minimax"] {
            asked.extend(
                by_depth(search)
                    .iter()
                    .map(|(depth, values)| (tree(search, depth), each_move("value", values))),
            );
        }
        for search in ["minimax", "alphabeta"] {
            asked.extend(
                by_depth(&format!("{search}_nodes"))
                    .iter()
                    .map(|(depth, nodes)| (tree(search, depth), has("nodes", nodes))),
            );
        }
        for (field, reference) in [("value", "perfect"), ("plies", "plies")] {
            asked.extend(
                position
                    .get(reference)
                    .map(|values| ("solve all".into(), each_move(field, values))),
            );
        }

        let start = format!(
            "new {}; setup {}",
            position["game"].as_str().unwrap(),
            position["board"].as_str().unwrap()
        );
        let commands: Vec<&str> = asked
            .iter()
            .map(|(commands, _)| commands.as_str())
            .collect();
        let mut answers = Sandbox::new()
            .answers(&format!("{start}\n{}", commands.join("\n")))
            .into_iter()
            .skip(2);
        for (commands, holds) in &asked {
            let answer = answers.nth(commands.matches(';').count()).unwrap();
            assert!(holds(&answer), "{start}; {commands}: {answer}");
        }
    }
}

#[test]
fn the_strengths_of_the_course_handout() {
    for (reply, strength) in [("", -1), ("c4;", 2), ("b4;", 1)] {
        assert_eq!(
            last(&format!(
                "set computer none; setup ..../XXO./.XO./....; {reply} show strength o"
            ))["strength"],
            strength
        );
    }
}

#[test]
fn classic_under_each_convention() {
    let nodes = column(
        &json!({"children": last("new classic; show nodes")["conventions"]}),
        "nodes",
    );
    assert_eq!(
        nodes,
        json!([549_946, 18_297, 7_275, 20_866, 16_811, 30_710, 146_120])
    );
    for (setting, nodes) in [
        ("search minimax", 549_946),
        ("order centre", 7_275),
        ("cutoff strict", 146_120),
    ] {
        assert_eq!(
            last(&format!("new classic; set {setting}; show tree"))["nodes"],
            nodes
        );
    }
    assert_eq!(last("new classic; trace")["nodes"], 18_297);
}

#[test]
fn random_play_in_classic() {
    let means = column(&last("new classic; set search average; show tree"), "value");
    let mean = means
        .as_array()
        .unwrap()
        .iter()
        .map(|mean| mean.as_f64().unwrap())
        .sum::<f64>()
        / 9.0;
    assert!((mean - 100.0 * (737.0 - 363.0) / 1260.0).abs() < 1e-9);
}

#[test]
fn the_textbooks_formulas() {
    for (formula, [centre, corner, edge]) in [
        ("open", [1, -1, -2]),
        ("3*open(2) + open(1)", [1, -1, -2]),
        ("my.open - 2*their.open", [-3, -6, -8]),
    ] {
        let tree = last(&format!(
            "new classic; set search minimax; set depth 2; set strength {formula}; show tree"
        ));
        assert_eq!(
            column(&tree, "value"),
            json!([
                corner, edge, corner, edge, centre, edge, corner, edge, corner
            ])
        );
    }
}

#[test]
fn the_scoring_game() {
    assert_eq!(
        last("set search alphabeta; set depth 8; show tree")["nodes"],
        980_440
    );
    assert_eq!(
        last("set depth full; show tree")["sequences"],
        20_922_789_888_000_u64
    );
    let replies = last("set computer none; b2; solve all");
    assert_eq!(
        column(&replies, "value"),
        json!([-6, -6, -6, -6, -6, 0, -6, -6, 0, 0, -6, -6, -6, -6, -6])
    );
}

#[test]
#[ignore = "takes long unless built for release"]
fn alphabeta_to_the_end_of_the_scoring_game() {
    assert_eq!(
        last("set search alphabeta; set depth 16; show tree")["nodes"],
        1_326_744_604_u64
    );
}

#[test]
fn counts_past_64_bits_are_exact() {
    assert_answer(
        "new 3x7 k7 scoring; set search minimax; set depth full; set strength 0; show tree",
        r#"{"nodes": 138879579704209680022}"#,
    );
}

#[test]
fn homework_trees() {
    for (tree, value, leaves) in [
        (
            "[[3,12,8],[2,4,6],[14,5,2]]",
            3,
            json!([3, 12, 8, 2, 14, 5, 2]),
        ),
        ("2x2x2 3 5 6 9 1 2 0 -1", 5, json!([3, 5, 6, 1, 2])),
        ("[[10],[10,0]]", 10, json!([10, 10])),
        ("[[10],[10,0]]; set cutoff strict", 10, json!([10, 10, 0])),
        ("min [[3,12],[200,4],150]", 12, json!([3, 12, 200, 150])),
    ] {
        let trace = last(&format!("new tree {tree}; trace"));
        assert_eq!(
            (&trace["value"], &trace["leaves"]),
            (&json!(value), &leaves),
            "{tree}"
        );
    }
    for frontier in ["recursion", "queue", "stack"] {
        let tree = last(&format!(
            "new tree [[3,12,8],[2,4,6],[14,5,2]]; set search average; set frontier {frontier}; show tree"
        ));
        assert_eq!(column(&tree, "value"), json!([23.0 / 3.0, 4, 7]));
    }
}

#[test]
fn positions_that_other_programs_get_wrong() {
    for (board, right) in [
        ("XXO/OX./O..", "b3"),
        ("..O/.X./.X.", "b1"),
        ("O../.../X.X", "b3"),
        ("XOO/XOX/.XO", "a3"),
        ("O../.O./..X", "c1"),
    ] {
        for search in ["minimax", "alphabeta", "perfect"] {
            assert_eq!(
                last(&format!(
                    "new classic; set search {search}; setup {board}; go"
                ))["moves"],
                json!([right]),
                "{board}"
            );
        }
    }
    assert_eq!(
        last("new classic; set ties first; setup XXO/OX./O..; go")["moves"],
        json!(["c2"])
    );
    let comparison = last("new classic; setup .../.../O.X; compare");
    assert_eq!(
        (&comparison["best"]["average"], &comparison["refutation"][0]),
        (&json!("b2"), &json!("a1"))
    );
}
