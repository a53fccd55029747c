//! The settings. Each is declared here once, for parsing, help, completion, scripts and the schema.

use std::ops::RangeInclusive;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::combinator::{opt, value};

use super::setting_kinds::{Computer, SettingInfo, SettingValues, Takes, settings};
use crate::base::syntax::{
    MINUS_SIGNS, Parsed, decimal, expect, keyword, natural, one_of, refuse, signed_decimal,
    skip_blanks, symbol, taken,
};
use crate::base::words::{grouped, worded};
use crate::game::{Numbering, side};
use crate::games::parse_strength;
use crate::player::Ties;
use crate::search::{
    Algorithm, Bounds, Budget, Cutoff, Deepening, Depth, Exploration, Frontier, LeafBounds, Limit,
    MAX_PLAYOUTS, Order, Quiescence, Side, TableMode, Window,
};
use crate::strength::Strength;

settings! {
    Search(Algorithm) = "search" in player.algorithm {
        parse: alt((
            value(Algorithm::AlphaBeta, keyword("alpha-beta")),
            value(Algorithm::Minimax, keyword("expectiminimax")),
            value(Algorithm::Mcts, keyword("uct")),
            one_of("a search", Algorithm::WORDS),
        )),
        summary: "How the computer chooses a move.",
        example: "minimax",
        explained: &[
            ("random", "Any legal move."),
            ("average", "The best mean strength, with both sides moving at random. \
                         It is not expectimax, since it takes a mean on its own later turns too."),
            ("expectimax", "The best strength, with only the opponent moving at random."),
            ("minimax", "The best strength against the best replies."),
            ("alphabeta", "The same move as minimax, skipping what cannot matter."),
            ("perfect", "The solved game. Depth and strength play no part."),
            ("mcts", "Monte Carlo tree search: the most visited move."),
        ],
        words: || words(Algorithm::WORDS),
        aliases: &["opponent"],
    }
    Depth(Depth) = "depth" in player.depth {
        parse: expect("a depth: a number of plies, or `full`", depth),
        summary: "The skill level: plies to look ahead, or full.",
        example: "4",
        explained: &[
            ("1", "Rates the board after each move."),
            ("2", "After each reply, and so on."),
            ("full", "To the end of the game."),
        ],
        words: || vec!["full"],
        takes: Takes::WholeNumber { min: 1, max: u64::MAX },
        aliases: &["level", "skill"],
        only_under: Some(Algorithm::looks_ahead),
        is_part_of_player: true,
    }
    Strength(Strength) = "strength" in player.strength {
        parse: parse_strength,
        summary: "The evaluation function, which rates where the search stops.",
        example: "improved",
        words: || words(&Strength::NAMED),
        takes: Takes::Formula,
        only_under: Some(Algorithm::looks_ahead),
        is_part_of_player: true,
    }
    Computer(Computer) = "computer" in computer {
        parse: one_of("a side for the computer", Computer::WORDS),
        summary: "The side that it plays: o, x, both or none.",
        example: "none",
        words: || words(Computer::WORDS),
    }
    First(Side) = "first" in first {
        parse: expect("x or o", side),
        summary: "Who starts a new game: x or o.",
        example: "o",
        words: || vec!["x", "o"],
    }
    Ties(Ties) = "ties" in player.ties {
        parse: one_of("a tie rule", Ties::WORDS),
        summary: "Which of equally good moves it takes.",
        example: "first",
        explained: &[
            (
                "quickest",
                "The soonest win, the latest loss, or else the first in reading order. \
                 An opening move is drawn at random.",
            ),
            ("first", "The first one tried, as in the textbook."),
            ("random", "Any of them."),
        ],
        words: || words(Ties::WORDS),
    }
    Seed(u64) = "seed" in seed {
        parse: expect("a whole number, 0 or more", natural),
        summary: "The number behind all chance, so that a game repeats.",
        example: "7",
        takes: Takes::WholeNumber { min: 0, max: u64::MAX },
    }
    Numbering(Numbering) = "numbering" in numbering {
        parse: one_of("a numbering", Numbering::WORDS),
        summary: "How numbers name cells: from 1, from 0, or numpad.",
        example: "numpad",
        explained: &[
            ("b3", "Column b, row 3 from the top, under every numbering."),
            ("1", "Cell numbers (5), and rows and columns (2,3), count from 1."),
            ("0", "They count from 0."),
            ("numpad", "Cell numbers start at the bottom left: 7 8 9 is the top row."),
        ],
        words: || words(Numbering::WORDS),
    }
    Playouts(u32) = "playouts" in player.playouts {
        parse: expect("a number of playouts", playouts),
        summary: "How many random games mcts plays for a move.",
        example: "10000",
        takes: Takes::WholeNumber { min: 1, max: MAX_PLAYOUTS.into() },
        only_under: Some(|search| search == Algorithm::Mcts),
        is_part_of_player: true,
    }
    Cutoff(Cutoff) = "cutoff" in player.cutoff {
        parse: one_of("a cutoff", Cutoff::WORDS),
        summary: "Whether alpha-beta cuts on equality.",
        example: "strict",
        explained: &[
            ("equal", "Cuts when alpha >= beta."),
            ("strict", "Cuts only when alpha > beta."),
        ],
        words: || words(Cutoff::WORDS),
        only_under: Some(|search| search == Algorithm::AlphaBeta),
    }
    Order(Order) = "order" in player.order {
        parse: alt((value(Order::Centre, keyword("center")), one_of("an order", Order::WORDS))),
        summary: "The order in which a search tries moves.",
        example: "centre",
        explained: &[
            ("reading", "a1, b1, c1, and so on."),
            ("reverse", "The other way round."),
            ("centre", "The cells in most windows first."),
            ("best", "The truly best move first: the most pruning."),
            ("worst", "The truly worst move first: the least."),
        ],
        words: || words(Order::WORDS),
    }
    Frontier(Frontier) = "frontier" in player.frontier {
        parse: one_of("a frontier", Frontier::WORDS),
        summary: "Whether average uses recursion, a queue or a stack.",
        example: "queue",
        explained: &[
            ("recursion", "The usual way."),
            ("queue", "Breadth first. `trace` shows the queue at each step."),
            ("stack", "Depth first."),
        ],
        words: || words(Frontier::WORDS),
        only_under: Some(|search| search == Algorithm::Average),
    }
    Deepening(Deepening) = "deepening" in player.deepening {
        parse: one_of("a choice for deepening", Deepening::WORDS),
        summary: "Whether to search to depth 1, then 2, and so on.",
        example: "on",
        explained: &[
            ("off", "One search, to the set depth."),
            ("on", "A pass for each depth. Each tries the last one's best move first."),
        ],
        words: || words(Deepening::WORDS),
        only_under: Some(Algorithm::looks_ahead),
        is_part_of_player: true,
    }
    Budget(Budget) = "budget" in player.budget {
        parse: expect("a budget: a number of nodes, or `none`", budget),
        summary: "The most nodes that deepening may visit, or none.",
        example: "5000",
        explained: &[
            ("5000", "Gives up the pass that would go over, and answers from the one before."),
            ("none", "Every pass finishes."),
        ],
        words: || vec!["none"],
        takes: Takes::WholeNumber { min: 1, max: u64::MAX },
        only_under: Some(Algorithm::looks_ahead),
        is_part_of_player: true,
    }
    Table(TableMode) = "table" in player.table {
        parse: one_of("a kind of table", TableMode::WORDS),
        summary: "Whether the search keeps a transposition table.",
        example: "on",
        explained: &[
            ("off", "A position is searched each time that it is reached."),
            ("on", "A position that is reached again is looked up."),
            ("symmetry", "So is a turn or a flip of it."),
        ],
        words: || words(TableMode::WORDS),
        only_under: Some(Algorithm::is_minimax),
        is_part_of_player: true,
    }
    Exploration(Exploration) = "exploration" in player.exploration {
        parse: expect("a constant: a number, 0 or more, or `sqrt2`", exploration),
        summary: "The C of mcts: UCB = mean + C * sqrt(ln N / n).",
        example: "0.5",
        explained: &[
            ("sqrt2", "The textbook's. N is the parent's visits, and n the child's."),
            ("0", "Always the best mean so far."),
            ("5", "More playouts for the moves that look worse."),
        ],
        words: || vec!["sqrt2"],
        takes: Takes::Number,
        only_under: Some(|search| search == Algorithm::Mcts),
        is_part_of_player: true,
    }
    Quiescence(Quiescence) = "quiescence" in player.quiescence {
        parse: one_of("a choice for quiescence", Quiescence::WORDS),
        summary: "Whether alpha-beta goes on through captures.",
        example: "on",
        explained: &[
            ("off", "The search stops where the depth ends."),
            ("on", "It goes on until no capture is left. A side that need not capture \
                    may stand on the strength instead."),
        ],
        words: || words(Quiescence::WORDS),
        only_under: Some(|search| search == Algorithm::AlphaBeta),
        is_part_of_player: true,
        is_advanced: true,
    }
    Window(Window) = "window" in player.window {
        parse: expect("alpha and beta, as in `-2 5` or `3 inf`", window),
        summary: "Alpha and beta at the root.",
        example: "3 7",
        explained: &[
            ("3 7", "A value of 3 or less, or of 7 or more, is only a bound."),
            ("-inf inf", "The usual start."),
        ],
        takes: Takes::TwoNumbers,
        only_under: Some(|search| search == Algorithm::AlphaBeta),
        is_part_of_player: true,
        is_advanced: true,
    }
    Bounds(Bounds) = "bounds" in player.bounds {
        parse: expect("the least and the greatest leaf, as in `0 10`, or `none`", bounds),
        summary: "The range of the leaves, for pruning under chance.",
        example: "0 10",
        explained: &[
            ("0 10", "No leaf is below 0 or above 10, so alpha-beta prunes at chance nodes (Star1)."),
            ("none", "Every child of a chance node is searched."),
        ],
        words: || vec!["none"],
        takes: Takes::TwoNumbers,
        only_under: Some(|search| search == Algorithm::AlphaBeta),
        is_advanced: true,
    }
}

fn words<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|(word, _)| *word).collect()
}

fn depth(input: &str) -> Parsed<'_, Depth> {
    let plies = within("The depth", 1..=u64::MAX)
        .map(|plies| plies.try_into().map_or(Depth::Full, Depth::Plies));
    alt((plies, value(Depth::Full, keyword("full")))).parse(input)
}

fn playouts(input: &str) -> Parsed<'_, u32> {
    within("The number of playouts", 1..=MAX_PLAYOUTS.into())
        .map(|playouts| playouts as u32)
        .parse(input)
}

fn budget(input: &str) -> Parsed<'_, Budget> {
    let nodes = within("The budget", 1..=u64::MAX).map(Budget::Nodes);
    let none = value(Budget::None, alt((keyword("none"), keyword("off"))));
    alt((nodes, none)).parse(input)
}

fn exploration(input: &str) -> Parsed<'_, Exploration> {
    let two = alt((tag("2"), tag(" 2"), tag("(2)")));
    let root_of_two = (tag_no_case("sqrt"), two);
    alt((
        decimal.map(Exploration::from),
        value(Exploration::RootOfTwo, root_of_two),
    ))
    .parse(skip_blanks(input))
}

fn window(input: &str) -> Parsed<'_, Window> {
    let off = alt((keyword("none"), keyword("off")));
    let given = rising_pair(limit).map(|(alpha, beta)| Window { alpha, beta });
    alt((value(Window::INFINITE, off), given)).parse(input)
}

fn bounds(input: &str) -> Parsed<'_, Bounds> {
    let off = alt((keyword("none"), keyword("off")));
    let given =
        rising_pair(signed_decimal).map(|(low, high)| Bounds::Given(LeafBounds { low, high }));
    alt((value(Bounds::None, off), given)).parse(input)
}

fn limit(input: &str) -> Parsed<'_, Limit> {
    let text = skip_blanks(input);
    let (size, infinity) = match text.strip_prefix(MINUS_SIGNS) {
        Some(size) => (size, Limit::MinusInfinity),
        None => (text.strip_prefix('+').unwrap_or(text), Limit::PlusInfinity),
    };
    let word = alt((tag_no_case("infinity"), tag_no_case("inf"), tag("∞")));
    let infinite: Parsed<'_, Limit> = value(infinity, word).parse(size);
    infinite.or_else(|_| signed_decimal.map(Limit::At).parse(input))
}

/// `3 7`, or as a book writes it: `[3, 7]` or `(3, 7)`.
fn rising_pair<'a, T: Ord>(
    number: fn(&'a str) -> Parsed<'a, T>,
) -> impl FnMut(&'a str) -> Parsed<'a, (T, T)> {
    move |input| {
        let (rest, _) = opt(alt((symbol('['), symbol('(')))).parse(input)?;
        let (rest, (low, _)) = (number, opt(symbol(','))).parse(rest)?;
        let (rest, high) = expect("a second number", number)(rest)?;
        let (rest, _) = opt(alt((symbol(']'), symbol(')')))).parse(rest)?;
        if low >= high {
            return refuse(
                taken(input, rest),
                "The first number must be less than the second.",
            );
        }
        Ok((rest, (low, high)))
    }
}

/// A whole number that must lie in a range. `what` starts the sentence that says so.
pub(super) fn within<'a>(
    what: &str,
    range: RangeInclusive<u64>,
) -> impl FnMut(&'a str) -> Parsed<'a, u64> {
    move |input| {
        let (rest, number) = natural(input)?;
        if range.contains(&number) {
            return Ok((rest, number));
        }
        let message = match *range.end() {
            u64::MAX => format!("{what} is at least {}.", range.start()),
            max => format!("{what} is from {} to {}.", range.start(), grouped(max)),
        };
        refuse(taken(input, rest), message)
    }
}
