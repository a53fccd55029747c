//! A position's node count under each convention.

use super::{aside, say};
use crate::base::words::grouped;
use crate::search::{Cutoff, Order};
use crate::study::conventions::{Convention, NodeCounts};
use crate::view::{Align, Text, Tone};

pub(super) fn show(
    NodeCounts {
        state,
        player,
        sizes,
        followed,
    }: &NodeCounts,
) -> Text {
    let all_fit = sizes
        .iter()
        .all(|(_, size)| grouped(&size.nodes).len() <= 11);
    let columns = |name: String, numbers: [String; 3], tone: Tone| match all_fit {
        true => vec![
            [name]
                .into_iter()
                .chain(numbers)
                .map(|text| tone.on(text))
                .collect(),
        ],
        // Counts too wide for one row go under their name.
        false => {
            vec![
                vec![tone.on(name)],
                vec![tone.on(numbers.map(|number| format!("{number:>24}")).join(" "))],
            ]
        }
    };
    let titles = columns(
        String::new(),
        ["with root", "without", "leaves"].map(String::from),
        Tone::Dim,
    );
    let rows = sizes.iter().flat_map(|(convention, size)| {
        let (mark, tone) = if Some(*convention) == *followed {
            (" ◀", Tone::Good)
        } else {
            ("", Tone::Plain)
        };
        columns(
            convention_name(*convention) + mark,
            [&size.nodes, &(&size.nodes - 1_u8), &size.leaves].map(grouped),
            tone,
        )
    });
    let heading = match state.board() {
        Some(_) => {
            format!(
                "Nodes visited from here, at depth {} with strength {}:",
                player.depth, player.strength
            )
        }
        None => "Nodes visited from here:".into(),
    };
    let table = Text::table(
        &[Align::Left, Align::Right, Align::Right, Align::Right],
        titles.into_iter().chain(rows),
    );
    let key = if followed.is_some() {
        "◀ is the search as it is set. "
    } else {
        ""
    };
    say(heading).then(table).then(aside(format!("{key}Each variant differs from the textbook's alpha-beta (reading order, a cut on equality) only as named.")))
}

pub(crate) fn convention_name(convention: Convention) -> String {
    match convention {
        Convention::Minimax => "minimax".into(),
        Convention::AlphaBeta(Order::Reading, Cutoff::Equal) => "alpha-beta".into(),
        Convention::AlphaBeta(Order::Reading, Cutoff::Strict) => {
            "alpha-beta, no cut on equality".into()
        }
        Convention::AlphaBeta(order, Cutoff::Equal) => format!("alpha-beta, {order} order"),
        Convention::AlphaBeta(order, Cutoff::Strict) => {
            format!("alpha-beta, {order} order, strict")
        }
        Convention::SoonerWins => "alpha-beta, sooner wins score more".into(),
        Convention::FiniteWindow => "alpha-beta, first window [loss, win]".into(),
        Convention::WindowReset => "alpha-beta, window reset at the root".into(),
    }
}
