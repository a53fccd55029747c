//! The grammar of formulas.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = ("+" | "-") factor | "(" sum ")" | number | [ "my." | "their." ] name
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::combinator::{opt, value};
use nom::sequence::{preceded, terminated};

use super::formula::Operator;
use super::overflow_bound::OverflowBound;
use super::{Formula, NAMED, Whose};
use crate::base::Value;
use crate::base::syntax::{
    Parsed, decimal, expect, natural, next_word, refuse, skip_blanks, symbol, taken, unknown,
};
use crate::games::tic_tac_toe::Term;

const MAX_NESTING: usize = 32;
const MAX_OPERANDS: usize = 200;

pub(super) fn formula(input: &str) -> Parsed<'_, Formula> {
    let (rest, formula) = sum(input, 0)?;
    let text = taken(input, rest);
    if text.matches(['+', '-', '*', '/']).count() >= MAX_OPERANDS {
        return refuse(
            text,
            format!("That formula is too long: keep to {MAX_OPERANDS} numbers and terms."),
        );
    }
    if !OverflowBound::of(&formula).fits_general() {
        return refuse(
            text,
            "That formula's values could grow too large to keep exact. Use smaller numbers, or fewer `*` and `/`.",
        );
    }
    Ok((rest, formula))
}

fn sum(input: &str, nesting: usize) -> Parsed<'_, Formula> {
    chain(
        input,
        [('+', Operator::Plus), ('-', Operator::Minus)],
        |input| product(input, nesting),
    )
}

fn product(input: &str, nesting: usize) -> Parsed<'_, Formula> {
    chain(
        input,
        [('*', Operator::Times), ('/', Operator::Over)],
        |input| factor(input, nesting),
    )
}

fn chain<'a>(
    input: &'a str,
    [one, other]: [(char, Operator); 2],
    operand: impl Fn(&'a str) -> Parsed<'a, Formula>,
) -> Parsed<'a, Formula> {
    let mut operator = opt(alt((
        value(one.1, symbol(one.0)),
        value(other.1, symbol(other.0)),
    )));
    let ((mut rest, first), mut links) = (operand(input)?, Vec::new());
    while let (start, Some(operator)) = operator.parse(rest)? {
        let (end, next) = operand(start)?;
        if links.len() == MAX_OPERANDS {
            // `formula` refuses it, before the rest of a huge line is read.
            break;
        }
        if operator == Operator::Over && is_zero(&next) {
            return refuse(taken(start, end), "That divides by zero.");
        }
        links.push((operator, next));
        rest = end;
    }
    Ok((
        rest,
        if links.is_empty() {
            first
        } else {
            Formula::Chain(Box::new(first), links)
        },
    ))
}

fn is_zero(formula: &Formula) -> bool {
    formula.terms().is_empty()
        && formula
            .evaluate(&Value::clone, &|_, _| Value::default())
            .is_zero()
}

fn factor(input: &str, nesting: usize) -> Parsed<'_, Formula> {
    if nesting > MAX_NESTING {
        return refuse(
            next_word(input),
            format!("That formula is nested too deeply: keep to {MAX_NESTING} levels."),
        );
    }
    let inner = |input| factor(input, nesting + 1);
    let bracketed = preceded(
        symbol('('),
        terminated(
            |input| sum(input, nesting + 1),
            expect("a closing `)`", symbol(')')),
        ),
    );
    let forms = alt((
        preceded(symbol('+'), inner),
        preceded(symbol('-'), inner).map(|inner| Formula::Negated(Box::new(inner))),
        bracketed.map(|inner| Formula::Bracketed(Box::new(inner))),
        decimal.map(Formula::Number),
        term,
    ));
    expect("a number or a term such as `threats`", forms)(input)
}

fn name(input: &str) -> Parsed<'_, &str> {
    take_while1(|character: char| character.is_alphabetic() || character == '_')(skip_blanks(input))
}

fn term(input: &str) -> Parsed<'_, Formula> {
    let (rest, owner) = opt(terminated(name, symbol('.'))).parse(input)?;
    let whose = match owner {
        None => None,
        Some(owner) => {
            match Whose::BOTH
                .into_iter()
                .find(|whose| whose.to_string().eq_ignore_ascii_case(owner))
            {
                None => {
                    return refuse(
                        owner,
                        unknown("an owner", owner, ["my", "their"].into_iter()),
                    );
                }
                whose => whose,
            }
        }
    };
    let (rest, found) = if whose.is_some() {
        expect("a term such as `threats`", name)(rest)?
    } else {
        name(rest)?
    };
    let spelt = found.to_lowercase().replace("center", "centre");
    if let Some((_, text)) = NAMED
        .iter()
        .find(|(named, _)| whose.is_none() && *named == spelt)
    {
        return refuse(
            found,
            format!("`{spelt}` stands alone. Inside a formula, write it out: {text}"),
        );
    }
    let Some(&(_, term, _)) = Term::ALL.iter().find(|(known, ..)| *known == spelt) else {
        let known = Term::ALL
            .iter()
            .map(|(known, ..)| *known)
            .chain(NAMED.map(|(named, _)| named));
        return refuse(found, unknown("a term", found, known));
    };
    let (rest, term) = if term == Term::Open {
        open(rest)?
    } else {
        (rest, term)
    };
    Ok((rest, Formula::Term(whose, term)))
}

/// What follows `open`: a number of marks in brackets, or nothing.
fn open(input: &str) -> Parsed<'_, Term> {
    let marks = terminated(
        expect("a number of marks", natural),
        expect("a closing `)`", symbol(')')),
    );
    match opt(preceded(symbol('('), marks)).parse(input)? {
        (rest, None) => Ok((rest, Term::Open)),
        (rest, Some(marks @ 0..=8)) => Ok((rest, Term::OpenWith(marks as u32))),
        (rest, Some(_)) => refuse(taken(input, rest), "A window holds from 0 to 8 marks."),
    }
}
