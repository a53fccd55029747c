//! What the person has set. Everything else follows the game.

use std::collections::BTreeMap;

use crate::base::Random;
use crate::command::{Computer, Setting, SettingName, SettingValues};
use crate::game::Numbering;
use crate::games::State;
use crate::player::Player;
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The seed is never here: it is always set, and `new` moves it on.
    chosen: BTreeMap<SettingName, Setting>,
    seed: u64,
    /// Whether the seed was set since the last move or `new`. If so, the next game keeps it.
    pub seed_is_fresh: bool,
}

impl Settings {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            chosen: BTreeMap::new(),
            seed,
            seed_is_fresh: false,
        }
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        if let Setting::Seed(seed) = setting {
            self.seed = seed;
            self.seed_is_fresh = true;
        } else {
            self.chosen.insert(setting.name(), setting);
        }
    }

    pub(super) fn unset(&mut self, name: SettingName) {
        self.chosen.remove(&name);
        if name == SettingName::Seed {
            self.seed_is_fresh = false;
        }
    }

    /// Unsets the search, the depth or both, whichever is enough to make the computer answer in a
    /// game, and gives what they were.
    pub(super) fn drop_too_slow(&mut self, game: &State) -> Vec<Setting> {
        use SettingName::{Depth, Search};
        let is_chosen = |name| self.chosen.contains_key(&name);
        if !(is_chosen(Depth) || is_chosen(Search)) || !self.player(game).is_too_slow_for(game) {
            return Vec::new();
        }
        let is_enough = |name: &SettingName| {
            let mut without = self.clone();
            without.unset(*name);
            !without.player(game).is_too_slow_for(game)
        };
        let names = match [Depth, Search].into_iter().find(is_enough) {
            Some(name) => vec![name],
            None => vec![Search, Depth],
        };
        let dropped = names.iter().filter_map(|name| self.chosen.remove(name));
        dropped.collect()
    }

    pub(super) fn note_move(&mut self) {
        self.seed_is_fresh = false;
    }

    /// These settings as the next game gets them.
    pub(super) fn for_next_game(&self) -> Self {
        // Short enough to type.
        let derived = Random::new(&[self.seed]).below(1_000_000_000) as u64;
        Self {
            seed: if self.seed_is_fresh {
                self.seed
            } else {
                derived
            },
            seed_is_fresh: false,
            ..self.clone()
        }
    }

    pub(crate) fn chosen(&self) -> impl Iterator<Item = &Setting> {
        self.chosen.values()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn computer(&self) -> Computer {
        self.values(Player::default()).computer
    }

    pub(crate) fn first(&self) -> Side {
        self.values(Player::default()).first
    }

    /// `None` until it is set, since a script's numbers are then read by what fits.
    pub(crate) fn chosen_numbering(&self) -> Option<Numbering> {
        let is_set = self.chosen.contains_key(&SettingName::Numbering);
        is_set.then(|| self.values(Player::default()).numbering)
    }

    pub(crate) fn numbering(&self) -> Numbering {
        self.chosen_numbering().unwrap_or(Numbering::FromOne)
    }

    pub(crate) fn player(&self, game: &State) -> Player {
        self.values(Player::default_for(game)).player
    }

    /// Every setting as it stands for a game.
    pub(crate) fn all(&self, game: &State) -> Vec<Setting> {
        let values = self.values(Player::default_for(game));
        SettingName::all()
            .map(|name| name.value_in(&values))
            .collect()
    }

    fn values(&self, usual_player: Player) -> SettingValues {
        let mut values = SettingValues::with_player(usual_player);
        values.seed = self.seed;
        for setting in self.chosen() {
            setting.store_in(&mut values);
        }
        values
    }
}
