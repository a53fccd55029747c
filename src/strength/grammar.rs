//! The grammar of formulas.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = { "+" | "-" } operand
//! operand = "(" sum ")" | number | [ "my." | "their." ] name [ "(" number { number } ")" ]
//! ```

use std::cell::Cell;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::combinator::{opt, value, verify};
use nom::sequence::{delimited, terminated};

use super::formula::Operator;
use super::overflow_bound::OverflowBound;
use super::{Formula, TermName, Whose};
use crate::base::Value;
use crate::base::syntax::{
    Parsed, decimal, expect, is_blank, listed_number, natural, next_word, refuse, skip_blanks,
    symbol, taken, unknown,
};
use crate::base::words::{excerpt, nearest};

const MAX_NESTING: usize = 32;
const MAX_OPERANDS: usize = 200;
/// No board has more cells.
const MAX_WEIGHTS: usize = 64;

/// Reads a formula that may use `terms`.
pub(crate) fn formula<'a>(input: &'a str, terms: &[TermName]) -> Parsed<'a, Formula> {
    let reader = FormulaReader {
        terms,
        start: skip_blanks(input),
        operands: Cell::new(0),
    };
    let (rest, formula) = reader.sum(input, 0)?;
    if !OverflowBound::of(&formula).fits_fraction() {
        return refuse(
            taken(input, rest),
            "That formula's values could grow too large to keep exact. \
             Use smaller numbers, or fewer `*` and `/`.",
        );
    }
    Ok((rest, formula))
}

struct FormulaReader<'a, 't> {
    terms: &'t [TermName],
    /// The text from the formula's first character on.
    start: &'a str,
    /// The numbers and terms read so far, so that a huge formula is refused before its end.
    operands: Cell<usize>,
}

impl<'a> FormulaReader<'a, '_> {
    fn sum(&self, input: &'a str, nesting: usize) -> Parsed<'a, Formula> {
        let operators = [('+', Operator::Plus), ('-', Operator::Minus)];
        chain(input, operators, |input| self.product(input, nesting))
    }

    fn product(&self, input: &'a str, nesting: usize) -> Parsed<'a, Formula> {
        let operators = [('*', Operator::Times), ('/', Operator::Over)];
        chain(input, operators, |input| self.factor(input, nesting))
    }

    /// Signs count towards no limit: two minus signs cancel as they are read.
    fn factor(&self, input: &'a str, nesting: usize) -> Parsed<'a, Formula> {
        let mut is_negated = false;
        let mut rest = input;
        while let Ok((after, sign)) = alt((symbol('+'), symbol('-'))).parse(rest) {
            is_negated ^= sign == '-';
            rest = after;
        }
        let (rest, operand) = self.operand(rest, nesting)?;
        if is_negated {
            return Ok((rest, Formula::Negated(Box::new(operand))));
        }
        Ok((rest, operand))
    }

    fn operand(&self, input: &'a str, nesting: usize) -> Parsed<'a, Formula> {
        if nesting > MAX_NESTING {
            return refuse(
                next_word(input),
                format!("That formula is nested too deeply: keep to {MAX_NESTING} levels."),
            );
        }
        if let Ok((rest, _)) = symbol('(')(input) {
            let (rest, inner) = self.sum(rest, nesting + 1)?;
            let (rest, _) = closing_bracket(rest)?;
            return Ok((rest, Formula::Bracketed(Box::new(inner))));
        }
        self.operands.set(self.operands.get() + 1);
        if self.operands.get() > MAX_OPERANDS {
            return refuse(
                taken(self.start, input),
                format!("That formula is too long: keep to {MAX_OPERANDS} numbers and terms."),
            );
        }
        let operand = alt((decimal.map(Formula::Number), |input| self.term(input)));
        expect("a number or a term such as `threats`", operand)(input)
    }

    fn term(&self, input: &'a str) -> Parsed<'a, Formula> {
        let (rest, whose) = opt(owner).parse(input)?;
        let (rest, written) = match whose {
            Some(_) => expect("a term such as `threats`", name)(rest)?,
            None => name(rest)?,
        };
        let stem = written.to_lowercase().replace("center", "centre");
        let is_the_games_own = self.terms.iter().any(|term| term.as_str() == stem);
        if stem == TermName::CELLS && !is_the_games_own {
            let (rest, weights) = weights(rest)?;
            let of = weights.len();
            let cells = (0..of).map(|place| TermName::of_cell(place, of));
            return Ok((
                rest,
                Formula::Cells(whose, weights.into_iter().zip(cells).collect()),
            ));
        }
        let forms: Vec<TermName> = self
            .terms
            .iter()
            .copied()
            .filter(|term| term.stem() == stem)
            .collect();
        if forms.is_empty() {
            return refuse(written, self.not_a_term(&stem));
        }
        let takes_a_number = forms.iter().any(|term| term.as_str() != stem);
        let (end, wanted) = match opt(number_in_brackets).parse(rest) {
            Ok((end, Some(number))) if takes_a_number => (end, format!("{stem}({number})")),
            Err(error) if takes_a_number => return Err(error),
            _ => (rest, stem.clone()),
        };
        match forms.iter().find(|term| term.as_str() == wanted) {
            Some(term) => Ok((end, Formula::Term(whose, *term))),
            None => {
                let last = forms.iter().filter(|term| term.as_str() != stem).count() - 1;
                refuse(
                    taken(rest, end),
                    format!("`{stem}` takes a number from 0 to {last}."),
                )
            }
        }
    }

    fn not_a_term(&self, word: &str) -> String {
        const NAMED: [&str; 2] = ["basic", "improved"];
        if NAMED.contains(&word) {
            return format!(
                "`{word}` stands alone. Inside a formula, write it out as `help strength` shows it."
            );
        }
        let known = self.terms.iter().map(|term| term.stem()).chain(NAMED);
        let remedy = match nearest(word, known) {
            Some(guess) => format!("Did you mean `{guess}`?"),
            None => "`help strength` lists them.".to_owned(),
        };
        format!("`{}` is not a term. {remedy}", excerpt(word))
    }
}

/// Operands with either of two operators between them.
fn chain<'a>(
    input: &'a str,
    operators: [(char, Operator); 2],
    operand: impl Fn(&'a str) -> Parsed<'a, Formula>,
) -> Parsed<'a, Formula> {
    let mut operator = opt(alt(
        operators.map(|(sign, operator)| value(operator, symbol(sign)))
    ));
    let (mut rest, first) = operand(input)?;
    let mut links = Vec::new();
    while let (start, Some(operator)) = operator.parse(rest)? {
        let (end, next) = operand(start)?;
        if operator == Operator::Over && is_zero(&next) {
            return refuse(taken(start, end), "That divides by zero.");
        }
        links.push((operator, next));
        rest = end;
    }
    if links.is_empty() {
        return Ok((rest, first));
    }
    Ok((rest, Formula::Chain(Box::new(first), links)))
}

fn is_zero(formula: &Formula) -> bool {
    formula.terms().is_empty()
        && formula
            .evaluate(&Value::clone, &|_, _| Value::default())
            .is_zero()
}

fn name(input: &str) -> Parsed<'_, &str> {
    let letters = take_while1(|character: char| character.is_alphanumeric() || character == '_');
    verify(letters, |name: &str| !name.starts_with(char::is_numeric)).parse(skip_blanks(input))
}

/// `my.` or `their.`
fn owner(input: &str) -> Parsed<'_, Whose> {
    let (rest, word) = terminated(name, symbol('.')).parse(input)?;
    match word.to_lowercase().as_str() {
        "my" => Ok((rest, Whose::Mine)),
        "their" => Ok((rest, Whose::Theirs)),
        _ => refuse(word, unknown("an owner", word, ["my", "their"].into_iter())),
    }
}

/// `(3 -1 3 / -1 5 -1)`. Blanks, commas and slashes part the numbers, and a row may be in square brackets.
fn weights(input: &str) -> Parsed<'_, Vec<Value>> {
    const WANTED: &str = "a weight for each cell in brackets, as in `cells(3 2 3 / 2 4 2 / 3 2 3)`";
    let parts_weights = |next: char| is_blank(next) || ",/[]".contains(next);
    let (mut rest, _) = expect(WANTED, symbol('('))(input)?;
    let mut weights = Vec::new();
    loop {
        rest = rest.trim_start_matches(parts_weights);
        if let Some(end) = rest.strip_prefix(')')
            && !weights.is_empty()
        {
            return Ok((end, weights));
        }
        if weights.len() == MAX_WEIGHTS {
            return refuse(
                next_word(rest),
                format!("No board has more than {MAX_WEIGHTS} cells. End the weights with `)`."),
            );
        }
        let wanted = if weights.is_empty() {
            "a weight"
        } else {
            "a weight or a closing `)`"
        };
        let (after, weight) = expect(wanted, listed_number("weight"))(rest)?;
        weights.push(weight);
        rest = after;
    }
}

fn number_in_brackets(input: &str) -> Parsed<'_, u64> {
    delimited(symbol('('), expect("a number", natural), closing_bracket).parse(input)
}

fn closing_bracket(input: &str) -> Parsed<'_, char> {
    expect("a closing `)`", symbol(')'))(input)
}
