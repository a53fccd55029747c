//! The answers that a file carries.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::book::STEADY_ANSWERS;
use super::node::{RulesNode, Way};
use super::protocol::{GameAnswer, Looks, ToldPosition, WrittenNumber};
use super::squares::SquareNames;
use super::survey::QUESTIONS_AT_ONCE;
use super::terms::meet_terms;
use super::{ClassGame, RuleBook, RulesSource};
use crate::base::syntax::parse_all;
use crate::base::{Stop, Watch};

#[derive(Deserialize, Serialize)]
pub(crate) struct SavedBook {
    pub name: String,
    game: GameAnswer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    squares: Option<SquareNames>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    is_small: Option<bool>,
    /// The start is the first.
    positions: Vec<SavedPosition>,
}

#[derive(Deserialize, Serialize)]
struct SavedPosition {
    answer: ToldPosition,
    /// For each move, the place in the list of the position that it leads to, if that is there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    next: Vec<Option<usize>>,
    /// The notation that it was set up from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    looks: Option<Looks>,
}

impl SavedBook {
    /// From now on, formulas may use its terms.
    pub(crate) fn read(json: &str) -> Result<Self, String> {
        let book: Self = serde_json::from_str(json).map_err(|error| error.to_string())?;
        meet_terms(&book.game)?;
        Ok(book)
    }

    /// A position to a line.
    pub(crate) fn write(&self) -> String {
        let json = serde_json::to_string(self).expect("texts and numbers can be written as JSON");
        // In a text, the quotes would have backslashes before them.
        json.replace(r#"{"answer":"#, "\n      {\"answer\":")
    }

    /// A book with these answers, and with no program to ask for others.
    pub(crate) fn open(&self) -> Result<Arc<RuleBook>, String> {
        let source = parse_all(&self.name, RulesSource::parse);
        let source = source.map_err(|_| "Its name is no rules file.")?;
        let book = RuleBook::about(source, self.game.clone())?;
        let mut nodes: Vec<Option<Arc<RulesNode>>> = vec![None; self.positions.len()];
        let mut waiting = VecDeque::from([(0, Way::Start)]);
        for (place, position) in self.positions.iter().enumerate() {
            let notation = position.from.as_deref();
            waiting.extend(notation.map(|notation| (place, Way::Setup(notation.into()))));
        }
        while let Some((place, way)) = waiting.pop_front() {
            let position = self.positions.get(place).ok_or("A position is missing.")?;
            let node = match &nodes[place] {
                Some(node) => Arc::clone(node),
                None => {
                    let node = book.enter(position.answer.clone(), way.clone(), false);
                    let node = node.map_err(|stop| stop.to_string())?;
                    if let Some(looks) = &position.looks {
                        node.looks.get_or_init(|| Box::new(looks.clone()));
                    }
                    for (number, next) in (0..node.facts.moves.len()).zip(&position.next) {
                        let way = Way::After(Arc::clone(&node), number);
                        waiting.extend(next.map(|next| (next, way)));
                    }
                    Arc::clone(nodes[place].insert(node))
                }
            };
            book.start.get_or_init(|| Arc::clone(&node));
            if let Way::After(parent, number) = way {
                parent.set_child(number, &node);
            }
        }
        if let Some(squares) = self.squares {
            book.squares.get_or_init(|| squares);
        }
        if let Some(is_small) = self.is_small {
            book.is_small.get_or_init(|| is_small);
        }
        Ok(Arc::new(book))
    }
}

impl PartialEq for SavedBook {
    fn eq(&self, other: &Self) -> bool {
        self.write() == other.write()
    }
}

impl fmt::Debug for SavedBook {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl RuleBook {
    /// The answers about these positions, and about those that were noted. It ends the noting.
    /// A book with no program gives all that it has.
    pub(crate) fn saved(&self, wanted: &[ClassGame]) -> SavedBook {
        self.is_noting.store(false, Relaxed);
        let mut pages = self.pages();
        let noted = std::mem::take(&mut pages.noted);
        match pages.program {
            Some(_) => self.saved_nodes(wanted.iter().map(ClassGame::node).chain(noted.values())),
            None => self.saved_nodes(pages.nodes.values()),
        }
    }

    /// Begins to note each position that is met.
    pub(crate) fn begin_noting(&self) {
        self.is_noting.store(true, Relaxed);
    }

    /// Lets a book from a file ask the program of a running one, if that still gives the file's answers.
    pub(crate) fn consult(&self, running: &Self, watch: &Watch) -> Result<(), Stop> {
        let program = running.pages().program.clone();
        if program.is_none() || self.has_program() {
            return Ok(());
        }
        self.answer_to(watch);
        self.pages().program = program;
        let comparison = self.compare_with_the_program(running);
        if comparison.is_err() {
            self.pages().program = None;
        }
        comparison.map_err(|stop| match stop {
            Stop::Rules(cause) => Stop::Rules(format!(
                "The rules that are running answer otherwise than they did for this game. {} \
                 To see the game as it was saved, open it without starting the rules.",
                cause.trim_end_matches(STEADY_ANSWERS).trim_end()
            )),
            stop => stop,
        })
    }

    fn compare_with_the_program(&self, running: &Self) -> Result<(), Stop> {
        let counts = |game: &GameAnswer| (game.terms.clone(), game.has_estimates);
        if counts(&self.game) != counts(&running.game) {
            return Err(Stop::Rules("The list of terms has changed.".into()));
        }
        let nodes = Vec::from_iter(self.pages().nodes.values().cloned());
        self.pages().wants_terms = nodes.iter().any(|node| node.terms.get().is_some());
        // A position may be reached by several moves, and any of them may now lead elsewhere.
        let mut ways = Vec::new();
        for node in &nodes {
            if !matches!(node.way, Way::After(..)) {
                ways.push((node.way.clone(), Arc::clone(node)));
            }
            for number in 0..node.facts.moves.len() {
                let way = Way::After(Arc::clone(node), number);
                ways.extend(node.child(number).map(|child| (way, child)));
            }
        }
        let mut batches = ways.chunks(QUESTIONS_AT_ONCE);
        // One change may spoil the later questions of its batch, so that is gone through again for the first.
        let one_by_one = |ways: &[_]| ways.chunks(1).try_for_each(|way| self.ask_along(way));
        batches.try_for_each(|ways| {
            self.ask_along(ways)
                .or_else(|stop| one_by_one(ways).and(Err(stop)))
        })
    }

    fn saved_nodes<'a>(&'a self, wanted: impl Iterator<Item = &'a Arc<RulesNode>>) -> SavedBook {
        let mut kept: IndexMap<&str, &RulesNode> = IndexMap::new();
        for mut node in self.start.get().into_iter().chain(wanted) {
            while !node.is_unknown()
                && kept.insert(&node.key, node).is_none()
                && let Way::After(parent, _) = &node.way
            {
                node = parent;
            }
        }
        let saved = |node: &&RulesNode| {
            let place = |number| kept.get_index_of(&*node.child(number)?.key);
            let mut next = Vec::from_iter((0..node.facts.moves.len()).map(place));
            while next.pop_if(|place| place.is_none()).is_some() {}
            SavedPosition {
                answer: answer_about(node),
                next,
                from: match &node.way {
                    Way::Setup(notation) => Some(notation.to_string()),
                    Way::Start | Way::After(..) => None,
                },
                looks: node.looks.get().map(|looks| Looks::clone(looks)),
            }
        };
        SavedBook {
            name: self.name(),
            game: self.game.clone(),
            squares: self.squares.get().copied(),
            is_small: self.is_small.get().copied(),
            positions: kept.values().map(saved).collect(),
        }
    }
}

fn answer_about(node: &RulesNode) -> ToldPosition {
    let facts = &node.facts;
    let worth = || WrittenNumber::of(&facts.worth);
    let is_over = facts.moves.is_empty();
    ToldPosition {
        error: None,
        key: node.key.to_string(),
        turn: facts.turn.to_string(),
        moves: facts.moves.to_vec(),
        chances: facts.probabilities.iter().map(WrittenNumber::of).collect(),
        value: is_over.then(worth),
        estimate: (!is_over && !facts.worth.is_zero()).then(worth),
        terms: node.terms.get().map(|terms| (**terms).clone()),
    }
}
