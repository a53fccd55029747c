//! Who plays whom, and when.

/// By default, each entrant plays at least so many games.
const USUAL_GAMES: usize = 100;

/// A small field can afford more games, which part closer neighbours. Its pairs share so many.
const AFFORDABLE_GAMES: usize = 600;

/// Starting a program can take far longer than a game, so programs are kept running between games.
/// A large class is taken in groups of this size, and at most two groups run at a time.
const GROUP_SIZE: usize = 16;

/// The entrants are known by their places. The programs come first, and then the built-in players.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub programs: usize,
    pub built_in: usize,
    /// Whether the programs play only the built-in players.
    pub is_gauntlet: bool,
}

/// The two games of a pair from one opening, with the sides changed between them.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub pair: [usize; 2],
    /// It chooses the pair's openings and dice. In a gauntlet, all programs get the same.
    pub lot: usize,
    /// How often the pair has met before.
    pub number: u32,
}

impl Field {
    /// The games for each pair, half of them on each side.
    pub(crate) fn usual_games(self) -> u32 {
        let games = if self.is_gauntlet {
            USUAL_GAMES.div_ceil(self.programs.min(self.built_in))
        } else {
            let affordable = (AFFORDABLE_GAMES / self.pairs().len()).min(USUAL_GAMES);
            USUAL_GAMES.div_ceil(self.size() - 1).max(affordable)
        };
        games.next_multiple_of(2) as u32
    }

    /// A gauntlet's built-in players have other opponents than the programs, so their points do not compare.
    pub(super) fn is_ranked(self, place: usize) -> bool {
        !self.is_gauntlet || place < self.programs
    }

    fn size(self) -> usize {
        self.programs + self.built_in
    }

    /// Each pair's first meeting.
    pub(super) fn pairs(self) -> Vec<Meeting> {
        let mut pairs = Vec::new();
        for one in (0..self.size()).filter(|&one| self.is_ranked(one)) {
            for other in one + 1..self.size() {
                let lot = match self.is_gauntlet {
                    true if other < self.programs => continue,
                    true => other - self.programs,
                    false => pairs.len(),
                };
                pairs.push(Meeting {
                    pair: [one, other],
                    lot,
                    number: 0,
                });
            }
        }
        pairs
    }

    /// All meetings, in rounds in which no program plays twice. Every pair meets once before any
    /// meets again, so a tournament that is cut short is still about fair.
    pub(super) fn rounds(self, meetings_of_a_pair: u32) -> Vec<Vec<Meeting>> {
        let mut meetings = Vec::new();
        for first in self.pairs() {
            meetings.extend((0..meetings_of_a_pair).map(|number| Meeting { number, ..first }));
        }
        let round = |meeting: &Meeting| {
            let [one, other] = meeting.pair;
            // For any one entrant, no two opponents give the same remainder.
            let turn = if self.is_gauntlet {
                other
            } else {
                (one + other) % self.size()
            };
            (self.group(one), self.group(other), meeting.number, turn)
        };
        meetings.sort_by_key(round);
        let rounds = meetings.chunk_by(|one, next| round(one) == round(next));
        rounds.map(<[Meeting]>::to_vec).collect()
    }

    pub(super) fn group(self, place: usize) -> usize {
        if self.programs <= 2 * GROUP_SIZE {
            0
        } else {
            place / GROUP_SIZE
        }
    }
}
