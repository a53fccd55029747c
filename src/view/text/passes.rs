//! The passes of iterative deepening, a row to each.

use num_bigint::BigUint;

use super::aside;
use crate::base::words::{counted, grouped};
use crate::game::Move;
use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Budget, Pass};
use crate::view::{Align, Line, Text, Tone, number};

/// Empty if there are no passes.
pub(crate) fn show(root: &State, player: &Player, passes: &[Pass<Move>]) -> Text {
    let Some(last) = passes.last() else {
        return Text::default();
    };
    let mut titles = vec!["depth", "best", "value", "nodes", "in all"];
    if player.uses_table(root) {
        titles.push("hits");
    }
    let mut rows: Vec<Vec<Line>> = vec![titles.iter().map(|title| Tone::Dim.on(*title)).collect()];
    let mut total = BigUint::ZERO;
    for pass in passes {
        total += &pass.size.nodes;
        let value = match player.algorithm {
            Algorithm::Average => pass.value.rounded(2),
            _ => number::plain(&pass.value),
        };
        let cells = [
            pass.depth.to_string(),
            pass.best.map(|best| root.name(best)).unwrap_or_default(),
            value,
            grouped(&pass.size.nodes),
            grouped(&total),
            grouped(pass.hits),
        ];
        rows.push(
            cells
                .into_iter()
                .take(titles.len())
                .map(Line::from)
                .collect(),
        );
    }
    let table = Text::table(&[Align::Right; 6][..titles.len()], rows).indented(2);
    table.then(
        why_it_ended(root, player, last)
            .map(aside)
            .unwrap_or_default(),
    )
}

/// If that was before the set depth.
fn why_it_ended(root: &State, player: &Player, last: &Pass<Move>) -> Option<String> {
    if last.depth == player.plies(root) {
        return None;
    }
    Some(match player.budget {
        Budget::Nodes(nodes) if !last.met_only_finished_games => format!(
            "The pass to depth {} would go over the budget of {}, so it is given up.",
            last.depth + 1,
            counted(nodes, "node")
        ),
        _ => "That pass met only finished games, so no deeper one is needed.".to_owned(),
    })
}
