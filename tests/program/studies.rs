//! `count`, `accuracy`, `match` and the strengths, through the program, against published and brute-force figures.

use serde_json::{Value as Json, json};

use crate::harness::{self, Run, Sandbox};

fn plywise(flags: &[&str], commands: &str) -> Run {
    Sandbox::new().pipe(flags, format!("set seed 1; {commands}"))
}

fn text(commands: &str) -> String {
    harness::text(&format!("set seed 1; {commands}"))
}

/// The JSON answer to the last command.
fn answer(commands: &str) -> Json {
    harness::last(&format!("set seed 1; {commands}"))
}

fn scoring_accuracy(search: &str, depth: u32, strength: &str) -> Json {
    answer(&format!(
        "set ties first; set search {search}; set depth {depth}; set strength {strength}; accuracy"
    ))
}

#[test]
fn classic_has_its_published_size() {
    let expected = json!({
        "games": 255_168, "nodes": 549_946, "positions": 5478, "up_to_symmetry": 765,
        "outcomes": {"X": 131_184, "O": 77_904, "draw": 46_080},
    });
    assert_eq!(answer("new classic; count"), expected);
    assert_eq!(
        answer("set computer none; set first o; new classic; count")["outcomes"]["O"],
        131_184
    );
}

#[test]
fn the_4x4_games_have_their_published_sizes() {
    for (game, positions, up_to_symmetry) in [
        ("4x4 k3", 6_036_001, 756_387),
        ("4x4 k4", 9_722_011, 1_217_977),
    ] {
        let size = answer(&format!("new {game}; count"));
        assert_eq!(size["positions"], positions);
        assert_eq!(size["up_to_symmetry"], up_to_symmetry);
    }
    let scoring = answer("count");
    assert_eq!(scoring["positions"], 10_165_779);
    assert_eq!(scoring["games"], 20_922_789_888_000_u64);
    assert_eq!(scoring["outcomes"]["X"], scoring["outcomes"]["O"]);
}

#[test]
fn a_hopeless_count_is_refused_before_it_starts() {
    for game in ["5x5 k4", "8x8 k2", "8x8 k8", "8x8 k5 scoring"] {
        let run = plywise(&["--timeout", "10"], &format!("new {game}; count"));
        assert_eq!(run.status, 1);
        assert!(run.err.contains("Try `count N`"), "{run:?}");
    }
}

#[test]
fn long_studies_stop_when_time_is_up() {
    for study in [
        "new 5x4 k4; count",
        "set depth 8; accuracy",
        "match 1000000 random vs random",
    ] {
        let run = plywise(&["--timeout", "0.2"], study);
        assert!(run.err.contains("Timed out"), "{run:?}");
    }
}

/// Each row is a search, its depth, the positions where it keeps the value, and its worst results as X and as O.
fn check_basic(rows: &[(&str, u32, u64, i32, i32)]) {
    for &(search, depth, kept, as_x, as_o) in rows {
        let accuracy = scoring_accuracy(search, depth, "basic");
        assert_eq!(accuracy["positions"], 10_049_949);
        assert_eq!(accuracy["best_kept"], kept);
        assert_eq!(accuracy["worst"], json!({"X": as_x, "O": as_o}));
    }
}

#[test]
#[ignore = "takes ten seconds or more without a release build"]
fn basic_at_depth_1_has_its_brute_force_accuracy() {
    check_basic(&[("average", 1, 8_181_459, -9, -12)]);
}

#[test]
#[ignore = "searches 1.3 million positions five times"]
fn basic_has_its_brute_force_accuracy_at_greater_depths() {
    check_basic(&[
        ("average", 2, 8_812_649, -6, -6),
        ("average", 4, 9_438_555, 0, -3),
        ("average", 16, 9_767_317, 0, -3),
        ("minimax", 2, 8_970_448, -6, -12),
        ("minimax", 8, 10_030_471, 0, 0),
    ]);
}

#[test]
fn a_full_search_is_flawless_under_every_tie_rule() {
    for ties in ["quickest", "first", "random"] {
        let accuracy = answer(&format!("new classic; set ties {ties}; accuracy"));
        assert_eq!(accuracy["positions"], 4298);
        assert_eq!(accuracy["best_kept"], 4298);
        assert_eq!(accuracy["worst"], json!({"X": 0, "O": 0}));
    }
}

#[test]
fn the_forcing_line_can_be_pasted() {
    let settings = "new classic; set ties first; set depth 1";
    let report = text(&format!("{settings}; accuracy"));
    let line = report
        .lines()
        .rfind(|line| line.contains("set computer none"))
        .unwrap();
    assert_eq!(answer(&format!("{settings}; {line}"))["result"], "X");
}

#[test]
fn a_large_game_is_sampled_and_says_so() {
    let commands = "new 3x6 k3; set depth 1; accuracy";
    let accuracy = answer(commands);
    assert_eq!(accuracy["sampled"], true);
    assert_eq!(accuracy["worst"], Json::Null);
    let number = |json: &Json| json.as_f64().unwrap();
    let share = number(&accuracy["best_kept"]) / number(&accuracy["positions"]);
    assert!(number(&accuracy["interval"][0]) < share);
    assert!(share < number(&accuracy["interval"][1]));
    let report = text(commands);
    assert!(
        report.contains("sampled positions") && report.contains("95% interval"),
        "{report}"
    );
}

#[test]
fn the_answers_do_not_depend_on_the_number_of_threads() {
    let commands = "new 3x4 k3; set search random; count; accuracy; match 30 mcts playouts 20 vs average depth 1";
    let with = |threads: &str| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&["--seed", "1", "-c", commands]);
        command.env("RAYON_NUM_THREADS", threads);
        let run = Run::of(command);
        assert_eq!(run.status, 0, "{}", run.err);
        run.out
    };
    assert_eq!(with("1"), with("4"));
}

#[test]
fn every_report_fits_the_screen_on_odd_boards() {
    for game in [
        "1x2 k2",
        "2x1 k2 scoring",
        "1x8 k8",
        "2x5 k2 scoring",
        "3x4 k4",
    ] {
        let report = text(&format!(
            "set computer none; set first o; new {game}; set depth 1; set strength improved; count; accuracy; \
             match 1 random vs perfect"
        ));
        assert!(
            report.lines().all(|line| line.chars().count() < 80),
            "{report}"
        );
    }
}

#[test]
fn a_match_changes_sides_and_knows_chance_from_skill() {
    let even = answer("new classic; match 2001 random vs random");
    assert_eq!(even["could_be_chance"], true);
    // Under random play the opener wins 737 games in 1,260, and the other side 363.
    for (side, expected) in [("X", 585), ("O", 288)] {
        let wins = even["as"][side]["wins"].as_u64().unwrap();
        assert!(wins.abs_diff(expected) < 50, "{even}");
    }
    let uneven = answer("new classic; set ties first; match 40 random vs perfect");
    assert_eq!(uneven["wins"], 0);
    assert_eq!(uneven["could_be_chance"], false);
    assert_eq!(
        answer("new classic; match 3 perfect vs random")["could_be_chance"],
        true
    );
}

#[test]
#[ignore = "takes ten seconds or more without a release build"]
fn mcts_with_10000_playouts_never_loses_classic_to_perfect() {
    let played = answer("new classic; match 100 mcts playouts 10000 vs perfect");
    assert_eq!(played["wins"], 0);
    assert_eq!(played["draws"], 100);
    assert_eq!(played["losses"], 0);
}

#[test]
fn improved_holds_the_draw_at_depth_1_after_every_first_move() {
    for cell in 1..=16 {
        let solved = answer(&format!(
            "set ties first; set strength improved; set depth 1; move {cell}; solve"
        ));
        assert_eq!(solved["value"], 0, "after cell {cell}");
    }
}

#[test]
#[ignore = "searches 1.3 million positions four times"]
fn improved_is_nearly_flawless_at_depth_1_and_unbeatable_from_depth_2() {
    let kept = scoring_accuracy("minimax", 1, "improved")["best_kept"]
        .as_f64()
        .unwrap();
    assert!(kept / 10_049_949.0 > 0.984);
    for depth in 2..=4 {
        assert_eq!(
            scoring_accuracy("minimax", depth, "improved")["worst"],
            json!({"X": 0, "O": 0})
        );
    }
}

#[test]
fn improved_beats_basic_on_boards_that_it_was_not_tuned_on() {
    for game in ["5x4 k3 scoring", "5x5 k4"] {
        for search in ["minimax depth 1", "minimax depth 2", "average depth 2"] {
            let played = answer(&format!(
                "new {game}; match 200 {search} strength improved vs {search} strength basic"
            ));
            assert!(
                played["interval"][0].as_f64().unwrap() > 0.0,
                "{game}, {search}: {played}"
            );
        }
    }
}
