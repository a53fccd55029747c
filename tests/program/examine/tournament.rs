//! `plywise tournament`.

use serde_json::Value as Json;

use super::players::{STUDENT, UNRULY};
use crate::harness::{Run, Sandbox, files_in, read_project};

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
    let text = tournament(&Sandbox::new(), &[], &UNRULY, &names).out;
    assert!(text.starts_with("1,190 games of classic"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");

    let csv = tournament(&Sandbox::new(), &["--csv"], &UNRULY, &names[..2]).out;
    assert_eq!(
        csv.lines().collect::<Vec<_>>(),
        [
            "rank,name,wins,draws,losses,forfeits,points,'=student0,'=student1",
            "1,'=student0,1,0,1,0,1,,1",
            "1,'=student1,1,0,1,0,1,1,",
        ]
    );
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
fn the_manuals_tournament_is_real() {
    let sandbox = Sandbox::new();
    let options = ["--games", "4", "--with", "random", "--with", "perfect"];
    let run = tournament(&sandbox, &options, &UNRULY, &["ann.py"]);
    let manual = read_project("docs/teachers.md");
    assert!(
        manual.contains(&format!("```text\n{}```", run.out)),
        "{}",
        run.out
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
        unforced.err.contains("already holds 4 scripts"),
        "{unforced:?}"
    );
    assert_eq!((unforced.status, unforced.out.as_str()), (1, ""));

    assert_eq!(files_in(&sandbox.path("games")).len(), 4);
    assert_eq!(sandbox.read("games/tournament-0001.json"), first_game);
}
