//! `plywise tournament`.

use serde_json::Value as Json;

use super::players::{PYTHON, STUDENT, UNRULY, words};
use crate::harness::{Run, Sandbox, files_in};

fn tournament(sandbox: &Sandbox, options: &[&str], program: &str, files: &[&str]) -> Run {
    let start = ["tournament", "--game", "classic"];
    sandbox.run(&[&start, options, &["--each"], files, &["--", program, "{}"]].concat())
}

fn entry<'a>(entries: &'a [Json], name: &str) -> &'a Json {
    entries.iter().find(|entry| entry["name"] == name).unwrap()
}

#[test]
fn all_play_all_and_perfect_players_never_lose() {
    let options = [
        "--json", "--games", "6", "--with", "perfect", "--with", "random",
    ];
    let play = || {
        tournament(
            &Sandbox::new(),
            &options,
            &STUDENT,
            &["root-min", "numbers"],
        )
    };
    let run = play();
    assert_eq!(run.status, 0);
    assert_eq!(run.out, play().out);
    let entries = run.json();
    assert_eq!(entries[3]["name"], "root-min");
    for name in ["perfect", "numbers"] {
        assert_eq!(entry(&entries, name)["losses"], 0);
    }
    assert_eq!(entry(&entries, "perfect")["against"]["numbers"], 3);
    let mut total = 0.0;
    for entry in &entries {
        let [wins, draws, losses, points] =
            ["wins", "draws", "losses", "points"].map(|field| entry[field].as_f64().unwrap());
        assert_eq!(wins + draws + losses, 18.0);
        assert_eq!(points, wins + draws / 2.0);
        total += points;
    }
    assert_eq!(total, 36.0);
}

#[test]
fn a_failure_forfeits_that_game_only() {
    let options = ["--json", "--games", "6", "--move-time", "1"];
    for habit in ["crashes", "hangs", "gibberish"] {
        let entries = tournament(&Sandbox::new(), &options, &UNRULY, &["orderly", habit]).json();
        let forfeits = entry(&entries, habit)["forfeits"].as_u64().unwrap();
        let expected = if habit == "gibberish" { 6..=6 } else { 1..=2 };
        assert!(expected.contains(&forfeits), "{habit}: {forfeits}");
        assert!(entry(&entries, habit)["losses"].as_u64().unwrap() >= forfeits);
        assert_eq!(entry(&entries, "orderly")["forfeits"], 0);
    }
}

#[test]
fn saved_games_replay_and_each_opening_is_played_from_both_sides() {
    let sandbox = Sandbox::new();
    for games in ["6", "4"] {
        tournament(
            &sandbox,
            &["--games", games, "--force", "--save", "games"],
            &UNRULY,
            &["orderly", "crashes"],
        );
    }
    let files = files_in(&sandbox.path("games"));
    assert_eq!(files.len(), 4);
    let mut openings = Vec::new();
    for (number, x_name) in (1..=4).zip(["orderly", "crashes"].iter().cycle()) {
        let file = format!("games/tournament-000{number}.json");
        assert!(sandbox.read(&file).contains(&format!("{x_name} (X)")));
        let game = sandbox.last(&format!("replay {file}"));
        openings.push(game["moves"].as_array().unwrap()[..2].to_vec());
    }
    let forfeited = files.iter().find(|file| {
        std::fs::read_to_string(file)
            .unwrap()
            .contains("O forfeits")
    });
    let replay = sandbox.run(&["replay", "--csv", forfeited.unwrap().to_str().unwrap()]);
    assert!(
        replay.out.contains(",classic,X,") && replay.out.contains("O forfeits."),
        "{replay:?}"
    );
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
}

#[test]
fn a_large_class_fits_the_screen_and_a_spreadsheet() {
    let names: Vec<String> = (0..35).map(|number| format!("=student{number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let text = tournament(&Sandbox::new(), &["--games", "2"], &UNRULY, &names).out;
    assert!(text.starts_with("1,190 games of classic"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
    assert!(text.lines().count() < 45, "{text}");

    // The twins have the same points, so they share a rank.
    let csv = tournament(&Sandbox::new(), &["--csv"], &UNRULY, &names[..2]).out;
    let rows = Vec::from_iter(csv.lines());
    assert_eq!(
        rows[0],
        "rank,name,wins,draws,losses,forfeits,points,margin,'=student0,'=student1"
    );
    assert!(
        rows[1].starts_with("1,'=student0,") && rows[1].ends_with(",,50"),
        "{csv}"
    );
    assert!(
        rows[2].starts_with("1,'=student1,") && rows[2].ends_with(",50,"),
        "{csv}"
    );
}

fn with_players(game: &str, seed: u32, players: &[&str]) -> Vec<Json> {
    let seed = seed.to_string();
    let mut arguments = vec!["tournament", "--json", "--game", game, "--seed", &seed];
    arguments.extend(players.iter().flat_map(|player| ["--with", player]));
    Sandbox::new().run(&arguments).json()
}

fn number(entry: &Json, field: &str) -> f64 {
    entry[field].as_f64().unwrap()
}

fn games(entry: &Json) -> f64 {
    number(entry, "wins") + number(entry, "draws") + number(entry, "losses")
}

#[test]
fn the_order_and_the_margins_hold_under_other_seeds() {
    let players = [
        "alphabeta depth 4 strength improved",
        "alphabeta depth 2 strength 0",
        "alphabeta depth 1 strength 0",
        "random",
    ];
    let runs = Vec::from_iter((1..=20).map(|seed| with_players("connect4 5x5", seed, &players)));
    let is_in_order = |run: &&Vec<Json>| run.iter().map(|entry| &entry["name"]).eq(&players);
    assert!(runs.iter().filter(is_in_order).count() >= 19, "{runs:?}");
    for player in players {
        let entries = Vec::from_iter(runs.iter().map(|run| entry(run, player)));
        assert!(entries.iter().all(|entry| games(entry) >= 100.0));
        let points = entries.iter().map(|entry| number(entry, "points"));
        let mean = points.sum::<f64>() / 20.0;
        let within = |share: f64| {
            let holds = |entry: &&&Json| {
                (number(entry, "points") - mean).abs() <= share * number(entry, "margin")
            };
            entries.iter().filter(holds).count()
        };
        assert!(within(1.0) >= 18 && within(0.4) < 20, "{entries:?}");
    }
}

#[test]
fn equal_players_are_not_told_apart() {
    let players = ["alphabeta depth 2", "random", "random"];
    let entries = with_players("classic", 1, &players);
    let apart = Vec::from_iter(
        entries
            .iter()
            .map(|entry| entry["apart_from_next"].as_bool()),
    );
    assert_eq!(apart, [Some(true), Some(false), None]);
}

#[test]
fn each_two_games_of_a_pair_have_another_opening() {
    for game in ["classic", "scoring", "othello 6x6", "kalah"] {
        let arguments = [
            "tournament",
            "--game",
            game,
            "--with",
            "random",
            "--with",
            "random",
        ];
        let text = words(&Sandbox::new().run(&arguments).out);
        assert!(text.contains("100 to a pair, from 50 openings"), "{text}");
    }
}

#[test]
fn in_a_gauntlet_all_programs_get_the_same_games() {
    let options = [
        "--json",
        "--gauntlet",
        "--with",
        "random",
        "--with",
        "perfect",
    ];
    let entries = tournament(&Sandbox::new(), &options, &UNRULY, &["ann", "bob", "cy"]).json();
    for program in &entries[..3] {
        assert_eq!((&program["rank"], games(program)), (&1.into(), 100.0));
        assert_eq!(program["against"], entries[0]["against"]);
        assert_eq!(program["against"].as_object().unwrap().len(), 2);
    }
    assert_eq!(entries[3]["name"], "perfect");
    assert!(entries[3]["rank"].is_null() && entries[3]["against"]["random"].is_null());
    let alone = tournament(&Sandbox::new(), &["--gauntlet"], &UNRULY, &["ann", "bob"]);
    assert_eq!(alone.status, 2);
}

#[test]
fn jobs_change_no_result() {
    let files = ["orderly", "crashes", "quits"];
    let [one, two] = ["1", "2"].map(|jobs| {
        let options = ["--json", "--games", "6", "--with", "random", "--jobs", jobs];
        tournament(&Sandbox::new(), &options, &UNRULY, &files).json()
    });
    assert_eq!(one.len(), 4);
    assert_eq!(one, two);
}

#[test]
fn a_program_that_never_answers_is_given_up_on() {
    let run = tournament(&Sandbox::new(), &[], &UNRULY, &["orderly", "quits"]);
    let said = "quits forfeited 100 games, the last 97 after it was given up on.";
    assert!(words(&run.out).contains(said), "{run:?}");
}

#[test]
#[ignore = "needs Python"]
fn players_that_go_round_in_a_circle_draw() {
    let sandbox = Sandbox::new();
    let rules = "initial_state = lambda: (0, 0)\nplayer = lambda s: s[1]\nactions = lambda s: [0, 1]\n\
                 result = lambda s, a: (s[0] + a, 1 - s[1])\nterminal = lambda s: s[0] == 9\n\
                 utility = lambda s: 2 * s[1] - 1\n";
    sandbox.write("waiting.py", rules);
    for file in ["a.py", "b.py"] {
        sandbox.write(
            file,
            sandbox
                .run(&["starter", "python", "--game", "waiting.py"])
                .out,
        );
    }
    let options = "tournament --game waiting.py --games 2 --save games --each a.py b.py --";
    let mut arguments = Vec::from_iter(options.split(' '));
    arguments.extend([PYTHON, "{}"]);
    let run = sandbox.run(&arguments);
    assert!(run.out.contains("2 games that would not end"), "{run:?}");
    let game = sandbox.last("replay games/tournament-0001.json");
    assert!(game["moves"].as_array().unwrap().len() < 60);
}

/// The program's child holds the lock for a minute, and leaves a file if it lives that long.
#[cfg(unix)]
#[test]
fn nothing_is_left_running() {
    for habit in ["lingers", "crashes"] {
        let sandbox = Sandbox::new();
        let options = [
            "tournament",
            "--game",
            "classic",
            "--games",
            "6",
            "--trust",
            "--with",
            "random",
            "--",
        ];
        assert_eq!(
            sandbox
                .run(&[&options[..], &[&UNRULY, habit, "lock"]].concat())
                .status,
            0
        );
        std::fs::File::open(sandbox.path("lock"))
            .unwrap()
            .lock()
            .unwrap();
        assert!(!sandbox.path("lock.outlived").exists());
    }
}

#[test]
fn built_in_players_meet_in_any_game() {
    for game in ["nim 3 4 5", "connect4 4x5", "othello 4x4"] {
        let arguments = [
            "tournament",
            "--json",
            "--game",
            game,
            "--games",
            "8",
            "--with",
            "random",
            "--with",
            "alphabeta",
        ];
        assert_eq!(
            Sandbox::new().run(&arguments).json()[0]["name"],
            "alphabeta"
        );
    }
    assert_eq!(
        Sandbox::new()
            .run(&["tournament", "--with", "random"])
            .status,
        2
    );
}

#[test]
fn a_mistyped_interpreter_gives_no_standings() {
    let run = tournament(&Sandbox::new(), &["--csv"], "pyhton3", &["a.py", "b.py"]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("`pyhton3` was not found"), "{run:?}");
}

#[test]
fn a_tournament_that_cannot_start_keeps_the_games_saved_before() {
    let sandbox = Sandbox::new();
    let options = ["--games", "4", "--force", "--save", "games"];
    tournament(&sandbox, &options, &UNRULY, &["orderly", "crashes"]);
    let first_game = sandbox.read("games/tournament-0001.json");

    let mistyped = tournament(&sandbox, &options[2..], "no-such-program", &["a", "b"]);
    assert!(mistyped.err.contains("was not found"), "{mistyped:?}");
    let too_large = "tournament --game othello --force --save games --with perfect --with random";
    let too_large = sandbox.run(&Vec::from_iter(too_large.split(' ')));
    assert!(
        too_large.err.contains("`perfect` is too large"),
        "{too_large:?}"
    );
    assert_eq!(too_large.out, "");
    let silent = tournament(&sandbox, &options[2..], &UNRULY, &["quits", "quits"]);
    assert!(silent.err.contains("earlier games are kept"), "{silent:?}");
    let unforced = tournament(&sandbox, &options[3..], &UNRULY, &["orderly", "crashes"]);
    assert!(
        unforced.err.contains("already holds 4 files"),
        "{unforced:?}"
    );
    assert_eq!((unforced.status, unforced.out.as_str()), (1, ""));

    assert_eq!(files_in(&sandbox.path("games")).len(), 4);
    assert_eq!(sandbox.read("games/tournament-0001.json"), first_game);
}
