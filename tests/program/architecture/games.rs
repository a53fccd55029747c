//! The list of games, read from the variants of `AnyPosition`, and the ways in which a file can name one.

use std::slice;

use proc_macro2::Delimiter;

use super::file::{Token, read_path, token_runs};
use super::source::{Item, Source};

pub struct Game {
    /// Its module in `games/`.
    pub name: String,
    /// The methods of `State` that return one of its types.
    accessors: Vec<String>,
}

/// Finds each `Variant(Type)` in the file that defines `AnyPosition` whose type comes from another module of `games/`.
pub fn list(source: &Source) -> Vec<Game> {
    let list = ["games", "list"].map(String::from);
    let mut games = Vec::new();
    for run in token_runs(&source.file(&list).tokens) {
        for pair in run.windows(2) {
            if let [
                Token::Word(variant),
                Token::Group(Delimiter::Parenthesis, inner),
            ] = pair
                && variant.starts_with(char::is_uppercase)
                && let (payload, []) = read_path(inner)
                && let home = source.resolve(&list, &payload).module
                && let [layer, name, ..] = &home[..]
                && layer == "games"
                && home != list
                // It is no one game: the layers above start its rules, and save their answers.
                && name != "class_game"
            {
                games.push(Game {
                    name: name.clone(),
                    accessors: accessors(source, name),
                });
            }
        }
    }
    games
}

impl Game {
    /// Each way in which a module names this game.
    pub fn mentions(&self, source: &Source, module: &[String]) -> Vec<String> {
        let file = source.file(module);
        let mut mentions = Vec::new();
        for path in file.used.iter().chain(&file.exported) {
            let item = source.resolve(module, path);
            if belongs_to(&item, &self.name) {
                mentions.push(format!("{}::{}", self.name, item.path[0]));
            }
            if let [state, member] = &item.path[..]
                && state == "State"
                && self.accessors.contains(member)
            {
                mentions.push(format!("State::{member}"));
            }
        }
        for accessor in &self.accessors {
            if file.getters_called.contains(accessor) {
                mentions.push(format!(".{accessor}()"));
            }
        }
        mentions
    }
}

fn belongs_to(item: &Item, game: &str) -> bool {
    matches!(&item.module[..], [layer, name, ..] if layer == "games" && name == game)
}

/// The tokens of each method in a file's `impl State` blocks, from its name on.
fn methods_of_state(tokens: &[Token]) -> Vec<&[Token]> {
    let mut methods = Vec::new();
    for three in tokens.windows(3) {
        if let [keyword, name, Token::Group(_, body)] = three
            && keyword.is_word("impl")
            && name.is_word("State")
        {
            methods.extend(body.split(|token| token.is_word("fn")));
        }
    }
    methods
}

fn accessors(source: &Source, game: &str) -> Vec<String> {
    let mut accessors = Vec::new();
    for (module, file) in source.files() {
        let is_games_type = |token: &Token| {
            let Token::Word(word) = token else {
                return false;
            };
            word == game || belongs_to(&source.resolve(module, slice::from_ref(word)), game)
        };
        for method in methods_of_state(&file.tokens) {
            if let [Token::Word(name), Token::Group(..), rest @ ..] = method {
                let is_body = |token: &Token| matches!(token, Token::Group(Delimiter::Brace, _));
                let return_type = rest.split(is_body).next().unwrap();
                if return_type.iter().any(is_games_type) {
                    accessors.push(name.clone());
                }
            }
        }
    }
    accessors
}

#[test]
fn each_way_to_name_a_game_is_found() {
    for (code, mention) in [
        ("use crate::games::{State, nim::Heaps};", "nim::Heaps"),
        ("use crate::games::Piles;", "nim::Heaps"),
        (
            "use crate::games::State; fn f() { all.map(State::heaps); }",
            "State::heaps",
        ),
        ("fn f() { state.heaps(); state.turn(); }", ".heaps()"),
    ] {
        let games = "mod list; pub mod nim; pub use nim::Heaps as Piles; struct State;
            impl State { fn heaps(&self) -> Option<&Piles> {} fn turn(&self) -> Side { Piles } }";
        let source = Source::of_files(&[
            ("lib.rs", "mod games; mod view;"),
            ("games/mod.rs", games),
            ("games/list.rs", "enum AnyPosition { Nim(super::Piles) }"),
            ("games/nim.rs", "pub struct Heaps;"),
            ("view.rs", code),
        ]);
        assert_eq!(
            list(&source)[0].mentions(&source, &["view".to_owned()]),
            [mention]
        );
    }
}
