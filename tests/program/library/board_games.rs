//! Tic-tac-toe of every size.

use plywise::{
    Cell, FULL_DEPTH, Game, NodeCount, Position, Rules, RulesError, Search, SetupError, Side,
    Value, Window, alphabeta,
};

#[test]
fn rules_are_made_and_refused() {
    assert_eq!(Rules::new(3, 3, 3), Ok(Rules::classic()));
    assert_eq!(
        Rules::new(4, 4, 3).unwrap().with_scoring(),
        Rules::scoring()
    );
    assert_eq!(Rules::new(5, 4, 4).unwrap().to_string(), "5x4 k4");
    assert_eq!(Rules::new(9, 9, 5), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 4, 5), Err(RulesError::Length(4)));
}

#[test]
fn a_game_is_played_cell_by_cell() {
    let rules = Rules::classic();
    let cell: Cell = rules.cell(2, 1).unwrap();
    assert_eq!(rules.name(cell), "b3");
    assert_eq!(rules.cell(3, 0), None);

    let start: Position = rules.start(Side::O);
    let next = rules.play(&start, cell);
    assert_eq!(start.mark(cell), None);
    assert_eq!(next.mark(cell), Some(Side::O));
    assert_eq!(rules.notation(&next), ".../.../.O.");
    assert_eq!(rules.to_move(&next), Side::X);
    assert_eq!(rules.moves(&next).count(), 8);
    assert_eq!(rules.outcome(&next), None);
}

#[test]
fn boards_are_read_and_refused() {
    let rules = Rules::classic();
    let read = |board: &str| rules.setup(board, Side::X);
    let won = read("XXX/OO./...").unwrap();
    assert_eq!(rules.outcome(&won), Some(Value::from(100)));

    assert_eq!(read("XQ./.../..."), Err(SetupError::Character('Q')));
    assert!(matches!(
        read("XXX/X../..."),
        Err(SetupError::Unreachable(_))
    ));
    let Err(SetupError::Shape { found, game }) = read("XO/..") else {
        panic!("a 2x2 board was taken for a 3x3 one");
    };
    assert_eq!(found, "4 cells");
    assert_eq!(game, rules);
}

#[test]
fn alphabeta_draws_classic_in_18297_nodes() {
    let rules = Rules::classic();
    let no_guess = |_: &Position, _: Side| Value::from(0);
    let mut count = NodeCount::default();
    let value = alphabeta(
        &mut Search::new(&rules, Side::X, &no_guess).observer(&mut count),
        &rules.start(Side::X),
        FULL_DEPTH,
        Window::INFINITE,
    );
    assert_eq!(value, Ok(Value::from(0)));
    assert_eq!(count.nodes, 18_297);
}
