//! The chapter's last questions: quiescence, a first window, Star1, an unknown leaf, several players and weights of cells.

use serde_json::{Value, json};

use crate::harness::{Sandbox, check_cases, column, last, project, refusal, text};

const EXCHANGE: &str =
    "set computer none; new chess; setup 7k/8/2p5/3p4/4P3/8/8/7K w - - 0 1; set depth 1";
const DICE: &str = "new tree [5, chance[1/2: 0, 1/4: [3, 9], 1/4: 7], chance[8, 9]]";
const PLAYERS: &str = "new tree players 3 [[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), A=(7, 4, -1)]]";
const WEIGHTS: &str =
    "set computer none; new classic; set depth 2; set strength cells(9 0 0 0 1 0 0 0 0)";

/// The text of some commands, with no regard to where its lines break.
fn prose(commands: &str) -> String {
    Vec::from_iter(text(commands).split_whitespace()).join(" ")
}

#[test]
fn the_reference_cases_hold() {
    check_cases(&project("tests/data/questions.jsonl"));
}

#[test]
fn quiescence_sees_the_recapture_and_marks_it() {
    assert_eq!(last(&format!("{EXCHANGE}; show tree"))["value"], 0);
    let on = format!("{EXCHANGE}; set quiescence on");
    let tree = last(&format!("{on}; show tree 2"));
    assert_eq!((&tree["value"], &tree["nodes"]), (&json!(-1), &json!(7)));
    let mut children = tree["children"].as_array().unwrap().iter();
    let capture = children.find(|child| child["move"] == "exd5").unwrap();
    assert_eq!(capture["children"][0]["quiescence"], true);
    assert!(text(&format!("{on}; trace")).contains("cxd5 (quiescence): leaf"));
    for command in ["show tree", "trace", "show nodes"] {
        assert_eq!(last(&format!("{on}; {command}"))["nodes"], 7, "{command}");
    }
    assert_eq!(last(&format!("{on}; why exd5"))["value"], -1);
}

#[test]
fn a_value_outside_the_window_is_a_bound() {
    let tree = "new tree [[[6, 17], 8], 9]";
    for (window, value, bound) in [
        ("-3 1", 6, "lower"),
        ("(0, inf)", 9, "exact"),
        ("20 inf", 17, "upper"),
    ] {
        for command in ["show tree", "trace"] {
            let answer = last(&format!("{tree}; set window {window}; {command}"));
            assert_eq!(
                (&answer["value"], &answer["bound"]),
                (&json!(value), &json!(bound))
            );
        }
    }
    assert!(refusal("set window 3 3").contains("less than the second"));
}

/// `show tree` leaves the lower levels to the fast search, and `trace` does not.
#[test]
fn any_window_gives_the_fast_and_the_plain_search_one_count() {
    for game in [
        "classic; line b2 a1",
        "connect4 4x4; line 2 3",
        "othello 6x6",
    ] {
        for window in [
            "0.5 1.5",
            "-0.25 0.25",
            "-2 2",
            "200 300",
            "-99999999999 -5000",
        ] {
            let set = format!(
                "set computer none; new {game}; set search alphabeta; set depth 3; set strength improved; set window {window}"
            );
            let answers = Sandbox::new().answers(&format!("{set}; show tree; trace"));
            let [.., tree, trace] = &answers[..] else {
                panic!()
            };
            for field in ["value", "best", "nodes"] {
                assert_eq!(tree[field], trace[field], "{set}");
            }
        }
    }
}

#[test]
fn bounds_prune_under_chance_and_hold_for_every_leaf() {
    let traced = prose(&format!("{DICE}; set bounds 0 9; trace"));
    assert!(
        traced.contains("cut: at most 0 + 1/2*9 = 4.5 <= alpha 5"),
        "{traced}"
    );
    assert!(refusal(&format!("{DICE}; set bounds 0 8")).contains("2.2.2 is worth 9"));
    assert!(refusal(&format!("set bounds 1 9; {DICE}; show tree")).contains("2.1 is worth 0"));
    let within =
        last("set bounds 100 103; new tree random 3x3 chance; show tree")["value"].as_f64();
    assert!((100.0..=103.0).contains(&within.unwrap()));
}

/// Whether a case of `solve` holds this number.
fn holds(case: &Value, x: f64) -> bool {
    let above = |low: f64| x > low || x == low && case["low_included"] == true;
    let below = |high: f64| x < high || x == high && case["high_included"] == true;
    case["low"].as_f64().is_none_or(above) && case["high"].as_f64().is_none_or(below)
}

#[test]
fn each_case_is_what_a_trace_finds_for_the_numbers_in_it() {
    let settings = [
        "",
        "set order best",
        "set order reverse; set cutoff strict",
        "set window 4 9",
        "set bounds 0 16",
    ];
    let tried = Vec::from_iter((0..=32).map(|halves| f64::from(halves) / 2.0));
    for (seed, setting) in settings.iter().cycle().take(15).enumerate() {
        let shape = ["3x2x2", "2x2x2x2 chance 2", "3x2x2 chance 3"][seed % 3];
        let mut commands = format!(
            "set ties first; {setting}; set seed {seed}; new tree random {shape} unknown; solve"
        );
        for x in &tried {
            commands += &format!("; set x {x}; trace");
        }
        let answers = Sandbox::new().answers(&commands);
        let (before, traces) = answers.split_at(answers.len() - 2 * tried.len());
        let cases = before[before.len() - 1]["cases"].as_array().unwrap();
        for (&x, trace) in tried.iter().zip(traces.iter().skip(1).step_by(2)) {
            let holding = Vec::from_iter(cases.iter().filter(|case| holds(case, x)));
            assert_eq!(holding.len(), 1, "{commands}");
            assert_eq!(holding[0]["best"], trace["best"], "{x}: {commands}");
            assert_eq!(holding[0]["pruned"], trace["pruned"], "{x}: {commands}");
        }
    }
}

#[test]
fn the_cases_give_the_roots_value() {
    let solved = prose("new tree [[3, x], [2, 4]]; solve");
    assert!(
        solved.contains("x < 2 Best: move 2. Pruned: none. Value: 2."),
        "{solved}"
    );
    assert!(
        solved
            .contains("x >= 2 Best: move 1. Pruned: 2.2. Value: x if 2 <= x <= 3 and 3 if x > 3.")
    );
    assert_eq!(
        last("new tree [[3, x], [2, 4]]; set x 2.5; solve")["value"],
        2.5
    );
    let solved = prose("new tree [4, chance[1/4: 1, 3/4: y]]; solve");
    assert!(
        solved.contains("y > 5 Best: move 2. Pruned: none. Value: 0.25 + 0.75*y."),
        "{solved}"
    );
}

#[test]
fn no_search_puts_a_number_of_its_own_in_place_of_an_unknown_or_of_utilities() {
    for (tree, cause) in [
        ("new tree [[3, x], [2, 4]]", "x has no value"),
        (PLAYERS, "one for each player"),
    ] {
        for search in ["average", "expectimax", "mcts"] {
            for command in [
                "trace",
                "go",
                "compare",
                "show nodes",
                "why 1",
                "quiz minimax",
            ] {
                let commands = format!("{tree}; set search {search}; {command}");
                assert!(refusal(&commands).contains(cause), "{commands}");
            }
        }
    }
    assert_eq!(
        last("new tree [[3, x], [2, 4]]; show tree")["value"],
        Value::Null
    );
    assert!(refusal("new tree [x, y]").contains("Only one leaf may be unknown"));
    assert!(refusal("new tree [x+1, 2]").contains("stands alone"));
    assert!(refusal("new tree [x, 2]; set y 1").contains("unknown is `x`"));
}

#[test]
fn each_player_takes_its_own_greatest_utility() {
    for command in ["show tree", "trace", "solve", "hint"] {
        let answer = last(&format!("{PLAYERS}; {command}"));
        assert_eq!(
            (&answer["value"], &answer["best"]),
            (&json!([7, 4, -1]), &json!("2"))
        );
    }
    assert_eq!(
        last(&format!("{PLAYERS}; go; go"))["value"],
        json!([7, 4, -1])
    );
    assert_eq!(
        last(&format!("{PLAYERS}; 1; show tree"))["value"],
        json!([1, 2, 6])
    );
    assert!(prose(&format!("{PLAYERS}; show tree")).contains("Nothing is pruned"));
    assert!(refusal("new tree players 3 [(1, 2), (3, 4)]").contains("each of the 3 players"));
    assert!(refusal("new tree random 2x2 players 2 unknown").contains("leave out"));
    let message = refusal("new tree [(1, 2), (3, 4)]");
    assert!(message.contains("square brackets") && message.contains("players 2"));
}

#[test]
fn weights_of_cells_tell_turns_and_flips_apart() {
    let values = column(
        &last(&format!("{WEIGHTS}; set search minimax; show tree")),
        "value",
    );
    assert_eq!(values, json!([8, -9, -9, -9, -8, -9, -9, -9, -9]));
    let deeper = |table: &str| {
        last(&format!(
            "{WEIGHTS}; set depth 4; set table {table}; show tree"
        ))
    };
    assert_eq!(deeper("symmetry"), deeper("on"));
    let pasted = "new classic\nset strength cells(9, 0, 0 /\n0, 1, 0\n0 0 -2)\nsetup X../.O./..X\nshow strength x";
    assert_eq!(
        last(pasted)["terms"],
        json!({"my.cells": 7, "their.cells": 1})
    );
    assert!(refusal("new classic; set strength cells(1 2)").contains("9 cells"));
    assert!(refusal("new nim; set strength cells(1 2)").contains("no term `cells`"));
}

#[test]
fn trees_are_shown_in_the_order_tried_and_answered_in_reading_order() {
    let commands = "new tree [A=1, B=2, C=3]; set order reverse; show tree";
    let shown = text(commands);
    assert!(shown.find("plays C") < shown.find("plays A"));
    assert_eq!(column(&last(commands), "move"), json!(["A", "B", "C"]));
}

#[test]
fn each_is_drawn_saved_and_loaded() {
    let cases = [
        (format!("{EXCHANGE}; set quiescence on"), "quiescence"),
        (
            format!("{DICE}; set bounds 0 9; set window 0.5 inf"),
            "from 0 to 9",
        ),
        ("new tree [[3, G=x], [2, 4]]; set x 7/3".to_owned(), "2.33"),
        ("new tree [[3, x], [2, 4]]".to_owned(), ">x<"),
        (PLAYERS.to_owned(), "(1, 2, 6)"),
        (WEIGHTS.to_owned(), "cells(9 0"),
    ];
    for (commands, drawn) in cases {
        let sandbox = Sandbox::new();
        let before = sandbox.last(&format!("{commands}; save game; export key.svg; export sheet.svg blank; export key.html; show tree"));
        assert_eq!(sandbox.last("load game; show tree"), before, "{commands}");
        for picture in ["key.svg", "sheet.svg"] {
            assert!(
                sandbox.read(picture).contains(drawn),
                "{picture}: {commands}"
            );
        }
    }
}

#[test]
fn quizzes_ask_about_each() {
    let is_right = |commands: &str| last(commands)["correct"] == true;
    assert!(is_right(&format!("{EXCHANGE}; quiz quiescence; -1")));
    assert!(is_right(
        "new tree [[3, 9], 5]; set window 4 8; quiz pruned; 1.2"
    ));
    assert!(is_right(&format!(
        "{DICE}; set bounds 0 9; quiz pruned; 2.2 2.3"
    )));
    assert!(is_right(&format!("{PLAYERS}; quiz; (7, 4, -1)")));
    for (answer, right) in [("x >= 2", true), ("2<=x", true), ("x > 2", false)] {
        assert_eq!(
            is_right(&format!("new tree [[3, x], [2, 4]]; quiz; {answer}")),
            right
        );
    }
    for subject in ["unknown", "players"] {
        let marked = last(&format!("quiz {subject} random; skip"));
        assert!(marked["answer"].as_array().unwrap().len() >= 2);
    }
}

#[test]
fn nobody_meets_them_unasked() {
    let sandbox = Sandbox::new();
    let shown = sandbox.text("help; show settings; b2; why; show tree; save game")
        + &sandbox.read("game.json");
    for word in ["quiescence", "window", "bounds", "unknown", "cells("] {
        assert!(!shown.contains(word), "{word}");
    }
    assert_eq!(last("set window 1 2; show settings")["window"], "1 2");
}

#[test]
fn weights_that_may_be_one_number_are_refused() {
    let with = |weights: &str| refusal(&format!("new classic; set strength cells({weights})"));
    assert!(with("1,000 2 3 4 5 6 7 8").contains("write 1000"));
    assert!(with("1-2 3 4 5 6 7 8 9").contains("before the next weight"));
}

#[test]
fn a_tree_for_several_players_has_no_review() {
    let tree = "new tree players 3 [[(1,5,2),(3,5,0)],[(2,2,2),(9,0,1)]]";
    assert!(refusal(&format!("{tree}; 2; review")).contains("two sides"));
}
