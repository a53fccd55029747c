//! The results of a tournament so far.

use std::cmp::Reverse;

use super::PlayedGame;
use crate::base::Value;
use crate::examine::opponent::NoMove;
use crate::search::Side;

pub(crate) struct Standings {
    /// In the order of the entrants.
    pub(super) records: Vec<EntrantRecord>,
    pub games: u64,
}

#[derive(Default)]
pub(super) struct EntrantRecord {
    pub name: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// They are counted among the losses too.
    pub forfeits: u64,
    pub first_forfeit: Option<NoMove>,
    /// The points against each entrant that it has played.
    pub points_against: Vec<Option<Value>>,
}

impl EntrantRecord {
    pub(super) fn points(&self) -> Value {
        Value::ratio(2 * self.wins + self.draws, 2)
    }
}

impl Standings {
    pub(crate) fn new(names: &[String]) -> Self {
        let record = |name: &String| EntrantRecord {
            name: name.clone(),
            points_against: vec![None; names.len()],
            ..EntrantRecord::default()
        };
        Self {
            records: names.iter().map(record).collect(),
            games: 0,
        }
    }

    pub(crate) fn add(&mut self, game: &PlayedGame) {
        self.games += 1;
        for side in Side::BOTH {
            let record = &mut self.records[game.entrants[side]];
            let points = if game.winner == Some(side) {
                record.wins += 1;
                Value::from(1)
            } else if game.winner.is_none() {
                record.draws += 1;
                Value::ratio(1, 2)
            } else {
                record.losses += 1;
                record.forfeits += u64::from(game.forfeit.is_some());
                if record.first_forfeit.is_none() {
                    record.first_forfeit.clone_from(&game.forfeit);
                }
                Value::from(0)
            };
            let so_far = &mut record.points_against[game.entrants[side.other()]];
            *so_far = Some(so_far.take().unwrap_or_default() + points);
        }
    }

    /// The places of the entrants, with the most points first. Of equals, the one with fewer forfeits is first.
    pub(super) fn best_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.records.len()).collect();
        order.sort_by_key(|&place| {
            let record = &self.records[place];
            (Reverse(record.points()), record.forfeits)
        });
        order
    }

    /// Equal points share a rank.
    pub(super) fn rank(&self, record: &EntrantRecord) -> usize {
        let ahead = self
            .records
            .iter()
            .filter(|other| other.points() > record.points());
        ahead.count() + 1
    }
}
