//! What the rules have said about one position.

use std::hash::BuildHasher;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::names::check_names;
use super::protocol::{Looks, RulesQuestion, ToldPosition, WrittenNumber};
use crate::base::Value;
use crate::search::Side;

/// Floats that stand for the probabilities seldom add up to exactly 1.
const ROUNDING: f64 = 1e-9;

pub(super) struct RulesNode {
    pub key: Arc<str>,
    pub hash: u64,
    pub way: Way,
    pub facts: PositionFacts,
    /// These two are asked for when they are first needed.
    pub terms: OnceLock<Box<[Vec<i32>; 2]>>,
    pub looks: OnceLock<Box<Looks>>,
    /// One for each move, or none at all. The book owns them, and may forget them.
    children: Mutex<Vec<Weak<Self>>>,
    /// To what depth all that follows has been asked for.
    pub asked_ahead: AtomicU32,
}

/// The first way by which a position was reached.
#[derive(Clone)]
pub(super) enum Way {
    Start,
    /// It was read from this notation.
    Setup(Box<str>),
    /// By the move of this number.
    After(Arc<RulesNode>, usize),
}

#[derive(Clone, PartialEq)]
pub(super) struct PositionFacts {
    pub turn: Side,
    pub moves: Arc<[String]>,
    /// There are none unless chance moves.
    pub probabilities: Box<[Value]>,
    /// For X: the result if there are no moves, and otherwise the estimate.
    pub worth: Value,
}

/// The lists of moves that have been met. Many positions share each.
pub(super) type MoveLists = FxHashSet<Arc<[String]>>;

impl RulesNode {
    pub(super) fn new(key: &str, way: Way, facts: PositionFacts) -> Arc<Self> {
        Arc::new(Self {
            key: key.into(),
            hash: FxBuildHasher.hash_one(key),
            way,
            facts,
            terms: OnceLock::new(),
            looks: OnceLock::new(),
            children: Mutex::default(),
            asked_ahead: AtomicU32::new(0),
        })
    }

    /// It stands for any position that the rules could not be asked about. It is finished, so searches soon end.
    pub(super) fn unknown() -> Arc<Self> {
        let facts = PositionFacts {
            turn: Side::X,
            moves: Arc::default(),
            probabilities: Box::default(),
            worth: Value::default(),
        };
        Self::new("", Way::Start, facts)
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.key.is_empty()
    }

    pub(super) fn child(&self, number: usize) -> Option<Arc<Self>> {
        self.children().get(number)?.upgrade()
    }

    pub(super) fn set_child(&self, number: usize, child: &Arc<Self>) {
        let mut children = self.children();
        children.resize(self.facts.moves.len(), Weak::new());
        children[number] = Arc::downgrade(child);
    }

    /// The numbers of the moves that have not been asked about.
    pub(super) fn unasked(&self) -> Vec<usize> {
        let numbers = 0..self.facts.moves.len();
        Vec::from_iter(numbers.filter(|&number| self.child(number).is_none()))
    }

    fn children(&self) -> MutexGuard<'_, Vec<Weak<Self>>> {
        self.children.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// About how much memory it takes, with its place in the book.
    pub(super) fn bytes(&self) -> usize {
        let facts = &self.facts;
        let looks = self.looks.get().map_or(0, |looks| looks.bytes());
        let terms = self.terms.get().map_or(0, |terms| 128 + 8 * terms[0].len());
        let lists = 8 * facts.moves.len() + size_of_val(&*facts.probabilities);
        size_of::<Self>() + 128 + self.key.len() + lists + terms + looks
    }
}

/// A long line of positions is let go one by one, since recursion would overflow the stack.
impl Drop for RulesNode {
    fn drop(&mut self) {
        let mut way = std::mem::replace(&mut self.way, Way::Start);
        while let Way::After(parent, _) = way
            && let Some(mut parent) = Arc::into_inner(parent)
        {
            way = std::mem::replace(&mut parent.way, Way::Start);
        }
    }
}

impl Looks {
    pub(super) fn bytes(&self) -> usize {
        let cells: usize = self.rows.iter().flatten().map(|cell| 56 + cell.len()).sum();
        128 + self.notation.len() + self.text.as_ref().map_or(0, String::len) + cells
    }
}

impl Way {
    pub(super) fn question(&self, ask: &'static str) -> RulesQuestion<'_> {
        let mut question = RulesQuestion {
            ask,
            ..RulesQuestion::default()
        };
        let mut way = self;
        while let Self::After(parent, number) = way {
            question.line.push(&parent.facts.moves[*number]);
            way = &parent.way;
        }
        question.line.reverse();
        if let Self::Setup(notation) = way {
            question.from = Some(notation);
        }
        question
    }

    /// `at the start`, or `after the moves a1a2 b3b2`.
    pub(super) fn in_words(&self) -> String {
        const MAX_MOVES_SHOWN: usize = 200;
        let RulesQuestion { from, line, .. } = self.question("");
        let moves = match line.len() {
            ..=MAX_MOVES_SHOWN => line.join(" "),
            _ => line[..MAX_MOVES_SHOWN].join(" ") + " ...",
        };
        match (from, line.is_empty()) {
            (None, true) => "at the start".into(),
            (None, false) => format!("after `line {moves}`"),
            (Some(notation), true) => format!("after `setup {notation}`"),
            (Some(notation), false) => format!("after `setup {notation}; line {moves}`"),
        }
    }
}

impl PositionFacts {
    /// Fails with what is wrong with the rules.
    pub(super) fn read(answer: &ToldPosition, lists: &mut MoveLists) -> Result<Self, String> {
        if let Some(error) = &answer.error {
            return Err(error.clone());
        }
        let Some(turn) = Side::named(&answer.turn).filter(|_| !answer.key.is_empty()) else {
            return Err("A position needs a `key`, and a `turn` that is X or O.".into());
        };
        let mut facts = Self {
            turn,
            moves: Arc::default(),
            probabilities: Box::default(),
            worth: Value::default(),
        };
        if let Some(value) = &answer.value {
            facts.worth = value.read("The value")?;
            return Ok(facts);
        }
        if let Some(estimate) = &answer.estimate {
            facts.worth = estimate.read("The estimate")?;
        }
        if !answer.chances.is_empty() {
            facts.probabilities = read_probabilities(&answer.chances, answer.moves.len())?;
        }
        if let Some(list) = lists.get(&answer.moves[..]) {
            facts.moves = Arc::clone(list);
        } else {
            check_names(&answer.moves)?;
            facts.moves = answer.moves[..].into();
            lists.insert(Arc::clone(&facts.moves));
        }
        Ok(facts)
    }

    /// How a later answer differs from this one, if it does.
    pub(super) fn change_to(&self, later: &Self) -> Option<String> {
        if self == later {
            return None;
        }
        let mut parts = self.in_words().into_iter().zip(later.in_words());
        let ((what, then), (_, now)) = parts.find(|(then, now)| then != now)?;
        Some(format!("{what} was `{then}`, and is now `{now}`."))
    }

    fn in_words(&self) -> [(&'static str, String); 4] {
        let probabilities = Vec::from_iter(self.probabilities.iter().map(Value::to_string));
        let worth = self.worth.exact_decimal();
        [
            ("The list of moves", self.moves.join(" ")),
            ("The side to move", self.turn.to_string()),
            ("The list of probabilities", probabilities.join(" ")),
            ("The value", worth.unwrap_or(self.worth.to_string())),
        ]
    }
}

fn read_probabilities(chances: &[WrittenNumber], moves: usize) -> Result<Box<[Value]>, String> {
    if chances.len() != moves {
        return Err("Where chance moves, each move needs one probability.".into());
    }
    let read = chances.iter().map(|chance| chance.read("A probability"));
    let probabilities: Vec<Value> = read.collect::<Result<_, _>>()?;
    if let Some(negative) = probabilities.iter().find(|chance| chance.is_negative()) {
        return Err(format!("A probability is {negative}, which is below 0."));
    }
    let sum: Value = probabilities.iter().cloned().sum();
    if (sum.to_f64() - 1.0).abs() > ROUNDING {
        let sum = sum.exact_decimal().unwrap_or(sum.to_string());
        return Err(format!("The probabilities add up to {sum}, and not to 1."));
    }
    let share = |chance: Value| chance / sum.clone();
    Ok(probabilities.into_iter().map(share).collect())
}
