//! Alpha-beta in its usual forms.

use crate::Player;
use crate::games::{Position, Step};

const WIN: f64 = 1e6;

struct Search<'a> {
    player: &'a Player,
    me: f64,
    nodes: usize,
}

/// With `nodes=N` it deepens until it has visited that many, as a program with a clock does.
pub fn choose(player: &Player, position: &Position) -> Step {
    let mut search = Search {
        player,
        me: position.sign(),
        nodes: 0,
    };
    let last = player.number("depth").unwrap_or(60);
    let Some(budget) = player.number("nodes") else {
        return search.root(position, last, None);
    };
    let mut best = search.root(position, 1, None);
    for depth in 2..=last {
        if search.nodes < budget {
            best = search.root(position, depth, Some(&best));
        }
    }
    best
}

impl Search<'_> {
    fn root(&mut self, position: &Position, depth: usize, first: Option<&Step>) -> Step {
        let player = self.player;
        let mut steps = player.ordered_steps(position);
        steps.sort_by_key(|step| first.is_none_or(|first| first.route != step.route));
        let mut best = f64::NEG_INFINITY;
        let mut tied = Vec::new();
        for step in steps {
            let alpha = if player.has("bug=bound-as-tie") {
                best
            } else {
                f64::MIN
            };
            let (mut value, end) = self.value(&step.after, depth - 1, alpha, f64::MAX);
            if player.has("bug=root-min") {
                value = -value;
            }
            if value > best {
                best = value;
                tied.clear();
            }
            if value == best {
                tied.push(end.filter(|_| player.has("bug=from-below")).unwrap_or(step));
            }
        }
        tied.swap_remove(match player.setting("ties") {
            Some("last") => tied.len() - 1,
            Some("random") => player.roll(tied.len()),
            _ => 0,
        })
    }

    /// The value for the side at the root, and the last move of the best line.
    fn value(
        &mut self,
        position: &Position,
        depth: usize,
        mut alpha: f64,
        mut beta: f64,
    ) -> (f64, Option<Step>) {
        let player = self.player;
        self.nodes += 1;
        if let Some(for_x) = player.game.result(position) {
            return (self.worth_of_result(self.me * for_x, depth), None);
        }
        if depth == 0 && !(player.has("quiescence") && player.game.must_jump(position)) {
            let view = if player.has("bug=for-x") {
                1.0
            } else {
                self.me
            };
            return (view * player.evaluate(position), None);
        }
        let steps = player.ordered_steps(position);
        let is_max = position.sign() == self.me || player.has("bug=always-max");
        let mut best = (if is_max { -WIN * WIN } else { WIN * WIN }, None);
        if steps[0].is_pass() && player.has("bug=pass-stops") {
            return (self.me * player.evaluate(position), None);
        }
        if steps[0].is_pass() && player.has("bug=pass-loses") {
            return best;
        }
        for step in steps {
            let is_free =
                (step.is_pass() || step.after.side == position.side) && player.has("free");
            let depth_left = depth.saturating_sub(usize::from(!is_free));
            let (value, end) = self.value(&step.after, depth_left, alpha, beta);
            let cell = step.route[0];
            let gain = if is_max {
                value - best.0
            } else {
                best.0 - value
            };
            if gain > 0.0 {
                best = (value, end.or(Some(step)));
            }
            if is_max {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                player.cuts.borrow_mut()[cell] += 1;
                break;
            }
        }
        best
    }

    fn worth_of_result(&self, result: f64, depth: usize) -> f64 {
        let player = self.player;
        if player.game.is_for_points() && !player.has("wins-first") {
            result
        } else if result == 0.0 {
            if player.has("bug=draw-loses") {
                -WIN
            } else {
                0.0
            }
        } else if player.has("sooner") {
            result * (WIN + depth as f64)
        } else {
            result * WIN
        }
    }
}
