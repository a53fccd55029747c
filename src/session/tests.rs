use proptest::prelude::*;
use serde_json::Value as Json;

use super::*;
use crate::base::Watch;
use crate::games::tic_tac_toe::samples::seeded;
use crate::view::json;
use crate::workbench::tests::commands;
use crate::workbench::{Failure, Workbench};

fn execute(session: &mut Session, command: &str) -> Result<Outcome, Failure> {
    session.execute(command, Replacing::Allowed, &Watch::default())
}

fn answer(session: &mut Session, command: &str) -> Option<Json> {
    match execute(session, command) {
        Ok(Outcome::Show(report)) => Some(json::answer(&report)),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn save_then_load_changes_nothing(commands in commands()) {
        let file = tempfile::tempdir().unwrap();
        let file = file.path().join("game").display().to_string();
        let [mut saver, mut loader] = [1, 2].map(|seed| Session::new(Workbench::new(seed)));
        commands.iter().for_each(|command| drop(execute(&mut saver, command)));

        let saved = answer(&mut saver, &format!("save {file}")).unwrap();
        assert_eq!(answer(&mut loader, &format!("load {file}")), Some(saved));
        assert_eq!(loader.bench().stack(), saver.bench().stack());
        assert_eq!(loader.bench().saved(), saver.bench().saved());
        for command in ["show settings", "hint"] {
            assert_eq!(answer(&mut loader, command), answer(&mut saver, command));
        }
    }

    /// Every answer is checked as it is recorded, so the replay passes only if it gives them all again.
    #[test]
    fn a_recording_replays_as_it_was_given(before in commands(), during in commands(), dropped in 0..30_usize) {
        let file = tempfile::tempdir().unwrap();
        let file = file.path().join("lesson").display().to_string();
        let mut teacher = Session::new(Workbench::new(1));
        before.iter().for_each(|command| drop(execute(&mut teacher, command)));
        answer(&mut teacher, &format!("record {file}")).unwrap();
        for (index, command) in during[3..].iter().enumerate() {
            if execute(&mut teacher, command).is_ok() {
                drop(execute(&mut teacher, if index == dropped { "record drop" } else { "check" }));
            }
        }

        let mut student = Session::new(Workbench::new(2));
        let Ok(Outcome::Replay(mut playback)) = execute(&mut student, &format!("replay {file}")) else { panic!("no replay") };
        playback.run_to_end(&Watch::default(), student.cache()).unwrap();
        assert_eq!(playback.bench().stack(), teacher.bench().stack());
    }
}
