//! A worksheet has all that a student needs, and gives no answer away.

use serde_json::{Value as Json, json};

use super::examples::{BOARDS, CLASSIC, FORMATS, SEARCHES, TEXTBOOK, export, export_json};
use crate::harness::Sandbox;

/// The worksheet of a 3x3 tree, with each leaf's value replaced by its place.
fn worksheet_without_leaves(leaves: [u32; 9], search: &str, format: &str, options: &str) -> String {
    // Five digits tell a leaf from a coordinate.
    let leaves = leaves.map(|leaf| (70_000 + leaf).to_string());
    let setup = format!("new tree 3x3 {}; set search {search}", leaves.join(" "));
    let mut sheet = export(&Sandbox::new(), &setup, format, options);
    for (place, leaf) in leaves.iter().enumerate() {
        assert!(sheet.contains(leaf), "{leaf}: {search}, {format}");
        sheet = sheet.replace(leaf, &format!("leaf {place}"));
    }
    sheet
}

/// The two trees have other values, cuts and best moves. None of that may show.
#[test]
fn worksheets_differ_only_in_their_leaves() {
    let plain = SEARCHES.map(|search| (search, "blank"));
    for (search, options) in [&plain[..], &[("alphabeta", "blank windows")]].concat() {
        for format in FORMATS {
            let sheet =
                |leaves: [u32; 9]| worksheet_without_leaves(leaves, search, format, options);
            let one = sheet([3, 12, 8, 2, 4, 6, 14, 5, 1]);
            let other = sheet([1, 2, 3, 4, 5, 6, 8, 12, 14]);
            assert!(one == other, "{search}, {format}, {options}");
        }
    }
}

#[test]
fn a_worksheet_gives_the_leaves_under_a_pruned_node() {
    let sheet = export_json(
        &Sandbox::new(),
        "new tree [[[3,5],[6,9]],[[1,2],[0,-1]]]",
        "blank",
    );
    let leaves = json!([{ "move": "1", "value": 0 }, { "move": "2", "value": -1 }]);
    assert_eq!(
        sheet["children"][1]["children"][1],
        json!({ "move": "2", "children": leaves })
    );
}

#[test]
fn a_worksheet_of_boards_does_not_show_the_cuts_by_its_shape() {
    let sandbox = Sandbox::new();
    let [pruned, whole] = ["alphabeta", "minimax"].map(|search| {
        export_json(
            &sandbox,
            &format!("{CLASSIC}; set depth 3; set search {search}"),
            "3 blank",
        )
    });
    assert_eq!(pruned["children"], whole["children"]);
}

#[test]
fn a_worksheet_cannot_keep_only_the_best_moves() {
    assert!(
        Sandbox::new()
            .refusal(&format!("{TEXTBOOK}; export tree.svg blank top 2"))
            .contains("`top`")
    );
}

/// Every node at which a worksheet's branches end.
fn ends(node: &Json) -> Vec<&Json> {
    match node["children"].as_array() {
        Some(children) => children.iter().flat_map(ends).collect(),
        None => vec![node],
    }
}

#[test]
fn a_worksheet_of_any_board_ends_in_leaves_and_its_key_has_the_same_nodes() {
    let sandbox = Sandbox::new();
    let others = [
        "new scoring",
        "new classic; set search perfect",
        "new nim 1 2",
    ];
    for setup in [&BOARDS[..], &others].concat() {
        let setup = format!("set computer none; {setup}");
        let sheet = export_json(&sandbox, &setup, "blank");
        let leaves = ends(&sheet);
        assert!((2..300).contains(&leaves.len()), "{setup}");
        assert!(
            leaves.iter().all(|leaf| !leaf["value"].is_null()),
            "{setup}"
        );
        let nodes = |options: &str| {
            let svg = export(&sandbox, &setup, "svg", options);
            svg.matches("class=\"card ").count()
        };
        assert_eq!(nodes("blank"), nodes("key"), "{setup}");
    }
}

#[test]
fn a_key_is_the_search_that_stops_at_the_worksheets_leaves() {
    let sandbox = Sandbox::new();
    let setup = "set computer none; new connect4; line 4453";
    let shallow = export_json(&sandbox, &format!("{setup}; set depth 2"), "2");
    assert_eq!(export_json(&sandbox, setup, "2 key"), shallow);
    assert_ne!(export_json(&sandbox, setup, "2"), shallow);
}

#[test]
fn a_tied_move_that_is_marked_best_has_its_value_on_the_key_alone() {
    let sandbox = Sandbox::new();
    let setup = "set seed 7; set computer none; new chess";
    assert!(export(&sandbox, setup, "svg", "2 key").contains("ties at 0"));
    assert!(!export(&sandbox, setup, "svg", "2 blank").contains("ties at"));
}

#[test]
fn the_notes_of_a_lesson_do_not_head_a_worksheet() {
    let sheet = export(&Sandbox::new(), "load alphabeta-tree", "html", "blank");
    assert!(sheet.contains(">Worksheet</h1>"));
    assert!(!sheet.contains("MAX is sure of 3"));
}
