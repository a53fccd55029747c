//! Expectimax, deepening, tables and Monte Carlo tree search, as a student meets them.

use serde_json::{Value, json};

use crate::harness::{Sandbox, assert_answer, check_cases, column, last, project, refusal, text};

const TEXTBOOK_TREE: &str = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
const DICE: &str = "new tree chance[3/4: [8, 2], 1/4: 24, 0: 99]";

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/searches.jsonl"));
}

#[test]
fn averaging_is_told_from_expectimax() {
    let tree = "new tree [[[1,9],[2,8]],[[6,6],[6,6]]]";
    assert_answer(
        &format!("{tree}; compare"),
        r#"{"best": {"average": "2", "expectimax": "1"},
            "children": [{"average": 5, "expectimax": 8.5}, {"average": 6, "expectimax": 6}]}"#,
    );
    assert!(text(&format!("{tree}; set search average; trace")).contains("not expectimax"));
    assert!(!text("trace").contains("expectimax"));
}

#[test]
fn a_root_that_takes_a_mean_has_no_best_move() {
    for command in ["show tree", "trace", "hint"] {
        assert_answer(
            &format!("new tree min [[1,9],[2,8]]; set search expectimax; {command}"),
            r#"{"value": 8.5, "best": null}"#,
        );
        for search in ["minimax", "alphabeta", "expectimax"] {
            assert_answer(
                &format!("{DICE}; set search {search}; {command}"),
                r#"{"value": 12, "best": null}"#,
            );
        }
    }
}

#[test]
fn a_queue_and_a_stack_weigh_chance_too() {
    for frontier in ["recursion", "queue", "stack"] {
        assert_answer(
            &format!(
                "new tree [[chance[3/4: 4, 1/4: 24], 1], 2]; set search average; \
                 set frontier {frontier}; hint"
            ),
            r#"{"value": 5, "best": "1"}"#,
        );
    }
}

#[test]
fn chance_is_drawn_by_its_probabilities() {
    let tree = last(&format!("set seed 1; {DICE}; set search mcts; show tree"));
    let visits = column(&tree, "visits");
    assert!(
        (700..800).contains(&visits[0].as_u64().unwrap()),
        "{visits}"
    );
    assert_eq!(visits[2], 0);

    let games: String = (0..60)
        .map(|seed| format!("set seed {seed}; {DICE}; go\n"))
        .collect();
    let answers = Sandbox::new().answers(&games);
    let count = |name: &str| {
        let drew = |answer: &&Value| answer["moves"] == json!([name]);
        answers.iter().skip(2).step_by(3).filter(drew).count()
    };
    assert!((35..55).contains(&count("1")));
    assert_eq!(count("1") + count("2"), 60);
}

#[test]
fn a_hit_says_where_its_entry_is_from() {
    let mirrored = last("new classic; set search minimax; set table symmetry; show tree 1");
    assert_eq!(mirrored["children"][2]["hit"], true);
    assert_eq!(mirrored["children"][2]["from"], json!(["a1"]));

    // The entry was stored in a part of the tree that is not shown.
    let transposed = last("new classic; set search minimax; set table on; show tree 1 from c1 b1");
    assert_eq!(transposed["children"][0]["from"], json!(["a1", "b1", "c1"]));
}

#[test]
fn every_command_counts_the_same_nodes_and_hits() {
    let search = "new classic; set depth 5; set table symmetry; set deepening on";
    let tree = last(&format!("{search}; show tree"));
    for command in ["trace", "show nodes"] {
        let answer = last(&format!("{search}; {command}"));
        assert_eq!(answer["nodes"], tree["nodes"], "{command}");
        assert_eq!(answer["hits"], tree["hits"], "{command}");
    }
}

#[test]
fn deepening_ends_once_a_pass_meets_only_finished_games() {
    // The only deep branch is cut off.
    assert_answer(
        "new tree [5, =0[1, =0[=0[7, 8], 9]]]; set deepening on; show tree",
        r#"{"value": 5, "passes": [{"depth": 1}, {"depth": 2}]}"#,
    );
}

#[test]
fn a_budget_bounds_a_search_that_would_never_end() {
    let player = "alphabeta depth full deepening on budget 300 table on";
    assert_answer(
        &format!("new 5x5 k4; match 2 {player} vs mcts playouts 9 exploration 0.5"),
        r#"{"games": 2, "players": [
            "alphabeta, depth full, strength basic, deepening on, budget 300, table on",
            "mcts, 9 playouts, exploration 0.5"]}"#,
    );
}

#[test]
fn a_setting_that_plays_no_part_says_so() {
    for (commands, remark) in [
        ("set table on; trace", "`table` plays no part under average"),
        ("set budget 9", "until you `set deepening on`"),
        ("set deepening on; set search mcts", "no part under mcts"),
        ("set exploration 2", "`set search mcts`"),
        ("new tree [1,2]; set table on", "in a homework tree"),
        ("new tree [1,2]; set deepening on", "without estimates"),
        ("match 2 random table on vs random", "For A: `table`"),
    ] {
        assert!(text(commands).contains(remark), "{commands}");
    }
}

#[test]
fn the_new_settings_are_saved() {
    let sandbox = Sandbox::new();
    let settings = "set deepening on; set budget 50; set table symmetry; set exploration 0.25";
    sandbox.answers(&format!("{settings}; save game.json"));
    let loaded = sandbox.last("load game.json; show settings");
    for (name, value) in [
        ("deepening", json!("on")),
        ("budget", json!(50)),
        ("table", json!("symmetry")),
        ("exploration", json!(0.25)),
    ] {
        assert_eq!(loaded[name], value);
    }
    assert!(refusal("set exploration -1").contains("0 or more"));
}

#[test]
fn mcts_weighs_the_leaves_of_a_homework_tree() {
    let tree = last(&format!(
        "set seed 1; {TEXTBOOK_TREE}; set search mcts; set playouts 20000; show tree"
    ));
    assert_eq!(tree["best"], "1");
    // On the scale from 2 to 14, the minimax value of 3 is 1/12.
    let mean = tree["value"].as_f64().unwrap();
    assert!((mean - 1.0 / 12.0).abs() < 0.02, "{mean}");
}

#[test]
fn each_playout_selects_the_greatest_ucb() {
    let search = format!("set seed 1; {TEXTBOOK_TREE}; set search mcts; set exploration 0.7");
    let trace = last(&format!("{search}; set playouts 31; trace"));
    let number = |json: &Value| json.as_f64().unwrap();
    let steps = trace["steps"].as_array().unwrap();
    let selections: Vec<&Value> = steps
        .iter()
        .filter(|step| step["children"].is_array())
        .collect();
    for step in &selections {
        let children = step["children"].as_array().unwrap();
        let chosen = children.iter().find(|child| child["move"] == step["move"]);
        for child in children {
            let bonus = (number(&step["visits"]).ln() / number(&child["visits"])).sqrt();
            let expected = number(&child["mean"]) + 0.7 * bonus;
            assert!((number(&child["ucb"]) - expected).abs() < 1e-9, "{step}");
            assert!(number(&child["ucb"]) <= number(&chosen.unwrap()["ucb"]));
        }
    }

    // A tree's UCBs are the ones that the next playout compares.
    let next = selections
        .iter()
        .find(|step| step["playout"] == 31)
        .unwrap();
    let tree = last(&format!("{search}; set playouts 30; show tree"));
    for index in 0..3 {
        let ucb = |parent: &Value| number(&parent["children"][index]["ucb"]);
        assert!((ucb(&tree) - ucb(next)).abs() < 1e-9);
    }
}

#[test]
#[ignore = "fills a table of 7 million entries"]
fn a_table_past_the_memory_limit_is_refused() {
    let message = refusal("set search minimax; set depth full; set table on; show tree");
    assert!(message.contains("1 GiB"), "{message}");
}
