//! What a picture of a search's tree shows.

use serde_json::{Value as Json, json};

use super::examples::{
    CLASSIC, EXAM, Example, TEXTBOOK, export, export_json, gallery, sandbox_with_awkward_script,
    words_of,
};
use crate::harness::{Sandbox, files_in, read_project};

fn moves(entry: &Json) -> Vec<&str> {
    entry["children"]
        .as_array()
        .unwrap()
        .iter()
        .map(|child| child["move"].as_str().unwrap())
        .collect()
}

#[test]
fn the_readme_picture_is_real_output() {
    let kept = read_project("docs/alphabeta.svg");
    let drawn = export(&Sandbox::new(), TEXTBOOK, "svg", "");
    assert!(
        drawn == kept,
        "Draw it again: plywise -c \"{TEXTBOOK}; export docs/alphabeta.svg\""
    );
}

#[test]
fn bounds_cuts_and_the_best_line_are_set_apart() {
    let svg = export(&Sandbox::new(), TEXTBOOK, "svg", "");
    for (mark, times) in [
        ("card max best", 1),
        ("card min best", 1),
        ("card leaf best", 1),
        ("card min bound", 1),
        (">≤2<", 1),
        ("card leaf pruned", 2),
    ] {
        assert_eq!(svg.matches(mark).count(), times, "{mark}");
    }
}

fn nodes_drawn(picture: &str, format: &str) -> usize {
    if format == "html" {
        return picture.matches("\"styles\":\"card ").count();
    }
    let is_node = |line: &&str| match format {
        "svg" => line.contains("class=\"card "),
        "dot" => line.starts_with("  n") && line.contains(" [shape="),
        "tex" => line.contains(", name=n"),
        _ => panic!("{format} is not a picture"),
    };
    picture.lines().filter(is_node).count()
}

#[test]
fn every_format_draws_the_whole_tree_and_names_the_best_move() {
    let sandbox = Sandbox::new();
    for Example {
        setup,
        options,
        nodes,
    } in gallery()
    {
        let tree = export_json(&sandbox, &setup, options);
        let verdict = match tree["best"].as_str() {
            None => "Fill in".to_owned(),
            Some(best) if tree["search"] == "random" => format!("Chance picks move {best}"),
            Some(best) => format!("Move {best} "),
        };
        for format in ["html", "svg", "dot", "tex"] {
            let picture = export(&sandbox, &setup, format, options);
            let case = format!("{setup}; export tree.{format} {options}");
            assert_eq!(nodes_drawn(&picture, format), nodes, "{case}");
            assert!(picture.contains(&verdict), "{case}: no `{verdict}`");
            assert!(picture.ends_with('\n'), "{case}");
        }
    }
}

#[test]
fn the_json_file_is_the_answer_of_show_tree() {
    let sandbox = Sandbox::new();
    let shown = sandbox.last(&format!("{TEXTBOOK}; show tree 2"));
    assert_eq!(export_json(&sandbox, TEXTBOOK, "2"), shown);
}

#[test]
fn from_draws_one_branch() {
    let svg = export(&Sandbox::new(), TEXTBOOK, "svg", "from 2");
    assert_eq!(nodes_drawn(&svg, "svg"), 4);
    assert_eq!(svg.matches("card leaf pruned").count(), 2);
    assert!(svg.contains("This branch is worth ≤2."));
}

#[test]
fn a_wide_tree_comes_with_advice_that_works() {
    let sandbox = Sandbox::new();
    let advice = sandbox.text(&format!("{CLASSIC}; export wide.svg 2"));
    assert!(
        advice.contains("`merged`") && advice.contains("`top"),
        "{advice}"
    );
    assert!(
        !sandbox
            .text(&format!("{CLASSIC}; export narrow.svg 2 merged"))
            .contains("wide")
    );

    let merged = export_json(&sandbox, CLASSIC, "1 merged");
    assert_eq!(moves(&merged), ["a1", "b1", "b2"]);
    assert_eq!(merged["children"][0]["twins"], json!(["c1", "a3", "c3"]));
}

#[test]
fn top_keeps_what_is_best_for_the_side_to_move() {
    let tree = export_json(
        &Sandbox::new(),
        &format!("{TEXTBOOK}; set search minimax"),
        "top 2",
    );
    assert_eq!(moves(&tree), vec!["1", "2"]);
    assert_eq!(moves(&tree["children"][0]), vec!["1", "3"]);
}

#[test]
fn a_tree_past_the_limit_of_its_format_leaves_no_file() {
    let sandbox = Sandbox::new();
    let refusal = sandbox.refusal(&format!("{CLASSIC}; set search minimax; export tree.tex 3"));
    assert!(refusal.contains("300"), "{refusal}");
    assert_eq!(files_in(&sandbox.path("")).len(), 0);
}

#[test]
fn a_title_stays_text() {
    let sandbox = sandbox_with_awkward_script();
    for format in ["html", "svg", "dot"] {
        let content = export(&sandbox, "load awkward.json", format, "1");
        assert!(
            content.contains("&lt;b&gt;&amp;amp;") && !content.contains("<b>"),
            "{format}"
        );
    }
    assert!(
        export(&sandbox, "load awkward.json", "tex", "1")
            .contains(r"\textbackslash{}input\{none\}")
    );
    assert!(
        export_json(&sandbox, "load awkward.json", "1")["title"]
            .as_str()
            .unwrap()
            .contains("😀 e\u{301} \0")
    );
}

#[test]
fn a_key_shows_each_nodes_alpha_and_beta_on_arrival_and_on_leaving() {
    let svg = export(&Sandbox::new(), TEXTBOOK, "svg", "windows");
    let mut limits = words_of(&svg);
    limits.retain(|words| words.starts_with(['α', 'β']));
    let expected = [
        ["α −∞ → 3", "β +∞"],
        ["α −∞", "β +∞ → 3"],
        ["α 3", "β +∞ → 2"],
        ["α 3", "β +∞ → 2"],
    ];
    assert_eq!(limits, expected.concat());
}

#[test]
fn only_alpha_beta_has_windows() {
    let commands = format!("{TEXTBOOK}; set search minimax; export tree.svg windows");
    assert!(
        Sandbox::new()
            .refusal(&commands)
            .contains("set search alphabeta")
    );
}

#[test]
fn names_estimates_and_probabilities_are_in_every_format() {
    let sandbox = Sandbox::new();
    for format in ["html", "svg", "dot", "tex"] {
        for options in ["", "blank"] {
            let picture = export(&sandbox, EXAM, format, options);
            for words in ["1/2", "1/3", "1/6", "est. 5", "chance"] {
                assert!(picture.contains(words), "{format} {options}: {words}");
            }
            for name in ["A", "B", "C", "D", "E", "F", "G"] {
                let written = [format!(">{name}<"), format!("{{{name}}}")];
                assert!(
                    written.iter().any(|name| picture.contains(name)),
                    "{format}: {name}"
                );
            }
        }
    }
}

#[test]
fn where_the_depth_ends_a_node_is_worth_its_estimate() {
    let svg = export(&Sandbox::new(), &format!("{EXAM}; set depth 1"), "svg", "");
    let words = words_of(&svg).join(" ");
    assert!(
        words.contains("B 5 estimate C 1 estimate D 4 estimate"),
        "{words}"
    );
}
