//! The results of a tournament so far, and how far they can be trusted.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Field, Forfeit, PlayedGame};
use crate::base::Value;
use crate::game::Move;
use crate::search::Side;

/// As if so many more openings had each come out a point from the mean. Without them, a few
/// results that are alike would look like certainty.
const DOUBT: f64 = 4.0;

/// So many standard deviations hold 95% of a normal distribution.
const DEVIATIONS: f64 = 1.96;

pub(crate) struct Standings {
    pub(super) field: Field,
    /// In the order of the entrants.
    pub(super) records: Vec<EntrantRecord>,
    pub games: u64,
    pub(super) endless_games: u64,
    pub(super) openings: BTreeSet<Vec<Move>>,
}

#[derive(Default)]
pub(super) struct EntrantRecord {
    pub name: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// They are counted among the losses too.
    pub forfeits: u64,
    /// The forfeits for which it was not asked.
    pub games_given_up: u64,
    pub first_forfeit: Option<Forfeit>,
    /// For each opponent, the half points of each game in turn.
    results: Vec<Vec<u8>>,
}

impl EntrantRecord {
    pub(super) fn points(&self) -> Value {
        Value::ratio(2 * self.wins + self.draws, 2)
    }

    /// `None` if they have not played.
    pub(super) fn points_against(&self, opponent: usize) -> Option<Value> {
        let results = &self.results[opponent];
        (!results.is_empty()).then(|| Value::ratio(half_points(results), 2))
    }

    /// How far, 19 times in 20, its points are at most from their mean over all seeds.
    ///
    /// The two games of an opening are not independent, so they count as one trial. Every seed has
    /// the same opponents, so only the spread against each one counts.
    pub(super) fn margin(&self) -> Value {
        let (mut squares, mut freedom) = (DOUBT, DOUBT);
        for results in &self.results {
            let points = |games: &[u8]| half_points(games) as f64 / 2.0;
            let trials = Vec::from_iter(results.chunks_exact(2).map(points));
            let mean = trials.iter().sum::<f64>() / trials.len() as f64;
            for trial in &trials {
                squares += (trial - mean).powi(2);
            }
            freedom += trials.len().saturating_sub(1) as f64;
        }
        let trials = (self.wins + self.draws + self.losses) as f64 / 2.0;
        let margin = DEVIATIONS * (trials * squares / freedom).sqrt();
        Value::ratio((10.0 * margin).round() as u64, 10)
    }

    /// Whether its interval lies wholly above the other's.
    pub(super) fn is_clearly_above(&self, other: &Self) -> bool {
        self.points() > other.points() + other.margin() + self.margin()
    }
}

fn half_points(results: &[u8]) -> u64 {
    results.iter().copied().map(u64::from).sum()
}

impl Standings {
    pub(crate) fn new(names: &[String], field: Field) -> Self {
        let record = |name: &String| EntrantRecord {
            name: name.clone(),
            results: vec![Vec::new(); names.len()],
            ..EntrantRecord::default()
        };
        Self {
            field,
            records: names.iter().map(record).collect(),
            games: 0,
            endless_games: 0,
            openings: BTreeSet::new(),
        }
    }

    pub(crate) fn add(&mut self, game: &PlayedGame) {
        self.games += 1;
        self.endless_games += u64::from(game.is_endless);
        self.openings
            .insert(game.moves[..game.opening_plies].to_vec());
        for side in Side::BOTH {
            let record = &mut self.records[game.entrants[side]];
            let half_points = if game.winner == Some(side) {
                record.wins += 1;
                2
            } else if game.winner.is_none() {
                record.draws += 1;
                1
            } else {
                record.losses += 1;
                record.forfeits += u64::from(game.forfeit.is_some());
                record.games_given_up += u64::from(matches!(game.forfeit, Some(Forfeit::GivenUp)));
                if record.first_forfeit.is_none() {
                    record.first_forfeit.clone_from(&game.forfeit);
                }
                0
            };
            record.results[game.entrants[side.other()]].push(half_points);
        }
    }

    /// The places of the entrants, with the most points first, and those with no rank last.
    /// Of equals, the one with fewer forfeits is first.
    pub(super) fn best_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.records.len()).collect();
        order.sort_by_key(|&place| {
            let record = &self.records[place];
            let is_ranked = self.field.is_ranked(place);
            (Reverse((is_ranked, record.points())), record.forfeits)
        });
        order
    }

    /// Equal points share a rank.
    pub(super) fn rank(&self, place: usize) -> Option<usize> {
        let points = self.records[place].points();
        let ranked = (0..self.records.len()).filter(|&other| self.field.is_ranked(other));
        let ahead = ranked.filter(|&other| self.records[other].points() > points);
        self.field.is_ranked(place).then(|| ahead.count() + 1)
    }

    /// Whether an entrant can be told apart from the next below it, if one with a rank is there.
    pub(super) fn is_apart_from_next(&self, place: usize) -> Option<bool> {
        let mut from_here = self
            .best_first()
            .into_iter()
            .skip_while(|&other| other != place);
        let next = from_here
            .nth(1)
            .filter(|&next| self.field.is_ranked(next))?;
        Some(self.records[place].is_clearly_above(&self.records[next]))
    }
}
