//! Nim: the sides take turns to take stones from one heap.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;
use nom::multi::{many0, many1};
use nom::sequence::{preceded, terminated};

use crate::base::Value;
use crate::base::syntax::{Parsed, expect, keyword, parse_all, refuse, symbol, taken};
use crate::base::words::counted;
use crate::fast::Shortcuts;
use crate::game::{
    Blank, BoardError, Described, Diagram, GameInfo, GameRules, Goal, Move, MoveError, MoveText,
    NewGame, Notation, Numbering, Offer, Piece, Square, Surface, TermInfo, Terms, index, side,
};
use crate::search::{Algorithm, Depth, Side};

const WIN: i32 = 1000;
const MAX_HEAPS: usize = 6;
const MAX_STONES: usize = 60;
/// A larger heap goes on in the next row of the diagram.
const STONES_IN_A_ROW: u8 = 10;
const NO_STONES: &str = "Nim needs at least one stone.";

/// The stones in each heap. The places past the last heap hold 0.
type Heaps = [u8; MAX_HEAPS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Nim {
    heaps: Heaps,
    turn: Side,
    first_heaps: Heaps,
    heap_count: u8,
    /// The most that one move may take.
    max_take: Option<u8>,
    /// Whether taking the last stone loses.
    is_misere: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Take {
    heap: usize,
    stones: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum NimTerm {
    Xor,
    Bouton,
    Turn,
}

const TERMS: &[(&str, NimTerm, &str)] = &[
    (
        "xor",
        NimTerm::Xor,
        "1 for the side to move if the heaps' xor is not 0, else for the other",
    ),
    (
        "bouton",
        NimTerm::Bouton,
        "the same, but allowing for `max` and `misere`",
    ),
    ("turn", NimTerm::Turn, "1 for the side to move, else 0"),
];

impl Described for Nim {
    const EXAMPLES: &[(&str, &str)] = &[(
        "nim 3 4 5",
        "Take stones from one heap, and win with the last. Add `max 3` to limit a move, or `misere` \
         to lose with the last.",
    )];

    const OFFERS: &[Offer] = &[Offer {
        title: "Nim",
        aim: "Take stones, and win with the last.",
        pattern: "nim {} {}",
        blanks: &[
            Blank::new("Heaps", "3 4 5", &[]),
            Blank::new("Variant", "", &["", "misere", "max 2", "max 3"]),
        ],
    }];

    /// `nim [HEAP...] [max N] [misere]`
    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let misere = || opt(alt((keyword("misere"), keyword("misère"))));
        let max = opt(preceded(
            keyword("max"),
            expect("the most that a move may take", index),
        ));
        let (start, ()) = keyword("nim")(input)?;
        let (rest, mut sizes) = many0(heap_size).parse(start)?;
        let (rest, (misere_before, max_take, misere_after)) =
            (misere(), max, misere()).parse(rest)?;
        if sizes.is_empty() {
            sizes = vec![3, 4, 5];
        }
        let heaps = match checked_heaps(&sizes) {
            Ok(heaps) if heaps != Heaps::default() => heaps,
            Ok(_) => return refuse(taken(start, rest), NO_STONES),
            Err(message) => return refuse(taken(start, rest), message),
        };
        if max_take.is_some_and(|max| !(1..=MAX_STONES).contains(&max)) {
            let message = format!("`max` is from 1 to {MAX_STONES}.");
            return refuse(taken(start, rest), message);
        }
        let nim = Self {
            heaps,
            turn: Side::X,
            first_heaps: heaps,
            heap_count: sizes.len() as u8,
            max_take: max_take.map(|max| max as u8),
            is_misere: misere_before.or(misere_after).is_some(),
        };
        Ok((rest, NewGame::Exact(nim)))
    }

    fn info(&self) -> GameInfo {
        let mut name = format!("nim {}", self.start(Side::X).notation());
        if let Some(max) = self.max_take {
            name += &format!(" max {max}");
        }
        if self.is_misere {
            name += " misere";
        }
        let turns = "X and O take turns to take stones from the heaps, which are lettered from a. \
                     Nobody may pass, so there are no draws.";
        GameInfo {
            name,
            summary: self.rules_in_words(),
            rules: vec![turns.into(), self.rules_in_words()],
            goal: Goal::Win(WIN),
            usual_search: match self.start(Side::X).plies_left() {
                ..=21 => (Algorithm::AlphaBeta, Depth::Full),
                _ => (Algorithm::AlphaBeta, Depth::Plies(4)),
            },
            terms: TermInfo::list(TERMS, |_| 1),
            improved: "100*bouton".into(),
            ..GameInfo::default()
        }
    }
}

impl GameRules for Nim {
    fn start(&self, first: Side) -> Self {
        Self {
            heaps: self.first_heaps,
            turn: first,
            ..*self
        }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..MAX_HEAPS).flat_map(|heap| {
            (1..=self.most_from(heap)).map(move |stones| Take { heap, stones }.into())
        })
    }

    fn after(&self, choice: Move) -> Self {
        let take = Take::from(choice);
        let mut next = *self;
        next.heaps[take.heap] -= take.stones;
        next.turn = self.turn.other();
        next
    }

    fn outcome(&self) -> Option<Value> {
        if self.heaps != Heaps::default() {
            return None;
        }
        let for_mover = if self.is_misere { WIN } else { -WIN };
        Some(self.turn.view(for_mover).into())
    }

    fn plies_left(&self) -> u32 {
        self.heaps.into_iter().map(u32::from).sum()
    }

    /// The order of the heaps makes no difference to what they are worth.
    fn table_key(&self) -> Self {
        let mut key = *self;
        key.heaps.sort_unstable();
        key
    }
}

impl Notation for Nim {
    fn name(&self, choice: Move) -> String {
        let take = Take::from(choice);
        format!("{}{}", heap_letter(take.heap), take.stones)
    }

    fn notation(&self) -> String {
        let sizes = self.heaps.map(|stones| stones.to_string());
        sizes[..self.heap_count.into()].join(" ")
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        let Ok((sizes, turn)) = parse_all(text, |input| (many1(heap_size), opt(side)).parse(input))
        else {
            let remedy = "Write the stones in each heap, as in `setup 3 4 5`.";
            return Err(BoardError::Unreadable(remedy.into()));
        };
        let heaps = checked_heaps(&sizes).map_err(BoardError::Unreachable)?;
        let mut nim = Self {
            heaps,
            turn: turn.unwrap_or(first),
            ..*self
        };
        // Heaps that this game cannot lead to are the start of another.
        let has_grown = (0..MAX_HEAPS).any(|heap| heaps[heap] > self.first_heaps[heap]);
        if has_grown || sizes.len() != usize::from(self.heap_count) {
            if heaps == Heaps::default() {
                return Err(BoardError::Unreachable(NO_STONES.into()));
            }
            nim.first_heaps = heaps;
            nim.heap_count = sizes.len() as u8;
        }
        Ok(nim)
    }

    /// A row for each heap. A click on its third stone takes three.
    fn diagram(&self) -> Option<Diagram> {
        let largest = self.first_heaps.into_iter().max()?;
        let columns = largest.min(STONES_IN_A_ROW);
        let mut diagram = Diagram {
            column_labels: (1..=columns).map(|number| number.to_string()).collect(),
            surface: Surface::Bare,
            ..Diagram::default()
        };
        for heap in 0..self.heap_count.into() {
            let rows = self.first_heaps[heap].div_ceil(columns).max(1);
            diagram.row_labels.push(heap_letter(heap).into());
            let later_labels = (1..rows).map(|row| format!("+{}", row * columns));
            diagram.row_labels.extend(later_labels);
            for stones in 1..=rows * columns {
                if stones <= self.most_from(heap) {
                    diagram.add_move(Take { heap, stones }, [diagram.squares.len()]);
                }
                diagram.squares.push(if stones <= self.heaps[heap] {
                    Square::Taken(Piece::STONE)
                } else if stones <= self.first_heaps[heap] {
                    Square::Empty
                } else {
                    Square::Unused
                });
            }
        }
        Some(diagram)
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        let &MoveText::Name(letter, stones) = text else {
            let cause = format!("{text} is no move in Nim. Name a heap and an amount, as in a1.");
            return Err(MoveError::Illegal(cause));
        };
        let heap = usize::from(letter as u8 - b'a');
        let cause = if heap >= self.heap_count.into() {
            let last = heap_letter(usize::from(self.heap_count) - 1);
            format!("There is no heap {letter}: the last is {last}.")
        } else if stones == 0 {
            "Take at least one stone.".into()
        } else if stones > self.heaps[heap].into() {
            let left = counted(self.heaps[heap], "stone");
            format!("Heap {letter} has {left} left.")
        } else if stones > self.most_from(heap).into() {
            let most = counted(self.most_from(heap), "stone");
            format!("A move takes at most {most}.")
        } else {
            let stones = stones as u8;
            return Ok(Take { heap, stones }.into());
        };
        Err(MoveError::Illegal(cause))
    }
}

impl Terms for Nim {
    #[inline]
    fn count(&self, term: usize, side: Side) -> i32 {
        let (_, term, _) = TERMS[term];
        let favours_mover = match term {
            NimTerm::Xor => xor(self.heaps) != 0,
            NimTerm::Bouton => self.mover_wins(),
            NimTerm::Turn => true,
        };
        i32::from(favours_mover == (side == self.turn))
    }
}

impl Shortcuts for Nim {}

impl Nim {
    fn rules_in_words(&self) -> String {
        let amount = match self.max_take {
            Some(1) => "1 stone".to_owned(),
            Some(max) => format!("1 to {max} stones"),
            None => "any number of stones".to_owned(),
        };
        let result = if self.is_misere { "loses" } else { "wins" };
        let taking = format!("Take {amount} from one heap: a1 takes 1 from heap a.");
        format!("{taking} Whoever takes the last stone {result}.")
    }

    fn most_from(&self, heap: usize) -> u8 {
        self.heaps[heap].min(self.max_take.unwrap_or(u8::MAX))
    }

    /// Bouton's theorem: the side to move wins exactly when the heaps' xor is not 0.
    fn mover_wins(&self) -> bool {
        // Whatever one side takes, the other can make it up to max + 1. So only remainders count.
        let heaps = match self.max_take {
            Some(max) => self.heaps.map(|stones| stones % (max + 1)),
            None => self.heaps,
        };
        let is_reversed = self.is_misere && heaps.iter().all(|&stones| stones <= 1);
        (xor(heaps) != 0) != is_reversed
    }
}

fn xor(heaps: Heaps) -> u8 {
    heaps.into_iter().fold(0, |xor, stones| xor ^ stones)
}

fn heap_letter(heap: usize) -> char {
    char::from(b'a' + heap as u8)
}

fn heap_size(input: &str) -> Parsed<'_, usize> {
    terminated(index, opt(symbol(','))).parse(input)
}

fn checked_heaps(sizes: &[usize]) -> Result<Heaps, String> {
    let stones = sizes.iter().copied().fold(0, usize::saturating_add);
    if sizes.len() > MAX_HEAPS || stones > MAX_STONES {
        let limits = format!("{MAX_HEAPS} heaps, and {MAX_STONES} stones in all");
        return Err(format!("Nim has at most {limits}."));
    }
    Ok(std::array::from_fn(|heap| {
        sizes.get(heap).map_or(0, |&size| size as u8)
    }))
}

impl From<Take> for Move {
    fn from(take: Take) -> Self {
        Self(take.heap as u32 * 256 + u32::from(take.stones))
    }
}

impl From<Move> for Take {
    fn from(Move(number): Move) -> Self {
        let heap = number as usize / 256;
        let stones = (number % 256) as u8;
        Self { heap, stones }
    }
}
