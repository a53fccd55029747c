//! Values that were worked out elsewhere: by brute force in `data/positions.jsonl`, and in the textbooks.

use serde_json::{Value, json};

use crate::harness::{Sandbox, assert_answer, column, last, read_project};

/// What an answer must say.
enum Expected<'a> {
    /// The value of one field.
    Field(&'a str, &'a Value),
    /// The value of one field of each child, by its move.
    EachMove(&'a str, &'a Value),
}

impl Expected<'_> {
    fn check(&self, answer: &Value, case: &str) {
        match *self {
            Expected::Field(field, value) => assert_eq!(answer[field], *value, "{case}"),
            Expected::EachMove(field, by_move) => {
                let children = answer["children"].as_array().unwrap();
                assert_eq!(children.len(), by_move.as_object().unwrap().len(), "{case}");
                for child in children {
                    let expected = by_move[child["move"].as_str().unwrap()].as_f64().unwrap();
                    let real = child[field].as_f64().unwrap();
                    assert!((real - expected).abs() < 1e-9, "{case}: {child}");
                }
            }
        }
    }
}

/// Commands for all that a line of `positions.jsonl` knows, each with what its last answer must say.
fn questions(position: &Value) -> Vec<(String, Expected<'_>)> {
    let by_depth = |field: &str| position[field].as_object().unwrap();
    let tree =
        |search: &str, depth: &str| format!("set search {search}; set depth {depth}; show tree");

    let strength = Expected::Field("strength", &position["strength"]);
    let mut questions = vec![("show strength".to_owned(), strength)];
    for search in ["average", "minimax"] {
        for (depth, values) in by_depth(search) {
            questions.push((tree(search, depth), Expected::EachMove("value", values)));
        }
    }
    for search in ["minimax", "alphabeta"] {
        for (depth, nodes) in by_depth(&format!("{search}_nodes")) {
            questions.push((tree(search, depth), Expected::Field("nodes", nodes)));
        }
    }
    for (field, reference) in [("value", "perfect"), ("plies", "plies")] {
        if let Some(values) = position.get(reference) {
            questions.push(("solve all".to_owned(), Expected::EachMove(field, values)));
        }
    }
    questions
}

#[test]
fn every_reference_position() {
    let lines = read_project("tests/data/positions.jsonl");
    assert_eq!(lines.lines().count(), 123);
    for line in lines.lines() {
        let position: Value = serde_json::from_str(line).unwrap();
        let game = position["game"].as_str().unwrap();
        let board = position["board"].as_str().unwrap();
        let start = format!("new {game}; setup {board}");
        let questions = questions(&position);

        // One run answers all of a position's questions.
        let mut input = start.clone();
        for (commands, _) in &questions {
            input += &format!("\n{commands}");
        }
        let answers = Sandbox::new().answers(&input);
        let count = |commands: &str| commands.split(';').count();
        let mut answered = count(&start);
        for (commands, expected) in &questions {
            answered += count(commands);
            expected.check(&answers[answered - 1], &format!("{start}; {commands}"));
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
    let answer = last("new classic; show nodes");
    let conventions = answer["conventions"].as_array().unwrap();
    let nodes: Value = conventions
        .iter()
        .map(|each| each["nodes"].clone())
        .collect();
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
    let tree = last("new classic; set search average; show tree");
    let mut total = 0.0;
    for child in tree["children"].as_array().unwrap() {
        total += child["value"].as_f64().unwrap();
    }
    // Of 1,260 random games the opener wins 737 and loses 363.
    let expected = 100.0 * (737.0 - 363.0) / 1260.0;
    assert!((total / 9.0 - expected).abs() < 1e-9);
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
#[ignore = "takes ten seconds or more without a release build"]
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
        assert_eq!(trace["value"], value, "{tree}");
        assert_eq!(trace["leaves"], leaves, "{tree}");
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
    assert_eq!(comparison["best"]["average"], "b2");
    assert_eq!(comparison["refutation"][0], "a1");
}
