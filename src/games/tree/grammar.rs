//! The grammar of what follows `new tree`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use super::names::name_every_node;
use super::nested::TreeReader;
use super::shape;
use super::subtree::{Body, MAX_LEAVES, MAX_NODES, NodeKind, PLAYERS, Subtree, too_many_leaves};
use crate::base::syntax::{Parsed, expect, keyword, natural, next_word, refuse, taken, unknown};
use crate::search::Side;

/// A tree as it was typed.
pub(super) struct TypedTree {
    pub subtree: Subtree,
    /// Who chooses first, at the root or below a chance root.
    pub first: Side,
    /// Whether only its shape was given, and its numbers are left to chance.
    pub is_random: bool,
    /// How something was read that may have been meant otherwise.
    pub remark: Option<String>,
}

/// `tree [players N] [max|min] TREE [OPTION...]`, where TREE is nested lists, a shape with its leaves, or
/// `random` with a shape.
pub(super) fn tree(input: &str) -> Parsed<'_, TypedTree> {
    const WANTED: &str = "a tree, such as [[3,12],[2,4]] or 2x2 3 12 2 4 or random 3x3";
    let (start, ()) = keyword("tree")(input)?;
    let (start, players) = opt(players).parse(start)?;
    let (start, side_before) = opt(side).parse(start)?;
    let is_random = keyword("random")(start).is_ok();
    let mut reader = TreeReader::new(players);
    let (rest, mut subtree) = if is_random {
        shape::random(start)?
    } else {
        expect(
            WANTED,
            alt((|input| reader.root(input), shape::with_leaves)),
        )(start)?
    };
    if subtree.leaves() > MAX_LEAVES || subtree.nodes().len() > MAX_NODES {
        return refuse(taken(start, rest), too_many_leaves());
    }
    let (rest, side_after) = options(rest, &mut subtree, is_random)?;
    if let Some(players) = players.filter(|_| is_random) {
        shape::add_utilities(&mut subtree, players);
    }
    let said = side_before.or(side_after);
    let has_utilities = |node: &&Subtree| matches!(node.body, Body::Utilities(_));
    if players.is_some() || subtree.nodes().iter().any(has_utilities) {
        check_players(taken(start, rest), &subtree, said)?;
    }
    let first = match subtree.kind() {
        Some(&NodeKind::Choice(side)) if said == Some(side.other()) => {
            return refuse(
                taken(start, rest),
                "The root is said to be both `max` and `min`. Remove one of the two.",
            );
        }
        Some(&NodeKind::Choice(side)) => side,
        _ => said.unwrap_or(Side::X),
    };
    let tree = TypedTree {
        subtree: plain_if_possible(subtree),
        first,
        is_random,
        remark: reader.remark(),
    };
    Ok((rest, tree))
}

/// `players 3`
fn players(input: &str) -> Parsed<'_, usize> {
    let (rest, count) =
        preceded(keyword("players"), expect("the number of players", natural)).parse(input)?;
    if !(2..=PLAYERS.len() as u64).contains(&count) {
        return refuse(
            taken(input, rest),
            format!("A tree has from 2 to {} players.", PLAYERS.len()),
        );
    }
    Ok((rest, count as usize))
}

/// Refuses what only a tree for MAX and MIN can have.
fn check_players<'a>(spot: &'a str, tree: &Subtree, first: Option<Side>) -> Parsed<'a, ()> {
    let nodes = tree.nodes();
    if first == Some(Side::O)
        || tree.unknown().is_some()
        || nodes
            .iter()
            .any(|node| node.kind().is_some() || node.estimate().is_some())
    {
        return refuse(
            spot,
            "With `players` they move in turn to the leaves, so leave out `max`, `min`, `chance`, estimates and unknowns.",
        );
    }
    if nodes.iter().any(|node| matches!(node.body, Body::Leaf(_))) {
        return refuse(
            spot,
            "With `players` each leaf is a number for each of them in round brackets, as in `[(1, 2, 6), (4, 2, 3)]`.",
        );
    }
    Ok((spot, ()))
}

fn side(input: &str) -> Parsed<'_, Side> {
    let max = value(Side::X, keyword("max"));
    let min = value(Side::O, keyword("min"));
    alt((max, min)).parse(input)
}

/// Applies the words after a tree, each at most once. Gives the root's side if they name it.
fn options<'a>(input: &'a str, tree: &mut Subtree, is_random: bool) -> Parsed<'a, Option<Side>> {
    const OPTIONS: [&str; 7] = [
        "named",
        "chance",
        "estimates",
        "unknown",
        "players",
        "max",
        "min",
    ];
    let mut root = None;
    let mut seen = Vec::new();
    let mut rest = input;
    loop {
        let word = next_word(rest);
        let option = word.to_lowercase();
        if seen.contains(&option) {
            return Ok((rest, root));
        }
        (rest, ()) = match option.as_str() {
            "named" | "names" => {
                name_every_node(tree);
                keyword(word)(rest)?
            }
            "max" | "min" if root.is_none() => {
                (rest, root) = opt(side).parse(rest)?;
                (rest, ())
            }
            "unknown" if is_random => shape::add_unknown(rest, tree)?,
            "players" if is_random => {
                let (rest, count) = players(rest)?;
                shape::add_utilities(tree, count);
                (rest, ())
            }
            "players" => {
                return refuse(
                    word,
                    "Put `players` and their number straight after `tree`.",
                );
            }
            "chance" => shape::add_chance(rest, tree)?,
            "estimates" if is_random => shape::add_estimates(rest, tree)?,
            _ if is_random && word.starts_with(char::is_alphabetic) => {
                return refuse(word, unknown("an option", word, OPTIONS.into_iter()));
            }
            _ => return Ok((rest, root)),
        };
        seen.push(option);
    }
}

/// `min[3, 4]` is the plain tree `[3, 4]` with MIN to move, which the oldest files can hold.
fn plain_if_possible(tree: Subtree) -> Subtree {
    let mut bare = tree.clone();
    if let Body::Inner(root) = &mut bare.body {
        root.kind
            .take_if(|kind| matches!(kind, NodeKind::Choice(_)));
    }
    if bare.is_plain() { bare } else { tree }
}
