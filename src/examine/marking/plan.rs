//! What a program is examined in.

use crate::base::Value;
use crate::command::Setting;
use crate::game::Numbering;
use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Depth, FULL_DEPTH, Side};
use crate::strength::{Formula, Strength};

#[derive(Clone, Debug)]
pub(crate) struct TestPlan {
    /// The first position of the game.
    pub start: State,
    /// Any move that this player ties for best is right.
    pub standard: Player,
    /// The settings that `--against` gave the standard. There are none without it, and none for `any`.
    pub against: Vec<Setting>,
    pub numbering: Numbering,
    /// The only side that the program plays.
    pub side: Option<Side>,
    pub positions: Option<usize>,
    pub seed: u64,
    /// How many answers in a hundred must be right.
    pub pass_mark: Value,
}

impl TestPlan {
    /// Perfect play. In a game where that is out of reach, the test set puts `any depth N` in its place.
    pub(crate) fn usual_standard(game: &State) -> Player {
        Player::default_for(game).using(Algorithm::Perfect)
    }

    /// The standard of `any depth N`. It takes the wins and avoids the losses that it sees, and knows no more.
    pub(crate) fn any(depth: Depth) -> Player {
        minimax_rating_all(0.into(), depth)
    }

    /// Whether the evaluation function is left to the student.
    pub(crate) fn is_any(&self) -> bool {
        let standard = &self.standard;
        standard.algorithm.is_minimax()
            && standard.using(Algorithm::Minimax) == Self::any(standard.depth)
            && !self.is_perfect()
    }

    /// The standard in words, as `--against` takes it.
    pub(crate) fn standard_name(&self) -> String {
        if self.is_any() && self.against.is_empty() {
            format!("any depth {}", self.standard.depth)
        } else {
            self.standard.to_string()
        }
    }

    pub(crate) fn asks_of(&self, side: Side) -> bool {
        self.side.is_none_or(|only| only == side)
    }

    /// Whether the right moves are those of perfect play.
    pub(crate) fn is_perfect(&self) -> bool {
        match self.standard.algorithm {
            Algorithm::Perfect => true,
            Algorithm::Minimax | Algorithm::AlphaBeta => self.depth() >= self.start.plies_left(),
            _ => false,
        }
    }

    /// Whether values and node counts in an answer are checked. Only a named search says what they should be.
    pub(crate) fn checks_numbers(&self) -> bool {
        let is_exact = !matches!(self.standard.algorithm, Algorithm::Random | Algorithm::Mcts);
        is_exact && !self.against.is_empty()
    }

    /// The settings that turn the game's own player into the standard.
    pub(crate) fn unusual_settings(&self) -> Vec<Setting> {
        let usual = Player::default_for(&self.start);
        let mut settings = self.against.clone();
        match self.standard.algorithm {
            Algorithm::Perfect => settings = vec![Setting::Depth(Depth::Full)],
            Algorithm::Mcts => settings.push(Setting::Seed(self.seed)),
            _ if settings.is_empty() => {
                settings.push(Setting::Search(self.standard.algorithm));
                settings.push(Setting::Depth(self.standard.depth));
                settings.push(Setting::Strength(self.standard.strength.clone()));
            }
            _ => {}
        }
        settings.retain(|setting| {
            matches!(setting, Setting::Seed(_)) || setting.apply(usual.clone()) != usual
        });
        settings
    }

    pub(super) fn search_depth(&self) -> Depth {
        if self.standard.algorithm == Algorithm::Perfect {
            Depth::Full
        } else {
            self.standard.depth
        }
    }

    /// How many plies the standard searches in full.
    pub(crate) fn depth(&self) -> u32 {
        match (self.standard.algorithm, self.standard.depth) {
            (Algorithm::Random | Algorithm::Mcts, _) => 1,
            (Algorithm::Perfect, _) | (_, Depth::Full) => FULL_DEPTH,
            (_, Depth::Plies(plies)) => plies,
        }
    }
}

/// Minimax that gives every unfinished position the same rating.
pub(super) fn minimax_rating_all(rating: Value, depth: Depth) -> Player {
    Player {
        algorithm: Algorithm::Minimax,
        depth,
        strength: Strength::Custom(Formula::Number(rating).into()),
        ..Player::default()
    }
}
