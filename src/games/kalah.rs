//! Kalah: the sides sow seeds round a ring of pits, and gather them in their stores.
//!
//! This file and one line in `list.rs` are all that a game needs.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::count;

use crate::base::Value;
use crate::base::syntax::{Parsed, expect, keyword, parse_all, refuse, symbol, taken};
use crate::base::words::counted;
use crate::fast::{Reach, Shortcuts};
use crate::game::{
    Blank, BoardError, Described, Diagram, Estimates, GameInfo, GameRules, Goal, Move, NewGame,
    Notation, Offer, TermInfo, Terms, index, side,
};
use crate::search::{Algorithm, BySide, Depth, Side};

const MAX_PITS: usize = 8;
const MAX_SEEDS_IN_ALL: usize = 128;

const RULES: [&str; 4] = [
    "X is South and owns the lower row of pits, and O is North. Each has a store at the end of its row.",
    "A move takes all the seeds from one of your pits and sows them anticlockwise, one in each pit and in \
     your own store. Type the pit's number, which counts from 1 in the direction of sowing.",
    "A last seed in your store gives you another turn. A last seed in an empty pit of yours goes to your \
     store with the seeds opposite, if there are any.",
    "When either row is empty, each side stores what is left in its own row, and the fuller store wins.",
];

type CountFor = fn(&Kalah, Side) -> i32;
const TERMS: &[(&str, CountFor, &str)] = &[
    ("score", Kalah::score, "the seeds in its store"),
    ("seeds", Kalah::seeds_in_row, "the seeds in its pits"),
    ("mobility", Kalah::mobility, "its pits that are not empty"),
    ("gain", Kalah::gain, "the most that this turn can store"),
    ("turn", Kalah::has_turn, "1 for the side to move, else 0"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kalah {
    /// The seeds in a side's pits, in the order of sowing, and then in its store. Later places hold 0.
    holes: BySide<[u8; MAX_PITS + 1]>,
    turn: Side,
    pits: usize,
    /// In each pit, at the start.
    seeds: u8,
}

impl Described for Kalah {
    const EXAMPLES: &[(&str, &str)] = &[(
        "kalah",
        "Sow seeds round the pits, and store the most. Add the pits and seeds, as in `kalah 4 3`.",
    )];

    const OFFERS: &[Offer] = &[Offer {
        title: "Kalah",
        aim: "Sow seeds, and store the most.",
        pattern: "kalah {} {}",
        blanks: &[Blank::count("Pits", "6", 1), Blank::count("Seeds", "4", 1)],
    }];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (start, ()) = keyword("kalah")(input)?;
        let seeds = expect("the seeds in each pit too, as in `kalah 6 4`", index);
        let (rest, size) = opt((index, seeds)).parse(start)?;
        let (pits @ 1..=8, seeds @ 1..=8) = size.unwrap_or((6, 4)) else {
            return refuse(taken(start, rest), "Kalah has 1 to 8 pits of 1 to 8 seeds.");
        };
        let game = Self::opening(pits, seeds as u8, Side::X);
        Ok((rest, NewGame::Exact(game)))
    }

    fn info(&self) -> GameInfo {
        GameInfo {
            name: match (self.pits, self.seeds) {
                (6, 4) => "kalah".into(),
                (pits, seeds) => format!("kalah {pits} {seeds}"),
            },
            summary:
                "X sows the lower row and O the upper, anticlockwise. A move is a pit's number. \
                      A last seed in your store gives another turn, and the fuller store wins."
                    .into(),
            rules: RULES.map(String::from).into(),
            goal: Goal::Margin { step: 2 },
            usual_search: (Algorithm::AlphaBeta, Depth::Plies(6)),
            terms: TermInfo::list(TERMS, |_| MAX_SEEDS_IN_ALL as u32),
            basic: "score".into(),
            improved: "score + 0.1*seeds + 0.25*mobility + 0.75*gain".into(),
            estimates: Estimates {
                depth: 8,
                margin: Some(6),
            },
            ..GameInfo::default()
        }
    }
}

/// A move is its pit, counted from 0.
impl GameRules for Kalah {
    fn start(&self, first: Side) -> Self {
        Self::opening(self.pits, self.seeds, first)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let pits = (0..).map(Move).zip(self.row(self.turn));
        pits.filter_map(|(pit, &seeds)| (seeds > 0).then_some(pit))
    }

    fn after(&self, Move(pit): Move) -> Self {
        let (mover, store) = (self.turn, self.pits);
        let (mut owner, mut hole) = (mover, pit as usize);
        let mut next = *self;
        for _ in 0..std::mem::take(&mut next.holes[owner][hole]) {
            hole += 1;
            // Sowing skips the other side's store.
            if hole > store || (hole == store && owner != mover) {
                (owner, hole) = (owner.other(), 0);
            }
            next.holes[owner][hole] += 1;
        }
        if hole != store {
            if owner == mover && next.holes[mover][hole] == 1 {
                next.capture_from(hole);
            }
            next.turn = mover.other();
        }
        next.swept_if_over()
    }

    fn outcome(&self) -> Option<Value> {
        let margin = || (self.score(Side::X) - self.score(Side::O)).into();
        (self.seeds_in_row(Side::X) == 0).then(margin)
    }

    /// A move that stores nothing brings seeds nearer to their store. One that stores a seed
    /// leaves fewer in play, and puts each of the others back by at most a row.
    fn plies_left(&self) -> u32 {
        let mut in_play = 0;
        let mut distance = 0;
        for side in Side::BOTH {
            for (steps, &seeds) in (1..).zip(self.row(side).iter().rev()) {
                in_play += u32::from(seeds);
                distance += u32::from(seeds) * steps;
            }
        }
        distance + self.pits as u32 * (0..in_play).sum::<u32>()
    }

    fn score(&self, side: Side) -> i32 {
        self.holes[side][self.pits].into()
    }
}

impl Notation for Kalah {
    fn name(&self, Move(pit): Move) -> String {
        (pit + 1).to_string()
    }

    fn notation(&self) -> String {
        let written = |side: Side| self.holes[side].map(|seeds| seeds.to_string());
        let rows = Side::BOTH.map(|side| written(side)[..=self.pits].join(" "));
        rows.join("/")
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        let row = || count(index, self.pits + 1);
        let board = |input| (row(), symbol('/'), row(), opt(side)).parse(input);
        let Ok((of_x, _, of_o, turn)) = parse_all(text, board) else {
            return Err(BoardError::Unreadable(format!(
                "Write X's pits and store, then O's, as in `setup {}`. \
                 `new kalah PITS SEEDS` starts another size.",
                self.start(first).notation()
            )));
        };
        let all = of_x.iter().chain(&of_o).copied();
        if all.fold(0, usize::saturating_add) > MAX_SEEDS_IN_ALL {
            let limit = format!("Kalah has at most {MAX_SEEDS_IN_ALL} seeds in all.");
            return Err(BoardError::Unreachable(limit));
        }
        let mut game = self.start(turn.unwrap_or(first));
        for hole in 0..=self.pits {
            game.holes[Side::X][hole] = of_x[hole] as u8;
            game.holes[Side::O][hole] = of_o[hole] as u8;
        }
        Ok(game.swept_if_over())
    }

    fn diagram(&self) -> Option<Diagram> {
        let [of_x, of_o] = Side::BOTH.map(|side| &self.holes[side][..=self.pits]);
        let mut diagram = Diagram::of_pits(of_x, of_o);
        for choice in self.moves() {
            let square = diagram.square_of_pit(self.turn, choice.0 as usize);
            diagram.add_move(choice, [square]);
        }
        Some(diagram)
    }

    fn effect(&self, choice: Move) -> Option<String> {
        let next = self.after(choice);
        let stored = next.score(self.turn) - self.score(self.turn);
        if next.turn == self.turn && !next.is_over() {
            return Some("earns another turn".into());
        }
        (stored > 0).then(|| format!("stores {}", counted(stored, "seed")))
    }
}

impl Terms for Kalah {
    fn count(&self, term: usize, side: Side) -> i32 {
        let (_, count_for, _) = TERMS[term];
        count_for(self, side)
    }
}

impl Shortcuts for Kalah {
    /// Fewer pits leave fewer choices, so more seeds can be solved.
    fn reach(&self) -> Reach {
        match (self.pits, self.usual_plies_left()) {
            (_, ..=12) => Reach::Quick,
            (_, ..=18) | (..=5, ..=20) | (..=4, ..=24) | (..=3, ..=48) => Reach::Within,
            _ => Reach::Beyond,
        }
    }

    /// About one for each seed in play.
    fn usual_plies_left(&self) -> u32 {
        (self.seeds_in_row(Side::X) + self.seeds_in_row(Side::O)) as u32
    }
}

impl Kalah {
    fn opening(pits: usize, seeds: u8, turn: Side) -> Self {
        let mut row = [0; MAX_PITS + 1];
        row[..pits].fill(seeds);
        Self {
            holes: BySide::from_fn(|_| row),
            turn,
            pits,
            seeds,
        }
    }

    /// The mover's one seed in this pit takes the seeds opposite, if there are any.
    fn capture_from(&mut self, pit: usize) {
        let prize = std::mem::take(&mut self.holes[self.turn.other()][self.pits - 1 - pit]);
        if prize > 0 {
            self.holes[self.turn][pit] = 0;
            self.holes[self.turn][self.pits] += 1 + prize;
        }
    }

    /// Once either row is empty, each side stores its own seeds.
    fn swept_if_over(mut self) -> Self {
        if self.seeds_in_row(Side::X) == 0 || self.seeds_in_row(Side::O) == 0 {
            for side in Side::BOTH {
                self.holes[side][self.pits] += self.seeds_in_row(side) as u8;
                self.holes[side][..self.pits].fill(0);
            }
        }
        self
    }

    fn row(&self, side: Side) -> &[u8] {
        &self.holes[side][..self.pits]
    }

    fn seeds_in_row(&self, side: Side) -> i32 {
        self.row(side).iter().map(|&seeds| i32::from(seeds)).sum()
    }

    fn mobility(&self, side: Side) -> i32 {
        self.row(side).iter().filter(|&&seeds| seeds > 0).count() as i32
    }

    /// A turn goes on through the moves that earn another. The side that waits gains nothing.
    fn gain(&self, side: Side) -> i32 {
        let gain_after = |next: Self| next.score(side) - self.score(side) + next.gain(side);
        let moves = self.moves().take_while(|_| side == self.turn);
        let gains = moves.map(|choice| gain_after(self.after(choice)));
        gains.max().unwrap_or(0)
    }

    fn has_turn(&self, side: Side) -> i32 {
        i32::from(side == self.turn)
    }
}
