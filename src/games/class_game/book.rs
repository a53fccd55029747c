//! The answers that a game's rules have given, and the asking for more.
//!
//! The methods of a game cannot fail. So where no answer comes, the book halts the command's [`Watch`] with the
//! reason, and gives a position that is unknown. Whoever runs the command must then throw its result away.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::de::DeserializeOwned;

use super::node::{MoveLists, PositionFacts, RulesNode, Way};
use super::protocol::{AfterAnswer, GameAnswer, Looks, ToldPosition, printable, read_answer};
use super::squares::SquareNames;
use super::terms::meet_terms;
use super::{RulesProgram, RulesSource};
use crate::base::words::{excerpt, grouped};
use crate::base::{Stop, Watch, WeakWatch};
use crate::game::TermInfo;

/// The searches' own tables need the rest of a command's memory.
const MAX_BYTES: usize = 400 << 20;
/// Each question carries the whole way to its position.
const MAX_LINE: usize = 5000;
/// A search that tries one move will probably try the next few, and each question takes time.
const MOVES_AT_ONCE: usize = 8;
/// A command that asks no more questions than this is no search.
const FEW_QUESTIONS: u64 = 4;
/// How long an answer may take when no command is running, so that nothing can call it off.
const IDLE_PATIENCE: Duration = Duration::from_secs(5);

pub(super) const STEADY_ANSWERS: &str =
    "Answers may depend on nothing but the state: not on `random`, nor on a global variable.";

type ByKey = IndexMap<Arc<str>, Arc<RulesNode>, FxBuildHasher>;
type SharedProgram = Arc<Mutex<Box<dyn RulesProgram>>>;

pub(crate) struct RuleBook {
    pub(super) source: RulesSource,
    pub(super) game: GameAnswer,
    pub(super) terms: Vec<TermInfo>,
    pub(super) start: OnceLock<Arc<RulesNode>>,
    pub(super) squares: OnceLock<SquareNames>,
    pub(super) is_small: OnceLock<bool>,
    pub(super) is_noting: AtomicBool,
    unknown: Arc<RulesNode>,
    pages: Mutex<Pages>,
}

#[derive(Default)]
pub(super) struct Pages {
    pub program: Option<SharedProgram>,
    /// Each comes after the one that it was first reached from.
    pub nodes: ByKey,
    pub lists: MoveLists,
    /// The positions that were met while the book was noting.
    pub noted: ByKey,
    /// Once one position's terms are needed, the others' probably are.
    pub wants_terms: bool,
    bytes: usize,
    watch: WeakWatch,
    /// Under that watch.
    questions: u64,
}

/// A position, and the numbers of some of its moves.
pub(super) type Branches = (Arc<RulesNode>, Vec<usize>);

impl RuleBook {
    /// A book with only a name.
    pub(super) fn unopened(source: RulesSource) -> Self {
        Self {
            source,
            game: GameAnswer::default(),
            terms: Vec::new(),
            start: OnceLock::new(),
            squares: OnceLock::new(),
            is_small: OnceLock::new(),
            is_noting: AtomicBool::new(false),
            unknown: RulesNode::unknown(),
            pages: Mutex::default(),
        }
    }

    pub(super) fn about(source: RulesSource, game: GameAnswer) -> Result<Self, String> {
        Ok(Self {
            terms: meet_terms(&game)?,
            game,
            ..Self::unopened(source)
        })
    }

    /// Asks a program about its game and the first position.
    pub(crate) fn open(
        source: RulesSource,
        mut program: Box<dyn RulesProgram>,
        watch: &Watch,
    ) -> Result<Arc<Self>, Stop> {
        let mut answers = Vec::new();
        let question = Way::Start.question("game").written();
        program.ask(vec![question], &mut answers, watch)?;
        let book = read_answer(&answers[0]).and_then(|game| Self::about(source.clone(), game));
        let book = Arc::new(
            book.map_err(|cause| refusal(&format!("{source} cannot be played."), &cause))?,
        );
        book.pages().program = Some(Arc::new(Mutex::new(program)));
        book.answer_to(watch);
        let start = book.position_at(Way::Start)?;
        book.ask_again(&[Arc::clone(&start)])?;
        book.looks(&start);
        watch.check()?;
        book.start.get_or_init(|| start);
        book.learn_the_squares(watch)?;
        Ok(book)
    }

    pub(crate) fn name(&self) -> String {
        self.source.to_string()
    }

    pub(crate) fn source(&self) -> &RulesSource {
        &self.source
    }

    pub(crate) fn is_open(&self) -> bool {
        self.start.get().is_some()
    }

    pub(crate) fn has_program(&self) -> bool {
        self.pages().program.is_some()
    }

    pub(super) fn first_node(&self) -> &Arc<RulesNode> {
        self.start.get().unwrap_or(&self.unknown)
    }

    /// From now on this watch can call a question off, and is halted if one fails.
    pub(crate) fn answer_to(&self, watch: &Watch) {
        let mut pages = self.pages();
        if !pages.watch.is(watch) {
            pages.watch = watch.downgrade();
            pages.questions = 0;
        }
    }

    /// Ends the program's process, and forgets all that can be asked again.
    pub(crate) fn rest(&self) {
        let mut pages = self.pages();
        if let Some(program) = pages.program.clone() {
            locked(&program).rest();
            pages.forget_the_unused();
        }
    }

    pub(super) fn pages(&self) -> MutexGuard<'_, Pages> {
        locked(&self.pages)
    }

    pub(super) fn watch(&self) -> Watch {
        let idle = || Watch::new(Arc::default(), Some(IDLE_PATIENCE), Box::new(|_| ()));
        self.pages().watch.upgrade().unwrap_or_else(idle)
    }

    pub(super) fn or_halt<T>(&self, result: Result<T, Stop>) -> Option<T> {
        result.map_err(|stop| self.watch().halt(stop)).ok()
    }

    pub(super) fn note(&self, node: &Arc<RulesNode>) {
        if self.is_noting.load(Relaxed) {
            let key = Arc::clone(&node.key);
            self.pages().noted.insert(key, Arc::clone(node));
        }
    }

    pub(super) fn after(&self, node: &Arc<RulesNode>, number: usize) -> Arc<RulesNode> {
        let child = node.child(number).or_else(|| {
            let is_a_move = number < node.facts.moves.len();
            is_a_move.then(|| self.or_halt(self.ask_for_child(node, number)))?
        });
        let child = child.unwrap_or_else(|| Arc::clone(&self.unknown));
        self.note(&child);
        child
    }

    pub(super) fn looks<'a>(&self, node: &'a Arc<RulesNode>) -> Option<&'a Looks> {
        if node.looks.get().is_none() && !node.is_unknown() {
            self.or_halt(self.ask_for_looks(&[Arc::clone(node)]));
        }
        node.looks.get().map(|looks| &**looks)
    }

    pub(super) fn counts<'a>(&self, node: &'a Arc<RulesNode>) -> Option<&'a [Vec<i32>; 2]> {
        if node.terms.get().is_none() && !node.is_unknown() {
            self.pages().wants_terms = true;
            self.or_halt(self.ask_again(&[Arc::clone(node)]));
        }
        node.terms.get().map(|terms| &**terms)
    }

    pub(super) fn ask_for_child(
        &self,
        node: &Arc<RulesNode>,
        number: usize,
    ) -> Result<Arc<RulesNode>, Stop> {
        let unasked = node.unasked();
        let questions = self.pages().questions;
        // A random game takes one move from the middle, and never comes back.
        let is_a_search = number == 0 || unasked.len() < node.facts.moves.len();
        let mut numbers = vec![number];
        if is_a_search && questions >= FEW_QUESTIONS {
            let others = unasked.into_iter().filter(|&other| other != number);
            numbers.extend(others.take(MOVES_AT_ONCE - 1));
        }
        let child = self
            .ask_for_children(&[(Arc::clone(node), numbers)])?
            .remove(0)?;
        // Rules that are left to chance show it early, and this costs a long search next to nothing.
        if questions.is_power_of_two() {
            self.ask_again(&[Arc::clone(&child)])?;
        }
        Ok(child)
    }

    /// Gives each position that the moves lead to, or its own fault.
    pub(super) fn ask_for_children(
        &self,
        branches: &[Branches],
    ) -> Result<Vec<Result<Arc<RulesNode>, Stop>>, Stop> {
        let terms = self.pages().wants_terms;
        let mut questions = Vec::new();
        for (node, numbers) in branches {
            let mut question = node.way.question("after");
            if question.line.len() >= MAX_LINE {
                return Err(Stop::Rules(format!(
                    "A game of {} has gone on for {} plies, which is the limit. Does it ever end?",
                    self.source,
                    grouped(MAX_LINE)
                )));
            }
            question.moves = Vec::from_iter(numbers.iter().map(|&n| &node.facts.moves[n][..]));
            question.terms = terms;
            let place = match numbers[..] {
                [only] => Way::After(Arc::clone(node), only),
                _ => node.way.clone(),
            };
            questions.push((place, question.written()));
        }
        let answers: Vec<AfterAnswer> = self.ask(questions)?;
        let mut children = Vec::new();
        for ((node, numbers), answer) in branches.iter().zip(answers) {
            if answer.positions.len() != numbers.len() {
                return Err(self.fault(&node.way, "The answer needs one position for each move."));
            }
            for (&number, answer) in numbers.iter().zip(answer.positions) {
                let child = self.enter(answer, Way::After(Arc::clone(node), number), terms);
                children.push(child.inspect(|child| node.set_child(number, child)));
            }
        }
        self.make_room()?;
        Ok(children)
    }

    pub(super) fn position_at(&self, way: Way) -> Result<Arc<RulesNode>, Stop> {
        let question = way.question("position").written();
        let answer = self.ask(vec![(way.clone(), question)])?.remove(0);
        self.enter(answer, way, false)
    }

    /// Fails unless the answers are the same as before. They bring the terms, if those are wanted.
    pub(super) fn ask_again(&self, nodes: &[Arc<RulesNode>]) -> Result<(), Stop> {
        let with_way = |node: &Arc<RulesNode>| (node.way.clone(), Arc::clone(node));
        self.ask_along(&Vec::from_iter(nodes.iter().map(with_way)))
    }

    /// The same for any ways, each with the position that it has led to.
    pub(super) fn ask_along(&self, ways: &[(Way, Arc<RulesNode>)]) -> Result<(), Stop> {
        let terms = self.pages().wants_terms;
        let question = |(way, _): &(Way, _)| {
            let mut question = way.question("position");
            question.terms = terms;
            (way.clone(), question.written())
        };
        let answers: Vec<ToldPosition> = self.ask(ways.iter().map(question).collect())?;
        for ((way, node), answer) in ways.iter().zip(answers) {
            if answer.key != *node.key {
                return Err(self.change(way, "The state is not the one that it was."));
            }
            self.enter(answer, way.clone(), terms)?;
        }
        Ok(())
    }

    pub(super) fn ask_for_looks(&self, nodes: &[Arc<RulesNode>]) -> Result<(), Stop> {
        let question =
            |node: &Arc<RulesNode>| (node.way.clone(), node.way.question("looks").written());
        let answers: Vec<Looks> = self.ask(nodes.iter().map(question).collect())?;
        for (node, looks) in nodes.iter().zip(answers) {
            self.pages().bytes += looks.bytes();
            node.looks.get_or_init(|| Box::new(looks));
        }
        self.make_room()
    }

    /// Each question comes with the place to name if it fails.
    fn ask<T: DeserializeOwned>(&self, questions: Vec<(Way, String)>) -> Result<Vec<T>, Stop> {
        let (places, questions): (Vec<Way>, Vec<String>) = questions.into_iter().unzip();
        let Some(first) = places.first() else {
            return Ok(Vec::new());
        };
        let watch = self.watch();
        watch.check()?;
        let Some(program) = self.pages().program.clone() else {
            return Err(Stop::Rules(format!(
                "The file holds no answer about the position {}. Start the rules first: type `new {}` \
                 in a terminal, and open the game again.",
                first.in_words(),
                self.source
            )));
        };
        self.pages().questions += 1;
        let mut lines = Vec::new();
        let ending = locked(&program).ask(questions, &mut lines, &watch);
        match ending {
            Err(Stop::Rules(cause)) => Err(self.fault(&places[lines.len()], &cause)),
            Err(stop) => Err(stop),
            Ok(()) => places
                .iter()
                .zip(&lines)
                .map(|(way, line)| read_answer(line).map_err(|cause| self.fault(way, &cause)))
                .collect(),
        }
    }

    /// Keeps an answer, unless the book has it already.
    pub(super) fn enter(
        &self,
        answer: ToldPosition,
        way: Way,
        needs_terms: bool,
    ) -> Result<Arc<RulesNode>, Stop> {
        let pages = &mut *self.pages();
        let lists_before = pages.lists.len();
        let facts = PositionFacts::read(&answer, &mut pages.lists);
        let facts = facts.map_err(|cause| self.fault(&way, &cause))?;
        if pages.lists.len() > lists_before {
            pages.bytes += list_bytes(&facts.moves);
        }
        if !facts.probabilities.is_empty() && !self.game.has_chance {
            return Err(self.fault(&way, "Chance moves, but `has_chance` is not true."));
        }
        let node = if let Some(known) = pages.nodes.get(&answer.key[..]) {
            if let Some(change) = known.facts.change_to(&facts) {
                return Err(self.change(&way, &change));
            }
            Arc::clone(known)
        } else {
            let node = RulesNode::new(&answer.key, way.clone(), facts);
            pages.bytes += node.bytes();
            pages.nodes.insert(Arc::clone(&node.key), Arc::clone(&node));
            node
        };
        if !needs_terms && answer.terms.is_none() {
            return Ok(node);
        }
        let terms = answer.terms.unwrap_or_default();
        if terms.iter().any(|side| side.len() != self.game.terms.len()) {
            return Err(self.fault(&way, "Each side needs one count for each of the terms."));
        }
        if node.terms.get().is_none() {
            pages.bytes += 128 + 8 * terms[0].len();
        }
        if **node.terms.get_or_init(|| Box::new(terms.clone())) != terms {
            return Err(self.change(&way, "The terms have other counts."));
        }
        Ok(node)
    }

    fn make_room(&self) -> Result<(), Stop> {
        let mut pages = self.pages();
        if pages.bytes <= MAX_BYTES {
            return Ok(());
        }
        pages.forget_the_unused();
        if pages.bytes <= MAX_BYTES / 4 * 3 {
            return Ok(());
        }
        Err(Stop::TooLarge(format!(
            "That needs more than {} positions of {} in memory at once. Lower the depth, or play some moves first.",
            grouped(pages.nodes.len()),
            self.source
        )))
    }

    pub(super) fn fault(&self, way: &Way, cause: &str) -> Stop {
        // The slip may be in what was typed, and not in the rules.
        if let Way::Setup(notation) = way {
            let heading = format!("{} cannot set up `{}`.", self.source, excerpt(notation));
            return refusal(&heading, cause);
        }
        let place = way.in_words();
        refusal(&format!("{} has a fault {place}.", self.source), cause)
    }

    pub(super) fn change(&self, way: &Way, change: &str) -> Stop {
        let place = way.in_words();
        let heading = format!("{} has changed its answer {place}. {change}", self.source);
        refusal(&heading, STEADY_ANSWERS)
    }
}

impl Pages {
    /// Keeps only the positions that have been shown or that a search holds, and the ways to them.
    fn forget_the_unused(&mut self) {
        // From the last to the first, so that a child lets go of its parent in time.
        let nodes = std::mem::take(&mut self.nodes).into_iter().rev();
        self.nodes = nodes
            .filter(|(_, node)| Arc::strong_count(node) > 1 || node.looks.get().is_some())
            .collect();
        self.nodes.reverse();
        self.lists.retain(|list| Arc::strong_count(list) > 1);
        let of_nodes = self.nodes.values().map(|node| node.bytes());
        self.bytes = of_nodes
            .chain(self.lists.iter().map(|list| list_bytes(list)))
            .sum();
    }
}

/// A cause of several lines, such as a traceback, is set below the heading.
fn refusal(heading: &str, cause: &str) -> Stop {
    let gap = if cause.contains('\n') { "\n  " } else { " " };
    let cause = cause.replace('\n', gap);
    Stop::Rules(printable(&format!("{heading}{gap}{cause}")))
}

fn list_bytes(names: &[String]) -> usize {
    names.iter().map(|name| 56 + name.len()).sum::<usize>() + 64
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
