//! `why`, `why MOVE`, `show strength MOVE`, and what a tree's rows say.

use serde_json::{Value, json};

use crate::harness::{Sandbox, assert_answer, last, refusal, text};

const TEXTBOOK: &str = "new tree [[3,12,8],[2,4,6],[14,5,2]]";

/// The text of the last command alone.
fn answer_to(before: &str, command: &str) -> String {
    text(&format!("{before}; {command}"))[text(before).len()..].to_owned()
}

fn value_in(tree: &Value, name: &Value) -> Value {
    let mut children = tree["children"].as_array().unwrap().iter();
    children.find(|child| child["move"] == *name).unwrap()["value"].clone()
}

#[test]
fn why_not_looks_behind_a_bound() {
    let expected = r#"{"move": "b1", "value": -100, "best": "a1", "best_value": 0}"#;
    for question in ["why b1", "why not b1", "Why not B1?", "why 2", "why 1,2"] {
        assert_answer(&format!("new classic; b2; {question}"), expected);
    }
    let words = text("new classic; b2; why b1");
    assert!(
        words.contains("After b1 X wins, while after a1 it is a draw."),
        "{words}"
    );
    assert!(text("new classic; b2; why c3").contains("c3 is as good as a1"));
}

#[test]
fn why_not_gives_the_values_of_the_unpruned_tree_in_every_game() {
    let games = [
        ("scoring", "a4"),
        ("connect4 4x5", "1"),
        ("othello 6x6", "b3"),
        ("checkers", "11-15"),
        ("nim 2 3 4", "b2"),
        ("tree [A[1,chance[2,9]],B[4,3]]", "A"),
    ];
    let searches = [
        ("average", "average"),
        ("expectimax", "expectimax"),
        ("alphabeta", "minimax"),
        ("mcts", "mcts"),
    ];
    for (game, asked) in games {
        for (search, unpruned) in searches {
            let start = format!("set seed 1; set depth 3; set playouts 60; new {game}");
            let commands = format!(
                "{start}; set search {unpruned}; show tree; set search {search}; hint; why {asked}"
            );
            let answers = Sandbox::new().answers(&commands);
            let [.., tree, _, hint, why] = &answers[..] else {
                panic!("{answers:?}");
            };
            assert_eq!(why["move"], asked);
            assert_eq!(why["best"], hint["best"], "{commands}");
            assert_eq!(why["value"], value_in(tree, &why["move"]), "{commands}");
            assert_eq!(
                why["best_value"],
                value_in(tree, &why["best"]),
                "{commands}"
            );
        }
    }
}

#[test]
fn why_not_is_about_the_computers_last_turn_and_its_settings_then() {
    let then = last("set seed 1; b2; why b4");
    assert_eq!(then["best"], "c2");
    assert_eq!(
        last("set seed 1; b2; set depth 5; set computer none; b4; why b4"),
        then
    );
    assert!(refusal("set seed 1; b2; why b2").contains("When the computer played c2"));
    assert!(refusal("new tree chance[1,2]; why 1").contains("belongs to chance"));
}

#[test]
fn why_names_the_ties_and_the_worse_moves() {
    assert_answer(
        "new classic; b2; why",
        r#"{"tied": ["a1", "c1", "a3", "c3"]}"#,
    );
    let words = answer_to("new classic; b2", "why");
    for part in [
        "As good: c1, a3 and c3.",
        "Worse: b1, a2, c2 and b3,",
        "O plays b1     <=0  worse: exactly -100",
        "O plays c1     <=0  as good: exactly 0",
    ] {
        assert!(words.contains(part), "{part} in\n{words}");
    }
}

#[test]
fn why_begins_with_the_reason_and_says_what_its_numbers_measure() {
    for (game, reason, measure) in [
        (
            "new classic; a1; b1",
            "O played c1. It blocks",
            "100 is a win",
        ),
        (
            "set depth 3; b2",
            "no move has a better average",
            "how good a board is for O, by",
        ),
        (
            "set search mcts; b2",
            "No move got more playouts",
            "in random games",
        ),
        (
            "new tree [[3,4],[1,2]]; go",
            "MAX played 1. With best play",
            "MIN wants",
        ),
    ] {
        let words = answer_to(&format!("set seed 1; {game}"), "why").replace('\n', " ");
        let (opening, _) = words.split_once("to move").unwrap();
        assert!(
            opening.contains(reason) && opening.contains(measure),
            "{words}"
        );
        assert!(
            !words.contains("`ties") && !words.contains("expectimax"),
            "{words}"
        );
    }
}

#[test]
fn help_explains_the_words_of_the_output() {
    for (word, meaning) in [
        ("ply", "One move by one side"),
        ("Leaves", "where the search stops"),
        ("node", "One position"),
        ("pruned", "Never looked at"),
        ("bound", "at most 2"),
        ("window", "set window"),
        ("bounds", "Star1"),
        ("words", "Never looked at"),
        ("average", "not expectimax"),
    ] {
        assert!(text(&format!("help {word}")).contains(meaning), "{word}");
    }
}

#[test]
fn strength_after_a_move_that_was_just_played_looks_back() {
    let before = last("set computer none; b2; show strength c2");
    assert_eq!(last("set seed 1; b2; show strength c2"), before);
    assert_eq!(
        last("set seed 1; b2; show strength b2"),
        last("show strength b2")
    );
    assert!(refusal("setup X.../..../..../....; show strength a1").contains("taken"));
}

#[test]
fn the_first_trees_fit_between_the_command_and_the_prompt() {
    let mut cases = vec![("set seed 1".to_owned(), "show tree")];
    for cell in 1..=16 {
        cases.push((format!("set seed 1; move {cell}"), "why"));
        cases.push((format!("set seed 1; move {cell}"), "show tree"));
    }
    for (before, command) in cases {
        let shown = answer_to(&before, command);
        assert!(shown.lines().count() <= 22, "{shown}");
        assert!(
            shown.lines().all(|line| line.chars().count() < 80),
            "{shown}"
        );
    }
}

#[test]
fn a_node_that_was_read_to_its_end_is_not_shown_as_a_bound() {
    let commands = format!("{TEXTBOOK}; show tree");
    let shown = text(&commands);
    assert!(
        shown.contains("MAX plays 2     MIN node     <=2  cut: 2 <= alpha 3"),
        "{shown}"
    );
    assert!(
        shown.contains("MAX plays 3     MIN node       2  all read"),
        "{shown}"
    );
    assert_eq!(last(&commands)["children"][2]["bound"], "upper");
    let top_level = text(&format!("{commands} 1"));
    assert!(top_level.contains("2  MIN node  <=2\n"), "{top_level}");
    assert!(
        top_level.contains("3  MIN node    2  all read"),
        "{top_level}"
    );
    // Both moves of node B are tried, but the 1 is never read.
    let shown = text("new tree [5, B[9, [[3,1]]]]; show tree");
    let row = shown
        .lines()
        .find(|row| row.contains("MAX plays B"))
        .unwrap();
    assert!(row.contains("<=3  a cut further down"), "{shown}");
}

#[test]
fn rows_show_chance_hits_and_passes() {
    let chance = text("new tree [A chance[1/4: 8, 3/4: B=0], 1]; show tree");
    assert!(chance.contains("CHANCE gives B (3/4)"), "{chance}");
    let hits =
        text("new classic; setup XOX/OX./...; set table on; set search minimax; show tree 3");
    assert!(hits.contains("hit: stored after "), "{hits}");
    let passes = text("set search alphabeta; set deepening on; show tree");
    assert!(passes.contains("depth  best  value  nodes"), "{passes}");
}

#[test]
fn a_legend_is_only_for_what_is_shown() {
    let textbook = text(&format!("{TEXTBOOK}; show tree"));
    assert!(
        textbook.contains("<= marks") && !textbook.contains(">="),
        "{textbook}"
    );
    assert!(!text("new tree [[3,4],[5,6]]; show tree").contains("bound"));
    let all_draws = text("new classic; solve all");
    assert!(
        !all_draws.contains("wins in") && !all_draws.contains("loses in"),
        "{all_draws}"
    );
    let some_lose = text("new classic; setup X../.../...; solve all");
    assert!(
        some_lose.contains("L6: O loses in 6 plies") && !some_lose.contains("wins in"),
        "{some_lose}"
    );
}

#[test]
fn strength_after_a_move_is_for_the_side_that_makes_it() {
    let start = "set computer none; setup ..../XXO./.XO./....";
    let played = last(&format!("{start}; c4; show strength o"));
    for command in ["show strength c4", "strength c4", "show strength after 15"] {
        let rated = last(&format!("{start}; {command}"));
        assert_eq!(rated["move"], "c4");
        for field in ["strength", "side", "terms"] {
            assert_eq!(rated[field], played[field]);
        }
    }
    assert_eq!(
        last(&format!("{start}; show strength c4; show board"))["moves"],
        json!([])
    );
    assert_eq!(last("strength 0")["strength"], "0");
    assert_eq!(last("strength improved")["strength"], "improved");
}

#[test]
fn compare_marks_the_perfect_move_of_a_hint() {
    for settings in [
        "set ties quickest",
        "set ties random",
        "set ties first; set order reverse",
    ] {
        for position in [".../.../...", "XX./O.O/..."] {
            let start = format!(
                "set seed 3; new classic; setup {position}; set search perfect; {settings}"
            );
            let answers = Sandbox::new().answers(&format!("{start}; hint; compare"));
            let [.., hint, compare] = &answers[..] else {
                panic!("{answers:?}");
            };
            assert_eq!(compare["best"]["perfect"], hint["best"], "{start}");
        }
    }
}

#[test]
fn a_best_line_takes_the_soonest_win_and_the_latest_loss() {
    let start = "new classic; set computer none; line b2 b1 a1";
    for search in ["minimax", "alphabeta", "perfect"] {
        let answer = last(&format!("{start}; set search {search}; why c1"));
        assert_eq!(answer["line"], json!(["c1", "c3"]), "{search}");
        assert_eq!(answer["best_line"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn why_looks_past_a_move_of_chance() {
    let start = "new tree [chance[1,2], chance[3,4]]; go; go";
    assert_eq!(last(&format!("{start}; why"))["best"], "2");
    assert_eq!(last(&format!("{start}; why 1"))["best_value"], 3.5);
}

#[test]
fn under_mcts_it_is_the_visits_that_tie() {
    let shown = text("new classic; set search mcts; set playouts 9; show tree 1");
    assert!(shown.contains("Visited as often"), "{shown}");
    assert!(!shown.contains("All moves tie"), "{shown}");
}

#[test]
fn under_mcts_a_reply_that_ties_on_visits_is_chosen_by_its_mean() {
    let shown = text("new tree [[9, 1]]; set search mcts; set playouts 3; show tree");
    let chosen = shown.lines().find(|row| row.contains("MIN's choice"));
    assert!(
        chosen.is_some_and(|row| row.contains("MIN plays 2")),
        "{shown}"
    );
}

#[test]
fn after_a_lost_game_it_names_the_move_that_lost() {
    let told = text("set seed 1; new classic; a1; b1; a2; why").replace('\n', " ");
    assert!(told.contains("O won, and the game turned at move 5, when X played a2."));
    assert!(told.contains("after that O wins, but after a3 it is a draw"));
}
