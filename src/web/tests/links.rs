//! Links, which are also what a downloaded page carries.

use std::fs;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Browser;
use crate::web::link::RecordedFile;
use crate::web::page_view::ModeShown;
use crate::web::protocol::{PageAction, Reason};

#[test]
fn a_link_carries_the_game_or_the_lesson() {
    let mut browser = Browser::new();
    browser.type_line("new nim 2 3; set computer none; a1; note 100% \"sure\" & <b>; undo; b2");
    let mut other = Browser::new();
    other.follow(&browser.link());
    assert_eq!(other.saved_game(), browser.saved_game());

    browser.type_line("replay averaging");
    assert_eq!(browser.link(), "run=replay%20averaging");
    assert!(other.follow(&browser.link()).contains("Averaging over"));
}

#[test]
fn a_link_does_only_what_a_script_can() {
    for command in [
        "save x",
        "export x.svg",
        "record x",
        "load x",
        "resume",
        "replay mine",
        "quiz",
    ] {
        let mut browser = Browser::new();
        browser.type_line("a1; save mine");
        let answer = browser.follow(&format!("run=b2;{command}"));
        assert!(answer.contains("A link cannot run"), "{answer}");

        // Nor does it get round that by waiting for a lesson to end.
        browser.follow(&format!("run=replay averaging;{command}"));
        assert!(browser.type_line("stop").contains("A link cannot run"));
        assert_eq!(browser.kept.lock().unwrap().downloads.len(), 1);
    }
}

#[test]
fn a_link_leaves_the_visitors_game_whole() {
    let mut browser = Browser::new();
    browser.type_line("a1");
    let moves = browser.moves();
    let games = browser.kept.lock().unwrap().games.clone();
    browser.follow(&format!("run={}", "new;b2;".repeat(25)));
    browser.follow("game=%7Bbroken");
    assert_eq!(browser.kept.lock().unwrap().games, games);

    let mut browser = browser.restarted(Reason::Loaded);
    browser.type_line("resume");
    assert_eq!(browser.moves(), moves);
}

#[test]
fn a_links_game_can_be_resumed_after_new_and_a_reload() {
    for link in [
        "run=new classic;line b2 a1",
        r#"game={"game":"classic","moves":["b2","a1"]}"#,
    ] {
        let mut browser = Browser::new();
        browser.follow(link);
        browser = browser.restarted(Reason::Loaded);
        browser.type_line("new");
        browser = browser.restarted(Reason::Loaded);
        browser.type_line("resume");
        assert_eq!(browser.moves(), ["b2", "a1"], "{link}");
    }
}

#[test]
fn a_link_that_is_cut_off_says_so_and_changes_nothing() {
    let mut browser = Browser::new();
    browser.type_line("a1; note Très bien");
    let (game, moves) = (browser.link(), browser.moves());
    let cuts = |link: &str, shortest| {
        let lengths = shortest..link.len();
        Vec::from_iter(lengths.map(|length| link[..length].to_owned()))
    };
    let links = [
        cuts(&game, 1),
        cuts("run=replay%20averaging", 1),
        cuts("run=new%20tree%20[[3,12],[2,4]]", 18),
    ];
    for link in links.concat() {
        assert!(browser.follow(&link).contains("is cut off"), "{link}");
    }
    assert_eq!(browser.moves(), moves);
}

/// Every game that a release has saved. Its links and its kept games held the same text.
fn released_games() -> Vec<String> {
    let paths_in = |folder: &Path| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released");
    let files = paths_in(&releases).flat_map(|release| paths_in(&release));
    let saved = files.filter(|path| path.extension().unwrap() == "json");
    saved
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn the_links_of_every_release_open_as_their_files_do() {
    let games = released_games();
    assert!(!games.is_empty());
    for game in games {
        let mut linked = Browser::new();
        linked.follow(&format!(
            "game={}",
            utf8_percent_encode(&game, NON_ALPHANUMERIC)
        ));
        assert!(!linked.view(|view| view.explanation.is_failure), "{game}");

        let mut loaded = Browser::new();
        loaded.tab.add_file("old.json", game.clone().into_bytes());
        if linked.view(|view| matches!(view.mode, ModeShown::Play(_))) {
            loaded.type_line("load old");
            assert_eq!(linked.moves(), loaded.moves(), "{game}");
        } else {
            loaded.type_line("replay old");
            assert_eq!(linked.type_line("next"), loaded.type_line("next"), "{game}");
        }
    }
}

#[test]
fn a_recording_is_handed_out_under_its_name_until_the_game_moves_on() {
    let mut teacher = Browser::new();
    teacher.type_line("new classic; set computer none; record week9; b2; a1; record stop");
    let (name, text) = teacher.kept.lock().unwrap().downloads[0].clone();
    let share = PageAction::Share(Some(RecordedFile { name, text }));

    teacher.act(share.clone());
    let link = teacher.kept.lock().unwrap().link.clone();
    let mut student = Browser::new();
    let opening = student.follow(&link);
    assert!(opening.contains("week9"), "{opening}");
    assert_eq!(student.link(), link);
    student.type_line("next; stop");
    assert_eq!(student.moves(), ["b2"]);

    teacher.type_line("c3");
    teacher.act(share);
    student.follow(&teacher.kept.lock().unwrap().link);
    assert_eq!(student.moves(), ["b2", "a1", "c3"]);
}
