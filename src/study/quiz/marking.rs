//! Reading a student's answer, and marking it.

use nom::Parser;
use nom::multi::many1;

use super::{Ask, LeafChoice, Quantity, Question, UctTable};
use crate::base::Value;
use crate::base::syntax::{MINUS_SIGNS, fraction, is_blank, parse_all};
use crate::search::{Algorithm, Limit, Window};

const ALPHA: [&str; 3] = ["alpha", "α", "a"];
const BETA: [&str; 3] = ["beta", "β", "b"];

impl Question {
    /// Whether a text is the right answer. `None` if it is no answer at all.
    pub(crate) fn mark(&self, text: &str) -> Option<bool> {
        let text = text.to_lowercase();
        let words = words_of(&text);
        if words.is_empty() {
            return None;
        }
        match &self.ask {
            Ask::Number(quantity, right) => match &numbers(&words)?[..] {
                [] => Some(matches!(quantity, Quantity::Leaves(_)) && right.is_zero()),
                [given] => Some(self.is_near(given, right)),
                _ => Some(false),
            },
            Ask::Leaves(choice) => mark_leaves(choice, &words),
            Ask::Window(_, right) => self.mark_window(right, &words),
            Ask::Range(pruned) => pruned.mark(&text),
            Ask::Utilities(right) => Some(numbers(&words)? == *right),
            Ask::Uct(table) => self.mark_move(table, &words),
        }
    }

    /// A mean may be rounded to two places, and so may a number with no exact decimal.
    fn is_near(&self, given: &Value, right: &Value) -> bool {
        let is_a_mean = matches!(
            self.player.algorithm,
            Algorithm::Average | Algorithm::Expectimax
        ) || self.state.has_chance();
        if is_a_mean || right.exact_decimal().is_none() {
            return (given.clone() - right.clone()).abs() <= Value::ratio(1, 200);
        }
        given == right
    }

    fn mark_window(&self, right: &Window, words: &[&str]) -> Option<bool> {
        let mut limits = Vec::new();
        for word in words.iter().flat_map(|word| word.split('=')) {
            if !word.is_empty() && !ALPHA.contains(&word) && !BETA.contains(&word) {
                limits.push(limit(word)?);
            }
        }
        let first_word = words[0].split('=').next()?;
        if BETA.contains(&first_word) {
            limits.reverse();
        }
        let agrees = |given: &Limit, right: &Limit| match (given, right) {
            (Limit::At(given), Limit::At(right)) => self.is_near(given, right),
            _ => given == right,
        };
        match &limits[..] {
            [alpha, beta] => Some(agrees(alpha, &right.alpha) && agrees(beta, &right.beta)),
            _ => None,
        }
    }

    fn mark_move(&self, table: &UctTable, words: &[&str]) -> Option<bool> {
        let text = self.state.recognise_move(&words.join(" "))?;
        let given = self.state.read_move(&text, self.numbering);
        Some(given.is_ok_and(|given| table.best().any(|row| row.choice == given)))
    }
}

/// `2.1` may be a path or a value, so an answer is right if either reading is.
fn mark_leaves(choice: &LeafChoice, words: &[&str]) -> Option<bool> {
    // `H=4` names H.
    let names: Vec<&str> = words
        .iter()
        .filter_map(|word| word.split('=').next())
        .collect();
    let by_names = choice.is_named_by(&names);
    let by_values = numbers(words).map(|values| choice.has_values(values));
    let by_all = (words == ["all"]).then(|| choice.is_every_leaf());
    // `None` is less than `Some(false)`, and that is less than `Some(true)`.
    by_names.max(by_values).max(by_all)
}

/// The words of an answer, without the punctuation and the words that join them.
fn words_of(text: &str) -> Vec<&str> {
    let parts_words = |character: char| is_blank(character) || ",:()[]{}".contains(character);
    let is_filler = |word: &str| matches!(word, "" | "and" | "answer");
    let words = text.trim_end_matches('.').split(parts_words);
    words.filter(|word| !is_filler(word)).collect()
}

/// Numbers or fractions, or `none`.
fn numbers(words: &[&str]) -> Option<Vec<Value>> {
    if words == ["none"] {
        return Some(Vec::new());
    }
    parse_all(&words.join(" "), |input| many1(fraction).parse(input)).ok()
}

fn limit(word: &str) -> Option<Limit> {
    let size = word.trim_start_matches('+').trim_start_matches(MINUS_SIGNS);
    if !["inf", "infinity", "∞", "oo"].contains(&size) {
        return numbers(&[word])?.pop().map(Limit::At);
    }
    if word.starts_with(MINUS_SIGNS) {
        Some(Limit::MinusInfinity)
    } else {
        Some(Limit::PlusInfinity)
    }
}
