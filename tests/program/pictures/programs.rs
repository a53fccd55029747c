//! Each kind of file, handed to the program that a teacher would open it with.

use super::examples::{
    AWKWARD, BOARDS, CLASSIC, EXAM, Example, export, gallery, sandbox_with_awkward_script,
};
use crate::harness::{Run, Sandbox, run_browser_tests};

/// What another program prints, which must succeed without a warning.
fn run_tool(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> String {
    let run = Run::of(sandbox.tool(program, arguments));
    assert!(run.status == 0 && run.err.is_empty(), "{program}: {run:?}");
    run.out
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
    for setup in BOARDS {
        export(
            &sandbox,
            &format!("set computer none; {setup}"),
            format,
            "board",
        );
        let shown = read(&sandbox);
        assert!(shown.contains("O to move"), "{setup}: {shown}");
    }
    for options in ["1", "board"] {
        export(&sandbox, "load awkward.json", format, options);
        let shown = read(&sandbox);
        for word in AWKWARD {
            assert!(shown.contains(word), "{word} is not in:\n{shown}");
        }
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
        run_tool(sandbox, "pdftotext", &["-raw", "tree.pdf", "-"])
    });
}

/// A card is a picture inside a node, and forest is apt to swallow the words in such a one.
#[test]
#[ignore = "needs pdflatex with forest, and pdftotext"]
fn latex_keeps_the_words_on_a_card() {
    let sandbox = Sandbox::new();
    for (setup, words) in [
        (CLASSIC, ["a1", "b2", "c3"]),
        (EXAM, ["1/3", "G", "est. 5"]),
    ] {
        export(&sandbox, setup, "tex", "");
        run_tool(
            &sandbox,
            "pdflatex",
            &["-interaction=nonstopmode", "tree.tex"],
        );
        let shown = run_tool(&sandbox, "pdftotext", &["-raw", "tree.pdf", "-"]);
        assert!(words.iter().all(|word| shown.contains(word)), "{shown}");
    }
}

#[test]
#[ignore = "needs Node.js, Chromium, pdftotext, and `npm install` in tests/browser"]
fn chromium_folds_steps_through_and_prints_the_page() {
    run_browser_tests("test");
}
