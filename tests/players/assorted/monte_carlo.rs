//! Players that go by random games.

use crate::Player;
use crate::games::{Position, Step};

/// How a random game ends for X: 1, 0 or -1. A long one is called a draw.
fn playout(player: &Player, mut position: Position) -> f64 {
    for _ in 0..100 {
        if let Some(result) = player.game.result(&position) {
            return if result == 0.0 { 0.0 } else { result.signum() };
        }
        let steps = player.game.steps(&position);
        position = steps[player.roll(steps.len())].after;
    }
    0.0
}

/// The first item with the highest score.
fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> T {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).unwrap().1
}

/// The same number of playouts for each move, and no tree.
pub fn flat(player: &Player, position: &Position, playouts: usize) -> Step {
    best(player.ordered_steps(position), |step| {
        let results = (0..playouts).map(|_| playout(player, step.after));
        position.sign() * results.sum::<f64>()
    })
}

#[derive(Default)]
struct Node {
    visits: f64,
    total_for_x: f64,
    children: Vec<(Step, Node)>,
}

pub fn uct(player: &Player, position: &Position, playouts: usize) -> Step {
    let mut root = Node::default();
    for _ in 0..=playouts {
        visit(player, &mut root, position);
    }
    let by_mean = player.has("by-mean");
    let (step, _) = best(root.children, |(_, child)| match by_mean {
        true => position.sign() * child.total_for_x / child.visits.max(1.0),
        false => child.visits,
    });
    step
}

fn visit(player: &Player, node: &mut Node, position: &Position) -> f64 {
    let result = if node.visits == 0.0 || player.game.result(position).is_some() {
        playout(player, *position)
    } else {
        if node.children.is_empty() {
            let steps = player.ordered_steps(position).into_iter();
            node.children
                .extend(steps.map(|step| (step, Node::default())));
        }
        let exploration = player.number("c").unwrap_or(14) as f64 / 10.0;
        let log_visits = node.visits.ln();
        let (step, child) = best(&mut node.children, |(_, child)| {
            if child.visits == 0.0 {
                return f64::MAX;
            }
            let mean = position.sign() * child.total_for_x / child.visits;
            mean + exploration * (log_visits / child.visits).sqrt()
        });
        visit(player, child, &step.after)
    };
    node.visits += 1.0;
    node.total_for_x += result;
    result
}
