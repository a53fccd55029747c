//! What the commands do, seen through their JSON answers.

use crate::harness::{Sandbox, column, last, refusal};
use serde_json::json;

#[test]
fn the_state_of_a_board_and_of_a_tree() {
    let board = json!({"game": "scoring", "board": "..../XXO./.XO./....", "to_move": "O", "score": {"X": 0, "O": 0},
        "result": null, "moves": ["a2", "c2", "b2", "c3", "b3"]});
    assert_eq!(last("set computer none; a2; 7; 2 2; (3, 3); B3"), board);
    assert_eq!(
        last("new tree [[3,12],[2,4]]; 1"),
        json!({"game": "tree", "tree": [[3, 12], [2, 4]], "moves": ["1"], "to_move": "MIN"})
    );
}

#[test]
fn numbers_count_as_set() {
    for (numbering, cell) in [("1", "b2"), ("0", "c2"), ("numpad", "b2")] {
        assert_eq!(
            last(&format!("new classic; set numbering {numbering}; 5"))["moves"][0],
            cell
        );
    }
    assert_eq!(
        last("new classic; set numbering numpad; 7")["moves"][0],
        "a1"
    );
    assert_eq!(last("new classic; set numbering 0; 0,2")["moves"][0], "c1");
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    let plies = |commands: &str| last(commands)["moves"].as_array().unwrap().len();
    assert_eq!(plies("a1; d4; undo"), 2);
    assert_eq!(plies("a1; d4; undo; undo; redo"), 2);
    assert_eq!(plies("a1; d4; undo 3"), 1);
    assert_eq!(plies("a1; undo 9"), 0);
    assert_eq!(plies("set computer both; new; undo"), 15);
    assert!(refusal("undo").contains("nothing to undo"));
    assert!(refusal("a1; undo; b1; redo").contains("nothing to redo"));
}

#[test]
fn a_replaced_game_comes_back() {
    for replace in ["new classic", "setup X.../..../..../....", "new; new"] {
        assert!(refusal(&format!("a1; {replace}; undo")).contains("`resume`"));
        assert_eq!(last(&format!("a1; {replace}; resume"))["moves"][0], "a1");
    }
}

#[test]
fn resume_goes_round_every_replaced_game() {
    let answers = Sandbox::new().answers("a1; new; b1; new; c1; resume; resume; resume");
    assert_eq!(answers[5], answers[2]);
    assert_eq!(answers[6], answers[0]);
    assert_eq!(answers[7], answers[4]);
}

#[test]
fn who_starts_and_who_replies() {
    assert_eq!(last("set first o; show board")["to_move"], "O");
    assert_eq!(
        last("set computer none; a1; set first o; show board")["moves"],
        json!(["a1"])
    );
    assert_eq!(last("set first o; new")["to_move"], "X");
    assert_eq!(last("set computer x; show board")["moves"], json!([]));
    assert_eq!(last("setup X.../..../..../....")["to_move"], "O");
}

#[test]
fn settings_follow_the_game_until_they_are_set() {
    let search = |commands: &str| {
        let settings = last(&format!("{commands}; show settings"));
        format!("{} {}", settings["search"], settings["depth"])
    };
    assert_eq!(search("new classic"), r#""alphabeta" "full""#);
    assert_eq!(search("set depth 3; new classic"), r#""alphabeta" 3"#);
    assert_eq!(search("set depth 3; set depth default"), r#""average" 2"#);
    assert_eq!(search("set search mcts; reset"), r#""average" 2"#);
}

#[test]
fn chance_is_a_function_of_the_seed() {
    let game = "set search random; set computer both; new";
    assert_eq!(
        last(&format!("set seed 3; {game}")),
        last(&format!("set seed 3; {game}"))
    );
    assert_ne!(
        last(&format!("set seed 3; {game}")),
        last(&format!("set seed 3; {game}; new"))
    );
    assert_eq!(last("set seed 3; new; show settings")["seed"], 3);
    for search in ["average", "alphabeta", "perfect", "mcts"] {
        let answers = Sandbox::new().answers(&format!(
            "new classic; set ties random; set search {search}; hint; show tree; go; why"
        ));
        let played = &answers[5]["moves"][0];
        for explanation in [&answers[3], &answers[4], &answers[6]] {
            assert_eq!(&explanation["best"], played, "{search}");
        }
    }
}

#[test]
fn a_tree_has_the_levels_asked_for() {
    let start = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
    let tree = last(&format!("{start}; show tree"));
    assert_eq!(column(&tree, "bound"), json!(["exact", "upper", "upper"]));
    assert_eq!(column(&tree, "children"), json!([null, null, null]));
    let second = json!([{"move": "1", "value": 2, "bound": "exact"}, {"move": "2", "pruned": true}, {"move": "3", "pruned": true}]);
    assert_eq!(
        last(&format!("{start}; show tree 2"))["children"][1]["children"],
        second
    );
    assert_eq!(
        last(&format!("{start}; show tree from 2"))["children"],
        second
    );
    assert!(refusal(&format!("{start}; show tree from 2 2")).contains("pruned"));
    assert!(refusal("show tree from a1 b1 c1").contains("only 2 plies"));
}

#[test]
fn best_and_worst_orders_are_the_extremes() {
    let nodes = |order: &str| {
        last(&format!(
            "new tree 3x3 7 8 9 4 5 6 10 11 12; set order {order}; show tree"
        ))["nodes"]
            .clone()
    };
    assert_eq!(nodes("best"), 9);
    assert_eq!(nodes("reading"), 11);
    assert_eq!(nodes("worst"), 13);
}

#[test]
fn a_random_tree_has_something_to_prune() {
    for seed in 0..10 {
        let trace = last(&format!("set seed {seed}; new tree random 2x2; trace"));
        let leaves_visited = trace["leaves"].as_array().unwrap().len();
        assert!(leaves_visited < 4, "seed {seed}");
    }
}

#[test]
fn a_queue_is_wide_and_a_stack_is_narrow() {
    assert_eq!(last("set frontier queue; trace")["peak"], 240);
    assert_eq!(last("set frontier stack; trace")["peak"], 30);
    assert!(refusal("set frontier queue; set depth 8; go").contains("518,918,400 sequences"));
}

#[test]
fn review_finds_what_each_move_gave_up() {
    let game = "set computer none; b2; a1; d4";
    let review = last(&format!("{game}; review"));
    assert_eq!(review["moves"][0]["lost"], 0);
    assert_eq!(review["moves"][1]["lost"], 6);
    assert_eq!(last(&format!("{game}; review 2"))["undo"], 2);
}

#[test]
fn what_cannot_be_done_says_why() {
    for (commands, cause) in [
        ("b2; b2", "b2 is taken"),
        ("e1", "a1 to d4"),
        ("17", "1 to 16"),
        ("new classic; setup XXX/OO./...; c3", "X had already won"),
        ("new classic; setup XXX/OO./...; hint", "game is over"),
        ("setup XO./.X./...", "4 rows of 4"),
        ("why", "has not moved"),
        ("new tree [1,2]; show strength", "needs a board"),
        ("new tree [1,2]; 3", "1 to 2"),
        ("set search perfect; trace", "no trace"),
        ("set depth 9; show tree 9", "fewer levels"),
        ("set depth 9; trace", "Lower the depth"),
        ("tui", "needs a terminal"),
        ("resume", "no game to resume"),
    ] {
        let message = refusal(commands);
        assert!(message.contains(cause), "{commands}: {message}");
    }
}

#[test]
fn work_that_is_stopped_keeps_what_it_has() {
    let stopped = |commands: &str| {
        let run = Sandbox::new().run(&[
            "--json",
            "--timeout",
            "1",
            "-c",
            &format!("new 8x8 k5; {commands}; help"),
        ]);
        let answer = run.json().pop().unwrap();
        assert_eq!(run.status, 1);
        assert!(answer["error"].as_str().unwrap().contains("Timed out"));
        assert!(!run.err.contains("Working"), "{}", run.err);
        answer
    };
    assert_eq!(stopped("solve").get("value"), None);
    assert_eq!(
        stopped("set depth full; set first o; new").get("board"),
        None
    );
    assert_eq!(stopped("set depth full; d4")["moves"], json!(["d4"]));
    let first_move = &stopped("set depth 1; compare")["children"][27];
    assert!(first_move["average"].is_number() && first_move["perfect"].is_null());
    assert_eq!(
        stopped("set computer none; d4; review")["moves"][0]["lost"],
        json!(null)
    );
}
