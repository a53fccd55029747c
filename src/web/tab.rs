//! One tab of the page: it gives a session each action, and sends on all that comes of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Pointing, why_no_move};
use super::explanation::Explanation;
use super::link::{Handout, Link};
use super::menus::Menus;
use super::page_view::{GameShown, PageView};
use super::protocol::{Opening, PageAction, Pane, Reason, Update};
use super::speaker::{Sender, Speaker};
use crate::base::Watch;
use crate::base::syntax::next_word;
use crate::command::{Change, Command, Request, SHELL_COMMANDS};
use crate::game::Click;
use crate::script::Script;
use crate::session::{
    Awaiting, Checkpoint, FullScreen, Input, Interaction, MemoryStorage, Message, Mode, Session,
    ToKeep,
};
use crate::view::{picture, text};
use crate::workbench::{Context, Failure, Report, Workbench};

/// The name under which a link's file is opened.
const LINKED_FILE: &str = "link.json";

pub(super) struct Tab {
    session: Session,
    awaiting: Awaiting,
    storage: Arc<MemoryStorage>,
    seed: u64,
    speaker: Speaker,
    snapshot: Snapshot,
    /// A link's game. Only once the visitor does something may it take a place among the kept games.
    unkept_game: Option<String>,
    pointing: Pointing,
}

/// What brings a tab back after a reload, or after Stop has ended its worker.
///
/// A saved game does not hold the step of a lesson, an open question or a recording. But a session
/// repeats itself exactly, so those come back by giving it the same input again.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Snapshot {
    /// The last time that nothing was under way.
    start: Checkpoint,
    inputs_since: Vec<PastInput>,
    /// Where those inputs led.
    end: Checkpoint,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum PastInput {
    Typed(String),
    Pressed(String),
    Linked(String),
}

impl Snapshot {
    fn at(checkpoint: Checkpoint) -> Self {
        Self {
            start: checkpoint.clone(),
            inputs_since: Vec::new(),
            end: checkpoint,
        }
    }
}

impl Tab {
    /// `games` are those that any tab has kept, newest first.
    pub(super) fn new(seed: u64, games: Vec<String>, send: Sender) -> Self {
        let storage = Arc::new(MemoryStorage::new(games));
        let session = new_session(seed, &storage);
        Self {
            snapshot: Snapshot::at(session.checkpoint()),
            unkept_game: None,
            session,
            awaiting: Awaiting::Command,
            speaker: Speaker::new(send, Arc::clone(&storage)),
            storage,
            seed,
            pointing: Pointing::default(),
        }
    }

    /// Adds a file that this tab had before a reload or a stop.
    pub(super) fn add_file(&self, name: &str, bytes: Vec<u8>) {
        self.storage.add(name, bytes);
    }

    /// Takes the games that all tabs have kept by now, newest first.
    pub(super) fn learn_of_games(&self, games: Vec<String>) {
        let could_resume = self.can_resume();
        self.storage.learn_of_games(games);
        if self.can_resume() != could_resume {
            self.finish();
        }
    }

    pub(super) fn start(&mut self, opening: Opening) {
        if opening.reason == Reason::Loaded {
            self.speaker.send(Update::Style(picture::viewer_style()));
            self.speaker.send(Update::Menus(Menus::new()));
        }
        let snapshot = opening.snapshot.as_deref().map(serde_json::from_str);
        match snapshot {
            Some(Ok(snapshot)) => self.restore(snapshot, opening.reason),
            // Another release may have left it. Its game is still there for `resume`.
            Some(Err(_)) | None => self.speaker.greet(),
        }
        self.speaker.tell_why_started(opening.reason);
        self.storage.take_changes();
        self.put_off_keeping();
        self.finish();
    }

    pub(super) fn act(&mut self, action: PageAction) {
        self.speaker.explanation = Explanation::default();
        match action {
            PageAction::Line(line) => {
                self.run_line(&line);
                self.speaker.explanation = Explanation::default();
            }
            PageAction::Press(commands) => self.press(&commands),
            PageAction::Square(square) => self.click(square),
            PageAction::Link(fragment) => self.follow_link(&fragment),
            PageAction::Share(last_recording) => {
                let handout = Handout::of(&self.session, last_recording);
                return self.speaker.send(Update::Handout(handout));
            }
        }
        self.finish();
    }

    /// Opens a picked or dropped file. A lesson is replayed, and a game loaded unless `command` says `replay`.
    pub(super) fn open_file(&mut self, name: &str, bytes: Vec<u8>, command: Option<&str>) {
        // It might have the recording's name, and take its place.
        if self.session.is_recording() {
            self.speaker.explanation = Explanation::default();
            self.speaker.fail(&Failure::new(
                "A file cannot be opened while a lesson is being recorded. Stop the recording first.",
            ));
            return self.finish();
        }
        let is_lesson = command == Some("replay") || is_told_in_steps(&bytes);
        let command = if is_lesson { "replay" } else { "load" };
        let name = self.storage.add_picked(name, bytes);
        self.act(PageAction::Press(format!("{command} {name}")));
    }

    /// The end of the line that Tab replaces, and what could replace it.
    pub(super) fn complete<'a>(&self, line: &'a str) -> (&'a str, Vec<String>) {
        self.session.completions().candidates(line)
    }

    fn click(&mut self, square: usize) {
        let bench = self.session.shown();
        let Some(diagram) = bench
            .state()
            .diagram()
            .filter(|diagram| square < diagram.squares.len())
        else {
            return;
        };
        let is_playing = matches!(self.session.mode(), Mode::Play);
        if is_playing && bench.is_computers_turn() {
            return self.press("go");
        }
        match diagram.click(&self.pointing.clicked, square) {
            _ if bench.stack().is_over() => self.speaker.fail(&Failure::new("The game is over.")),
            Click::Plays(choice) => self.press(&format!("move {}", bench.line_as_typed(&[choice]))),
            Click::Selects(squares) => self.pointing.clicked = squares,
            Click::Misses => {
                let reason = why_no_move(bench.state(), &diagram, square);
                self.speaker.fail(&Failure::new(reason));
            }
        }
    }

    fn press(&mut self, commands: &str) {
        for command in commands.lines() {
            if !self.speaker.explanation.is_failure {
                self.speaker.echo(self.session.prompt(), command);
                self.give(PastInput::Pressed(command.to_owned()));
            }
        }
    }

    /// Shows a person's move before the computer thinks about it, and keeps it in case of a Stop.
    fn show_before_thinking(&self, command: &str) {
        let Some(bench) = left_to_think_about(self.session.bench(), command) else {
            return;
        };
        if !self.session.is_recording() {
            let mut checkpoint = self.session.checkpoint();
            checkpoint.game = bench.saved().write();
            self.send_snapshot(&Snapshot::at(checkpoint));
        }
        let game = GameShown::thinking(bench.stack());
        self.speaker.send(Update::Thinking(game));
    }

    fn run_line(&mut self, line: &str) {
        if !line.trim().is_empty() {
            self.speaker.echo(self.session.prompt(), line);
        }
        match line.trim().to_lowercase().as_str() {
            "load" | "open" => self.speaker.send(Update::PickFile("load")),
            "replay" => self.speaker.send(Update::PickFile("replay")),
            words if let Some(task) = task_that_needs_programs(words) => {
                self.speaker.fail(&Failure::new(format_args!(
                    "`{task}` is for programs of your own, and a browser cannot run those. \
                     Install plywise, and type `plywise {task}` in a terminal."
                )));
            }
            _ => self.give(PastInput::Typed(line.to_owned())),
        }
    }

    /// A link gets a session of its own, so that the visitor's game is left whole for `resume`.
    fn follow_link(&mut self, fragment: &str) {
        let link = match Link::read(fragment) {
            Ok(link) => link,
            Err(failure) => return self.speaker.fail(&failure),
        };
        let had_a_game = !self.session.bench().is_blank();
        self.start_over();
        match link {
            Link::Run(commands) => {
                self.speaker.echo("From the link: ", &commands);
                self.give(PastInput::Linked(commands));
            }
            Link::File(bytes, command) => {
                let name = self.storage.add_picked(LINKED_FILE, bytes);
                self.give(PastInput::Typed(format!("{command} {name}")));
                if command == "load" && !self.speaker.explanation.is_failure {
                    // The visitor has opened no file, so the words about loading one would puzzle.
                    self.speaker.explanation = Explanation::default();
                    // Unlike a file, a link cannot be opened again, so `resume` must have its game.
                    self.go_back_to(&self.session.checkpoint());
                }
            }
        }
        self.put_off_keeping();
        if had_a_game {
            let remark = "Your own game is kept. Resume, under File, brings it back.";
            self.speaker.say(&text::aside(remark));
        }
    }

    fn put_off_keeping(&mut self) {
        self.storage.forget_changes_to_games();
        let bench = self.session.bench();
        self.unkept_game = bench.is_worth_keeping().then(|| bench.saved().write());
    }

    fn start_over(&mut self) {
        self.unkept_game = None;
        self.storage.end_session();
        self.session = new_session(self.seed, &self.storage);
        self.awaiting = Awaiting::Command;
        self.snapshot = Snapshot::at(self.session.checkpoint());
    }

    fn restore(&mut self, snapshot: Snapshot, reason: Reason) {
        if reason != Reason::StoppedAgain && !snapshot.inputs_since.is_empty() {
            self.go_back_to(&snapshot.start);
            self.speaker.is_muted = true;
            for input in snapshot.inputs_since {
                self.give(input);
            }
            self.speaker.is_muted = false;
            self.speaker.explanation = Explanation::default();
            if self.session.checkpoint() == snapshot.end {
                return;
            }
            self.start_over();
        }
        self.go_back_to(&snapshot.end);
    }

    fn go_back_to(&mut self, checkpoint: &Checkpoint) {
        if let Err(failure) = self.session.restore(checkpoint, &Watch::default()) {
            self.speaker.fail(&failure);
        }
        self.snapshot = Snapshot::at(self.session.checkpoint());
    }

    /// Runs an input to its end, and notes it in the snapshot.
    fn give(&mut self, input: PastInput) {
        self.pointing = Pointing::default();
        if let Some(text) = self.unkept_game.take() {
            let replaces = None;
            self.speaker.send(Update::KeepGame { text, replaces });
        }
        if let (PastInput::Typed(command) | PastInput::Pressed(command), Mode::Play) =
            (&input, self.session.mode())
        {
            self.show_before_thinking(command);
        }
        match &input {
            PastInput::Pressed(command) => self.run(Input::Whole(command.clone())),
            PastInput::Linked(commands) => self.run(Input::Linked(commands.clone())),
            PastInput::Typed(line) => self.run(Input::Typed(line.clone())),
        }
        let checkpoint = self.session.checkpoint();
        let is_playing = matches!(self.session.mode(), Mode::Play) && !self.session.is_recording();
        if is_playing && matches!(self.awaiting, Awaiting::Command) {
            self.snapshot = Snapshot::at(checkpoint);
        } else {
            self.snapshot.inputs_since.push(input);
            self.snapshot.end = checkpoint;
        }
    }

    /// Runs until the session needs the person again.
    fn run(&mut self, mut input: Input) {
        let watch = self.speaker.watch();
        self.awaiting = loop {
            let reply = self.session.respond(input, &watch);
            for message in reply.messages {
                match &message {
                    Message::Answer(Report::Hint(hint))
                    | Message::ReplayStep(Report::Hint(hint)) => {
                        self.pointing.hinted = hint.best;
                    }
                    Message::Answer(_) | Message::ReplayStep(_) => self.pointing.hinted = None,
                    _ => {}
                }
                self.speaker.show(message, self.session.mode());
            }
            match reply.awaiting {
                Awaiting::NextCommand | Awaiting::RestOfCommand => {}
                Awaiting::FullScreen(FullScreen::ClickableBoard) => {
                    self.speaker.send(Update::Focus(Pane::Board));
                }
                Awaiting::FullScreen(_) => self.speaker.send(Update::Focus(Pane::Tree)),
                Awaiting::Nothing => {
                    self.session.cancel();
                    let remark = "To leave, close the tab. The game is kept for `resume`.";
                    self.speaker.say(&text::aside(remark));
                    break Awaiting::Command;
                }
                awaiting => break awaiting,
            }
            input = Input::Continue;
        };
    }

    fn can_resume(&self) -> bool {
        let game_number = self.session.bench().game_number();
        self.storage.has_other_games(game_number)
    }

    fn send_snapshot(&self, snapshot: &Snapshot) {
        let json = serde_json::to_string(snapshot).expect("it has no map");
        self.speaker.send(Update::Snapshot(json));
    }

    /// Tells the page what to keep and what to show.
    fn finish(&self) {
        for change in self.storage.take_changes() {
            self.speaker.send(match change {
                ToKeep::File { name, text } => Update::KeepFile { name, text },
                ToKeep::Game { text, replaces } => Update::KeepGame { text, replaces },
            });
        }
        self.send_snapshot(&self.snapshot);
        if let Some(name) = self.session.recording_file() {
            self.speaker.send(Update::Recording {
                text: self.storage.text_of(&name),
                name,
                is_finished: false,
            });
        }
        let explanation = self.speaker.explanation.clone();
        let view = PageView::of(
            &self.session,
            &self.pointing,
            explanation,
            self.can_resume(),
        );
        self.speaker.send(Update::View(Box::new(view)));
    }
}

fn new_session(seed: u64, storage: &Arc<MemoryStorage>) -> Session {
    Session::new(Workbench::new(seed), storage.clone(), Interaction::Browser)
}

/// The game in which a command will have the computer choose a move, if it does that.
fn left_to_think_about(bench: &Workbench, command: &str) -> Option<Workbench> {
    let mut bench = bench.clone();
    match Command::read_in(command, bench.state()).ok()? {
        Command::Request(Request::Change(Change::Go)) => {
            (!bench.stack().is_over()).then_some(bench)
        }
        Command::Request(Request::Change(Change::Move(choice))) => {
            let with_no_reply = Request::Change(Change::Line(vec![choice]));
            let watch = Watch::default();
            bench
                .run(&with_no_reply, &Context::of_person(&watch))
                .ok()?;
            bench.is_computers_turn().then_some(bench)
        }
        _ => None,
    }
}

/// Whether a file has commands, or one line of moves with words to read on the way.
fn is_told_in_steps(bytes: &[u8]) -> bool {
    let Ok(script) = Script::read(bytes) else {
        return false;
    };
    let has_notes = script.steps().any(|step| step.remarks.note.is_some());
    let has_heading = script.heading.title.is_some() || script.heading.remarks.note.is_some();
    let is_one_line =
        !script.moves.is_empty() && script.redo.is_empty() && script.variations.is_empty();
    script.is_lesson() || (is_one_line && (has_notes || has_heading))
}

fn task_that_needs_programs(line: &str) -> Option<&'static str> {
    let first_word = next_word(line.strip_prefix("plywise ").unwrap_or(line));
    SHELL_COMMANDS.into_iter().find(|task| *task == first_word)
}
