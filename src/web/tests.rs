//! A tab, driven as the page's JavaScript drives it.

mod links;
mod modes;

use std::sync::{Arc, Mutex};

use super::buttons::Button;
use super::live_tree::TreeShown;
use super::menus::Menus;
use super::page_view::{GameShown, ModeShown, PageView, PlayShown};
use super::protocol::{Opening, PageAction, Reason, Update};
use super::tab::Tab;
use super::transcript::{Block, blocks};
use crate::view::{Text, Tone};

/// What the JavaScript keeps and shows.
#[derive(Default)]
struct Kept {
    transcript: String,
    view: Option<Box<PageView>>,
    /// What was last shown while the computer thought, and the snapshot of that time.
    thinking: Option<(GameShown, Option<String>)>,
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

fn words(blocks: &[Block]) -> String {
    Vec::from_iter(blocks.iter().map(Block::characters)).join("\n")
}

fn labels(buttons: &[Button]) -> Vec<String> {
    buttons.iter().map(|button| button.label.clone()).collect()
}

impl Kept {
    fn receive(&mut self, update: Update) {
        match update {
            Update::Echo(line) => self.transcript += &format!("{line}\n"),
            Update::Answer(blocks) => self.transcript += &format!("{}\n", words(&blocks)),
            Update::Thinking(game) => self.thinking = Some((game, self.snapshot.clone())),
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

    /// Gives the explanation beside the board.
    fn press(&mut self, commands: &str) -> String {
        self.act(PageAction::Press(commands.into()));
        self.explanation()
    }

    fn explanation(&self) -> String {
        self.view(|view| words(&view.explanation.blocks))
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

    fn play<T>(&self, look: impl Fn(&PlayShown) -> T) -> T {
        self.view(|view| match &view.mode {
            ModeShown::Play(play) => look(play),
            other => panic!("{other:?}"),
        })
    }

    fn moves(&self) -> Vec<String> {
        self.play(|play| labels(&play.line))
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
    assert_eq!(
        browser.act(PageAction::Square(5)),
        "That square is taken.\n"
    );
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
fn a_finished_game_offers_to_review_to_ask_why_and_to_play_again() {
    let mut browser = Browser::new();
    assert!(
        browser
            .type_line("new classic; line a1 a2 b1 b2 c1")
            .ends_with("X wins.\n")
    );
    let offered = browser.view(|view| labels(&view.controls));
    assert_eq!(offered[2..], ["Review", "Why?", "Play again"]);
}

#[test]
fn every_button_stands_for_a_command() {
    let mut browser = Browser::new();
    browser.type_line("b2; undo; a1");
    let menus = Menus::new();
    let mut buttons = [menus.lessons, menus.questions].concat();
    buttons.extend(browser.view(|view| view.controls.clone()));
    buttons.extend(browser.play(|play| {
        let choosers = &play.choosers;
        let named = &play.formula.as_ref().unwrap().named;
        let rows = [
            &play.line,
            &play.variations,
            named,
            &choosers.side,
            &choosers.level,
            &choosers.search,
        ];
        rows.map(Vec::as_slice).concat()
    }));
    assert!(buttons.iter().any(|button| button.command == "variation 1"));
    for command in buttons.iter().flat_map(|button| button.command.lines()) {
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
fn what_needs_other_programs_says_so() {
    let mut browser = Browser::new();
    let rules = b"import random\n".to_vec();
    browser.tab.open_file("coins.py", rules, None);
    assert!(browser.explanation().contains("`new coins.py`"));

    for line in ["examine -- python3 p.py", "plywise tournament"] {
        assert!(
            Browser::new()
                .type_line(line)
                .contains("a browser cannot run those")
        );
    }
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
        .map(|block| (block.is_prose, block.characters()))
        .collect();
    assert_eq!(
        found,
        [(true, prose.trim().into()), (false, "a  1\nb  2".into())]
    );
}

#[test]
fn prose_beside_a_board_goes_below_it_and_can_wrap() {
    let board = Text::default().line("X  O").line("O  X");
    let beside = board.beside(Text::wrapped(Tone::Plain, "one two three", 8));
    assert_eq!(words(&blocks(&beside)), "X  O\nO  X\none two three");
}
