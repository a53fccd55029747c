//! Questions, and the ways that students answer them.

use serde_json::{Value, json};

use crate::harness::{Sandbox, last, refusal, text};

const NAMED: &str = "new tree A[B[E=3, F=12], C[G=2, H=5, I=5], D[J=1, K[L=7, M=8]]]";

#[track_caller]
fn assert_marks(question: &str, right: &[&str], wrong: &[&str]) {
    for (answers, is_right) in [(right, true), (wrong, false)] {
        for answer in answers {
            let marked = last(&format!("{question}; {answer}"));
            assert_eq!(marked["correct"], is_right, "{question}; {answer}");
        }
    }
}

#[test]
fn a_quiz_follows_the_order_of_moves() {
    let question =
        |order: &str| format!("new tree [[9, 2], [7, 6]]; set order {order}; quiz pruned");
    assert_marks(&question("reading"), &["none"], &["1.1"]);
    assert_marks(&question("reverse"), &["1.1", "9"], &["none"]);
    assert_marks(&question("best"), &["1.1"], &["none"]);
    assert!(text(&format!("{}; skip", question("reverse"))).contains("right to left"));
}

#[test]
fn a_quiz_marks_answers() {
    let tree = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
    for (asked, right, wrong) in [("pruned", "6, 4", "4"), ("minimax", "3", "2")] {
        assert_eq!(
            last(&format!("{tree}; quiz {asked}; {right}"))["correct"],
            true
        );
        assert_eq!(
            last(&format!("{tree}; quiz {asked}; {wrong}"))["correct"],
            false
        );
    }
    assert_eq!(
        last("new tree [0.001,0.004]; quiz minimax; help; 0")["correct"],
        false
    );
    for (answer, correct) in [
        ("23/3", true),
        ("7.67", true),
        ("7.6", false),
        ("skip", false),
    ] {
        assert_eq!(
            last(&format!("new tree [[3,12,8]]; quiz average; {answer}"))["correct"],
            correct
        );
    }
    assert_eq!(
        last("setup ..../XXO./.XO./....; quiz strength; -1")["correct"],
        true
    );
}

#[test]
fn leaves_may_be_given_by_name_by_path_or_by_value() {
    let question = format!("{NAMED}; quiz pruned");
    let right = [
        "H I L M",
        "m, l, i and h.",
        "{H, I, K}",
        "2.2 2.3 3.2",
        "H=5, I=5, 3.2.1, M",
        "5 5 7 8",
    ];
    assert_marks(&question, &right, &["H", "C K", "5 7 8", "none", "all"]);
    let shown = last(&format!("{question}; skip"));
    assert_eq!(shown["answer"], json!([5, 5, 7, 8]));
    assert_eq!(shown["names"], json!(["H", "I", "L", "M"]));
    assert!(refusal(&format!("{question}; H Z")).contains("not an answer"));

    let unnamed = "new tree [[3, 4], [2, 5, 5]]; quiz pruned";
    assert!(text(&format!("{unnamed}; skip")).contains("is 2.2=5 and 2.3=5."));
    assert_marks(
        "new tree [3, [2, 2.1]]; quiz pruned",
        &["2.1", "2.2"],
        &["2"],
    );
}

#[test]
fn it_asks_which_leaves_are_evaluated() {
    let question = format!("{NAMED}; quiz evaluated");
    assert_marks(
        &question,
        &["E F G J", "B G J", "3 12 2 1"],
        &["all", "E F G"],
    );
    assert_marks(
        "new tree [[1, 2], [4, 3]]; quiz evaluated",
        &["all"],
        &["none"],
    );
    let shallow = "new tree [B=5[3, 12], C=7[2, 4]]; set depth 1; quiz evaluated";
    assert_marks(shallow, &["B C", "5 7"], &["3 12 2"]);
}

#[test]
fn it_asks_for_a_nodes_alpha_and_beta() {
    let question = "new tree A[B=3, C[D=2, E=4]]; quiz alphabeta";
    assert!(text(question).replace('\n', " ").contains("enters node C?"));
    let right = [
        "3 inf",
        "[3, +∞]",
        "alpha=3, beta=infinity",
        "beta inf alpha 3",
    ];
    assert_marks(question, &right, &["3 2", "-inf 3", "3 -inf"]);
    let shown = last(&format!("{question}; skip"));
    assert_eq!(shown["answer"], json!([3, "+inf"]));
    assert_eq!(shown["names"], json!(["C"]));
}

#[test]
fn it_asks_for_values_with_chance() {
    let textbook = "new tree [[3, 12, 9], [2, 4, 6], [15, 6, 4]]; quiz expectimax";
    assert_marks(textbook, &["25/3", "8.33"], &["4", "8"]);
    let dice = "new tree [chance[1/2: 8, 1/3: 24, 1/6: -12], chance[4, 6]]; quiz minimax";
    assert_marks(dice, &["10"], &["5"]);
}

#[test]
fn uct_selects_the_move_of_the_greatest_bound() {
    for game in [
        "new tree random 4x2 named",
        "new tree random 3x3 named min",
        "new classic",
    ] {
        for seed in 1..=3 {
            let commands = format!("set seed {seed}; set exploration 0.7; {game}; quiz uct");
            let question = last(&commands);
            let rows = question["children"].as_array().unwrap();
            let visits = |row: &Value| row["visits"].as_f64().unwrap();
            let playouts: f64 = rows.iter().map(visits).sum();
            let ucb = |row: &&Value| {
                row["mean"].as_f64().unwrap() + 0.7 * (playouts.ln() / visits(row)).sqrt()
            };
            let by_ucb = |one: &&Value, other: &&Value| ucb(one).total_cmp(&ucb(other));
            let best = rows.iter().max_by(by_ucb).unwrap()["move"]
                .as_str()
                .unwrap();
            let worst = rows.iter().min_by(by_ucb).unwrap()["move"]
                .as_str()
                .unwrap();
            assert_marks(&commands, &[best], &[worst]);
        }
    }
    assert!(refusal("new tree random 500; quiz uct").contains("too many moves"));
    assert!(refusal("new tree chance[1, 2]; quiz uct").contains("chance node"));
}

#[test]
fn a_large_board_comes_with_its_leaves_values() {
    for game in ["connect4", "othello", "checkers"] {
        let commands = format!("set seed 2; new {game}; quiz minimax random");
        let question = last(&commands);
        let least = |row: &Value| {
            let leaves = row["leaves"].as_array().unwrap().iter();
            leaves.map(|leaf| leaf.as_i64().unwrap()).min().unwrap()
        };
        let rows = question["children"].as_array().unwrap();
        let value = rows.iter().map(least).max().unwrap();
        assert_marks(&commands, &[&value.to_string()], &["123456"]);
    }
}

#[test]
fn every_question_can_be_asked_in_every_game_and_fits_the_screen() {
    let subjects = "strength average minimax pruned evaluated alphabeta expectimax uct";
    for game in [
        "scoring",
        "nim",
        "connect4",
        "othello",
        "checkers",
        "tree [1, 2]",
    ] {
        let mut commands = format!("set seed 4; new {game}");
        for subject in subjects.split(' ') {
            commands += &format!("; quiz {subject} random; skip");
        }
        let sandbox = Sandbox::new();
        let marked = sandbox.answers(&commands);
        assert_eq!(
            marked
                .iter()
                .filter(|answer| answer["names"].is_array())
                .count(),
            8
        );
        let asked = sandbox.text(&format!("set seed 4; new {game}; quiz minimax random"));
        assert!(
            asked.lines().all(|line| line.chars().count() <= 80),
            "{asked}"
        );
    }
}

#[test]
fn a_fraction_over_zero_is_no_answer() {
    let message = Sandbox::new().refusal("new classic; quiz average; 1/0");
    assert!(message.contains("not an answer"), "{message}");
}

#[test]
fn a_command_during_a_quiz_says_what_becomes_of_the_question() {
    let sandbox = Sandbox::new();
    let aside = sandbox.text("new classic; quiz strength random; show strength; skip");
    assert!(aside.contains("not the question"), "{aside}");
    let dropped = sandbox.text("new classic; quiz minimax; b1");
    assert!(dropped.contains("the question is dropped"), "{dropped}");
}

#[test]
fn an_average_is_asked_of_a_move_that_has_replies() {
    for seed in 1..=12 {
        let start = format!("set seed {seed}; new classic; set computer none; setup XX./OO./... X");
        let asked = text(&format!("{start}; quiz average"));
        assert!(asked.contains("average"), "{asked}");
        assert!(!asked.contains("c1"), "{asked}");
    }
}
