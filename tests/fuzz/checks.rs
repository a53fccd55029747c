//! What the fuzzer asks of the two parsers. They are private to plywise, so their layers are compiled in here.
#![allow(dead_code, unused_imports)]

#[path = "../../../src/base/mod.rs"]
mod base;
#[path = "../../../src/command/mod.rs"]
mod command;
#[path = "../../../src/game/mod.rs"]
mod game;
#[path = "../../../src/player/mod.rs"]
mod player;
#[path = "../../../src/script/mod.rs"]
mod script;
#[path = "../../../src/search/mod.rs"]
mod search;
#[path = "../../../src/solve/mod.rs"]
mod solve;
#[path = "../../../src/strength/mod.rs"]
mod strength;
#[path = "../../../src/study/mod.rs"]
mod study;

use command::{Change, Command, Request, Setting, read_answer, read_board, split};
use game::{Board, Rules, Side};
use script::Script;
use strength::{General, Linear, Rate};

/// No text panics; an error points into its line; a setting reads back; a formula's three forms agree.
pub fn command(text: &str) {
    for rules in [Rules::classic(), Rules::scoring()] {
        if let Ok(board) = read_board(text, rules, Side::X) {
            assert_eq!(
                read_board(
                    &format!("{board} {}", board.position.turn()),
                    rules,
                    Side::X
                ),
                Ok(board)
            );
        }
    }
    read_answer(text);
    for line in split(text) {
        match Command::read(line) {
            Err(error) => assert!(error.line.get(error.span).is_some()),
            Ok(Command::Request(Request::Change(Change::Set(setting)))) => check_setting(&setting),
            Ok(_) => {}
        }
    }
}

fn check_setting(setting: &Setting) {
    assert_eq!(
        setting.name().read(&setting.to_string()).as_ref(),
        Ok(setting)
    );
    if let Setting::Strength(strength) = setting {
        let board @ Board { rules, position } =
            read_board("..../XXO./.XO./....", Rules::scoring(), Side::X).unwrap();
        let (expected, general) = (
            strength.rate(&board, Side::O),
            General {
                strength: strength.clone(),
                rules,
                side: Side::O,
            },
        );
        assert_eq!(general.to_value(general.rate(&position)), expected);
        assert!(
            Linear::new(strength, rules, Side::O)
                .is_none_or(|linear| linear.to_value(linear.rate(&position)) == expected)
        );
    }
}

/// No bytes panic, and what is read can be written and read again.
pub fn script(bytes: &[u8]) {
    if let Ok(script) = Script::read(bytes) {
        let written = script.write();
        assert_eq!(
            Script::read(written.as_bytes()).map(|again| again.write()),
            Ok(written)
        );
    }
}
