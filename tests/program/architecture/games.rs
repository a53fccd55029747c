//! The list of games, read from the variants of `State`, and the ways in which a file can name one.

use proc_macro2::Delimiter;

use super::file::{Token, read_path};
use super::source::{Item, Source};

pub struct Game {
    /// Its module in `games/`.
    pub name: String,
    /// Its variant of `State`.
    variant: String,
    /// The methods of `State` that return one of its types.
    accessors: Vec<String>,
}

pub fn list(source: &Source) -> Vec<Game> {
    let state = source.resolve(&[], &["games".to_owned(), "State".to_owned()]);
    let tokens = &source.file(&state.module).tokens;
    let mut games = Vec::new();
    for pair in bodies(tokens, "enum").concat().windows(2) {
        if let [Token::Word(variant), Token::Group(_, payload)] = pair {
            let (payload, _) = read_path(payload);
            let name = source.resolve(&state.module, &payload).module[1].clone();
            let accessors = accessors(source, &state.module, &name);
            games.push(Game {
                name,
                variant: variant.clone(),
                accessors,
            });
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
                && (*member == self.variant || self.accessors.contains(member))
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

/// What stands in the braces of each `enum State` or `impl State`.
fn bodies<'a>(tokens: &'a [Token], keyword: &str) -> Vec<&'a [Token]> {
    let mut bodies = Vec::new();
    for three in tokens.windows(3) {
        if let [first, name, Token::Group(_, body)] = three
            && first.is_word(keyword)
            && name.is_word("State")
        {
            bodies.push(body.as_slice());
        }
    }
    bodies
}

fn accessors(source: &Source, module: &[String], game: &str) -> Vec<String> {
    let is_games_type = |token: &Token| match token {
        Token::Word(word) => {
            word == game || belongs_to(&source.resolve(module, std::slice::from_ref(word)), game)
        }
        _ => false,
    };
    let methods = bodies(&source.file(module).tokens, "impl").concat();
    let mut accessors = Vec::new();
    for method in methods.split(|token| token.is_word("fn")) {
        if let [Token::Word(name), Token::Group(..), rest @ ..] = method {
            let mut return_type = rest
                .iter()
                .take_while(|token| !matches!(token, Token::Group(Delimiter::Brace, _)));
            if return_type.any(is_games_type) {
                accessors.push(name.clone());
            }
        }
    }
    accessors
}
