//! Each fault of search, as a small change to the search that the program should have been.

use super::model::{Ending, Model, Root};
use super::{Averaged, Fault, Mix, Pick, Unseen};
use crate::examine::marking::TestPlan;
use crate::games::tic_tac_toe::{CellSet, Rules};
use crate::player::Algorithm;
use crate::strength::Strength;

/// The deepest search that is tried as a shallow one.
const DEEPEST: u32 = 8;

/// The deepest average that is tried, short of the end of the game.
const DEEPEST_AVERAGE: u32 = 4;

/// The standard's own search. Chance has no model.
pub(super) fn sound(plan: &TestPlan) -> Option<Model> {
    let (own, other) = match plan.standard.algorithm {
        Algorithm::Random | Algorithm::Mcts => return None,
        Algorithm::Average => (Pick::Mean, Pick::Mean),
        Algorithm::Expectimax => (Pick::Maximum, Pick::Mean),
        Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Perfect => {
            (Pick::Maximum, Pick::Minimum)
        }
    };
    let strength: Option<Strength> = Some(plan.standard.strength.clone());
    Some(Model {
        root: Root::Maximum,
        own,
        other,
        ending: Ending::True,
        depth: plan.depth(),
        strength,
    })
}

/// The ways to get the signs wrong.
pub(super) fn mixes(sound: &Model, rules: Rules) -> Vec<(Mix, Model)> {
    let extremes = [Pick::Maximum, Pick::Minimum];
    let in_place_of = |pick: Pick| {
        if pick == Pick::Mean {
            vec![pick]
        } else {
            extremes.to_vec()
        }
    };
    let mut mixes: Vec<(Mix, Model)> = Vec::new();
    for (root, chooser) in [
        (Pick::Maximum, Root::Maximum),
        (Pick::Minimum, Root::Minimum),
    ] {
        for own in in_place_of(sound.own) {
            for other in in_place_of(sound.other) {
                let model = Model {
                    root: chooser,
                    own,
                    other,
                    ..sound.clone()
                };
                mixes.push((Mix::Levels { root, own, other }, model));
            }
        }
    }
    mixes.push((
        Mix::Turn,
        Model {
            root: Root::MovingTwice,
            ..sound.clone()
        },
    ));
    if !rules.is_scoring() {
        for (mix, model) in mixes.clone() {
            mixes.push((
                mix,
                Model {
                    ending: Ending::Hurried,
                    ..model.clone()
                },
            ));
            mixes.push((
                Mix::Winner,
                Model {
                    ending: Ending::Unsigned,
                    ..model
                },
            ));
        }
    }
    mixes.retain(|(mix, _)| {
        *mix != Mix::Levels {
            root: Pick::Maximum,
            own: sound.own,
            other: sound.other,
        }
    });
    mixes
}

/// Searches that stop too soon, the deepest first.
pub(super) fn shallow(sound: &Model, rules: Rules) -> Vec<(u32, Model)> {
    // Where the first line wins, minimax with no strength admits whatever any strength would choose.
    let mut strengths: Vec<Option<Strength>> = vec![None];
    if rules.is_scoring() || sound.other == Pick::Mean {
        strengths.push(sound.strength.clone());
    }
    let at = |depth: u32| {
        strengths.iter().map(move |strength| {
            (
                depth,
                Model {
                    depth,
                    strength: strength.clone(),
                    ..sound.clone()
                },
            )
        })
    };
    (1..sound.depth.min(DEEPEST + 1))
        .rev()
        .flat_map(at)
        .collect()
}

/// All the other faults of search. Most have several forms.
pub(super) fn others(sound: &Model, rules: Rules) -> Vec<(Fault, Model)> {
    let ending = |ending: Ending| Model {
        ending,
        ..sound.clone()
    };
    let mut suspects: Vec<(Fault, Model)> = Vec::new();
    if !rules.is_scoring() {
        suspects.push((Fault::FullBoardDraw, ending(Ending::FullBoardFirst)));
    }
    for unseen in unseen_lines(rules) {
        let seen = rules
            .geometry()
            .lines
            .iter()
            .copied()
            .filter(|&window| !hides(unseen, window, rules));
        suspects.push((
            Fault::MissingLine(unseen),
            ending(Ending::Only(seen.collect())),
        ));
    }
    if sound.other == Pick::Minimum {
        for model in [ending(Ending::True), ending(Ending::Hurried)] {
            suspects.push((
                Fault::BoundAsTie,
                Model {
                    root: Root::MaximumOrBound,
                    ..model
                },
            ));
        }
        suspects.extend(averages(sound, rules));
    }
    suspects
}

fn averages(sound: &Model, rules: Rules) -> Vec<(Fault, Model)> {
    let forms = [
        (Averaged::BothSides, Pick::Mean, Pick::Mean),
        (Averaged::Replies, Pick::Maximum, Pick::Mean),
        (Averaged::Leaves, Pick::LeafMean, Pick::LeafMean),
        (Averaged::Leaves, Pick::LeafSum, Pick::LeafSum),
    ];
    // A minimum or a maximum depends only on the order of the values, but a mean on their size too.
    let endings: &[Ending] = if rules.is_scoring() {
        &[Ending::True]
    } else {
        &[
            Ending::True,
            Ending::Hurried,
            Ending::Countdown(10),
            Ending::Countdown(11),
        ]
    };
    let mut horizons: Vec<Model> = vec![sound.clone()];
    for depth in 2..sound.depth.min(DEEPEST_AVERAGE + 1) {
        horizons.push(Model {
            depth,
            ..sound.clone()
        });
        // With no strength, an average over two plies only wins and blocks, as minimax would.
        horizons.extend((depth > 2).then(|| Model {
            depth,
            strength: None,
            ..sound.clone()
        }));
    }
    let mut suspects: Vec<(Fault, Model)> = Vec::new();
    for horizon in horizons {
        let limit: Option<u32> = (horizon.depth < rules.cells().len()).then_some(horizon.depth);
        for (averaged, own, other) in forms {
            for ending in endings.iter().cloned() {
                suspects.push((
                    Fault::Averaging(averaged, limit),
                    Model {
                        own,
                        other,
                        ending,
                        ..horizon.clone()
                    },
                ));
            }
        }
    }
    suspects
}

fn unseen_lines(rules: Rules) -> impl Iterator<Item = Unseen> {
    let families = [
        Unseen::Rows,
        Unseen::Columns,
        Unseen::FallingDiagonals,
        Unseen::RisingDiagonals,
        Unseen::Diagonals,
    ];
    rules
        .geometry()
        .lines
        .iter()
        .copied()
        .map(Unseen::Line)
        .chain(families)
}

fn hides(unseen: Unseen, window: CellSet, rules: Rules) -> bool {
    let mut places = window.iter().map(|cell| rules.place(cell));
    let (Some((top, start)), Some((bottom, end))) = (places.next(), places.last()) else {
        return false;
    };
    match unseen {
        Unseen::Line(line) => window == line,
        Unseen::Rows => top == bottom,
        Unseen::Columns => start == end,
        Unseen::FallingDiagonals => top != bottom && start < end,
        Unseen::RisingDiagonals => top != bottom && start > end,
        Unseen::Diagonals => top != bottom && start != end,
    }
}
