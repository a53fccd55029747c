//! Replacing the current game without losing it.

use std::sync::Arc;

use super::{CurrentGame, GameEvent, Report, Settings, Workbench};

/// Older replaced games than these are forgotten.
pub(crate) const GAMES_KEPT: usize = 20;

impl Workbench {
    /// A number that changes whenever the current game is replaced.
    pub(crate) fn game_number(&self) -> u64 {
        self.changes_of_game
    }

    /// Whether `resume` should have the current game. An empty board is not worth a place there,
    /// and nor is an untouched copy of a file or a lesson.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        !self.game.is_blank() && !self.game.is_as_opened()
    }

    /// Gives the game that was current, if it is worth keeping.
    fn swap(
        &mut self,
        game: CurrentGame,
        settings: Settings,
    ) -> Option<Arc<(CurrentGame, Settings)>> {
        let is_worth_keeping = self.is_worth_keeping();
        self.changes_of_game += 1;
        let old = (
            std::mem::replace(&mut self.game, game),
            std::mem::replace(&mut self.settings, settings),
        );
        is_worth_keeping.then(|| Arc::new(old))
    }

    pub(super) fn replace(&mut self, game: CurrentGame, settings: Settings) {
        if let Some(old) = self.swap(game, settings) {
            self.replaced.retain(|other| !other.0.is_copy_of(&old.0));
            self.replaced.push_front(old);
            self.replaced.truncate(GAMES_KEPT);
            self.just_replaced = true;
        }
    }

    /// Takes over another workbench's game, to be played on these settings.
    pub(crate) fn adopt(&mut self, other: &Self, settings: Settings) {
        self.replace(other.game.clone(), settings);
    }

    /// Takes over a game that can be opened again from where it came.
    pub(crate) fn adopt_opened(&mut self, other: &Self, settings: Settings) {
        self.adopt(other, settings);
        self.game.as_opened = Some((self.game.variations.clone(), self.game.heading.clone()));
    }

    /// Puts another workbench's game behind those that `resume` already has, unless it is one of them.
    pub(crate) fn remember(&mut self, other: Self) {
        let is_same = |game: &CurrentGame| game.is_copy_of(&other.game);
        if !is_same(&self.game) && !self.replaced.iter().any(|replaced| is_same(&replaced.0)) {
            self.replaced
                .push_back(Arc::new((other.game, other.settings)));
        }
    }

    /// Brings back the game that was last replaced. The current one goes last, so repeating this visits them all.
    pub(crate) fn resume(&mut self) -> Option<Report> {
        let (game, settings) = Arc::unwrap_or_clone(self.replaced.pop_front()?);
        let old = self.swap(game, settings);
        self.replaced.extend(old);
        self.just_replaced = false;
        Some(self.report(vec![GameEvent::Resumed {
            others: self.replaced.len(),
        }]))
    }
}
