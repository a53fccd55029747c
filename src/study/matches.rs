//! One player against another, and what their results say about the games not played.

use super::each_side::for_each_side;
use crate::base::{Random, Stop, Value, Watch};
use crate::game::Goal;
use crate::games::{MoveStack, State};
use crate::player::{Engine, Player, Ties};
use crate::search::{BySide, Frontier, Side};
use crate::strength::Score;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub start: State,
    pub players: [Player; 2],
    pub seed: u64,
    /// How the first player did as each side.
    pub records: BySide<MatchRecord>,
}

impl Match {
    pub(crate) fn overall(&self) -> MatchRecord {
        self.records[Side::X].plus(self.records[Side::O])
    }

    /// The 95% interval for the first player's mean margin.
    pub(crate) fn interval(&self) -> [f64; 2] {
        match self.start.goal() {
            Goal::Margin { step } => self.overall().interval(step),
            Goal::Win(_) | Goal::Payoff => self
                .overall()
                .interval(1)
                .map(|margin| margin.clamp(-1.0, 1.0)),
        }
    }

    /// Whether two equal players could well have given this result.
    pub(crate) fn could_be_chance(&self) -> bool {
        let [least, most] = self.interval();
        (least..=most).contains(&0.0)
    }
}

/// The first player opens the first game, and then they take turns to.
pub(crate) fn play_match(
    start: &State,
    games: u32,
    players: [Player; 2],
    seed: u64,
    watch: &Watch,
) -> Result<Match, Stop> {
    // With any other tie rule, two searches would play the same two games over and over.
    let players = players.map(|player| Player {
        ties: Ties::Random,
        frontier: Frontier::Recursion,
        ..player
    });
    watch.expect_parts(games.into());
    let play_as = |side: Side| {
        let mut engines = players.clone().map(|player| Engine::new(player, watch));
        let mut record = MatchRecord::default();
        let first_game = u32::from(side != start.turn());
        for game in (first_game..games).step_by(2) {
            let seed = Random::new(&[seed, game.into()]).word();
            let margin = play_game(start, side, &mut engines, seed, watch)?;
            record = record.plus(MatchRecord::of(margin));
            watch.finish_parts(1);
        }
        Ok(record)
    };
    let (as_x, as_o) = for_each_side(&players, start, play_as);
    let records = [as_x?, as_o?];
    Ok(Match {
        start: start.clone(),
        players,
        seed,
        records: BySide::from_fn(|side| records[side as usize]),
    })
}

/// The margin of the first engine, which has `side`. Without a score to go by, a win counts 1.
fn play_game(
    start: &State,
    side: Side,
    engines: &mut [Engine; 2],
    seed: u64,
    watch: &Watch,
) -> Result<i32, Stop> {
    let mut game = MoveStack::new(start.clone());
    while game.is_worth_playing_on() {
        let engine = &mut engines[usize::from(game.now().turn() != side)];
        let choice = engine.choose_in(&game, seed)?;
        watch.tick(1)?;
        game.play(choice.expect("an unfinished game has a move"));
    }
    let result = side.view(game.outcome().unwrap_or_default());
    Ok(match start.goal() {
        Goal::Margin { .. } => i32::from_exact(&result),
        Goal::Win(_) | Goal::Payoff => result.cmp(&Value::default()) as i32,
    })
}

/// From one player's view. Sums are all that it keeps, so a match of any length fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MatchRecord {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// The sum of the margins.
    margins: i64,
    /// The sum of their squares, for the variance.
    squares: i64,
}

impl MatchRecord {
    /// The record of one game.
    fn of(margin: i32) -> Self {
        let margin = i64::from(margin);
        Self {
            wins: u64::from(margin > 0),
            draws: u64::from(margin == 0),
            losses: u64::from(margin < 0),
            margins: margin,
            squares: margin * margin,
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            margins: self.margins + other.margins,
            squares: self.squares + other.squares,
        }
    }

    pub(crate) fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(crate) fn mean_margin(self) -> Value {
        Value::ratio(self.margins, self.games())
    }

    /// Student's 95% interval for the mean margin, by the "plus four" rule: two wins and two losses by the
    /// `narrowest` margin are added first. Without them, three wins out of three would look like certainty.
    fn interval(self, narrowest: i32) -> [f64; 2] {
        let padded = [narrowest, -narrowest, narrowest, -narrowest]
            .map(Self::of)
            .into_iter()
            .fold(self, Self::plus);
        let games = padded.games() as f64;
        let mean = padded.mean_margin().to_f64();
        let variance = (padded.squares as f64 - games * mean * mean) / (games - 1.0);
        let spread = students_t(games - 1.0) * (variance / games).sqrt();
        // The added games pull the interval towards 0, so its far end is measured from the real games' mean.
        let played = self.mean_margin().to_f64();
        [played.min(mean) - spread, played.max(mean) + spread]
    }
}

/// The 97.5% quantile, to within 1% from 4 degrees of freedom.
fn students_t(freedom: f64) -> f64 {
    1.96 + 2.37 / freedom + 3.4 / (freedom * freedom)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn the_quantile_is_near_the_tables() {
        for (freedom, tabled) in [(4.0, 2.776), (10.0, 2.228), (30.0, 2.042), (1000.0, 1.962)] {
            assert!((students_t(freedom) / tabled - 1.0).abs() < 0.01);
        }
    }

    #[test]
    fn the_interval_holds_the_true_mean_19_times_in_20() {
        let mut random = Random::new(&[1]);
        for margins in [
            &[3, -3][..],
            &[0, 0, 0, 0, 0, 0, 0, 3],
            &[-6, 0, 3, 3, 9],
            &[6, 12, 18],
        ] {
            let truth = f64::from(margins.iter().sum::<i32>()) / margins.len() as f64;
            for games in [3, 10, 100] {
                let mut holds = || {
                    let played = (0..games).map(|_| MatchRecord::of(random.pick(margins).unwrap()));
                    let [least, most] = played
                        .fold(MatchRecord::default(), MatchRecord::plus)
                        .interval(3);
                    (least..=most).contains(&truth)
                };
                assert!(
                    (0..2000).filter(|_| holds()).count() >= 1880,
                    "{games} games of {margins:?}"
                );
            }
        }
    }
}
