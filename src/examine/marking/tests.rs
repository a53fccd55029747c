//! The paper and the marks. Whole faulty programs are diagnosed in `tests/examine.rs`.

use super::positions::search_size;
use super::*;
use crate::base::{Random, Watch};
use crate::games::tic_tac_toe::{Board, Cell, Rules};
use crate::games::{MoveText, Numbering, State};
use crate::player::{Algorithm, Depth, Engine, Player};
use crate::search::Side;

fn plan(rules: Rules) -> TestPlan {
    let standard = Player {
        algorithm: Algorithm::Perfect,
        ..Player::default_for(Some(rules))
    };
    let start = Board::empty(rules, Side::X);
    TestPlan {
        start,
        standard,
        side: None,
        positions: None,
        seed: 1,
        pass_mark: 100.into(),
    }
}

fn set(plan: TestPlan) -> TestSet {
    TestSet::set(plan, &Watch::default()).unwrap()
}

fn sit(test_set: &TestSet, mut choose: impl FnMut(&TestCase) -> Option<Cell>) -> Findings {
    let answer = |question: &TestCase| {
        let number: usize = choose(question).unwrap().index() + 1;
        Answer {
            text: number.to_string(),
            move_text: Some(MoveText::Number(number)),
        }
    };
    let answers: Vec<Answer> = test_set.questions.iter().map(answer).collect();
    Findings::of(test_set, &answers, Numbering::FromOne, &Watch::default()).unwrap()
}

fn boards(test_set: &TestSet) -> Vec<Board> {
    test_set
        .questions
        .iter()
        .map(|question| question.board)
        .collect()
}

#[test]
fn classic_is_asked_in_full() {
    let test_set = set(plan(Rules::classic()));
    assert_eq!(
        (test_set.questions.len(), test_set.coverage),
        (4520, TestCoverage::All)
    );
    let find = |board: &str| {
        test_set
            .questions
            .iter()
            .find(|each| each.board.to_string() == board)
            .unwrap()
    };
    let (block, lost, won) = (
        find("..O/.X./.X."),
        find("O../.../X.X"),
        find("XXO/OX./O.."),
    );
    assert_eq!(block.board.names(block.right), ["b1"]);
    assert!(lost.lost && lost.right == lost.board.legal());
    assert_eq!(won.board.names(won.right), ["c2", "b3", "c3"]);
    assert_eq!(won.board.names(won.wins()), ["b3", "c3"]);

    let of = |side: Side| {
        set(TestPlan {
            side: Some(side),
            ..plan(Rules::classic())
        })
        .questions
        .len()
    };
    assert_eq!(Side::BOTH.map(of), [2423, 2097]);
}

#[test]
fn a_sample_follows_from_its_seed() {
    for rules in [Rules::classic(), Rules::scoring()] {
        let sample = |seed: u64| {
            boards(&set(TestPlan {
                seed,
                positions: Some(20),
                ..plan(rules)
            }))
        };
        assert_eq!(sample(1).len(), 20);
        assert_eq!(sample(1), sample(1));
        assert_ne!(sample(1), sample(2));
    }
}

#[test]
fn every_game_has_a_sample_that_play_can_reach() {
    for (rows, cols, k) in [
        (1, 2, 2),
        (4, 4, 2),
        (4, 4, 3),
        (5, 5, 4),
        (8, 8, 2),
        (8, 8, 3),
        (8, 8, 5),
        (2, 8, 8),
    ] {
        let rules = Rules::new(rows, cols, k).unwrap();
        for board in boards(&set(TestPlan {
            positions: Some(10),
            ..plan(rules)
        })) {
            assert!(!board.legal().is_empty());
            assert_eq!(rules.setup(&board.to_string(), Side::X), Ok(board.position));
        }
    }
}

#[test]
fn the_size_of_a_search_counts_positions_and_never_wraps() {
    assert_eq!(search_size(9, 2), 1 + 9 + 72);
    assert_eq!(search_size(9, 99), 6046);
    assert_eq!(search_size(64, 64), u64::MAX);
}

#[test]
fn one_blunder_fails_unless_the_pass_mark_allows_it() {
    let mut test_set = set(plan(Rules::classic()));
    let slips_once = |question: &TestCase| match question.board.to_string().as_str() {
        "..O/.X./.X." => Some(Cell::at(3)),
        _ => question.wins().first().or(question.right.first()),
    };
    let findings = sit(&test_set, slips_once);
    assert_eq!(
        (findings.passed, findings.blunders, findings.missed_wins),
        (false, 1, 0)
    );
    assert_eq!(findings.examples.len(), 1);
    test_set.plan.pass_mark = 99.into();
    assert!(sit(&test_set, slips_once).passed);
}

#[test]
fn random_moves_get_no_cause_however_few_are_asked() {
    for (seed, positions) in (0..60).zip([1, 3, 10, 30, 100, 1000].into_iter().cycle()) {
        let test_set = set(TestPlan {
            seed,
            positions: Some(positions),
            ..plan(Rules::classic())
        });
        let mut random = Random::new(&[seed, 7]);
        let findings = sit(&test_set, |question| {
            random.pick(&Vec::from_iter(question.board.legal().iter()))
        });
        assert!(
            findings.passed || findings.causes.is_empty(),
            "{seed}: {:?}",
            findings.causes
        );
    }
}

#[test]
fn the_averaging_player_is_named_and_passes_against_itself() {
    let (rules, positions) = (Rules::scoring(), Some(150));
    let homework = Player::default_for(Some(rules));
    let sit_as = |test_set: &TestSet, depth: u32| {
        let mut engine = Engine::new(
            Player {
                depth: Depth::Plies(depth),
                ..homework.clone()
            },
            &Watch::default(),
        );
        sit(test_set, |question| {
            Some(
                engine
                    .choose(&State::Board(question.board), 0)
                    .ok()??
                    .cell(),
            )
        })
    };
    let against_perfect = set(TestPlan {
        positions,
        ..plan(rules)
    });
    assert_eq!(
        sit_as(&against_perfect, 2).causes[0],
        Fault::Averaging(Averaged::BothSides, Some(2))
    );

    let against_itself = set(TestPlan {
        positions,
        standard: homework.clone(),
        ..plan(rules)
    });
    assert!(sit_as(&against_itself, 2).passed);
    assert_eq!(sit_as(&against_itself, 1).causes, [Fault::Shallow(1)]);
}
