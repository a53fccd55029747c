//! What one source file declares and names.
//!
//! It is read as tokens rather than as a syntax tree, so that what stands inside a macro call counts too.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path as it is written: `super::Tree` is `["super", "Tree"]`. A macro's name ends in `!`.
pub type Path = Vec<String>;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String),
    Symbol(char),
    /// What stands between a pair of brackets.
    Group(Delimiter, Vec<Token>),
    Literal,
}

#[derive(Default)]
pub struct File {
    /// Its path in `src`.
    pub name: String,
    /// Its code, without the items under `#[cfg(test)]`.
    pub tokens: Vec<Token>,
    /// The names after `mod`.
    pub children: Vec<String>,
    /// What each name that `use` brings in stands for.
    pub imports: BTreeMap<String, Path>,
    /// The paths after `pub use`.
    pub exported: Vec<Path>,
    /// All other paths.
    pub used: Vec<Path>,
    /// The structs, enums, traits and aliases that it defines.
    pub types: Vec<String>,
    /// The methods that it calls with no arguments.
    pub getters_called: BTreeSet<String>,
}

impl Token {
    pub fn is_word(&self, text: &str) -> bool {
        matches!(self, Token::Word(word) if word == text)
    }
}

impl File {
    pub fn read(name: &str, code: &str) -> Self {
        let stream = code
            .parse()
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let tokens = tokens_outside_tests(stream);
        let mut file = File {
            name: name.to_owned(),
            ..File::default()
        };
        file.scan(&tokens, true);
        file.tokens = tokens;
        file
    }

    fn scan(&mut self, mut tokens: &[Token], is_top_level: bool) {
        use Token::{Group, Symbol, Word};

        while !tokens.is_empty() {
            tokens = match tokens {
                [Word(public), Word(keyword), rest @ ..]
                | [Word(public), Group(..), Word(keyword), rest @ ..]
                    if public == "pub" && keyword == "use" =>
                {
                    let (paths, rest) = self.read_use(Path::new(), rest);
                    self.exported.extend(paths);
                    rest
                }
                [Word(keyword), rest @ ..] if keyword == "use" => {
                    let (paths, rest) = self.read_use(Path::new(), rest);
                    self.used.extend(paths);
                    rest
                }
                [Word(keyword), Word(name), Symbol(';'), rest @ ..] if keyword == "mod" => {
                    self.children.push(name.clone());
                    rest
                }
                [Word(keyword), Word(name), rest @ ..] if defines_type(keyword, is_top_level) => {
                    self.types.push(name.clone());
                    rest
                }
                // These two dots are a range or a struct update, and a path may follow them.
                [Symbol('.'), Symbol('.'), rest @ ..] => rest,
                [Symbol('.'), Word(member), rest @ ..] => {
                    if rest.first() == Some(&Group(Delimiter::Parenthesis, Vec::new())) {
                        self.getters_called.insert(member.clone());
                    }
                    rest
                }
                [Word(name), Symbol('!'), Group(..), ..] => {
                    self.used.push(vec![format!("{name}!")]);
                    &tokens[2..]
                }
                [Word(_), ..] => {
                    let (path, rest) = read_path(tokens);
                    self.used.push(path);
                    rest
                }
                [Group(_, inner), rest @ ..] => {
                    self.scan(inner, false);
                    rest
                }
                _ => &tokens[1..],
            };
        }
    }

    /// Reads a tree such as `a::{b, c::d as e}`. Returns its paths, each after `prefix`, and the tokens left.
    fn read_use<'a>(&mut self, prefix: Path, tokens: &'a [Token]) -> (Vec<Path>, &'a [Token]) {
        use Token::{Group, Symbol, Word};

        let (segments, rest) = read_path(tokens);
        let mut path = [prefix, segments].concat();
        if path.last().is_some_and(|last| last == "self") {
            path.pop();
        }
        match rest {
            [Group(_, list), rest @ ..] => {
                let mut paths = Vec::new();
                for branch in list.split(|token| *token == Symbol(',')) {
                    if !branch.is_empty() {
                        let (found, _) = self.read_use(path.clone(), branch);
                        paths.extend(found);
                    }
                }
                (paths, rest)
            }
            [Symbol('*'), rest @ ..] => {
                path.push("*".to_owned());
                (vec![path], rest)
            }
            [Word(keyword), Word(alias), rest @ ..] if keyword == "as" => {
                self.imports.insert(alias.clone(), path.clone());
                (vec![path], rest)
            }
            _ => {
                if let Some(name) = path.last() {
                    self.imports.insert(name.clone(), path.clone());
                }
                (vec![path], rest)
            }
        }
    }
}

/// Below the top level, `type` gives a trait's associated type, whose name is the trait's choice.
fn defines_type(keyword: &str, is_top_level: bool) -> bool {
    ["struct", "enum", "trait"].contains(&keyword) || (keyword == "type" && is_top_level)
}

/// Reads words joined by `::`. Returns them, and the tokens left.
pub fn read_path(mut tokens: &[Token]) -> (Path, &[Token]) {
    let mut path = Path::new();
    while let [Token::Word(word), rest @ ..] = tokens {
        path.push(word.clone());
        match rest {
            [Token::Symbol(':'), Token::Symbol(':'), rest @ ..] => tokens = rest,
            _ => return (path, rest),
        }
    }
    (path, tokens)
}

/// Some tokens, and those within each pair of brackets among them, to any depth.
pub fn token_runs(tokens: &[Token]) -> Vec<&[Token]> {
    let mut runs = vec![tokens];
    for token in tokens {
        if let Token::Group(_, inner) = token {
            runs.extend(token_runs(inner));
        }
    }
    runs
}

fn tokens_outside_tests(stream: TokenStream) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut in_test_item = false;
    for tree in stream {
        if in_test_item {
            in_test_item = !ends_an_item(&tree);
        } else if marks_test_code(&tree) {
            in_test_item = true;
        } else {
            tokens.push(match tree {
                TokenTree::Ident(word) => Token::Word(word.to_string()),
                TokenTree::Punct(symbol) => Token::Symbol(symbol.as_char()),
                TokenTree::Literal(_) => Token::Literal,
                TokenTree::Group(group) => {
                    Token::Group(group.delimiter(), tokens_outside_tests(group.stream()))
                }
            });
        }
    }
    tokens
}

fn marks_test_code(tree: &TokenTree) -> bool {
    let TokenTree::Group(group) = tree else {
        return false;
    };
    group.delimiter() == Delimiter::Bracket
        && ["[cfg(test)]", "[cfg(fuzzing)]"].contains(&group.to_string().replace(' ', "").as_str())
}

/// A comma ends a variant or a match arm.
fn ends_an_item(tree: &TokenTree) -> bool {
    match tree {
        TokenTree::Punct(symbol) => [';', ','].contains(&symbol.as_char()),
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => false,
    }
}
