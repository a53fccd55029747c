//! Telling a move or an answer that is being typed from the keys of the buttons.

use crossterm::event::{Event, KeyCode};

use super::action::Action;
use super::screen::Screen;
use crate::terminal::screens::keys;
use crate::view::{Control, Line, Tone};

impl Screen {
    /// `None` for a key that has nothing to do with typing.
    pub(super) fn interpret_typing(&self, event: &Event) -> Option<Action> {
        // With no targets, the window is too small to show anything.
        if self.overlay.is_some() || self.targets.is_empty() {
            return None;
        }
        let is_typing = !self.typed.is_empty();
        if let Some(character) = keys::character(event) {
            return (is_typing || self.begins_typing(character)).then_some(Action::Type(character));
        }
        match keys::code(event)? {
            KeyCode::Enter if is_typing => Some(self.action_of_typed()),
            KeyCode::Enter => self.control_on("Enter").map(|control| control.command),
            KeyCode::Backspace if is_typing || self.study.is_some() => Some(Action::Erase),
            KeyCode::Esc if is_typing => Some(Action::Escape),
            _ => None,
        }
    }

    /// What has been typed, with the button that Enter would press.
    pub(super) fn typed_line(&self) -> Line {
        let line = Tone::Strong.on(format!("> {}_", self.typed));
        match self.control_on(&self.typed) {
            Some(control) => line.and(Tone::Dim, format!("   Enter: {}", control.label)),
            None => line,
        }
    }

    /// A key that could also begin a move, such as the `e` of `e4`, waits for Enter.
    fn begins_typing(&self, character: char) -> bool {
        let is_a_key = self.control_on(&character.to_string()).is_some();
        match self.study {
            _ if is_a_key && !self.selected.is_empty() => false,
            Some(_) => character != ' ',
            None if character.is_lowercase() => !is_a_key || self.could_begin_a_move(character),
            None => character.is_alphanumeric(),
        }
    }

    fn could_begin_a_move(&self, letter: char) -> bool {
        let state = self.bench.state();
        let moves = state.names(&state.moves());
        let mut names = moves.iter().chain(&self.diagram.column_labels);
        names.any(|name| name.to_lowercase().starts_with(letter))
    }

    fn action_of_typed(&self) -> Action {
        let mut moves = self.bench.state().moves().into_iter();
        let named = moves.find(|&choice| self.bench.line_as_typed(&[choice]) == self.typed);
        match (named, self.control_on(&self.typed)) {
            // In a quiz, `3` is a number and not a column.
            (Some(choice), _) if self.study.is_none() => Action::Play(choice),
            (_, Some(control)) => control.command,
            _ => Action::Submit,
        }
    }

    fn control_on(&self, key: &str) -> Option<Control<Action>> {
        let mut controls = self.controls().into_iter().flatten();
        controls.find(|control| control.is_enabled() && control.key.eq_ignore_ascii_case(key))
    }
}
