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

#[test]
fn a_recording_asks_before_it_replaces_an_edit() {
    for command in [
        "hint",
        "c3",
        "note More.",
        "check",
        "record drop",
        "record title T",
    ] {
        let mut repl = TestFrontEnd::new(Interaction::Lines);
        repl.enter("new classic; set computer none; record ed; b2; a1");
        // The edit leaves the length and the end as they were.
        let edited = repl.read("ed.json").replace("b2", "b1");
        repl.write("ed.json", &edited);
        assert_shows(&repl.enter(command), "ed.json has changed");
        assert_shows(&repl.enter("n"), "`record stop`");
        assert_eq!(repl.read("ed.json"), edited);
        assert_eq!(repl.session.bench().stack().plies(), 2);

        repl.enter(command);
        assert!(matches!(repl.enter("y").awaiting, Awaiting::Command));
        assert!(repl.read("ed.json").contains("b2"), "{command}");
        repl.write("ed.json", &edited);
        assert!(matches!(repl.enter("hint").awaiting, Awaiting::YesOrNo));
    }
}

#[test]
fn untouched_copies_do_not_push_a_game_out_of_resume() {
    for opener in ["load f", "replay f", "load nim", "load f; undo 1"] {
        let mut repl = TestFrontEnd::new(Interaction::Lines);
        repl.write("f.json", GAME);
        repl.enter("line d4; note Mine.");
        for _ in 0..25 {
            repl.enter(opener);
        }
        let mut later = repl.restarted(Interaction::Lines);
        assert_shows(&later.enter("resume; variations"), "Mine.");
        assert_shows(&repl.enter("resume; variations"), "Mine.");
        assert!(repl.run("resume").is_err(), "{opener}");
    }
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    repl.write("f.json", GAME);
    assert_shows(
        &repl.enter("load f; note Mine.; new; resume; moves"),
        "Mine.",
    );
}

#[test]
fn a_note_is_dropped_from_a_recording_and_its_game() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    repl.enter("line b2; note Old.; undo 1; record r; note Start.; note drop; b2; note Slip.");
    assert_eq!(repl.json("note drop").unwrap()["dropped"], "Slip.".into());
    assert!(repl.run("note drop").unwrap_err().contains("no note"));
    repl.enter("hint; note drop it");
    let lesson = repl.read("r.json");
    assert!(lesson.contains("drop it") && !lesson.contains("Slip") && !lesson.contains("Start."));
    let game = repl.session.bench().saved().write();
    assert!(game.contains("Old.") && !game.contains("Slip"));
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
