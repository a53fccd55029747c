//! A position's node count under each convention.

use super::notes;
use crate::base::words::{counted, grouped};
use crate::search::{Algorithm, Cutoff, Order};
use crate::study::conventions::{Convention, NodeCounts};
use crate::view::{Align, Text, Tone, aside, say};

/// Three counts of up to this many characters fit beside a name.
const MAX_WIDTH_BESIDE: usize = 11;

pub(crate) fn show(counts: &NodeCounts) -> Text {
    let player = &counts.player;
    let mut heading = "Nodes visited from here".to_owned();
    if !counts.state.is_written_tree() {
        heading += &format!(
            ", at depth {} with strength {}",
            player.depth, player.strength
        );
    } else if counts.state.uses_depth() {
        heading += &format!(", at depth {}", player.depth);
    }
    let mut key = String::new();
    if let Some(hits) = counts.hits {
        key += &format!(
            "◀ is the search as it is set, with {}. ",
            counted(hits, "hit")
        );
    } else if counts.followed.is_some() {
        key += "◀ is the search as it is set. ";
    }
    match player.algorithm {
        Algorithm::Average => key += "Averaging visits what minimax does. ",
        Algorithm::Expectimax => key += "Expectimax visits what minimax does. ",
        _ => {}
    }
    key += "Each variant differs from the textbook's alpha-beta \
        (reading order, a cut on equality) only as named.";
    for note in notes::idle_settings(player, &counts.state) {
        key += &format!(" {note}");
    }
    say(heading + ":").then(table(counts)).then(aside(key))
}

fn table(counts: &NodeCounts) -> Text {
    let mut widths = counts
        .sizes
        .iter()
        .map(|(_, size)| grouped(&size.nodes).len());
    let all_fit = widths.all(|width| width <= MAX_WIDTH_BESIDE);
    let mut rows = Vec::new();
    let mut add = |tone: Tone, name: String, numbers: [String; 3]| {
        let mut row = vec![tone.on(name)];
        if all_fit {
            row.extend(numbers.map(|number| tone.on(number)));
            rows.push(row);
        } else {
            let below = numbers.map(|number| format!("{number:>24}")).join(" ");
            rows.extend([row, vec![tone.on(below)]]);
        }
    };
    add(
        Tone::Dim,
        String::new(),
        ["with root", "without", "leaves"].map(String::from),
    );
    for (convention, size) in &counts.sizes {
        let name = match convention {
            Convention::AsSet => name_as_set(counts),
            _ => convention_name(*convention),
        };
        let numbers = [
            &size.nodes,
            &counts.without_root(*convention, size),
            &size.leaves,
        ]
        .map(grouped);
        if counts.followed == Some(*convention) {
            add(Tone::Good, name + " ◀", numbers);
        } else {
            add(Tone::Plain, name, numbers);
        }
    }
    Text::table(
        &[Align::Left, Align::Right, Align::Right, Align::Right],
        rows,
    )
}

fn name_as_set(counts: &NodeCounts) -> String {
    let player = &counts.player;
    let mut name = match player.algorithm {
        Algorithm::AlphaBeta => "alpha-beta".to_owned(),
        other => other.to_string(),
    };
    if player.deepens(&counts.state) {
        name += ", deepening";
    }
    if player.uses_table(&counts.state) {
        name += &format!(", table {}", player.table);
    }
    if player.quiescence_in(&counts.state).is_some() {
        name += ", quiescence";
    }
    if player.has_window() {
        name += &format!(", window {}", player.window);
    }
    if let Some(bounds) = player.bounds_in(&counts.state) {
        name += &format!(", bounds {bounds}");
    }
    name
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
        Convention::AsSet => "as set".into(),
        Convention::SoonerWins => "alpha-beta, sooner wins score more".into(),
        Convention::FiniteWindow => "alpha-beta, first window [loss, win]".into(),
        Convention::WindowReset => "alpha-beta, window reset at the root".into(),
    }
}
