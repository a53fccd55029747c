//! What a page is given for its tree viewer and its board.

use serde_json::Value as Json;

use super::live::{ViewerRequest, viewer_data};
use super::viewer_style;
use crate::base::Watch;
use crate::explain::TreeError;
use crate::games::{State, read_game};
use crate::player::{Player, Ties};
use crate::search::{Algorithm, Depth};
use crate::view::picture::svg::board::board_svg;

fn game(name: &str) -> State {
    read_game(name).unwrap().state().clone()
}

fn data(state: &State, path: &[&str], average_depth: Option<u32>) -> Result<Json, TreeError> {
    let path: Vec<String> = path.iter().map(|&name| name.to_owned()).collect();
    let player = Player {
        algorithm: Algorithm::AlphaBeta,
        depth: Depth::Plies(3),
        ties: Ties::First,
        ..Player::default()
    };
    let request = ViewerRequest {
        state,
        player: &player,
        seed: 1,
        path: &path,
        average_depth,
    };
    let json = viewer_data(&request, &Watch::default())?;
    Ok(serde_json::from_str(&json).unwrap())
}

fn children_of_the_root(data: &Json) -> Vec<&Json> {
    let nodes = data["nodes"].as_array().unwrap();
    nodes.iter().filter(|node| node["parent"] == 0).collect()
}

#[test]
fn each_move_shows_its_average_beside_its_value() {
    let tree = game("tree [[3,12,8],[2,4,6],[14,5,2]]");
    let data = data(&tree, &[], Some(3)).unwrap();
    let moves = children_of_the_root(&data);
    for (node, average) in moves.iter().zip(["avg 7.67", "avg 4.00", "avg 7.00"]) {
        assert!(node["svg"].as_str().unwrap().contains(average), "{node}");
    }
    assert_eq!(moves.len(), 3);
}

#[test]
fn a_node_offers_more_exactly_where_its_children_can_be_had() {
    for name in ["classic", "nim 2 3", "connect4 4x4"] {
        let state = game(name);
        let mut paths: Vec<Vec<String>> = vec![Vec::new()];
        while let Some(path) = paths.pop() {
            let names: Vec<&str> = path.iter().map(String::as_str).collect();
            let branch = data(&state, &names, Some(3)).unwrap();
            let children = children_of_the_root(&branch);
            assert!(!children.is_empty(), "{name}: {path:?}");
            for child in children {
                let styles = child["styles"].as_str().unwrap();
                let is_the_end = styles.contains("leaf") || styles.contains("pruned");
                assert_eq!(child["more"].is_null(), is_the_end, "{name}: {child}");
                if !is_the_end {
                    let last = child["move"].as_str().unwrap().to_owned();
                    paths.push([&path[..], &[last]].concat());
                }
            }
        }
    }
}

#[test]
fn a_branch_off_the_best_line_marks_no_move_as_best() {
    let state = game("classic");
    let top = data(&state, &[], None).unwrap();
    for node in children_of_the_root(&top) {
        let branch = data(&state, &[node["move"].as_str().unwrap()], None).unwrap();
        let has_best = children_of_the_root(&branch)
            .iter()
            .any(|child| child["leads"] == true);
        assert_eq!(node["leads"], has_best, "{node}");
    }
}

#[test]
fn a_path_with_no_such_move_is_refused() {
    let error = data(&game("classic"), &["b2", "b2"], None).unwrap_err();
    assert!(error.to_string().contains("no such move"));
}

#[test]
fn a_board_to_click_names_its_squares_and_marks_those_that_start_a_move() {
    for (name, squares, playable, label) in [
        ("classic", 9, 9, "b2: empty"),
        ("connect4", 42, 7, "column 4, row 1: empty"),
        ("othello", 64, 4, "d4: O"),
        ("checkers", 32, 4, "11: X"),
    ] {
        let svg = board_svg(&game(name).diagram().unwrap());
        assert_eq!(svg.matches("data-square=").count(), squares, "{name}");
        assert_eq!(svg.matches("square playable").count(), playable, "{name}");
        assert!(svg.contains(&format!("aria-label=\"{label}\"")), "{name}");
    }
    assert!(viewer_style().contains(".playable"));
}
