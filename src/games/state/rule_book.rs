//! What the layers above must do for the class's own game, whose rules have to be asked.

use std::sync::Arc;

use super::State;
use crate::base::{Stop, Watch};
use crate::game::Move;
use crate::games::class_game::{ClassGame, RuleBook};

impl State {
    pub(crate) fn class_game(&self) -> Option<&ClassGame> {
        self.of_game()
    }

    pub(crate) fn rule_book(&self) -> Option<&Arc<RuleBook>> {
        self.class_game().map(ClassGame::book)
    }

    /// Runs some work on this game. If the rules could not be asked on the way, its result is thrown away.
    pub(crate) fn asking<T, E: From<Stop>>(
        &self,
        watch: &Watch,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if let Some(book) = self.rule_book() {
            book.answer_to(watch);
        }
        let result = work();
        watch.check()?;
        result
    }

    /// Fails unless the position after a move can be had and shown.
    pub(crate) fn check_playable(&self, choice: Move, watch: &Watch) -> Result<(), Stop> {
        if let Some(book) = self.rule_book() {
            book.answer_to(watch);
            self.after(choice).notation();
        }
        watch.check()
    }
}
