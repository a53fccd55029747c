//! The grammar of a tree that is written as nested lists.
//!
//! ```text
//! node = [PROBABILITY ":"] [NAME] [KIND] ["=" NUMBER] "[" node, ... "]"
//!      | [PROBABILITY ":"] [NAME "="] NUMBER
//!      | [PROBABILITY ":"] [NAME "="] UNKNOWN ["?" NUMBER]
//!      | [NAME "="] "(" NUMBER, ... ")"
//!      | [PROBABILITY ":"] "(" QUOTED_NAME "," node, ... ")"
//! ```

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::character::complete::{anychar, satisfy};
use nom::combinator::{map_opt, opt, peek, verify};
use nom::multi::many1;
use nom::sequence::{delimited, preceded, terminated};
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::names::{name, spelling};
use super::numbers::{check_commas, leaf, not_infinite, probability};
use super::subtree::{Body, InnerNode, MAX_LEVELS, NodeKind, Subtree, Unknown, too_many_levels};
use crate::base::syntax::{
    Parsed, QUOTES, expect, fraction, refuse, signed_decimal, skip_blanks, symbol, taken,
};
use crate::base::words::{counted, excerpt};
use crate::base::{MAX_DIGITS, Value};

const MAX_NAME_LENGTH: usize = 24;

/// Reads one tree, and remembers what must hold of it as a whole.
pub(super) struct TreeReader {
    names: FxHashSet<String>,
    /// The least common denominator of the probabilities. A huge one would make exact means slow.
    denominator: BigUint,
    /// If they are given, a leaf is a utility for each.
    players: Option<usize>,
    unknown: Option<String>,
    has_square_brackets: bool,
    /// The first leaves that stand in round brackets, and how many they are.
    first_tuple: Option<(String, usize)>,
}

/// What may stand before a node's bracket.
struct NodeLabel<'a> {
    name: Option<&'a str>,
    kind: Option<NodeKind>,
    number: Option<Value>,
}

/// A child as it was typed.
struct TypedBranch<'a> {
    /// Its probability, or else the child itself, to point at.
    spot: &'a str,
    probability: Option<Value>,
    subtree: Subtree,
}

impl TreeReader {
    pub(super) fn new(players: Option<usize>) -> Self {
        Self {
            names: FxHashSet::default(),
            denominator: 1_u8.into(),
            players,
            unknown: None,
            has_square_brackets: false,
            first_tuple: None,
        }
    }

    pub(super) fn root<'a>(&mut self, input: &'a str) -> Parsed<'a, Subtree> {
        peek((label, opening_bracket)).parse(input)?;
        self.node(input, 1)
    }

    /// Textbooks write a leaf's utilities for several players as `(1, 2)` among square brackets.
    pub(super) fn remark(&self) -> Option<String> {
        let (tuple, count) = self.first_tuple.as_ref()?;
        self.has_square_brackets.then(|| {
            format!(
                "{tuple} could be a further level, or a utility for each player. For a level, \
                 write it in square brackets. For utilities, begin with `new tree players {count}`."
            )
        })
    }

    fn node<'a>(&mut self, input: &'a str, level: usize) -> Parsed<'a, Subtree> {
        if let (rest, Some(leaf)) = self.utilities(input)? {
            return Ok((rest, leaf));
        }
        if let (rest, Some(leaf)) = self.unknown(input)? {
            return Ok((rest, leaf));
        }
        let (rest, mut label) = label(input)?;
        let quoted = preceded(opening_bracket, quoted_name).parse(rest);
        if let Ok((_, word)) = quoted {
            match NodeKind::named(word) {
                Some(kind) => label.kind = Some(kind),
                None => label.name = Some(word),
            }
        }
        if let Some(name) = label.name {
            self.add_name(name)?;
        }
        let name = label.name.map(String::from);
        if opening_bracket(rest).is_err() {
            let (rest, value) = leaf_value(input, rest, label)?;
            let body = Body::Leaf(value);
            return Ok((rest, Subtree { name, body }));
        }
        let (rest, branches) = self.branches(rest, level)?;
        // `('a', 4)` is a leaf, and `('a', [4, 7])` has two.
        if let (Ok(_), [only]) = (quoted, &branches[..])
            && only.subtree.name.is_none()
            && only.subtree.kind().is_none()
            && only.probability.is_none()
        {
            let mut body = only.subtree.body.clone();
            if let Body::Inner(inner) = &mut body {
                inner.kind = label.kind;
            }
            return Ok((rest, Subtree { name, body }));
        }
        let (_, kind) = self.kind_with_probabilities(taken(input, rest), label.kind, &branches)?;
        let subtrees = branches.into_iter().map(|branch| Arc::new(branch.subtree));
        let body = Body::Inner(InnerNode {
            kind,
            estimate: label.number,
            branches: subtrees.collect(),
        });
        Ok((rest, Subtree { name, body }))
    }

    /// `(1, 2, 6)` or `A=(1, 2, 6)`, in a tree for several players.
    fn utilities<'a>(&mut self, input: &'a str) -> Parsed<'a, Option<Subtree>> {
        let Some(players) = self.players else {
            return Ok((input, None));
        };
        let numbers = many1(terminated(signed_decimal, opt(symbol(','))));
        let given_name = opt(terminated(name, opt(symbol('='))));
        let mut leaf = opt((given_name, delimited(symbol('('), numbers, symbol(')'))));
        let (rest, Some((given_name, utilities))) = leaf.parse(input)? else {
            return Ok((input, None));
        };
        if utilities.len() != players {
            let count = counted(utilities.len(), "number");
            return refuse(
                taken(input, rest),
                format!("This leaf has {count}. Give one for each of the {players} players."),
            );
        }
        if let Some(name) = given_name {
            self.add_name(name)?;
        }
        let name = given_name.map(String::from);
        let body = Body::Utilities(utilities);
        Ok((rest, Some(Subtree { name, body })))
    }

    /// `x`, `G=x`, or `x?5` with a number to try.
    fn unknown<'a>(&mut self, input: &'a str) -> Parsed<'a, Option<Subtree>> {
        let word = || verify(name, |word: &str| NodeKind::named(word).is_none());
        let given_name = opt(terminated(word(), symbol('=')));
        let (rest, Some((given_name, letter))) = opt((given_name, word())).parse(input)? else {
            return Ok((input, None));
        };
        let starts_a_node = skip_blanks(rest).starts_with(['[', '(', '=', ':']);
        if starts_a_node || map_opt(name, NodeKind::named).parse(rest).is_ok() {
            return Ok((input, None));
        }
        not_infinite(&input[input.len() - rest.len() - letter.len()..])?;
        let is_in_a_sum = rest.starts_with(['+', '-'])
            || ["+ ", "- ", "*", "/"]
                .iter()
                .any(|sign| skip_blanks(rest).starts_with(sign));
        if is_in_a_sum {
            return refuse(
                letter,
                "An unknown stands alone. Give the whole sum a name of its own, such as y.",
            );
        }
        if let Some(first) = &self.unknown {
            let [first, letter_shown] = [first.as_str(), letter].map(excerpt);
            return refuse(
                letter,
                format!(
                    "Only one leaf may be unknown, and `{first}` already is. Give this one a value, as in `{letter_shown}=3`."
                ),
            );
        }
        let (rest, tried) =
            opt(preceded(symbol('?'), expect("a number to try", fraction))).parse(rest)?;
        let name = given_name.unwrap_or(letter);
        self.add_name(name)?;
        self.unknown = Some(letter.to_owned());
        let symbol = letter.to_owned();
        let body = Body::Unknown(Unknown { symbol, tried });
        Ok((
            rest,
            Some(Subtree {
                name: Some(name.to_owned()),
                body,
            }),
        ))
    }

    fn branches<'a>(&mut self, input: &'a str, level: usize) -> Parsed<'a, Vec<TypedBranch<'a>>> {
        let (mut rest, opening) = opening_bracket(input)?;
        if level > MAX_LEVELS {
            return refuse(taken(input, rest), too_many_levels());
        }
        let closing = if opening == '[' { ']' } else { ')' };
        let (after_name, name) = opt(terminated(quoted_name, opt(symbol(',')))).parse(rest)?;
        rest = after_name;
        let mut branches = Vec::new();
        while symbol(closing)(rest).is_err() {
            let (after, branch) = self.branch(rest, level + 1)?;
            branches.push(branch);
            (rest, _) = opt(symbol(',')).parse(after)?;
        }
        let (rest, _) = symbol(closing)(rest)?;
        if branches.is_empty() {
            return refuse(taken(input, rest), "A branch needs at least one leaf.");
        }
        let are_leaves = branches.iter().all(|each| each.subtree.inner().is_none());
        if are_leaves && name.is_none() && self.players.is_none() {
            check_commas(taken(input, rest))?;
        }
        if opening == '[' {
            self.has_square_brackets = true;
        } else if are_leaves
            && name.is_none()
            && branches.len() > 1
            && self.first_tuple.is_none()
            && self.players.is_none()
        {
            self.first_tuple = Some((excerpt(taken(input, rest)), branches.len()));
        }
        Ok((rest, branches))
    }

    fn branch<'a>(&mut self, input: &'a str, level: usize) -> Parsed<'a, TypedBranch<'a>> {
        let (after_probability, probability) = opt(probability).parse(input)?;
        let wanted = match probability {
            Some(_) => "a node after the probability",
            None => "a leaf or a closing bracket",
        };
        let (rest, subtree) = expect(wanted, |input| self.node(input, level))(after_probability)?;
        let spot = match probability {
            Some(_) => taken(input, after_probability),
            None => taken(input, rest),
        };
        let branch = TypedBranch {
            spot,
            probability,
            subtree,
        };
        Ok((rest, branch))
    }

    fn add_name<'a>(&mut self, name: &'a str) -> Parsed<'a, ()> {
        if name.chars().count() > MAX_NAME_LENGTH {
            return refuse(
                name,
                format!("A name has at most {MAX_NAME_LENGTH} characters."),
            );
        }
        if !self.names.insert(spelling(name)) {
            return refuse(
                name,
                format!("The name `{name}` is used twice, in capitals or not. Rename one node."),
            );
        }
        Ok((name, ()))
    }

    /// Checks the probabilities of the children of `node`, and puts them into its kind.
    fn kind_with_probabilities<'a>(
        &mut self,
        node: &'a str,
        kind: Option<NodeKind>,
        branches: &[TypedBranch<'a>],
    ) -> Parsed<'a, Option<NodeKind>> {
        let Some(first_given) = branches.iter().find(|each| each.probability.is_some()) else {
            return Ok((node, kind));
        };
        if !matches!(kind, Some(NodeKind::Chance(_))) {
            return refuse(
                first_given.spot,
                "Only the children of a chance node have probabilities. \
                 Write `chance` before their bracket.",
            );
        }
        let mut probabilities = Vec::new();
        for branch in branches {
            let Some(probability) = &branch.probability else {
                return refuse(
                    branch.spot,
                    "This child has no probability. Give one to every child of a chance node, \
                     or to none if all are as likely.",
                );
            };
            self.add_denominator(branch.spot, probability)?;
            probabilities.push(probability.clone());
        }
        let sum: Value = probabilities.iter().cloned().sum();
        if sum != 1.into() {
            return refuse(node, wrong_sum(&sum));
        }
        Ok((node, Some(NodeKind::Chance(Some(probabilities)))))
    }

    fn add_denominator<'a>(&mut self, spot: &'a str, probability: &Value) -> Parsed<'a, ()> {
        let scaled = probability.clone() * Value::whole(self.denominator.clone());
        self.denominator *= scaled.denominator();
        if self.denominator.to_string().len() > MAX_DIGITS {
            return refuse(
                spot,
                format!(
                    "The probabilities of a tree need a common denominator of at most \
                     {MAX_DIGITS} digits. Use rounder ones."
                ),
            );
        }
        Ok((spot, ()))
    }
}

fn wrong_sum(sum: &Value) -> String {
    let is_rounding = (sum.clone() - 1.into()).abs() <= Value::ratio(1, 50);
    let remedy = if is_rounding {
        "Write a third as 1/3: a rounded decimal is not exact."
    } else {
        "Correct one of them."
    };
    let sum = sum.exact_decimal().unwrap_or_else(|| sum.to_string());
    format!("The probabilities of this node add up to {sum}, not 1. {remedy}")
}

fn opening_bracket(input: &str) -> Parsed<'_, char> {
    alt((symbol('['), symbol('('))).parse(input)
}

/// A name as Python and JSON write it.
fn quoted_name(input: &str) -> Parsed<'_, &str> {
    let opens = |next| QUOTES.iter().any(|&(open, _)| open == next);
    let closes = |next| QUOTES.iter().any(|&(_, close)| close == next);
    let (rest, word) =
        delimited(satisfy(opens), take_till(closes), anychar).parse(skip_blanks(input))?;
    match name(word) {
        Ok(("", word)) => Ok((rest, word)),
        _ => refuse(
            word,
            "A name starts with a letter, and has only letters, digits and `_`.",
        ),
    }
}

/// `[NAME] [KIND] ["=" NUMBER]`
fn label(input: &str) -> Parsed<'_, NodeLabel<'_>> {
    let is_no_kind = |word: &str| NodeKind::named(word).is_none();
    let (rest, given_name) = opt(verify(name, is_no_kind)).parse(input)?;
    let (rest, kind) = opt(map_opt(name, NodeKind::named)).parse(rest)?;
    let (rest, number) = opt(preceded(symbol('='), number_after_equals)).parse(rest)?;
    let label = NodeLabel {
        name: given_name,
        kind,
        number,
    };
    Ok((rest, label))
}

fn number_after_equals(input: &str) -> Parsed<'_, Value> {
    not_infinite(input)?;
    match name(input) {
        Ok((_, unknown)) => refuse(unknown, "Only a leaf may be unknown. Give a number here."),
        Err(_) => expect("a number after `=`", number)(input),
    }
}

fn number(input: &str) -> Parsed<'_, Value> {
    let (rest, value) = leaf(input)?;
    if rest.starts_with(char::is_alphabetic) {
        let (after_word, _) = name(rest)?;
        return refuse(
            taken(input, after_word),
            "This is neither a number nor a name, which starts with a letter.",
        );
    }
    Ok((rest, value))
}

/// The value of a node that has no bracket. Its label is what stands between `input` and `rest`.
fn leaf_value<'a>(input: &'a str, rest: &'a str, label: NodeLabel<'a>) -> Parsed<'a, Value> {
    let spot = taken(input, rest);
    match (label.name, label.kind, label.number) {
        (None, None, None) => number(input),
        (Some(_), None, Some(value)) => Ok((rest, value)),
        (_, Some(_), _) => refuse(
            spot,
            "`max`, `min` and `chance` are kinds of node, and no names. \
             Put the node's children in brackets after it.",
        ),
        (None, None, Some(_)) => refuse(
            spot,
            "Put a name before `=`, or the node's children in brackets after its estimate.",
        ),
        (Some(name), None, None) => refuse(
            name,
            format!("Put `=` between a name and its value, as in `{name}=3`."),
        ),
    }
}
