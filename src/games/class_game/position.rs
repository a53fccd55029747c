//! A position of the class's game, as the rest of the program knows every game.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use nom::Parser;

use super::names::find_name;
use super::node::{RulesNode, Way};
use super::protocol::printable;
use super::terms::ESTIMATE;
use super::{RuleBook, RulesSource};
use crate::base::syntax::{Parsed, is_blank};
use crate::base::words::{excerpt, listed, shortened};
use crate::base::{Stop, Value, Watch};
use crate::fast::{FastSearch, Reach, SearchConfig, Shortcuts, check_for_circles};
use crate::game::{
    BoardError, Described, Diagram, Estimates, GameInfo, GameRules, MAX_PLIES, Move, MoveError,
    MoveText, NewGame, Notation, Numbering, Offer, Terms,
};
use crate::search::Side;
use crate::strength::Formula;

/// An error lists no more moves than this.
const MAX_MOVES_LISTED: usize = 20;
/// A line of moves is read in words, and no name has more than these.
const MAX_WORDS_IN_A_NAME: usize = 16;

#[derive(Clone)]
pub(crate) struct ClassGame {
    book: Arc<RuleBook>,
    node: Arc<RulesNode>,
}

impl RuleBook {
    pub(crate) fn start(self: &Arc<Self>) -> ClassGame {
        ClassGame::new(self, Arc::clone(self.first_node()))
    }
}

impl ClassGame {
    pub(super) fn new(book: &Arc<RuleBook>, node: Arc<RulesNode>) -> Self {
        book.note(&node);
        let book = Arc::clone(book);
        Self { book, node }
    }

    pub(crate) fn book(&self) -> &Arc<RuleBook> {
        &self.book
    }

    pub(super) fn node(&self) -> &Arc<RulesNode> {
        &self.node
    }

    /// Asks the program about it once more, and fails unless the answer is the same.
    pub(crate) fn ask_again(&self) -> Result<(), Stop> {
        self.book.ask_again(&[Arc::clone(&self.node)])
    }

    /// Fails if the rules cannot read the position's notation, or take it for another position.
    pub(crate) fn read_back(&self) -> Result<(), Stop> {
        let notation = self.notation();
        let read = self.book.position_at(Way::Setup(notation[..].into()))?;
        if Arc::ptr_eq(&read, &self.node) {
            return Ok(());
        }
        let cause = format!("`{}` is read as another position.", excerpt(&notation));
        Err(self.book.fault(&self.node.way, &cause))
    }

    /// Some texts, with those that name one move together, as `take` and `3` do, made into one.
    pub(crate) fn joined(&self, texts: &[MoveText]) -> Vec<MoveText> {
        // In `0,1,h 2,3,v`, the `h 2` has been read as a cell.
        let apart = |text: &MoveText| match *text {
            MoveText::Name(letter, number) => {
                vec![MoveText::Word(letter.into()), MoveText::Number(number)]
            }
            _ => vec![text.clone()],
        };
        let split = || Vec::from_iter(texts.iter().flat_map(apart));
        self.join_all(texts)
            .unwrap_or_else(|partly| self.join_all(&split()).unwrap_or(partly))
    }

    /// Fails with the texts joined as far as they name moves.
    fn join_all(&self, mut texts: &[MoveText]) -> Result<Vec<MoveText>, Vec<MoveText>> {
        let mut joined = Vec::new();
        let mut position = self.clone();
        while !texts.is_empty() {
            let readings = position.moves_beginning(texts);
            let leads_on = |&&(choice, count): &&(Move, usize)| {
                count == texts.len()
                    || !position
                        .after(choice)
                        .moves_beginning(&texts[count..])
                        .is_empty()
            };
            let Some(&(choice, count)) = readings.iter().find(leads_on).or(readings.first()) else {
                return Err([&joined, texts].concat());
            };
            joined.push(MoveText::Word(position.name(choice)));
            position = position.after(choice);
            texts = &texts[count..];
        }
        Ok(joined)
    }

    /// Each move that the first few texts name, with how many texts that takes.
    fn moves_beginning(&self, texts: &[MoveText]) -> Vec<(Move, usize)> {
        let words = texts.iter().take(MAX_WORDS_IN_A_NAME);
        let words = Vec::from_iter(words.map(MoveText::to_string));
        let named = |count: usize| Some((self.move_named(&words[..count].join(" "))?, count));
        (1..=words.len()).filter_map(named).collect()
    }

    pub(crate) fn move_named(&self, text: &str) -> Option<Move> {
        find_name(&self.node.facts.moves, text).map(|place| Move(place as u32))
    }

    /// A position that has been shown with this notation.
    fn shown_as(&self, notation: &str, turn: Option<Side>) -> Option<Arc<RulesNode>> {
        let is_it = |node: &&Arc<RulesNode>| {
            let looks = node.looks.get();
            looks.is_some_and(|looks| one_line(&looks.notation) == notation)
                && turn.is_none_or(|turn| turn == node.facts.turn)
        };
        self.book.pages().nodes.values().find(is_it).cloned()
    }
}

impl Described for ClassGame {
    const EXAMPLES: &[(&str, &str)] = &[];

    const OFFERS: &[Offer] = &[];

    /// The game has only its name, until a workbench finds it a book.
    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let unopened = |source| NewGame::Exact(Arc::new(RuleBook::unopened(source)).start());
        RulesSource::parse.map(unopened).parse(input)
    }

    fn info(&self) -> GameInfo {
        let book = &self.book;
        let text = printable(&book.game.rules);
        let paragraphs = text.split("\n\n").map(one_line);
        let mut rules = Vec::from_iter(paragraphs.filter(|paragraph| !paragraph.is_empty()));
        if rules.is_empty() {
            rules.push(format!("The rules are those of {}.", book.name()));
        }
        let summary = shortened(&rules[0], 300);
        let [of_x, of_o] = book.game.sides.each_ref().map(|side| one_line(side));
        let sides = match (&of_x[..], &of_o[..]) {
            ("X" | "x" | "", _) => String::new(),
            _ => format!(" The rules call X {of_x}, and O {of_o}."),
        };
        rules.push(format!(
            "X moves first, and wins where the game's value is above 0.{sides}"
        ));
        let names = Vec::from_iter(book.terms.iter().map(|term| term.name.as_str()));
        let basic = match names[..] {
            _ if book.game.has_estimates => ESTIMATE.to_owned(),
            [] => "0".to_owned(),
            _ => names.join(" + "),
        };
        GameInfo {
            name: book.name(),
            summary,
            rules,
            terms: book.terms.clone(),
            improved: basic.clone(),
            basic,
            has_chance: book.game.has_chance,
            // Nothing is known of the scale of the estimates, so no difference between two is a verdict.
            estimates: Estimates {
                depth: 3,
                margin: Some(i32::MAX),
            },
            ..GameInfo::default()
        }
    }
}

impl GameRules for ClassGame {
    /// X is whichever side the rules let begin.
    fn start(&self, _first: Side) -> Self {
        self.book.start()
    }

    fn turn(&self) -> Side {
        self.node.facts.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.node.facts.moves.len() as u32).map(Move)
    }

    fn after(&self, Move(number): Move) -> Self {
        Self {
            book: Arc::clone(&self.book),
            node: self.book.after(&self.node, number as usize),
        }
    }

    fn outcome(&self) -> Option<Value> {
        self.is_over().then(|| self.node.facts.worth.clone())
    }

    fn is_over(&self) -> bool {
        self.node.facts.moves.is_empty()
    }

    fn probabilities(&self) -> Option<Vec<Value>> {
        let probabilities = &self.node.facts.probabilities;
        (!probabilities.is_empty()).then(|| probabilities.to_vec())
    }

    /// The rules do not say, so it is as far as any search looks.
    fn plies_left(&self) -> u32 {
        if self.is_over() { 0 } else { MAX_PLIES }
    }

    fn has_unknown_length(&self) -> bool {
        true
    }

    fn prepare_for_all_within(&self, plies: u32) {
        self.book.ask_ahead(&self.node, plies);
    }
}

impl Notation for ClassGame {
    fn name(&self, Move(number): Move) -> String {
        let name = self.node.facts.moves.get(number as usize);
        name.map_or("?".into(), String::clone)
    }

    fn notation(&self) -> String {
        let looks = self.book.looks(&self.node);
        looks.map_or("?".into(), |looks| one_line(&looks.notation))
    }

    fn setup(&self, text: &str, _first: Side) -> Result<Self, BoardError> {
        let text = one_line(text);
        let with_turn = text.rsplit_once(' ');
        let with_turn = with_turn.and_then(|(rest, side)| Some((rest, Some(Side::named(side)?))));
        // The last word may be the side to move, or a part of the rules' own notation.
        let readings = Vec::from_iter(with_turn.into_iter().chain([(&text[..], None)]));
        let mut shown = readings.iter();
        if let Some(node) = shown.find_map(|&(notation, turn)| self.shown_as(notation, turn)) {
            return Ok(Self::new(&self.book, node));
        }
        let mut refusals = Vec::new();
        for (notation, turn) in readings {
            refusals.push(match self.book.position_at(Way::Setup(notation.into())) {
                Ok(node) if turn.is_none_or(|turn| turn == node.facts.turn) => {
                    return Ok(Self::new(&self.book, node));
                }
                Ok(node) => format!("By the rules, it is {}'s turn there.", node.facts.turn),
                Err(stop) => stop.to_string(),
            });
        }
        Err(BoardError::Unreachable(refusals.remove(0)))
    }

    fn diagram(&self) -> Option<Diagram> {
        self.book.diagram(&self.node)
    }

    fn written_out(&self) -> Option<String> {
        let looks = self.book.looks(&self.node)?;
        let rows = Vec::from_iter(looks.rows.iter().map(|row| row.join(" ")));
        Some(printable(&match &looks.text {
            Some(text) => text.clone(),
            None if rows.is_empty() => looks.notation.clone(),
            None => rows.join("\n"),
        }))
    }

    fn read_move(&self, text: &MoveText, _numbering: Numbering) -> Result<Move, MoveError> {
        let text = text.to_string();
        self.move_named(&text).ok_or_else(|| {
            let names = &self.node.facts.moves;
            let legal = match names.len() {
                ..=MAX_MOVES_LISTED => listed(names.iter(), "or"),
                all => format!("one of {all}, such as {}", listed(&names[..3], "or")),
            };
            MoveError::Illegal(format!("{} is no move here. Play {legal}.", excerpt(&text)))
        })
    }

    /// A word with a digit is more likely a wrong move than a wrong command.
    fn is_move_word(&self, word: &str) -> bool {
        self.move_named(word).is_some() || word.contains(|sign: char| sign.is_ascii_digit())
    }

    fn seed_parts(&self) -> Vec<u64> {
        self.node.key.bytes().map(u64::from).collect()
    }
}

impl Terms for ClassGame {
    fn count(&self, term: usize, side: Side) -> i32 {
        let is_a_count = term < self.book.game.terms.len();
        let counts = is_a_count.then(|| self.book.counts(&self.node)).flatten();
        counts.map_or(0, |counts| counts[side as usize][term])
    }

    fn amount(&self, term: usize, side: Side) -> Value {
        let is_the_estimate = term == self.book.game.terms.len();
        if is_the_estimate && side == Side::X {
            return self.node.facts.worth.clone();
        }
        self.count(term, side).into()
    }
}

impl Shortcuts for ClassGame {
    fn reach(&self) -> Reach {
        let reach = self.book.or_halt(self.book.reach(&self.node));
        // The solver cannot value a circle through chance.
        let is_unsolvable =
            || self.book.game.has_chance && check_for_circles(self, &self.book.watch()).is_err();
        reach
            .filter(|&reach| reach == Reach::Quick && !is_unsolvable())
            .unwrap_or(Reach::Beyond)
    }

    /// The values may be any fractions.
    fn fast_search(
        &self,
        _info: &GameInfo,
        _config: SearchConfig,
        _formula: &Formula,
        _watch: &Watch,
    ) -> Option<Box<dyn FastSearch<Self>>> {
        None
    }
}

/// A book has one node for each position.
impl PartialEq for ClassGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.node, &other.node)
    }
}

impl Eq for ClassGame {}

impl Hash for ClassGame {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.node.hash);
    }
}

impl fmt::Debug for ClassGame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.book.name(), self.node.way.in_words())
    }
}

fn one_line(text: &str) -> String {
    let text = printable(text);
    text.replace('\n', " ").trim_matches(is_blank).to_owned()
}
