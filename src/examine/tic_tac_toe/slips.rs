//! The slips in a search's bookkeeping, each in the commonest styles and orders of moves.

use std::cmp::Reverse;
use std::rc::Rc;

use super::lines::Precedence;
use super::replica::{Maximiser, Replica, SearchStyle, Slip};
use crate::examine::diagnosis::{Cause, Model, Pick, Suspect};
use crate::games::tic_tac_toe::{Cell, Rules, WIN};
use crate::search::Side;

pub(super) fn bookkeeping_slips(sound: &Model, rules: Rules) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for style in styles(sound, rules) {
        let mut forms = no_undo(&style, rules);
        forms.extend(move_as_value(&style, rules));
        for at_every_level in [false, true] {
            forms.push((Slip::BestOverwritten { at_every_level }, style.clone()));
        }
        if style.prunes {
            for narrows_at_root in [true, false] {
                forms.push((Slip::BoundsInTable { narrows_at_root }, style.clone()));
            }
        }
        for (slip, style) in forms {
            let replica = Replica {
                sound: sound.clone(),
                style,
                slip,
            };
            suspects.push(Suspect {
                cause: cause(slip),
                imitation: Box::new(replica),
            });
        }
    }
    suspects
}

fn cause(slip: Slip) -> Cause {
    match slip {
        Slip::MoveAsValue { .. } => Cause::new(
            "move-as-value",
            "hands back a move where its caller expects a value",
            "Below the root, return the best value. Only the root returns the move that has it.",
        ),
        Slip::NoUndo { .. } => Cause::new(
            "no-undo",
            "does not take a tried move back, so later moves are tried on a fuller board",
            "Empty the cell after the recursive call, or give each move a deep copy of the board.",
        ),
        Slip::BestOverwritten { .. } => Cause::new(
            "best-overwritten",
            "shares one best move among all levels of the search, so deeper calls overwrite the root's",
            "Keep the best move in a local variable, or set it only at the root.",
        ),
        Slip::BoundsInTable { .. } => Cause::new(
            "stale-table",
            "keeps alpha-beta's bounds in a table as if they were exact values",
            "Store with each value whether it is exact or a bound, and use a bound only outside the window.",
        ),
    }
}

fn no_undo(style: &SearchStyle, rules: Rules) -> Vec<(Slip, SearchStyle)> {
    let precedences = if rules.is_scoring() {
        &Precedence::ALL[..1]
    } else {
        &Precedence::ALL
    };
    let mut forms = Vec::new();
    for (at_root, below_root) in [(true, true), (true, false), (false, true)] {
        for shares_board in [false, true] {
            for &precedence in precedences {
                let slip = Slip::NoUndo {
                    at_root,
                    below_root,
                    shares_board,
                };
                forms.push((
                    slip,
                    SearchStyle {
                        precedence,
                        ..style.clone()
                    },
                ));
            }
        }
    }
    forms
}

fn move_as_value(style: &SearchStyle, rules: Rules) -> Vec<(Slip, SearchStyle)> {
    // What matters is how a win compares with the numbers of the cells.
    let wins: &[f64] = match (rules.is_scoring(), style.prefers_sooner_wins) {
        (true, _) => &[style.win],
        (false, true) => &[style.win, 10.0, 11.0],
        (false, false) => &[style.win, 1.0],
    };
    let maximisers = [
        Maximiser::Itself,
        Maximiser::Always(Side::X),
        Maximiser::Always(Side::O),
        Maximiser::SideToMove,
    ];
    let mut forms = Vec::new();
    for &win in wins {
        for maximiser in maximisers {
            for base in [0.0, 1.0] {
                forms.push((
                    Slip::MoveAsValue { base, maximiser },
                    SearchStyle {
                        win,
                        ..style.clone()
                    },
                ));
            }
        }
    }
    forms
}

fn styles(sound: &Model, rules: Rules) -> Vec<SearchStyle> {
    let mut styles = Vec::new();
    for order in common_orders(rules) {
        // Pruning together with >= is a bug of its own.
        for (takes_ties, prunes) in [(false, false), (true, false), (false, true)] {
            for prefers_sooner_wins in [false, true] {
                let is_possible = (!prunes || sound.other == Pick::Minimum)
                    && (!prefers_sooner_wins || !rules.is_scoring());
                if is_possible {
                    styles.push(SearchStyle {
                        order: Rc::clone(&order),
                        takes_ties,
                        prunes,
                        win: WIN.into(),
                        prefers_sooner_wins,
                        precedence: Precedence::Itself,
                    });
                }
            }
        }
    }
    styles
}

/// By rows, by rows backwards, by columns, like a keypad, and from the centre outwards.
fn common_orders(rules: Rules) -> [Rc<[Cell]>; 5] {
    let by_rows: Vec<Cell> = rules.cells().iter().collect();
    let mut backwards = by_rows.clone();
    backwards.reverse();
    let mut by_columns = by_rows.clone();
    by_columns.sort_by_key(|&cell| rules.place(cell).1);
    let mut keypad = by_rows.clone();
    keypad.sort_by_key(|&cell| Reverse(rules.place(cell).0));
    let central_first = rules.geometry().central_first.clone();
    [by_rows, backwards, by_columns, keypad, central_first].map(Rc::from)
}
