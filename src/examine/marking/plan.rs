//! What a program is examined in.

use crate::base::{Value, Watch};
use crate::command::Setting;
use crate::game::Numbering;
use crate::games::{State, parse_strength};
use crate::player::Player;
use crate::search::{Algorithm, Depth, FULL_DEPTH, Side};

#[derive(Clone, Debug)]
pub(crate) struct TestPlan {
    /// The first position of the game.
    pub start: State,
    /// Any move that this player ties for best is right.
    pub standard: Player,
    /// The settings that `--against` gave the standard. There are none without it.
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
    /// Perfect play. Where the solver cannot tell what that is, any move that takes a win in one
    /// move and allows none.
    pub(crate) fn usual_standard(game: &State) -> Player {
        let player = Player::default_for(game);
        if !game.solver(&Watch::default()).gives_up() {
            return player.using(Algorithm::Perfect);
        }
        let (_, strength) = parse_strength("0").expect("a number is a formula");
        Player {
            depth: Depth::Plies(2),
            strength,
            ..player.using(Algorithm::Minimax)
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
