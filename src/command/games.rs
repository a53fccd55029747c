//! The grammar of games: boards by size, and homework trees.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of as any_of;
use nom::combinator::{opt, value};
use nom::multi::{many0, separated_list1};
use nom::sequence::{preceded, terminated};

use super::{Change, Command};
use crate::base::Value;
use crate::base::syntax::{
    Parsed, SyntaxError, decimal, expect, keyword, natural, next_word, parse_all, refuse,
    skip_blanks, symbol, taken, unknown,
};
use crate::base::words::{counted, grouped};
use crate::games::tic_tac_toe::Rules;
use crate::games::tree::{Subtree, TreeState};
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NewGame {
    Board(Rules),
    /// A size with no line length, and the game that it was taken for.
    Guessed(Rules),
    Tree(TreeState),
    RandomTree {
        branching: Vec<usize>,
        root: Side,
    },
}

/// Reads a game as it follows `new`.
pub(crate) fn read_game(text: &str) -> Result<NewGame, SyntaxError> {
    parse_all(text, game)
}

impl NewGame {
    /// The rules, where a board game is wanted and a guess would pass unseen.
    pub(crate) fn exact_rules(&self) -> Result<Rules, String> {
        match self {
            Self::Board(rules) => Ok(*rules),
            Self::Guessed(rules) => Err(format!(
                "Say how many in a row count, as in `{}x{} k{}`.",
                rules.rows(),
                rules.cols(),
                rules.k()
            )),
            Self::Tree(_) | Self::RandomTree { .. } => {
                Err("SettingName a board game, such as classic, scoring or `5x5 k4`.".into())
            }
        }
    }
}

pub(super) fn new(input: &str) -> Parsed<'_, Command> {
    let (input, _) = opt(keyword("game")).parse(input)?;
    if skip_blanks(input).is_empty() {
        return Ok((input, Change::New(None).into()));
    }
    game.map(|game| Change::New(Some(game)).into()).parse(input)
}

fn game(input: &str) -> Parsed<'_, NewGame> {
    let named = alt((
        value(Rules::scoring(), keyword("scoring")),
        value(Rules::classic(), keyword("classic")),
    ));
    match opt(alt((
        named.map(NewGame::Board),
        sized,
        preceded(keyword("tree"), tree),
    )))
    .parse(input)?
    {
        (rest, Some(game)) => Ok((rest, game)),
        (_, None) => {
            let known = ["scoring", "classic", "a size such as 5x5 k4", "tree"];
            refuse(
                next_word(input),
                unknown("a game", next_word(input), known.into_iter()),
            )
        }
    }
}

fn by(input: &str) -> Parsed<'_, char> {
    any_of("xX×*")(skip_blanks(input))
}

fn size(input: &str) -> Parsed<'_, usize> {
    natural
        .map(|size| size.try_into().unwrap_or(usize::MAX))
        .parse(input)
}

/// `RxC [kN] [scoring]`.
fn sized(input: &str) -> Parsed<'_, NewGame> {
    let k = preceded(
        (alt((symbol('k'), symbol('K'))), opt(symbol('='))),
        expect("the length of a line", size),
    );
    let (rest, (rows, _, cols, k, scoring)) = (
        size,
        by,
        expect("the number of columns", size),
        opt(alt((k, size))),
        opt(keyword("scoring")),
    )
        .parse(input)?;
    let usual = if scoring.is_some() {
        3
    } else {
        rows.min(cols).clamp(3, 5)
    };
    let rules = match Rules::new(rows, cols, k.unwrap_or(usual.min(rows.max(cols)))) {
        Ok(rules) if scoring.is_some() => rules.with_scoring(),
        Ok(rules) => rules,
        Err(error) => return refuse(taken(input, rest), error.to_string()),
    };
    let certain = k.is_some() || rules == Rules::classic() || rules == Rules::scoring();
    Ok((
        rest,
        if certain {
            NewGame::Board(rules)
        } else {
            NewGame::Guessed(rules)
        },
    ))
}

/// `[max|min] TREE [max|min]`, where a tree is nested lists, a shape with its leaves, or `random` with a shape.
fn tree(input: &str) -> Parsed<'_, NewGame> {
    let root = || {
        opt(alt((
            value(Side::X, keyword("max")),
            value(Side::O, keyword("min")),
        )))
    };
    let (start, before) = root().parse(input)?;
    let turn = |after: Option<Side>| before.or(after).unwrap_or(Side::X);
    if let (rest, Some((branching, after))) =
        opt(preceded(keyword("random"), (opt(shape), root()))).parse(start)?
    {
        return Ok((
            rest,
            NewGame::RandomTree {
                branching: branching.unwrap_or(vec![3, 3]),
                root: turn(after),
            },
        ));
    }
    let wanted = "a tree, such as [[3,12],[2,4]] or 2x2 3 12 2 4 or random 3x3";
    let (rest, (subtree, after)) = (
        expect(wanted, alt((|input| fork(input, 1), shaped))),
        root(),
    )
        .parse(start)?;
    if subtree.leaves() > Subtree::MAX_LEAVES || subtree.nodes() > Subtree::MAX_NODES {
        return refuse(taken(start, rest), too_many_leaves());
    }
    Ok((
        rest,
        NewGame::Tree(TreeState {
            subtree,
            turn: turn(after),
        }),
    ))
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

pub(super) fn leaf(input: &str) -> Parsed<'_, Value> {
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
    let (rest, branching) = separated_list1(by, size).parse(input)?;
    let widths = branching.iter().scan(1_usize, |width, &branches| {
        *width = width.saturating_mul(branches);
        Some(*width)
    });
    let (nodes, leaves) = widths.fold((1_usize, 1), |(nodes, _), width| {
        (nodes.saturating_add(width), width)
    });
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
