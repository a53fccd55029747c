//! The plain searches, on a game, an evaluator and an observer that a dependent writes.

use plywise::{
    Cutoff, Evaluator, Event, FULL_DEPTH, Game, Limit, NodeCount, Observer, Search, Side, Stop,
    Value, Window, alphabeta, average, expectimax, minimax,
};

/// X picks a row, and O a number in it.
struct Table([[i32; 2]; 2]);

/// The picks so far. It has no trait but `Clone`, since a game's position needs no other.
#[derive(Clone)]
struct Picks(Vec<usize>);

const START: Picks = Picks(Vec::new());

impl Game for Table {
    type Position = Picks;
    type Move = usize;

    fn to_move(&self, picks: &Picks) -> Side {
        if picks.0.is_empty() { Side::X } else { Side::O }
    }

    fn moves(&self, _: &Picks) -> impl Iterator<Item = usize> {
        0..2
    }

    fn play(&self, picks: &Picks, choice: usize) -> Picks {
        let mut next = picks.clone();
        next.0.push(choice);
        next
    }

    fn outcome(&self, picks: &Picks) -> Option<Value> {
        match picks.0[..] {
            [row, column] => Some(Value::from(self.0[row][column])),
            _ => None,
        }
    }
}

/// Rates a position by the number of its row.
struct RowNumber;

impl Evaluator<Table> for RowNumber {
    fn rate(&self, picks: &Picks, _: Side) -> Value {
        Value::from(picks.0[0] as i32)
    }
}

/// Writes each event down. It may claim to know the value of the first row.
#[derive(Default)]
struct Log {
    events: Vec<String>,
    first_row: Option<Value>,
}

impl Observer<Table> for Log {
    fn see(&mut self, event: Event<'_, Table>) -> Result<(), Stop> {
        self.events.push(match event {
            Event::Enter {
                via,
                position,
                window,
            } => {
                assert_eq!(via.as_ref(), position.0.last());
                format!("enter {:?} {}", position.0, shown(window))
            }
            Event::Leaf(value) => format!("leaf {value}"),
            Event::Known(value) => format!("known {value}"),
            Event::Narrow(window) => format!("narrow {}", shown(window)),
            Event::Cut(moves) => format!("cut {moves:?}"),
            Event::Leave(value) => format!("leave {value}"),
            _ => return Ok(()),
        });
        Ok(())
    }

    fn shortcut(&mut self, picks: &Picks, _: u32, _: &Window) -> Result<Option<Value>, Stop> {
        Ok(self.first_row.clone().filter(|_| picks.0 == [0]))
    }
}

fn shown(window: &Window) -> String {
    let limit = |limit: &Limit| match limit {
        Limit::At(value) => value.to_string(),
        Limit::MinusInfinity | Limit::PlusInfinity => String::new(),
    };
    format!("{}..{}", limit(&window.alpha), limit(&window.beta))
}

const TABLE: Table = Table([[3, 8], [3, 1]]);

fn search(side: Side) -> Search<'static, Table> {
    Search::new(&TABLE, side, &RowNumber)
}

/// The nodes and the leaves that alpha-beta visits.
fn alphabeta_counts(search: Search<'_, Table>) -> (u64, u64) {
    let mut count = NodeCount::default();
    let value = alphabeta(
        &mut search.observer(&mut count),
        &START,
        FULL_DEPTH,
        Window::INFINITE,
    );
    assert_eq!(value, Ok(Value::from(3)));
    (count.nodes, count.leaves)
}

#[test]
fn each_search_gives_its_value() -> Result<(), Stop> {
    assert_eq!(
        minimax(&mut search(Side::X), &START, FULL_DEPTH)?,
        Value::from(3)
    );
    assert_eq!(
        minimax(&mut search(Side::O), &START, FULL_DEPTH)?,
        Value::from(-3)
    );
    assert_eq!(minimax(&mut search(Side::X), &START, 1)?, Value::from(1));
    assert_eq!(
        average(&mut search(Side::X), &START, FULL_DEPTH)?.to_string(),
        "15/4"
    );
    assert_eq!(
        expectimax(&mut search(Side::X), &START, FULL_DEPTH)?.to_string(),
        "11/2"
    );
    Ok(())
}

/// The same game, but a loaded coin picks the number.
struct WithCoin;

impl Game for WithCoin {
    type Position = Picks;
    type Move = usize;

    fn to_move(&self, picks: &Picks) -> Side {
        TABLE.to_move(picks)
    }

    fn moves(&self, picks: &Picks) -> impl Iterator<Item = usize> {
        TABLE.moves(picks)
    }

    fn play(&self, picks: &Picks, choice: usize) -> Picks {
        TABLE.play(picks, choice)
    }

    fn outcome(&self, picks: &Picks) -> Option<Value> {
        TABLE.outcome(picks)
    }

    fn probabilities(&self, picks: &Picks) -> Option<Vec<Value>> {
        let fifths = |count: i32| Value::from(count) / Value::from(5);
        (picks.0.len() == 1).then(|| vec![fifths(4), fifths(1)])
    }
}

#[test]
fn a_chance_node_is_a_weighted_mean_in_any_order() {
    let no_guess = |_: &Picks, _: Side| Value::from(0);
    let mut search = Search::new(&WithCoin, Side::X, &no_guess).order(|_, _, moves| {
        moves.reverse();
        Ok(())
    });
    let value = alphabeta(&mut search, &START, FULL_DEPTH, Window::INFINITE);
    assert_eq!(value, Ok(Value::from(4)));
}

#[test]
fn the_cutoff_and_the_order_change_the_work() {
    assert_eq!(alphabeta_counts(search(Side::X)), (6, 3));
    assert_eq!(
        alphabeta_counts(search(Side::X).cutoff(Cutoff::Strict)),
        (7, 4)
    );
    let reversed = search(Side::X).order(|_: &Picks, _: u32, moves: &mut [usize]| {
        moves.reverse();
        Ok(())
    });
    assert_eq!(alphabeta_counts(reversed), (7, 4));
}

#[test]
fn an_observer_hears_every_step_and_may_answer_for_a_subtree() {
    let mut log = Log {
        first_row: Some(Value::from(5)),
        ..Log::default()
    };
    let value = alphabeta(
        &mut search(Side::X).observer(&mut log),
        &START,
        2,
        Window::INFINITE,
    );
    assert_eq!(value, Ok(Value::from(5)));
    let expected = [
        "enter [] ..",
        "enter [0] ..",
        "known 5",
        "narrow 5..",
        "enter [1] 5..",
        "enter [1, 0] 5..",
        "leaf 3",
        "narrow 5..3",
        "cut [1]",
        "leave 3",
        "leave 5",
    ];
    assert_eq!(log.events, expected);
}

#[test]
fn an_observer_may_stop_the_search() {
    struct Impatient;

    impl Observer<Table> for Impatient {
        fn see(&mut self, _: Event<'_, Table>) -> Result<(), Stop> {
            Err(Stop::Interrupted)
        }
    }

    let value = minimax(
        &mut search(Side::X).observer(&mut Impatient),
        &START,
        FULL_DEPTH,
    );
    assert_eq!(value, Err(Stop::Interrupted));
}
