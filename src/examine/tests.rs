//! The positions and the marks. Whole faulty programs are diagnosed in `tests/program/examine`.

use super::findings::Findings;
use super::interview::Round;
use super::marking::*;
use super::program::Answer;
use crate::base::{Random, Watch};
use crate::game::{Move, Numbering};
use crate::games::samples::games;
use crate::games::{State, read_game};
use crate::player::{Engine, Player, Ties};
use crate::search::{Algorithm, Depth, FULL_DEPTH, Side};
use crate::strength::Strength;

fn plan(game: &str) -> TestPlan {
    let start = read_game(game).unwrap().state().clone();
    TestPlan {
        standard: Player::default_for(&start).using(Algorithm::Perfect),
        start,
        against: Vec::new(),
        numbering: Numbering::FromOne,
        side: None,
        positions: None,
        seed: 1,
        pass_mark: 100.into(),
    }
}

fn set(plan: TestPlan) -> TestSet {
    TestSet::new(plan, &Watch::default()).unwrap()
}

fn sample(game: &str, positions: usize, seed: u64) -> TestSet {
    set(TestPlan {
        seed,
        positions: Some(positions),
        ..plan(game)
    })
}

fn sit(test_set: &TestSet, mut choose: impl FnMut(&TestCase) -> Move) -> Findings {
    let answer =
        |question: &TestCase| Answer::read(&question.state.name(choose(question)), &question.state);
    let answers: Vec<Answer> = test_set.questions.iter().map(answer).collect();
    Findings::of(test_set, &[Round::of(answers)], None, &Watch::default()).unwrap()
}

fn states(test_set: TestSet) -> Vec<State> {
    test_set
        .questions
        .into_iter()
        .map(|question| question.state)
        .collect()
}

#[test]
fn classic_is_asked_in_full() {
    let test_set = set(plan("classic"));
    assert_eq!(test_set.questions.len(), 4520);
    assert_eq!(test_set.coverage, TestCoverage::All);
    let find = |board: &str| {
        let mut questions = test_set.questions.iter();
        questions
            .find(|each| each.state.notation() == board)
            .unwrap()
    };
    let block = find("..O/.X./.X.");
    assert_eq!(block.state.names(&block.right), ["b1"]);
    let lost = find("O../.../X.X");
    assert!(lost.lost && lost.right == lost.state.moves());
    assert_eq!([block.look_ahead, lost.look_ahead], [Some(2), Some(0)]);
    let won = find("XXO/OX./O..");
    assert_eq!(won.state.names(&won.right), ["c2", "b3", "c3"]);
    assert_eq!(won.state.names(&won.wins), ["b3", "c3"]);

    let of = |side: Side| {
        set(TestPlan {
            side: Some(side),
            ..plan("classic")
        })
        .questions
        .len()
    };
    assert_eq!(Side::BOTH.map(of), [2423, 2097]);
}

#[test]
fn nim_is_marked_by_the_xor_of_its_heaps() {
    let test_set = set(plan("nim 3 4 5"));
    assert_eq!(test_set.coverage, TestCoverage::All);
    let by_xor = |question: &TestCase| {
        let xor = |choice: &Move| {
            let heaps = question.state.after(*choice).notation();
            heaps
                .split(' ')
                .fold(0, |xor, heap| xor ^ heap.parse::<u8>().unwrap())
        };
        question.state.moves().into_iter().min_by_key(xor).unwrap()
    };
    assert!(sit(&test_set, by_xor).passed);
    assert!(!sit(&test_set, |question| question.state.moves()[0]).passed);
}

#[test]
fn a_sample_follows_from_its_seed() {
    for game in ["classic", "scoring"] {
        let sample = |seed: u64| states(sample(game, 20, seed));
        assert_eq!(sample(1).len(), 20);
        assert_eq!(sample(1), sample(1));
        assert_ne!(sample(1), sample(2));
    }
}

#[test]
fn every_game_has_a_sample_that_play_can_reach() {
    for game in [
        "4x4 k2",
        "4x4 k3",
        "5x5 k4",
        "8x8 k2",
        "8x8 k3",
        "8x8 k5",
        "nim 9 10 11 12",
        "connect4",
        "othello",
        "checkers",
    ] {
        for state in states(sample(game, 10, 1)) {
            assert!(!state.is_over());
            assert_eq!(
                state.setup(&state.notation_with_turn(), Side::X).unwrap(),
                state
            );
        }
    }
}

/// The percentage that a search with an evaluation of its own gets right.
fn percent_right(test_set: &TestSet, algorithm: Algorithm, depth: u32) -> usize {
    let player = Player {
        algorithm,
        depth: Depth::Plies(depth),
        strength: Strength::Basic,
        ties: Ties::Random,
        ..Player::default()
    };
    let mut engine = Engine::new(player, &Watch::default());
    let is_right = |question: &&TestCase| {
        let choice = engine.choose(&question.state, 0).unwrap().unwrap();
        question.right.contains(&choice)
    };
    100 * test_set.questions.iter().filter(is_right).count() / test_set.questions.len()
}

#[test]
fn by_default_chance_and_a_shallow_search_fail_and_a_sound_search_passes() {
    for (game, standard, shallow, sound) in [
        ("scoring", "perfect", 2, FULL_DEPTH),
        ("classic", "perfect", 2, FULL_DEPTH),
        ("5x5 k4", "perfect", 2, FULL_DEPTH),
        ("8x8 k3", "perfect", 1, 3),
        ("8x8 k4", "any depth 3", 1, 3),
        ("connect4", "perfect", 2, FULL_DEPTH),
        ("othello", "perfect", 2, FULL_DEPTH),
        ("checkers", "any depth 6", 2, 6),
        ("chess", "any depth 3", 1, 3),
        ("nim 9 10 11 12", "perfect", 4, FULL_DEPTH),
        ("kalah", "perfect", 2, FULL_DEPTH),
        ("dice", "perfect", 1, FULL_DEPTH),
    ] {
        let test_set = sample(game, 60, 1);
        let percent = |algorithm, depth| percent_right(&test_set, algorithm, depth);
        let marks = [
            percent(Algorithm::Random, 1),
            percent(Algorithm::AlphaBeta, shallow),
            percent(Algorithm::AlphaBeta, sound),
        ];
        assert_eq!(test_set.plan.standard_name(), standard, "{game}");
        assert!(test_set.refusal.is_none(), "{game}");
        assert!(matches!(marks, [..70, ..95, 100]), "{game}: {marks:?}");
    }
}

#[test]
fn any_is_spread_evenly_and_fair_to_every_evaluation() {
    for game in ["connect4", "kalah", "othello 6x6", "dice"] {
        let test_set = set(TestPlan {
            standard: TestPlan::any(Depth::Plies(4)),
            positions: Some(60),
            ..plan(game)
        });
        for question in &test_set.questions {
            assert_ne!(question.right, question.state.moves());
        }
        assert_eq!(
            percent_right(&test_set, Algorithm::AlphaBeta, 4),
            100,
            "{game}"
        );
        if game == "connect4" {
            let by_depth = sit(&test_set, |question| question.right[0]).by_depth;
            let counts = by_depth.iter().map(|marks| (marks.depth, marks.positions));
            assert_eq!(Vec::from_iter(counts), [(1, 15), (2, 15), (3, 15), (4, 15)]);
        }
    }
}

#[test]
fn an_own_evaluation_passes_any_at_its_depth_and_no_deeper() {
    // The last is asked in full, and its points make some best moves depend on the evaluation.
    for (game, positions) in [("connect4", 40), ("checkers", 40), ("kalah 3 2", 10_000)] {
        let percent = |depth: u32| {
            let test_set = set(TestPlan {
                standard: TestPlan::any(Depth::Plies(depth)),
                positions: Some(positions),
                ..plan(game)
            });
            percent_right(&test_set, Algorithm::AlphaBeta, 2)
        };
        assert_eq!(percent(2), 100, "{game}");
        assert!(percent(4) < 100, "{game}");
    }
}

#[test]
fn one_blunder_fails_unless_the_pass_mark_allows_it() {
    let mut test_set = set(plan("classic"));
    let slips_once = |question: &TestCase| match question.state.notation().as_str() {
        "..O/.X./.X." => question.state.moves()[2],
        _ => *question.wins.first().unwrap_or(&question.right[0]),
    };
    let findings = sit(&test_set, slips_once);
    assert!(!findings.passed);
    assert_eq!((findings.blunders, findings.missed_wins), (1, 0));
    assert_eq!(findings.examples.len(), 1);
    test_set.plan.pass_mark = 99.into();
    assert!(sit(&test_set, slips_once).passed);
}

#[test]
fn random_moves_get_no_cause_however_few_are_asked() {
    for (seed, positions) in (0..60).zip([1, 3, 10, 30, 100, 1000].into_iter().cycle()) {
        let test_set = sample("classic", positions, seed);
        let mut random = Random::new(&[seed, 7]);
        let findings = sit(&test_set, |question| {
            random.pick(&question.state.moves()).unwrap()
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
    let homework = Player::default_for(&plan("scoring").start);
    let sit_as = |test_set: &TestSet, depth: u32| {
        let player = Player {
            depth: Depth::Plies(depth),
            ..homework.clone()
        };
        let mut engine = Engine::new(player, &Watch::default());
        sit(test_set, |question| {
            engine.choose(&question.state, 0).unwrap().unwrap()
        })
    };
    assert_eq!(
        sit_as(&sample("scoring", 150, 1), 2).causes[0].name,
        "averaging"
    );

    let against_itself = set(TestPlan {
        positions: Some(150),
        standard: homework.clone(),
        ..plan("scoring")
    });
    assert!(sit_as(&against_itself, 2).passed);
    assert_eq!(sit_as(&against_itself, 1).causes[0].name, "shallow");
}

#[test]
fn one_answer_to_everything_is_called_that() {
    let test_set = sample("othello", 40, 1);
    let answer = |question: &TestCase| Answer::read("a1", &question.state);
    let answers: Vec<Answer> = test_set.questions.iter().map(answer).collect();
    let findings = Findings::of(&test_set, &[Round::of(answers)], None, &Watch::default()).unwrap();
    assert_eq!(findings.causes[0].name, "same-answer");
}

#[test]
fn every_game_is_examined_against_a_shallow_search() {
    for game in games().into_iter().filter(|state| !state.is_written_tree()) {
        let searching = |depth: u32| Player {
            algorithm: Algorithm::AlphaBeta,
            depth: Depth::Plies(depth),
            strength: Strength::Improved,
            ..Player::default()
        };
        let test_set = set(TestPlan {
            start: game.clone(),
            standard: searching(2),
            positions: Some(60),
            ..plan("classic")
        });
        let mut engine = Engine::new(searching(2), &Watch::default());
        let sound = sit(&test_set, |question| {
            engine.choose(&question.state, 0).unwrap().unwrap()
        });
        assert_eq!(sound.wrong_moves(), 0, "{}", game.game_name());

        let mut worst_move = |question: &TestCase| {
            let value = |choice: &Move| engine.value_of(&question.state, *choice, 0).unwrap();
            question
                .state
                .moves()
                .into_iter()
                .min_by_key(value)
                .unwrap()
        };
        let reversed = sit(&test_set, &mut worst_move);
        if reversed.blunders >= 30 {
            let names: Vec<&str> = reversed.causes.iter().map(|cause| cause.name).collect();
            // In a very simple game, the worst move is always the same one.
            assert!(
                names.contains(&"sign") || names == ["fixed-order"],
                "{}: {names:?}",
                game.game_name()
            );
        }
    }
}
