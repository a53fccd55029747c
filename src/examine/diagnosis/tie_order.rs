//! Whether one fixed order of moves lies behind a program's choices.

use std::collections::BTreeSet;

use crate::game::Move;

/// The move taken, and all that it was chosen from, in reading order.
pub(super) type TieBreak = (Move, Vec<Move>);

pub(super) struct TieOrder {
    /// Of any moves on offer, the earliest of these was taken.
    pub moves: Vec<Move>,
    /// In bits, how unlikely it is that random choices would follow such an order.
    pub evidence: f64,
}

pub(super) fn order_behind(tie_breaks: &[TieBreak]) -> Option<TieOrder> {
    let mut preferences: BTreeSet<(Move, Move)> = BTreeSet::new();
    let mut offered: BTreeSet<Move> = BTreeSet::new();
    let mut choice_bits = 0.0;
    for (taken, options) in tie_breaks {
        choice_bits += bits(options.len());
        offered.extend(options);
        let passed_over = options.iter().filter(|other| *other != taken);
        preferences.extend(passed_over.map(|other| (*taken, *other)));
    }
    // With few choices, one of all the possible orders is bound to fit. Reading order and its reverse are only two.
    let is_reading_order = preferences.iter().all(|(taken, other)| taken < other);
    let is_reverse_order = preferences.iter().all(|(taken, other)| taken > other);
    let order_bits: f64 = if is_reading_order || is_reverse_order {
        1.0
    } else {
        (1..=offered.len()).map(bits).sum()
    };

    // The next move of the order is one that was never passed over for any of the rest.
    let mut moves = Vec::new();
    while !preferences.is_empty() {
        let passed_over: BTreeSet<Move> = preferences.iter().map(|(_, other)| *other).collect();
        let mut preferred = preferences.iter().map(|(taken, _)| *taken);
        let next = preferred.find(|taken| !passed_over.contains(taken))?;
        preferences.retain(|(taken, _)| *taken != next);
        offered.remove(&next);
        moves.push(next);
    }
    moves.extend(offered);
    Some(TieOrder {
        moves,
        evidence: choice_bits - order_bits,
    })
}

/// The bits needed to pick out one of so many things.
pub(super) fn bits(count: usize) -> f64 {
    libm::log2(count as f64)
}
