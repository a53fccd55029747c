//! The session as a front end sees it, with its files in memory.

mod keeping;
mod modes;

use std::path::Path;
use std::sync::Arc;

use crate::base::Json;

use super::memory::MemoryStorage;
use super::{Awaiting, FullScreen, Input, Interaction, Message, Reply, Session, Storage};
use crate::base::Watch;
use crate::view::{Look, WIDTH, json, text};
use crate::workbench::{Report, Workbench};

/// A session and its files.
struct TestFrontEnd {
    session: Session,
    storage: Arc<MemoryStorage>,
}

impl TestFrontEnd {
    fn new(interaction: Interaction) -> Self {
        Self::with(Arc::default(), 1, interaction)
    }

    fn with(storage: Arc<MemoryStorage>, seed: u64, interaction: Interaction) -> Self {
        let session = Session::new(Workbench::new(seed), storage.clone(), interaction);
        Self { session, storage }
    }

    /// A later session with the same files and another seed.
    fn restarted(&self, interaction: Interaction) -> Self {
        self.storage.end_session();
        Self::with(Arc::clone(&self.storage), 2, interaction)
    }

    /// Goes on until the session needs something from its user.
    fn send(&mut self, input: Input) -> Reply {
        let mut reply = self.session.respond(input, &Watch::default());
        while let Awaiting::NextCommand | Awaiting::RestOfCommand = reply.awaiting {
            let next = self.session.respond(Input::Continue, &Watch::default());
            reply.messages.extend(next.messages);
            reply.awaiting = next.awaiting;
        }
        reply
    }

    fn enter(&mut self, line: &str) -> Reply {
        self.send(Input::Typed(line.to_owned()))
    }

    /// The report of one command, or why it failed.
    fn run(&mut self, command: &str) -> Result<Report, String> {
        match self.enter(command).messages.pop() {
            Some(Message::Answer(report) | Message::ReplayEnded { game: report, .. }) => Ok(report),
            Some(Message::Failure(failure)) => Err(failure.message),
            other => panic!("`{command}` gave {other:?}"),
        }
    }

    fn json(&mut self, command: &str) -> Result<Json, String> {
        self.run(command).map(|report| json::answer(&report))
    }

    fn moves(&mut self) -> Json {
        self.json("show moves").unwrap()["moves"].clone()
    }

    fn write(&self, file: &str, content: &str) {
        self.storage.write(Path::new(file), content).unwrap();
    }

    fn read(&self, file: &str) -> String {
        let bytes = self.storage.read(Path::new(file), usize::MAX).unwrap();
        String::from_utf8(bytes).unwrap()
    }
}

/// All that a person would read.
fn shown(reply: &Reply) -> String {
    let render = |message: &Message| {
        let text = match message {
            Message::Answer(report) | Message::ReplayStep(report) => text::report(report),
            Message::Prose(text) | Message::Warning(text) | Message::ReplayEnded { text, .. } => {
                text.clone()
            }
            Message::Failure(failure) | Message::AutosaveFailed(failure) => {
                text::failure(failure, None)
            }
        };
        Look::default().render(&text)
    };
    reply.messages.iter().map(render).collect()
}

#[track_caller]
fn assert_shows(reply: &Reply, words: &str) {
    assert!(shown(reply).contains(words), "{}", shown(reply));
}

#[test]
fn each_input_runs_one_command() {
    let mut session = TestFrontEnd::new(Interaction::Lines).session;
    let watch = Watch::default();
    let first = session.respond(Input::Typed("depth 1; depth 2 # a comment".into()), &watch);
    assert_eq!(shown(&first).trim(), "depth is now 1.");
    assert!(matches!(first.awaiting, Awaiting::NextCommand));
    let second = session.respond(Input::Continue, &watch);
    assert_shows(&second, "depth is now 2");
    assert!(matches!(second.awaiting, Awaiting::Command));
    let last = session.respond(Input::Typed("quit".into()), &watch);
    assert!(matches!(last.awaiting, Awaiting::Nothing));
}

#[test]
fn a_failure_drops_the_commands_after_it() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    let reply = repl.enter("set computer none; a1; a1; b1\nc1");
    assert_shows(&reply, "The commands after it were not run.");
    assert_eq!(repl.moves(), Json::of(&["a1"]));
}

#[test]
fn a_board_is_gathered_until_it_is_whole() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    for line in ["new classic; setup", "X|O| ", " |X| "] {
        assert!(matches!(repl.enter(line).awaiting, Awaiting::MoreOfBoard));
        assert_eq!(repl.session.prompt(), "... ");
    }
    assert_shows(&repl.enter(" | | ; solve"), "X wins");
    assert_eq!(repl.json("show").unwrap()["board"], "XO./.X./...".into());

    repl.enter("setup X..");
    let cut_short = repl.send(Input::NoLine);
    assert!(matches!(cut_short.messages[..], [Message::Failure(_)]));
    assert!(matches!(cut_short.awaiting, Awaiting::Command));
}

#[test]
fn only_a_fresh_yes_replaces_a_file() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    repl.write("other.json", "[]");
    let asked = repl.enter("save other\ny");
    assert_shows(&asked, "other.json already exists.");
    assert!(matches!(asked.awaiting, Awaiting::YesOrNo));
    assert_shows(&repl.enter(""), "left as it was");
    assert_eq!(repl.read("other.json"), "[]");

    repl.enter("save other; a1; save other");
    assert!(matches!(repl.enter(" Yes ").awaiting, Awaiting::Command));
    assert!(repl.read("other.json").contains("a1"));

    let mut pipe = repl.restarted(Interaction::Unattended);
    assert_shows(&pipe.enter("save other"), "add --force");
    pipe.session.force_writes();
    assert_shows(&pipe.enter("save other"), "Saved other.json");
}

#[test]
fn queued_commands_wait_for_a_full_screen_view() {
    let mut repl = TestFrontEnd::new(Interaction::LinesAndKeys);
    let opened = repl.enter("set computer none; tui; b1").awaiting;
    assert!(matches!(
        opened,
        Awaiting::FullScreen(FullScreen::ClickableBoard)
    ));
    repl.session.run_button("a1", &Watch::default()).unwrap();
    repl.send(Input::Continue);
    assert_eq!(repl.moves(), Json::of(&["a1", "b1"]));

    let opened = repl.enter("new tree [[3,12],[2,4]]; trace").awaiting;
    assert!(matches!(opened, Awaiting::FullScreen(FullScreen::Trace(_))));
    assert_shows(&repl.send(Input::Continue), "Best: 1, value 3");
}

#[test]
fn a_restarted_session_offers_a_persons_last_game() {
    let greeting = |repl: &TestFrontEnd| Look::default().render(&repl.session.greeting());
    let mut pipe = TestFrontEnd::new(Interaction::Unattended);
    pipe.enter("d4");
    let mut first = pipe.restarted(Interaction::Lines);
    assert!(!greeting(&first).contains("resume"));
    first.enter("a1");

    let mut second = first.restarted(Interaction::Lines);
    assert!(greeting(&second).contains("your last game (2 moves)"));
    second.run("resume").unwrap();
    assert_eq!(second.moves(), first.moves());
}

#[test]
fn a_missing_file_suggests_one_with_a_name_like_it() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    repl.write("monday.json", "[]");
    assert_shows(&repl.enter("load mondya"), "Did you mean monday.json?");
}

#[test]
fn each_place_in_a_command_has_its_own_completions() {
    let mut repl = TestFrontEnd::new(Interaction::Lines);
    repl.write("week nine.json", "[]");
    repl.enter("new classic; setup X../.O./...");
    let completions = repl.session.completions();
    for (line, expected) in [
        ("sol", "solve "),
        ("b", "b1 b3 "),
        ("go; move a", "a2 a3 "),
        ("set Se", "search seed "),
        ("set search m", "minimax mcts "),
        ("ties f", "first "),
        ("show tree from c", "c1 c2 c3 "),
        ("match 10 average vs pe", "perfect "),
        ("load week n", "week nine.json"),
        ("replay skill", "skill-levels"),
        ("record st", "stop"),
    ] {
        assert_eq!(completions.candidates(line).1.concat(), expected, "{line}");
    }
}

#[test]
fn the_greeting_fits_the_game() {
    for (game, invitation) in [
        ("scoring", "Type a cell such as b2 to move,"),
        ("1x5 k3", "Type a cell such as a1 to move,"),
        ("nim 3 4 5", "Type a move such as b2,"),
    ] {
        let mut repl = TestFrontEnd::new(Interaction::Lines);
        repl.run(&format!("new {game}")).unwrap();
        let greeting = repl.session.greeting();
        assert!(greeting.width() <= WIDTH);
        assert!(
            Look::default().render(&greeting).contains(invitation),
            "{game}"
        );
    }
}

#[test]
fn a_scripts_numbers_count_in_the_one_way_that_fits_its_game() {
    let mut repl = TestFrontEnd::new(Interaction::Unattended);
    for (moves, expected) in [("0, 8", ["a1", "c3"]), ("9, 1", ["c3", "a1"])] {
        repl.write(
            "f.json",
            &format!(r#"{{"game": "scoring", "moves": [{{"run": "new classic"}}, {moves}]}}"#),
        );
        repl.run("load f").unwrap();
        assert_eq!(repl.moves(), Json::of(&expected));
    }
    repl.write("f.json", "[1, 2]");
    assert!(repl.run("load f").unwrap_err().contains("from 0 or from 1"));
}
