//! A tab, driven as the page's JavaScript drives it.

use std::sync::{Arc, Mutex};

use super::live_tree::TreeShown;
use super::page_view::PageView;
use super::protocol::{Opening, PageAction, Reason, Update};
use super::tab::Tab;
use super::transcript::{Block, blocks};
use crate::view::{Text, Tone};

/// What the JavaScript keeps and shows.
#[derive(Default)]
struct Kept {
    transcript: String,
    view: Option<Box<PageView>>,
    snapshot: Option<String>,
    games: Vec<String>,
    files: Vec<(String, String)>,
    downloads: Vec<(String, String)>,
    link: String,
}

struct Browser {
    tab: Tab,
    kept: Arc<Mutex<Kept>>,
}

fn characters(block: &Block) -> String {
    block.spans.iter().map(|span| span.1.as_str()).collect()
}

impl Kept {
    fn receive(&mut self, update: Update) {
        match update {
            Update::Echo(line) => self.transcript += &format!("{line}\n"),
            Update::Answer(blocks) => {
                for block in &blocks {
                    self.transcript += &format!("{}\n", characters(block));
                }
            }
            Update::View(view) => self.view = Some(view),
            Update::Snapshot(snapshot) => self.snapshot = Some(snapshot),
            Update::KeepGame { text, replaces } => {
                self.games
                    .retain(|game| *game != text && Some(game) != replaces.as_ref());
                self.games.insert(0, text);
            }
            Update::KeepFile { name, text } => self.files.push((name, text)),
            Update::Download { name, text } => self.downloads.push((name, text)),
            Update::Handout(handout) => self.link = handout.link,
            _ => {}
        }
    }
}

impl Browser {
    fn new() -> Self {
        Self::start(Arc::default(), 7, Reason::Loaded)
    }

    fn start(kept: Arc<Mutex<Kept>>, seed: u64, reason: Reason) -> Self {
        let shared = Arc::clone(&kept);
        let send = Arc::new(move |update| shared.lock().unwrap().receive(update));
        let games = kept.lock().unwrap().games.clone();
        let mut tab = Tab::new(seed, games, send);
        for (name, text) in &kept.lock().unwrap().files {
            tab.add_file(name, text.clone().into_bytes());
        }
        let snapshot = kept.lock().unwrap().snapshot.clone();
        tab.start(Opening { snapshot, reason });
        Self { tab, kept }
    }

    fn restarted(self, reason: Reason) -> Self {
        Self::start(self.kept, 99, reason)
    }

    /// Gives what the action adds to the transcript.
    fn act(&mut self, action: PageAction) -> String {
        self.kept.lock().unwrap().transcript.clear();
        self.tab.act(action);
        self.kept.lock().unwrap().transcript.clone()
    }

    fn type_line(&mut self, line: &str) -> String {
        self.act(PageAction::Line(line.into()))
    }

    fn follow(&mut self, link: &str) -> String {
        self.act(PageAction::Link(link.into()))
    }

    fn link(&mut self) -> String {
        self.act(PageAction::Share(None));
        self.kept.lock().unwrap().link.clone()
    }

    fn view<T>(&self, look: impl Fn(&PageView) -> T) -> T {
        look(self.kept.lock().unwrap().view.as_ref().unwrap())
    }

    fn moves(&self) -> Vec<String> {
        self.view(|view| {
            view.line
                .iter()
                .map(|button| button.label.clone())
                .collect()
        })
    }

    fn saved_game(&self) -> String {
        self.view(|view| match &view.tree {
            TreeShown::Of(game) => game.clone(),
            other => panic!("{other:?}"),
        })
    }
}

#[test]
fn a_click_shows_the_command_that_it_stands_for() {
    let mut browser = Browser::new();
    assert!(
        browser
            .act(PageAction::Square(5))
            .starts_with("> move b2\n")
    );
    assert_eq!(browser.moves()[0], "b2");
    assert_eq!(browser.act(PageAction::Square(5)), "");
    assert_eq!(browser.act(PageAction::Square(500)), "");

    browser.type_line("new checkers");
    assert_eq!(browser.act(PageAction::Square(21)), "");
    assert!(
        browser
            .act(PageAction::Square(28))
            .starts_with("> move 11-15\n")
    );
}

#[test]
fn a_finished_game_offers_to_play_again_and_to_review() {
    let mut browser = Browser::new();
    assert!(
        browser
            .type_line("new classic; line a1 a2 b1 b2 c1")
            .ends_with("X wins.\n")
    );
    let labels = browser.view(|view| [0, 1].map(|index| view.game_buttons[index].label.clone()));
    assert_eq!(labels, ["Play again", "Review"]);
}

#[test]
fn every_button_stands_for_a_command() {
    let mut browser = Browser::new();
    browser.type_line("b2; undo; a1");
    let commands: Vec<String> = browser.view(|view| {
        let menus = view.menus.iter().flat_map(|menu| &menu.items);
        let choosers = view.choosers.iter().flat_map(|chooser| &chooser.items);
        let rows = [&view.game_buttons, &view.line, &view.variations];
        let buttons = menus.chain(choosers).chain(rows.into_iter().flatten());
        buttons.map(|button| button.command.clone()).collect()
    });
    assert!(commands.contains(&"variation 1".to_owned()));
    // A bare `load` is the page's own way to ask for a file.
    for command in commands.iter().filter(|command| *command != "load") {
        assert!(crate::command::Command::read(command).is_ok(), "{command}");
    }
}

/// Each way to go on gives the same answer after a restart as without one.
#[test]
fn a_restart_loses_nothing() {
    let cases: [(&[&str], &str); 8] = [
        (
            &["b2", "undo", "set depth 3", "a1", "undo"],
            "variations; redo; why; settings",
        ),
        (&["set seed 5"], "new tree random 2x2"),
        (&["b2", "new classic", "a1"], "resume"),
        (&["b2", "save mine", "new"], "load mine"),
        (&["replay averaging", "", ""], "b"),
        (&["quiz random", "skip", "quiz random"], "skip"),
        (
            &["record talk", "b2", "show tree", "check"],
            "record stop; replay talk",
        ),
        (&["setup", "X...", "...."], "....\n...."),
    ];
    for (lines, next) in cases {
        let mut straight = Browser::new();
        let mut restarted = Browser::new();
        for line in lines {
            straight.type_line(line);
            restarted.type_line(line);
            restarted = restarted.restarted(Reason::Loaded);
        }
        assert_eq!(
            restarted.type_line(next),
            straight.type_line(next),
            "{lines:?}"
        );
    }
}

#[test]
fn stopping_a_slow_restart_keeps_the_game() {
    let mut browser = Browser::new();
    browser.type_line("b2; record talk; a4");
    let moves = browser.moves();
    assert_eq!(browser.restarted(Reason::StoppedAgain).moves(), moves);
}

#[test]
fn files_are_downloaded_and_opened() {
    let mut browser = Browser::new();
    browser.type_line("b2; save ~/week/game; save game; export tree.svg");
    let downloads = browser.kept.lock().unwrap().downloads.clone();
    let names: Vec<&str> = downloads.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["game.json", "game.json", "tree.svg"]);
    assert!(downloads[2].1.contains("</svg>"));

    let mut other = Browser::new();
    other.tab.open_file(
        "a; new classic #.json",
        downloads[0].1.clone().into_bytes(),
        None,
    );
    assert_eq!(other.moves(), browser.moves());
}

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

#[test]
fn what_needs_other_programs_says_so() {
    for line in ["examine -- python3 p.py", "plywise tournament"] {
        assert!(
            Browser::new()
                .type_line(line)
                .contains("a browser cannot run those")
        );
    }
}

#[test]
fn a_quiz_hides_the_tree() {
    let mut browser = Browser::new();
    browser.type_line("b2; quiz");
    assert!(browser.view(|view| matches!(view.tree, TreeShown::Hidden(_))));
}

#[test]
fn prose_is_one_paragraph_and_a_table_keeps_its_lines() {
    let prose = "word ".repeat(40);
    let text = Text::default()
        .prose(Tone::Plain, &prose)
        .line("a  1")
        .line("b  2");
    let found: Vec<_> = blocks(&text)
        .iter()
        .map(|block| (block.is_prose, characters(block)))
        .collect();
    assert_eq!(
        found,
        [(true, prose.trim().into()), (false, "a  1\nb  2".into())]
    );
}
