//! The search tree beside the board. Its worker has no session: each request brings the saved game.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::buttons::Button;
use super::explanation::reporting_watch;
use crate::base::words::counted;
use crate::base::{Random, Stop, Value, Watch};
use crate::command::InnerValues;
use crate::explain::{Node, Tree, opened_tree, whole_if_small};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Frontier};
use crate::session::{Mode, Session, open_saved};
use crate::study::quiz::Ask;
use crate::view::number;
use crate::view::picture::{Picture, viewer_data};
use crate::workbench::{Failure, Report, Workbench};

/// A search that no one asked for is given up after this long.
const TIME_UNASKED: Duration = Duration::from_secs(2);

/// Beside another search, the averages go only as deep as about this many sequences allow.
const MAX_SEQUENCES: u64 = 500_000;

/// A homework tree with at most this many leaves comes whole, with what is pruned too.
const MAX_LEAVES_AT_ONCE: usize = 1_000;

/// Which tree the page shows.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub(super) enum TreeShown {
    /// The tree of the person's own saved game, whose lines can be played.
    Of(String),
    /// A lesson's or a question's, opened at the node that some moves lead to.
    Branch { game: String, path: Vec<String> },
    /// A homework tree as it is set, with no answers.
    Blank(String),
    /// No tree, and the reason why.
    Hidden(&'static str),
}

impl TreeShown {
    pub(super) fn of(session: &Session) -> Self {
        let bench = session.shown();
        let state = bench.state();
        if bench.stack().is_over() {
            return Self::Hidden("The game is over. Go back to an earlier move to see its tree.");
        }
        let game = bench.saved().write();
        let hides_answer = session.mode().hides_answer();
        match session.mode() {
            _ if hides_answer && comes_whole(state) => Self::Blank(game),
            _ if hides_answer => Self::Hidden("The tree would give the answer away, so it waits."),
            Mode::Play => Self::Of(game),
            Mode::Lesson(lesson) => {
                let path = match lesson.report() {
                    Some(Report::Tree(tree)) => tree.root.state.line_names(&tree.from),
                    _ => Vec::new(),
                };
                Self::Branch { game, path }
            }
            // A tree would be of another run, with other playouts.
            Mode::Quiz(quiz) if matches!(quiz.question().ask, Ask::Uct(_)) => {
                Self::Hidden("The question's table is all that is known of this search.")
            }
            Mode::Quiz(_) => Self::Branch {
                game,
                path: Vec::new(),
            },
        }
    }
}

#[derive(Deserialize)]
pub(super) struct TreeRequest {
    pub game: String,
    /// The moves to each node whose children are wanted, besides the root's and the best move's.
    pub open: Vec<Vec<String>>,
    pub is_blank: bool,
    /// Whether a person asked for it, and so will wait.
    pub is_asked: bool,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub(super) enum LiveTree {
    Drawn {
        /// The viewer's data, as JSON.
        data: String,
        averages: Vec<SquareAverage>,
    },
    /// It was given up, and can be asked for.
    Slow,
    Failed(String),
}

#[derive(Debug, Serialize)]
pub(super) struct SquareAverage {
    pub square: usize,
    pub text: String,
    /// Whether the search chooses this move, whatever its average.
    pub is_best: bool,
}

/// Each is by the moves from the root.
type Averages = Vec<(Vec<Move>, Value)>;

pub(super) fn search(request: &TreeRequest, tell_progress: fn(String)) -> LiveTree {
    let limit = (!request.is_asked).then_some(TIME_UNASKED);
    let watch = reporting_watch(tell_progress, limit);
    let tree = open_saved(&request.game, &Watch::default()).and_then(|bench| {
        watch.restart();
        let state = bench.state();
        state.asking(&watch, || live_tree(&bench, request, &watch))
    });
    tree.unwrap_or_else(|failure| match watch.tick(0) {
        Err(Stop::TimedOut) => LiveTree::Slow,
        _ => LiveTree::Failed(failure.message),
    })
}

/// The button that plays the moves to a node of the tree.
pub(super) fn button_to(game: &str, path: &[String]) -> Option<Button> {
    let bench = open_saved(game, &Watch::default()).ok()?;
    let line = bench.state().line_with_names(path)?;
    let command = format!("line {}", bench.line_as_typed(&line));
    (!line.is_empty()).then(|| Button::new(format!("Play {}", path.join(" ")), command))
}

fn comes_whole(state: &State) -> bool {
    (1..=MAX_LEAVES_AT_ONCE).contains(&state.written_leaves().len())
}

fn live_tree(bench: &Workbench, request: &TreeRequest, watch: &Watch) -> Result<LiveTree, Failure> {
    let state = bench.state();
    let tree = searched(bench, &request.open, watch)?;
    let mut picture = Picture::of(&tree);
    if request.is_blank {
        picture.inner = InnerValues::Blank;
    }
    let mut beside = Averages::new();
    let mut remark = None;
    if !state.is_written_tree() && tree.player.algorithm != Algorithm::Average {
        let depth = bench.player().plies(state).min(affordable_depth(state));
        beside = averages(&tree, depth)?;
        remark = Some(format!(
            "avg is the move's average strength, over all sequences of {} from the top. \
             On the board, * marks the search's move, whatever its average.",
            counted(depth, "ply")
        ));
    }
    Ok(LiveTree::Drawn {
        data: viewer_data(&picture, comes_whole(state), &beside, remark)?,
        averages: square_averages(&tree, &beside),
    })
}

/// The search that `hint` makes, with its choice.
fn searched(bench: &Workbench, open: &[Vec<String>], watch: &Watch) -> Result<Tree, Stop> {
    let state = bench.state();
    let seed = bench.settings().seed();
    let mut engine = Engine::new(bench.player().adviser(state), watch);
    let best = match state.open_unknown() {
        Some(_) => None,
        None => engine.best_in(bench.stack(), seed)?,
    };
    if comes_whole(state) {
        return opened_tree(&mut engine, state, seed, best, &|_| true);
    }
    let lines = open.iter().filter_map(|names| state.line_with_names(names));
    let mut open: HashSet<Vec<Move>> = lines.collect();
    open.extend([Vec::new(), Vec::from_iter(best)]);
    let tree = opened_tree(&mut engine, state, seed, best, &|path| open.contains(path))?;
    whole_if_small(&mut engine, tree, seed)
}

/// It estimates the number of sequences from the numbers of moves along one random game.
fn affordable_depth(start: &State) -> u32 {
    let mut random = Random::new(&[0]);
    let mut state = start.clone();
    let mut sequences = 1;
    let mut depth = 0;
    loop {
        // Where that game ends early, others go on.
        if state.is_over() {
            state = start.clone();
        }
        let moves = state.moves();
        sequences *= moves.len().max(2) as u64;
        if sequences > MAX_SEQUENCES {
            return depth;
        }
        state = state.after(moves[random.below(moves.len())]);
        depth += 1;
    }
}

/// The average of each move in the tree, taken so many plies from the root.
fn averages(tree: &Tree, depth: u32) -> Result<Averages, Stop> {
    let averager = Player {
        frontier: Frontier::Recursion,
        ..tree.player.using(Algorithm::Average)
    };
    // The depth keeps this work small, so it needs no time limit.
    let mut engine = Engine::new(averager, &Watch::default());
    let side = tree.root.state.viewpoint();
    let mut averages = Averages::new();
    let mut waiting: Vec<(Vec<Move>, &Node)> = vec![(Vec::new(), &tree.root)];
    while let Some((path, node)) = waiting.pop() {
        let below = depth.saturating_sub(path.len() as u32);
        let below = below.min(node.state.plies_left());
        if node.children.is_empty() || below == 0 {
            continue;
        }
        for (choice, mean) in engine.averages(&node.state, side, below)? {
            let path = [&path[..], &[choice]].concat();
            waiting.extend(node.child(choice).map(|child| (path.clone(), child)));
            averages.push((path, mean));
        }
    }
    Ok(averages)
}

fn square_averages(tree: &Tree, beside: &Averages) -> Vec<SquareAverage> {
    let root = &tree.root;
    let mut averages: Vec<(Move, &Value)> = Vec::new();
    for (choice, child) in &root.children {
        let mean = match tree.player.algorithm {
            Algorithm::Average => child.value.number(),
            _ => (beside.iter()).find_map(|(path, mean)| (*path == [*choice]).then_some(mean)),
        };
        averages.extend(mean.map(|mean| (*choice, mean)));
    }
    let values = || averages.iter().map(|&(_, value)| value);
    let diagram = root.state.diagram().unwrap_or_default();
    // The same number on every square would only hide the board.
    let are_alike = averages.len() > 1 && values().min() == values().max();
    if are_alike || !diagram.has_a_square_for_each_move() {
        return Vec::new();
    }
    let places = number::places_for(values());
    let on_its_square = |&(choice, value): &(Move, &Value)| {
        Some(SquareAverage {
            square: diagram.landing(choice)?,
            text: value.rounded(places),
            is_best: root.best == Some(choice),
        })
    };
    averages.iter().filter_map(on_its_square).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;

    /// The viewer's data and the board's averages, after some commands.
    fn drawn(commands: &[&str], open: &[Vec<String>]) -> (Json, Vec<SquareAverage>) {
        let steps: Vec<Json> = commands.iter().map(|run| json!({ "run": run })).collect();
        let script =
            json!({ "game": "classic", "settings": { "computer": "none" }, "moves": steps });
        let request = TreeRequest {
            game: script.to_string(),
            open: open.to_vec(),
            is_blank: false,
            is_asked: true,
        };
        match search(&request, drop) {
            LiveTree::Drawn { data, averages } => (serde_json::from_str(&data).unwrap(), averages),
            other => panic!("{other:?}"),
        }
    }

    fn children(data: &Json, parent: usize) -> Vec<&Json> {
        let nodes = data["nodes"].as_array().unwrap().iter();
        nodes.filter(|node| node["parent"] == parent).collect()
    }

    /// O's corners have the best averages, and only an edge draws.
    #[test]
    fn the_star_is_on_the_move_of_the_search_and_not_on_the_best_average() {
        let (data, averages) = drawn(&["line a1 b2 c3"], &[]);
        let starred: Vec<_> = averages.iter().filter(|average| average.is_best).collect();
        assert_eq!((starred.len(), starred[0].square), (1, 1));
        for node in children(&data, 0) {
            assert_eq!(node["isBest"], node["move"] == "b1");
            assert!(node["asides"].to_string().contains("avg "), "{node}");
        }
    }

    #[test]
    fn the_star_is_on_the_only_winning_move_of_nim() {
        let (data, averages) = drawn(&["new nim 3 4 5"], &[]);
        let mut best = children(&data, 0);
        best.retain(|node| node["isBest"] == true);
        assert_eq!((best.len(), &best[0]["move"]), (1, &json!("a2")));
        // Taking two of the first three stones starts at the second.
        let starred = averages.iter().filter(|average| average.is_best);
        assert_eq!(starred.map(|star| star.square).collect::<Vec<_>>(), [1]);
    }

    #[test]
    fn the_values_follow_the_evaluation_function() {
        let root_under = |strength: &str| {
            let commands = ["set depth 1", &format!("set strength {strength}")];
            drawn(&commands, &[]).0["nodes"][0]["value"].clone()
        };
        assert_eq!(root_under("cells(0 0 0 0 7 0 0 0 0)"), "7");
        assert_eq!(root_under("cells(0 9 0 0 7 0 0 0 0)"), "9");
    }

    #[test]
    fn a_small_search_comes_with_every_step() {
        let (data, _) = drawn(&["line b2 a1 c3"], &[]);
        assert_eq!(data["steps"].as_array().unwrap().len(), 659);
    }

    #[test]
    fn a_node_that_offers_moves_has_them_once_it_is_opened() {
        for search in ["alphabeta", "perfect", "mcts"] {
            let commands = ["b2", &format!("set search {search}")];
            let (data, _) = drawn(&commands, &[]);
            let last = *children(&data, 0).last().unwrap();
            let path = vec![last["move"].as_str().unwrap().to_owned()];
            let (opened, _) = drawn(&commands, &[path]);
            let nodes = opened["nodes"].as_array().unwrap();
            let place = nodes.iter().rposition(|node| node["parent"] == 0).unwrap();
            assert_eq!(last["moves"], children(&opened, place).len(), "{search}");
            assert_eq!(last["moves"], 7, "{search}");
        }
    }
}
