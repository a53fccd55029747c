//! All the modules of a crate, and where each path in them leads.

use std::collections::BTreeMap;
use std::{fmt, fs};

use super::file::{File, Path};
use crate::harness::project;

/// A module's path from the crate's root.
pub type Module = Vec<String>;

pub struct Source(BTreeMap<Module, File>);

/// Where a path leads: the module that defines the item, and the rest of the path from there. What comes from
/// another crate keeps its whole path, such as `std::fs::read`.
#[derive(Debug, PartialEq)]
pub struct Item {
    pub module: Module,
    pub path: Path,
}

impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let segments = self.module.iter().chain(self.path.first()).cloned();
        formatter.write_str(&Vec::from_iter(segments).join("::"))
    }
}

impl Source {
    pub fn of_plywise() -> Self {
        Self::read(&|name| fs::read_to_string(project("src").join(name)).ok())
    }

    /// A small crate for testing the rules themselves, from each file's name and code.
    pub fn of_files(files: &[(&str, &str)]) -> Self {
        let files = BTreeMap::from_iter(files.iter().copied());
        Self::read(&|name| files.get(name).map(|code| code.to_string()))
    }

    /// Follows the `mod` declarations from `lib.rs`. `open` gives a file's code, if there is such a file.
    fn read(open: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut files = BTreeMap::new();
        let mut unread = vec![Module::new()];
        while let Some(module) = unread.pop() {
            let file = possible_files(&module)
                .iter()
                .find_map(|name| Some(File::read(name, &open(name)?)))
                .unwrap_or_else(|| panic!("{module:?} has no file"));
            for child in &file.children {
                unread.push(child_of(&module, child));
            }
            files.insert(module, file);
        }
        Self(files)
    }

    pub fn files(&self) -> impl Iterator<Item = (&Module, &File)> {
        self.0.iter()
    }

    pub fn file(&self, module: &[String]) -> &File {
        &self.0[module]
    }

    /// Follows a path that is written in `module` through every import and re-export.
    pub fn resolve(&self, module: &[String], path: &[String]) -> Item {
        let here = Item {
            module: module.to_vec(),
            path: path.to_vec(),
        };
        let Some((first, rest)) = path.split_first() else {
            return here;
        };
        let file = self.file(module);
        // A lone word may be a variable that has a module's name, so only `::` leads into a module.
        if !rest.is_empty() {
            match first.as_str() {
                "crate" => return self.resolve(&[], rest),
                "self" => return self.resolve(module, rest),
                "super" => return self.resolve(&module[..module.len() - 1], rest),
                _ if file.children.contains(first) => {
                    return self.resolve(&child_of(module, first), rest);
                }
                _ => {}
            }
        }
        let Some(import) = file.imports.get(first) else {
            return here;
        };
        // Such as `use rayon::{self}` or `use glob::glob`, which would otherwise be followed for ever.
        if import[0] == *first && !file.children.contains(first) {
            return here;
        }
        self.resolve(module, &[import, rest].concat())
    }

    /// Whether an item is only the name of a module, as in `use super::table`.
    pub fn is_module(&self, item: &Item) -> bool {
        matches!(&item.path[..], [name] if self.file(&item.module).children.contains(name))
    }
}

fn child_of(module: &[String], name: &str) -> Module {
    [module, &[name.to_owned()]].concat()
}

fn possible_files(module: &[String]) -> Vec<String> {
    if module.is_empty() {
        return vec!["lib.rs".to_owned()];
    }
    let path = module.join("/");
    vec![format!("{path}.rs"), format!("{path}/mod.rs")]
}

#[test]
fn every_way_to_write_a_path_is_followed() {
    for code in [
        "use crate::{low, high::{self, Thing}};",
        "use crate::high; fn f() { high::Thing::new(); }",
        "use super::high as other; fn f(x: u8) { matches!(x, other::Thing(..)); }",
        "fn f() -> Mine { Mine { ..crate::high::Thing::new() } }",
    ] {
        let source = Source::of_files(&[
            ("lib.rs", "mod low; mod high; #[cfg(test)] mod tests;"),
            ("low.rs", code),
            ("high/mod.rs", "mod thing; pub(crate) use thing::Thing;"),
            ("high/thing.rs", "pub struct Thing;"),
        ]);
        let low = ["low".to_owned()];
        let mut paths = source.file(&low).used.iter();
        let found =
            paths.any(|path| source.resolve(&low, path).to_string() == "high::thing::Thing");
        assert!(found, "{code}");
    }
}
