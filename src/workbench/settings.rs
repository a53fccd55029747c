//! What the person has set. Everything else follows the game.

use std::collections::BTreeMap;

use crate::base::Random;
use crate::command::{Computer, Setting, SettingName};
use crate::games::Numbering;
use crate::games::tic_tac_toe::Rules;
use crate::player::Player;
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The seed is never here: it is always set, and `new` moves it on.
    chosen: BTreeMap<SettingName, Setting>,
    seed: u64,
    /// Whether the seed was set since the last move or `new`. If so, the next game keeps it.
    seed_is_fresh: bool,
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
        match setting {
            Setting::Seed(seed) => (self.seed, self.seed_is_fresh) = (seed, true),
            _ => drop(self.chosen.insert(setting.name(), setting)),
        }
    }

    pub(super) fn unset(&mut self, name: SettingName) {
        self.chosen.remove(&name);
        self.seed_is_fresh &= name != SettingName::Seed;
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
        if let Some(&Setting::Computer(computer)) = self.chosen.get(&SettingName::Computer) {
            computer
        } else {
            Computer::O
        }
    }

    pub(crate) fn first(&self) -> Side {
        if let Some(&Setting::First(side)) = self.chosen.get(&SettingName::First) {
            side
        } else {
            Side::X
        }
    }

    /// `None` until it is set, since a script's numbers are then read by what fits.
    pub(crate) fn numbering(&self) -> Option<Numbering> {
        if let Some(&Setting::Numbering(numbering)) = self.chosen.get(&SettingName::Numbering) {
            Some(numbering)
        } else {
            None
        }
    }

    /// The player for a board game, or for a homework tree if there are no rules.
    pub(crate) fn player(&self, rules: Option<Rules>) -> Player {
        self.chosen()
            .fold(Player::default_for(rules), |player, setting| {
                setting.apply(player)
            })
    }

    /// Every setting as it stands for a game, in the order of [`SettingName`].
    pub(crate) fn all(&self, rules: Option<Rules>) -> Vec<Setting> {
        let Player {
            algorithm,
            depth,
            strength,
            playouts,
            ties,
            order,
            cutoff,
            frontier,
        } = self.player(rules);
        vec![
            Setting::Search(algorithm),
            Setting::Depth(depth),
            Setting::Strength(strength),
            Setting::Computer(self.computer()),
            Setting::First(self.first()),
            Setting::Ties(ties),
            Setting::Seed(self.seed),
            Setting::Numbering(self.numbering().unwrap_or(Numbering::FromOne)),
            Setting::Playouts(playouts),
            Setting::Cutoff(cutoff),
            Setting::Order(order),
            Setting::Frontier(frontier),
        ]
    }
}
