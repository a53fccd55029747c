//! The grammar of homework trees.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of as any_of;
use nom::combinator::{opt, value};
use nom::multi::{many0, separated_list1};
use nom::sequence::{preceded, terminated};

use super::Subtree;
use crate::base::Value;
use crate::base::syntax::{Parsed, decimal, expect, keyword, refuse, skip_blanks, symbol, taken};
use crate::base::words::{counted, grouped};
use crate::games::move_text::{by, index};
use crate::search::Side;

/// A tree as it was typed.
pub(super) struct TypedTree {
    pub subtree: Subtree,
    pub root: Side,
    /// Whether only its shape was given, and its leaves are left to chance.
    pub is_random: bool,
}

/// `tree [max|min] TREE [max|min]`, where TREE is nested lists, a shape with its leaves, or
/// `random` with a shape.
pub(super) fn tree(input: &str) -> Parsed<'_, TypedTree> {
    const WANTED: &str = "a tree, such as [[3,12],[2,4]] or 2x2 3 12 2 4 or random 3x3";
    let root = || {
        opt(alt((
            value(Side::X, keyword("max")),
            value(Side::O, keyword("min")),
        )))
    };
    let (start, root_before) = preceded(keyword("tree"), root()).parse(input)?;
    let (rest, random_shape) = opt(preceded(keyword("random"), opt(shape))).parse(start)?;
    let (rest, subtree) = match &random_shape {
        Some(shape) => (
            rest,
            Subtree::uniform(shape.as_deref().unwrap_or(&[3, 3]), &mut Value::default),
        ),
        None => expect(WANTED, alt((|input| fork(input, 1), shaped)))(start)?,
    };
    let (rest, root_after) = root().parse(rest)?;
    if subtree.leaves() > Subtree::MAX_LEAVES || subtree.nodes() > Subtree::MAX_NODES {
        return refuse(taken(start, rest), too_many_leaves());
    }
    let tree = TypedTree {
        subtree,
        root: root_before.or(root_after).unwrap_or(Side::X),
        is_random: random_shape.is_some(),
    };
    Ok((rest, tree))
}

fn fork(input: &str, level: usize) -> Parsed<'_, Subtree> {
    let (rest, opening) = alt((symbol('['), symbol('('))).parse(input)?;
    if level > Subtree::MAX_LEVELS {
        return refuse(taken(input, rest), too_many_levels());
    }
    let branch = alt((|input| fork(input, level + 1), leaf.map(Subtree::Leaf)));
    let (rest, branches) = many0(terminated(branch, opt(symbol(',')))).parse(rest)?;
    let (rest, _) = expect(
        "a leaf or a closing bracket",
        symbol(if opening == '[' { ']' } else { ')' }),
    )(rest)?;
    if branches.is_empty() {
        return refuse(taken(input, rest), "A branch needs at least one leaf.");
    }
    Ok((rest, Subtree::Fork(branches.into())))
}

pub(crate) fn leaf(input: &str) -> Parsed<'_, Value> {
    // The last two are the minus signs of text copied from a book or a slide.
    let (rest, (sign, value)) = (opt(any_of("+-−–")), decimal).parse(skip_blanks(input))?;
    if rest.starts_with(['+', '-']) {
        return refuse(&rest[..1], "Put a comma or a space between two leaves.");
    }
    Ok((
        rest,
        if matches!(sign, None | Some('+')) {
            value
        } else {
            -value
        },
    ))
}

/// `2x3x2`: the branches at each level.
fn shape(input: &str) -> Parsed<'_, Vec<usize>> {
    let (rest, branching) = separated_list1(by, index).parse(input)?;
    let mut leaves: usize = 1;
    let mut nodes: usize = 1;
    for &branches in &branching {
        leaves = leaves.saturating_mul(branches);
        nodes = nodes.saturating_add(leaves);
    }
    match leaves {
        0 => refuse(taken(input, rest), "Each level needs at least one branch."),
        _ if leaves > Subtree::MAX_LEAVES || nodes > Subtree::MAX_NODES => {
            refuse(taken(input, rest), too_many_leaves())
        }
        _ if branching.len() > Subtree::MAX_LEVELS => refuse(taken(input, rest), too_many_levels()),
        _ => Ok((rest, branching)),
    }
}

fn shaped(input: &str) -> Parsed<'_, Subtree> {
    let (rest, (branching, leaves)) =
        (shape, many0(preceded(opt(symbol(',')), leaf))).parse(input)?;
    let wanted: usize = branching.iter().product();
    if leaves.len() != wanted {
        return refuse(
            taken(input, rest),
            format!(
                "That shape has {}, and {} follow it.",
                counted(wanted, "leaf"),
                leaves.len()
            ),
        );
    }
    let mut leaves = leaves.into_iter();
    Ok((
        rest,
        Subtree::uniform(&branching, &mut || leaves.next().unwrap_or_default()),
    ))
}

fn too_many_leaves() -> String {
    format!(
        "A tree has at most {} leaves and {} nodes.",
        grouped(Subtree::MAX_LEAVES),
        grouped(Subtree::MAX_NODES)
    )
}

fn too_many_levels() -> String {
    format!("A tree has at most {} levels.", Subtree::MAX_LEVELS)
}
