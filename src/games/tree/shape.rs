//! The grammar of a tree that is given by its shape: `2x2 3 12 2 4`, or `random 3x3`.

use std::sync::Arc;

use nom::Parser;
use nom::combinator::{consumed, opt};
use nom::multi::{many0, separated_list1};
use nom::sequence::preceded;

use super::numbers::leaf;
use super::subtree::{
    Body, InnerNode, MAX_LEAVES, MAX_LEVELS, MAX_NODES, NodeKind, Subtree, Unknown,
    too_many_leaves, too_many_levels,
};
use crate::base::Value;
use crate::base::syntax::{Parsed, keyword, refuse, skip_blanks, symbol, taken};
use crate::base::words::counted;
use crate::game::{by, index};

/// A shape, and then its leaves from left to right.
pub(super) fn with_leaves(input: &str) -> Parsed<'_, Subtree> {
    let (rest, branching) = shape(input)?;
    let (rest, leaves) = many0(preceded(opt(symbol(',')), leaf)).parse(rest)?;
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
    Ok((rest, uniform(&branching, &mut leaves.into_iter())))
}

/// `random [SHAPE]`. The leaves are 0 until they are drawn.
pub(super) fn random(input: &str) -> Parsed<'_, Subtree> {
    let (rest, branching) = preceded(keyword("random"), opt(shape)).parse(input)?;
    let branching = branching.unwrap_or(vec![3, 3]);
    Ok((rest, uniform(&branching, &mut std::iter::empty())))
}

/// `chance [LEVEL...]` makes chance nodes of some levels. The root is level 1.
pub(super) fn add_chance<'a>(input: &'a str, tree: &mut Subtree) -> Parsed<'a, ()> {
    let level = preceded(opt(symbol(',')), consumed(index));
    let (rest, mut levels) = preceded(keyword("chance"), many0(level)).parse(input)?;
    let height = tree.height();
    if levels.is_empty() {
        levels.push((input, height.min(2)));
    }
    if let Some((spot, _)) = levels
        .iter()
        .find(|(_, level)| !(1..=height).contains(level))
    {
        return refuse(
            skip_blanks(spot),
            format!("Choose a level from 1, the root, to {height}, just above the leaves."),
        );
    }
    let is_chance: Vec<bool> = (0..=height)
        .map(|level| levels.iter().any(|(_, chosen)| *chosen == level))
        .collect();
    tree.change_each(1, &mut |node, level| {
        if let Body::Inner(inner) = &mut node.body
            && is_chance[level]
        {
            inner.kind.get_or_insert(NodeKind::Chance(None));
        }
    });
    Ok((rest, ()))
}

/// `estimates` gives one to each inner node below the root. It is 0 until it is drawn.
pub(super) fn add_estimates<'a>(input: &'a str, tree: &mut Subtree) -> Parsed<'a, ()> {
    let (rest, ()) = keyword("estimates")(input)?;
    tree.change_each(1, &mut |node, level| {
        if let Body::Inner(inner) = &mut node.body
            && level > 1
        {
            inner.estimate = Some(Value::default());
        }
    });
    Ok((rest, ()))
}

/// `unknown` makes x of the first leaf. It moves when the numbers are drawn.
pub(super) fn add_unknown<'a>(input: &'a str, tree: &mut Subtree) -> Parsed<'a, ()> {
    let mut unknown = Some(Unknown {
        symbol: "x".into(),
        tried: None,
    });
    tree.change_each(1, &mut |node, _| {
        if let Some(unknown) = unknown.take_if(|_| node.inner().is_none()) {
            node.body = Body::Unknown(unknown);
        }
    });
    keyword("unknown")(input)
}

/// Gives each leaf a utility for each player. They are 0 until they are drawn.
pub(super) fn add_utilities(tree: &mut Subtree, players: usize) {
    tree.change_each(1, &mut |node, _| {
        if let Body::Leaf(_) = node.body {
            node.body = Body::Utilities(vec![Value::default(); players]);
        }
    });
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
    let spot = taken(input, rest);
    if leaves == 0 {
        return refuse(spot, "Each level needs at least one branch.");
    }
    if leaves > MAX_LEAVES || nodes > MAX_NODES {
        return refuse(spot, too_many_leaves());
    }
    if branching.len() > MAX_LEVELS {
        return refuse(spot, too_many_levels());
    }
    Ok((rest, branching))
}

/// The tree with this many branches at each level. Where `leaves` runs out, they are 0.
fn uniform(branching: &[usize], leaves: &mut impl Iterator<Item = Value>) -> Subtree {
    let body = match branching.split_first() {
        None => Body::Leaf(leaves.next().unwrap_or_default()),
        Some((&count, below)) => Body::Inner(InnerNode {
            kind: None,
            estimate: None,
            branches: (0..count)
                .map(|_| Arc::new(uniform(below, leaves)))
                .collect(),
        }),
    };
    Subtree { name: None, body }
}
