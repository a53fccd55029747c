use super::stability::stable;
use crate::base::{Random, Value, Watch};
use crate::fast::{SearchConfig, Shortcuts};
use crate::game::{Described, GameRules, Move};
use crate::games::othello::cells::BoardWidth;
use crate::games::othello::position::Othello;
use crate::search::{FULL_DEPTH, Side};
use crate::strength::Strength;

fn random_game(width: BoardWidth, seed: u64) -> Vec<Othello> {
    let mut random = Random::new(&[seed]);
    let next = |position: &Othello| {
        let moves: Vec<Move> = position.moves().collect();
        Some(position.after(random.pick(&moves)?))
    };
    std::iter::successors(Some(Othello::opening(width, Side::X)), next).collect()
}

#[test]
fn it_agrees_with_minimax() {
    let watch = Watch::default();
    for width in BoardWidth::ALL {
        for seed in 0..8 {
            let mut game = random_game(width, seed);
            game.retain(|position| position.empty().count_ones() <= 10);
            let mut solver = game[0].solver(&watch).unwrap();
            let info = game[0].info();
            let config = SearchConfig::textbook(Side::X);
            let mut search = game[0]
                .fast_search(&info, config, &info.formula(&Strength::flat()), &watch)
                .unwrap();
            for position in game {
                let value = search.minimax(&position, FULL_DEPTH).unwrap();
                for side in Side::BOTH {
                    let exact = side.view(value.clone());
                    let more = exact.clone() + Value::from(1);
                    assert_eq!(solver.reaches(&position, side, &more), Ok(false));
                    assert_eq!(solver.reaches(&position, side, &exact), Ok(true));
                }
                assert_eq!(solver.value(&position), Ok(value), "{position:?}");
            }
        }
    }
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let mut found = 0;
    for width in BoardWidth::ALL {
        for seed in 0..200 {
            let game = random_game(width, seed);
            for side in Side::BOTH {
                let mut kept = 0;
                for position in &game {
                    let own = position.discs_of(side);
                    assert_eq!(own & kept, kept, "{position:?}");
                    kept |= stable(own, position.empty(), width.cells());
                    found += kept.count_ones();
                }
            }
        }
    }
    assert!(found > 10_000);
}
