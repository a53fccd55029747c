//! Each proof technique on its own, against a plain search.

use std::sync::Arc;

use proptest::prelude::*;

use super::plain::{Minimax, any_positions, maker_wins, open_positions, positions, seeded, solver};
use crate::base::Watch;
use crate::games::tic_tac_toe::solve::attack::{AttackResult, NO_LIMIT};
use crate::games::tic_tac_toe::solve::budget::StepBudget;
use crate::games::tic_tac_toe::solve::hypergraph::Hypergraph;
use crate::games::tic_tac_toe::solve::line_table::LineTable;
use crate::games::tic_tac_toe::solve::maker_breaker::{MakerBreaker, Winner};
use crate::games::tic_tac_toe::solve::pairing::{self, PartialPairing};
use crate::games::tic_tac_toe::solve::potential::{self, CautiousBalance};
use crate::games::tic_tac_toe::solve::ranking::CellRanking;
use crate::games::tic_tac_toe::solve::zone::{Candidates, EVERYWHERE};
use crate::games::tic_tac_toe::solve::{key, threats};
use crate::games::tic_tac_toe::{Cell, CellSet, Position, Rules, WIN};
use crate::search::Side;

fn graphs(rules: Rules, position: &Position) -> [Hypergraph; 2] {
    Hypergraph::both(&LineTable::new(rules), position, position.turn())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_undominated_move_keeps_the_value((rules, position) in any_positions(8)) {
        let mut minimax = Minimax::new(rules);
        let [mover, opponent] = graphs(rules, &position);
        let moves = CellRanking::of(&[&mover, &opponent]).undominated() & rules.legal(&position);
        let best = moves.iter().map(|cell| minimax.value_of(&position, cell)).max();
        prop_assert!(best.is_none_or(|best| best == minimax.value(&position)));
    }

    #[test]
    fn balances_bound_the_gain((rules, position) in positions(true, 8)) {
        let mut minimax = Minimax::new(rules);
        let [mover, opponent] = graphs(rules, &position);
        let margin = |gain: i32| solver(rules).lead(&position) + gain * rules.k() as i32;
        let least = CautiousBalance::new(&mover, &opponent).moving_first(rules.empty(&position));
        prop_assert!(margin(least) <= minimax.value(&position));
        for cell in rules.empty(&position).iter() {
            let most = -CautiousBalance::new(&opponent, &mover).moving_after(cell);
            prop_assert!(minimax.value_of(&position, cell) <= margin(most));
        }
    }

    #[test]
    fn a_run_of_threats_wins_in_time((rules, position) in open_positions(9), moves in 2..6_u8) {
        let mut minimax = Minimax::new(rules);
        let [mover, opponent] = graphs(rules, &position);
        let found = threats::sequence(&mover, &opponent, EVERYWHERE, moves, &mut StepBudget::new(&Watch::default()));
        if let Some(cell) = found.unwrap().filter(|_| mover.threats().is_empty()) {
            let (value, plies) = minimax.solve(&position.after(cell));
            prop_assert!(value == -WIN && plies < 2 * u32::from(moves) - 1);
        }
    }

    #[test]
    fn potentials_and_pairings_never_give_breaker_a_false_win((rules, position) in open_positions(12)) {
        let wins = |graph: &Hypergraph| maker_wins(graph, CellSet::EMPTY, CellSet::EMPTY);
        let [mut graph, _] = graphs(rules, &position);
        let truth = wins(&graph);
        prop_assert!(!(truth && potential::is_harmless(&graph, &graph.weights())));
        let partial = PartialPairing::new(&graph);
        prop_assert!(!truth || (!partial.is_proof && wins(&partial.rest)));
        pairing::simplify(&mut graph);
        prop_assert_eq!(wins(&graph), truth);
    }

    #[test]
    fn maker_breaker_proofs_need_only_their_zones((rules, position) in open_positions(12)) {
        let mut search = MakerBreaker::new(Arc::new(LineTable::new(rules)));
        for graph in graphs(rules, &position) {
            match search.maker_turn(graph.clone(), &mut StepBudget::new(&Watch::default())).unwrap() {
                Winner::Maker(zone) => prop_assert!(maker_wins(&graph, CellSet::EMPTY, graph.cells() - zone)),
                Winner::Breaker(zone) => prop_assert!(!maker_wins(&graph, graph.cells() - zone, CellSet::EMPTY)),
            }
        }
    }

    #[test]
    fn a_defence_needs_only_its_zone((rules, position) in open_positions(10)) {
        if let Ok(AttackResult::Held(zone)) = solver(rules).first_line.attack_result(&position, position.turn(), NO_LIMIT) {
            let marks = position.mover() | (rules.empty(&position) - zone);
            prop_assert!(!rules.geometry().has_line(marks));
            prop_assert!(Minimax::new(rules).value(&Position::of(position.turn(), marks, position.opponent())) <= 0);
        }
    }

    #[test]
    fn images_share_a_key_and_stored_cells_turn_with_it((rules, position) in any_positions(20), turn in 0..8_usize) {
        let lines = LineTable::new(rules);
        let image = |cells: CellSet| lines.symmetries.images(cells)[turn];
        let turned = Position::of(position.turn(), image(position.mover()), image(position.opponent()));
        let [one, other] = graphs(rules, &position);
        let [one_turned, other_turned] = graphs(rules, &turned);
        prop_assert_eq!(key::graph_key(&lines, &one).0, key::graph_key(&lines, &one_turned).0);
        let (key, symmetry) = key::board_key(&lines, [&one, &other]);
        let (turned_key, turned_symmetry) = key::board_key(&lines, [&one_turned, &other_turned]);
        prop_assert_eq!(key, turned_key);
        prop_assert_eq!(turned_symmetry.to_board(&lines, symmetry.to_key(&lines, one.cells())), one_turned.cells());
    }
}

#[test]
fn a_zone_keeps_the_cell_that_stood_in_for_a_skipped_move() {
    // In a row of four, b1 is in both lines, so it dominates a1.
    let rules = Rules::new(1, 4, 3).unwrap();
    let [graph, _] = graphs(rules, &rules.start(Side::X));
    let [a1, b1] = [0, 1].map(Cell::at);
    let ranking = CellRanking::of(&[&graph]);
    let mut candidates = Candidates::new(&ranking, CellSet::EMPTY);
    candidates.refute(b1, a1.into());
    assert_eq!(candidates.best(), None);
    assert!(candidates.zone().contains(b1));
}
