//! Nothing is lost by saving, autosaving or recording.

use proptest::prelude::*;

use super::{TestFrontEnd, assert_shows};
use crate::base::property_tests::seeded;
use crate::session::{Awaiting, Interaction};
use crate::workbench::tests::commands;

const GAME: &str = r#"{"game": "classic", "moves": ["b2", {"move": "a1", "note": "N."}]}"#;

#[test]
fn save_asks_before_it_drops_anything() {
    let lesson = r#"["b2", {"run": "hint"}]"#;
    let with_settings = r#"{"settings": {"depth": 1}, "moves": []}"#;
    for (file, commands, reason) in [
        (GAME, "load f; record f\n", "f.json already exists"),
        (
            GAME,
            "load f; undo 1; line c3; variation drop 1",
            "moves that this game no longer has",
        ),
        ("[\"b2\"] // Mine", "load f", "holds comments"),
        (lesson, "load f", "a lesson's commands"),
        (r#"[{"moves": []}]"#, "load f game 1", "a list of games"),
        (with_settings, "replay f", "other settings than yours"),
    ] {
        let mut repl = TestFrontEnd::new(Interaction::Lines);
        repl.write("f.json", file);
        let reply = repl.enter(&format!("{commands}; save f"));
        assert_shows(&reply, reason);
        assert!(matches!(reply.awaiting, Awaiting::YesOrNo));
        assert_eq!(repl.read("f.json"), file);
    }
}

#[test]
fn save_asks_only_if_the_file_has_changed() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    repl.write("f.json", GAME);
    let reply = repl.enter("load f; undo 1; line c3; save f; line a2; save f");
    assert!(matches!(reply.awaiting, Awaiting::Command));

    let mut other = repl.restarted(Interaction::Lines);
    other.enter("load f; note Newer.; save f");
    assert_shows(&repl.enter("save f"), "f.json has changed since");
    repl.enter("n");
    assert!(repl.read("f.json").contains("Newer."));

    other.enter("record f");
    other.enter("y");
    assert_shows(&other.enter("hint; record stop; save f"), "has changed");
}

#[test]
fn autosave_and_resume_keep_every_line_and_note() {
    let mut first = TestFrontEnd::new(Interaction::Lines);
    first.enter("line b2 a1; undo 1; line c3; variation 1; note Last thing.");
    let game = first.session.bench().saved();
    let mut second = first.restarted(Interaction::Lines);
    assert_shows(&second.enter("resume; variations"), "Last thing.");
    assert_eq!(second.session.bench().saved(), game);
    second.enter("new; line b2 a1; resume");
    assert_eq!(second.session.bench().saved(), game);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn save_then_load_changes_nothing(commands in commands()) {
        let mut saver = TestFrontEnd::new(Interaction::Unattended);
        for command in &commands {
            saver.enter(command);
        }
        let saved = saver.json("save game").unwrap();

        let mut loader = saver.restarted(Interaction::Unattended);
        assert_eq!(loader.json("load game"), Ok(saved));
        assert_eq!(loader.session.bench().stack(), saver.session.bench().stack());
        assert_eq!(loader.session.bench().saved(), saver.session.bench().saved());
        for command in ["show settings", "hint", "variations", "why"] {
            assert_eq!(loader.json(command), saver.json(command));
        }
    }

    /// Every answer is checked as it is recorded, so the replay must give them all again.
    #[test]
    fn a_recording_replays_as_it_was_given(
        before in commands(),
        during in commands(),
        dropped in 0..30_usize,
    ) {
        let mut teacher = TestFrontEnd::new(Interaction::Unattended);
        for command in &before {
            teacher.enter(command);
        }
        teacher.run("record lesson").unwrap();
        let mut checks = 0;
        // The first three commands would start the same game each time.
        for (index, command) in during[3..].iter().enumerate() {
            if teacher.run(command).is_err() {
                continue;
            }
            if index == dropped {
                teacher.run("record drop").unwrap();
            } else if command == "help" {
                let refusal = teacher.run("check").unwrap_err();
                assert_eq!(refusal, "`help` has no answer worth checking.");
            } else {
                teacher.run("check").unwrap();
                checks += 1;
            }
        }
        assert_eq!(teacher.read("lesson.json").matches("\"expect\"").count(), checks);

        let mut student = teacher.restarted(Interaction::Unattended);
        student.run("replay lesson").unwrap();
        assert_eq!(student.session.bench().stack(), teacher.session.bench().stack());
        assert_eq!(student.json("variations"), teacher.json("variations"));
    }
}
