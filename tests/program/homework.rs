//! Homework trees as exams print them: names, estimates, kinds and probabilities.

use serde_json::json;

use crate::harness::{Sandbox, check_cases, last, project, refusal, text};

const NAMED: &str = "new tree A[B[E=3, F=12], C[G=2, H=4]]";

#[test]
fn the_reference_cases_hold() {
    check_cases(&project("tests/data/trees.jsonl"));
}

#[test]
fn a_trace_names_the_nodes() {
    let tree = "new tree [[3, 4], [B[1, 2], C=5, [6, 7]], [[0], 9]]";
    let traced = last(&format!("{tree}; trace"));
    assert_eq!(
        traced["evaluated"],
        json!(["1.1", "1.2", "2.1.1", "2.1.2", "3.1.1"])
    );
    assert_eq!(traced["pruned"], json!(["C", "2.3", "3.2"]));
    assert!(text(&format!("{tree}; trace")).contains("\nPruned: C, 2.3, 3.2\n"));
    // A node keeps its name when the game has gone on.
    assert_eq!(
        last(&format!("{tree}; 3; trace"))["evaluated"],
        json!(["3.1.1", "3.2"])
    );
    let on_a_board = last("new classic; setup XOX/XOO/.X. ; trace");
    assert_eq!(on_a_board["evaluated"], json!(["a3.c3", "c3.a3"]));
}

#[test]
fn a_wide_tree_is_shown_as_it_can_be_pasted_back() {
    let commands = "set seed 1; new tree random 3x2x2 named chance";
    let shown = text(commands);
    let lines: Vec<&str> = shown
        .lines()
        .filter(|line| line.starts_with("  "))
        .collect();
    assert_eq!(lines.len(), 5, "{shown}");
    assert_eq!(
        last(&format!("new tree {}", lines.join("\n"))),
        last(commands)
    );
}

#[test]
fn a_named_move_is_called_by_its_name_or_its_number() {
    for moves in ["C; move H", "c; 2", "2; move h", "line C H", "line C 2"] {
        let state = last(&format!("{NAMED}; {moves}"));
        assert_eq!(state["moves"], json!(["C", "H"]), "{moves}");
        assert_eq!(state["value"], 4);
    }
    assert!(last(&format!("{NAMED}; C; H"))["help"].is_string());
    assert!(refusal(&format!("{NAMED}; G")).contains("the moves are B and C"));
    assert_eq!(last("new tree [n1=3, N2=4]; n2")["moves"], json!(["N2"]));
}

#[test]
fn from_takes_names_and_paths() {
    let tree = "new tree [B[[1, 2], [3, 4]], 5]; set search minimax";
    for from in ["B 2", "1.2", "1 2"] {
        let shown = last(&format!("{tree}; show tree from {from}"));
        assert_eq!(shown["from"], json!(["B", "2"]), "{from}");
    }
}

#[test]
fn a_node_with_no_kind_is_the_opposite_of_the_nearest_above() {
    for (tree, moves, to_move) in [
        ("chance[[1, 2], 3]", "show", "CHANCE"),
        ("chance[[1, 2], 3]", "1", "MAX"),
        ("min chance[[1, 2], 3]", "1", "MIN"),
        ("[chance[chance[[1]]]]", "1; 1; 1", "MIN"),
        ("[max[[1]]]", "1; 1", "MIN"),
        ("A min[[1]]", "1", "MAX"),
    ] {
        let state = last(&format!("new tree {tree}; {moves}"));
        assert_eq!(state["to_move"], to_move, "{tree}");
    }
}

#[test]
fn estimates_count_where_the_depth_ends() {
    let value = |commands: &str| last(&format!("{commands}; show tree"))["value"].clone();
    assert_eq!(value("new tree [B=5[3, 12], C=7[2, 4]]; set depth 1"), 7);
    assert_eq!(value("new tree [B=5[3, 12], C=7[2, 4]]"), 3);
    assert_eq!(value("new tree [B[3, 12], C[2, 4]]; set depth 1"), 3);
    for command in ["show tree", "trace", "go", "hint", "show nodes", "compare"] {
        for search in ["alphabeta", "minimax", "average"] {
            let message = refusal(&format!(
                "new tree [B=5[3, 12], C[2, 4]]; set depth 1; set search {search}; {command}"
            ));
            assert!(
                message.contains("node C, which has no estimate"),
                "{message}"
            );
        }
    }
    let deeper = "new tree [=5[=1[3], [4]], 2]; set depth 2; trace";
    assert!(refusal(deeper).contains("node 1.2,"));
}

#[test]
fn mistakes_are_pointed_at() {
    for (tree, spot, cause) in [
        (
            "[chance[1/2: 3, 1/3: 4], 5]",
            "chance[1/2: 3, 1/3: 4]",
            "add up to 5/6",
        ),
        (
            "chance[.33: 1, .33: 2, .33: 3]",
            "chance[.33: 1, .33: 2, .33: 3]",
            "as 1/3",
        ),
        ("chance[1/2: 3, 4]", "4", "has no probability"),
        ("[1/2: 3, 1/2: 4]", "1/2:", "Write `chance`"),
        ("chance[3/2: 1, -1/2: 2]", "3/2", "from 0 to 1"),
        ("chance[1/0: 1]", "1/0", "from 0 to 1"),
        ("chance[1/2 3, 1/2 4]", "1/2", "needs a colon"),
        ("A[B=1, b=2]", "b", "used twice"),
        ("[[3, x], y]", "y", "Only one leaf may be unknown"),
        ("[B=y[1], 4]", "y", "Only a leaf may be unknown"),
        ("[B: 3, 4]", "B", "`B=3`"),
        ("[max=3, 4]", "max=3", "no names"),
        ("[2b=3, 4]", "2b", "starts with a letter"),
        ("[=3, 4]", "=3", "Put a name"),
        ("max A min[1, 2]", "A min[1, 2]", "both `max` and `min`"),
        ("random 2x2 chance 3", "3", "Choose a level"),
        ("random 2x2 namde", "namde", "Did you mean `named`?"),
    ] {
        let run = Sandbox::new().run(&["-c", &format!("new tree {tree}")]);
        let lines: Vec<&str> = run.err.lines().collect();
        let carets = lines[1].find('^').unwrap()..lines[1].len();
        assert_eq!(&lines[0][carets], spot, "{}", run.err);
        assert!(lines[2].contains(cause), "{}", run.err);
    }
}

#[test]
fn probabilities_too_fine_to_add_quickly_are_refused() {
    let node = |parts: u64| format!("chance[1/{parts}: 1, {}/{parts}: 2]", parts - 1);
    let nodes = [1_000_000_007, 1_000_000_009, 998_244_353].map(node);
    let message = refusal(&format!("new tree [{}]", nodes.join(", ")));
    assert!(message.contains("common denominator"));
}

#[test]
fn a_tree_of_any_syntax_loads_as_it_was_saved() {
    for tree in [
        "[[3, 12], [2, 4]]",
        "min[[3, 12], [2, 4]]",
        "A[B[3, 12], C=-2.5]",
        "min [=5[3, 12], C=7[2, 4]]",
        "min chance[30%: [1, 2], 0.7: B chance=1[1/3: 3, 2/3: max[4]]]",
        "random 2x3x2 named chance 2 3 estimates",
    ] {
        let sandbox = Sandbox::new();
        let saved = sandbox.last(&format!("new tree {tree}; 1; save tree"));
        let file = sandbox.read("tree.json");
        assert_eq!(sandbox.last("load tree"), saved, "{file}");
    }
}

#[test]
fn a_random_tree_keeps_its_leaves_when_it_is_named() {
    let traced = |options: &str| last(&format!("set seed 7; new tree random 3x2 {options}; trace"));
    assert_eq!(traced("named")["leaves"], traced("")["leaves"]);
    let named = text("new tree [[3, 12], B[2, 4]] named");
    assert!(named.contains("A[C[D=3, E=12], B[F=2, G=4]]"), "{named}");
    assert_eq!(last("new tree random 2x2x2 chance; 1")["to_move"], "CHANCE");
    assert_eq!(last("new tree random 2x2x2 chance; 1; 1")["to_move"], "MIN");
}

#[test]
fn levels_that_are_only_shown_need_no_estimates() {
    let tree = "new tree [B=5[3, 12], C[2, 4]]";
    assert_eq!(last(&format!("{tree}; show tree 1"))["value"], 3);
    let drawn = last(&format!("{tree}; set search random; show tree"));
    assert_eq!(drawn["children"][1]["move"], "C");
}

#[test]
fn chance_has_no_best_move_and_makes_no_mistake() {
    let tree = "new tree chance[1/4: A[1, 9], 3/4: B min[4, chance[1, 8]]]";
    for command in ["solve", "solve all", "hint", "show tree", "trace"] {
        let answer = last(&format!("{tree}; {command}"));
        assert_eq!(answer["value"], 5.25, "{command}");
        assert!(answer["best"].is_null(), "{command}");
    }
    let review = last(&format!("{tree}; B; 2; 1; review"));
    let lost: Vec<_> = (0..3).map(|ply| &review["moves"][ply]["lost"]).collect();
    assert_eq!(json!(lost), json!([0, 0.5, 0]));
}

#[test]
fn the_tree_names_the_leaves_that_are_never_looked_at() {
    assert!(text(&format!("{NAMED}; show tree")).contains("never looked at: H=4\n"));
    let shallow = "new tree [[=3[1], 4], [2, =7[8, 9]]]; set depth 2; show tree";
    assert!(text(shallow).contains("never looked at: 2.2=7\n"));
}

#[test]
fn a_trace_calls_no_value_a_bound_when_all_below_it_was_read() {
    let trace = text("new tree A[B[3, 12, 8], C[2, 4, 6], D[14, 5, 2]]; trace");
    assert!(
        trace.contains("C returns 2 (a bound: at most that)"),
        "{trace}"
    );
    assert!(
        trace.contains("D returns 2 (all read, so exact)"),
        "{trace}"
    );
}

#[test]
fn a_tree_is_shown_from_any_node_by_its_name() {
    let tree = "new tree A[B[E[1,2], F[3,4]], C[G[5,6], H[7,8]]]; set search minimax";
    let by_path = last(&format!("{tree}; show tree from 2.1"));
    for from in ["G", "g", "C G"] {
        assert_eq!(last(&format!("{tree}; show tree from {from}")), by_path);
    }
    assert!(refusal(&format!("{tree}; show tree from B G")).contains("G is not a branch here"));
}

#[test]
fn node_counts_say_at_what_depth_the_estimates_were_used() {
    let shown = text("new tree [=5[3, 12], =7[2, 4]]; set deepening on; set budget 4; show nodes");
    assert!(shown.contains("from here, at depth 1:"), "{shown}");
}
