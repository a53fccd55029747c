//! Every public Rust item, used as a dependent crate would use it. What is here has been promised: add to it, and take
//! nothing away.

mod board_games;
mod searches;
mod values;

use std::collections::BTreeSet;
use std::process::ExitCode;

use crate::architecture::{File, Source, Token, token_runs};
use crate::harness::{files_in, project};

#[test]
fn the_program_is_a_function() {
    // Calling it would run plywise on the test's own arguments.
    let _main: fn() -> ExitCode = plywise::main;
}

/// The words in this folder's code, comments aside.
fn words_in_these_tests() -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for path in files_in(&project("tests/program/library")) {
        let code = std::fs::read_to_string(&path).unwrap();
        let file = File::read(path.to_str().unwrap(), &code);
        for run in token_runs(&file.tokens) {
            for token in run {
                if let Token::Word(word) = token {
                    words.insert(word.clone());
                }
            }
        }
    }
    words
}

/// What `lib.rs` exports, and every `pub fn` and `pub const`. All that is not public says `pub(crate)` or less.
fn public_names(source: &Source) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in &source.file(&[]).exported {
        names.insert(path.last().unwrap().clone());
    }
    for (module, file) in source.files() {
        // Its `pub` exports to the page's JavaScript. The module is private to Rust.
        if module == &["web", "bindings"] {
            continue;
        }
        for run in token_runs(&file.tokens) {
            for declaration in run.split(|token| token.is_word("pub")).skip(1) {
                let is_keyword = |token: &&Token| {
                    ["const", "fn", "mod"]
                        .iter()
                        .any(|word| token.is_word(word))
                };
                let keywords = declaration.iter().take_while(is_keyword).count();
                if let Some(Token::Word(name)) = declaration.get(keywords)
                    && keywords > 0
                {
                    names.insert(name.clone());
                }
            }
        }
    }
    names
}

#[test]
fn these_tests_name_every_public_item() {
    let public = public_names(&Source::of_plywise());
    assert!(public.contains("alphabeta") && public.contains("with_scoring"));
    let used = words_in_these_tests();
    let unused: Vec<&String> = public.difference(&used).collect();
    assert!(unused.is_empty(), "Public, but not used here: {unused:?}");
}
