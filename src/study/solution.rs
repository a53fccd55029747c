//! The result under perfect play.

use crate::base::{Stop, Value, Watch};
use crate::game::{Move, Scene};
use crate::player::{Algorithm, Engine, Player};

/// Values are from the scene's viewpoint.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub scene: Scene,
    pub value: Value,
    pub best: Option<Move>,
    /// Every move, in reading order, if that was asked for.
    pub moves: Vec<Solved>,
    /// A best line of play, if every move was asked for.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub choice: Move,
    pub value: Value,
    /// To the end, this move included. Only first-to-a-line games have a distance.
    pub plies: Option<u32>,
}

/// The player that hurries to win and stalls when it loses.
pub(crate) fn perfect(watch: &Watch) -> Engine {
    Engine::new(
        Player {
            algorithm: Algorithm::Perfect,
            ..Player::default_for(None)
        },
        watch,
    )
}

/// The value and one move that keeps it, whichever is quickest to prove.
pub(crate) fn solve(scene: &Scene, engine: &mut Engine) -> Result<Solution, Stop> {
    let (value, best) = match scene {
        Scene::Board(board) => {
            let (value, best) = engine.solver(board.rules).solve(&board.position)?;
            (value.into(), best.map(Move::from))
        }
        Scene::Tree(_) => (
            engine.exact_value(scene, scene.viewpoint())?,
            engine.choose(scene, 0)?,
        ),
    };
    Ok(Solution {
        scene: scene.clone(),
        value,
        best,
        moves: Vec::new(),
        line: Vec::new(),
    })
}

pub(crate) fn solve_all(scene: &Scene, watch: &Watch) -> Result<Solution, Stop> {
    let (mut engine, mut moves) = (perfect(watch), Vec::new());
    watch.expect_parts(scene.moves().len() as u64);
    for choice in scene.moves() {
        let next = scene.after(choice);
        let value = engine.exact_value(&next, scene.viewpoint())?;
        let racing = next.board().filter(|_| next.is_race());
        let plies = racing
            .map(|board| engine.solver(board.rules).plies(&board.position))
            .transpose()?;
        moves.push(Solved {
            choice,
            value,
            plies: plies.map(|plies| plies + 1),
        });
        watch.finish_parts(1);
    }
    let line = best_line(scene, &mut engine)?;
    let value = engine.exact_value(scene, scene.viewpoint())?;
    Ok(Solution {
        scene: scene.clone(),
        value,
        best: line.first().copied(),
        moves,
        line,
    })
}

/// Both sides' moves to the end, as the [`perfect`] player makes them.
pub(crate) fn best_line(scene: &Scene, engine: &mut Engine) -> Result<Vec<Move>, Stop> {
    let (mut scene, mut line) = (scene.clone(), Vec::new());
    while let Some(choice) = best_move(&scene, engine)? {
        line.push(choice);
        scene = scene.after(choice);
    }
    Ok(line)
}

/// The first of the best moves in reading order, on an empty board too.
pub(crate) fn best_move(scene: &Scene, engine: &mut Engine) -> Result<Option<Move>, Stop> {
    if engine.draws_lots(scene) {
        Ok(engine.candidates(scene, 0)?.first().copied())
    } else {
        engine.choose(scene, 0)
    }
}

/// How a mistake is punished.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    /// Best play after the mistake. It is empty if the mistake ended the game.
    pub line: Vec<Move>,
    /// How many of the replies take the full advantage, and how many there are.
    pub sharpest: usize,
    pub replies: usize,
}

pub(crate) fn refute(after_mistake: &Scene, engine: &mut Engine) -> Result<Refutation, Stop> {
    let replies = after_mistake.moves().len();
    let sharpest = if replies == 0 {
        0
    } else {
        engine.tied(after_mistake, 0)?.len()
    };
    Ok(Refutation {
        line: best_line(after_mistake, engine)?,
        sharpest,
        replies,
    })
}
