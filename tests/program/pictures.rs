//! `export`, through the binary. The ignored tests hand each file to the program that a teacher would.

use std::fs;
use std::process::Command;

use serde_json::{Value as Json, json};

use crate::harness::{BINARY, Run, Sandbox, files_in, project, read_project};

const TEXTBOOK: &str = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
const CLASSIC: &str = "set computer none; new classic";
const FORMATS: [&str; 5] = ["html", "svg", "dot", "tex", "json"];
const SEARCHES: [&str; 6] = [
    "random",
    "average",
    "minimax",
    "alphabeta",
    "perfect",
    "mcts",
];

/// Words that mean something to one format or another.
const AWKWARD: [&str; 12] = [
    "</script>",
    "<b>&amp;",
    "]]>",
    "\"quoted\"",
    r"\N\G\",
    r"\input{none}",
    "$5",
    "100%",
    "#1",
    "a_b^c~",
    "[--]",
    "café",
];

/// A folder with a script whose title and note hold every kind of character.
fn sandbox_with_awkward_script() -> Sandbox {
    let words = format!(
        "{} Ж 中文 😀 e\u{301} \0\u{1b}[31m\u{202e}\u{ffff}\n\tend",
        AWKWARD.join(" ")
    );
    let script = json!({
        "game": "classic", "title": words, "note": words.repeat(100), "moves": ["b2", "a1"],
    });
    let sandbox = Sandbox::new();
    sandbox.write("awkward.json", script.to_string());
    sandbox
}

/// What another program prints, which must succeed without a warning.
fn run_tool(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> String {
    let run = Run::of(sandbox.tool(program, arguments));
    assert!(run.status == 0 && run.err.is_empty(), "{program}: {run:?}");
    run.out
}

/// Writes `tree.FORMAT` afresh, and returns what is in it.
fn export(sandbox: &Sandbox, setup: &str, format: &str, options: &str) -> String {
    let file = format!("tree.{format}");
    if sandbox.path(&file).exists() {
        fs::remove_file(sandbox.path(&file)).unwrap();
    }
    sandbox.text(&format!("set seed 1; {setup}; export {file} {options}"));
    sandbox.read(&file)
}

fn export_json(sandbox: &Sandbox, setup: &str, options: &str) -> Json {
    serde_json::from_str(&export(sandbox, setup, "json", options)).unwrap()
}

/// A picture to draw: the commands before `export`, its options, and how many nodes it should have.
struct Example {
    setup: String,
    options: &'static str,
    nodes: usize,
}

/// The odd shapes, and then a board and a homework tree under every search.
fn gallery() -> Vec<Example> {
    let mut gallery = Vec::new();
    let mut add = |setup: &str, options: &'static str, nodes: usize| {
        let setup = setup.to_owned();
        gallery.push(Example {
            setup,
            options,
            nodes,
        });
    };
    let endgame = format!("{CLASSIC}; setup XOX/.O./.XO");
    add(TEXTBOOK, "blank", 1 + 3 + 9);
    add(CLASSIC, "2 merged", 1 + 3 + 12);
    add(&endgame, "3 blank", 1 + 3 + 6 + 6);
    add("new scoring", "2 top 2", 1 + 2 + 4);
    add("set computer none; new 1x4 k2", "1", 1 + 4);
    add(
        "set computer none; new 8x8 k5; set depth 1",
        "1 top 2",
        1 + 2,
    );
    add(
        "new tree [123456789012345678.123456789012345678]",
        "",
        1 + 1,
    );
    for search in SEARCHES {
        let uneven = "new tree [[[3,5],[6,9]],-2.5,[[1,2],[0,-1]]]";
        add(&format!("{uneven}; set search {search}"), "", 1 + 3 + 4 + 8);
        // `random` looks at no replies.
        let replies = if search == "random" { 0 } else { 6 };
        add(
            &format!("{endgame}; set search {search}"),
            "2",
            1 + 3 + replies,
        );
    }
    gallery
}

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
        ("card min bound", 2),
        (">≤2<", 2),
        ("card leaf pruned", 2),
    ] {
        assert_eq!(svg.matches(mark).count(), times, "{mark}");
    }
}

fn nodes_drawn(picture: &str, format: &str) -> usize {
    let is_node = |line: &&str| match format {
        "svg" | "html" => line.contains("class=\"card "),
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

/// The worksheet of a 3x3 tree, with each leaf's value replaced by its place.
fn worksheet_without_leaves(leaves: [u32; 9], search: &str, format: &str) -> String {
    // Five digits tell a leaf from a coordinate.
    let leaves = leaves.map(|leaf| (70_000 + leaf).to_string());
    let setup = format!("new tree 3x3 {}; set search {search}", leaves.join(" "));
    let mut sheet = export(&Sandbox::new(), &setup, format, "blank");
    for (place, leaf) in leaves.iter().enumerate() {
        assert_eq!(sheet.matches(leaf).count(), 1, "{leaf}: {search}, {format}");
        sheet = sheet.replace(leaf, &format!("leaf {place}"));
    }
    sheet
}

/// The two trees have other values, cuts and best moves. None of that may show.
#[test]
fn worksheets_differ_only_in_their_leaves() {
    for search in SEARCHES {
        for format in FORMATS {
            let one = worksheet_without_leaves([3, 12, 8, 2, 4, 6, 14, 5, 1], search, format);
            let other = worksheet_without_leaves([1, 2, 3, 4, 5, 6, 8, 12, 14], search, format);
            assert!(one == other, "{search}, {format}");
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

/// Without LEVELS a board's tree has the best move's replies, and no other move's.
#[test]
fn a_worksheet_does_not_single_out_the_best_move() {
    let sheet = export_json(
        &Sandbox::new(),
        &format!("{CLASSIC}; setup XOX/.O./.XO"),
        "blank",
    );
    assert_eq!(
        sheet["children"],
        json!([{ "move": "a2" }, { "move": "c2" }, { "move": "a3" }])
    );
}

#[test]
fn from_draws_one_branch() {
    let svg = export(&Sandbox::new(), TEXTBOOK, "svg", "from 2");
    assert_eq!(nodes_drawn(&svg, "svg"), 4);
    assert_eq!(svg.matches("card leaf pruned").count(), 2);
    assert!(svg.contains("This branch is worth ≤2."));
}

#[test]
fn a_worksheet_cannot_keep_only_the_best_moves() {
    assert!(
        Sandbox::new()
            .refusal(&format!("{TEXTBOOK}; export tree.svg blank top 2"))
            .contains("`top`")
    );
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

/// Has `read` turn each file of one format into the text that it shows.
fn check_with_the_real_program(format: &str, read: impl Fn(&Sandbox) -> String) {
    let sandbox = sandbox_with_awkward_script();
    for Example { setup, options, .. } in gallery() {
        export(&sandbox, &setup, format, options);
        let shown = read(&sandbox);
        assert!(
            ["Move ", "Chance picks", "Fill in"]
                .iter()
                .any(|words| shown.contains(words)),
            "{shown}"
        );
    }
    export(&sandbox, "load awkward.json", format, "1");
    let shown = read(&sandbox);
    for word in AWKWARD {
        assert!(shown.contains(word), "{word} is not in:\n{shown}");
    }
}

#[test]
#[ignore = "needs rsvg-convert and pdftotext"]
fn librsvg_draws_the_svg() {
    check_with_the_real_program("svg", |sandbox| {
        run_tool(
            sandbox,
            "rsvg-convert",
            &["--format=pdf", "--output=tree.pdf", "tree.svg"],
        );
        run_tool(sandbox, "pdftotext", &["-raw", "tree.pdf", "-"])
    });
}

#[test]
#[ignore = "needs Graphviz and pdftotext"]
fn graphviz_draws_the_dot() {
    check_with_the_real_program("dot", |sandbox| {
        run_tool(sandbox, "dot", &["-Tpdf", "-otree.pdf", "tree.dot"]);
        run_tool(sandbox, "pdftotext", &["-raw", "tree.pdf", "-"])
    });
}

#[test]
#[ignore = "needs pdflatex with forest, and pdftotext"]
fn latex_compiles_the_tex() {
    check_with_the_real_program("tex", |sandbox| {
        run_tool(
            sandbox,
            "pdflatex",
            &["-interaction=nonstopmode", "-halt-on-error", "tree.tex"],
        );
        let shown = run_tool(sandbox, "pdftotext", &["-raw", "tree.pdf", "-"]);
        // A board is a picture inside a node, and forest is apt to swallow the words in such a one.
        assert!(
            !shown.contains("to move")
                || ["a1", "a2", "b1"].iter().any(|name| shown.contains(name)),
            "{shown}"
        );
        shown
    });
}

#[test]
#[ignore = "needs Node.js, Chromium, and `npm install` in tests/browser"]
fn chromium_folds_and_steps_through_the_page() {
    let mut npm = Command::new("npm");
    npm.arg("test")
        .env("PLYWISE", BINARY)
        .current_dir(project("tests/browser"));
    let run = Run::of(npm);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    // Node also succeeds when it finds no test, or skips them all.
    let written = read_project("tests/browser/page.test.js")
        .matches("\ntest(")
        .count();
    assert!(
        written > 0 && run.out.contains(&format!(" pass {written}\n")),
        "{}",
        run.out
    );
}
