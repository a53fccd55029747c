//! Finding circles of imports among the members of a folder: its `mod.rs`, its other files, and its subfolders.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::source::Source;

/// One member of a folder uses another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    folder: String,
    from: String,
    to: String,
}

impl Import {
    /// The import that a use of one module by another amounts to, in the innermost folder that holds both.
    fn between(user: &[String], used: &[String]) -> Self {
        let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
        let member =
            |module: &[String]| module.get(shared).map_or("mod.rs", |name| name).to_owned();
        Self {
            folder: user[..shared].join("/"),
            from: member(user),
            to: member(used),
        }
    }
}

impl fmt::Display for Import {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "in {}/, {} uses {}",
            self.folder, self.from, self.to
        )
    }
}

/// Every import that is part of a circle, with the names that it brings in. A re-export alone is not a use.
pub fn imports_in_circles(source: &Source) -> BTreeMap<Import, BTreeSet<String>> {
    let mut imports: BTreeMap<Import, BTreeSet<String>> = BTreeMap::new();
    for (module, file) in source.files() {
        for path in &file.used {
            let item = source.resolve(module, path);
            if item.module != *module && !source.is_module(&item) {
                let names = imports
                    .entry(Import::between(module, &item.module))
                    .or_default();
                names.insert(item.path[0].clone());
            }
        }
    }
    let all: Vec<Import> = imports.keys().cloned().collect();
    imports.retain(|import, _| leads_back(import, &all));
    imports
}

/// Whether some chain of imports leads from the member that is used back to its user.
fn leads_back(import: &Import, all: &[Import]) -> bool {
    let mut reached = BTreeSet::new();
    let mut frontier = vec![&import.to];
    while let Some(member) = frontier.pop() {
        for next in all {
            if next.folder == import.folder && next.from == *member && reached.insert(&next.to) {
                frontier.push(&next.to);
            }
        }
    }
    reached.contains(&import.from)
}

#[test]
fn circles_are_found_through_mod_rs() {
    for (parent, first, second, imports) in [
        ("", "use super::B;", "", 0),
        ("", "use super::B;", "use crate::f::A;", 2),
        ("", "use super::B;", "#[cfg(test)] use super::A;", 0),
        ("struct P;", "use super::P;", "", 0),
        ("struct P(A);", "use super::P;", "", 2),
        ("struct P(A);", "use super::B;", "fn f(_: super::P) {}", 3),
    ] {
        let parent = format!("mod a; mod b; pub use a::A; pub(crate) use b::B; {parent}");
        let source = Source::of_files(&[
            ("lib.rs", "mod f;"),
            ("f/mod.rs", &parent),
            ("f/a.rs", first),
            ("f/b.rs", second),
        ]);
        let found = imports_in_circles(&source).len();
        assert_eq!(found, imports, "{parent} | {first} | {second}");
    }
}
