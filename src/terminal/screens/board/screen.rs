//! What is on the screen, and what a key or a click there means.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};

use super::action::{self, Action, endings};
use super::study::Study;
use crate::explain::Node;
use crate::game::{Click, Diagram, Move};
use crate::games::State;
use crate::session::Session;
use crate::terminal::screens::keys;
use crate::terminal::screens::window::{self, Targets};
use crate::view::{Control, Text, text};
use crate::workbench::Workbench;

/// For moves that are clicked on the same squares.
const CHOICE_KEYS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub(super) struct Screen {
    /// As of the last command that finished.
    pub bench: Workbench,
    /// The board as it is shown, with the pending move made. A state that is text has no squares.
    pub diagram: Diagram,
    pub cursor: usize,
    /// The place among the [`buttons`](Self::buttons) of the one that Enter presses.
    button: usize,
    /// The squares clicked so far, of a move that takes several.
    pub selected: Vec<usize>,
    /// The person's move, shown while the computer thinks about its reply.
    pub pending: Option<Move>,
    pub typed: String,
    pub study: Option<Study>,
    pub values: Values,
    pub overlay: Option<Overlay>,
    pub message: Text,
    pub busy: Option<String>,
    /// What can be clicked, as last drawn.
    pub targets: Targets<Action>,
}

pub(super) enum Values {
    Hidden,
    Wanted,
    Known(Box<Node>),
}

pub(super) enum Overlay {
    /// The game is over. One of the [`endings`] has the focus.
    Ending { focus: usize },
    /// A report, scrolled so that this line is at the top.
    Page { text: Text, top: usize },
}

impl Screen {
    pub(super) fn new(session: &Session) -> Self {
        let bench = session.shown();
        let study = Study::of(session.mode());
        let message = match study {
            Some(_) => Text::default(),
            None => text::say("Click, type a move, or use the arrow keys and Enter."),
        };
        let diagram = text::state::last_diagram(bench.stack()).unwrap_or_default();
        let mut screen = Self {
            bench: bench.clone(),
            cursor: diagram.next_squares(&[]).first().copied().unwrap_or(0),
            diagram,
            button: 0,
            selected: Vec::new(),
            pending: None,
            typed: String::new(),
            study,
            values: Values::Hidden,
            overlay: None,
            message,
            busy: None,
            targets: Vec::new(),
        };
        screen.overlay = screen.ending();
        screen
    }

    /// Catches up with the session after a command.
    pub(super) fn follow(&mut self, session: &Session) {
        let bench = session.shown();
        if self.study.is_some() {
            self.message = Text::default();
        }
        self.study = Study::of(session.mode());
        let has_moved = bench.state() != self.bench.state();
        let has_new_player = bench.player() != self.bench.player();
        if (has_moved || has_new_player) && matches!(self.values, Values::Known(_)) {
            self.values = Values::Wanted;
        }
        self.diagram = text::state::last_diagram(bench.stack()).unwrap_or_default();
        // `resume` may bring back a smaller board.
        let last = self.diagram.squares.len().checked_sub(1);
        self.cursor = last.map_or(0, |last| self.diagram.square_meant(self.cursor.min(last)));
        self.button = 0;
        self.bench = bench.clone();
        self.selected.clear();
        self.pending = None;
        self.overlay = self.ending();
    }

    pub(super) fn commands(&self, action: Action) -> Vec<String> {
        let of_study = self.study.as_ref().map_or(&[][..], |study| &study.controls);
        action.commands(&self.bench, &self.typed, of_study)
    }

    /// The position that the board shows.
    pub(super) fn state(&self) -> State {
        self.bench.state().after_all(self.pending.as_slice())
    }

    /// The squares that the person may click now.
    pub(super) fn clickable(&self) -> Vec<usize> {
        match self.pending {
            Some(_) => Vec::new(),
            None => self.diagram.next_squares(&self.selected),
        }
    }

    /// The moves of the class's own game that have no square.
    pub(super) fn buttons(&self) -> Vec<Move> {
        let state = self.bench.state();
        let mut moves = state.moves();
        let has_buttons = state.class_game().is_some() && self.pending.is_none();
        moves.retain(|&choice| has_buttons && self.diagram.landing(choice).is_none());
        moves
    }

    /// While there are squares to click too, the first place is theirs.
    pub(super) fn focused_button(&self) -> Option<Move> {
        let place = self
            .button
            .checked_sub(usize::from(!self.clickable().is_empty()))?;
        self.buttons().get(place).copied()
    }

    fn move_focus(&mut self, change: isize) {
        let places = self.buttons().len() + usize::from(!self.clickable().is_empty());
        self.button = (self.button as isize + change).rem_euclid(places.max(1) as isize) as usize;
    }

    /// The pass, if the person may make one now.
    fn pass(&self) -> Option<Action> {
        let is_offered = self.pending.is_none() && self.buttons().is_empty();
        let pass = self.diagram.pass().filter(|_| is_offered);
        pass.map(Action::Play)
    }

    pub(super) fn controls(&self) -> Vec<Vec<Control<Action>>> {
        let choices = self.diagram.moves_on(&self.selected);
        if !self.selected.is_empty() && !choices.is_empty() {
            let button = |(choice, key)| {
                let name = self.bench.state().name(choice);
                vec![Control::on_key(key, name, Action::Play(choice))]
            };
            return choices.into_iter().zip(CHOICE_KEYS).map(button).collect();
        }
        if let Some(study) = &self.study {
            return study.buttons();
        }
        let shows_values = !matches!(self.values, Values::Hidden);
        action::controls(&self.bench, self.pass(), shows_values)
    }

    fn ending(&self) -> Option<Overlay> {
        let is_over = self.bench.stack().is_over() && self.study.is_none();
        is_over.then_some(Overlay::Ending { focus: 0 })
    }

    pub(super) fn lacks_values(&self) -> bool {
        matches!(self.values, Values::Wanted) && !self.bench.stack().is_over()
    }

    pub(super) fn interpret(&self, event: &Event) -> Option<Action> {
        let action = match event {
            _ if keys::is_interrupt(event) => Action::Quit,
            Event::Mouse(mouse) => self.interpret_mouse(*mouse)?,
            _ if let Some(action) = self.interpret_typing(event) => action,
            _ => self.interpret_key(keys::code(event)?)?,
        };
        let Action::Square(square) = action else {
            return Some(action);
        };
        match self.diagram.click(&self.selected, square) {
            _ if self.pending.is_some() => None,
            Click::Plays(choice) => Some(Action::Play(choice)),
            Click::Selects(_) | Click::Misses => Some(action),
        }
    }

    fn interpret_mouse(&self, mouse: MouseEvent) -> Option<Action> {
        let shows_page = matches!(self.overlay, Some(Overlay::Page { .. }));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => window::clicked(&self.targets, mouse),
            MouseEventKind::ScrollDown if shows_page => Some(Action::Arrow(3, 0)),
            MouseEventKind::ScrollUp if shows_page => Some(Action::Arrow(-3, 0)),
            _ => None,
        }
    }

    fn interpret_key(&self, code: KeyCode) -> Option<Action> {
        use KeyCode::{Char, Enter, Esc};
        match (&self.overlay, code) {
            (Some(Overlay::Page { .. }), Enter | Char(' ' | 'q')) => Some(Action::Escape),
            (Some(Overlay::Ending { focus }), Enter | Char(' ')) => Some(endings()[*focus].command),
            (Some(Overlay::Ending { .. }), Char(letter))
                if let Some(action) = window::pressed(&endings(), letter) =>
            {
                Some(action)
            }
            (None, Esc) if self.busy.is_none() && self.selected.is_empty() => Some(Action::Quit),
            // While the window is too small, nothing is done that the person could not see.
            _ if self.targets.is_empty() => (code == Char('q')).then_some(Action::Quit),
            (None, Enter | Char(' ')) if let Some(choice) = self.focused_button() => {
                Some(Action::Play(choice))
            }
            (None, Enter | Char(' ')) if self.clickable().is_empty() => self.pass(),
            (None, Enter | Char(' ')) => Some(Action::Square(self.cursor)),
            (_, Char(letter)) => {
                let controls = self.controls().concat();
                window::pressed(
                    controls.iter().filter(|control| control.is_enabled()),
                    letter,
                )
            }
            (_, KeyCode::Up) => Some(Action::Arrow(-1, 0)),
            (_, KeyCode::Down) => Some(Action::Arrow(1, 0)),
            (_, KeyCode::Left) => Some(Action::Arrow(0, -1)),
            (_, KeyCode::Right) => Some(Action::Arrow(0, 1)),
            (_, KeyCode::Tab) => Some(Action::Tab),
            (_, KeyCode::Backspace) => Some(Action::Run("undo")),
            (_, Esc) => Some(Action::Escape),
            _ => None,
        }
    }

    /// The part of an action that needs no command.
    pub(super) fn begin(&mut self, action: Action) {
        let has_buttons = !self.buttons().is_empty();
        let is_on_buttons = self.focused_button().is_some() || self.diagram.squares.is_empty();
        if !matches!(action, Action::Type(_) | Action::Erase) {
            self.typed.clear();
        }
        match (action, &mut self.overlay) {
            (Action::Type(character), _) => self.typed.push(character),
            (Action::Erase, _) => _ = self.typed.pop(),
            (Action::Play(choice), _) => self.show_pending(choice),
            (Action::Square(square), _) => self.select(square),
            (Action::Tab, None) if has_buttons => self.move_focus(1),
            (Action::Arrow(down, across), None) if is_on_buttons => {
                self.move_focus(down + across);
            }
            (Action::Tab, None) => self.move_cursor_to_next_clickable(),
            (Action::Tab, Some(_)) => self.begin(Action::Arrow(1, 0)),
            (Action::Arrow(down, across), None) => self.move_cursor(down, across),
            (Action::Arrow(down, across), Some(Overlay::Ending { focus })) => {
                let next = *focus as isize + down + across;
                *focus = next.rem_euclid(endings().len() as isize) as usize;
            }
            (Action::Arrow(down, _), Some(Overlay::Page { top, .. })) => {
                *top = top.saturating_add_signed(down);
            }
            (Action::Values, _) if matches!(self.values, Values::Hidden) => {
                self.values = Values::Wanted;
            }
            (Action::Values, _) => self.values = Values::Hidden,
            (Action::Escape, Some(Overlay::Page { .. })) => self.overlay = self.ending(),
            (Action::Escape, _) => {
                self.overlay = None;
                self.selected.clear();
            }
            _ => {}
        }
    }

    fn show_pending(&mut self, choice: Move) {
        self.cursor = self.diagram.landing(choice).unwrap_or(self.cursor);
        // A lesson or a quiz plays no move, and only a command may wait for a class's own rules.
        if self.study.is_some() || self.bench.state().class_game().is_some() {
            return;
        }
        if let Some(diagram) = self.bench.state().diagram_after(choice) {
            self.diagram = diagram;
        }
        self.selected.clear();
        self.pending = Some(choice);
    }

    fn select(&mut self, square: usize) {
        let Click::Selects(selected) = self.diagram.click(&self.selected, square) else {
            return;
        };
        self.selected = selected;
        self.cursor = square;
        if self.selected.is_empty() {
            self.message = Text::default();
            return;
        }
        self.move_cursor_to_next_clickable();
        let moves = self.diagram.moves_beginning(&self.selected);
        let names = self.bench.state().names(&moves).join(" or ");
        self.message = text::say(match self.clickable()[..] {
            [] => format!("Now choose {names}. Esc lets go."),
            _ => format!("Now the next square, for {names}. Esc lets go."),
        });
    }

    fn move_cursor(&mut self, down: isize, across: isize) {
        let (row, column) = self.diagram.place(self.cursor);
        let row = row.saturating_add_signed(down);
        let column = column.saturating_add_signed(across);
        if row < self.diagram.rows() && column < self.diagram.columns() {
            let square = row * self.diagram.columns() + column;
            self.cursor = self.diagram.square_meant(square);
        }
    }

    fn move_cursor_to_next_clickable(&mut self) {
        let clickable = self.clickable();
        let later = clickable.iter().find(|&&square| square > self.cursor);
        self.cursor = *later.or(clickable.first()).unwrap_or(&self.cursor);
    }
}
