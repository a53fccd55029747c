use super::retrograde::{EndgameTable, PliesToEnd};
use super::slice::Slice;
use crate::base::{Value, Watch};
use crate::fast::{SearchConfig, Shortcuts};
use crate::game::{Described, Notation};
use crate::games::checkers::fen::read_fen;
use crate::games::checkers::position::Checkers;
use crate::search::Side;
use crate::strength::Strength;

fn positions_like(fen: &str) -> impl Iterator<Item = Checkers> {
    let slice = Slice::of(&read_fen(fen).unwrap());
    (0..slice.size()).filter_map(move |index| slice.position(index))
}

#[test]
fn each_position_of_a_slice_has_its_own_number() {
    for fen in ["B:WK1,K2,K3,K4:B5", "B:WK1,30:BK2,K3", "W:W30:B1"] {
        let slice = Slice::of(&read_fen(fen).unwrap());
        for index in 0..slice.size() {
            let found = slice.position(index).map(|position| slice.index(&position));
            assert_eq!(found.unwrap_or(index), index);
        }
    }
    assert_eq!(positions_like("B:WK1:BK2,K3").count(), 32 * 31 * 30);
}

/// Only the true distances can fit together in this way everywhere.
#[test]
fn each_result_is_one_ply_more_than_that_of_the_best_move() {
    let mut pacer = Watch::default().pacer();
    let mut table = EndgameTable::default();
    let fens = [
        "B:WK1:BK2,K3",
        "B:W22:BK2,K3",
        "B:WK1:B9,K3",
        "B:W13:B20,21",
    ];
    for position in fens.into_iter().flat_map(positions_like) {
        let mut solve = |position: &Checkers| table.solve(position, &mut pacer).unwrap().0;
        let after: Vec<u8> = position
            .routes()
            .map(|route| solve(&position.play(route)))
            .collect();
        let quickest_win = after.iter().filter(|&plies| plies % 2 == 0).min();
        let expected = match quickest_win.or(after.iter().max()) {
            Some(plies) => plies.saturating_add(1),
            None => PliesToEnd::LOST.0,
        };
        assert_eq!(solve(&position), expected, "{}", position.notation());
    }
}

#[test]
fn it_agrees_with_minimax_as_the_limit_on_quiet_plies_comes_near() {
    let watch = Watch::default();
    let start = Checkers::opening(Side::X);
    let mut solver = start.solver(&watch).unwrap();
    let info = start.info();
    let config = SearchConfig::textbook(Side::X);
    let mut search = start
        .fast_search(&info, config, &info.formula(&Strength::flat()), &watch)
        .unwrap();
    let mut wins = 0;
    for (position, quiet_plies) in positions_like("B:WK1:BK2,K3")
        .step_by(41)
        .zip((73..=80).cycle())
    {
        let position = Checkers {
            quiet_plies,
            ..position
        };
        solver.value(&position).unwrap();
        for plies in [3, 8] {
            let wins_soon = search.minimax(&position, plies) == Ok(1000.into());
            assert_eq!(solver.wins_within(&position, Side::X, plies), Ok(wins_soon));
            wins += u32::from(wins_soon);
        }
    }
    assert!(wins > 50);
}

#[test]
fn two_kings_beat_one_unless_the_quiet_plies_run_out() {
    let position = read_fen("B:WK32:BK1,K5").unwrap();
    let mut solver = position.solver(&Watch::default()).unwrap();
    assert_eq!(solver.value(&position), Ok(Value::from(1000)));
    let plies = solver.plies_to_win(&position, Side::X).unwrap() as u8;
    let late = |quiet_plies: u8| Checkers {
        quiet_plies,
        ..position
    };
    assert_eq!(solver.value(&late(80 - plies)), Ok(Value::from(1000)));
    assert_eq!(solver.value(&late(70)), Ok(Value::from(0)));
}
