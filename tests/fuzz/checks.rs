//! What the fuzzer asks of the parsers. They are private, so this file is a module of plywise, but only under
//! `--cfg fuzzing`. It works through typed commands and JSON answers, which outlast the types behind them.

use crate::base::Json;

use crate::base::Watch;
use crate::command::{About, Change, Command, Request, Setting, split};
use crate::script::{Script, ScriptFile, decode, read_records};
use crate::session::Playback;
use crate::session::files::OpenedScript;
use crate::view::json;
use crate::workbench::{Context, Source, Workbench};

/// No text panics, an error points into its line, and boards and settings read back.
pub fn command(text: &str) {
    for game in ["classic", "scoring", "othello 4x4", "checkers"] {
        check_board(game, text);
    }
    check_quiz_answer(text);
    for line in split(text) {
        match Command::read(line) {
            Err(error) => assert!(error.line.get(error.span).is_some()),
            Ok(Command::Request(Request::Change(Change::Set(setting)))) => check_setting(&setting),
            Ok(_) => {}
        }
    }
}

/// No bytes panic, and what is read can be written and read again. So can the game that it leaves.
pub fn script(bytes: &[u8]) {
    let Ok(file) = ScriptFile::read(bytes, "json", &Watch::default()) else {
        return;
    };
    for script in file.games.into_iter().flatten() {
        let written = script.write();
        let again = Script::read(written.as_bytes()).unwrap();
        assert_eq!(again.write(), written);
        // A lesson's commands may search for a long time.
        if !script.is_lesson()
            && let Some(saved) = loaded_and_saved(script)
        {
            let again = Script::read(saved.as_bytes()).unwrap();
            assert_eq!(loaded_and_saved(again), Some(saved));
        }
    }
}

fn loaded_and_saved(script: Script) -> Option<String> {
    let opened = OpenedScript {
        script,
        name: String::new(),
        origin: None,
    };
    let watch = Watch::default();
    let mut playback = Playback::start(opened, &Workbench::new(1), &watch).ok()?;
    while !playback.is_at_end() {
        playback.step(&watch).ok()?;
    }
    let workbench = playback.finish(&watch).ok()?;
    Some(workbench.saved().write())
}

/// No bytes panic, and each game of a record loads, and can be saved and loaded again.
pub fn record(bytes: &[u8]) {
    for extension in ["pdn", "pgn"] {
        let games = read_records(&decode(bytes), extension, &Watch::default());
        for script in games.into_iter().flatten().flatten().flatten() {
            let saved = loaded_and_saved(script).expect("each move was checked as it was read");
            let again = Script::read(saved.as_bytes()).unwrap();
            assert!(again.write_as("pdn").is_ok() || again.write_as("pgn").is_ok());
            assert_eq!(loaded_and_saved(again), Some(saved));
        }
    }
}

fn check_board(game: &str, text: &str) {
    let setup = |board: &str| answer(&[&format!("new {game}"), &format!("setup {board}")]);
    if let Some(state) = setup(text) {
        let board = text_of(&state["board"]);
        // A finished game has no side to move.
        let side = text_of(&state["to_move"]);
        let again = setup(&format!("{board} {side}")).unwrap();
        assert_eq!(again["board"], state["board"]);
        assert_eq!(again["to_move"], state["to_move"]);
    }
}

fn check_quiz_answer(text: &str) {
    let context = Context {
        watch: &Watch::default(),
        source: Source::Person,
    };
    let question = Workbench::new(1).question(None, Some(About::Here), 0, &context);
    question.unwrap().mark(text);
}

fn text_of(value: &Json) -> &str {
    match value {
        Json::String(text) => text,
        _ => "",
    }
}

fn check_setting(setting: &Setting) {
    let line = format!("set {} {setting}", setting.name());
    let same = Command::from(Change::Set(setting.clone()));
    assert_eq!(Command::read(&line).unwrap(), same);
    if matches!(setting, Setting::Strength(_)) {
        check_formula(&line);
    }
}

/// The search's fast form of a formula agrees with the plain one that `show strength` uses.
fn check_formula(set_strength: &str) {
    let start = [
        "set computer none",
        "set depth 1",
        "setup ..../XXO./.XO./....",
        set_strength,
    ];
    let after = |commands: &[&str]| answer(&[&start, commands].concat());
    if let Some(plain) = after(&["a1", "show strength o"]) {
        let tree = after(&["show tree"]).unwrap();
        assert_eq!(tree["children"][0]["value"], plain["strength"]);
    }
}

/// The answer to the last of some commands on a fresh workbench, unless one of them is refused.
fn answer(commands: &[&str]) -> Option<Json> {
    let mut workbench = Workbench::new(1);
    let mut context = Context {
        watch: &Watch::default(),
        source: Source::Person,
    };
    let mut last = None;
    for line in commands {
        let Command::Request(request) = Command::read(line).ok()? else {
            return None;
        };
        last = Some(workbench.run(&request, &mut context).ok()?);
    }
    last.as_ref().map(json::answer)
}
